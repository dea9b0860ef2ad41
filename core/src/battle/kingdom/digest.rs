//! One number that stands for the state of the game.

use super::room::Kingdom;
use crate::Content;
use crate::battle::state::{BuffKind, Equipment, Kept, Room, Shelf, State, Store, Warrior};
use crate::battle::terms::{Fields, Refusal};
use crate::content::Spot;
use crate::content::schema::{DUNGEONS, ITEMS, MONSTERS, UPGRADES};
use crate::hash::Hasher;
use crate::limits::WARRIORS;

impl<R: Room + ?Sized> Kingdom<R> {
    /// A hash of the game, equal on every platform, for hosts and servers to compare.
    ///
    /// It leaves out what only says how the game was watched: history, the unseen report, receipts,
    /// the ledger, tags and the line of acts. It detects drift, and is no signature.
    pub fn digest(&self, content: &Content<'_>) -> Result<u64, Refusal> {
        self.state.belongs_to(content)?;
        Ok(digest(&self.state, self.store(), content))
    }

    /// Records a command that is told from any other by the warrior that it leaves.
    pub(crate) fn act_on(&mut self, what: &str, content: &Content<'_>, slot: usize) {
        let (mut hasher, mut holdings) = (Hasher::keyed(0, 0), Holdings(0));
        if let Some(warrior) = self.state.warriors.get(slot) {
            hash_warrior(&mut hasher, content, warrior);
            holdings.include_growth(warrior, content);
        }
        self.act(what, &[slot as u64, hasher.finish(), holdings.0]);
    }
}

fn digest(state: &State, store: Store<'_>, content: &Content<'_>) -> u64 {
    let mut holdings = Holdings(0);
    holdings.include_shelves(store, content);
    holdings.include_kept(store);
    let mut hasher = Hasher::keyed(state.seed, state.recruits.into());
    for warrior in state.warriors.iter().filter(|warrior| warrior.is_present()) {
        holdings.include_growth(warrior, content);
    }
    hasher.numbers(&[state.clock_ms, state.stages_cleared, holdings.0]);
    hasher.numbers(&state.gold.words()).numbers(&state.gold_earned.words());
    for warrior in &state.warriors {
        hasher.numbers(&[warrior.serial.into()]);
        if warrior.is_present() {
            hash_warrior(&mut hasher, content, warrior);
        }
    }
    hasher.finish()
}

/// A sum of one hash for each id that counts anything, so that neither the order of a table, an
/// unused row nor an unused rule shows.
struct Holdings(u64);

#[derive(Clone, Copy)]
enum Topic {
    Item = 1,
    Kills = 4,
    Waiver = 5,
    Draws = 32,
    DrawParts = 33,
    Side = 34,
    Field = 35,
    Provisions = 36,
    Modifier = 37,
    Buff = 38,
    Ranks = 39,
    Order = 40,
}

impl Holdings {
    fn include(&mut self, topic: Topic, id: &str, own: u64, by_slot: [u64; WARRIORS]) {
        if own > 0 || by_slot != [0; WARRIORS] {
            let mut hasher = Hasher::keyed(topic as u64, own);
            self.0 = self.0.wrapping_add(hasher.bytes(id.as_bytes()).numbers(&by_slot).finish());
        }
    }

    fn include_shelves(&mut self, store: Store<'_>, content: &Content<'_>) {
        let ids = |table| {
            (0..content.rows(table).len()).map(move |row| (row, content.rows(table).id(row)))
        };
        for (row, id) in ids(&ITEMS) {
            self.include(
                Topic::Item,
                id,
                store.get(Shelf::Bag, row),
                store.by_slot(Shelf::Sack, row),
            );
        }
        for (row, id) in ids(&MONSTERS) {
            self.include(Topic::Kills, id, 0, store.by_slot(Shelf::Kills, row));
            self.include(Topic::Draws, id, 0, store.by_slot(Shelf::Draws, row));
            self.include(Topic::DrawParts, id, 0, store.by_slot(Shelf::DrawParts, row));
        }
        for (row, id) in ids(&DUNGEONS) {
            self.include(Topic::Waiver, id, store.is_waived(row).into(), [0; WARRIORS]);
            self.include(Topic::Side, id, 0, store.by_slot(Shelf::Sides, row));
        }
        for (row, id) in ids(&UPGRADES) {
            let holdings = core::array::from_fn(|slot| store.holdings(slot).get(row));
            self.include(Topic::Ranks, id, 0, holdings.map(|it| it.rank.into()));
            self.include(Topic::Order, id, 0, holdings.map(|it| it.is_automatic.into()));
        }
    }

    fn include_kept(&mut self, store: Store<'_>) {
        for kept in store.kept() {
            match kept {
                Kept::Item(item) => self.include(Topic::Item, item.id, item.bag, item.sacks),
                Kept::Side { id, waived, counts } => {
                    self.include(Topic::Side, id, waived.into(), counts);
                }
                // These have left the game, or only say how it came to be as it is.
                Kept::Hunt { .. } | Kept::Record { .. } | Kept::Ranks { .. } => {}
            }
        }
    }

    fn include_growth(&mut self, warrior: &Warrior, content: &Content<'_>) {
        let (fighter, serial) = (&warrior.fighter, warrior.serial.into());
        for (position, value) in fighter.changed_fields() {
            self.include(Topic::Field, "", serial, [position as u64, value, 0, 0, 0, 0]);
        }
        for (position, value) in fighter.modifiers.changed_fields() {
            self.include(Topic::Modifier, "", serial, [position as u64, value, 0, 0, 0, 0]);
        }
        for kind in [BuffKind::Gold, BuffKind::Xp] {
            let buff = fighter.buffs[kind];
            if buff.amount > 0 {
                let numbers = [kind as u64, buff.amount.into(), buff.left_ms, 0, 0, 0];
                self.include(Topic::Buff, "", serial, numbers);
            }
        }
        if let Some((item, meals)) = fighter.provisions.carried() {
            let id = content.rows(&ITEMS).id(item);
            self.include(Topic::Provisions, id, serial, [meals, 0, 0, 0, 0, 0]);
        }
    }
}

fn hash_warrior(hasher: &mut Hasher, content: &Content<'_>, warrior: &Warrior) {
    let fighter = &warrior.fighter;
    let dungeon = fighter.dungeon().map(|row| content.rows(&DUNGEONS).id(row));
    hasher.bytes(dungeon.unwrap_or_default().as_bytes()).numbers(&[
        fighter.clock_ms,
        fighter.level.into(),
        fighter.innate_atk_milli,
        fighter.record.word(),
        fighter.stage.word(),
        fighter.wall.map_or(u64::MAX, Spot::word),
        fighter.effort.spent,
        fighter.wounds,
        fighter.down_left_ms,
        fighter.buffs[BuffKind::Atk].amount.into(),
        fighter.buffs[BuffKind::Atk].left_ms,
        fighter.buffs[BuffKind::Loot].amount.into(),
        fighter.buffs[BuffKind::Loot].left_ms,
        warrior.kills,
        warrior.falls,
        warrior.launches.into(),
        warrior.operation.is_under_way().into(),
    ]);
    hasher.numbers(&fighter.effort.work_halves());
    for balance in [fighter.purse, fighter.renown, fighter.unclaimed_renown] {
        hasher.numbers(&balance.words());
    }
    hash_equipment(hasher, content, &fighter.equipment);
    hash_equipment(hasher, content, &warrior.operation.hub_equipment);
}

fn hash_equipment(hasher: &mut Hasher, content: &Content<'_>, equipment: &Equipment) {
    let gear = equipment.view(content);
    hasher.bytes(gear.element.unwrap_or_default().as_bytes());
    hasher.numbers(&[gear.atk_milli, gear.recovery_percent.into()]);
}
