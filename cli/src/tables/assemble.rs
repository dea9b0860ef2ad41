//! From every table's records to a pack that the core has audited.

use std::ptr;

use sortie_core::content::authoring::{
    Cell, Fault, Presence, Problem, RULES, STAGES, TableCells, audit, pack_size, write_pack,
};

use super::cells::{Parsed, Parser};
use super::faults;
use super::findings::{Findings, Place};
use super::implied::implied;
use super::records::{Field, Records};
use super::sheet::Value;
use super::words::folded;

/// One table, with `cells[row][column]` read from `records.rows[row][column]`.
pub(super) struct Draft {
    pub records: Records,
    pub cells: Vec<Vec<Parsed>>,
}

/// `tables` has every table of the core, in its order. The pack is sound if no error was found.
pub(super) fn assemble(
    mut tables: Vec<Records>,
    rule_overrides: &[(String, String)],
    findings: &mut Findings,
) -> Vec<u8> {
    for at in 0..tables.len() {
        if ptr::eq(tables[at].table, &RULES) {
            override_rules(&mut tables[at], rule_overrides);
        } else if tables[at].table.presence == Presence::Implied {
            tables[at] = implied(tables[at].table, &tables, findings);
        }
    }
    let parser = Parser::new(&tables);
    let cells: Vec<_> = tables.iter().map(|records| parser.parse(records, findings)).collect();
    let mut drafts: Vec<_> =
        tables.into_iter().zip(cells).map(|(records, cells)| Draft { records, cells }).collect();
    drafts
        .iter_mut()
        .filter(|draft| ptr::eq(draft.records.table, &STAGES))
        .for_each(sort_by_first_column);

    // Rules narrow other tables' ranges, so a bad one is reported and then set to its least
    // value, which forbids nothing elsewhere.
    let (mut pack, mut found) = audited(&drafts, findings);
    let bad_rules: Vec<_> = (found.iter().copied())
        .filter(|fault| {
            ptr::eq(fault.table, &RULES) && matches!(fault.problem, Problem::OutOfRange(..))
        })
        .collect();
    if !bad_rules.is_empty() {
        faults::report(&bad_rules, &drafts, findings);
        for fault in bad_rules {
            let rules = drafts.iter_mut().find(|draft| ptr::eq(draft.records.table, &RULES));
            if let (Some(rules), Some((row, column)), Problem::OutOfRange(least, _)) =
                (rules, fault.cell, fault.problem)
                && !matches!(rules.cells[row][column], Parsed::Reported)
            {
                rules.cells[row][column] = Parsed::Number(least);
            }
        }
        (pack, found) = audited(&drafts, findings);
    }
    faults::report(&found, &drafts, findings);
    // A fault that was taken for the echo of another must never pass for none.
    if let (Some(fault), false) = (found.first(), findings.has_errors()) {
        findings.error(Place::file(fault.table.name), format!("refused as {:?}", fault.problem));
    }
    pack
}

fn override_rules(rules: &mut Records, overrides: &[(String, String)]) {
    for (key, value) in overrides {
        let place = Place::file(&format!("--rule {key}={value}"));
        let field = |text| Some(Field { place: place.clone(), value: Value::text(text) });
        let has_key = |field: &Field| folded(&field.value.text) == folded(key);
        let row = vec![field(key), field(value)];
        match rules.rows.iter_mut().find(|row| row[0].as_ref().is_some_and(has_key)) {
            Some(written) => *written = row,
            None => {
                rules.rows.push(row);
                rules.rows_written += 1;
            }
        }
    }
}

/// Stable, so that each dungeon's stages keep their order.
fn sort_by_first_column(draft: &mut Draft) {
    let mut rows: Vec<_> = draft.cells.drain(..).zip(draft.records.rows.drain(..)).collect();
    rows.sort_by_key(|(cells, _)| match cells.first() {
        Some(Parsed::Rows(rows)) => rows.first().copied(),
        _ => Some(u16::MAX),
    });
    (draft.cells, draft.records.rows) = rows.into_iter().unzip();
}

fn audited(drafts: &[Draft], findings: &mut Findings) -> (Vec<u8>, Vec<Fault>) {
    let cells: Vec<Vec<Cell<'_>>> = (drafts.iter())
        .map(|draft| {
            let described =
                draft.cells.iter().flat_map(|row| row.iter().zip(draft.records.table.columns));
            described.map(|(parsed, column)| parsed.cell(column.kind)).collect()
        })
        .collect();
    let tables: Vec<_> = (drafts.iter().zip(&cells))
        .map(|(draft, cells)| TableCells { table: draft.records.table, cells })
        .collect();
    let mut pack = vec![0; pack_size(&tables)];
    write_pack(&tables, &mut pack);
    let mut found = Vec::new();
    if let Err(error) = audit(&pack, &mut |fault| found.push(fault)) {
        findings.error(Place::file("the tables"), error.to_string());
    }
    (pack, found)
}
