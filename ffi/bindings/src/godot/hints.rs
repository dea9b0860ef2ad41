//! What the addon has of its own, beside the C ABI.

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
    "sortie_session_now",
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
