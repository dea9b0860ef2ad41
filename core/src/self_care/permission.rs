//! Who may act: how much the player's own input leaves to the loop.

use super::{Caster, Config, Observation, Setting};

/// Each level allows all that the ones before it do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Permission {
    Pouch,
    Potions,
    Everything,
}

impl Permission {
    pub(super) fn of(player: &Observation, config: &Config) -> Self {
        let manual_war_mode = player.war_mode && config.is_on(Setting::WarmodeIsManual);
        // A potion is instant and spares a cast, but would cancel a spell held on the cursor.
        if player.action_queued || player.hidden || player.holding_cursor {
            Self::Pouch
        } else if player.caster != Caster::Nobody || manual_war_mode {
            Self::Potions
        } else {
            Self::Everything
        }
    }
}
