//! What the C ABI's types do not say, and GDScript needs.

use crate::model::Constant;

/// The class of the constants, and of the functions that belong to no other class.
pub const ROOT_CLASS: &str = "Sortie";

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

/// Functions that the members in `idiom/`, or the game node, stand for.
pub const HAND_WRITTEN: &[&str] = &[
    "sortie_status_name",
    "sortie_status_text",
    "sortie_kingdom_init",
    "sortie_load",
    "sortie_peek_items",
    "sortie_save",
    "sortie_save_with",
    "sortie_session_begin",
    "sortie_session_answer",
];

/// For each function that fills new storage: the function that sizes it, and its argument.
pub const SIZED_BY: &[(&str, &str, &str)] = &[
    ("sortie_content_open", "sortie_content_size", "pack.size()"),
    ("sortie_content_builtin", "sortie_content_builtin_size", ""),
    ("sortie_briefing_init", "sortie_briefing_size", ""),
    ("sortie_session_init", "sortie_session_size", ""),
    ("sortie_self_care_init", "sortie_self_care_size", ""),
    ("sortie_volley_init", "sortie_volley_size", "setup.hit_capacity if setup else 0"),
];

/// Methods whose own names every Godot object has taken.
pub const RENAMED: &[(&str, &str)] = &[
    ("sortie_self_care_config_get", "get_value"),
    ("sortie_self_care_config_set", "set_value"),
    ("sortie_volley_tuning_set", "set_value"),
];

/// Arguments that a class of the addon's own stands for.
pub const TYPED: &[(&str, &str, &str)] = &[("sortie_check_roll", "generator", "SortieGenerator")];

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
    ("SortieModifiers", "xp_percent", "100"),
    ("SortieModifiers", "drops_percent", "100"),
    ("SortieModifiers", "damage_percent", "100"),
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
