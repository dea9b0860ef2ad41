//! What a warrior has done, by dungeon and by monster: for maps, bestiaries and quests.

use super::room::Kingdom;
use crate::Content;
use crate::battle::state::{Room, Shelf};
use crate::battle::terms::Refusal;
use crate::content::schema::{DUNGEONS, MONSTERS};

/// One warrior's standing in one dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct DungeonProgress<'c> {
    /// How many of its stages he has ever cleared.
    pub cleared: u32,
    /// How many it has, on all its floors.
    pub stage_count: u32,
    /// Whether he has cleared them all, or had before it grew.
    pub conquered: bool,
    /// Why he cannot fight there: [`Refusal::Unreached`], or else [`Refusal::Gated`].
    pub closed: Option<Refusal>,
    /// The dungeon that he has yet to conquer, if this one is unreached.
    pub needs_dungeon: Option<&'c str>,
    /// The gate level, if he is below it and it is not waived.
    pub needs_level: Option<u32>,
    /// The first floor with a stage that he has not cleared, or else the last.
    pub top_floor: u32,
}

/// One warrior's kills of one monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct MonsterKills<'c> {
    /// The monster's id.
    pub monster: &'c str,
    /// How many.
    pub kills: u64,
}

impl<R: Room + ?Sized> Kingdom<R> {
    /// A warrior's standing in any dungeon, as of his last settlement.
    pub fn progress<'c>(
        &self,
        content: &Content<'c>,
        slot: usize,
        dungeon: &str,
    ) -> Result<DungeonProgress<'c>, Refusal> {
        let dungeon = self.state.dungeon_row(content, dungeon)?;
        let (fighter, gates) =
            (&self.state.warrior(content, slot)?.fighter, self.gates(content, slot));
        let count = fighter.count_in(gates, dungeon);
        let before = content.dungeon_before(dungeon).filter(|_| !fighter.reaches(gates, dungeon));
        Ok(DungeonProgress {
            cleared: content.stages_to(dungeon, count.cleared),
            top_floor: count.cleared.floor(),
            stage_count: content.length_of(dungeon),
            conquered: count.conquered,
            closed: fighter.admission(gates, dungeon).err(),
            needs_dungeon: before.map(|row| content.rows(&DUNGEONS).id(row)),
            needs_level: (!fighter.passes_gate(gates, dungeon))
                .then(|| content.gate_level(dungeon)),
        })
    }

    /// Each monster that a warrior has killed, in the order of the content's table.
    pub fn kills<'a, 'c>(
        &'a self,
        content: &Content<'c>,
        slot: usize,
    ) -> Result<impl Iterator<Item = MonsterKills<'c>> + Clone + use<'a, 'c, R>, Refusal> {
        self.state.warrior(content, slot)?;
        let (counts, monsters) = (self.store().counts(Shelf::Kills(slot)), content.rows(&MONSTERS));
        Ok(counts.map(move |(row, kills)| MonsterKills { monster: monsters.id(row), kills }))
    }

    /// How many of one monster a warrior has killed.
    pub fn kills_of(
        &self,
        content: &Content<'_>,
        slot: usize,
        monster: &str,
    ) -> Result<u64, Refusal> {
        self.state.belongs_to(content)?;
        let monster = content.rows(&MONSTERS).find(monster).ok_or(Refusal::UnknownMonster)?;
        self.state.warrior(content, slot)?;
        Ok(self.store().get(Shelf::Kills(slot), monster))
    }
}
