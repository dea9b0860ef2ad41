//! Content: the designers' tables, baked into a pack that is validated once and read in place.

mod audit;
#[cfg(feature = "launch")]
pub(crate) mod catalogue;
mod listing;
pub(crate) mod pack;
mod rules;
pub(crate) mod schema;
mod writer;

use core::ops::Range;

pub(crate) use audit::is_id;
pub use listing::{Dungeon, Effect, Food, Item, Monster, Stage};
use pack::{Rows, Span};
pub use rules::Rules;
use schema::{AFFINITY, DUNGEONS, MONSTERS, RULES, STAGES, TAGS, Table, at};

use crate::coded_enum;
use crate::hash::Hasher;
use crate::limits::{MAX_DUNGEONS, MAX_ELEMENTS, MAX_PACK_BYTES};

/// How the `sortie` command bakes packs. It changes with the command, and is no part of the
/// compatibility promise.
#[doc(hidden)]
pub mod authoring {
    pub use super::audit::{Fault, Problem, audit};
    pub use super::schema::*;
    pub use super::writer::{Cell, TableCells, pack_size, write_pack};
}

/// The pack of the built-in content. `sortie init` writes out its tables.
pub static BUILTIN_PACK: &[u8] = include_bytes!("builtin.pack");

/// Work is counted in hundredths of affinity and of a buff, so that it stays whole.
pub(crate) const WORK_PER_HP_MS: u64 = 100 * 100;

coded_enum! {
    /// Why a pack was refused.
    pub error PackError {
        NotAPack = 200, "not_a_pack", "This is not a content pack. `sortie bake` makes one.";
        Cut = 201, "pack_cut", "The pack is cut short.";
        Damaged = 202, "pack_damaged", "The pack is damaged: its checksum or length is wrong.";
        TooNew = 203, "pack_too_new", "The pack was baked by a newer release of Sortie.";
        Invalid = 204, "pack_invalid", "The pack's tables break a limit. `sortie bake` says which.";
        TooLarge = 205, "pack_too_large", "The pack is larger than 1 MiB.";
    }
}

/// A validated pack. Every call on a kingdom takes the content that the kingdom was made or loaded
/// with.
#[derive(Clone, Copy)]
pub struct Content<'c> {
    body: &'c [u8],
    index: Index,
}

/// What opening a pack works out. The C ABI keeps it beside the pack's bytes.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Index {
    fingerprint: u64,
    rules: Rules,
    spans: [Span; TAGS],
    /// Each dungeon's first stage; after the last dungeon, the number of stages.
    entrances: [u16; MAX_DUNGEONS + 1],
    gate_levels: [u32; MAX_DUNGEONS],
    affinity_percent: [[u16; MAX_ELEMENTS]; MAX_ELEMENTS],
}

/// A stage's numbers, as a fight needs them.
#[derive(Clone, Copy)]
pub(crate) struct StageNumbers {
    pub dungeon: usize,
    pub monster: usize,
    pub hp: u64,
    pub atk: u64,
    pub gold: u64,
}

impl Content<'static> {
    /// The built-in content: ten dungeons, 138 stages and three foods.
    pub fn builtin() -> Result<Self, PackError> {
        Self::open(BUILTIN_PACK)
    }
}

impl<'c> Content<'c> {
    /// Validates a pack. The bytes need no alignment and are not copied.
    pub fn open(pack: &'c [u8]) -> Result<Self, PackError> {
        let (opened, mut sound) = (Self::unaudited(pack), true);
        // Audited where it lies, since each move would take another kilobyte of stack.
        if let Ok(content) = &opened {
            audit::faults(content, &mut |_| sound = false);
        }
        if sound { opened } else { Err(PackError::Invalid) }
    }

    #[inline(never)]
    fn unaudited(pack: &'c [u8]) -> Result<Self, PackError> {
        if pack.len() > MAX_PACK_BYTES {
            return Err(PackError::TooLarge);
        }
        let (_, body) = pack::ENVELOPE.open(pack)?;
        let mut content = Self {
            body,
            index: Index {
                fingerprint: Hasher::keyed(0, 0).bytes(pack).finish(),
                rules: Rules::DEFAULT,
                spans: pack::directory(body).ok_or(PackError::Invalid)?,
                entrances: [0; _],
                gate_levels: [0; _],
                affinity_percent: [[100; _]; _],
            },
        };
        if !schema::tables().all(|table| content.rows(table).has_columns(table.columns.len())) {
            return Err(PackError::Invalid);
        }
        content.fill_index();
        Ok(content)
    }

    /// Passes over what is out of range, which the audit then reports.
    fn fill_index(&mut self) {
        for row in self.rows(&RULES).iter() {
            if let Some(rule) = self.index.rules.by_position(row.number(at::RULE_KEY) as usize) {
                *rule = row.number(at::RULE_VALUE);
            }
        }
        for dungeon in self.rows(&STAGES).iter().filter_map(|row| row.reference(at::STAGE_DUNGEON))
        {
            for entrance in self.index.entrances.iter_mut().skip(dungeon.saturating_add(1)) {
                *entrance = entrance.saturating_add(1);
            }
        }
        for (row, gate_level) in self.rows(&DUNGEONS).iter().zip(&mut self.index.gate_levels) {
            *gate_level = row.number(at::DUNGEON_GATE) as u32;
        }
        for row in self.rows(&AFFINITY).iter() {
            let pair =
                row.reference(at::AFFINITY_ATTACKER).zip(row.reference(at::AFFINITY_DEFENDER));
            let table = &mut self.index.affinity_percent;
            if let Some(percent) = pair.and_then(|(from, to)| table.get_mut(from)?.get_mut(to)) {
                *percent = row.number(at::AFFINITY_PERCENT) as u16;
            }
        }
    }

    /// For the C ABI, which may keep no pointer between calls.
    #[doc(hidden)]
    pub fn to_parts(&self) -> (&Index, &'c [u8]) {
        (&self.index, self.body)
    }

    /// Undoes [`Self::to_parts`] without validating again.
    #[doc(hidden)]
    #[inline]
    pub fn from_parts(index: &Index, body: &'c [u8]) -> Self {
        Self { body, index: *index }
    }

    /// A hash of the whole pack. The same tables give the same fingerprint.
    pub fn fingerprint(&self) -> u64 {
        self.index.fingerprint
    }

    /// The rules in force, with the designer's `revision`.
    pub fn rules(&self) -> &Rules {
        &self.index.rules
    }

    #[inline]
    pub(crate) fn rows(&self, table: &Table) -> Rows<'c> {
        Rows { body: self.body, span: self.index.spans.get(table.tag).copied().unwrap_or_default() }
    }

    /// The numbers of a dungeon's stages.
    #[inline]
    pub(crate) fn stage_range(&self, dungeon: usize) -> Range<u16> {
        match self.index.entrances.get(dungeon..) {
            Some(&[entrance, end, ..]) => entrance..end,
            _ => 0..0,
        }
    }

    pub(crate) fn stage_count(&self) -> u16 {
        self.rows(&STAGES).len() as u16
    }

    #[inline]
    pub(crate) fn gate_level(&self, dungeon: usize) -> u32 {
        self.index.gate_levels.get(dungeon).copied().unwrap_or(0)
    }

    #[inline]
    pub(crate) fn stage_numbers(&self, stage: u16) -> StageNumbers {
        let [dungeon, monster, hp, atk, gold] =
            self.rows(&STAGES).leading(stage.into()).map(u64::from_le_bytes);
        let [dungeon, monster] = [dungeon, monster].map(|row| row.wrapping_sub(1) as u8 as usize);
        StageNumbers { dungeon, monster, hp, atk, gold }
    }

    /// A stage's dungeon, and how far into it the stage is.
    pub(crate) fn locate(&self, stage: u16) -> (usize, u16) {
        let dungeon = self.stage_numbers(stage).dungeon;
        (dungeon, stage.saturating_sub(self.stage_range(dungeon).start))
    }

    /// The least time that a kill takes on old ground: what a bare warrior at the gate level needs.
    #[inline]
    pub(crate) fn farm_ms(&self, stage: &StageNumbers) -> u64 {
        let rules = self.rules();
        let gate_atk = rules.bare_atk(self.gate_level(stage.dungeon)).max(1);
        (stage.hp * rules.hit_ms).div_ceil(gate_atk).max(rules.patrol_min_ms)
    }

    #[inline]
    pub(crate) fn monster_element(&self, monster: usize) -> Option<usize> {
        let [_id, _name, element] = *self.rows(&MONSTERS).leading(monster);
        (u64::from_le_bytes(element) as usize).checked_sub(1)
    }

    #[inline]
    pub(crate) fn affinity_of(&self, attacker: Option<usize>, defender: Option<usize>) -> u32 {
        let table = &self.index.affinity_percent;
        let listed = attacker.zip(defender).and_then(|(from, to)| table.get(from)?.get(to));
        listed.map_or(100, |&percent| percent.into())
    }
}

impl core::fmt::Debug for Content<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Content")
            .field("fingerprint", &self.fingerprint())
            .field("rules", self.rules())
            .finish_non_exhaustive()
    }
}
