//! A climb's measurements as tables, charts and rows of CSV.

use std::io::{self, Write};

use maud::{Markup, html};
use sortie_core::content::{Dungeon, Stage};
use sortie_core::{Amount, Content};

use super::FloorSurvey;
use super::ladder::Rung;
use crate::climb;
use crate::output::chart::{self, Line, Mark, Scale};
use crate::output::{Grid, as_text, folded};
use crate::powers;
use crate::spans::DAY_MS;
use crate::wording::{amount, brief, plain, printable, span, whole};

pub const CSV_COLUMNS: [&str; 7] =
    ["floor", "hp", "gold", "atk_needed", "atk_price", "farming_days", "upgrade"];
const SHOWN_FLOORS: usize = 20;
/// A logarithmic scale has no place for no wait at all.
const LEAST_HOURS: f64 = 0.001;
const SHOWN_TOWERS: usize = 40;
const LEGEND: [(&str, &str); 3] = [
    ("ATK needed", "wins each fight within its limit, or else in a minute"),
    ("Its price", "all the gold that buys it, with the renown of the floors below"),
    ("Farming", "the longest that any floor since the last row takes to pay for"),
];

/// Filled cells, by column.
pub type CsvRow = Vec<(&'static str, String)>;

pub fn farming(days: f64) -> String {
    if days < 1000.0 {
        span((days * DAY_MS as f64) as u64)
    } else {
        format!("{} years", amount((days / 365.0).round()))
    }
}

/// A dungeon's size, and the hardest and richest stages of its last floors.
pub fn tower(content: &Content<'_>, dungeon: Dungeon<'_>) -> Vec<String> {
    let last = (1..=dungeon.floors).rev().take(climb::pattern_length(content, dungeon) as usize);
    let stages: Vec<_> =
        last.filter_map(|it| content.floor_stages(dungeon.id, it)).flatten().collect();
    let most =
        |of: fn(&Stage<'_>) -> Amount| brief(stages.iter().map(of).max().unwrap_or_default());
    let name = printable(dungeon.name) + if dungeon.side { " (side)" } else { "" };
    vec![
        name,
        whole(dungeon.floors.into()),
        whole(dungeon.length.into()),
        most(|it| it.hp),
        most(|it| it.gold),
    ]
}

impl FloorSurvey {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        if !self.towers.is_empty() {
            self.tower_grid(SHOWN_TOWERS).write(out)?;
        }
        if let more @ 1.. = self.towers.len().saturating_sub(SHOWN_TOWERS) {
            writeln!(out, "and {more} more; --html has all.\n")?;
        }
        self.floor_grid(SHOWN_FLOORS).write(out)?;
        self.legend().try_for_each(|(term, meaning)| writeln!(out, "{term}: {meaning}."))?;
        self.findings.iter().try_for_each(|finding| writeln!(out, "{finding}"))
    }

    pub fn markup(&self, old: Option<&Self>) -> Markup {
        let power = |amount: Amount| Some(powers::of(amount));
        let price = |rung: &Rung| power(rung.need?.price?);
        let mut lines = vec![
            self.line_of("first", |it| power(it.hp)),
            self.line_of("second", |it| power(it.gold)),
            self.line_of("third", price),
        ];
        if let Some((class, mut points)) = old.map(|old| old.line_of("old", price)) {
            points.retain(|point| {
                self.rungs.last().is_some_and(|last| point.0 <= last.height.into())
            });
            lines.insert(0, (class, points));
        }
        // The waits come in lumps, so each point is the longest of a stretch of floors.
        let stretches =
            self.rungs.chunks(self.rungs.len().div_ceil(100).max(1)).filter_map(|rungs| {
                let days = rungs
                    .iter()
                    .filter_map(|it| it.need.filter(|it| it.price.is_some()))
                    .map(|it| it.days);
                let hours = days.reduce(f64::max)? * 24.0;
                Some((rungs.last()?.height.into(), hours.max(LEAST_HOURS)))
            });
        let waits = [("third", stretches.collect())];
        let stall = self.stall.map(|at| Mark {
            class: "stall",
            x: self.rungs[at].height.into(),
            y: None,
            tip: "Gold stops keeping up".into(),
        });
        let series =
            ["Hp of the hardest stage", "Gold of the richest stage", "Price of the ATK needed"];
        html! { section {
            h2 { "Floors" }
            @for finding in &self.findings { p { (finding) } }
            (chart::key(&series[..2 + usize::from(self.has_prices())], old.map(|_| "That price before")))
            @if stall.is_some() { p.muted.legend { "The upright line is where gold stops keeping up." } }
            .cards.full {
                (chart::lines("Amount", "floor", &lines, stall.as_slice(), Scale::Powers))
                @if self.has_prices() {
                    (chart::lines("Hours of farming", "floor", &waits, stall.as_slice(), Scale::Logarithmic))
                }
            }
            @if !self.towers.is_empty() { (self.tower_grid(usize::MAX).markup()) }
            (self.floor_grid(SHOWN_FLOORS).markup())
            @for (term, meaning) in self.legend() { p.muted.legend { strong { (term) ": " } (meaning) "." } }
            @if self.rungs.len() > SHOWN_FLOORS { (folded("More floors", &self.floor_grid(120).markup())) }
        } }
    }

    pub fn csv_rows(&self) -> impl Iterator<Item = CsvRow> {
        let floors = self.rungs.iter().enumerate().map(|(at, rung)| {
            let [id, name] = &self.line[rung.place];
            let mut row = vec![
                ("dungeon", as_text(id)),
                ("name", as_text(name)),
                ("floor", rung.floor.to_string()),
            ];
            row.extend([("hp", rung.hp.to_string()), ("gold", rung.gold.to_string())]);
            row.extend(rung.need.map(|it| ("atk_needed", it.atk.to_string())));
            if let Some((price, days)) = rung.need.and_then(|it| Some((it.price?, it.days))) {
                row.extend([("atk_price", price.to_string()), ("farming_days", plain(days, 3))]);
            }
            row.extend((self.stall == Some(at)).then(|| ("warnings", "gold_falls_behind".into())));
            row
        });
        floors.chain(self.worthless.iter().map(|[id, name]| {
            vec![
                ("upgrade", as_text(id)),
                ("name", as_text(name)),
                ("warnings", "never_worth_buying".into()),
            ]
        }))
    }

    fn has_prices(&self) -> bool {
        self.rungs.iter().any(|it| it.need.is_some())
    }

    fn legend(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        LEGEND.into_iter().filter(|_| self.has_prices())
    }

    fn line_of(&self, class: &'static str, value: impl Fn(&Rung) -> Option<f64>) -> Line {
        let point =
            |rung: &Rung| Some((rung.height.into(), value(rung).filter(|it| it.is_finite())?));
        (class, self.rungs.iter().filter_map(point).collect())
    }

    fn tower_grid(&self, most: usize) -> Grid {
        let heading = ["Dungeon", "Floors", "Stages", "Last hp", "Last gold"];
        Grid::new(heading, 1, self.towers.iter().take(most).cloned())
    }

    /// Each row is the last floor of a stretch, with the longest wait in it.
    fn floor_grid(&self, most: usize) -> Grid {
        let rows = self.rungs.chunks(self.rungs.len().div_ceil(most).max(1)).map(|rungs| {
            let Rung { place, floor, hp, gold, need, .. } = rungs[rungs.len() - 1];
            let mut row =
                vec![self.line[place][1].clone(), whole(floor.into()), brief(hp), brief(gold)];
            let days = rungs.iter().filter_map(|it| Some(it.need?.days)).fold(0.0, f64::max);
            let price = need.and_then(|it| it.price);
            let cells =
                [need.map(|it| brief(it.atk)), price.map(brief), price.map(|_| farming(days))];
            row.extend(
                cells.map(|it| it.unwrap_or("-".into())).into_iter().filter(|_| self.has_prices()),
            );
            row
        });
        let heading = ["Dungeon", "Floor", "Hp", "Gold", "ATK needed", "Its price", "Farming"];
        Grid::new(&heading[..if self.has_prices() { 7 } else { 4 }], 1, rows)
    }
}
