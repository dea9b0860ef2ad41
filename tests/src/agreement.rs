//! Playing one game on the core and on the reference model, and comparing all that a host can see.

use sortie_core::amount::Rounding;
use sortie_core::battle::{HistoryKind, KingdomView, Report, Snapshot, Stack, Tally};
use sortie_core::{Amount, Coded, Content};

use crate::command::{Command, Order};
use crate::exact::Exact;
use crate::random::{Dice, Game};
use crate::reference::{self, CEILING, Model, Pace, Place, Warrior, Whole};
use crate::reload;
use crate::session::founded;

/// `dice` decides when the core alone is saved and loaded. Returns the tallies of each settlement and strike.
pub fn assert_plays_like_the_model(game: &Game, pace: Pace, dice: &mut Dice<'_>) -> Vec<Tally> {
    let (tallies, is_whole) = assert_agrees_until_rounded_apart(game, pace, dice);
    assert!(is_whole, "an ATK or a max health is one off in its last digit");
    tallies
}

/// The same for a game whose upgrades may round otherwise than exact ones. Says whether it came to its end.
pub fn assert_agrees_until_rounded_apart(
    game: &Game,
    pace: Pace,
    dice: &mut Dice<'_>,
) -> (Vec<Tally>, bool) {
    let pack = game.tables.pack();
    let content = &Content::open(&pack).unwrap();
    let mut kingdom = founded(content, game.seed);
    let (mut model, mut tallies) = (Model::new(&game.tables, game.seed, pace), Vec::new());
    for (number, (now, command)) in game.steps.iter().enumerate() {
        if dice.one_in(8) {
            reload(&mut kingdom, content);
        }
        let report = command.run(&mut kingdom, content, &game.tables, *now);
        model.warriors.iter_mut().flatten().for_each(|warrior| warrior.conquered.clear());
        let tallied = report.map(|report| report.warriors).map_err(Coded::name);
        let mut expected = model.run(*now, command);
        if has_rounded_apart(&kingdom, content, &model) {
            return (tallies, false);
        }
        for (core, plain) in tallied.iter().flatten().zip(expected.iter_mut().flatten()) {
            for (core, plain) in
                [(core.gold, &mut plain.gold), (core.gold_spent, &mut plain.gold_spent)]
            {
                if is_close(core, &(*plain).into(), &model.most_gold) {
                    *plain = core;
                }
            }
        }
        assert_eq!(tallied, expected, "step {number}: {command:?}");
        assert_same_state(&kingdom, content, &model);
        if let (
            Ok(report),
            Command::Settle | Command::Order { order: Order::Settle | Order::Strike(_), .. },
        ) = (report, command)
        {
            assert_history_tells_of(&report.warriors, &kingdom, content, &model);
            assert_same_conquests(&report, content, &model);
            tallies.extend(report.warriors);
        }
    }
    (tallies, true)
}

/// Whether the same ranks, worked to 19 digits and exactly, have rounded a large ATK or max health to
/// neighbours. Both are right, and from then on they are two games.
fn has_rounded_apart(kingdom: &KingdomView, content: &Content<'_>, model: &Model) -> bool {
    kingdom.slots().any(|slot| {
        let Some(plain) = &model.warriors[slot] else { return false };
        let core = kingdom.snapshot(content, slot).unwrap();
        let are_neighbours = |core: Amount, plain: &Whole| {
            core > 10u64.pow(12) && core.word().abs_diff(plain.amount().word()) == 1
        };
        plain.holdings.iter().any(|it| it.rank > 0)
            && (are_neighbours(core.atk, &plain.atk)
                || are_neighbours(core.max_health, &plain.max_health))
    })
}

/// The model is exact where the core works to 19 digits and shows 13. So an amount may be off by a part in
/// 10^16 of `whole`, the greatest that it was worked out from, and then by one in its last digit.
/// In a game that stays under 2^53 that is nothing.
fn is_close(core: Amount, plain: &Whole, whole: &Whole) -> bool {
    let error = whole / 10u64.pow(16);
    core == plain.amount()
        || (plain.saturating_sub(&error).amount()..=(plain + &error).amount()).contains(&core)
}

#[track_caller]
fn assert_close(name: &str, core: Amount, plain: &Whole, whole: &Whole) {
    assert!(is_close(core, plain, whole), "{name} is {core}, and not {}", plain.amount());
}

fn assert_same_items<'a>(stacks: impl Iterator<Item = Stack<'a>>, counts: &[u64], model: &Model) {
    let expected = model.tables.items.iter().zip(counts).filter(|&(_, &count)| count > 0);
    let expected: Vec<_> = expected.map(|(item, &count)| Stack::new(item, count)).collect();
    assert_eq!(stacks.collect::<Vec<_>>(), expected);
}

pub fn assert_same_state(kingdom: &KingdomView, content: &Content<'_>, model: &Model) {
    let summary = kingdom.summary();
    assert_eq!([summary.clock_ms, summary.stages_cleared], [model.clock, model.stages_cleared]);
    assert_close("the wallet", summary.gold, &model.gold, &model.most_gold);
    assert_close("gold earned", summary.gold_earned, &model.gold_earned, &model.most_gold);
    assert_same_items(kingdom.bag(content).unwrap(), &model.bag, model);
    assert!(kingdom.slots().eq((0..6).filter(|&slot| model.warriors[slot].is_some())));
    for slot in kingdom.slots() {
        let (core, plain) =
            (kingdom.snapshot(content, slot).unwrap(), model.warriors[slot].as_ref().unwrap());
        let rises_in_ms = plain.down_until.saturating_sub(plain.clock);
        let (status, health) = match rises_in_ms {
            0 => (model.standing_status(plain), &plain.max_health - &plain.wounds),
            _ => ("down", Whole::ZERO),
        };
        assert_eq!((core.status.name(), core.rises_in_ms), (status, rises_in_ms));
        assert_eq!(
            [core.clock_ms, core.record.into(), core.kills, core.falls, core.timeouts],
            [plain.clock, plain.record, plain.kills, plain.falls, plain.timeouts]
        );
        assert_eq!([core.atk, core.max_health], [&plain.atk, &plain.max_health].map(Whole::amount));
        // Large wounds are rounded once in each fight.
        let fights = if plain.most_health > CEILING.into() { 1 + plain.kills / 5 } else { 1 };
        assert_close("health", core.health, &health, &(&plain.most_health * fights));
        assert_close("the sack", core.sack_gold, &plain.sack_gold, &model.most_gold);
        let running =
            |buff: reference::Buff| (buff.until > plain.clock).then_some((buff.amount, buff.until));
        assert_eq!(
            [core.atk_buff, core.loot_buff, core.gold_buff, core.xp_buff]
                .map(|buff| buff.map(|it| (it.amount.into(), it.ends_at_ms))),
            [plain.atk_buff, plain.loot_buff, plain.gold_buff, plain.xp_buff].map(running)
        );
        assert_same_items(kingdom.sack(content, slot).unwrap(), &plain.sack, model);
        assert_same_place(&core, plain, model);
        assert_same_growth(kingdom, content, model, slot);
        assert_same_upgrades(kingdom, content, model, slot);
    }
}

fn assert_same_place(core: &Snapshot<'_>, plain: &Warrior, model: &Model) {
    let named = |it: Place| {
        (model.tables.dungeons[it.dungeon].id.as_str(), it.floor as u32, it.offset as u32)
    };
    assert_eq!(core.wall.map(|it| (it.dungeon, it.floor, it.offset)), plain.wall.map(named));
    assert_eq!(core.quarry.map(|it| (it.dungeon, it.floor, it.offset)), plain.place().map(named));
    let Some((quarry, stage)) = core.quarry.zip(plain.stage.as_ref()) else { return };
    assert_eq!(
        (
            quarry.monster,
            quarry.stage as usize,
            quarry.affinity_percent.into(),
            quarry.top_floor.into()
        ),
        (
            &*model.tables.monsters[stage.monster].id,
            stage.row,
            plain.affinity[stage.monster],
            model.top_floor(plain, stage.place.dungeon)
        )
    );
    assert_eq!(
        [quarry.pause_left_ms, quarry.limit_left_ms],
        [plain.pause_left_ms, stage.limit_ms.saturating_sub(plain.effort.fought)]
    );
    assert_eq!(
        [quarry.max_hp, quarry.atk, quarry.gold],
        [&stage.hp, &stage.atk, &stage.gold].map(Whole::amount)
    );
    let hp_left = &stage.hp - &model.terms(plain).share(&stage.hp, &plain.effort);
    // A gauge rounds up.
    let hp_left = hp_left.exact().stored(Rounding::Up).into();
    assert_close("hp", quarry.hp_left, &hp_left, &stage.hp);
}

fn assert_same_upgrades(kingdom: &KingdomView, content: &Content<'_>, model: &Model, slot: usize) {
    let (core, plain) =
        (kingdom.snapshot(content, slot).unwrap(), model.warriors[slot].as_ref().unwrap());
    let held =
        kingdom.offers(content, slot, 1).unwrap().map(|it| (u64::from(it.rank), it.automatic));
    let expected = plain.holdings.iter().map(|it| (it.rank, it.is_automatic));
    assert_eq!(held.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
    assert_eq!(
        [core.best_record.into(), core.prestiges, core.offline_cap_ms],
        [plain.best_record, plain.prestiges, plain.offline_cap_ms]
    );
    assert_eq!(
        [core.renown, core.unclaimed_renown],
        [&plain.renown, &plain.unclaimed_renown].map(Whole::amount)
    );
    let [core, plain] = [Exact::of_decimal(core.crit_damage), model.sum(plain, "crit_damage")]
        .map(|it| Whole::floor(&it.times(&Exact::new(1u8, 4))));
    assert_close("critical damage", core.amount(), &plain, &plain);
}

fn assert_same_growth(kingdom: &KingdomView, content: &Content<'_>, model: &Model, slot: usize) {
    let (core, tables) = (kingdom.snapshot(content, slot).unwrap(), &model.tables);
    let plain = model.warriors[slot].as_ref().unwrap();
    assert_eq!(
        (core.level.into(), core.xp, core.xp_to_next, core.advances, core.modifiers),
        (
            plain.level,
            plain.xp.whole,
            model.xp_to_next(plain).unwrap_or(0),
            plain.advances,
            plain.modifiers
        )
    );
    let reference::Provisions { item, meals, .. } = plain.provisions;
    assert_eq!(core.provisions, (meals > 0).then(|| Stack::new(&tables.items[item], meals)));

    for (row, dungeon) in tables.dungeons.iter().enumerate() {
        let it = kingdom.progress(content, slot, &dungeon.id).unwrap();
        assert_eq!(
            (it.cleared.into(), it.conquered, it.closed.map(Coded::name)),
            (
                model.cleared(plain, row),
                model.has_conquered(plain, row),
                model.why_closed(plain, row)
            )
        );
    }
    let killed = tables.monsters.iter().zip(&plain.killed).filter(|&(_, &count)| count > 0);
    let kills = kingdom.kills(content, slot).unwrap().map(|it| (it.monster, it.kills));
    assert!(kills.eq(killed.map(|(monster, &count)| (monster.id.as_str(), count))));
}

fn assert_same_conquests(report: &Report<'_>, content: &Content<'_>, model: &Model) {
    for (slot, plain) in model.warriors.iter().enumerate() {
        let rows = plain.iter().flat_map(|plain| &plain.conquered);
        let expected: Vec<_> = rows.map(|&row| model.tables.dungeons[row].id.as_str()).collect();
        assert_eq!(report.conquered[slot], expected.last().copied());
        if let Some(last) = report.conquered[slot] {
            let each = content.conquests(last, report.warriors[slot].conquests);
            assert_eq!(each.map(|it| it.id).collect::<Vec<_>>(), expected);
        }
    }
}

fn assert_history_tells_of(
    report: &[Tally; 6],
    kingdom: &KingdomView,
    content: &Content<'_>,
    model: &Model,
) {
    for slot in kingdom.slots() {
        let (tally, plain) = (report[slot], model.warriors[slot].as_ref().unwrap());
        let won = [tally.kills, tally.first_clears.into(), tally.gold.word(), tally.drops, 0];
        let mut expected = vec![
            (HistoryKind::Defeat, plain.last_fall, [0, 0, 0, 0, tally.falls]),
            (HistoryKind::Victory, plain.last_kill, won),
        ];
        expected.retain(|(.., numbers)| *numbers != [0; 5]);
        expected.sort_by_key(|&(_, (at_ms, _), _)| std::cmp::Reverse(at_ms));
        let lines =
            kingdom.warrior_history(content, slot).unwrap().take(expected.len()).map(|it| {
                let numbers =
                    [it.kills, it.first_clears.into(), it.gold.word(), it.drops, it.falls];
                (it.kind, (it.at_ms, it.stage.unwrap().number as usize), numbers)
            });
        assert_eq!(lines.collect::<Vec<_>>(), expected);
    }
}
