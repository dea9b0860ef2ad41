//! Numbers, spans and designers' names as a reader sees them.

use jiff::Timestamp;
use sortie_core::amount::{Amount, Notation, Style};

use crate::spans::in_days;

/// `text` with every character that could move a cursor or reorder a line spelt out.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// The whole part of `value`, and as many decimals as make up `digits` significant digits.
pub fn plain(value: f64, digits: i32) -> String {
    let whole_digits = if value == 0.0 { digits } else { value.abs().log10().floor() as i32 + 1 };
    let decimals = (digits - whole_digits).max(0) as usize;
    let text = format!("{value:.decimals$}");
    if decimals == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').to_owned() }
}

/// An amount that is not negative, with commas between its thousands.
pub fn amount(value: f64) -> String {
    let mut text = plain(value, 3);
    let whole_digits = text.find('.').unwrap_or(text.len());
    for position in (1..whole_digits).rev().skip(2).step_by(3) {
        text.insert(position, ',');
    }
    text
}

/// One of the core's amounts: likewise while it is exact, and then to four digits.
pub fn large(amount: Amount) -> String {
    in_full_up_to(Amount::MAX_EXACT, amount)
}

/// Likewise, for a column that runs through many powers of ten.
pub fn brief(amount: Amount) -> String {
    in_full_up_to(9_999_999.into(), amount)
}

fn in_full_up_to(most: Amount, amount: Amount) -> String {
    match amount.print(Style::new(Notation::Scientific).digits(4)) {
        Ok(printed) if amount > most => printed.to_string(),
        _ => whole(amount.word()),
    }
}

/// A count, likewise. Every count of the core is exact as a double.
pub fn whole(count: u64) -> String {
    amount(count as f64)
}

/// A span in its two largest units.
pub fn span(ms: u64) -> String {
    const UNITS: [(u64, &str); 4] =
        [(86_400_000, "d"), (3_600_000, "h"), (60_000, "m"), (1000, "s")];
    let Some(largest) = UNITS.iter().position(|&(unit_ms, _)| ms >= unit_ms) else {
        return format!("{ms}ms");
    };
    let (unit_ms, unit) = UNITS[largest];
    match UNITS.get(largest + 1) {
        Some(&(next_ms, next)) if ms % unit_ms >= next_ms => {
            format!("{}{unit} {}{next}", ms / unit_ms, ms % unit_ms / next_ms)
        }
        _ => format!("{}{unit}", ms / unit_ms),
    }
}

/// A span in days, as a calendar shows it.
pub fn days(ms: u64) -> String {
    format!("{:.2}", in_days(ms))
}

/// Unix milliseconds in ISO 8601.
pub fn instant(ms: u64) -> String {
    Timestamp::from_millisecond(ms as i64).map_or_else(|_| ms.to_string(), |it| it.to_string())
}

/// `count` of a noun whose plural ends in s.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", whole(count), if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_keep_their_whole_part_and_three_digits() {
        let values = [0.0, 0.000_123_4, 1.5, 99.96, 100.0, 999.6, 123_456.7, 1_000_000.0];
        let shown = ["0", "0.000123", "1.5", "100", "100", "1,000", "123,457", "1,000,000"];
        assert_eq!(values.map(amount), shown);
    }

    #[test]
    fn spans_show_two_units() {
        let spans = [0, 999, 1000, 61_000, 3_659_000, 90_000_000];
        assert_eq!(spans.map(span), ["0ms", "999ms", "1s", "1m 1s", "1h", "1d 1h"]);
    }
}
