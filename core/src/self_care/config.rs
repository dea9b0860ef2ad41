//! The settings, the recipe of blocks and the reagent recipes.

use super::{Reagents, SelfCareError, Setting, Spell};
use crate::{Coded, coded_enum};

coded_enum! {
    /// One job of a pass. [`Coded::ALL`] is the default recipe.
    pub enum Block {
        Reagents = 1, "reagents", "Reads the reagents every 10 s, and after a refusal.";
        Cure = 2, "cure", "Ends paralysis with a pouch, and poison with a potion or Cure.";
        Heal = 3, "heal", "Drinks a heal potion, or else casts Greater Heal.";
        Bandage = 4, "bandage", "Starts a bandage.";
        LightHeal = 5, "light_heal", "Casts Heal.";
        Refresh = 6, "refresh", "Drinks Refresh.";
        StatPotions = 7, "stat_potions", "Drinks Strength, Agility and Resist.";
        SelfBuffs = 8, "self_buffs", "Casts Reactive Armor and Reflect.";
        Weapon = 9, "weapon", "Equips the weapon whose swing is ready.";
    }
}

/// Everything that a designer or player chooses about the loop.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Config {
    settings: [u32; Setting::ALL.len()],
    recipe: heapless::Vec<Block, { Block::ALL.len() }>,
    reagents: [Reagents; Spell::ALL.len()],
}

impl Default for Config {
    fn default() -> Self {
        use core::array::from_fn;
        Self {
            settings: from_fn(|at| Setting::ALL.get(at).map_or(0, |it| it.default_value())),
            recipe: heapless::Vec::from_slice(Block::ALL).unwrap_or_default(),
            reagents: from_fn(|at| {
                Spell::ALL.get(at).map_or(Reagents::NONE, |it| it.default_reagents())
            }),
        }
    }
}

impl Config {
    /// A setting's value.
    pub fn get(&self, setting: Setting) -> u32 {
        self.settings.get(setting as usize).copied().unwrap_or(0)
    }

    /// Changes a setting. Contradictions are left to [`Self::validate`], so any order works.
    pub fn set(&mut self, setting: Setting, value: u32) -> Result<(), SelfCareError> {
        if setting.is_switch() && value > 1 {
            return Err(SelfCareError::SettingOutOfRange);
        }
        *self.settings.get_mut(setting as usize).ok_or(SelfCareError::UnknownSetting)? = value;
        Ok(())
    }

    /// The blocks of a pass, in order.
    pub fn recipe(&self) -> &[Block] {
        &self.recipe
    }

    /// Chooses the blocks of a pass and their order: at least one, and none twice.
    pub fn set_recipe(&mut self, blocks: &[Block]) -> Result<(), SelfCareError> {
        let mut recipe = heapless::Vec::new();
        for &block in blocks {
            if recipe.contains(&block) || recipe.push(block).is_err() {
                return Err(SelfCareError::RecipeRepeatsBlock);
            }
        }
        if recipe.is_empty() {
            return Err(SelfCareError::RecipeEmpty);
        }
        self.recipe = recipe;
        Ok(())
    }

    /// The reagents that a spell needs.
    pub fn reagents(&self, spell: Spell) -> Reagents {
        self.reagents.get(spell as usize).copied().unwrap_or_default()
    }

    /// Changes what a spell needs. [`Reagents::NONE`] suits a game without reagents.
    pub fn set_reagents(&mut self, spell: Spell, reagents: Reagents) {
        if let Some(needed) = self.reagents.get_mut(spell as usize) {
            *needed = reagents;
        }
    }

    /// Refuses choices that contradict each other, as a loop does when it is given them.
    pub fn validate(&self) -> Result<(), SelfCareError> {
        if self.get(Setting::EmergencyHits) < self.get(Setting::HealHits) {
            return Err(SelfCareError::EmergencyBelowHeal);
        }
        let needs_reagents =
            |&spell: &Spell| self.may_cast(spell) && self.reagents(spell) != Reagents::NONE;
        if !self.has(Block::Reagents) && Spell::ALL.iter().any(needs_reagents) {
            return Err(SelfCareError::RecipeLacksReagents);
        }
        Ok(())
    }

    pub(super) fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) != 0
    }

    pub(super) fn has(&self, block: Block) -> bool {
        self.recipe.contains(&block)
    }

    /// Whether the switches and the recipe leave any way to this spell.
    pub(super) fn may_cast(&self, spell: Spell) -> bool {
        let buff = |switch| self.has(Block::SelfBuffs) && self.is_on(switch);
        self.is_on(Setting::UseMagery)
            && match spell {
                Spell::Cure => self.has(Block::Cure) || self.has(Block::Heal),
                Spell::Heal => self.has(Block::LightHeal),
                Spell::GreaterHeal => self.has(Block::Heal),
                Spell::ReactiveArmor => buff(Setting::UseReactiveArmor),
                Spell::MagicReflect => buff(Setting::UseMagicReflect),
            }
    }
}
