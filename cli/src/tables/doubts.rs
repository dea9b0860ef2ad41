//! What the core would play, though a designer is unlikely to have meant it.

use std::collections::HashMap;

use sortie_core::content::authoring::{DROPS, Kind, LEVELS, MONSTERS};
use unicode_normalization::UnicodeNormalization;

use super::draft::{Draft, Parsed, draft_of};
use super::findings::Findings;
use super::flag;
use super::sheet::{Field, Origin};
use super::words::quoted;

pub(super) fn report(drafts: &[Draft], findings: &mut Findings) {
    for draft in drafts {
        formulas_without_results(draft, findings);
        crosses_among_blanks(draft, findings);
        row_of_totals(draft, findings);
    }
    if let Some(levels) = draft_of(drafts, &LEVELS) {
        blank_growth(levels, findings);
    }
    let (Some(monsters), Some(drops)) = (draft_of(drafts, &MONSTERS), draft_of(drafts, &DROPS))
    else {
        return;
    };
    let has_drops = drops.raw.incomplete || drops.raw.headers.iter().any(|it| !it.is_empty());
    if !has_drops && !monsters.raw.incomplete {
        monsters_without_loot(monsters, findings);
    }
    rolls_spelt_two_ways(drops, findings);
    blank_chances(drops, findings);
}

/// It would pass for one more weapon or bag. With a `name` column, its empty name gives it away.
fn row_of_totals(draft: &Draft, findings: &mut Findings) {
    let [above @ .., last] = &draft.cells[..] else { return };
    let number = |cell: &Parsed| if let Parsed::Number(it) = cell { u128::from(*it) } else { 0 };
    let mut sums = (0..last.len()).filter(|&at| number(&last[at]) > 0).peekable();
    let is_total = sums.peek().is_some()
        && sums
            .all(|at| above.iter().map(|row| number(&row[at])).sum::<u128>() == number(&last[at]));
    if let Some(id) = draft.field(above.len(), 0)
        && is_total
        && above.len() > 1
        && draft.raw.lacks("name")
    {
        let message = "is the sum of the rows above; if the row is a note, start it with \"# \"";
        findings.warn(id.place.clone(), format!("{} {message}", quoted(&id.value.text)));
    }
}

/// Without a yes beside it, an X may be a tick.
fn crosses_among_blanks(draft: &Draft, findings: &mut Findings) {
    let columns = draft.raw.table.columns.iter().enumerate();
    for (column, _) in columns.filter(|(_, it)| matches!(it.kind, Kind::Flag)) {
        let (blanks, filled): (Vec<_>, Vec<_>) =
            draft.fields(column).partition(|it| it.value.text.is_empty());
        let is_cross = |field: &&Field| flag::is_cross(&field.value.text);
        let has_yes = filled.iter().any(|it| flag::read(&it.value.text) == Some(true));
        let is_in_doubt = !has_yes && (!blanks.is_empty() || !filled.iter().all(is_cross));
        for Field { place, value } in filled.into_iter().filter(|it| is_in_doubt && is_cross(it)) {
            let message = "may be a tick or a no, as no cell says yes; allowed: yes or no";
            findings.error(place.clone(), format!("{} {message}", quoted(&value.text)));
        }
    }
}

/// As an export leaves a column of formulas or of text. One that is partly blank is an error.
fn blank_growth(levels: &Draft, findings: &mut Findings) {
    for (at, column) in levels.raw.table.columns.iter().enumerate() {
        if let Some(Field { place, .. }) = levels.fields(at).next()
            && column.is_optional
            && place.column.is_some()
            && levels.fields(at).all(|field| field.value.text.is_empty())
        {
            let message = "the column is empty, so the rules' formula is used; if that is meant, \
                           delete the column";
            findings.warn(place.clone(), message);
        }
    }
}

/// Google Sheets exports text among numbers, such as `1/500`, as a blank.
fn blank_chances(drops: &Draft, findings: &mut Findings) {
    let (Some(chance), Some(roll)) = (drops.column("chance"), drops.column("roll")) else { return };
    let lone = (0..drops.cells.len()).filter(|&row| drops.text(row, roll).is_empty());
    let chances: Vec<_> = lone.filter_map(|row| drops.field(row, chance)).collect();
    let blanks: Vec<_> = chances.iter().filter(|field| field.value.text.is_empty()).collect();
    for field in blanks.iter().filter(|_| 2 * blanks.len() < chances.len()) {
        let message = "the cell is empty, so this row always drops; if that is meant, write 100%";
        findings.warn(field.place.clone(), message);
    }
}

/// LibreOffice saves a library's stand-ins as results, unless it is told to recalculate.
fn formulas_without_results(draft: &Draft, findings: &mut Findings) {
    for column in 0..draft.raw.table.columns.len() {
        let fields = draft.fields(column);
        let formulas: Vec<_> = fields.filter(|it| it.value.origin != Origin::Unknown).collect();
        let is_zero = |field: &&Field| matches!(&*field.value.text, "0" | "0%");
        let are_all_zero = formulas.len() > 1 && formulas.iter().all(is_zero);
        for field in formulas {
            if are_all_zero || field.value.origin == Origin::DoubtfulFormula {
                let message = "the formula's 0 may never have been calculated; open the workbook \
                               in a spreadsheet, recalculate it and save it";
                findings.warn(field.place.clone(), message);
            }
        }
    }
}

/// As one lost comma leaves a row. A `drops` table, even an empty one, says that it is meant.
fn monsters_without_loot(monsters: &Draft, findings: &mut Findings) {
    let Some(column) = monsters.column("loot") else { return };
    for Field { place, .. } in monsters.fields(column).filter(|field| field.value.text.is_empty()) {
        let what = if place.column.is_some() {
            "the cell is empty"
        } else {
            "there is no \"loot\" column"
        };
        let message = format!(
            "{what}, so nothing drops; if that is meant, add a drops table, which may have no rows"
        );
        findings.warn(place.clone(), message);
    }
}

/// Their rows would not exclude each other.
fn rolls_spelt_two_ways(drops: &Draft, findings: &mut Findings) {
    let Some(column) = drops.column("roll") else { return };
    let mut firsts = HashMap::new();
    for row in (0..drops.cells.len()).filter(|&row| !drops.text(row, column).is_empty()) {
        let roll = drops.text(row, column);
        let plain = roll.nfkc().collect::<String>().to_lowercase();
        let plain = plain.trim_end_matches(['.', ',', ';', ':', '。', '、']).to_owned();
        let first = *firsts.entry((drops.text(row, 0), plain)).or_insert(row);
        let (other, line) = (drops.text(first, column), drops.line(first));
        if let Some(field) = drops.field(row, column).filter(|_| other != roll) {
            let pair = format!("{} and {} (row {line})", quoted(roll), quoted(other));
            findings
                .error(field.place.clone(), format!("{pair} would be two rolls; spell them alike"));
        }
    }
}
