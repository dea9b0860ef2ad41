//! Under content that has changed.

use std::collections::BTreeMap;

use sortie_core::battle::{Gear, Snapshot, WarriorStatus};
use sortie_core::save::AdjustmentKind::{self, *};
use sortie_tests::random::{self, Dice};
use sortie_tests::tables::{Tables, dungeon, stage};
use sortie_tests::{DAY_MS, HOUR_MS, for_seeds};

use crate::{Game, Line, edited};

impl Game {
    fn warrior(&self) -> Snapshot<'static> {
        self.kingdom.snapshot(self.content, 0).unwrap()
    }

    /// Gold and items by holder, where slot 6 is the wallet and the bag. Kept items are not shown.
    pub fn goods(&self) -> BTreeMap<(usize, &'static str), u64> {
        let Self { kingdom, content } = self;
        let mut goods = BTreeMap::from([((6, "gold"), kingdom.summary().gold.word())]);
        goods.extend(kingdom.bag(content).unwrap().map(|it| ((6, it.item), it.count)));
        for slot in kingdom.slots() {
            goods.insert((slot, "gold"), kingdom.snapshot(content, slot).unwrap().sack_gold.word());
            goods
                .extend(kingdom.sack(content, slot).unwrap().map(|it| ((slot, it.item), it.count)));
        }
        goods
    }
}

fn his(kind: AdjustmentKind, id: &str, from: u64, to: u64) -> Line {
    (kind, Some(0), id.into(), from, to)
}

/// Level 5, with 404 health, half way through the keep's second stage for the first time.
fn half_way() -> Game {
    let game = Game::after(&Tables::small(), 5, 3, "keep", 60_800);
    let it = game.warrior();
    assert_eq!(
        (it.record, it.quarry.unwrap().hp_left, it.health),
        (4, 190.into(), (404 - 50 - 150).into())
    );
    game
}

#[test]
fn a_change_that_does_not_touch_him_adjusts_nothing() {
    let (game, lines) = half_way().under(&edited(|it| {
        it.dungeons[1].stages[1].gold = 99;
        it.dungeons[0].stages.push(stage("rat", 1, 1, 1));
        it.dungeons.insert(0, dungeon("yard", 1, &[stage("rat", 1, 1, 1)]));
        it.items.reverse();
    }));
    let (it, quarry) = (game.warrior(), game.warrior().quarry.unwrap());
    assert_eq!(
        (lines, it.record, quarry.stage, quarry.offset, quarry.hp_left),
        (vec![], 6, 6, 1, 190.into())
    );
    let line = game.kingdom.history(game.content).unwrap().next().unwrap();
    assert_eq!(line.stage.unwrap().number, 5);
}

#[test]
fn a_fight_whose_stage_changed_starts_again_with_its_wounds() {
    let edits: [fn(&mut Tables); _] = [
        |it| it.dungeons[1].stages[1].hp += 1,
        |it| it.dungeons[1].stages[1].atk += 1,
        |it| it.dungeons[1].stages[1].monster = "rat".into(),
        |it| it.dungeons[1].stages.reverse(),
        |it| it.rules.hit_ms += 1,
    ];
    for edit in edits {
        let (game, lines) = half_way().under(&edited(edit));
        let quarry = game.warrior().quarry.unwrap();
        assert_eq!(lines, [his(FightRestarted, "keep", 0, 0)]);
        assert_eq!((quarry.hp_left, game.warrior().health), (quarry.max_hp, 204.into()));
    }
}

#[test]
fn levels_and_wounds_are_clamped() {
    let (game, lines) = half_way().under(&edited(|it| it.rules.max_level = 2));
    assert_eq!(
        lines,
        [
            his(LevelClamped, "", 5, 2),
            his(WoundsClamped, "", 200, 141),
            his(Redeployed, "cave", 0, 0)
        ]
    );
    let it = game.warrior();
    assert_eq!((it.level, it.health, it.status), (2, 1.into(), WarriorStatus::Patrolling));
}

#[test]
fn offsets_are_clamped_to_a_shorter_dungeon() {
    let longer = edited(|it| it.dungeons[0].stages = vec![stage("rat", 13, 0, 1); 6]);
    let (game, lines) = Game::after(&longer, 1, 0, "cave", 20_000).under(&Tables::small());
    assert_eq!(lines, [his(RecordClamped, "cave", 5, 3), his(StageClamped, "cave", 5, 2)]);
    assert_eq!((game.warrior().record, game.warrior().status), (3, WarriorStatus::Patrolling));
    assert_eq!(
        game.kingdom.history(game.content).unwrap().next().unwrap().stage.unwrap().number,
        2
    );
}

#[test]
fn stages_added_after_the_very_last_are_new_ground() {
    let game = Game::after(&Tables::small(), 9, 7, "peak", 0);
    let (game, lines) = game.under(&edited(|it| it.dungeons[2].stages.push(stage("rat", 1, 1, 1))));
    assert_eq!(
        (lines, game.warrior().record, game.warrior().status),
        (vec![his(ConquestKept, "peak", 2, 0)], 7, WarriorStatus::Retrying)
    );
}

#[test]
fn a_warrior_whose_dungeon_is_gone_fights_on_with_the_nearest_record() {
    let (game, lines) = half_way().under(&edited(|it| _ = it.dungeons.remove(1)));
    assert_eq!(
        lines,
        [
            his(RecordMoved, "keep", 4, 3),
            his(DungeonGone, "keep", 0, 0),
            his(Redeployed, "peak", 0, 0)
        ]
    );
    assert_eq!(
        (game.warrior().status, game.warrior().sack_gold),
        (WarriorStatus::Advancing, 10.into())
    );
    assert_eq!(game.kingdom.history(game.content).unwrap().next().unwrap().stage, None);
}

#[test]
fn renaming_dungeons_costs_no_record() {
    let game = Game::after(&Tables::small(), 9, 6, "peak", 0);
    for renamed in [&[2][..], &[1, 2], &[0, 2], &[0, 1, 2]] {
        let (game, _) =
            game.under(&edited(|it| renamed.iter().for_each(|&row| it.dungeons[row].id += "2")));
        assert_eq!(game.warrior().record, 6, "{renamed:?}");
    }
}

#[test]
fn a_warrior_whose_dungeon_has_moved_past_his_record_goes_to_where_he_can_fight() {
    let game = Game::after(&Tables::small(), 5, 3, "cave", 40_000);
    let (moved, lines) = game.under(&edited(|it| it.dungeons.swap(0, 1)));
    assert_eq!(
        (&lines[0], &lines[2]),
        (&his(RecordMoved, "keep", 3, 0), &his(Redeployed, "keep", 0, 0))
    );
    assert_eq!((moved.warrior().status, moved.warrior().record), (WarriorStatus::Advancing, 0));
    assert_eq!(moved.under(&Tables::small()).0.warrior().record, 3);
}

#[test]
fn a_lost_element_waiver_or_monster_is_reported() {
    let mut game = Game::after(&Tables::small(), 1, 0, "cave", 28_000);
    game.kingdom.equip(game.content, 0, 0, Gear::new(5, Some("water"), 6)).unwrap();
    ["keep", "peak"].iter().for_each(|id| game.kingdom.waive(game.content, 0, id).unwrap());
    let (game, lines) = game.under(&edited(|it| {
        it.affinity.clear();
        it.dungeons.pop();
        it.monsters.remove(0);
        it.dungeons[0].stages.iter_mut().for_each(|stage| stage.monster = "imp".into());
    }));
    let kingdoms = |kind, id: &str, from| (kind, None, id.to_owned(), from, 0);
    assert_eq!(
        lines,
        [
            kingdoms(WaiverGone, "peak", 0),
            his(ElementGone, "water", 0, 0),
            kingdoms(MonsterGone, "rat", 2)
        ]
    );
    assert_eq!(game.warrior().gear, Gear::new(5, None, 6));
    assert_eq!(game.kingdom.is_waived(game.content, "keep"), Ok(true));
}

/// Inserts, removes and reorders items, stages and dungeons.
fn shake(tables: &mut Tables, dice: &mut Dice<'_>) {
    tables.items.retain(|_| !dice.one_in(3));
    tables.items.push("new".into());
    dice.shuffle(&mut tables.items);
    dice.shuffle(&mut tables.monsters);
    tables.foods.retain(|food| tables.items.contains(&food.item));
    for item in tables
        .monsters
        .iter_mut()
        .flat_map(|it| &mut it.loot)
        .filter(|it| !tables.items.contains(it))
    {
        *item = "new".into();
    }
    let extra = stage(&tables.monsters[0].id, 9, 9, 9);
    for stages in tables.dungeons.iter_mut().map(|it| &mut it.stages) {
        match dice.below(4) {
            0 => dice.shuffle(stages),
            1 if stages.len() > 1 => _ = stages.remove(dice.below(stages.len())),
            2 if stages.len() < 32 => stages.insert(dice.below(stages.len()), extra.clone()),
            _ => {}
        }
    }
    tables.dungeons.retain(|_| !dice.one_in(4));
    tables.dungeons.insert(dice.below(tables.dungeons.len() + 1), dungeon("new", 1, &[extra]));
    if dice.one_in(2) {
        dice.shuffle(&mut tables.dungeons);
    }
}

#[test]
fn inserting_removing_and_reordering_loses_nothing() {
    let mut kept = 0;
    for_seeds(150, |dice| {
        let play = random::Game::random(dice, HOUR_MS);
        let content = play.tables.content();
        let (before, mut tables) =
            (Game { kingdom: play.play(content, |_, _, _| {}), content }, play.tables.clone());
        shake(&mut tables, dice);
        let (mut after, lines) = before.under(&tables);
        kept += after.kingdom.kept_items().count();

        let mut known = before.goods();
        known.retain(|&(_, item), _| item == "gold" || after.content.item(item).is_some());
        assert_eq!(after.goods(), known);
        assert_eq!(after.under(&play.tables).0.goods(), before.goods());
        assert_eq!(after.kingdom.ledger(), before.kingdom.ledger());

        for slot in before.kingdom.slots() {
            let [old, new] =
                [&before, &after].map(|it| it.kingdom.snapshot(it.content, slot).unwrap());
            let own = |it: Snapshot<'_>| {
                (it.level, it.health, it.kills, it.falls, it.atk_buff, it.loot_buff, it.rises_in_ms)
            };
            assert_eq!(own(new), own(old));
            let was = |kinds: &[AdjustmentKind]| {
                lines.iter().any(|it| it.1 == Some(slot) && kinds.contains(&it.0))
            };
            let place = |it: Snapshot<'static>| it.quarry.map(|it| (it.dungeon, it.offset));
            assert_eq!(place(new) != place(old), was(&[StageClamped, DungeonGone, Redeployed]));
            if !was(&[RecordClamped, RecordMoved]) {
                let frontier =
                    content.dungeons().filter(|it| it.first_stage <= old.record).last().unwrap();
                let entrance = after.content.dungeon(frontier.id).unwrap().first_stage;
                assert_eq!(new.record - entrance, old.record - frontier.first_stage);
            }
        }
        after.kingdom.skip(after.content, 0, DAY_MS).expect("the game goes on");
    });
    assert!(kept > 50);
}
