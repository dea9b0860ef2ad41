//! The wall.

use super::{Model, Place, Warrior, Whole};

impl Model {
    pub(super) fn would_win(&self, warrior: &Warrior, place: Place) -> bool {
        let (stage, rules) = (self.stage_at(place), &self.rules);
        let ms = stage.full.div_ceil(&warrior.rate(&stage));
        let atk = &stage.atk * u64::from(warrior.modifiers.damage_percent);
        let charge = match rules.retaliation_ms {
            0 => atk * rules.retaliation_hits / 100,
            period_ms => atk * &ms / (100 * period_ms),
        };
        let wounds = if stage.rest { &Whole::ZERO } else { &warrior.wounds };
        (stage.limit_ms == 0 || ms <= stage.limit_ms.into())
            && charge < &warrior.max_health - wounds + &warrior.food()
    }

    /// He starts a stage by himself, unless it is a wall that turns him back. Says whether he did.
    pub(super) fn approach(&self, warrior: &mut Warrior, place: Place) -> bool {
        if warrior.wall == Some(place) && self.would_win(warrior, place) {
            warrior.wall = None;
        }
        let wall = warrior.wall.filter(|&wall| wall == place);
        let retreat = wall.and_then(|wall| self.retreat(warrior, wall));
        self.enter(warrior, retreat.unwrap_or(place));
        retreat.is_none()
    }

    fn retreat(&self, warrior: &Warrior, wall: Place) -> Option<Place> {
        let Place { dungeon, floor, offset } = wall;
        if offset > 0 {
            return Some(Place::entrance(dungeon, floor));
        }
        if floor > 1 {
            return Some(Place::entrance(dungeon, floor - 1));
        }
        let dungeons = &self.tables.dungeons;
        let before = (0..dungeon).rfind(|&row| !dungeons[row].side)?;
        let may_leave = warrior.advances && !dungeons[dungeon].side;
        (may_leave && self.why_closed(warrior, before).is_none())
            .then(|| self.top_entrance(warrior, before))
    }

    pub(super) fn challenge(&self, warrior: &mut Warrior) -> Result<(), &'static str> {
        let wall = warrior.wall.ok_or("no_wall")?;
        if warrior.place().map(|it| it.dungeon) != Some(wall.dungeon) {
            self.why_closed(warrior, wall.dungeon).map_or(Ok(()), Err)?;
        }
        warrior.wall = None;
        self.enter(warrior, wall);
        Ok(())
    }
}
