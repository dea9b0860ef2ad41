//! XP, the levels that it buys, and what they give.

use crate::Content;
use crate::battle::state::Fighter;
use crate::battle::terms::{Exact, PARTS, percent_of, product};

impl Fighter {
    /// Works out ATK and max health again, and leaves a standing warrior at least 1 health.
    pub(crate) fn refit(&mut self, content: &Content<'_>) {
        self.refit_from(content, content.bare_health(self.level));
    }

    fn refit_from(&mut self, content: &Content<'_>, bare_health: u64) {
        let own_atk = (self.equipment.atk_milli + self.innate_atk_milli) / 1000;
        let atk = content.bare_atk(self.level) + own_atk;
        self.atk = percent_of(atk, self.modifiers.atk_percent.into()).max(1);
        self.bare_health = bare_health;
        self.max_health = percent_of(bare_health, self.modifiers.health_percent.into()).max(1);
        self.wounds = self.wounds.min(self.max_health - 1);
        self.eat_what_is_due();
    }

    /// Adds ten-thousandths of XP, and gains every level that is then due. His wounds stay. Gives
    /// the XP that the top level had no use for.
    pub(crate) fn gain_xp(&mut self, content: &Content<'_>, parts: u128) -> Exact {
        self.xp.add_parts(parts);
        let (before, mut bare_health) = (self.level, self.bare_health);
        let unused = loop {
            match content.xp_to_next(self.level) {
                Some(due) if self.xp.whole >= due => self.xp.whole -= due,
                Some(_) => break Exact::ZERO,
                None => break core::mem::replace(&mut self.xp, Exact::ZERO),
            }
            self.level += 1;
            bare_health = content.bare_health_after(self.level, bare_health);
        };
        if self.level > before {
            self.refit_from(content, bare_health);
        }
        unused
    }

    /// The ten-thousandths of XP that would gain him a level; `None` if nothing would.
    pub(super) fn xp_short(&self, content: &Content<'_>) -> Option<u128> {
        Some(product(content.xp_to_next(self.level)?, PARTS) - self.xp.in_parts())
    }
}
