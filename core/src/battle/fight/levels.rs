//! XP, the levels that it buys, and what they give.

use crate::Content;
use crate::amount::{Amount, Rounding, moved};
use crate::battle::state::{Boons, Fighter};
use crate::battle::terms::{Exact, PARTS, product};

impl Fighter {
    /// Works out ATK, max health and his cap again, and leaves a standing warrior at least 1 health.
    pub(crate) fn refit(&mut self, content: &Content<'_>) {
        self.bare_health = content.bare_health(self.level);
        self.refit_at_level(content);
    }

    /// For a warrior whose bare health is known.
    pub(crate) fn refit_at_level(&mut self, content: &Content<'_>) {
        (self.atk, self.max_health) = self.strength(content, &self.boons);
        self.offline_cap_ms = self.boons.offline_cap_ms(content.rules().offline_cap_ms);
        let (digits, places) = self.max_health.split();
        let unit = (places - 5).max(0);
        self.full_health = moved(digits.into(), places - unit, Rounding::Down) as u64;
        let wounds = moved(self.wounds.into(), self.wound_unit - unit, Rounding::Up);
        (self.wounds, self.wound_unit) = (wounds.min((self.full_health - 1).into()) as u64, unit);
        self.eat_what_is_due();
    }

    /// His ATK and his max health with these boons.
    pub(crate) fn strength(&self, content: &Content<'_>, boons: &Boons) -> (Amount, Amount) {
        let own_atk = Amount::of_word((self.equipment.atk_milli + self.innate_atk_milli) / 1000);
        let atk = boons.atk(content.bare_atk(self.level) + own_atk, self.modifiers.atk_percent);
        (atk, boons.health(self.bare_health, self.modifiers.health_percent))
    }

    /// Adds ten-thousandths of XP, and gains every level that is then due. His wounds stay. Gives
    /// the XP that the top level had no use for.
    pub(crate) fn gain_xp(&mut self, content: &Content<'_>, parts: u128) -> Exact {
        self.xp.add_parts(parts);
        let before = self.level;
        let unused = loop {
            match content.xp_to_next(self.level) {
                Some(due) if self.xp.whole >= due => self.xp.whole -= due,
                Some(_) => break Exact::ZERO,
                None => break core::mem::replace(&mut self.xp, Exact::ZERO),
            }
            self.level += 1;
            self.bare_health = content.bare_health_after(self.level, self.bare_health);
        };
        if self.level > before {
            self.refit_at_level(content);
        }
        unused
    }

    /// The ten-thousandths of XP that would gain him a level; `None` if nothing would.
    pub(super) fn xp_short(&self, content: &Content<'_>) -> Option<u128> {
        Some(product(content.xp_to_next(self.level)?, PARTS) - self.xp.in_parts())
    }
}
