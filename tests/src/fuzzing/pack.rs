//! Any bytes as a pack. What opens is listed, played, launched in, and given an old save.

use std::sync::LazyLock;

use sortie_core::Content;
use sortie_core::content::BUILTIN_PACK;

use super::desk::Desk;
use super::forgery::resealed;
use super::onward::{founded, play_on};
use super::{choices_for, golden_files, noise, plan, save, tables};
use crate::random::{Dice, Game};
use crate::tables::Tables;

pub fn seeds() -> Vec<Vec<u8>> {
    let random = |seed| Game::random(&mut Dice::new(&noise(seed, 1024)), 200_000).tables.pack();
    let growing = |seed| Game::growing(&mut Dice::new(&noise(seed, 2048)), 200_000).tables.pack();
    let mut lone_items = Tables::small();
    lone_items.monsters.iter_mut().for_each(|monster| monster.loot.truncate(1));
    let written =
        [Tables::small().pack(), lone_items.pack(), tables::small_pack(), tables::growing_pack()];
    let mut seeds = golden_files("pack");
    seeds.extend(written.into_iter().chain([BUILTIN_PACK.into()]).chain((0..4).map(random)));
    seeds.extend((0..8).map(growing));
    let upgraded = |seed| Game::upgraded(&mut Dice::new(&noise(seed, 4096)), 200_000).tables.pack();
    seeds.extend((0..8).map(upgraded));
    seeds
}

pub fn run(bytes: &[u8]) -> bool {
    static OLD_SAVES: LazyLock<[Vec<u8>; 2]> =
        LazyLock::new(|| [0, 3].map(|at| save::played(&save::CONTENTS[at], 0)));

    static OLD_PACK: LazyLock<Vec<u8>> = LazyLock::new(tables::growing_pack);

    let pack = resealed(bytes);
    assert!(pack == bytes || Content::open(bytes).is_err(), "a damaged pack opened");
    let Ok(content) = &Content::open(&pack) else { return false };
    let choices = choices_for(bytes);
    let dice = &mut Dice::new(&choices);
    use_content(content, dice);
    let old_save = &OLD_SAVES[dice.below(2)];
    assert!(save::load_and_play(content, old_save, dice), "content refused a sound save");
    if dice.one_in(16) {
        let desk = Desk::with(&[("old.pack", &OLD_PACK[..]), ("new.pack", &pack[..])]);
        desk.printed("diff old.pack new.pack --all");
    }
    true
}

pub(super) fn use_content(content: &Content<'_>, dice: &mut Dice<'_>) {
    assert_refers_to_itself(content);
    let mut kingdom = founded(content, dice);
    plan::launch_from_catalogue(&mut kingdom, content, dice);
    play_on(&mut kingdom, content, dice, 6);
}

/// Each id finds its own row, and each reference finds a row.
pub(super) fn assert_refers_to_itself(content: &Content<'_>) {
    assert!(content.items().all(|item| content.item(item.id) == Some(item)));
    for monster in content.monsters() {
        assert_eq!(content.monster(monster.id).as_ref(), Some(&monster));
        assert!(monster.loot().iter().all(|item| content.item(item).is_some()));
        assert!(monster.element.is_none_or(|it| content.affinity_percent(it, it).is_some()));
        for row in content.drops(monster.id).unwrap() {
            assert!(monster.loot().is_empty() && row.min <= row.max, "{row:?}");
            assert!(row.numerator <= row.denominator, "{row:?}");
            assert!(row.item.is_none_or(|item| content.item(item).is_some()));
        }
    }
    for event in content.events() {
        assert_eq!(content.current_event(event.start_ms), Some(event));
    }
    for upgrade in content.upgrades() {
        assert_eq!(content.upgrade(upgrade.id), Some(upgrade));
        assert!(
            upgrade.boosts.iter().chain(&upgrade.after).all(|id| content.upgrade(id).is_some())
        );
        assert!(upgrade.item.is_none_or(|item| content.item(item).is_some()));
        assert!(content.upgrade_price(upgrade.id, upgrade.max_rank).unwrap() > 0);
    }
    let mut stages = content.stages();
    for dungeon in content.dungeons() {
        assert_eq!(content.dungeon(dungeon.id), Some(dungeon));
        assert!(dungeon.stage_count > 0);
        assert!(dungeon.after.is_none_or(|it| dungeon.side && content.dungeon(it).is_some()));
        for number in dungeon.first_stage..dungeon.first_stage + dungeon.stage_count {
            let stage = stages.next().unwrap();
            assert_eq!((stage.number, stage.dungeon), (number, dungeon.id));
            assert!(stage.hp > 0 && content.monster(stage.monster).is_some());
        }
    }
    assert_eq!(stages.next(), None);
}
