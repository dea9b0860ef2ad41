//! What differs between two packs, table by table and by id, or by `pairing` where rows have none.

mod pairing;

use std::collections::{HashMap, HashSet};
use std::fmt;

use sortie_core::content::Content;
use sortie_core::content::authoring::{CURVES, Kind, Presence, Table, tables};

use crate::tables::rows::{self, CurrentIds, Row, is_keyed_by_id};
use crate::wording::{printable, whole};
use pairing::Pair;

/// How many changes of one table an abridged list has.
pub const SHOWN: usize = 12;

pub struct Change {
    pub table: &'static Table,
    /// The row's key. For a row without one, its first cell: a stage's dungeon, a drop's monster.
    pub id: String,
    /// What tells it from others of that `id`: a stage's number, a drop's item.
    pub part: Option<String>,
    pub what: What,
}

pub enum What {
    /// Each with the row's other cells.
    Added(String),
    Removed(String),
    /// From this id, which its `formerly` lists.
    Renamed(String),
    Changed {
        column: &'static str,
        old: String,
        new: String,
    },
    /// Positions count from 1.
    Moved {
        from: usize,
        to: usize,
    },
}

impl Change {
    pub fn row(&self) -> String {
        let shown = self.part.as_ref().map(|part| format!("{} {part}", self.id));
        printable(shown.as_ref().unwrap_or(&self.id))
    }

    /// Its kind, its column, and what was and is.
    pub fn cells(&self) -> [String; 4] {
        let cells = |cells: [&str; 4]| cells.map(printable);
        match &self.what {
            What::Added(row) => cells(["added", "", "", row]),
            What::Removed(row) => cells(["removed", "", row, ""]),
            What::Renamed(old) => cells(["renamed", "id", old, &self.id]),
            What::Changed { column, old, new } => cells(["changed", column, old, new]),
            What::Moved { from, to } => cells(["moved", "", &from.to_string(), &to.to_string()]),
        }
    }
}

/// Without its table's name.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, [kind, column, old, new]) = (self.row(), self.cells());
        let or_empty = |text: String| if text.is_empty() { "(empty)".into() } else { text };
        match self.what {
            What::Added(_) | What::Removed(_) => match old + &new {
                rest if rest.is_empty() => write!(f, "{row}: {kind}"),
                rest => write!(f, "{row}: {kind} ({rest})"),
            },
            What::Renamed(_) => write!(f, "{row}: renamed from {old}"),
            What::Changed { .. } => {
                write!(f, "{row}: {column} from {} to {}", or_empty(old), or_empty(new))
            }
            What::Moved { .. } => write!(f, "{row}: moved from place {old} to {new}"),
        }
    }
}

/// In the order of the tables. Within one, what was removed comes first.
pub fn between<'c>(old: &Content<'c>, new: &Content<'c>) -> Vec<Change> {
    let (current, mut changes) = (CurrentIds::of(new), Vec::new());
    for table in tables().filter(|table| table.presence != Presence::Implied) {
        let [old, new] = [old, new].map(|content| rows::read(content, table, &current));
        if table.key_columns > 0 {
            Sides { table, old: &old, new: &new }.compare_by_key(&current, &mut changes);
        } else {
            compare_by_first_cell(table, old, new, &mut changes);
        }
    }
    changes
}

pub fn by_table(changes: &[Change]) -> impl Iterator<Item = (&'static str, &[Change])> {
    changes.chunk_by(|a, b| a.table.tag == b.table.tag).map(|its| (its[0].table.name, its))
}

/// As `2 added, hp changed in 140`.
pub fn summary(changes: &[Change]) -> String {
    let mut counts: Vec<(String, u64)> = Vec::new();
    for change in changes {
        let kind = match change.what {
            What::Changed { column, .. } => format!("{column} changed"),
            _ => std::mem::take(&mut change.cells()[0]),
        };
        match counts.iter_mut().find(|(its, _)| *its == kind) {
            Some((_, count)) => *count += 1,
            None => counts.push((kind, 1)),
        }
    }
    let counts = counts.iter().map(|(kind, count)| match kind.strip_suffix(" changed") {
        Some(column) => format!("{column} changed in {}", whole(*count)),
        None => format!("{} {kind}", whole(*count)),
    });
    counts.collect::<Vec<_>>().join(", ")
}

/// A few lines for each table, for a report that is about something else.
pub fn abridged(changes: &[Change]) -> Vec<String> {
    let mut lines = Vec::new();
    for (table, changes) in by_table(changes) {
        let (shown, rest) = changes.split_at(changes.len().min(SHOWN));
        lines.extend(shown.iter().map(|change| format!("{table}, {change}")));
        if !rest.is_empty() {
            lines.push(format!("{table}, also: {}; sortie diff lists them", summary(rest)));
        }
    }
    lines
}

fn compare_by_first_cell<'c>(
    table: &'static Table,
    old: Vec<Row<'c>>,
    new: Vec<Row<'c>>,
    changes: &mut Vec<Change>,
) {
    let (mut groups, mut positions) = (Vec::<[Vec<Row<'c>>; 2]>::new(), HashMap::new());
    for (side, rows) in [old, new].into_iter().enumerate() {
        for row in rows {
            let at = *positions.entry(row[0].text.clone()).or_insert(groups.len());
            groups.resize_with(groups.len().max(at + 1), Default::default);
            groups[at][side].push(row);
        }
    }
    for [old, new] in &groups {
        // Rows that a baker keeps in order are played in order.
        let (pairs, moved) = if !table.sorted_by.is_empty() {
            let pairs = pairing::in_order(old, new);
            let moved = pairing::out_of_order(&pairs);
            (pairs, moved)
        } else {
            (pairing::in_any_order(old, new), Vec::new())
        };
        Sides { table, old, new }.list(&pairs, &moved, changes);
    }
}

/// Rows of one table, before and after.
struct Sides<'r, 'c> {
    table: &'static Table,
    old: &'r [Row<'c>],
    new: &'r [Row<'c>],
}

impl<'r> Sides<'r, '_> {
    fn key(&self, row: &'r Row<'_>) -> Vec<&'r str> {
        row.iter().take(self.table.key_columns.max(1)).map(|cell| &*cell.text).collect()
    }

    fn compare_by_key(&self, current: &CurrentIds<'r>, changes: &mut Vec<Change>) {
        let positions: HashMap<_, _> = self.new.iter().map(|row| self.key(row)).zip(0..).collect();
        let pair = |(at, row): (usize, &'r Row<'_>)| {
            let id = current.get(self.table, &row[0].text).filter(|_| is_keyed_by_id(self.table));
            Some((at, *positions.get(&id.map_or_else(|| self.key(row), |id| vec![id]))?))
        };
        let pairs: Vec<Pair> = self.old.iter().enumerate().filter_map(pair).collect();
        // A row that the baker sorts to another place has a change that says why.
        let is_comparable = |&(at, to): &Pair| {
            let sorted_by = self.table.sorted_by;
            !sorted_by.iter().any(|&column| self.old[at][column].differs(&self.new[to][column]))
        };
        let heirs = self.heirs(&pairs).into_iter().map(|(to, at)| (at, to));
        let moved = pairing::out_of_order(&heirs.filter(is_comparable).collect::<Vec<_>>());
        self.list(&pairs, &moved, changes);
    }

    /// By new row, the old one to compare it with. Of several that met in it, that has its id.
    fn heirs(&self, pairs: &[Pair]) -> HashMap<usize, usize> {
        let mut heirs = HashMap::new();
        for &(at, to) in pairs {
            if !heirs.contains_key(&to) || self.old[at][0].text == self.new[to][0].text {
                heirs.insert(to, at);
            }
        }
        heirs
    }

    fn list(&self, pairs: &[Pair], moved: &[Pair], changes: &mut Vec<Change>) {
        let (table, heirs) = (self.table, self.heirs(pairs));
        let kept: HashSet<_> = pairs.iter().map(|&(at, _)| at).collect();
        let moved: HashSet<_> = moved.iter().collect();
        let mut note = |row: &'r Row<'_>, at: usize, what| {
            let part = (table.key_columns == 0).then(|| match table.sorted_by {
                [_, ..] => format!("#{}", at + 1),
                [] if row[1].text.is_empty() => "(nothing)".into(),
                [] => row[1].text.to_string(),
            });
            let between = if table.tag == CURVES.tag { " from " } else { " against " };
            changes.push(Change { table, id: self.key(row).join(between), part, what });
        };
        for (at, row) in self.old.iter().enumerate().filter(|(at, _)| !kept.contains(at)) {
            note(row, at, What::Removed(self.described(row)));
        }
        let mut renamed = HashSet::new();
        for &(at, to) in pairs.iter().filter(|(at, to)| self.old[*at][0].differs(&self.new[*to][0]))
        {
            note(&self.new[to], to, What::Renamed(self.old[at][0].text.to_string()));
            renamed.insert(to);
        }
        for (to, row) in self.new.iter().enumerate() {
            let Some(&at) = heirs.get(&to) else {
                note(row, to, What::Added(self.described(row)));
                continue;
            };
            if moved.contains(&(at, to)) {
                note(row, to, What::Moved { from: at + 1, to: to + 1 });
            }
            for ((old, new), column) in self.old[at].iter().zip(row).zip(table.columns).skip(1) {
                let is_told = matches!(column.kind, Kind::FormerIds) && renamed.contains(&to);
                if old.differs(new) && !is_told {
                    let (old, new) = (old.text.to_string(), new.text.to_string());
                    note(row, to, What::Changed { column: column.name, old, new });
                }
            }
        }
    }

    /// The cells that hold more than a default, and do not name the row.
    fn described(&self, row: &Row<'_>) -> String {
        let naming = match (self.table.key_columns, self.table.sorted_by) {
            (0, []) => 2,
            (keys, _) => keys.max(1),
        };
        let cells = row.iter().zip(self.table.columns).skip(naming);
        let filled = cells.filter(|(cell, _)| !cell.text.is_empty() && !cell.is_default);
        let named = filled.map(|(cell, column)| format!("{} {}", column.name, cell.text));
        named.collect::<Vec<_>>().join(", ")
    }
}
