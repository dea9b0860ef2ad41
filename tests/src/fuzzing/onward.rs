//! Playing on from whatever opened, and what must hold meanwhile whatever it was.

use sortie_core::battle::{Modifiers, Recruit, Refusal, Stack};
use sortie_core::content::{Effect, Item};
use sortie_core::limits::{
    MAX_AMOUNT, MAX_DURATION_MS, MAX_FLOORS, MAX_MEALS, MAX_MODIFIER_PERCENT, MAX_RATE_PERCENT,
};
use sortie_core::{Amount, Coded, Content};

use crate::command::{Command, Order};
use crate::random::Dice;
use crate::reload;
use crate::session::{self, SizedKingdom};
use crate::tables::{Tables, UpgradeKind, dungeon, upgrade};

/// Two warriors at work in any content.
pub fn founded(content: &Content<'_>, dice: &mut Dice<'_>) -> SizedKingdom {
    let mut kingdom = session::founded(content, dice.up_to(u64::MAX));
    for slot in 0..2 {
        let recruit = Recruit::at_level(level(content, dice));
        let recruit = recruit.with_record(dice.below(content.max_record() as usize + 1) as u32);
        kingdom.recruit(content, 0, slot, recruit).unwrap();
        let side = content.dungeons().filter(|it| it.side).take(dice.below(2));
        for dungeon in content.dungeons().take(1 + dice.below(3)).chain(side) {
            let _ = kingdom.dispatch(content, 0, slot, dungeon.id);
        }
        kingdom.set_advance(content, 0, slot, dice.one_in(2)).unwrap();
        let _ = kingdom.set_auto_buy(content, 0, slot, None, dice.one_in(2));
        if let Some(food) = content.items().find(heals).filter(|_| dice.one_in(2)) {
            let meals = extreme(dice, MAX_MEALS.into());
            kingdom.grant(content, 0, [Stack::new(food.id, meals)]).unwrap();
            kingdom.provision(content, 0, slot, food.id, meals as u32).unwrap();
        }
    }
    kingdom
}

fn heals(item: &Item<'_>) -> bool {
    item.food.is_some_and(|food| food.effect == Effect::Heal)
}

/// Gives `steps` commands, and checks the kingdom before and after.
pub fn play_on(
    kingdom: &mut SizedKingdom,
    content: &Content<'_>,
    dice: &mut Dice<'_>,
    steps: usize,
) {
    assert_sound(kingdom, content);
    let ids = Tables {
        items: content.items().map(|item| item.id.into()).collect(),
        dungeons: content.dungeons().map(|it| dungeon(it.id, 1, &[])).collect(),
        upgrades: content
            .upgrades()
            .map(|it| upgrade(it.id, "atk", UpgradeKind::Add, "1", 1, "1"))
            .collect(),
        ..Tables::default()
    };
    for _ in 0..steps {
        let now_ms = (kingdom.summary().clock_ms + dice.up_to(MAX_DURATION_MS)).min(MAX_AMOUNT);
        if dice.one_in(3) {
            settle_as_foretold(kingdom, content, now_ms, dice);
        }
        let (mut before, command) = (kingdom.clone(), command(content, dice));
        if let Err(refusal) = command.run(kingdom, content, &ids, now_ms) {
            if let Command::Order { slot, .. } = command
                && comes_after_settling(refusal.code())
            {
                before.settle_warrior(content, now_ms, slot).unwrap();
            }
            assert!(*kingdom == before, "{command:?} changed the kingdom, and said {refusal}");
        }
    }
    assert_sound(kingdom, content);
}

/// Whether a status is one of the refusals that leave the settlement of a command's warrior standing.
pub fn comes_after_settling(status: u32) -> bool {
    let is_late = |it: Refusal| it.code() >= Refusal::Unreached.code() || it == Refusal::NotEnough;
    Refusal::from_code(status).is_some_and(is_late)
}

/// Every view answers within its bounds, and a save brings all of it back.
fn assert_sound(kingdom: &mut SizedKingdom, content: &Content<'_>) {
    let summary = kingdom.summary();
    let mut counts = vec![summary.clock_ms, summary.stages_cleared];
    counts.extend(kingdom.bag(content).unwrap().map(|stack| stack.count));
    counts.extend(kingdom.kept_items().map(|stack| stack.count));
    counts.extend(kingdom.peek_items(content).unwrap().map(|stack| stack.count));
    counts.extend(kingdom.history(content).unwrap().map(|line| line.at_ms));
    counts.extend(kingdom.peek_ranks(content).unwrap().map(|it| it.ranks));
    for slot in kingdom.slots() {
        let warrior = kingdom.snapshot(content, slot).unwrap();
        assert!(warrior.health <= warrior.max_health, "{warrior:?}");
        assert_eq!(warrior.health == 0, warrior.rises_in_ms > 0, "{warrior:?}");
        assert!(warrior.record <= content.max_record(), "{warrior:?}");
        assert!(warrior.quarry.is_none_or(|it| it.hp_left <= it.max_hp), "{warrior:?}");
        counts.extend([warrior.kills, warrior.falls, warrior.timeouts, warrior.prestiges]);
        for (offer, upgrade) in kingdom.offers(content, slot, 1).unwrap().zip(content.upgrades()) {
            assert!(offer.rank + offer.ranks <= upgrade.max_rank, "{offer:?}");
            assert!(
                !offer.automatic || offer.refusal.is_some() || content.rules().own_purse == 0,
                "{offer:?}"
            );
        }
        assert!(warrior.xp_to_next == 0 || warrior.xp < warrior.xp_to_next, "{warrior:?}");
        assert!(warrior.provisions.is_none_or(|it| it.count <= MAX_MEALS.into()), "{warrior:?}");
        for dungeon in content.dungeons() {
            let progress = kingdom.progress(content, slot, dungeon.id).unwrap();
            assert!(progress.cleared <= dungeon.length, "{progress:?}");
        }
        counts.extend(kingdom.kills(content, slot).unwrap().map(|line| line.kills));
        counts.extend(kingdom.sack(content, slot).unwrap().map(|stack| stack.count));
    }
    assert!(counts.iter().all(|&count| count <= MAX_AMOUNT), "{counts:?}");
    let digest = kingdom.digest(content).unwrap();
    reload(kingdom, content);
    assert_eq!(kingdom.digest(content), Ok(digest));
}

/// A settlement accounts for all of the gap, agrees with the forecast, and can be split anywhere.
fn settle_as_foretold(
    kingdom: &mut SizedKingdom,
    content: &Content<'_>,
    now_ms: u64,
    dice: &mut Dice<'_>,
) {
    let mut split = kingdom.clone();
    let report = kingdom.settle(content, now_ms).unwrap();
    let discarded = report.total.discarded;
    let is_capped = discarded.fall_cap_ms > 0 || discarded.offline_cap_ms > 0;
    for slot in kingdom.slots() {
        let (tally, forecast) = (report.warriors[slot], split.forecast(content, slot).unwrap());
        assert_eq!(tally.span_ms(), now_ms - split.snapshot(content, slot).unwrap().clock_ms);
        let is_out_of_meals =
            tally.meals > 0 && kingdom.snapshot(content, slot).unwrap().provisions.is_none();
        for (at_ms, happened) in [
            (forecast.kill_at_ms, tally.kills > 0),
            (forecast.fall_at_ms, tally.falls > 0),
            (forecast.first_clear_at_ms, tally.first_clears > 0),
            (forecast.conquest_at_ms, tally.conquests > 0),
            (forecast.floor_at_ms, tally.floors > 0),
            (forecast.timeout_at_ms, tally.timeouts > 0),
            (forecast.level_at_ms, tally.levels > 0),
            (forecast.last_meal_at_ms, is_out_of_meals),
        ] {
            let foretold = at_ms.is_some_and(|at_ms| at_ms <= now_ms);
            assert!(is_capped || foretold == happened, "{forecast:?} by {now_ms}: {tally:?}");
        }
        let capped_ms = tally.discarded.fall_cap_ms + tally.discarded.offline_cap_ms;
        let foretold_ms = forecast.cap_at_ms.map_or(0, |at_ms| now_ms.saturating_sub(at_ms));
        assert_eq!(foretold_ms, capped_ms, "{forecast:?} by {now_ms}: {tally:?}");
    }
    if !is_capped {
        split.settle(content, dice.within(split.summary().clock_ms..=now_ms)).unwrap();
        split.settle(content, now_ms).unwrap();
        assert_eq!(split.digest(content), kingdom.digest(content), "a split changed the game");
    }
}

fn level(content: &Content<'_>, dice: &mut Dice<'_>) -> u32 {
    1 + extreme(dice, content.rules().max_level - 1) as u32
}

/// Often the maximum itself.
fn extreme(dice: &mut Dice<'_>, max: u64) -> u64 {
    if dice.one_in(4) { max } else { dice.up_to(max) }
}

fn command(content: &Content<'_>, dice: &mut Dice<'_>) -> Command {
    let (slot, item) = (dice.up_to(5) as usize, dice.below(content.items().len()));
    let dungeon = dice.below(content.dungeons().len());
    let most_gold = if dice.one_in(4) { Amount::MAX.word() } else { MAX_AMOUNT };
    let [gold, count] = [most_gold, MAX_AMOUNT].map(|max| extreme(dice, max));
    let upgrade = (content.upgrades().len() > 0).then(|| dice.below(content.upgrades().len()));
    let order = match dice.below(25) {
        0 => return Command::Skip { ms: dice.up_to(MAX_DURATION_MS) },
        1 => return Command::Rebase,
        2 => return Command::Waive { dungeon },
        3 => return Command::Grant { gold, item, count },
        4 => return Command::Spend { gold, item, count },
        5 => return Command::Acknowledge,
        6 => {
            let recruit = Recruit::at_level(level(content, dice)).with_innate_atk_milli(count);
            return Command::Recruit { slot, recruit };
        }
        7 => dice.pick(&[Order::Dismiss, Order::Recall, Order::Challenge]),
        8..=9 => Order::Dispatch { dungeon },
        10 => Order::SetLevel(level(content, dice)),
        11 => {
            let most = MAX_MODIFIER_PERCENT;
            let mut percent = |max: u32| 1 + extreme(dice, u64::from(max) - 1) as u32;
            let [atk, health, gold] = [most; 3].map(&mut percent);
            let [speed, xp, drops, damage] = [MAX_RATE_PERCENT; 4].map(percent);
            let modifiers = Modifiers::new(atk, health, gold, speed).with_xp_percent(xp);
            Order::SetModifiers(modifiers.with_drops_percent(drops).with_damage_percent(damage))
        }
        12 => Order::Equip {
            atk_milli: count,
            element: content.elements().nth(dice.below(4)).map(Into::into),
            recovery: extreme(dice, 100) as u32,
        },
        13..=14 => Order::Feed { item, from_host: !dice.one_in(3) },
        15 => {
            let item = content.items().position(|it| heals(&it)).unwrap_or(item);
            Order::Provision { item, count: dice.up_to(MAX_MEALS.into()) as u32 }
        }
        16 => Order::SetAdvance(dice.one_in(2)),
        17 => Order::GrantXp(count),
        18 => Order::SetFloor(1 + extreme(dice, u64::from(MAX_FLOORS) - 1) as u32),
        19 => dice.pick(&[Order::GrantGold, Order::SpendGold, Order::Strike])(
            Amount::from_word(gold).unwrap(),
        ),
        20 => Order::Prestige,
        21 => {
            Order::SetAutoBuy { upgrade: upgrade.filter(|_| dice.one_in(2)), on: !dice.one_in(3) }
        }
        22..=23 if let Some(upgrade) = upgrade => {
            Order::Buy { upgrade, count: dice.up_to(99) as u32 }
        }
        _ => Order::Collect { for_host: dice.one_in(2) },
    };
    Command::Order { slot, order }
}
