//! Bounce volleys.

use sortie_core::volley::{BombPhase, VolleyError, VolleyKey, VolleyWarning};
use sortie_core::{Coded, Label};

use crate::enums::Enum;

mod calls;
mod tuning;
mod types;

pub use calls::*;
pub use tuning::*;
pub use types::*;

pub(crate) const ERRORS: &[&[Label]] = &[VolleyError::LABELS];
pub(crate) const ENUMS: &[Enum] = &[
    Enum::of::<VolleyKey>("VolleyKey", "A key of a volley's tuning. Calls take its name."),
    Enum::of::<VolleyWarning>("VolleyWarning", "Tuning that will feel wrong. Each is one bit."),
    Enum::of::<BombPhase>("BombPhase", "What a bomb is doing."),
];
