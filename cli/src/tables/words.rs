//! Matching what designers typed with what they meant, and showing it back to them.

use unicode_normalization::UnicodeNormalization;

pub(super) const SET_ASIDE: &str = "to set it aside, start its name with _";

const SHOWN_CHARS: usize = 48;
const SHOWN_CHOICES: usize = 16;

/// Only the letters and digits, in lower case: `Gate Level` is `gate_level`.
pub(super) fn folded(word: &str) -> String {
    if word.is_ascii() {
        let mut word = word.to_ascii_lowercase();
        word.retain(|c| c.is_ascii_alphanumeric());
        return word;
    }
    word.nfkc().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The known word that `typed` is most likely a slip for.
pub(super) fn nearest<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let shortened = |word: &str| folded(&word.chars().take(SHOWN_CHARS).collect::<String>());
    let typed = shortened(typed);
    let slips_allowed = (typed.chars().count() / 3).clamp(1, 3);
    (known.into_iter())
        .map(|word| (strsim::osa_distance(&typed, &shortened(word)), word))
        .filter(|(slips, _)| *slips <= slips_allowed && *slips < typed.chars().count())
        .min_by_key(|(slips, _)| *slips)
        .map(|(_, word)| word)
}

/// What to say after a word that is not among `known`.
pub(super) fn hint(typed: &str, known: &[&str]) -> String {
    format!("{}; allowed: {}", guess(typed, known), listed(known))
}

/// Empty if no word is near.
pub(super) fn guess(typed: &str, known: &[&str]) -> String {
    let word = nearest(typed, known.iter().copied());
    word.map(|word| format!(" (did you mean {}?)", quoted(word))).unwrap_or_default()
}

pub(super) fn listed(words: &[&str]) -> String {
    let shown: Vec<_> = words.iter().take(SHOWN_CHOICES).map(|word| excerpt(word)).collect();
    match words.len() - shown.len() {
        _ if words.is_empty() => "none yet".into(),
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}

/// A cell's text and what is wrong with it, unless that is its being empty.
pub(super) fn stated(text: &str, what: &str) -> String {
    if text.is_empty() { "the cell is empty".into() } else { format!("{} {what}", quoted(text)) }
}

/// On one short line, and with invisible characters spelt out, since one may be the mistake.
pub(super) fn excerpt(text: &str) -> String {
    let mut shown = String::new();
    for (count, c) in text.chars().enumerate() {
        match c {
            _ if count == SHOWN_CHARS => return shown + "…",
            '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown
}
