//! Dungeons and stages by their numbers, as a fight reads them.

use core::ops::Range;

use super::Content;
use super::pack::RawCell;
use super::rows::{Cells, partition_point};
use super::rules::Rules;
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

    /// The columns that any content has.
    #[inline(always)]
    fn read(cells: &[RawCell]) -> Self {
        let [_, monster, hp, atk, gold] =
            cells.first_chunk().unwrap_or(&[[0; 8]; _]).map(u64::from_le_bytes);
        let ([hp, atk, gold], xp) = ([hp, atk, gold].map(Amount::of_word), cells.get(at::STAGE_XP));
        let (xp, monster) =
            (xp.map_or(0, |&xp| u64::from_le_bytes(xp)), (monster as u16).wrapping_sub(1));
        Self { hp, atk, gold, xp, monster, ..Self::NONE }
    }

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
    /// With floors, the last few rows that have been worked out, by row.
    grown_rows: [Option<StageNumbers>; 4],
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
            grown_rows: [None; _],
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
        if !content.has_floors() {
            return self.row(content, self.rows.start + usize::from(offset), offset);
        } else if let Some(known) = self.known_at(offset) {
            return *known;
        }
        let (row, start) = self.row_at(content, offset);
        self.row(content, row, start)
    }

    #[inline]
    fn known_at(&self, offset: u8) -> Option<&StageNumbers> {
        self.grown_rows.iter().flatten().find(|known| known.offsets().contains(&offset))
    }

    /// And the offset at which it starts.
    #[inline]
    fn row_at(&self, content: &Content<'_>, offset: u8) -> (usize, u8) {
        if offset == 0 || usize::from(self.length) == self.rows.len() {
            return (self.rows.start + usize::from(offset), offset);
        }
        let start_of = |row: usize| content.stages_in(self.rows.start..row) as u8;
        let row =
            partition_point(self.rows.start + 1..self.rows.end, |row| start_of(row) <= offset) - 1;
        (row, start_of(row))
    }

    /// For a row that is not the floor's last.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(crate) fn row_after(
        &mut self,
        content: &Content<'_>,
        stage: &StageNumbers,
    ) -> StageNumbers {
        self.row(content, usize::from(stage.row) + 1, stage.row_end)
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn row(&mut self, content: &Content<'_>, number: usize, start: u8) -> StageNumbers {
        if content.has_floors() {
            return self.row_of_floors(content, number, start);
        }
        self.paced(content, self.plain_row(content, number, start))
    }

    #[inline]
    fn plain_row(&self, content: &Content<'_>, number: usize, start: u8) -> StageNumbers {
        let cells = content.rows(&STAGES).cells_from(number).of_row(0);
        let (row, floor_length) = (number as u16, self.length);
        StageNumbers {
            row,
            row_start: start,
            row_end: start + 1,
            floor_length,
            ..StageNumbers::read(cells)
        }
    }

    /// For content without floors.
    #[inline(always)]
    pub(crate) fn narrow_stages<'a>(&self, content: &'a Content<'a>) -> Option<NarrowStages<'a>> {
        let gate_atk = Amount::of_word(u32::try_from(self.gate_atk.word()).ok()?.into());
        let rows = content.rows(&STAGES).cells_from(self.rows.start);
        let rules = Rules {
            hit_ms: u32::try_from(content.rules().hit_ms).ok()?.into(),
            ..*content.rules()
        };
        Some(NarrowStages { rules, rows, gate_atk })
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn paced(&self, content: &Content<'_>, numbers: StageNumbers) -> StageNumbers {
        StageNumbers { farm_ms: content.rules().farm_ms(numbers.hp, self.gate_atk), ..numbers }
    }

    #[inline(never)]
    fn row_of_floors(&mut self, content: &Content<'_>, number: usize, start: u8) -> StageNumbers {
        let place = number % self.grown_rows.len();
        if let Some(Some(known)) = self.grown_rows.get(place)
            && usize::from(known.row) == number
        {
            return *known;
        }
        let (row, plain) =
            (content.rows(&STAGES).row(number), self.plain_row(content, number, start));
        let mut numbers = StageNumbers {
            hp: self.grown(content, Grown::Hp, plain.hp).max(Amount::of_word(1)),
            atk: self.grown(content, Grown::Atk, plain.atk),
            gold: self.grown(content, Grown::Gold, plain.gold),
            xp: self.grown(content, Grown::Xp, Amount::of_word(plain.xp)).word().min(MAX_AMOUNT),
            pause_ms: self.pause_ms,
            limit_ms: row.number(at::STAGE_LIMIT),
            row_end: start + row.number(at::STAGE_COUNT) as u8,
            is_rest: row.number(at::STAGE_REST) != 0,
            has_renown: row.number(at::STAGE_RENOWN) != 0,
            ..plain
        };
        if self.pause_ms == 0 {
            numbers = self.paced(content, numbers);
        }
        self.grown_rows.get_mut(place).into_iter().for_each(|known| *known = Some(numbers));
        numbers
    }

    /// What a first clear of the stage at an offset earns.
    pub(crate) fn renown_at(&mut self, content: &Content<'_>, offset: u8) -> Amount {
        let known = self.known_at(offset).map(|known| known.row.into());
        let row =
            content.rows(&STAGES).row(known.unwrap_or_else(|| self.row_at(content, offset).0));
        self.grown(content, Grown::Renown, row.amount(at::STAGE_RENOWN))
    }

    #[inline]
    fn grown(&mut self, content: &Content<'_>, column: Grown, cell: Amount) -> Amount {
        if cell == Amount::ZERO || self.growing >> column as u8 & 1 == 0 {
            return cell;
        }
        let (dungeon, floor) = (self.landing.dungeon(), self.landing.floor());
        let row = || content.rows(&DUNGEONS).row(dungeon);
        let known = self.growths.get_mut(column as usize).and_then(|known| {
            *known = known
                .or_else(|| content.growth(row(), at::DUNGEON_GROWTHS + column as usize, floor));
            *known
        });
        known.map_or(cell, |growth| cell.scale(growth, Rounding::Nearest))
    }
}

/// The stages of content without floors, for as long as their numbers have 32 bits.
pub(crate) struct NarrowStages<'a> {
    rules: Rules,
    rows: Cells<'a>,
    gate_atk: Amount,
}

impl NarrowStages<'_> {
    /// How many stages from this one on are like it.
    #[inline(always)]
    pub(crate) fn like(&self, offset: usize) -> usize {
        self.rows.equal_from(offset)
    }

    /// It has a farm time only if that is wanted, and does not say where it is.
    #[inline(always)]
    pub(crate) fn at(&self, offset: u8, is_paced: bool) -> Option<StageNumbers> {
        let stage = StageNumbers::read(self.rows.of_row(offset.into()));
        let words = [stage.hp.word(), stage.atk.word(), stage.gold.word(), stage.xp];
        let [hp, atk, gold, xp] = words.map(|word| u64::from(word as u32));
        let [hp, atk, gold] = [hp, atk, gold].map(Amount::of_word);
        let farm_ms = if is_paced { self.rules.farm_ms(hp, self.gate_atk) } else { 0 };
        (words.iter().fold(0, |all, word| all | word) >> 32 == 0).then_some(StageNumbers {
            hp,
            atk,
            gold,
            xp,
            farm_ms,
            ..stage
        })
    }
}

impl Rules {
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn farm_ms(&self, hp: Amount, gate_atk: Amount) -> u64 {
        let ((hp, hp_places), (atk, atk_places)) = (hp.split(), gate_atk.split());
        let bare_ms =
            scaled(hp.into(), (&[self.hit_ms], hp_places - atk_places), &[atk], Rounding::Up);
        let bare_ms = bare_ms.min((100 * MAX_DURATION_MS).into()) as u64;
        (bare_ms * self.farm_time_percent / 100).min(MAX_DURATION_MS).max(self.patrol_min_ms)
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

    pub(crate) fn monster_element(&self, monster: usize) -> Option<usize> {
        let [.., element] = self.rows(&MONSTERS).leading::<{ at::MONSTER_ELEMENT + 1 }>(monster);
        (element as usize).checked_sub(1)
    }
}

#[test]
fn small_content_without_floors_is_read_narrowly_and_alike() {
    let content = &Content::builtin().unwrap();
    assert!(!content.has_floors() && !content.has_renown());
    let mut floor = Floor::of(content, Spot::START);
    let narrow = floor.narrow_stages(content).unwrap();
    let numbers = |it: StageNumbers| (it.monster, it.hp, it.atk, it.gold, it.xp, it.farm_ms);
    for offset in 0..floor.length {
        let stage = floor.stage(content, offset);
        assert_eq!(stage.offsets(), offset..offset + 1);
        assert_eq!(narrow.at(offset, true).map(numbers), Some(numbers(stage)));
        assert_eq!(narrow.like(offset.into()), 1);
    }
}
