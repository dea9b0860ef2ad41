//! One number that stands for the state of the game. What goes in, and in what order, is frozen.

use super::fighter::Equipment;
use super::warrior::Warrior;
use super::{Kingdom, Refusal};
use crate::Content;
use crate::content::schema::{DUNGEONS, ITEMS, MONSTERS};
use crate::hash::Hasher;
use crate::limits::WARRIORS;

impl Kingdom {
    /// A hash of the game, equal on every platform, for hosts and servers to compare.
    ///
    /// It leaves out what only says how the game was watched: history, the unseen report, receipts,
    /// the ledger and tags. It detects drift, and is no signature.
    pub fn digest(&self, content: &Content<'_>) -> Result<u64, Refusal> {
        self.belongs_to(content)?;
        let mut hasher = Hasher::keyed(self.seed, self.recruits.into());
        hasher.numbers(&[self.clock_ms, self.owned.gold, self.gold_earned, self.stages_cleared]);
        hasher.numbers(&[self.holdings_digest(content)]);
        for warrior in &self.warriors {
            hasher.numbers(&[warrior.serial.into()]);
            if warrior.is_present() {
                hash_warrior(&mut hasher, content, warrior);
            }
        }
        Ok(hasher.finish())
    }

    /// A sum of one hash an id, so that neither the order of a table nor an unused row shows.
    fn holdings_digest(&self, content: &Content<'_>) -> u64 {
        let mut sum = 0u64;
        let mut include = |table: usize, id: &str, own: u64, by_slot: [u64; WARRIORS]| {
            if own > 0 || by_slot != [0; WARRIORS] {
                let mut hasher = Hasher::keyed(table as u64, own);
                sum = sum.wrapping_add(hasher.bytes(id.as_bytes()).numbers(&by_slot).finish());
            }
        };
        for row in 0..content.rows(&ITEMS).len() {
            let id = content.rows(&ITEMS).id(row);
            include(ITEMS.tag, id, self.owned.items.count(row), self.in_sacks(row));
        }
        for item in self.kept.items() {
            include(ITEMS.tag, item.id, item.bag, item.sacks);
        }
        for row in 0..content.rows(&MONSTERS).len() {
            include(MONSTERS.tag, content.rows(&MONSTERS).id(row), 0, self.kills_of(row));
        }
        for row in 0..content.rows(&DUNGEONS).len() {
            let id = content.rows(&DUNGEONS).id(row);
            include(DUNGEONS.tag, id, self.waivers.cover(row).into(), [0; WARRIORS]);
        }
        sum
    }

    pub(crate) fn in_sacks(&self, item: usize) -> [u64; WARRIORS] {
        self.warriors.each_ref().map(|warrior| warrior.sack.items.count(item))
    }

    pub(crate) fn kills_of(&self, monster: usize) -> [u64; WARRIORS] {
        let kills = |warrior: &Warrior| warrior.kills_by_monster.get(monster).copied().unwrap_or(0);
        self.warriors.each_ref().map(kills)
    }
}

fn hash_warrior(hasher: &mut Hasher, content: &Content<'_>, warrior: &Warrior) {
    let (fighter, modifiers) = (&warrior.fighter, &warrior.fighter.modifiers);
    let dungeon = fighter.dungeon.map(|row| content.rows(&DUNGEONS).id(row.into()));
    hasher.bytes(dungeon.unwrap_or_default().as_bytes()).numbers(&[
        fighter.clock_ms,
        fighter.level.into(),
        fighter.innate_atk_milli,
        modifiers.atk_percent.into(),
        modifiers.health_percent.into(),
        modifiers.gold_percent.into(),
        modifiers.farm_speed_percent.into(),
        fighter.record.into(),
        fighter.stage.into(),
        fighter.work,
        fighter.spent,
        fighter.wounds,
        fighter.down_left_ms,
        fighter.atk_buff.amount.into(),
        fighter.atk_buff.left_ms,
        fighter.loot_buff.amount.into(),
        fighter.loot_buff.left_ms,
        warrior.kills,
        warrior.falls,
        warrior.sack.gold,
        warrior.launches.into(),
        warrior.operation.is_under_way().into(),
    ]);
    hash_equipment(hasher, content, &fighter.equipment);
    hash_equipment(hasher, content, &warrior.operation.hub_equipment);
}

fn hash_equipment(hasher: &mut Hasher, content: &Content<'_>, equipment: &Equipment) {
    let gear = equipment.view(content);
    hasher.bytes(gear.element.unwrap_or_default().as_bytes());
    hasher.numbers(&[gear.atk_milli, gear.recovery_percent.into()]);
}
