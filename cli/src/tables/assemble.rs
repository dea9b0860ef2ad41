//! From every table's cells to a pack that the core has audited.

use std::ptr;

use sortie_core::content::authoring::{
    CURVES, Cell, DROPS, Fault, Problem, RULES, TableCells, audit, pack_size, write_pack,
};
use sortie_core::limits::MAX_PACK_BYTES;

use super::cells::{Parser, target};
use super::draft::{Draft, Parsed};
use super::findings::Findings;
use super::place::Place;
use super::raw_table::RawTable;
use super::sheet::{Field, Value};
use super::whereabouts::Whereabouts;
use super::words::folded;
use super::{doubts, faults, weights};

/// `tables` has every table of the core, in its order. The pack is sound if no error was found.
pub(super) fn assemble(
    mut tables: Vec<RawTable>,
    rule_overrides: &[(String, String)],
    findings: &mut Findings,
) -> (Vec<u8>, Whereabouts) {
    if let Some(rules) = tables.iter_mut().find(|raw| ptr::eq(raw.table, &RULES)) {
        override_rules(rules, rule_overrides);
    }
    let parser = Parser::new(&tables);
    let cells: Vec<_> = tables.iter().map(|raw| parser.parse(raw, findings)).collect();
    let mut drafts: Vec<_> =
        tables.into_iter().zip(cells).map(|(raw, cells)| Draft { raw, cells }).collect();
    doubts::report(&drafts, findings);
    for at in 0..drafts.len() {
        if ptr::eq(drafts[at].raw.table, &DROPS) {
            weights::make_whole(&mut drafts[at]);
        } else if ptr::eq(drafts[at].raw.table, &CURVES) {
            sort_by_key(&mut drafts[at]);
        }
        sort(&mut drafts, at);
    }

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
            let rules = drafts.iter_mut().find(|draft| ptr::eq(draft.raw.table, &RULES));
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
    (pack, Whereabouts::of(&drafts))
}

fn override_rules(rules: &mut RawTable, overrides: &[(String, String)]) {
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

/// Sorts one table as its schema asks, keeping the order of equal rows, and has every reference to
/// it follow. A table that is sorted by a reference comes after the table that it refers to.
fn sort(drafts: &mut [Draft], at: usize) {
    let draft = &mut drafts[at];
    let table = draft.raw.table;
    if table.sorted_by.is_empty() {
        return;
    }
    let mut order: Vec<_> = (0..draft.cells.len()).collect();
    let key = |row: usize, column: usize| match draft.cells[row][column]
        .cell(table.columns[column].kind)
    {
        Cell::Number(number) => number,
        Cell::Rows([row, ..]) => u64::from(*row) + 1,
        _ => 0,
    };
    order.sort_by_cached_key(|&row| {
        table.sorted_by.iter().map(|&at| key(row, at)).collect::<Vec<_>>()
    });
    draft.arrange(&order);

    let mut moved_to = vec![0; order.len()];
    order.iter().enumerate().for_each(|(to, &from)| moved_to[from] = to as u16);
    for Draft { raw, cells } in drafts {
        let refers =
            |at: &usize| target(raw.table.columns[*at].kind).is_some_and(|it| ptr::eq(it, table));
        for column in (0..raw.table.columns.len()).filter(refers) {
            for row in cells.iter_mut() {
                if let Parsed::Rows(rows) = &mut row[column] {
                    rows.iter_mut().for_each(|row| *row = moved_to[usize::from(*row)]);
                }
            }
        }
    }
}

/// For a table whose key is an id and a number.
fn sort_by_key(draft: &mut Draft) {
    let mut order: Vec<_> = (0..draft.cells.len()).collect();
    order.sort_by_key(|&row| {
        match [0, 1].map(|at| draft.cells[row][at].cell(draft.raw.table.columns[at].kind)) {
            [Cell::Text(id), Cell::Number(number)] => Some((id, number)),
            _ => None,
        }
    });
    draft.arrange(&order);
}

fn audited(drafts: &[Draft], findings: &mut Findings) -> (Vec<u8>, Vec<Fault>) {
    let cells: Vec<Vec<Cell<'_>>> = (drafts.iter())
        .map(|draft| {
            let described =
                draft.cells.iter().flat_map(|row| row.iter().zip(draft.raw.table.columns));
            described.map(|(parsed, column)| parsed.cell(column.kind)).collect()
        })
        .collect();
    let tables: Vec<_> = (drafts.iter().zip(&cells))
        .map(|(draft, cells)| TableCells { table: draft.raw.table, cells })
        .collect();
    let size = pack_size(&tables);
    if size > MAX_PACK_BYTES {
        let most = MAX_PACK_BYTES >> 20;
        let message = format!("the pack would be {size} bytes; allowed: at most {most} MiB");
        findings.error(Place::file("the tables"), message);
        return Default::default();
    }
    let mut pack = vec![0; size];
    write_pack(&tables, &mut pack);
    let mut found = Vec::new();
    if let Err(error) = audit(&pack, &mut |fault| found.push(fault)) {
        findings.error(Place::file("the tables"), error.to_string());
    }
    (pack, found)
}
