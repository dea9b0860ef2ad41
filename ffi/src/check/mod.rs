//! Stat checks.

use sortie_core::check::{CheckError, CheckVariable, CheckWarning};
use sortie_core::{Coded, Label};

use crate::enums::Enum;

mod calls;
mod text;
mod types;

pub use calls::*;
pub use text::*;
pub use types::*;

pub(crate) const ERRORS: &[&[Label]] = &[CheckError::LABELS];
pub(crate) const ENUMS: &[Enum] = &[
    Enum::of::<CheckWarning>("CheckWarning", "A fallback that a check took. Each is one bit."),
    Enum::of::<CheckVariable>("CheckVariable", "What a check leaves for any text to use."),
];
