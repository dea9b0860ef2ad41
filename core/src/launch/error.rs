//! Why a plan was not sealed, read, paid for or assembled.

use core::fmt;

use crate::battle::Refusal;
use crate::{Coded, coded_enum};

coded_enum! {
    /// Why a plan was refused. Nothing has changed after any of these.
    pub error LaunchError {
        Refused = 400, "launch_refused", "Preflight found reasons against this operation, so it has no plan.";
        NotAPlan = 401, "not_a_plan", "This is not a launch plan.";
        PlanCut = 402, "plan_cut", "The plan is cut short.";
        PlanAltered = 403, "plan_altered", "The plan was altered, or was sealed under another key.";
        PlanTooNew = 404, "plan_too_new", "The plan was sealed by a newer release of Sortie.";
        PlanUsed = 405, "plan_used", "The warrior has been launched since this plan was made.";
        PlanForAnother = 406, "plan_for_another", "The plan was made for another warrior or another kingdom.";
        LoadoutChanged = 407, "loadout_changed", "The loadout or the warrior's gear has changed since the plan was made.";
        RevisionChanged = 408, "revision_changed", "The content, or a contributor's revision, has changed since the plan was made.";
        ReceiptDiffers = 409, "receipt_differs", "The receipt's scale, credits or context are not the plan's.";
        NoOperation = 410, "no_operation", "The warrior is not on an operation.";
        NoRoomForPlan = 411, "no_room_for_plan", "The buffer is too small for the plan.";
        BadLoadout = 412, "bad_loadout", "The loadout breaks a rule of the catalogue. Preflight says which.";
        NotInCatalogue = 413, "not_in_catalogue", "That table of the catalogue has no such id.";
    }
}

/// Why a payment, an assembly or a return failed. The kingdom is exactly as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// The plan does not hold.
    Launch(LaunchError),
    /// The kingdom does not allow it.
    Battle(Refusal),
}

impl Error {
    /// The cause's fixed number.
    pub fn code(self) -> u32 {
        match self {
            Self::Launch(error) => error.code(),
            Self::Battle(refusal) => refusal.code(),
        }
    }

    /// The cause's fixed `snake_case` name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Launch(error) => error.name(),
            Self::Battle(refusal) => refusal.name(),
        }
    }
}

impl From<LaunchError> for Error {
    fn from(error: LaunchError) -> Self {
        Self::Launch(error)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Battle(refusal)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Launch(error) => error.fmt(f),
            Self::Battle(refusal) => refusal.fmt(f),
        }
    }
}

impl core::error::Error for Error {}
