//! XP, and the levels that it buys.

use super::amount::{Exact, PARTS, product};
use super::fighter::Fighter;
use crate::Content;

impl Fighter {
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
