//! What the host can tell cheaply about the player.

use super::SelfCareError;

/// The host's own number for one item. The loop only compares it and hands it back.
pub type ItemId = core::num::NonZeroU64;

/// How many weapons the loop can swap between.
pub const WEAPON_SLOTS: usize = 4;

/// A weapon, or anything else that a hand holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Weapon {
    /// Which one it is.
    pub item: ItemId,
    /// Its kind, as in the `weapon_N_graphic` settings.
    pub graphic: u32,
}

impl Weapon {
    /// This item, of this kind.
    pub const fn new(item: ItemId, graphic: u32) -> Self {
        Self { item, graphic }
    }
}

crate::coded_enum! {
    /// Who began the cast under way. The host says, because the player may begin one between any
    /// two observations, and the loop must not take it for its own.
    #[derive(Default)]
    pub enum Caster {
        #[default]
        Nobody = 0, "nobody", "No spell is being cast.";
        Player = 1, "player", "The player is casting a spell of his own.";
        Loop = 2, "loop", "The spell that the loop last asked for is being cast.";
    }
}

/// The player as he is now. It has no place for an opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Observation {
    /// Any clock that does not run backwards.
    pub now_ms: u64,
    /// Health, at most `max_health`.
    pub health: u32,
    /// Full health, at least 1.
    pub max_health: u32,
    /// Mana.
    pub mana: u32,
    /// Stamina.
    pub stamina: u32,
    /// Strength, with potions and curses counted in.
    pub strength: u32,
    /// Dexterity, with potions and curses counted in.
    pub dexterity: u32,
    /// Bandages left. Only whether there are any matters.
    pub bandages: u32,
    /// Trapped pouches left. Only whether there are any matters.
    pub pouches: u32,
    /// What is left of the heal potion's cooldown bar.
    pub heal_potion_cooldown_ms: u32,
    /// What is left of the swing bars of slots 1 to 4: 0 if ready, or if there is no such bar.
    pub swing_ms: [u32; WEAPON_SLOTS],
    /// What each hand holds, shields included.
    pub hands: [Option<Weapon>; 2],
    /// Who is casting.
    pub caster: Caster,
    /// The game forbids automated commands here.
    pub commands_blocked: bool,
    /// An action has been asked for, and the game has not taken it yet.
    pub action_queued: bool,
    /// He is hidden.
    pub hidden: bool,
    /// He holds a target cursor, of a spell or of an item.
    pub holding_cursor: bool,
    /// He is walking or running.
    pub moving: bool,
    /// He is in war mode.
    pub war_mode: bool,
    /// He is paralysed.
    pub paralysed: bool,
    /// He is poisoned.
    pub poisoned: bool,
    /// A bandage is under way.
    pub bandaging: bool,
    /// He has the skill to use bandages.
    pub has_healing_skill: bool,
    /// The Resist potion's buff is up.
    pub has_resist: bool,
    /// Reactive Armor is up.
    pub has_reactive_armor: bool,
    /// Reflect is up.
    pub has_magic_reflect: bool,
}

impl Observation {
    pub(super) fn validate(&self, last_ms: u64) -> Result<(), SelfCareError> {
        if self.max_health == 0 {
            Err(SelfCareError::MaxHealthZero)
        } else if self.health > self.max_health {
            Err(SelfCareError::HealthAboveMax)
        } else if self.now_ms < last_ms {
            Err(SelfCareError::ObservationOutOfOrder)
        } else {
            Ok(())
        }
    }

    pub(super) fn lost(&self) -> u32 {
        self.max_health.saturating_sub(self.health)
    }

    pub(super) fn is_ailing(&self) -> bool {
        self.paralysed || self.poisoned || self.lost() > 0
    }

    pub(super) fn is_empty_handed(&self) -> bool {
        self.hands.iter().all(Option::is_none)
    }
}
