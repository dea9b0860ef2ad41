//! Playing on from whatever opened, and what must hold meanwhile whatever it was.

use sortie_core::battle::{Modifiers, Recruit, Refusal};
use sortie_core::limits::{MAX_AMOUNT, MAX_DURATION_MS, MAX_MODIFIER_PERCENT, MAX_RATE_PERCENT};
use sortie_core::{Coded, Content, Kingdom};

use crate::command::{Command, Order};
use crate::random::Dice;
use crate::tables::{Tables, dungeon};
use crate::{HOUR_MS, reload};

/// Two warriors at work in any content.
pub fn founded(content: &Content<'_>, dice: &mut Dice<'_>) -> Kingdom {
    let mut kingdom = Kingdom::new(content, dice.up_to(u64::MAX));
    for slot in 0..2 {
        let recruit = Recruit::at_level(level(content, dice));
        let recruit = recruit.with_record(dice.below(content.stages().len() + 1) as u32);
        kingdom.recruit(content, 0, slot, recruit).unwrap();
        for dungeon in content.dungeons().take(1 + dice.below(3)) {
            let _ = kingdom.dispatch(content, 0, slot, dungeon.id);
        }
    }
    kingdom
}

/// Gives `steps` commands, and checks the kingdom before and after.
pub fn play_on(kingdom: &mut Kingdom, content: &Content<'_>, dice: &mut Dice<'_>, steps: usize) {
    assert_sound(kingdom, content);
    // Each drop from a mixed pool is drawn, so years of them take seconds by design.
    let mixed = content.monsters().any(|monster| monster.loot().len() > 1);
    let longest_gap_ms = if mixed { HOUR_MS } else { MAX_DURATION_MS };
    let clock_ms = kingdom.summary().clock_ms;
    let lag_ms = |slot| clock_ms - kingdom.snapshot(content, slot).unwrap().clock_ms;
    if kingdom.slots().any(|slot| lag_ms(slot) > 24 * longest_gap_ms) {
        return;
    }

    let ids = Tables {
        items: content.items().map(|item| item.id.into()).collect(),
        dungeons: content.dungeons().map(|it| dungeon(it.id, 1, &[])).collect(),
        ..Tables::default()
    };
    for _ in 0..steps {
        let now_ms = (kingdom.summary().clock_ms + dice.up_to(longest_gap_ms)).min(MAX_AMOUNT);
        if dice.one_in(3) {
            settle_as_foretold(kingdom, content, now_ms, dice);
        }
        let (mut before, command) = (kingdom.clone(), command(content, dice, longest_gap_ms));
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

/// Whether a status is one of the refusals that leave the command's settlement standing.
pub fn comes_after_settling(status: u32) -> bool {
    Refusal::from_code(status).is_some() && status > Refusal::NoSuchWarrior.code()
}

/// Every view answers within its bounds, and a save brings all of it back.
fn assert_sound(kingdom: &mut Kingdom, content: &Content<'_>) {
    let summary = kingdom.summary();
    let mut amounts = vec![summary.clock_ms, summary.gold, summary.gold_earned];
    amounts.extend([summary.stages_cleared, kingdom.ledger().gold_looted]);
    amounts.extend(kingdom.bag(content).unwrap().map(|stack| stack.count));
    amounts.extend(kingdom.kept_items().map(|stack| stack.count));
    amounts.extend(kingdom.peek_items(content).unwrap().map(|stack| stack.count));
    amounts.extend(kingdom.history(content).unwrap().map(|line| line.at_ms));
    amounts.push(kingdom.peek(content).unwrap().report.total.gold);
    for slot in kingdom.slots() {
        let warrior = kingdom.snapshot(content, slot).unwrap();
        assert!(warrior.health <= warrior.max_health, "{warrior:?}");
        assert_eq!(warrior.health == 0, warrior.rises_in_ms > 0, "{warrior:?}");
        assert!(warrior.record as usize <= content.stages().len(), "{warrior:?}");
        assert!(warrior.quarry.is_none_or(|it| it.hp_left <= it.max_hp), "{warrior:?}");
        amounts.extend([warrior.atk, warrior.max_health, warrior.kills, warrior.sack_gold]);
        amounts.extend(kingdom.sack(content, slot).unwrap().map(|stack| stack.count));
    }
    assert!(amounts.iter().all(|&amount| amount <= MAX_AMOUNT), "{amounts:?}");
    let digest = kingdom.digest(content).unwrap();
    reload(kingdom, content);
    assert_eq!(kingdom.digest(content), Ok(digest));
}

/// A settlement accounts for all of the gap, agrees with the forecast, and can be split anywhere.
fn settle_as_foretold(
    kingdom: &mut Kingdom,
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
        let foretold = [forecast.kill_at_ms, forecast.fall_at_ms, forecast.first_clear_at_ms];
        let foretold = foretold.map(|at_ms| at_ms.is_some_and(|at_ms| at_ms <= now_ms));
        let happened = [tally.kills > 0, tally.falls > 0, tally.first_clears > 0];
        assert!(is_capped || foretold == happened, "{forecast:?} by {now_ms}: {tally:?}");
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

fn command(content: &Content<'_>, dice: &mut Dice<'_>, longest_gap_ms: u64) -> Command {
    let (slot, item) = (dice.up_to(5) as usize, dice.below(content.items().len()));
    let dungeon = dice.below(content.dungeons().len());
    let [gold, count] = [(); 2].map(|()| extreme(dice, MAX_AMOUNT));
    let order = match dice.below(16) {
        0 => return Command::Skip { ms: dice.up_to(longest_gap_ms) },
        1 => return Command::Rebase,
        2 => return Command::Waive { dungeon },
        3 => return Command::Grant { gold, item, count },
        4 => return Command::Spend { gold, item, count },
        5 => return Command::Acknowledge,
        6 => {
            let recruit = Recruit::at_level(level(content, dice)).with_innate_atk_milli(count);
            return Command::Recruit { slot, recruit };
        }
        7 => dice.pick(&[Order::Dismiss, Order::Recall]),
        8..=9 => Order::Dispatch { dungeon },
        10 => Order::SetLevel(level(content, dice)),
        11 => {
            let most = MAX_MODIFIER_PERCENT;
            let [atk, health, gold, speed] = [most, most, most, MAX_RATE_PERCENT]
                .map(|max| 1 + extreme(dice, u64::from(max) - 1) as u32);
            Order::SetModifiers(Modifiers::new(atk, health, gold, speed))
        }
        12 => Order::Equip {
            atk_milli: count,
            element: content.elements().nth(dice.below(4)).map(Into::into),
            recovery: extreme(dice, 100) as u32,
        },
        13..=14 => Order::Feed { item, from_host: !dice.one_in(3) },
        _ => Order::Collect { for_host: dice.one_in(2) },
    };
    Command::Order { slot, order }
}
