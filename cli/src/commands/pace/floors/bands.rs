//! The hp curves of a climb, made steeper or flatter between each two goals. Nothing here plays.

use std::collections::{BTreeMap, BTreeSet};

use sortie_core::Content;
use sortie_core::amount::Decimal;
use sortie_core::content::authoring::*;

use crate::climb::{self, Growth};
use crate::commands::pace::goals::Goal;
use crate::tables::edited::Editable;

/// Where the designer's hp does not grow, a search starts from this many powers of ten a floor.
const PLAIN_RISE: f64 = 0.04;
const MOST_FACTOR: f64 = 1000.0;
/// Over a thousand floors, a factor's last digit moves hp by a hundredth.
const DECIMALS: i32 = 5;

pub struct Bands<'c> {
    tables: Editable<'c>,
    towers: Vec<Tower>,
}

/// A dungeon that has goals.
struct Tower {
    place: usize,
    curve: String,
    start: Decimal,
    pieces: Vec<Piece>,
}

/// Floors that the designer's curve and the goals treat alike.
struct Piece {
    from: u32,
    /// The designer's powers of ten a floor.
    rise: f64,
    /// The one that it leads up to.
    goal: Option<usize>,
}

impl<'c> Bands<'c> {
    pub fn new(content: &Content<'c>, goals: &[Goal<'_>]) -> Self {
        let mut towers = Vec::<Tower>::new();
        for Goal { dungeon, place, .. } in goals.chunk_by(|a, b| a.place == b.place).map(|it| it[0])
        {
            let growth = Growth::of(content, dungeon.id, "hp_growth");
            let own = || goals.iter().enumerate().filter(|it| it.1.place == place);
            let mut bounds = BTreeSet::from([1, dungeon.floors]);
            bounds.extend(own().map(|it| it.1.floor));
            bounds.extend(row_starts(content, growth).filter(|&from| from < dungeon.floors));
            let piece = |(&from, &to): (&u32, &u32)| Piece {
                from,
                rise: growth.rise(content, from, to) / f64::from(to - from),
                goal: own().find(|it| it.1.floor >= to).map(|it| it.0),
            };
            let mut pieces: Vec<_> = bounds.iter().zip(bounds.iter().skip(1)).map(piece).collect();
            for band in pieces.chunk_by_mut(|a, b| a.goal == b.goal) {
                if band[0].goal.is_some() && band.iter().all(|it| it.rise <= 0.0) {
                    band.iter_mut().for_each(|it| it.rise = PLAIN_RISE);
                }
            }
            let curve = curve_id(content, growth, &towers);
            let start = Some(growth.at(content, 1)).filter(|it| *it > Decimal::default());
            towers.push(Tower { place, curve, start: start.unwrap_or(Decimal::new(1, 0)), pieces });
        }
        Self { tables: Editable::of(content), towers }
    }

    pub fn curve_ids(&self) -> impl Iterator<Item = &str> {
        self.towers.iter().map(|it| &*it.curve)
    }

    /// The pack in which each goal's band rises so many times as steeply as the designer's.
    pub fn pack(&self, steepness: &[f64]) -> Vec<u8> {
        self.tables.pack(|table, cells| {
            let width = table.columns.len();
            if table.tag == DUNGEONS.tag {
                for tower in &self.towers {
                    let at = tower.place * width + climb::column(table, "hp_growth");
                    cells[at] = Cell::Text(&tower.curve);
                }
            } else if table.tag == CURVES.tag {
                let mut curves = BTreeMap::<_, Vec<_>>::new();
                for row in cells.chunks(width) {
                    let Cell::Text(id) = row[0] else { continue };
                    curves.entry(id).or_default().extend(row);
                }
                curves.extend(self.towers.iter().map(|it| (&*it.curve, it.rows(steepness))));
                *cells = curves.into_values().flatten().collect();
            }
        })
    }
}

impl Tower {
    fn rows(&self, steepness: &[f64]) -> Vec<Cell<'_>> {
        let row = |piece: &Piece| {
            let rise = piece.rise * piece.goal.map_or(1.0, |goal| steepness[goal]);
            let digits = 10f64.powf(rise).clamp(1.0, MOST_FACTOR) * 10f64.powi(DECIMALS);
            [
                Cell::Text(&self.curve),
                Cell::Number(piece.from.into()),
                if piece.from == 1 { Cell::Decimal(self.start) } else { Cell::Number(NOT_GIVEN) },
                Cell::Number(0),
                Cell::Decimal(Decimal::new(digits.round() as u64, -DECIMALS)),
                Cell::Number(1),
            ]
        };
        self.pieces.iter().flat_map(row).collect()
    }
}

fn row_starts(content: &Content<'_>, growth: Growth<'_>) -> impl Iterator<Item = u32> {
    let cell = |row, column| stored(content, &CURVES, row, column);
    let is_its =
        move |&row: &usize| matches!(growth, Growth::Curve(id) if cell(row, 0).text() == id);
    let rows = (0..row_count(content, &CURVES)).filter(is_its);
    rows.filter_map(move |row| Some(cell(row, 1).number()? as u32))
}

/// The designer's own, unless another cell uses it too and would change with it.
fn curve_id(content: &Content<'_>, growth: Growth<'_>, towers: &[Tower]) -> String {
    if let Growth::Curve(id) = growth {
        let uses = |table: &'static Table| {
            let columns = (0..table.columns.len())
                .filter(|&at| matches!(table.columns[at].kind, Kind::Growth));
            let cells =
                columns.flat_map(|at| (0..row_count(content, table)).map(move |row| (row, at)));
            cells
                .filter(|&(row, at)| stored(content, table, row, at).curve(content) == Some(id))
                .count()
        };
        if tables().map(uses).sum::<usize>() == 1 {
            return id.into();
        }
    }
    let is_free =
        |id: &String| content.curve(id).is_none() && towers.iter().all(|it| it.curve != *id);
    (1..).map(|number| format!("paced_hp_{number}")).find(is_free).unwrap_or_default()
}
