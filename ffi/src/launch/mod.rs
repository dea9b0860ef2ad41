//! Launch preflight.

use sortie_core::Label;

use crate::enums::Enum;

pub(crate) const ERRORS: &[&[Label]] = &[];
pub(crate) const ENUMS: &[Enum] = &[];
