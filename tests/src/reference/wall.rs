//! The wall.

use super::{Model, Stage, Warrior};

impl Model {
    pub(super) fn would_win(&self, warrior: &Warrior, number: usize) -> bool {
        let (stage, rules) = (&self.stages[number], &self.rules);
        let buff = warrior.atk_buff.at(warrior.clock + 1).unwrap_or(100);
        let rate = u128::from(warrior.atk) * u128::from(warrior.affinity[stage.monster] * buff);
        let ms = (u128::from(stage.hp * rules.hit_ms) * 100 * 100).div_ceil(rate);
        let atk = u128::from(stage.atk) * u128::from(warrior.modifiers.damage_percent);
        let wounds = match rules.retaliation_ms {
            0 => atk * u128::from(rules.retaliation_hits) / 100,
            period_ms => atk * ms / (100 * u128::from(period_ms)),
        };
        let food = u128::from(warrior.provisions.meals) * u128::from(warrior.meal());
        wounds < u128::from(warrior.max_health - warrior.wounds) + food
    }

    /// He starts a stage by himself, unless it is a wall that turns him back. Says whether he did.
    pub(super) fn approach(&self, warrior: &mut Warrior, number: usize) -> bool {
        if warrior.wall == Some(number) && self.would_win(warrior, number) {
            warrior.wall = None;
        }
        let retreat = self.retreat(warrior, number).filter(|_| warrior.wall == Some(number));
        warrior.start(Some(retreat.unwrap_or(number)));
        retreat.is_none()
    }

    fn retreat(&self, warrior: &Warrior, number: usize) -> Option<usize> {
        let Stage { dungeon, entrance, .. } = self.stages[number];
        if number > entrance {
            return Some(entrance);
        }
        let dungeons = &self.tables.dungeons;
        let before = (0..dungeon).rfind(|&row| !dungeons[row].side)?;
        let may_leave = warrior.advances && !dungeons[dungeon].side;
        (may_leave && self.why_closed(warrior, before).is_none()).then(|| self.spans[before].start)
    }

    pub(super) fn challenge(&self, warrior: &mut Warrior) -> Result<(), &'static str> {
        let wall = warrior.wall.ok_or("no_wall")?;
        let dungeon = self.stages[wall].dungeon;
        if warrior.stage.map(|at| self.stages[at].dungeon) != Some(dungeon) {
            self.why_closed(warrior, dungeon).map_or(Ok(()), Err)?;
        }
        warrior.wall = None;
        warrior.start(Some(wall));
        Ok(())
    }
}
