//! Why a step did not do what it says.

use serde_json::Value;
use sortie_core::battle::Refusal;
use sortie_core::content::PackError;
use sortie_core::save::{self, SaveError};
use sortie_core::{Coded, launch};

use crate::failure::Failure;

pub enum Stop {
    /// The game said no, and the script goes on: its name, and any fields that say more.
    Refused(&'static str, Value),
    Failed(Failure),
}

macro_rules! refusals {
    ($($error:ty),*) => {$(
        impl From<$error> for Stop {
            fn from(refusal: $error) -> Self {
                Self::Refused(refusal.name(), Value::Null)
            }
        }
    )*};
}
refusals!(Refusal, PackError, SaveError, launch::LaunchError, launch::Error);

impl From<save::Error> for Stop {
    fn from(error: save::Error) -> Self {
        match error {
            save::Error::Refused(refusal) => refusal.into(),
            save::Error::Bytes(error) => error.into(),
            _ => SaveError::KingdomTooSmall.into(),
        }
    }
}
