//! Places, and the stages that stand at them.

use std::rc::Rc;

use super::{CEILING, LONGEST_MS, Model, Warrior, Whole, bare_atk};
use crate::tables::Tables;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// A row of `tables.dungeons`.
    pub dungeon: usize,
    pub floor: u64,
    pub offset: u64,
}

impl Place {
    pub fn entrance(dungeon: usize, floor: u64) -> Self {
        Self { dungeon, floor, offset: 0 }
    }
}

/// A stage with its numbers at one floor, and all that its ids stand for.
pub struct Stage {
    pub place: Place,
    /// Its row in a pack.
    pub row: usize,
    /// How many of the dungeon's stages come before it.
    pub number: u64,
    pub monster: usize,
    pub hp: Whole,
    pub atk: Whole,
    pub gold: Whole,
    pub renown: Whole,
    pub xp: u64,
    pub full: Whole,
    /// 0 where a pause sets the pace.
    pub farm_ms: u64,
    pub pause_ms: u64,
    pub limit_ms: u64,
    pub rest: bool,
}

/// How a dungeon's rows make its floors.
#[derive(Clone, Default)]
pub(super) struct Layout {
    /// For each stage of each floor of the pattern: its row in the dungeon, and in a pack.
    pattern: Vec<Vec<(usize, usize)>>,
    pub stages: u64,
    /// The stages of the main dungeons before it.
    pub first: u64,
}

impl Layout {
    pub(super) fn of_each_dungeon(tables: &Tables) -> Vec<Self> {
        let mut layouts = vec![Self::default(); tables.dungeons.len()];
        let mut dungeons: Vec<_> = tables.dungeons.iter().zip(&mut layouts).collect();
        dungeons.sort_by_key(|(dungeon, _)| dungeon.side);
        let (mut pack_row, mut first) = (0, 0);
        for (dungeon, layout) in dungeons {
            for floor in 1..=dungeon.stages.iter().map(|it| it.floor).max().unwrap() {
                let mut stages = Vec::new();
                for (row, it) in dungeon.stages.iter().enumerate() {
                    if it.floor == floor {
                        stages.extend(vec![(row, pack_row); it.count as usize]);
                        pack_row += 1;
                    }
                }
                layout.pattern.push(stages);
            }
            (layout.first, layout.stages) = (first, layout.before(dungeon.floors + 1));
            first += layout.stages;
        }
        layouts
    }

    fn rows(&self, floor: u64) -> &[(usize, usize)] {
        &self.pattern[(floor as usize - 1) % self.pattern.len()]
    }

    pub(super) fn length(&self, floor: u64) -> u64 {
        self.rows(floor).len() as u64
    }

    /// The stages of all the floors below.
    fn before(&self, floor: u64) -> u64 {
        let period = self.pattern.len() as u64;
        let up_to = |last| (1..=last).map(|floor| self.length(floor)).sum::<u64>();
        (floor - 1) / period * up_to(period) + up_to((floor - 1) % period)
    }
}

impl Model {
    pub fn stage_at(&self, place: Place) -> Rc<Stage> {
        let mut known = self.known_stages.borrow_mut();
        known.entry(place).or_insert_with(|| self.work_out_stage(place).into()).clone()
    }

    fn work_out_stage(&self, place: Place) -> Stage {
        let (dungeon, layout) =
            (&self.tables.dungeons[place.dungeon], &self.layouts[place.dungeon]);
        let (own_row, row) = layout.rows(place.floor)[place.offset as usize];
        let (cells, rules) = (&dungeon.stages[own_row], &self.rules);
        let hp = self.grown(cells.hp, &dungeon.hp_growth, place.floor).max(1.into());
        let xp =
            Whole::from(cells.xp).exact().times(&self.growth_at(&dungeon.xp_growth, place.floor));
        let bare_ms =
            (&hp * rules.hit_ms).div_ceil(&bare_atk(&self.tables, dungeon.gate_level.into()));
        let farm_ms = (bare_ms * rules.farm_time_percent / 100).at_most(LONGEST_MS);
        Stage {
            place,
            row,
            number: layout.before(place.floor) + place.offset,
            monster: self.tables.monsters.iter().position(|it| it.id == cells.monster).unwrap(),
            full: &hp * rules.hit_ms * 100 * 100,
            hp,
            atk: self.grown(cells.atk, &dungeon.atk_growth, place.floor),
            gold: self.grown(cells.gold, &dungeon.gold_growth, place.floor),
            renown: self.grown(cells.renown, &dungeon.renown_growth, place.floor),
            xp: xp.stored(sortie_core::amount::Rounding::Nearest).word().min(CEILING),
            farm_ms: if dungeon.pause_ms > 0 { 0 } else { farm_ms.max(rules.patrol_min_ms) },
            pause_ms: dungeon.pause_ms,
            limit_ms: cells.limit_ms,
            rest: cells.rest,
        }
    }

    /// How many of a dungeon's stages he has cleared.
    pub fn cleared(&self, warrior: &Warrior, dungeon: usize) -> u64 {
        let Layout { first, stages, .. } = self.layouts[dungeon];
        match self.tables.dungeons[dungeon].side {
            true => warrior.side_cleared[dungeon],
            false => warrior.record.saturating_sub(first).min(stages),
        }
    }

    pub fn has_conquered(&self, warrior: &Warrior, dungeon: usize) -> bool {
        self.cleared(warrior, dungeon) == self.layouts[dungeon].stages
    }

    pub(super) fn won_on_floor(&self, warrior: &Warrior, place: Place) -> u64 {
        let (layout, cleared) =
            (&self.layouts[place.dungeon], self.cleared(warrior, place.dungeon));
        cleared.saturating_sub(layout.before(place.floor)).min(layout.length(place.floor))
    }

    pub(super) fn has_won_floor(&self, warrior: &Warrior, place: Place) -> bool {
        self.won_on_floor(warrior, place) == self.layouts[place.dungeon].length(place.floor)
    }

    pub fn top_floor(&self, warrior: &Warrior, dungeon: usize) -> u64 {
        let last = self.tables.dungeons[dungeon].floors;
        let is_open = |&floor: &u64| !self.has_won_floor(warrior, Place::entrance(dungeon, floor));
        (1..last).find(is_open).unwrap_or(last)
    }

    pub(super) fn top_entrance(&self, warrior: &Warrior, dungeon: usize) -> Place {
        Place::entrance(dungeon, self.top_floor(warrior, dungeon))
    }

    /// Where he goes after the last stage of a floor.
    pub(super) fn place_after_a_lap(&self, warrior: &Warrior, place: Place) -> Place {
        let (Place { dungeon, floor, .. }, dungeons) = (place, &self.tables.dungeons);
        if warrior.advances && floor < dungeons[dungeon].floors {
            return Place::entrance(dungeon, floor + 1);
        }
        let moves_on = warrior.advances && !dungeons[dungeon].side;
        let next_main = (dungeon + 1..dungeons.len()).find(|&next| !dungeons[next].side);
        let next = next_main.filter(|&next| moves_on && self.why_closed(warrior, next).is_none());
        match (next, warrior.wall) {
            (None, _) => Place::entrance(dungeon, floor),
            (Some(next), Some(wall)) if wall.dungeon == next => Place::entrance(next, wall.floor),
            (Some(next), _) => self.top_entrance(warrior, next),
        }
    }

    pub(super) fn set_floor(&self, warrior: &mut Warrior, floor: u64) -> Result<(), &'static str> {
        let place = warrior.place().ok_or("unreached")?;
        if floor > self.top_floor(warrior, place.dungeon) {
            return Err("unreached");
        }
        if floor != place.floor {
            warrior.wall = None;
            self.enter(warrior, Place::entrance(place.dungeon, floor));
        }
        Ok(())
    }
}
