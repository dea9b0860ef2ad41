//! The calendars as one HTML page.

use maud::{Markup, html};

use super::ascent::{Ascent, Visit};
use super::calendar::{Calendar, Day};
use super::report::Simulation;
use crate::output::chart::{self, Mark, Scale};
use crate::output::{self, folded};
use crate::powers;
use crate::spans::in_days;
use crate::wording::{days, large, span};

pub fn render(simulation: &Simulation<'_>) -> String {
    let calendars = &simulation.calendars;
    let visits: Vec<_> = calendars.iter().map(|it| it.visits.as_str()).collect();
    let levels = by_day(simulation, "Level", Scale::Linear, |day| day.level.into());
    let body = html! {
        @for calendar in calendars {
            .notice {
                p { strong { "Visits at " (calendar.visits) } }
                @for verdict in calendar.verdicts() { p { (verdict) } }
            }
        }
        section {
            h2 { "Day by day" }
            (chart::key(&visits, None))
            @if calendars[0].ascent.is_some() {
                p.muted.legend { "An upright line is a prestige, and a ring is a wall." }
                .cards.full {
                    (by_visit(simulation, "Floor", Scale::Linear, |it| it.floor.into()))
                    (by_visit(simulation, "ATK", Scale::Powers, |it| powers::of(it.atk)))
                    (by_visit(simulation, "Gold earned", Scale::Powers, |it| powers::of(it.gold)))
                    @if calendars.iter().any(Calendar::shows_levels) { (levels) }
                }
            } @else {
                .cards.large {
                    (by_day(simulation, "Conquests", Scale::Linear, |day| day.conquests as f64))
                    (levels)
                    (by_day(simulation, "Gold earned", Scale::Powers, |day| powers::of(day.gold)))
                }
            }
            @if let Some(comparison) = simulation.comparison() {
                h3 { "Day of conquest, by visits" }
                (comparison.markup())
            }
        }
        @for calendar in calendars {
            section {
                h2 { "Visits at " (calendar.visits) }
                p.muted { "Days count from the first visit." }
                (calendar.dungeon_grid().markup())
                @if let Some(grid) = calendar.ascent.as_ref().map(Ascent::prestige_grid) {
                    @if !grid.is_empty() { (folded("Each prestige", &grid.markup())) }
                }
                (folded("Each day", &calendar.day_grid(1, simulation.buys_levels).markup()))
                @for (heading, grid) in calendar.item_grids() { h3 { (heading) } (grid.markup()) }
                p.muted { "Digest " (format!("{:016x}", calendar.digest)) }
            }
        }
    };
    output::page(&simulation.title, &simulation.summary, &body)
}

fn by_day(simulation: &Simulation<'_>, name: &str, scale: Scale, value: fn(&Day) -> f64) -> Markup {
    let lines = chart::SERIES.into_iter().zip(&simulation.calendars).map(|(class, calendar)| {
        let points = calendar.days.iter().enumerate().map(|(day, it)| (day as f64, value(it)));
        (class, points.filter(|point| point.1.is_finite()).collect())
    });
    chart::lines(name, "day", &lines.collect::<Vec<_>>(), &[], scale)
}

/// With a rule at each prestige, and a ring where each wall began.
fn by_visit(
    simulation: &Simulation<'_>,
    name: &str,
    scale: Scale,
    value: fn(&Visit) -> f64,
) -> Markup {
    let (mut lines, mut marks) = (Vec::new(), Vec::new());
    let ascents = simulation.calendars.iter().filter_map(|it| it.ascent.as_ref());
    for (class, ascent) in chart::SERIES.into_iter().zip(ascents) {
        let points = ascent.visits.iter().map(|it| (in_days(it.at_ms), value(it)));
        lines.push((class, points.filter(|point| point.1.is_finite()).collect()));
        marks.extend(ascent.prestiges().map(|(visit, renown)| {
            let tip =
                format!("Prestige on day {}, for {} renown", days(visit.at_ms), large(renown));
            Mark { class, x: in_days(visit.at_ms), y: None, tip }
        }));
        marks.extend(ascent.walls.iter().map(|wall| {
            let visit =
                &ascent.visits[ascent.visits.partition_point(|it| it.at_ms < wall.start_ms)];
            let tip = format!("Floor {} holds him for {}", wall.floor, span(wall.span_ms));
            Mark { class, x: in_days(wall.start_ms), y: Some(value(visit)), tip }
        }));
    }
    chart::lines(name, "day", &lines, &marks, scale)
}
