//! Yes and no, as people and spreadsheets write them.

use super::number::small_number;
use super::words::folded;

pub(super) const ALLOWED: &str = "yes or no (also Y and N, O and X, 1 and 0, TRUE and FALSE)";

/// A spreadsheet saves TRUE and FALSE in its user's language.
const YES: [&str; 12] =
    ["yes", "y", "o", "○", "✓", "예", "true", "wahr", "vrai", "verdadero", "verdadeiro", "vero"];
const NO: [&str; 8] = ["no", "n", "아니오", "아니요", "false", "falsch", "faux", "falso"];

pub(super) fn read(text: &str) -> Option<bool> {
    let is_among = |words: &[&str]| words.contains(&text) || words.contains(&&*folded(text));
    match small_number(text).ok().and_then(|number| number.in_units(0)) {
        Some(number) => (number <= 1).then_some(number == 1),
        None if is_among(&YES) => Some(true),
        None => (is_among(&NO) || is_cross(text)).then_some(false),
    }
}

/// It is no beside O, though many people tick a box with it.
pub(super) fn is_cross(text: &str) -> bool {
    text == "×" || folded(text) == "x"
}
