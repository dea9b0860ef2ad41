//! Any one cell changed, or any two ordered rows swapped, is reported as exactly that.

use std::collections::BTreeSet;
use std::fs;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use sortie::tables::{BUILTIN, bake_csv};
use sortie_core::content::authoring::{Column, Kind, Presence, Table, tables};

use crate::changes;
use crate::desk::Desk;

/// How many edits of one column must bake and be reported, and how many may be tried for that.
const CASES: usize = 2;
const TRIES: usize = 60;

type Rows = Vec<Vec<String>>;

/// The built-in content, which has the launch tables, with rows for every later table and column.
struct Game {
    tables: Vec<(&'static Table, Rows)>,
    desk: Desk,
    dice: Xoshiro256PlusPlus,
}

const LATER: [(&str, &str); 10] = [
    ("rules", "key,value\nhit_ms,3000\nrevision,4"),
    ("items", "id,name\nspare,Spare"),
    ("monsters", "id,name\nimp,Imp\nbat,Bat\nspare,Spare"),
    (
        "dungeons",
        "id,name,gate_level,side,floors,pause_ms,hp_growth\nden,Den,2,yes,9,500,hp\npit,Pit,2,yes,4,500,1.5",
    ),
    (
        "stages",
        "dungeon,monster,hp,atk,gold\nden,imp,9,1,1\nden,imp,9,1,1\nden,bat,9,1,1\nden,imp,9,1,1\npit,bat,7,1,1",
    ),
    (
        "drops",
        "monster,item,chance,weight,roll,min,max\nimp,spare,30%,,,1,90\nimp,spare,30%,,,1,90\nimp,boar_stew,1/3,,rare,2,\nbat,spare,,70,main,3,7\nbat,,,30,main,1,",
    ),
    ("levels", "level,xp_to_next,atk,health\n1,10,5,100\n2,25,80,200\n3,0,160,300"),
    (
        "events",
        "id,name,start,end,gold_percent\neve,Eve,2027-01-02T00:00:00Z,2027-01-03T00:00:00Z,200\nfair,Fair,2027-01-19T00:00:00Z,2027-01-20T00:00:00Z,150",
    ),
    (
        "curves",
        "id,from,start,step,factor,every\ngold,1,0.5,0,1,1\nhp,1,1e400,0.25,1.55,1\nhp,140,,0,1.145,25",
    ),
    (
        "upgrades",
        "id,name,target,kind,value,price,price_growth,currency\naxe,Axe,atk,add,2,1e400,hp,gold\nhone,Hone,axe,times,2,50,1.07,renown\ncoat,Coat,health,percent,5,20,,spare",
    ),
];

/// In the schema's columns. Of the built-in stages a fifth is enough.
fn rows_of(table: &Table) -> Rows {
    let mut rows = Rows::new();
    let sources = BUILTIN.iter().filter(|it| it.0 != "rules").chain(&LATER);
    for (_, text) in sources.filter(|(name, _)| *name == table.name) {
        let mut reader = csv::Reader::from_reader(text.as_bytes());
        let header = reader.headers().unwrap().clone();
        let step = if table.name == "stages" && rows.is_empty() { 5 } else { 1 };
        for record in reader.records().map(Result::unwrap).step_by(step) {
            let cell = |column: &Column| match header.iter().position(|it| it == column.name) {
                Some(at) => record[at].to_owned(),
                None if matches!(column.kind, Kind::Flag) => "no".into(),
                None if matches!(column.kind, Kind::Number(..) | Kind::Amount(_)) => {
                    column.default.unwrap().to_string()
                }
                None => String::new(),
            };
            rows.push(table.columns.iter().map(cell).collect());
        }
    }
    rows
}

impl Game {
    fn new(seed: u64) -> Self {
        let written = tables().filter(|table| table.presence != Presence::Implied);
        let tables = written.map(|table| (table, rows_of(table))).collect();
        let game =
            Self { tables, desk: Desk::new(), dice: Xoshiro256PlusPlus::seed_from_u64(seed) };
        game.desk.write("old.pack", game.pack(None).unwrap());
        game
    }

    fn below(&mut self, bound: usize) -> usize {
        self.dice.next_u32() as usize % bound
    }

    fn pack(&self, edited: Option<(&Table, &Rows)>) -> Result<Vec<u8>, sortie::failure::Failure> {
        let text = |(table, rows): &(&'static Table, Rows)| {
            let mut csv = csv::Writer::from_writer(Vec::new());
            csv.write_record(table.columns.iter().map(|column| column.name)).unwrap();
            let rows = edited.filter(|it| it.0.tag == table.tag).map_or(rows, |it| it.1);
            rows.iter().for_each(|row| csv.write_record(row).unwrap());
            (table.name, String::from_utf8(csv.into_inner().unwrap()).unwrap())
        };
        let texts: Vec<_> = self.tables.iter().map(text).collect();
        bake_csv(&texts.iter().map(|(name, text)| (*name, text.as_str())).collect::<Vec<_>>())
    }

    /// Without the cells of added and removed rows. `None` if the edit does not bake.
    fn reported(&self, table: &Table, rows: &Rows) -> Option<BTreeSet<String>> {
        let [old, new] = ["old.pack", "new.pack"].map(|name| self.desk.path(name));
        fs::write(&new, self.pack(Some((table, rows))).ok()?).unwrap();
        let mut out = Vec::new();
        sortie::run_with(&["diff", old.to_str()?, new.to_str()?], &mut out).unwrap();
        let plain = anstream::adapter::strip_str(str::from_utf8(&out).unwrap()).to_string();
        let cut = |line: String| {
            let end =
                [": added", ": removed"].iter().find_map(|it| Some(line.find(it)? + it.len()));
            line[..end.unwrap_or(line.len())].to_owned()
        };
        Some(changes(&plain).into_iter().map(cut).collect())
    }

    /// As `diff` would spell it.
    fn value(&mut self, table: &Table, rows: &Rows, row: usize, column: usize) -> String {
        let (old, number) = (&rows[row][column], self.below(60));
        match table.columns[column].kind {
            Kind::Id | Kind::OptionalId | Kind::FormerIds | Kind::Name => format!("word{number}"),
            Kind::Amount(_) if number % 2 == 0 => format!("1.5e{}", 400 + number),
            Kind::Number(..) | Kind::Amount(_) => {
                (old.parse().unwrap_or(0) + number % 7).saturating_sub(3).to_string()
            }
            Kind::Thousandths(..) => format!("{number}.125"),
            Kind::Growth if number % 2 == 0 => "gold".into(),
            Kind::Decimal(..) | Kind::Growth => format!("{number}.0625"),
            Kind::Chance => [format!("{number}.5%"), "2/7".into()][number % 2].clone(),
            Kind::Time => old.replace(":00Z", &format!(":{number:02}.25Z")),
            Kind::Flag => if old == "yes" { "no" } else { "yes" }.into(),
            Kind::Choice(words) => words[number % words.len()].into(),
            Kind::ChoiceOrReference(words, _) if number % 2 == 0 => {
                words[number / 2 % words.len()].into()
            }
            Kind::ChoiceOrReference(_, other)
            | Kind::Reference(other)
            | Kind::OptionalReference(other)
            | Kind::References(other) => {
                let ids =
                    self.tables.iter().find(|it| it.0.tag == other.tag).map(|it| it.1.clone());
                ids.map_or(format!("word{number}"), |ids| ids[self.below(ids.len())][0].clone())
            }
        }
    }
}

/// A row's place among those that share its first cell, from 1.
fn place(rows: &Rows, row: usize) -> usize {
    rows[..=row].iter().filter(|other| other[0] == rows[row][0]).count()
}

fn label(table: &Table, rows: &Rows, row: usize) -> String {
    let cells = &rows[row];
    let label = match table.name {
        "stages" => format!("{} #{}", cells[0], place(rows, row)),
        "drops" if cells[1].is_empty() => format!("{} (nothing)", cells[0]),
        "curves" => cells[..2].join(" from "),
        "drops" => cells[..2].join(" "),
        _ => cells[..table.key_columns].join(" against "),
    };
    format!("{} {label}", table.name)
}

/// Alike neighbours cannot be told apart, so the place of one that comes or goes is left open.
fn unnumbered(line: String) -> String {
    match (line.split_once(" #"), line.rsplit_once(": ")) {
        (Some((row, _)), Some((_, what @ ("added" | "removed")))) => format!("{row}: {what}"),
        _ => line,
    }
}

fn expected(table: &Table, old: &Rows, new: &Rows, row: usize, column: usize) -> Vec<String> {
    let (was, is, name) = (&old[row][column], &new[row][column], table.columns[column].name);
    let [before, after] = [old, new].map(|rows| label(table, rows, row));
    let default =
        |key| sortie_core::content::Rules::default().iter().find(|it| it.0 == key).unwrap().1;
    match (name, was.as_str()) {
        ("key", _) => vec![
            format!("{before}: value from {} to {}", old[row][1], default(was)),
            format!("{after}: value from {} to {}", default(is), old[row][1]),
        ],
        _ if column < table.key_columns.max(1) => {
            vec![format!("{before}: removed"), format!("{after}: added")]
        }
        // An empty max is the min.
        ("max", "") if *is == old[row][5] => vec![],
        ("max", "") => vec![format!("{after}: max from {} to {is}", old[row][5])],
        (_, "") => vec![format!("{after}: {name} from (empty) to {is}")],
        _ => vec![format!("{after}: {name} from {was} to {is}")],
    }
}

#[test]
fn any_one_cell() {
    let (mut game, mut untested) = (Game::new(17), Vec::new());
    for (table, old) in game.tables.clone() {
        for column in 0..table.columns.len() {
            let mut cases = 0;
            // Nearly every id is named elsewhere, so that its change alone does not bake.
            let is_id = matches!(table.columns[column].kind, Kind::Id);
            for attempt in 0..if is_id { CASES } else { TRIES } {
                // The last rows are those with drops and side dungeons.
                let reach = if attempt % 2 == 0 { old.len().min(2) } else { old.len() };
                let (row, mut new) = (old.len() - 1 - game.below(reach), old.clone());
                new[row][column] = game.value(table, &old, row, column);
                // A stage that changes floors also changes places, unless it is its dungeon's last.
                let would_move = table.columns[column].name == "floor"
                    && old[row + 1..].iter().any(|it| it[0] == old[row][0]);
                if cases == CASES || new == old || would_move {
                    continue;
                }
                let Some(reported) = game.reported(table, &new) else { continue };
                let expected = expected(table, &old, &new, row, column);
                assert_eq!(
                    reported.into_iter().map(unnumbered).collect::<BTreeSet<_>>(),
                    expected.into_iter().map(unnumbered).collect()
                );
                cases += 1;
            }
            if cases == 0 && !is_id {
                untested.push(table.columns[column].name);
            }
        }
    }
    assert_eq!(untested, ["level"], "only a level's number cannot change alone");
}

#[test]
fn any_two_rows() {
    let (mut game, mut swaps) = (Game::new(18), 0);
    for (table, old) in game.tables.clone() {
        let is_line = matches!(table.name, "stages" | "dungeons");
        for _ in 0..if is_line { 40 } else { 2 } {
            let one =
                old.len() - 1 - [game.below(old.len()), game.below(old.len().min(5))][swaps % 2];
            let sorted_by = if is_line { table.sorted_by } else { &[] };
            let is_peer = |row: &usize| sorted_by.iter().all(|&at| old[*row][at] == old[one][at]);
            let peers: Vec<_> = (0..old.len()).filter(is_peer).collect();
            let (other, mut new) = (peers[game.below(peers.len())], old.clone());
            new.swap(one, other);
            let position = |row| if table.name == "stages" { place(&old, row) } else { row + 1 };
            let moved = |(from, to)| {
                let row = label(table, &new, to);
                format!("{row}: moved from place {} to {}", position(from), position(to))
            };
            let is_ordered =
                !matches!(table.name, "rules" | "drops" | "levels" | "events" | "curves");
            let moves = [(one, other), (other, one)].map(moved).into_iter();
            let expected: BTreeSet<_> = moves.filter(|_| is_ordered && new != old).collect();
            swaps += expected.len() / 2;
            assert_eq!(game.reported(table, &new).unwrap(), expected);
        }
    }
    assert!(swaps > 50, "{swaps}");
}
