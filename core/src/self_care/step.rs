//! What the loop says to the host, and what the host answers.

use super::{ItemId, Reagents, Spell};
use crate::coded_enum;

/// The one thing that the host does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Step {
    /// The pass is over. Let the game run; the next step begins a new pass.
    EndOfPass,
    /// The loop's own cast is under way. Let the game run; the next step goes on with this pass.
    Wait,
    /// The game forbids commands. The loop has stopped, and says this until it is restarted.
    Blocked,
    /// Do this.
    Act(Action),
    /// Find this out, and give it to [`SelfCare::answer`](super::SelfCare::answer).
    LookUp(LookUp),
    /// Show the player this warning.
    Notice(Notice),
    /// Write this in the journal.
    Journal(JournalEvent),
}

/// Something for the player's character to do. None of them attacks or starts a swing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Action {
    /// Open a trapped pouch, to break paralysis.
    UsePouch,
    /// Drink the potion that a look-up has just found.
    Drink(Potion, ItemId),
    /// Start a bandage on himself.
    Bandage,
    /// Cast this on himself, targeting included.
    Cast(Spell),
    /// Stop the cast under way.
    Interrupt,
    /// Drop the held cursor. Only `clear_at_start` asks for this.
    DropCursor,
    /// Take this weapon from the pack, putting away whatever is in its way.
    Equip(ItemId),
}

/// A question that is too costly to answer in every observation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum LookUp {
    /// Which reagents has he? Takes [`Answer::Reagents`].
    Reagents,
    /// Find a potion of this kind. Takes [`Answer::Item`].
    Potion(Potion),
    /// Can this heal potion be drunk now? Takes [`Answer::Yes`] or [`Answer::No`].
    Usable(ItemId),
    /// Find a weapon with this graphic in the pack. Takes [`Answer::Item`].
    Weapon(u32),
    /// Is this weapon still in the pack? Takes [`Answer::Yes`] or [`Answer::No`].
    InPack(ItemId),
}

/// What a [`LookUp`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Answer {
    /// The reagents of which he has at least one.
    Reagents(Reagents),
    /// The item, if there is one.
    Item(Option<ItemId>),
    /// It is so.
    Yes,
    /// It is not so.
    No,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

coded_enum! {
    /// A kind of potion.
    pub enum Potion {
        Cure = 0, "cure", "Cure potion";
        Heal = 1, "heal", "Heal potion";
        Refresh = 2, "refresh", "Refresh potion";
        Strength = 3, "strength", "Strength potion";
        Agility = 4, "agility", "Agility potion";
        Resist = 5, "resist", "Resist potion";
    }
}

coded_enum! {
    /// A warning. All but `WeaponOut` are optional, and need `chatty`.
    pub enum Notice {
        WeaponOut = 0, "weapon_out", "weapon, out";
        PouchOut = 1, "pouch_out", "pouch, out";
        BandageOut = 2, "bandage_out", "bandage, out";
        CurePotionOut = 3, "cure_potion_out", "cure potion, out";
        HealPotionOut = 4, "heal_potion_out", "heal potion, out";
        RefreshPotionOut = 5, "refresh_potion_out", "refresh potion, out";
        StrengthPotionOut = 6, "strength_potion_out", "strength potion, out";
        AgilityPotionOut = 7, "agility_potion_out", "agility potion, out";
        ResistPotionOut = 8, "resist_potion_out", "resist potion, out";
    }
}

coded_enum! {
    /// A line for the journal, given under `sysmsg` right after what it records.
    pub enum JournalEvent {
        Started = 0, "started", "Self-care started.";
        EquipAsked = 1, "equip_asked", "Equipping a weapon.";
        CastCure = 2, "cast_cure", "Casting Cure.";
        CastHeal = 3, "cast_heal", "Casting Heal.";
        CastGreaterHeal = 4, "cast_greater_heal", "Casting Greater Heal.";
        CastReactiveArmor = 5, "cast_reactive_armor", "Casting Reactive Armor.";
        CastMagicReflect = 6, "cast_magic_reflect", "Casting Reflect.";
    }
}

coded_enum! {
    /// A [`Step`] without its details, for logs and for hosts that have no enums with fields.
    pub enum StepKind {
        EndOfPass = 0, "end_of_pass", "The pass is over. Let the game run.";
        Wait = 1, "wait", "The loop's own cast is under way. Let the game run.";
        Blocked = 2, "blocked", "The game forbids commands. The loop has stopped until it is restarted.";
        Notice = 3, "notice", "Show the warning in `subject`.";
        Journal = 4, "journal", "Write the journal event in `subject`.";
        UsePouch = 20, "use_pouch", "Open a trapped pouch.";
        Drink = 21, "drink", "Drink `item`, a potion of the kind in `subject`.";
        Bandage = 22, "bandage", "Start a bandage on the player.";
        Cast = 23, "cast", "Cast the spell in `subject` on the player.";
        Interrupt = 24, "interrupt", "Stop the cast under way.";
        DropCursor = 25, "drop_cursor", "Drop the held cursor.";
        Equip = 26, "equip", "Equip `item` from the pack.";
        LookUpReagents = 40, "look_up_reagents", "Answer with the sum of the reagents that the player has.";
        LookUpPotion = 41, "look_up_potion", "Answer with a potion of the kind in `subject`, or 0.";
        LookUpUsable = 42, "look_up_usable", "Answer 1 if the heal potion `item` can be drunk now, or 0.";
        LookUpWeapon = 43, "look_up_weapon", "Answer with a weapon of `graphic` from the pack, or 0.";
        LookUpInPack = 44, "look_up_in_pack", "Answer 1 if the weapon `item` is still in the pack, or 0.";
    }
}

impl Step {
    /// Whether the host should now let the game run, and not ask again in this frame.
    pub fn yields(self) -> bool {
        matches!(self, Self::EndOfPass | Self::Wait | Self::Blocked)
    }

    /// Which kind of step it is.
    pub fn kind(self) -> StepKind {
        match self {
            Self::EndOfPass => StepKind::EndOfPass,
            Self::Wait => StepKind::Wait,
            Self::Blocked => StepKind::Blocked,
            Self::Notice(_) => StepKind::Notice,
            Self::Journal(_) => StepKind::Journal,
            Self::Act(Action::UsePouch) => StepKind::UsePouch,
            Self::Act(Action::Drink(..)) => StepKind::Drink,
            Self::Act(Action::Bandage) => StepKind::Bandage,
            Self::Act(Action::Cast(_)) => StepKind::Cast,
            Self::Act(Action::Interrupt) => StepKind::Interrupt,
            Self::Act(Action::DropCursor) => StepKind::DropCursor,
            Self::Act(Action::Equip(_)) => StepKind::Equip,
            Self::LookUp(LookUp::Reagents) => StepKind::LookUpReagents,
            Self::LookUp(LookUp::Potion(_)) => StepKind::LookUpPotion,
            Self::LookUp(LookUp::Usable(_)) => StepKind::LookUpUsable,
            Self::LookUp(LookUp::Weapon(_)) => StepKind::LookUpWeapon,
            Self::LookUp(LookUp::InPack(_)) => StepKind::LookUpInPack,
        }
    }
}

impl Action {
    pub(super) fn journal_event(self) -> Option<JournalEvent> {
        match self {
            Self::Equip(_) => Some(JournalEvent::EquipAsked),
            Self::Cast(Spell::Cure) => Some(JournalEvent::CastCure),
            Self::Cast(Spell::Heal) => Some(JournalEvent::CastHeal),
            Self::Cast(Spell::GreaterHeal) => Some(JournalEvent::CastGreaterHeal),
            Self::Cast(Spell::ReactiveArmor) => Some(JournalEvent::CastReactiveArmor),
            Self::Cast(Spell::MagicReflect) => Some(JournalEvent::CastMagicReflect),
            _ => None,
        }
    }
}

impl LookUp {
    pub(super) fn takes(self, answer: Answer) -> bool {
        match self {
            Self::Reagents => matches!(answer, Answer::Reagents(_)),
            Self::Potion(_) | Self::Weapon(_) => matches!(answer, Answer::Item(_)),
            Self::Usable(_) | Self::InPack(_) => matches!(answer, Answer::Yes | Answer::No),
        }
    }
}

impl Potion {
    pub(super) fn out_notice(self) -> Notice {
        match self {
            Self::Cure => Notice::CurePotionOut,
            Self::Heal => Notice::HealPotionOut,
            Self::Refresh => Notice::RefreshPotionOut,
            Self::Strength => Notice::StrengthPotionOut,
            Self::Agility => Notice::AgilityPotionOut,
            Self::Resist => Notice::ResistPotionOut,
        }
    }
}
