//! The player, as the host reports him.

use sortie_core::self_care::{ItemId, Observation, SelfCareError, Weapon};

use crate::boundary::input_enum;
use crate::enums::{SortieFlag, SortieSelfCareCaster};
use crate::kinds::*;
use crate::status::Failure;

/// A weapon, or anything else that a hand holds. All zeros is nothing.
/// @new item graphic
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SortieSelfCareWeapon {
    /// The host's own number for this one item: anything but 0.
    pub item: SortieBits,
    /// Its kind, as in the `weapon_N_graphic` settings.
    /// @bits
    pub graphic: u32,
    /// Ignored.
    pub padding: u32,
}

/// The player as he is now. From `commands_blocked` on, 0 is no and anything else is yes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SortieSelfCareObservation {
    /// Any clock that does not run backwards.
    pub now_ms: u64,
    /// What each hand holds, shields included.
    pub hands: [SortieSelfCareWeapon; 2],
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
    pub swing_ms: [u32; 4],
    /// Who is casting.
    pub caster: SortieSelfCareCaster,
    /// The game forbids automated commands here.
    pub commands_blocked: SortieFlag,
    /// An action has been asked for, and the game has not taken it yet.
    pub action_queued: SortieFlag,
    /// He is hidden.
    pub hidden: SortieFlag,
    /// He holds a target cursor, of a spell or of an item.
    pub holding_cursor: SortieFlag,
    /// He is walking or running.
    pub moving: SortieFlag,
    /// He is in war mode.
    pub war_mode: SortieFlag,
    /// He is paralysed.
    pub paralysed: SortieFlag,
    /// He is poisoned.
    pub poisoned: SortieFlag,
    /// A bandage is under way.
    pub bandaging: SortieFlag,
    /// He has the skill to use bandages.
    pub has_healing_skill: SortieFlag,
    /// The Resist potion's buff is up.
    pub has_resist: SortieFlag,
    /// Reactive Armor is up.
    pub has_reactive_armor: SortieFlag,
    /// Reflect is up.
    pub has_magic_reflect: SortieFlag,
    /// Ignored.
    pub padding: u32,
}

impl SortieSelfCareWeapon {
    pub(super) fn from_core(weapon: Weapon) -> Self {
        Self { item: weapon.item.get(), graphic: weapon.graphic, padding: 0 }
    }

    pub(super) fn to_core(self) -> Result<Option<Weapon>, Failure> {
        match ItemId::new(self.item) {
            None if self.graphic != 0 => Err(SelfCareError::WeaponWithoutItem.into()),
            item => Ok(item.map(|item| Weapon::new(item, self.graphic))),
        }
    }
}

impl SortieSelfCareObservation {
    pub(super) fn to_core(self) -> Result<Observation, Failure> {
        let mut player = Observation::default();
        player.now_ms = self.now_ms;
        player.hands = [self.hands[0].to_core()?, self.hands[1].to_core()?];
        player.caster = input_enum(self.caster)?;
        player.health = self.health;
        player.max_health = self.max_health;
        player.mana = self.mana;
        player.stamina = self.stamina;
        player.strength = self.strength;
        player.dexterity = self.dexterity;
        player.bandages = self.bandages;
        player.pouches = self.pouches;
        player.heal_potion_cooldown_ms = self.heal_potion_cooldown_ms;
        player.swing_ms = self.swing_ms;
        player.commands_blocked = self.commands_blocked != 0;
        player.action_queued = self.action_queued != 0;
        player.hidden = self.hidden != 0;
        player.holding_cursor = self.holding_cursor != 0;
        player.moving = self.moving != 0;
        player.war_mode = self.war_mode != 0;
        player.paralysed = self.paralysed != 0;
        player.poisoned = self.poisoned != 0;
        player.bandaging = self.bandaging != 0;
        player.has_healing_skill = self.has_healing_skill != 0;
        player.has_resist = self.has_resist != 0;
        player.has_reactive_armor = self.has_reactive_armor != 0;
        player.has_magic_reflect = self.has_magic_reflect != 0;
        Ok(player)
    }
}
