//! The survey as CSV.

use std::io;

use super::comparison::Comparison;
use super::dungeon::DungeonSurvey;
use super::figure::Figure;
use super::floors::CSV_COLUMNS;
use super::survey::Survey;
use crate::output::{self, as_text};
use crate::wording;

const SIGNIFICANT_DIGITS: i32 = 6;

pub fn render(survey: &Survey, comparison: Option<Comparison<'_>>) -> io::Result<Vec<u8>> {
    let figures = survey.figures;
    let keys = || figures.iter().map(|figure| figure.key).chain(["warnings"]);
    let mut header: Vec<_> =
        ["dungeon", "name"].into_iter().chain(keys()).map(String::from).collect();
    if comparison.is_some() {
        header.push("change".to_owned());
        header.extend(keys().map(|key| format!("old_{key}")));
    }
    let mut rows = vec![header];
    for new in &survey.dungeons {
        let mut row = [names(new), measures(figures, Some(new))].concat();
        if let Some(comparison) = comparison {
            let old = comparison.old.dungeon(&new.id);
            row.push(verdict(figures, old, new).to_owned());
            row.extend(measures(figures, old));
        }
        rows.push(row);
    }
    for old in comparison.into_iter().flat_map(Comparison::removed) {
        let verdict = vec!["removed".to_owned()];
        rows.push(
            [names(old), measures(figures, None), verdict, measures(figures, Some(old))].concat(),
        );
    }
    if let Some(floors) = &survey.floors {
        rows[0].extend(CSV_COLUMNS.map(String::from));
        let header = rows[0].clone();
        rows.iter_mut().for_each(|row| row.resize(header.len(), String::new()));
        rows.extend(floors.csv_rows().map(|cells| {
            let cell = |column| cells.iter().find(|it| it.0 == column).map(|it| it.1.clone());
            header.iter().map(|column| cell(column).unwrap_or_default()).collect()
        }));
    }
    output::csv(rows)
}

fn verdict(figures: &[Figure], old: Option<&DungeonSurvey>, new: &DungeonSurvey) -> &'static str {
    let Some(old) = old else { return "added" };
    let moved = figures.iter().any(|figure| figure.differs(old, new));
    if moved || warning_keys(old) != warning_keys(new) { "changed" } else { "same" }
}

fn names(dungeon: &DungeonSurvey) -> Vec<String> {
    vec![as_text(&dungeon.id), as_text(&dungeon.name)]
}

fn measures(figures: &[Figure], dungeon: Option<&DungeonSurvey>) -> Vec<String> {
    let figures = figures.iter().map(|figure| {
        dungeon.and_then(figure.value).map(|value| wording::plain(value, SIGNIFICANT_DIGITS))
    });
    figures.chain([dungeon.map(warning_keys)]).map(Option::unwrap_or_default).collect()
}

fn warning_keys(dungeon: &DungeonSurvey) -> String {
    dungeon.warnings.iter().map(|warning| warning.kind.key()).collect::<Vec<_>>().join(" ")
}
