//! One command of a game, as data that both the core and the reference model can run.

use sortie_core::battle::{Gear, KingdomView, Modifiers, Recruit, Refusal, Report, Stack};
use sortie_core::{Amount, Content};

use crate::tables::Tables;

/// Dungeons, items and upgrades are rows of the game's [`Tables`]. The kingdom's gold is a word.
#[derive(Clone, Debug)]
pub enum Command {
    Settle,
    Skip { ms: u64 },
    Rebase,
    Waive { dungeon: usize },
    Grant { gold: u64, item: usize, count: u64 },
    Spend { gold: u64, item: usize, count: u64 },
    Acknowledge,
    Recruit { slot: usize, recruit: Recruit },
    Order { slot: usize, order: Order },
}

/// A command to one warrior.
#[derive(Clone, Debug)]
pub enum Order {
    Settle,
    Dismiss,
    Dispatch { dungeon: usize },
    Recall,
    Challenge,
    SetLevel(u32),
    SetModifiers(Modifiers),
    Equip { atk_milli: u64, element: Option<String>, recovery: u32 },
    Feed { item: usize, from_host: bool },
    Collect { for_host: bool },
    Provision { item: usize, count: u32 },
    SetAdvance(bool),
    GrantXp(u64),
    Strike(Amount),
    SetFloor(u32),
    Buy { upgrade: usize, count: u32 },
    SetAutoBuy { upgrade: Option<usize>, on: bool },
    GrantGold(Amount),
    SpendGold(Amount),
    Prestige,
}

impl Command {
    /// The report is empty unless the command returns one.
    pub fn run<'c>(
        &self,
        kingdom: &mut KingdomView,
        content: &Content<'c>,
        tables: &Tables,
        now: u64,
    ) -> Result<Report<'c>, Refusal> {
        let stack = |item: usize, count| [Stack::new(&tables.items[item], count)];
        let (amount, id) =
            (|word| Amount::from_word(word).unwrap(), |row: usize| &*tables.upgrades[row].id);
        match *self {
            Self::Settle => return kingdom.settle(content, now),
            Self::Skip { ms } => return kingdom.skip(content, now, ms),
            Self::Rebase => kingdom.rebase_clock(content, now),
            Self::Waive { dungeon } => kingdom.waive(content, now, &tables.dungeons[dungeon].id),
            Self::Grant { gold, item, count } => {
                kingdom.grant(content, amount(gold), stack(item, count))
            }
            Self::Spend { gold, item, count } => {
                kingdom.spend(content, amount(gold), stack(item, count))
            }
            Self::Acknowledge => kingdom.acknowledge(kingdom.peek(content)?.number),
            Self::Recruit { slot, recruit } => kingdom.recruit(content, now, slot, recruit),
            Self::Order { slot, ref order } => match *order {
                Order::Settle => return kingdom.settle_warrior(content, now, slot),
                Order::Strike(damage) => return kingdom.strike(content, now, slot, damage),
                Order::Dismiss => kingdom.dismiss(content, now, slot),
                Order::Dispatch { dungeon } => {
                    kingdom.dispatch(content, now, slot, &tables.dungeons[dungeon].id)
                }
                Order::Challenge => kingdom.challenge(content, now, slot),
                Order::SetFloor(floor) => kingdom.set_floor(content, now, slot, floor),
                Order::Buy { upgrade, count } => {
                    kingdom.buy(content, now, slot, id(upgrade), count).map(drop)
                }
                Order::SetAutoBuy { upgrade, on } => {
                    kingdom.set_auto_buy(content, now, slot, upgrade.map(id), on)
                }
                Order::GrantGold(gold) => kingdom.grant_gold(content, now, slot, gold),
                Order::SpendGold(gold) => kingdom.spend_gold(content, now, slot, gold),
                Order::Prestige => kingdom.prestige(content, now, slot).map(drop),
                Order::Recall => kingdom.recall(content, now, slot),
                Order::SetLevel(level) => kingdom.set_level(content, now, slot, level),
                Order::SetModifiers(to) => kingdom.set_modifiers(content, now, slot, to),
                Order::Equip { atk_milli, ref element, recovery } => kingdom.equip(
                    content,
                    now,
                    slot,
                    Gear::new(atk_milli, element.as_deref(), recovery),
                ),
                Order::Feed { item, from_host } => {
                    let feed =
                        if from_host { KingdomView::feed_from_host } else { KingdomView::feed };
                    feed(kingdom, content, now, slot, &tables.items[item])
                }
                Order::Provision { item, count } => {
                    kingdom.provision(content, now, slot, &tables.items[item], count)
                }
                Order::SetAdvance(on) => kingdom.set_advance(content, now, slot, on),
                Order::GrantXp(xp) => kingdom.grant_xp(content, now, slot, xp),
                Order::Collect { for_host } => {
                    let collect =
                        if for_host { KingdomView::collect_for_host } else { KingdomView::collect };
                    collect(kingdom, content, now, slot).map(drop)
                }
            },
        }
        .map(|()| Report::default())
    }
}
