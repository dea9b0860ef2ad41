//! Playing one game on the core and on the reference model, and comparing all that a host can see.

use sortie_core::battle::{HistoryKind, KingdomView, Report, Stack, Tally};
use sortie_core::{Coded, Content};

use crate::command::{Command, Order};
use crate::random::{Dice, Game};
use crate::reference::{self, Model, Pace};
use crate::reload;
use crate::session::founded;

/// `dice` decides when the core alone is saved and loaded. Returns the tallies of each settlement and strike.
pub fn assert_plays_like_the_model(game: &Game, pace: Pace, dice: &mut Dice<'_>) -> Vec<Tally> {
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
        assert_eq!(tallied, model.run(*now, command), "step {number}: {command:?}");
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
    tallies
}

fn assert_same_items<'a>(stacks: impl Iterator<Item = Stack<'a>>, counts: &[u64], model: &Model) {
    let expected = model.tables.items.iter().zip(counts).filter(|&(_, &count)| count > 0);
    let expected: Vec<_> = expected.map(|(item, &count)| Stack::new(item, count)).collect();
    assert_eq!(stacks.collect::<Vec<_>>(), expected);
}

pub fn assert_same_state(kingdom: &KingdomView, content: &Content<'_>, model: &Model) {
    let summary = kingdom.summary();
    assert_eq!(
        [summary.clock_ms, summary.gold, summary.gold_earned, summary.stages_cleared],
        [model.clock, model.gold, model.gold_earned, model.stages_cleared]
    );
    assert_same_items(kingdom.bag(content).unwrap(), &model.bag, model);
    assert!(kingdom.slots().eq((0..6).filter(|&slot| model.warriors[slot].is_some())));
    for slot in kingdom.slots() {
        let (core, plain) =
            (kingdom.snapshot(content, slot).unwrap(), model.warriors[slot].as_ref().unwrap());
        let rises_in_ms = plain.down_until.saturating_sub(plain.clock);
        let (status, health) = match rises_in_ms {
            0 => (model.standing_status(plain), plain.max_health - plain.wounds),
            _ => ("down", 0),
        };
        assert_eq!(
            (core.status.name(), core.health, core.rises_in_ms),
            (status, health, rises_in_ms)
        );
        assert_eq!(
            [
                core.clock_ms,
                core.atk,
                core.max_health,
                core.record.into(),
                core.kills,
                core.falls,
                core.sack_gold
            ],
            [
                plain.clock,
                plain.atk,
                plain.max_health,
                plain.record as u64,
                plain.kills,
                plain.falls,
                plain.sack_gold
            ]
        );
        let running =
            |buff: reference::Buff| (buff.until > plain.clock).then_some((buff.amount, buff.until));
        assert_eq!(
            [core.atk_buff, core.loot_buff, core.gold_buff, core.xp_buff]
                .map(|buff| buff.map(|it| (it.amount.into(), it.ends_at_ms))),
            [plain.atk_buff, plain.loot_buff, plain.gold_buff, plain.xp_buff].map(running)
        );
        let quarry = plain.stage.map(|number| {
            let stage = &model.stages[number];
            let hp_left = stage.hp - model.terms(plain).share(stage.hp.into(), plain.effort) as u64;
            let numbers = [
                number as u64,
                (number - stage.entrance) as u64,
                plain.affinity[stage.monster],
                hp_left,
            ];
            (model.tables.monsters[stage.monster].id.as_str(), numbers)
        });
        let seen = core.quarry.map(|it| {
            (
                it.monster,
                [it.stage.into(), it.offset.into(), it.affinity_percent.into(), it.hp_left],
            )
        });
        assert_eq!(seen, quarry);
        let wall = plain.wall.map(|number| {
            let stage = &model.stages[number];
            (model.tables.dungeons[stage.dungeon].id.as_str(), number - stage.entrance)
        });
        assert_eq!(core.wall.map(|it| (it.dungeon, it.offset as usize)), wall);
        assert_same_items(kingdom.sack(content, slot).unwrap(), &plain.sack, model);
        assert_same_growth(kingdom, content, model, slot);
    }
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
            (it.cleared as usize, it.conquered, it.closed.map(Coded::name)),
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
        let won = [tally.kills, tally.first_clears.into(), tally.gold, tally.drops, 0];
        let mut expected = vec![
            (HistoryKind::Defeat, plain.last_fall, [0, 0, 0, 0, tally.falls]),
            (HistoryKind::Victory, plain.last_kill, won),
        ];
        expected.retain(|(.., numbers)| *numbers != [0; 5]);
        expected.sort_by_key(|&(_, (at_ms, _), _)| std::cmp::Reverse(at_ms));
        let lines =
            kingdom.warrior_history(content, slot).unwrap().take(expected.len()).map(|it| {
                let numbers = [it.kills, it.first_clears.into(), it.gold, it.drops, it.falls];
                (it.kind, (it.at_ms, it.stage.unwrap().number as usize), numbers)
            });
        assert_eq!(lines.collect::<Vec<_>>(), expected);
    }
}
