//! The measurements of a climb. Its text has been made printable, and is not yet escaped.

mod ladder;
mod report;

use sortie_core::content::{Currency, Dungeon, Upgrade};
use sortie_core::{Amount, Content};

use crate::climb::{self, Growth};
use crate::failure::Failure;
use crate::warnings::{Kind, Warning, some_of};
use crate::wording::{amount, counted, large, plain, printable, whole};
use crate::{player, powers};
use ladder::{Ladder, Rung};
pub use report::CSV_COLUMNS;

/// A floor that costs more days of farming is where gold stops keeping up.
const MOST_DAYS: f64 = 1.0;
/// An upgrade is judged once he has spent so many times its first price.
const JUDGED_AFTER: u64 = 1000;
const LEAST_GAIN: f64 = 1.01;
/// Round figures in instructions, for a floor of eleven stages. A measured rank is 4,100 to 6,800.
const RANK_COST: f64 = 5000.0;
const FLOOR_COST: f64 = 6000.0;
const FLOOR_STAGES: f64 = 11.0;

pub struct FloorSurvey {
    /// The id and name of each main dungeon.
    line: Vec<[String; 2]>,
    rungs: Vec<Rung>,
    /// The first that gold does not keep up with.
    stall: Option<usize>,
    /// Their ids and names.
    worthless: Vec<[String; 2]>,
    /// The dungeons that are not measured level by level, as rows of a table.
    towers: Vec<Vec<String>>,
    /// What is so, and is no warning.
    pub findings: Vec<String>,
}

impl FloorSurvey {
    pub fn measure(content: &Content<'_>) -> Result<(Self, Vec<Warning>), Failure> {
        let (ladder, line) = (Ladder::measure(content)?, player::main_line(content));
        let is_stall =
            |rung: &Rung| rung.need.is_some_and(|it| it.price.is_none() || it.days > MOST_DAYS);
        let stall = ladder.rungs.iter().position(is_stall);
        let worthless: Vec<_> =
            content.upgrades().filter(|it| is_worthless(content, &ladder, it)).collect();

        let stalled =
            stall.map(|at| &ladder.rungs[at]).map(|rung| stalled(content, line[rung.place], rung));
        let ids: Vec<_> = worthless.iter().map(|it| it.id).collect();
        let unbought = (!ids.is_empty()).then(|| {
            let text = format!(
                "never worth buying, since all its ranks add under 1% to ATK: {}",
                some_of(&ids)
            );
            Warning::new(Kind::NeverWorthBuying, text)
        });
        let days = ladder.rungs.iter().filter_map(|it| Some(it.need?.days)).reduce(f64::max);
        let keeps_up = days.filter(|_| stall.is_none()).map(|days| {
            format!(
                "Gold keeps up to the last floor. None asks for more than {} of farming.",
                report::farming(days)
            )
        });
        let names = |id, name| [id, name].map(printable);
        let towers = content.dungeons().filter(|it| !climb::is_plain(content, *it));
        let survey = Self {
            line: line.iter().map(|it| names(it.id, it.name)).collect(),
            worthless: worthless.iter().map(|it| names(it.id, it.name)).collect(),
            towers: towers.map(|it| report::tower(content, it)).collect(),
            findings: keeps_up.into_iter().chain([dearest_settlement(content, &line)]).collect(),
            rungs: ladder.rungs,
            stall,
        };
        Ok((survey, stalled.into_iter().chain(unbought).collect()))
    }
}

fn is_worthless(content: &Content<'_>, ladder: &Ladder<'_>, upgrade: &Upgrade<'_>) -> bool {
    let price = content.upgrade_price(upgrade.id, 1).unwrap_or(Amount::MAX);
    upgrade.currency == Currency::Gold
        && climb::raises_atk(content, upgrade)
        && ladder.spent >= price * JUDGED_AFTER.into()
        && ladder.gains.get(upgrade.id).is_some_and(|&gain| gain < LEAST_GAIN.log10())
}

fn stalled(content: &Content<'_>, dungeon: Dungeon<'_>, rung: &Rung) -> Warning {
    let cost = match rung.need.and_then(|it| Some((it.price?, it.days))) {
        Some((_, days)) => format!("costs {} of farming", report::farming(days)),
        None => "is more than he can ever buy".into(),
    };
    let mut text = format!(
        "gold stops keeping up at floor {} of {}: the ATK for it {cost}{}",
        whole(rung.floor.into()),
        dungeon.id,
        if climb::gives_renown(content) { ", even with all the renown below" } else { "" }
    );
    let [hp, gold] = ["hp_growth", "gold_growth"].map(|it| Growth::of(content, dungeon.id, it));
    let loses = |&to: &u32| gold.rise(content, to - 1, to) < hp.rise(content, to - 1, to) - 1e-9;
    if let Some(to) = (2..=rung.floor).rev().find(loses) {
        let from = (2..=to).rev().take_while(loses).last().unwrap_or(to) - 1;
        let [hp, gold] =
            [hp, gold].map(|it| factor(it.rise(content, from, to) / f64::from(to - from)));
        let [from, to] = [from, to].map(|floor| whole(floor.into()));
        text += &format!(
            ". From floor {from} to {to}, gold grows by × {gold} a floor and hp by × {hp}"
        );
    }
    Warning::new(Kind::GoldFallsBehind, text)
}

fn factor(power: f64) -> String {
    match power {
        ..-4.0 => format!("1e{power:.0}"),
        ..6.0 => plain(10f64.powf(power), 4),
        _ => large(powers::amount(power)),
    }
}

fn dearest_settlement(content: &Content<'_>, line: &[Dungeon<'_>]) -> String {
    let automatic = content
        .upgrades()
        .filter(|it| it.currency == Currency::Gold && content.rules().own_purse == 1);
    let ranks: u64 = automatic.map(|it| u64::from(it.max_rank)).sum();
    let size = |it: &Dungeon<'_>| (u64::from(it.floors), u64::from(it.length));
    let main = line.iter().map(size).fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    let work = |(floors, stages): &(u64, u64)| {
        FLOOR_COST * (*floors as f64).max(*stages as f64 / FLOOR_STAGES)
    };
    let sides = content.dungeons().filter(|it| it.side).map(|it| size(&it));
    let longest = sides.chain([main]).max_by(|a, b| work(a).total_cmp(&work(b))).unwrap_or(main);
    format!(
        "The dearest settlement of a warrior climbs {} and buys {}: about {} million instructions.",
        counted(longest.0, "floor"),
        counted(ranks, "rank"),
        amount((work(&longest) + RANK_COST * ranks as f64) / 1e6)
    )
}
