//! What each block does. A block is a few rules, and a rule gives at most one action.

use super::permission::Permission;
use super::timer::{NoticeTimer, ReagentTimer, StatPotionTimer};
use super::{
    Action, Answer, Block, Caster, Config, LookUp, Notice, Observation, Potion, Reagents, Setting,
    Spell, Step, Weapon,
};
use crate::Coded;

#[derive(Clone, Copy)]
pub(super) enum Rule {
    ReadReagents,
    PouchOrCurePotion,
    CureSpell,
    HealPotion,
    GreaterHeal,
    Bandage,
    LightHeal,
    Refresh,
    Strength,
    Agility,
    Resist,
    AbandonBuff,
    ReactiveArmor,
    MagicReflect,
    Weapon,
}

impl Block {
    pub(super) fn rules(self) -> &'static [Rule] {
        match self {
            Self::Reagents => &[Rule::ReadReagents],
            Self::Cure => &[Rule::PouchOrCurePotion, Rule::CureSpell],
            Self::Heal => &[Rule::HealPotion, Rule::GreaterHeal],
            Self::Bandage => &[Rule::Bandage],
            Self::LightHeal => &[Rule::LightHeal],
            Self::Refresh => &[Rule::Refresh],
            Self::StatPotions => &[Rule::Strength, Rule::Agility, Rule::Resist],
            // The first is for a buff that has outlasted its polls, as at a high frame rate.
            Self::SelfBuffs => &[Rule::AbandonBuff, Rule::ReactiveArmor, Rule::MagicReflect],
            Self::Weapon => &[Rule::Weapon],
        }
    }

    pub(super) fn is_for_the_ailing(self) -> bool {
        matches!(self, Self::Cure | Self::Heal | Self::Bandage | Self::LightHeal)
    }
}

/// What the blocks keep between steps. None of it is a decision that one block hands to another.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Memory {
    reagents: Reagents,
    pub(super) reagents_in_doubt: bool,
    reagent_timer: ReagentTimer,
    strength_timer: StatPotionTimer,
    agility_timer: StatPotionTimer,
    /// One each, so that a warning which keeps coming cannot drown another.
    notice_timers: [NoticeTimer; Notice::ALL.len()],
    no_cure_potion: bool,
    heal_potion_went_out: bool,
    pub(super) last_spell: Option<Spell>,
    pub(super) weapon: Option<Weapon>,
}

impl Memory {
    pub(super) fn read_reagents(&mut self, reagents: Reagents) {
        self.reagents = reagents;
        self.reagents_in_doubt = false;
    }
}

/// The rules' view of one step.
pub(super) struct Turn<'a> {
    pub(super) config: &'a Config,
    pub(super) player: &'a Observation,
    pub(super) memory: &'a mut Memory,
    pub(super) permission: Permission,
    /// What the rule about to run asked in the last step, and the answer.
    pub(super) reply: Option<(LookUp, Answer)>,
}

impl<'a> Turn<'a> {
    pub(super) fn new(
        config: &'a Config,
        player: &'a Observation,
        memory: &'a mut Memory,
        reply: Option<(LookUp, Answer)>,
    ) -> Self {
        Self { config, player, memory, permission: Permission::of(player, config), reply }
    }

    pub(super) fn run(&mut self, rule: Rule) -> Option<Step> {
        let player = self.player;
        match rule {
            Rule::ReadReagents => self.ask_for_reagents(),
            Rule::PouchOrCurePotion => self.pouch_or_cure_potion(),
            Rule::CureSpell => self.cure_spell(),
            Rule::HealPotion => self.heal_potion(),
            Rule::GreaterHeal => self.greater_heal(),
            Rule::Bandage => self.bandage(),
            Rule::LightHeal => self.light_heal(),
            Rule::Refresh => self.refresh(),
            Rule::Strength => {
                self.stat_potion(Potion::Strength, player.strength, Setting::StrPotion)
            }
            Rule::Agility => {
                self.stat_potion(Potion::Agility, player.dexterity, Setting::DexPotion)
            }
            Rule::Resist => self.resist(),
            Rule::AbandonBuff => self.abandon_buff(),
            Rule::ReactiveArmor => self.buff(Spell::ReactiveArmor, player.has_reactive_armor),
            Rule::MagicReflect => self.buff(Spell::MagicReflect, player.has_magic_reflect),
            Rule::Weapon => self.weapon(),
        }
    }

    fn ask_for_reagents(&mut self) -> Option<Step> {
        let timer = &mut self.memory.reagent_timer;
        let due = self.memory.reagents_in_doubt || timer.is_ready(self.player.now_ms);
        require(due && self.config.is_on(Setting::UseMagery))?;
        timer.start(self.player.now_ms);
        Some(Step::LookUp(LookUp::Reagents))
    }

    fn pouch_or_cure_potion(&mut self) -> Option<Step> {
        self.memory.no_cure_potion = matches!(self.reply, Some((_, Answer::Item(None))));
        if !self.player.paralysed {
            require(self.player.poisoned)?;
            self.drink(Potion::Cure)
        } else if self.player.pouches > 0 {
            Some(Step::Act(Action::UsePouch))
        } else {
            self.warn(Notice::PouchOut)
        }
    }

    fn cure_spell(&self) -> Option<Step> {
        require(self.player.poisoned && !self.player.paralysed)?;
        require(self.memory.no_cure_potion || !self.config.is_on(Setting::UsePotions))?;
        self.cast(Spell::Cure)
    }

    fn heal_potion(&mut self) -> Option<Step> {
        self.memory.heal_potion_went_out = false;
        require(self.has_lost(Setting::HealHits) && self.player.heal_potion_cooldown_ms == 0)?;
        require(self.may_drink())?;
        match self.reply {
            // The bar is only the client's guess; the potion itself knows.
            Some((_, Answer::Item(Some(item)))) => Some(Step::LookUp(LookUp::Usable(item))),
            Some((LookUp::Usable(item), answer)) => {
                require(answer == Answer::Yes)?;
                self.memory.heal_potion_went_out = true;
                Some(Step::Act(Action::Drink(Potion::Heal, item)))
            }
            _ => self.drink(Potion::Heal),
        }
    }

    fn greater_heal(&self) -> Option<Step> {
        require(!self.memory.heal_potion_went_out && self.has_lost(Setting::EmergencyHits))?;
        self.cast(if self.player.poisoned { Spell::Cure } else { Spell::GreaterHeal })
    }

    fn bandage(&mut self) -> Option<Step> {
        require(self.player.lost() > 0 || self.player.poisoned)?;
        require(self.uses_bandages() && !self.player.bandaging)?;
        require(self.permission == Permission::Everything)?;
        if self.player.bandages > 0 {
            Some(Step::Act(Action::Bandage))
        } else {
            self.warn(Notice::BandageOut)
        }
    }

    fn light_heal(&self) -> Option<Step> {
        require(self.has_lost(Setting::LightHits))?;
        let can_bandage = self.uses_bandages() && self.player.bandages > 0;
        require(self.config.is_on(Setting::UseLightHeal) || !can_bandage)?;
        self.cast(Spell::Heal)
    }

    fn refresh(&mut self) -> Option<Step> {
        require(self.player.stamina <= self.config.get(Setting::RefreshStam))?;
        self.drink(Potion::Refresh)
    }

    /// A curse can keep the stat low under the potion's buff, so only a timer stops the retries.
    fn stat_potion(&mut self, potion: Potion, stat: u32, wanted: Setting) -> Option<Step> {
        require(stat < self.config.get(wanted) && self.may_drink())?;
        let timer = match potion {
            Potion::Strength => &mut self.memory.strength_timer,
            _ => &mut self.memory.agility_timer,
        };
        require(self.reply.is_some() || timer.is_ready(self.player.now_ms))?;
        timer.start(self.player.now_ms);
        self.drink(potion)
    }

    fn resist(&mut self) -> Option<Step> {
        require(!self.player.has_resist && self.config.is_on(Setting::UseResistPotion))?;
        self.drink(Potion::Resist)
    }

    pub(super) fn abandon_buff(&self) -> Option<Step> {
        require(self.player.caster == Caster::Loop && self.permission >= Permission::Potions)?;
        require(matches!(self.memory.last_spell?, Spell::ReactiveArmor | Spell::MagicReflect))?;
        self.has_lost(Setting::BuffMaxLoss).then_some(Step::Act(Action::Interrupt))
    }

    fn buff(&self, spell: Spell, is_up: bool) -> Option<Step> {
        require(!is_up && !self.has_lost(Setting::BuffMaxLoss))?;
        require(!self.player.poisoned || self.config.is_on(Setting::BuffWhenPoisoned))?;
        self.cast(spell)
    }

    fn has_lost(&self, threshold: Setting) -> bool {
        self.player.lost() >= self.config.get(threshold)
    }

    fn uses_bandages(&self) -> bool {
        self.player.has_healing_skill
            && self.config.is_on(Setting::UseBandages)
            && self.config.has(Block::Bandage)
    }

    fn may_drink(&self) -> bool {
        self.permission >= Permission::Potions && self.config.is_on(Setting::UsePotions)
    }

    /// Looks for the potion, and with the answer drinks it or warns.
    fn drink(&mut self, potion: Potion) -> Option<Step> {
        require(self.may_drink())?;
        match self.reply {
            None => Some(Step::LookUp(LookUp::Potion(potion))),
            Some((_, Answer::Item(Some(item)))) => Some(Step::Act(Action::Drink(potion, item))),
            Some(_) => self.warn(potion.out_notice()),
        }
    }

    fn cast(&self, spell: Spell) -> Option<Step> {
        require(self.permission == Permission::Everything && self.config.may_cast(spell))?;
        require(!(self.player.moving && self.config.is_on(Setting::WalkGuard)))?;
        require(self.player.mana >= self.config.get(spell.least_mana()))?;
        let known =
            if self.memory.reagents_in_doubt { Reagents::NONE } else { self.memory.reagents };
        known.contains(self.config.reagents(spell)).then_some(Step::Act(Action::Cast(spell)))
    }

    pub(super) fn warn(&mut self, notice: Notice) -> Option<Step> {
        require(notice == Notice::WeaponOut || self.config.is_on(Setting::Chatty))?;
        let timer = self.memory.notice_timers.get_mut(notice as usize)?;
        require(timer.is_ready(self.player.now_ms))?;
        timer.start(self.player.now_ms);
        Some(Step::Notice(notice))
    }
}

/// With `?`, ends a rule whose condition does not hold.
pub(super) fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}
