//! What the C ABI's types do not say, and GDScript needs.

use crate::model::Constant;

pub const ROOT_DOC: &str = "Sortie's constants, and the outcome of the last call. A method with \
    nothing to give back returns a status. Any other returns null, or an empty or zero value, when \
    it fails; `last_status()` then says why. A failed call changes nothing.";

/// Success, and the failures of the addon's own, which `idiom/sortie.gd` has texts for.
pub const OWN_STATUSES: &str = concat!(
    "\t## The [SortieGame] has not started.\n\tNOT_STARTED = -3,\n",
    "\t## The [SortieStorage] could not read or write.\n\tSTORAGE_FAILED = -2,\n",
    "\t## The native library is missing or too old.\n\tNO_LIBRARY = -1,\n",
    "\t## The call succeeded.\n\tOK = 0,\n",
);

/// Functions whose methods are in `idiom/`.
pub const HAND_WRITTEN: &[&str] = &["sortie_status_name", "sortie_status_text"];

/// The opaque types, with their docs.
pub const STORAGE: &[(&str, &str)] = &[
    ("SortieContent", "Validated content, which any number of kingdoms and threads may share."),
    (
        "SortieKingdom",
        "One player's game, for one thread at a time. A command takes the host's clock as \
         `now_ms`, and first settles the warrior that it names.",
    ),
    (
        "SortieBriefing",
        "One operation, to be read: a draft with its price and reasons from `sortie_preflight`, \
         or a sealed plan from `sortie_plan_open`.",
    ),
    ("SortieSelfCare", "One player's self-care loop."),
    ("SortieVolley", "A volley and its hit list."),
];

/// For each function that fills new storage: the function that sizes it, and its argument.
pub const SIZED_BY: &[(&str, &str, &str)] = &[
    ("sortie_kingdom_init", "sortie_kingdom_size", ""),
    ("sortie_content_open", "sortie_content_size", "pack.size()"),
    ("sortie_content_builtin", "sortie_content_builtin_size", ""),
    ("sortie_briefing_init", "sortie_briefing_size", ""),
    ("sortie_self_care_init", "sortie_self_care_size", ""),
    ("sortie_volley_init", "sortie_volley_size", "setup.hit_capacity if setup else 0"),
];

/// Methods whose own names every Godot object has taken.
pub const RENAMED: &[(&str, &str)] = &[
    ("sortie_self_care_config_get", "get_value"),
    ("sortie_self_care_config_set", "set_value"),
    ("sortie_volley_tuning_set", "set_value"),
];

/// Docs in place of those that speak of C's memory.
pub const REWORDED: &[(&str, &str)] = &[
    ("sortie_kingdom_init", "Starts a new game. The seed decides every drop."),
    ("sortie_content_open", "Validates a pack from `sortie bake`, and copies it."),
    ("sortie_content_builtin", "Opens the built-in content."),
    ("sortie_self_care_init", "Makes a loop at its start, with every timer ready."),
    (
        "sortie_preflight",
        "Gathers, validates and quotes an operation. The kingdom is only read. It succeeds even if \
         the operation cannot start: see `sortie_briefing_reasons`. `contributions` are the \
         host's own. Each takes the next `value_count` of `values` as its context, and the next \
         `error_count` of `errors`. `SortieLauncher` fills these lists from contributors.",
    ),
    ("sortie_briefing_init", "Makes an empty briefing, which may be filled again and again."),
    (
        "sortie_briefing_seal",
        "Seals a briefing that has no reasons into a plan, which is the same on every platform and \
         may be kept beside a save. `key` is SORTIE_PLAN_KEY_SIZE bytes of the host's choosing. \
         The seal catches edits; it cannot stop someone who holds the key.",
    ),
    ("sortie_is_waived", "Whether the level gate of the dungeon with this id is lifted."),
    ("sortie_save_max_size", "No save of this library has more bytes."),
    ("sortie_save", "A save. It settles nobody, and is the same on every platform."),
    (
        "sortie_load",
        "Replaces this kingdom with a saved one, all or nothing. It then belongs to `content`, \
         which may differ from the content that it was saved under; `sortie_save_adjustments` \
         lists the changes that this takes. It settles nobody.",
    ),
    (
        "sortie_check_chance",
        "The exact chance of success, for dice with fewer than 2^64 outcomes. `value` is the \
         stat, as an int. Pass null if the game knows no such stat or character: it then counts \
         as 0, with a warning.",
    ),
    (
        "sortie_check_roll",
        "Rolls, and advances `generator`. `value` is as for `sortie_check_chance`.",
    ),
    (
        "sortie_check_resolve",
        "Settles a check with the host's own dice: one face for each die. `value` is as for \
         `sortie_check_chance`.",
    ),
    (
        "sortie_check_line",
        "The standard line, which is empty if the check is quiet. The arguments are the game's \
         translations of `line_key`, `stat_key` and `result_key`; an empty one keeps its default.",
    ),
    (
        "sortie_self_care_config_set",
        "Changes the setting called `name`. Contradictions are left to `sortie_self_care_config_validate`.",
    ),
    (
        "sortie_self_care_config_set_recipe",
        "Replaces the recipe: at least one block, and none twice.",
    ),
];

/// Arguments that may be left out, which passes null.
pub const OPTIONAL: &[(&str, &[&str])] = &[
    ("sortie_check_parse", &["default_dice"]),
    ("sortie_check_line", &["line_template", "stat_name", "result_word"]),
    ("sortie_check_text", &["stat_name", "result_word"]),
    ("sortie_volley_init", &["tuning"]),
    ("sortie_preflight", &["contributions", "values", "errors"]),
    ("sortie_launch", &["revisions", "receipt"]),
    ("sortie_grant", &["stacks"]),
    ("sortie_spend", &["stacks"]),
];

/// Outputs that another call gives in full.
pub const DROPPED: &[(&str, &str)] = &[("sortie_load", "adjustments")];

/// The GDScript types of arguments, and of fields whose docs do not tell.
pub const TYPED: &[(&str, &str, &str)] = &[
    ("sortie_is_waived", "waived", "bool"),
    ("sortie_check_roll", "generator", "SortieGenerator"),
    ("sortie_self_care_config_set_recipe", "blocks", "Sortie.SelfCareBlock"),
    ("sortie_self_care_config_set_reagents", "spell", "Sortie.SelfCareSpell"),
    ("sortie_self_care_kind_name", "kind", "Sortie.SelfCareStepKind"),
    ("sortie_self_care_subject_name", "kind", "Sortie.SelfCareStepKind"),
    ("sortie_self_care_subject_text", "kind", "Sortie.SelfCareStepKind"),
    ("sortie_catalogue", "kind", "Sortie.CatalogueKind"),
    ("sortie_catalogue_entry", "kind", "Sortie.CatalogueKind"),
    ("SortieSelfCareStep", "subject", "int"),
];

/// A struct, and the field from which all the rest are yes or no.
pub const FLAGS_FROM: &[(&str, &str)] =
    &[("SortieSelfCareObservation", "commands_blocked"), ("SortieOrder", "changes_armour")];

/// Structs that scripts fill in, whose `new()` takes the fields in order, lists aside.
pub const CONSTRUCTED: &[&str] = &[
    "SortieRecruit",
    "SortieModifiers",
    "SortieGear",
    "SortieStack",
    "SortieFitting",
    "SortieWeapon",
    "SortiePlacement",
    "SortieBagGrid",
    "SortieReason",
    "SortieRevision",
    "SortieSelfCareWeapon",
    "SortieVolleySetup",
    "SortiePoint",
    "SortieBomb",
    "SortieEnemy",
];

/// Fields that do not start at zero.
pub const INITIAL: &[(&str, &str, &str)] = &[
    ("SortieRecruit", "level", "1"),
    ("SortieModifiers", "atk_percent", "100"),
    ("SortieModifiers", "health_percent", "100"),
    ("SortieModifiers", "gold_percent", "100"),
    ("SortieModifiers", "farm_speed_percent", "100"),
    ("SortieStack", "count", "1"),
    ("SortieStack", "slot", "Sortie.NO_SLOT"),
];

/// Hand-written members of a generated class.
pub fn idiom(class: &str) -> String {
    let (gap, members) = match class {
        "Sortie" => ("\n\n", include_str!("idiom/sortie.gd")),
        "SortieKingdom" => ("\n", include_str!("idiom/kingdom.gd")),
        "SortieValue" => ("\n\n", include_str!("idiom/value.gd")),
        "SortiePoint" => ("\n\n", include_str!("idiom/point.gd")),
        _ => ("", ""),
    };
    format!("{gap}{members}")
}

/// Scripts never size a buffer, but they do choose a key.
pub fn is_offered(constant: &Constant) -> bool {
    constant.name == "SORTIE_PLAN_KEY_SIZE"
        || !["_SIZE", "_ALIGN", "SORTIE_OK"].iter().any(|ending| constant.name.ends_with(ending))
}

pub fn find<T: Copy>(table: &[(&str, T)], key: &str) -> Option<T> {
    table.iter().find(|row| row.0 == key).map(|row| row.1)
}

pub fn find_member<'a>(table: &[(&str, &str, &'a str)], of: &str, name: &str) -> Option<&'a str> {
    table.iter().find(|row| (row.0, row.1) == (of, name)).map(|row| row.2)
}
