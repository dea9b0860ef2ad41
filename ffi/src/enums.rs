//! The flags and enums that cross the boundary as `uint32_t`. A field or an argument that is declared
//! with one of these aliases is a `bool` or that enum in C# and GDScript.

use sortie_core::amount::{Notation, Rounding};
use sortie_core::battle::{Argument, HistoryKind, WarriorStatus};
use sortie_core::content::{Currency, Effect, UpgradeKind, UpgradeTarget};
use sortie_core::save::{AdjustmentKind, HostChange, SaveChoice, keeper};
use sortie_core::{Coded, Label, coded_enum};

/// 1 for yes, 0 for no.
pub type SortieFlag = u32;
/// One of `SORTIE_WARRIOR_STATUS_*`.
pub type SortieWarriorStatus = u32;
/// One of `SORTIE_HISTORY_KIND_*`.
pub type SortieHistoryKind = u32;
/// One of `SORTIE_EFFECT_*`.
pub type SortieEffect = u32;
/// One of `SORTIE_UPGRADE_TARGET_*`.
pub type SortieUpgradeTarget = u32;
/// One of `SORTIE_UPGRADE_KIND_*`.
pub type SortieUpgradeKind = u32;
/// One of `SORTIE_CURRENCY_*`.
pub type SortieCurrency = u32;
/// One of `SORTIE_ADJUSTMENT_KIND_*`.
pub type SortieAdjustmentKind = u32;
/// One of `SORTIE_ARGUMENT_*`.
pub type SortieArgument = u32;
/// One of `SORTIE_ROUNDING_*`.
pub type SortieRounding = u32;
/// One of `SORTIE_NOTATION_*`.
pub type SortieNotation = u32;
/// One of `SORTIE_SAVE_CHOICE_*`.
pub type SortieSaveChoice = u32;
/// One of `SORTIE_HOST_CHANGE_*`.
pub type SortieHostChange = u32;
/// One of `SORTIE_KEEPER_ACTION_*`.
pub type SortieKeeperAction = u32;
/// One of `SORTIE_KEEPER_ANSWER_*`.
pub type SortieKeeperAnswer = u32;
/// One of `SORTIE_KEEPER_SOURCE_*`.
pub type SortieKeeperSource = u32;
/// One of `SORTIE_SESSION_REQUEST_*`.
pub type SortieSessionRequest = u32;
/// One of `SORTIE_SESSION_ACTION_*`.
pub type SortieSessionAction = u32;
/// One of `SORTIE_CATALOGUE_KIND_*`.
pub type SortieCatalogueKind = u32;
/// One of `SORTIE_VALUE_KIND_*`.
pub type SortieValueKind = u32;
/// Any sum of `SORTIE_CHECK_WARNING_*`.
pub type SortieCheckWarning = u32;
/// One of `SORTIE_BOMB_PHASE_*`.
pub type SortieBombPhase = u32;
/// One of `SORTIE_SELF_CARE_SETTING_*`.
pub type SortieSelfCareSetting = u32;
/// One of `SORTIE_SELF_CARE_BLOCK_*`.
pub type SortieSelfCareBlock = u32;
/// One of `SORTIE_SELF_CARE_SPELL_*`.
pub type SortieSelfCareSpell = u32;
/// One of `SORTIE_SELF_CARE_CASTER_*`.
pub type SortieSelfCareCaster = u32;
/// One of `SORTIE_SELF_CARE_STEP_KIND_*`.
pub type SortieSelfCareStepKind = u32;

coded_enum! {
    /// What a value in a context is.
    pub enum ValueKind {
        Flag = 1, "flag", "`integer` is 0 or 1.";
        Integer = 2, "integer", "A whole number in `integer`.";
        Real = 3, "real", "A finite number in `real`.";
        Id = 4, "id", "1 to 32 bytes in `text`, without control characters.";
        Text = 5, "text", "Up to 255 bytes in `text`.";
        List = 6, "list", "Its members follow, one deeper and without keys.";
        Map = 7, "map", "Its members follow, one deeper and each with a key of its own.";
    }
}

coded_enum! {
    /// What a keeper asks of its host.
    pub enum KeeperAction {
        Read = 1, "read", "Read the file.";
        Copy = 2, "copy", "Write the bytes of `from_suffix` over the file.";
        Move = 3, "move", "Rename `from_suffix` over the file, or copy it where the storage cannot rename.";
        WriteRunning = 4, "write_running", "Write the running game's save over the file.";
        WriteIncoming = 5, "write_incoming", "Write the incoming save over the file.";
        Done = 6, "done", "Nothing: the job has ended.";
    }
}

coded_enum! {
    /// How a keeper's step went.
    pub enum KeeperAnswer {
        Read = 1, "read", "The file holds these bytes.";
        Absent = 2, "absent", "There is certainly no such file. If the storage cannot tell, the step has failed.";
        Done = 3, "done", "It was copied, moved or written.";
        Failed = 4, "failed", "It failed, perhaps half way.";
    }
}

/// One enum. In C, variant `down` of `WarriorStatus` is `SORTIE_WARRIOR_STATUS_DOWN`.
#[derive(Clone, Copy, Debug)]
pub struct Enum {
    /// Its `PascalCase` name in every host.
    pub name: &'static str,
    /// One sentence on what it is.
    pub text: &'static str,
    /// Its variants.
    pub labels: &'static [Label],
}

const fn of<E: Coded>(name: &'static str, text: &'static str) -> Enum {
    Enum { name, text, labels: E::LABELS }
}

/// Every enum of this build, errors aside.
pub fn enums() -> impl Iterator<Item = &'static Enum> {
    const SYSTEMS: &[&[Enum]] = &[
        &[
            of::<WarriorStatus>(
                "WarriorStatus",
                "What a warrior is doing: the first that applies.",
            ),
            of::<HistoryKind>("HistoryKind", "What a history line tells of."),
            of::<Effect>("Effect", "What a food does."),
            of::<UpgradeTarget>("UpgradeTarget", "What an upgrade raises."),
            of::<UpgradeKind>("UpgradeKind", "How an upgrade raises its target."),
            of::<Currency>("Currency", "What an upgrade is paid with."),
            of::<AdjustmentKind>("AdjustmentKind", "What a load changed."),
            of::<Argument>("Argument", "A kind of number that a call refuses as out of range."),
            of::<Rounding>("Rounding", "Which way an amount goes when digits are dropped."),
            of::<Notation>("Notation", "How an amount is written."),
            of::<SaveChoice>("SaveChoice", "Which of two saves to go on with."),
            of::<HostChange>("HostChange", "What a change of host data is, between two saves."),
            of::<KeeperAction>("KeeperAction", "What a keeper asks of its host."),
            of::<KeeperAnswer>("KeeperAnswer", "How a keeper's step went."),
            of::<keeper::Source>(
                "KeeperSource",
                "Where the game that a keeper leaves running comes from.",
            ),
        ],
        #[cfg(feature = "session")]
        &[
            of::<sortie_core::session::Request>("SessionRequest", "What a host asks of a session."),
            of::<crate::session::SessionAction>(
                "SessionAction",
                "What a session asks of its host.",
            ),
        ],
        #[cfg(feature = "launch")]
        {
            use sortie_core::launch::{CatalogueKind, LaunchReason};
            &[
                of::<CatalogueKind>("CatalogueKind", "A table of the launch catalogue."),
                of::<LaunchReason>("LaunchReason", "A built-in reason against an operation."),
                of::<ValueKind>("ValueKind", "What a value in a contributor's context is."),
            ]
        },
        #[cfg(feature = "check")]
        {
            use sortie_core::check::{CheckVariable, CheckWarning};
            &[
                of::<CheckWarning>(
                    "CheckWarning",
                    "A fallback that a check took. Each is one bit.",
                ),
                of::<CheckVariable>("CheckVariable", "What a check leaves for any text to use."),
            ]
        },
        #[cfg(feature = "volley")]
        {
            use sortie_core::volley::{BombPhase, VolleyKey, VolleyWarning};
            &[
                of::<VolleyKey>("VolleyKey", "A key of a volley's tuning. Calls take its name."),
                of::<VolleyWarning>(
                    "VolleyWarning",
                    "Tuning that will feel wrong. Each is one bit.",
                ),
                of::<BombPhase>("BombPhase", "What a bomb is doing."),
            ]
        },
        #[cfg(feature = "self-care")]
        {
            use sortie_core::self_care::{
                Block, Caster, JournalEvent, Notice, Potion, Reagent, Setting, Spell, StepKind,
            };
            &[
                of::<Setting>("SelfCareSetting", "A switch or number of the self-care loop."),
                of::<Block>("SelfCareBlock", "One job of a pass."),
                of::<Spell>("SelfCareSpell", "A spell that the loop casts on the player."),
                of::<Reagent>("SelfCareReagent", "A reagent, as a bit of a set."),
                of::<Potion>("SelfCarePotion", "A kind of potion."),
                of::<Caster>("SelfCareCaster", "Who began the cast under way."),
                of::<StepKind>("SelfCareStepKind", "What the host does next."),
                of::<Notice>("SelfCareNotice", "A warning for the player."),
                of::<JournalEvent>("SelfCareJournalEvent", "A line for the journal."),
            ]
        },
    ];
    SYSTEMS.iter().copied().flatten()
}
