//! Dungeons and stages as hosts read them: listed in order, or looked up by id.

use super::Content;
use super::by_row::by_row;
use super::schema::{DUNGEONS, MONSTERS, STAGES, at};
use super::spot::{Depth, Spot};
use super::stages::Floor;
use crate::Amount;

/// A dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Dungeon<'c> {
    /// Its stable id.
    pub id: &'c str,
    /// The designer's name for it.
    pub name: &'c str,
    /// The level that lets a warrior in without a waiver.
    pub gate_level: u32,
    /// The number of its first row of stages.
    pub first_stage: u32,
    /// How many rows of stages it has.
    pub stage_count: u32,
    /// Whether it is outside the main line.
    pub side: bool,
    /// The id of the dungeon that a warrior must have conquered to enter this side dungeon.
    pub after: Option<&'c str>,
    /// How many floors it has.
    pub floors: u32,
    /// The wait before each stage, or 0 if farm times pace it.
    pub pause_ms: u64,
    /// The stages of the dungeons before it, on all their floors. In the main line, that is the record
    /// that lets a warrior in.
    pub first_record: u32,
    /// How many stages it has, on all its floors.
    pub length: u32,
}

/// One row of a dungeon's stages, with its numbers at one floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Stage<'c> {
    /// Its row, from 0 across all dungeons.
    pub number: u32,
    /// Its dungeon's id.
    pub dungeon: &'c str,
    /// Its monster's id.
    pub monster: &'c str,
    /// The monster's hp here.
    pub hp: Amount,
    /// The monster's ATK here.
    pub atk: Amount,
    /// What a kill pays.
    pub gold: Amount,
    /// The XP of a kill.
    pub xp: u64,
    /// The least time that a kill takes once this is old ground; 0 in a dungeon with a pause.
    pub farm_ms: u64,
    /// The floor, from 1.
    pub floor: u32,
    /// Where on that floor the first of its stages stands, from 0.
    pub offset: u32,
    /// How many stages in a row it stands for.
    pub count: u32,
    /// Its time limit; 0 for none.
    pub limit_ms: u64,
    /// Whether entering it heals him.
    pub rest: bool,
    /// What a first clear in the main line adds to his unclaimed renown.
    pub renown: Amount,
}

impl<'c> Content<'c> {
    /// Every dungeon: the main ones in order of play, then the side ones.
    pub fn dungeons(&self) -> impl ExactSizeIterator<Item = Dungeon<'c>> + Clone {
        by_row(self.rows(&DUNGEONS).len(), |row| self.dungeon_at(row))
    }

    /// The dungeon with this id.
    pub fn dungeon(&self, id: &str) -> Option<Dungeon<'c>> {
        self.rows(&DUNGEONS).find(id).map(|row| self.dungeon_at(row))
    }

    /// The `count` dungeons that one settlement conquered, in order, given the id of the `last`: a
    /// tally's `conquests` and its report's `conquered`.
    pub fn conquests(&self, last: &str, count: u32) -> impl Iterator<Item = Dungeon<'c>> + Clone {
        // Only the standing order conquers more than one, and it follows the main line.
        let end = self.rows(&DUNGEONS).find(last).map_or(0, |row| row + 1);
        let count = if end > self.main_dungeons() { count.min(1) } else { count };
        (end.saturating_sub(count as usize)..end).map(|row| self.dungeon_at(row))
    }

    /// Every row of stages, in the order of the dungeons, each at the first floor that has it.
    pub fn stages(&self) -> impl ExactSizeIterator<Item = Stage<'c>> + Clone {
        by_row(self.rows(&STAGES).len(), |row| self.stage_row(row))
    }

    /// Those of the main line.
    pub fn main_stages(&self) -> impl ExactSizeIterator<Item = Stage<'c>> + Clone {
        self.stages().take(self.first_row(self.main_dungeons()))
    }

    /// The row with this number.
    pub fn stage(&self, number: u32) -> Option<Stage<'c>> {
        self.stages().nth(number as usize)
    }

    /// The rows of any floor, in order of play and with their numbers there. `None` if there is no such
    /// dungeon or floor.
    pub fn floor_stages(
        &self,
        dungeon: &str,
        floor: u32,
    ) -> Option<impl ExactSizeIterator<Item = Stage<'c>> + use<'_, 'c>> {
        let has_floor = |&row: &usize| (1..=self.floor_count(row)).contains(&floor);
        let dungeon = self.rows(&DUNGEONS).find(dungeon).filter(has_floor)?;
        let mut floor = Floor::of(self, Spot::new(dungeon, Depth::new(floor, 0)));
        let rows = floor.rows.clone();
        Some(
            rows.clone()
                .map(move |row| self.stage_on(&mut floor, self.stages_in(rows.start..row) as u8)),
        )
    }

    pub(crate) fn stage_at(&self, stage: Spot) -> Stage<'c> {
        self.stage_on(&mut Floor::of(self, stage), stage.offset())
    }

    fn stage_row(&self, row: usize) -> Stage<'c> {
        let dungeon = self.rows(&STAGES).row(row).reference(at::STAGE_DUNGEON).unwrap_or(0);
        let mut floor = Floor::of(self, Spot::new(dungeon, Depth::new(self.place_of(row), 0)));
        let offset = self.stages_in(floor.rows.start..row);
        self.stage_on(&mut floor, offset as u8)
    }

    fn stage_on(&self, floor: &mut Floor, offset: u8) -> Stage<'c> {
        let stage = floor.stage(self, offset);
        Stage {
            number: stage.row.into(),
            dungeon: self.rows(&DUNGEONS).id(floor.landing.dungeon()),
            monster: self.rows(&MONSTERS).id(stage.monster.into()),
            hp: stage.hp,
            atk: stage.atk,
            gold: stage.gold,
            xp: stage.xp,
            farm_ms: stage.farm_ms,
            floor: floor.landing.floor(),
            offset: stage.row_start.into(),
            count: stage.offsets().len() as u32,
            limit_ms: stage.limit_ms,
            rest: stage.is_rest,
            renown: floor.renown_at(self, offset),
        }
    }

    fn dungeon_at(&self, dungeon: usize) -> Dungeon<'c> {
        let (row, stages) = (self.rows(&DUNGEONS).row(dungeon), self.stage_rows(dungeon));
        Dungeon {
            id: row.text(at::ID),
            name: row.text(at::NAME),
            gate_level: self.gate_level(dungeon),
            first_stage: stages.start as u32,
            stage_count: stages.len() as u32,
            side: self.is_side(dungeon),
            after: row.reference(at::DUNGEON_AFTER).map(|after| self.rows(&DUNGEONS).id(after)),
            floors: self.floor_count(dungeon),
            pause_ms: row.number(at::DUNGEON_PAUSE),
            first_record: self.stages_before(dungeon),
            length: self.length_of(dungeon),
        }
    }
}
