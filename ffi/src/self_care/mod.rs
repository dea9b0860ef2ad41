//! The self-care loop.

mod config;
mod observation;
mod state;
mod step;

pub use config::*;
pub use observation::*;
pub use state::*;
pub use step::*;

use sortie_core::self_care::{
    Block, Caster, JournalEvent, Notice, Potion, Reagent, SelfCareError, Setting, Spell, StepKind,
};
use sortie_core::{Coded, Label};

use crate::enums::Enum;

pub(crate) const ERRORS: &[&[Label]] = &[SelfCareError::LABELS];
pub(crate) const ENUMS: &[Enum] = &[
    Enum::of::<Setting>("SelfCareSetting", "A switch or number of the self-care loop."),
    Enum::of::<Block>("SelfCareBlock", "One job of a pass."),
    Enum::of::<Spell>("SelfCareSpell", "A spell that the loop casts on the player."),
    Enum::of::<Reagent>("SelfCareReagent", "A reagent, as a bit of a set."),
    Enum::of::<Potion>("SelfCarePotion", "A kind of potion."),
    Enum::of::<Caster>("SelfCareCaster", "Who began the cast under way."),
    Enum::of::<StepKind>("SelfCareStepKind", "What the host does next."),
    Enum::of::<Notice>("SelfCareNotice", "A warning for the player."),
    Enum::of::<JournalEvent>("SelfCareJournalEvent", "A line for the journal."),
];
