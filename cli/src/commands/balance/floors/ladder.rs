//! The main line floor by floor: what each asks, and what the ATK for it costs.
//!
//! One warrior goes up it once. At each floor he has all the renown of the floors below, and buys as
//! the plain player does until he is strong enough. The core says what he then earns. Monsters are
//! made harmless, so that only ATK is measured.

use std::collections::HashMap;

use sortie_core::amount::{Decimal, Rounding};
use sortie_core::battle::{Argument, Recruit, Refusal};
use sortie_core::content::authoring::{Cell, RULES, STAGES, UPGRADES};
use sortie_core::content::{Currency, Dungeon, Stage, Upgrade};
use sortie_core::{Amount, Content};

use crate::failure::Failure;
use crate::kingdom::{self, Kingdom};
use crate::player::shopping::{Bought, Shopper, Want};
use crate::spans::{DAY_MS, MINUTE_MS, in_days};
use crate::tables::edited::Editable;
use crate::{climb, player, powers};

const SLOT: usize = 0;
/// What a fight without a limit may take, in a dungeon with a pause.
const PATIENCE_MS: u64 = MINUTE_MS;
/// Every floor up to this one is measured, then every second up to twice this one, and so on.
const FINE_FLOORS: u32 = 200;
/// A tenth more to spend, as a power of ten.
const LEAST_STEP: f64 = 0.04;
/// Nobody goes on once the ATK costs ten to this power of days.
const HOPELESS_DAYS: f64 = 4.0;
/// What stands for the wait where he earns nothing.
const MOST_DAYS: f64 = 1e12;

pub struct Rung {
    pub place: usize,
    pub floor: u32,
    /// Counted through all the main dungeons.
    pub height: u32,
    /// Of its hardest stage, and of its richest.
    pub hp: Amount,
    pub gold: Amount,
    pub need: Option<Need>,
}

#[derive(Clone, Copy)]
pub struct Need {
    /// The least that wins every fight so far in time.
    pub atk: Amount,
    /// All the gold spent to have it; `None` if none would do.
    pub price: Option<Amount>,
    /// How many days of farming, with that ATK, pay for what he has bought since the last rung.
    pub days: f64,
}

pub struct Ladder<'c> {
    pub rungs: Vec<Rung>,
    /// By upgrade that he bought, the powers of ten that it added to his ATK.
    pub gains: HashMap<&'c str, f64>,
    pub spent: Amount,
}

impl<'c> Ladder<'c> {
    pub fn measure(content: &Content<'c>) -> Result<Self, Failure> {
        let pack = arena(content);
        let arena = Content::open(&pack)?;
        let sells_atk = content
            .upgrades()
            .any(|it| it.currency == Currency::Gold && climb::raises_atk(content, &it));
        let mut climber = Climber::new(content, &arena)?;
        let (mut rungs, mut below, mut atk) = (Vec::new(), 0, Amount::ZERO);
        'line: for (place, dungeon) in player::main_line(content).into_iter().enumerate() {
            let (pattern, mut last) = (climb::pattern_length(content, dungeon), 0);
            climber.enter(dungeon)?;
            while last < dungeon.floors {
                let floor = dungeon.floors.min(last + (below + last).div_ceil(FINE_FLOORS).max(1));
                // One round of the pattern stands for all the floors since the last rung.
                let seen = (floor - last).min(pattern);
                let floors = (floor + 1 - seen..=floor)
                    .filter_map(|it| content.floor_stages(dungeon.id, it));
                let stages: Vec<_> = floors.flatten().collect();
                let most = |of: &dyn Fn(&Stage<'_>) -> Amount| {
                    stages.iter().map(of).max().unwrap_or_default()
                };
                atk = atk.max(most(&|stage| atk_for(content, dungeon, stage)));
                let renown = |is_last: bool| -> Amount {
                    let stages = stages.iter().filter(|it| (it.floor == floor) == is_last);
                    stages.map(|it| it.renown * u64::from(it.count).into()).sum()
                };
                let mut need = None;
                if sells_atk {
                    let rounds = f64::from(floor - last) / f64::from(seen);
                    let all =
                        powers::amount(powers::of(renown(false) + renown(true)) + rounds.log10());
                    climber.claim(all - renown(true))?;
                    need = Some(climber.climb_to(floor, atk)?).filter(|_| atk > 0);
                    climber.renown += renown(true);
                }
                let (hp, gold) = (most(&|it| it.hp), most(&|it| it.gold));
                rungs.push(Rung { place, floor, height: below + floor, hp, gold, need });
                if need.is_some_and(|it| it.price.is_none() || it.days.log10() > HOPELESS_DAYS) {
                    break 'line;
                }
                last = floor;
            }
            below += dungeon.floors;
        }
        let gain = |it: Upgrade<'c>| Some((it.id, *climber.gains.get(it.id)?));
        Ok(Self {
            rungs,
            gains: content.upgrades().filter_map(gain).collect(),
            spent: climber.spent,
        })
    }
}

/// The content with harmless monsters, no XP, and every upgrade sold for gold from the wallet.
fn arena(content: &Content<'_>) -> Vec<u8> {
    let own_purse = content.rules().iter().position(|rule| rule.0 == "own_purse");
    Editable::of(content).pack(|table, cells| {
        for rule in cells.chunks_mut(2).filter(|_| table.tag == RULES.tag) {
            if matches!(rule[0], Cell::Number(key) if Some(key as usize) == own_purse) {
                rule[1] = Cell::Number(0);
            }
        }
        for (its, name) in [(&STAGES, "atk"), (&STAGES, "xp"), (&UPGRADES, "currency")] {
            for row in cells.chunks_mut(table.columns.len()).filter(|_| its.tag == table.tag) {
                row[climb::column(table, name)] = Cell::Number(0);
            }
        }
    })
}

/// 0 where farm times set the pace, since a fight there may be meant to take hours.
fn atk_for(content: &Content<'_>, dungeon: Dungeon<'_>, stage: &Stage<'_>) -> Amount {
    let ms = match (stage.limit_ms, dungeon.pause_ms) {
        (0, 0) => return Amount::ZERO,
        (0, _) => PATIENCE_MS,
        (limit_ms, _) => limit_ms,
    };
    let share = Decimal::from_f64(content.rules().hit_ms as f64 / ms as f64).unwrap_or_default();
    stage.hp.scale(share, Rounding::Up)
}

/// The wallet is bottomless, and the budgets here say what he may take from it.
struct Climber<'a> {
    arena: &'a Content<'a>,
    kingdom: Kingdom,
    for_gold: Vec<&'a str>,
    for_renown: Vec<&'a str>,
    gains: HashMap<&'a str, f64>,
    spent: Amount,
    unspent: Amount,
    renown: Amount,
    /// The most gold in a day that any floor so far gives, as a power of ten.
    income: f64,
}

impl<'a> Climber<'a> {
    fn new(content: &Content<'a>, arena: &'a Content<'a>) -> Result<Self, Refusal> {
        let mut kingdom = kingdom::new(arena, 0)?;
        let record = *Argument::Record.range(arena).end() as u32;
        kingdom.recruit(arena, 0, SLOT, Recruit::at_level(1).with_record(record))?;
        kingdom.grant(arena, Amount::MAX, None)?;
        Ok(Self {
            arena,
            kingdom,
            for_gold: climb::sold_for(content, Currency::Gold),
            for_renown: climb::sold_for(content, Currency::Renown),
            gains: HashMap::new(),
            spent: Amount::ZERO,
            unspent: Amount::ZERO,
            renown: Amount::ZERO,
            income: f64::NEG_INFINITY,
        })
    }

    /// At the top level if XP can take him there, and otherwise at the gate's.
    fn enter(&mut self, dungeon: Dungeon<'_>) -> Result<(), Refusal> {
        let level = dungeon.gate_level.max(self.arena.levels().len() as u32);
        self.kingdom.set_level(
            self.arena,
            0,
            SLOT,
            level.clamp(1, self.arena.rules().max_level as u32),
        )?;
        self.kingdom.waive(self.arena, 0, dungeon.id)?;
        self.kingdom.dispatch(self.arena, 0, SLOT, dungeon.id)
    }

    fn claim(&mut self, renown: Amount) -> Result<(), Refusal> {
        let mut shopper = Shopper::new(self.arena, &mut self.kingdom, SLOT)?;
        self.renown = shopper.cheapest_first(&self.for_renown, self.renown + renown)?;
        note_gains(&mut self.gains, &shopper.bought);
        Ok(())
    }

    fn farm(&mut self, floor: u32) -> Result<(), Refusal> {
        self.kingdom.set_floor(self.arena, 0, SLOT, floor)?;
        let day = self.kingdom.forecast_skip(self.arena, SLOT, DAY_MS)?;
        let days = in_days(day.fought_ms.max(1));
        self.income = self.income.max(powers::of(day.gold) - days.log10());
        Ok(())
    }

    fn climb_to(&mut self, floor: u32, atk: Amount) -> Result<Need, Refusal> {
        let before = self.spent;
        let price = self.buy_up_to(atk)?.then_some(self.spent);
        self.farm(floor)?;
        let days = match self.spent > before {
            true => 10f64.powf(powers::of(self.spent - before) - self.income).min(MOST_DAYS),
            false => 0.0,
        };
        Ok(Need { atk, price, days })
    }

    /// Whether he comes to have it.
    fn buy_up_to(&mut self, atk: Amount) -> Result<bool, Refusal> {
        let mut shopper = Shopper::new(self.arena, &mut self.kingdom, SLOT)?;
        // His income should grow about as his ATK does.
        let income = self.income.max(0.0) + powers::of(atk) - powers::of(shopper.atk);
        let is_hopeless = |gold| powers::of(gold) > income + 2.0 * HOPELESS_DAYS;
        while shopper.atk < atk
            && !is_hopeless(self.spent + self.unspent)
            && self.spent + self.unspent < Amount::MAX
            && let Some(cheapest) = shopper.on_sale(&self.for_gold).iter().map(|it| it.price).min()
        {
            let step = LEAST_STEP.max((powers::of(atk) - powers::of(shopper.atk)) / 8.0);
            let in_all = powers::amount(powers::of(self.spent + self.unspent) + step);
            let budget = (in_all - self.spent).max(cheapest).max(self.unspent + 1.into());
            let seen = shopper.bought.len();
            self.unspent = shopper.best_first(&self.for_gold, budget, Want::Atk)?;
            self.spent += shopper.bought[seen..].iter().map(|it| it.offer.price).sum();
        }
        note_gains(&mut self.gains, &shopper.bought);
        Ok(shopper.atk >= atk)
    }
}

fn note_gains<'a>(gains: &mut HashMap<&'a str, f64>, bought: &[Bought<'a>]) {
    for Bought { offer, atk_before } in bought {
        *gains.entry(offer.upgrade).or_default() += offer.atk.ratio(*atk_before).log10();
    }
}
