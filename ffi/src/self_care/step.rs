//! What the loop says, flattened, and the names of its parts.

use core::ffi::{CStr, c_char};

use sortie_core::self_care::{Action, JournalEvent, LookUp, Notice, Potion, Spell, Step, StepKind};
use sortie_core::{Coded, Label};

use crate::enums::{SortieFlag, SortieSelfCareStepKind};
use crate::kinds::*;

/// The one thing that the host does next. Fields that its kind does not name are 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SortieSelfCareStep {
    /// What to do.
    pub kind: SortieSelfCareStepKind,
    /// A `SORTIE_SELF_CARE_POTION_*`, `_SPELL_*`, `_NOTICE_*` or `_JOURNAL_EVENT_*`.
    pub subject: u32,
    /// The potion or weapon, by the number that the host gave it.
    pub item: SortieBits,
    /// The kind of weapon to find.
    /// @bits
    pub graphic: u32,
    /// Whether it is a look-up: call `sortie_self_care_answer` before the next step.
    pub needs_answer: SortieFlag,
    /// Whether to let the game run before the next step: at end of pass, wait and blocked.
    pub yields: SortieFlag,
    /// Ignored.
    pub padding: u32,
}

impl SortieSelfCareStep {
    pub(super) fn from_core(step: Step) -> Self {
        let mut flat = Self {
            kind: step.kind().code(),
            needs_answer: matches!(step, Step::LookUp(_)).into(),
            yields: step.yields().into(),
            ..Self::default()
        };
        match step {
            Step::Notice(notice) => flat.subject = notice.code(),
            Step::Journal(event) => flat.subject = event.code(),
            Step::Act(Action::Cast(spell)) => flat.subject = spell.code(),
            Step::Act(Action::Drink(potion, item)) => {
                (flat.subject, flat.item) = (potion.code(), item.get());
            }
            Step::Act(Action::Equip(item))
            | Step::LookUp(LookUp::Usable(item) | LookUp::InPack(item)) => flat.item = item.get(),
            Step::LookUp(LookUp::Potion(potion)) => flat.subject = potion.code(),
            Step::LookUp(LookUp::Weapon(graphic)) => flat.graphic = graphic,
            _ => {}
        }
        flat
    }
}

fn find(labels: &[Label], code: u32, part: fn(&Label) -> &'static CStr) -> *const c_char {
    labels.iter().find(|label| label.code == code).map_or(c"", part).as_ptr()
}

fn subjects(kind: u32) -> &'static [Label] {
    match StepKind::from_code(kind) {
        Some(StepKind::Notice) => Notice::LABELS,
        Some(StepKind::Journal) => JournalEvent::LABELS,
        Some(StepKind::Cast) => Spell::LABELS,
        Some(StepKind::Drink | StepKind::LookUpPotion) => Potion::LABELS,
        _ => &[],
    }
}

/// The fixed name of a step's kind, such as "drink", or "" for an unknown one.
///
/// In C, it is never null, and the library owns the text.
#[unsafe(no_mangle)]
pub extern "C" fn sortie_self_care_kind_name(kind: SortieSelfCareStepKind) -> *const c_char {
    find(StepKind::LABELS, kind, |label| label.name)
}

/// The fixed name of a step's subject, such as "greater_heal", or "" if it has none.
///
/// In C, it is never null, and the library owns the text.
#[unsafe(no_mangle)]
pub extern "C" fn sortie_self_care_subject_name(
    kind: SortieSelfCareStepKind,
    subject: u32,
) -> *const c_char {
    find(subjects(kind), subject, |label| label.name)
}

/// A step's subject in English, such as "weapon, out", or "" if it has none.
///
/// In C, it is never null, and the library owns the text.
#[unsafe(no_mangle)]
pub extern "C" fn sortie_self_care_subject_text(
    kind: SortieSelfCareStepKind,
    subject: u32,
) -> *const c_char {
    find(subjects(kind), subject, |label| label.text)
}
