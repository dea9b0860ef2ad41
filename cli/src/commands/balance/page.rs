//! The survey as one HTML page.

use maud::{Markup, html};

use super::charts;
use super::comparison::Comparison;
use super::dungeon::DungeonSurvey;
use super::figure::{Figure, LEGEND, PLAIN_FIGURES};
use super::survey::Survey;
use super::warning::Warning;
use crate::output::{self, chart::key, folded};
use crate::wording::{counted, large, span};

pub fn render(survey: &Survey, comparison: Option<Comparison<'_>>) -> String {
    let old = comparison.map(|comparison| comparison.old);
    let body = html! {
        (warnings(survey))
        @if let Some(comparison) = comparison { (changes(comparison)) }
        @if let Some(floors) = &survey.floors { (floors.markup(old.and_then(|it| it.floors.as_ref()))) }
        @if !survey.dungeons.is_empty() { (dungeons(survey, old)) }
    };
    output::page(&format!("Balance of {}", survey.label), &survey.summary(), &body)
}

fn dungeons(survey: &Survey, old: Option<&Survey>) -> Markup {
    let featured = survey.featured();
    html! {
        (figures(survey, old))
        (reach(&featured, old))
        section {
            h2 { "Income by dungeon" }
            p.muted { "Gold an hour, falls included, on a logarithmic scale." }
            (key(&["On patrol", "At the gate level"], old.map(|_| "On patrol before")))
            (charts::income_by_dungeon(&featured, old))
        }
        section {
            h2 { "Time by stage" }
            p.muted {
                "Every stage in order of play, on a logarithmic scale. "
                "The numbers are the dungeons below; open one for its stages."
            }
            (key(
                &["Farm time on old ground", "First clear at the finish level"],
                old.map(|_| "Farm time before"),
            ))
            .scroll { .plot.wide { (charts::time_by_stage(&featured, old)) } }
            .stages {
                @for (number, dungeon) in (1..).zip(&featured) {
                    (stages(number, dungeon))
                }
            }
        }
    }
}

fn warnings(survey: &Survey) -> Markup {
    let notice = |(dungeon, warning): (&DungeonSurvey, &Warning)| {
        html! { p.notice.warning { strong { (dungeon.name) } ": " (warning) } }
    };
    let (shown, more) = survey.featured_warnings();
    html! {
        @for warning in shown { (notice(warning)) }
        @for count in &more { p.notice.warning { (count) } }
        @if !more.is_empty() {
            (folded("Every dungeon's warnings", &html! { @for it in survey.warnings() { (notice(it)) } }))
        }
        @for warning in &survey.game_warnings { p.notice.warning { (warning) } }
        @if survey.has_no_warning() {
            p.notice {
                strong { "No warnings." }
                @if survey.floors.is_none() { " Advancing pays best, and a level finishes every dungeon." }
            }
        }
    }
}

fn changes(comparison: Comparison<'_>) -> Markup {
    html! {
        section {
            h2 { "Changes against " (comparison.old.label) }
            @for (heading, text) in comparison.notes() { p { strong { (heading) ": " } (text) } }
            p.muted {
                @match comparison.changes().len() {
                    0 if comparison.new.dungeons.is_empty() => {}
                    0 => "No figure changed.",
                    count => { (counted(count as u64, "figure")) " changed, marked in the table below." }
                }
            }
        }
    }
}

fn figures(survey: &Survey, old: Option<&Survey>) -> Markup {
    html! {
        section {
            h2 { "Dungeons" }
            (tables(survey, &survey.featured(), old))
            @if let Some(abridgement) = survey.abridgement() {
                p.muted { (abridgement) " The charts show the same ones." }
                (folded("Every dungeon", &tables(survey, &survey.dungeons.iter().collect::<Vec<_>>(), old)))
            }
            @for (term, meaning) in LEGEND { p.muted.legend { strong { (term) ": " } (meaning) "." } }
            @if let Some(caveat) = survey.caveat() { p.muted.legend { (caveat) } }
        }
    }
}

/// Side by side, they would be wider than the page.
fn tables(survey: &Survey, dungeons: &[&DungeonSurvey], old: Option<&Survey>) -> Markup {
    let (plain, of_xp) = survey.figures.split_at(PLAIN_FIGURES);
    html! {
        (table(plain, dungeons, old))
        @if !of_xp.is_empty() { .narrow { (table(of_xp, dungeons, old)) } }
    }
}

fn table(figures: &[Figure], dungeons: &[&DungeonSurvey], old: Option<&Survey>) -> Markup {
    html! {
        .scroll { table {
            thead { tr {
                th.text { "Dungeon" }
                @for figure in figures { th { (figure.heading[0]) " " br; (figure.heading[1]) } }
            } }
            tbody { @for new in dungeons {
                @let before = old.and_then(|old| old.dungeon(&new.id));
                tr {
                    th.text scope="row" {
                        (new.title())
                        @if old.is_some() && before.is_none() { " " span.tag { "added" } }
                        @if !new.warnings.is_empty() { " " span.tag.warning { "warning" } }
                    }
                    @for figure in figures {
                        @if let Some(before) = before.filter(|before| figure.differs(before, new)) {
                            td.changed {
                                (figure.shown(new))
                                small { "was " (figure.shown(before)) }
                                small { (figure.movement(before, new)) }
                            }
                        } @else {
                            td { (figure.shown(new)) }
                        }
                    }
                }
            } }
        } }
    }
}

fn reach(dungeons: &[&DungeonSurvey], old: Option<&Survey>) -> Markup {
    html! {
        section {
            h2 { "Reach by level" }
            p.muted { "The share of a dungeon's stages that each level clears in one run." }
            @if old.is_some() { (key(&["Now"], Some("Before"))) }
            .cards { @for dungeon in dungeons {
                figure {
                    h3 { (dungeon.name) }
                    .plot {
                        (charts::reach_by_level(dungeon, old.and_then(|old| old.dungeon(&dungeon.id))))
                    }
                    figcaption.muted {
                        @if let Some(gate) = dungeon.reach.first() {
                            "Level " (gate.level)
                            @match dungeon.stopped_by(gate) {
                                Some(stage) => { " falls to " (stage.monster) }
                                None => " finishes it",
                            }
                        } @else {
                            "No level opens the gate"
                        }
                    }
                }
            } }
        }
    }
}

fn stages(number: u32, dungeon: &DungeonSurvey) -> Markup {
    html! {
        details {
            summary { (number) ". " (dungeon.name) }
            .scroll { table {
                thead { tr {
                    th.text { "Stage" }
                    @for heading in ["HP", "ATK", "Gold", "First clear", "Farm time"] { th { (heading) } }
                } }
                tbody { @for (number, stage) in (1..).zip(&dungeon.stages) {
                    tr {
                        th.text scope="row" { (number) ". " (stage.monster) }
                        @for value in [stage.hp, stage.atk, stage.gold] { td { (large(value)) } }
                        td { (stage.first_clear_ms.map_or("-".to_owned(), span)) }
                        td { (span(stage.farm_ms)) }
                    }
                } }
            } }
        }
    }
}
