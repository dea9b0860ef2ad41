//! The survey as aligned text.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::comparison::Comparison;
use super::figure::{Figure, GATE_FIGURES, LEGEND, PLAIN_FIGURES};
use super::survey::{MOST_FEATURED, Survey};
use crate::layout::{BOLD, WARNING, write_table};

const FAINT: Style = Style::new().dimmed();
const WELL: Style = AnsiColor::Green.on_default();

pub fn write(
    out: &mut dyn Write,
    survey: &Survey,
    comparison: Option<Comparison<'_>>,
) -> io::Result<()> {
    writeln!(out, "{BOLD}Balance of {}{BOLD:#}\n{}\n", survey.label, survey.summary())?;
    if !survey.dungeons.is_empty() {
        write_dungeons(out, survey)?;
    }
    if let Some(floors) = &survey.floors {
        floors.write(out)?;
        writeln!(out)?;
    }
    let (warnings, more) = survey.featured_warnings();
    for (dungeon, warning) in warnings {
        writeln!(out, "{WARNING}warning:{WARNING:#} {}: {warning}", dungeon.name)?;
    }
    for warning in more.into_iter().chain(survey.game_warnings.iter().map(ToString::to_string)) {
        writeln!(out, "{WARNING}warning:{WARNING:#} {warning}")?;
    }
    if survey.has_no_warning() {
        writeln!(out, "{WELL}No warnings.{WELL:#}")?;
    }
    comparison.map_or(Ok(()), |comparison| write_changes(out, comparison))
}

fn write_dungeons(out: &mut dyn Write, survey: &Survey) -> io::Result<()> {
    // Side by side, they would wrap in a terminal of 80 columns.
    let (plain, of_xp) = survey.figures.split_at(PLAIN_FIGURES);
    let (at_gate, at_finish) = plain.split_at(GATE_FIGURES);
    for figures in [at_gate, at_finish, of_xp].into_iter().filter(|it| !it.is_empty()) {
        write_figures(out, survey, figures)?;
    }
    if let Some(abridgement) = survey.abridgement() {
        writeln!(out, "{abridgement} --csv and --html have all.")?;
    }
    for (term, meaning) in LEGEND {
        writeln!(out, "{FAINT}{term}: {meaning}.{FAINT:#}")?;
    }
    if let Some(caveat) = survey.caveat() {
        writeln!(out, "{FAINT}{caveat}{FAINT:#}")?;
    }
    writeln!(out)
}

fn write_figures(out: &mut dyn Write, survey: &Survey, figures: &[Figure]) -> io::Result<()> {
    let headings = ["", "Dungeon"].into_iter().enumerate().map(|(line, first)| {
        let rest = figures.iter().map(|figure| figure.heading[line]);
        [first].into_iter().chain(rest).map(str::to_owned).collect()
    });
    let rows = survey.featured().into_iter().map(|dungeon| {
        let shown = figures.iter().map(|figure| figure.shown(dungeon));
        [dungeon.title()].into_iter().chain(shown).collect()
    });
    write_table(out, headings.chain(rows), 2, 1)?;
    writeln!(out)
}

fn write_changes(out: &mut dyn Write, comparison: Comparison<'_>) -> io::Result<()> {
    writeln!(out, "\n{BOLD}Changes against {}{BOLD:#}", comparison.old.label)?;
    for (heading, text) in comparison.notes() {
        writeln!(out, "{heading}: {text}")?;
    }
    let changes = comparison.changes();
    if comparison.new.dungeons.is_empty() {
        return Ok(());
    } else if changes.is_empty() {
        return writeln!(out, "No figure changed.");
    }
    let heading = ["Dungeon", "Figure", "Old", "New", "Change"].map(str::to_owned).to_vec();
    let most = MOST_FEATURED * PLAIN_FIGURES;
    let rows = changes.iter().take(most).map(|change| {
        let (figure, old, new) = (change.figure, change.old, change.new);
        let movement = figure.movement(old, new);
        vec![new.name.clone(), figure.label(), figure.shown(old), figure.shown(new), movement]
    });
    writeln!(out)?;
    write_table(out, [heading].into_iter().chain(rows), 1, 2)?;
    match changes.len().saturating_sub(most) {
        0 => Ok(()),
        more => writeln!(out, "and {more} more; --csv and --html have all."),
    }
}
