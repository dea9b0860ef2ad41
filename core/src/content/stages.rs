//! Dungeons and stages by their numbers, as a fight reads them.

use core::ops::Range;

use super::Content;
use super::rows::partition_point;
use super::schema::{DUNGEONS, MONSTERS, STAGES, at};
use super::spot::Spot;
use crate::amount::{Amount, Decimal, Rounding, scaled};
use crate::limits::{MAX_AMOUNT, MAX_DURATION_MS};

/// Work is counted in hundredths of affinity and of a buff, so that it stays whole.
pub(crate) const WORK_PER_HP_MS: u64 = 100 * 100;

/// A stage's numbers, at its floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StageNumbers {
    pub hp: Amount,
    pub atk: Amount,
    pub gold: Amount,
    pub xp: u64,
    /// The least time that a kill takes on old ground; 0 where there is a pause.
    pub farm_ms: u64,
    pub pause_ms: u64,
    /// 0 for none.
    pub limit_ms: u64,
    pub row: u16,
    pub monster: u16,
    /// The offset of the first stage that its row stands for, and the one after the last.
    pub row_start: u8,
    pub row_end: u8,
    pub floor_length: u8,
    pub is_rest: bool,
    pub has_renown: bool,
}

impl StageNumbers {
    pub(crate) const NONE: Self = Self {
        hp: Amount::ZERO,
        atk: Amount::ZERO,
        gold: Amount::ZERO,
        xp: 0,
        farm_ms: 0,
        pause_ms: 0,
        limit_ms: 0,
        row: 0,
        monster: 0,
        row_start: 0,
        row_end: 0,
        floor_length: 0,
        is_rest: false,
        has_renown: false,
    };

    pub(crate) fn offsets(&self) -> Range<u8> {
        self.row_start..self.row_end
    }
}

/// The columns of a stage that grow, in the order of the dungeon's growth cells.
#[derive(Clone, Copy)]
enum Grown {
    Hp,
    Atk,
    Gold,
    Xp,
    Renown,
}

/// One floor of a dungeon. It remembers each growth that it has had to work out.
pub(crate) struct Floor {
    pub landing: Spot,
    pub rows: Range<usize>,
    pub is_last: bool,
    length: u8,
    pause_ms: u64,
    /// The ATK that sets its farm times: a bare warrior's at the gate level.
    gate_atk: Amount,
    /// A bit for each growth cell that is not empty.
    growing: u8,
    growths: [Option<Decimal>; 5],
}

impl Floor {
    /// The one that a stage is on.
    pub(crate) fn of(content: &Content<'_>, stage: Spot) -> Self {
        let (dungeon, row) = (stage.dungeon(), content.rows(&DUNGEONS).row(stage.dungeon()));
        let mut floor = Self {
            landing: stage.landing(),
            rows: content.stage_rows(dungeon),
            is_last: true,
            length: 0,
            pause_ms: 0,
            gate_atk: Amount::ZERO,
            growing: 0,
            growths: [None; _],
        };
        if content.has_floors() {
            floor.rows = content.floor_rows(dungeon, stage.floor());
            floor.is_last = u64::from(stage.floor()) >= row.number(at::DUNGEON_FLOORS);
            floor.pause_ms = row.number(at::DUNGEON_PAUSE);
            let is_given = |at: &u8| row.given(at::DUNGEON_GROWTHS + usize::from(*at)).is_some();
            floor.growing = (0..floor.growths.len() as u8).filter(is_given).map(|at| 1 << at).sum();
        }
        if floor.pause_ms == 0 {
            floor.gate_atk = content.bare_atk(content.gate_level(dungeon));
        }
        Self { length: content.stages_in(floor.rows.clone()) as u8, ..floor }
    }

    /// The stage at an offset.
    #[inline]
    pub(crate) fn stage(&mut self, content: &Content<'_>, offset: u8) -> StageNumbers {
        if usize::from(self.length) == self.rows.len() {
            return self.row(content, self.rows.start + usize::from(offset), offset..offset + 1);
        }
        let start_of = |row: usize| content.stages_in(self.rows.start..row) as u8;
        let later = self.rows.start + 1..self.rows.end;
        let row = partition_point(later, |row| start_of(row) <= offset) - 1;
        let start = start_of(row);
        self.row(content, row, start..start + content.count_of(row))
    }

    fn row(&mut self, content: &Content<'_>, number: usize, offsets: Range<u8>) -> StageNumbers {
        let row = content.rows(&STAGES).row(number);
        let [_, monster, hp, atk, gold] = content.rows(&STAGES).leading(number);
        let mut numbers = StageNumbers {
            hp: Amount::of_word(hp),
            atk: Amount::of_word(atk),
            gold: Amount::of_word(gold),
            xp: row.number(at::STAGE_XP),
            pause_ms: self.pause_ms,
            row: number as u16,
            monster: (monster as u16).saturating_sub(1),
            row_start: offsets.start,
            row_end: offsets.end,
            floor_length: self.length,
            ..StageNumbers::NONE
        };
        if content.rows(&STAGES).has_column(at::STAGE_LIMIT) {
            numbers.limit_ms = row.number(at::STAGE_LIMIT);
            numbers.is_rest = row.number(at::STAGE_REST) != 0;
            numbers.has_renown = row.number(at::STAGE_RENOWN) != 0;
        }
        if self.growing != 0 {
            numbers.hp = self.grown(content, Grown::Hp, numbers.hp).max(Amount::of_word(1));
            numbers.atk = self.grown(content, Grown::Atk, numbers.atk);
            numbers.gold = self.grown(content, Grown::Gold, numbers.gold);
            let xp = self.grown(content, Grown::Xp, Amount::of_word(numbers.xp));
            numbers.xp = xp.word().min(MAX_AMOUNT);
        }
        if self.pause_ms == 0 {
            numbers.farm_ms = content.farm_ms(numbers.hp, self.gate_atk);
        }
        numbers
    }

    /// What a first clear of one of its stages earns.
    pub(crate) fn renown(&mut self, content: &Content<'_>, stage: &StageNumbers) -> Amount {
        let cell = content.rows(&STAGES).row(stage.row.into()).amount(at::STAGE_RENOWN);
        self.grown(content, Grown::Renown, cell)
    }

    #[inline]
    fn grown(&mut self, content: &Content<'_>, column: Grown, cell: Amount) -> Amount {
        if cell == Amount::ZERO || self.growing >> column as u8 & 1 == 0 {
            return cell;
        }
        cell.scale(self.growth(content, column as usize), Rounding::Nearest)
    }

    fn growth(&mut self, content: &Content<'_>, column: usize) -> Decimal {
        if let Some(&Some(known)) = self.growths.get(column) {
            return known;
        }
        let row = content.rows(&DUNGEONS).row(self.landing.dungeon());
        let cell = |column| {
            let column = at::DUNGEON_GROWTHS + column;
            row.decimal(column).ok_or_else(|| row.number(column))
        };
        let growth = content.growth(row, at::DUNGEON_GROWTHS + column, self.landing.floor());
        // Columns often share a growth.
        let own = cell(column);
        for (other, known) in self.growths.iter_mut().enumerate() {
            if other == column || self.growing >> other & 1 == 1 && cell(other) == own {
                *known = growth;
            }
        }
        growth.unwrap_or(Decimal::ONE)
    }
}

impl Content<'_> {
    /// How many dungeons are main. They come first.
    pub(crate) fn main_dungeons(&self) -> usize {
        self.outline.main_dungeons.into()
    }

    pub(crate) fn is_side(&self, dungeon: usize) -> bool {
        dungeon >= self.main_dungeons()
    }

    /// The dungeon that must be conquered first, by a side dungeon's `after` or by the main line.
    pub(crate) fn dungeon_before(&self, dungeon: usize) -> Option<usize> {
        if self.is_side(dungeon) {
            self.rows(&DUNGEONS).row(dungeon).reference(at::DUNGEON_AFTER)
        } else {
            dungeon.checked_sub(1)
        }
    }

    pub(crate) fn gate_level(&self, dungeon: usize) -> u32 {
        let [.., gate_level] = self.rows(&DUNGEONS).leading::<{ at::DUNGEON_GATE + 1 }>(dungeon);
        gate_level as u32
    }

    pub(crate) fn stage_numbers(&self, stage: Spot) -> StageNumbers {
        Floor::of(self, stage).stage(self, stage.offset())
    }

    /// The monster of a row of stages.
    pub(crate) fn monster_of(&self, row: usize) -> usize {
        let [_, monster] = self.rows(&STAGES).leading(row);
        (monster as usize).saturating_sub(1)
    }

    #[inline]
    fn farm_ms(&self, hp: Amount, gate_atk: Amount) -> u64 {
        let (rules, (hp, hp_places), (atk, atk_places)) =
            (self.rules(), hp.split(), gate_atk.split());
        let bare_ms =
            scaled(hp.into(), (&[rules.hit_ms], hp_places - atk_places), &[atk], Rounding::Up);
        let bare_ms = bare_ms.min((100 * MAX_DURATION_MS).into()) as u64;
        (bare_ms * rules.farm_time_percent / 100).min(MAX_DURATION_MS).max(rules.patrol_min_ms)
    }

    pub(crate) fn monster_element(&self, monster: usize) -> Option<usize> {
        let [.., element] = self.rows(&MONSTERS).leading::<{ at::MONSTER_ELEMENT + 1 }>(monster);
        (element as usize).checked_sub(1)
    }
}
