//! An amount as text. It is rounded first and given its unit after, so there is no `1000K`.

use core::fmt;

use super::digits::{Rounding, length, shifted};
use super::error::AmountError;
use super::word::{Amount, DIGITS};
use crate::decimal::decimal;
use crate::require::require;

/// The most significant digits that can be asked for, which is all that any amount has.
pub const MAX_DIGITS: u32 = 16;

crate::coded_enum! {
    /// How an amount is written.
    pub enum Notation {
        Full = 0, "full", "Every digit, so that it parses to itself: 1700500, and past 2^53 - 1, 2.5e20.";
        Suffix = 1, "suffix", "1.70M. After K, M, B and T come aa to zz, then aaa and on.";
        Scientific = 2, "scientific", "1.70e6.";
        Groups = 3, "groups", "Groups of four digits, each with the game's name for its unit. Past the last unit it is scientific.";
    }
}

/// How to [print](Amount::print) an amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Style<'a> {
    notation: Notation,
    digits: u32,
    rounding: Rounding,
    units: &'a str,
}

impl<'a> Style<'a> {
    /// It rounds down to three digits. Groups get five, which always shows the first two groups.
    pub const fn new(notation: Notation) -> Self {
        let digits = if matches!(notation, Notation::Groups) { 5 } else { 3 };
        Self { notation, digits, rounding: Rounding::Down, units: "" }
    }

    /// How many significant digits to show, from 1 to [`MAX_DIGITS`]. A group is never cut short.
    pub const fn digits(self, digits: u32) -> Self {
        Self { digits, ..self }
    }

    /// Up for a price, so that a player who seems to have enough does.
    pub const fn rounding(self, rounding: Rounding) -> Self {
        Self { rounding, ..self }
    }

    /// For groups, the names of 10^4, 10^8 and on, with commas between: `"만,억,조"`.
    pub const fn units(self, units: &'a str) -> Self {
        Self { units, ..self }
    }

    fn unit_names(self) -> impl Iterator<Item = &'a str> {
        let names = self.units.as_bytes().split(|&byte| byte == b',');
        names.map(|name| str::from_utf8(name).unwrap_or_default().trim())
    }
}

impl Amount {
    /// Its text in a style. Under 1,000 that is the plain number in every notation.
    pub fn print(self, style: Style<'_>) -> Result<Printed<'_>, AmountError> {
        require((1..=MAX_DIGITS).contains(&style.digits), AmountError::BadDigits)?;
        let has_units = || style.unit_names().all(|name| !name.is_empty());
        require(style.notation != Notation::Groups || has_units(), AmountError::BadUnits)?;
        Ok(Printed { amount: self, style })
    }
}

/// An amount's text, which is made as it is written out.
#[derive(Clone, Copy, Debug)]
pub struct Printed<'a> {
    amount: Amount,
    style: Style<'a>,
}

type Sink<'a> = &'a mut dyn FnMut(&str);

impl Printed<'_> {
    /// Hands over the text piece by piece. Unlike `Display`, it needs nothing of `core::fmt`.
    pub fn write(&self, sink: &mut dyn FnMut(&str)) {
        let Self { amount, style } = *self;
        let (exponent, digits) = (amount.exponent(), style.digits as i32);
        let figure = |digits| Figure::of(amount, digits, style.rounding);
        match style.notation {
            _ if exponent < 3 => write_number(amount.word(), sink),
            Notation::Full if amount <= Amount::MAX_EXACT => write_number(amount.word(), sink),
            Notation::Full => figure(DIGITS).trimmed().write_scientific(sink),
            Notation::Suffix => figure(digits).write_with_suffix(sink),
            Notation::Scientific => figure(digits).write_scientific(sink),
            Notation::Groups => {
                let last_group = (exponent + 1 - digits).max(0) / 4;
                let grouped = figure(exponent + 1 - 4 * last_group);
                if grouped.exponent as usize / 4 <= style.unit_names().count() {
                    grouped.write_in_groups(style, sink);
                } else {
                    figure(digits).write_scientific(sink);
                }
            }
        }
    }
}

/// The digits that are shown, and the power of ten of the first.
#[derive(Clone, Copy)]
struct Figure {
    digits: u64,
    exponent: i32,
}

impl Figure {
    /// It has no more digits than the amount does.
    fn of(amount: Amount, wanted: i32, rounding: Rounding) -> Self {
        let (all, exponent) = (u128::from(amount.split().0), amount.exponent());
        let kept = wanted.min(length(all));
        let digits = shifted(all, kept - length(all), rounding);
        if length(digits.into()) > kept {
            Self { digits: digits / 10, exponent: exponent + 1 }
        } else {
            Self { digits, exponent }
        }
    }

    fn trimmed(mut self) -> Self {
        while self.digits >= 10 && self.digits.is_multiple_of(10) {
            self.digits /= 10;
        }
        self
    }

    /// Its first `count` digits, with zeros for those that it lacks.
    fn first(self, count: i32) -> u64 {
        shifted(self.digits.into(), count - length(self.digits.into()), Rounding::Down)
    }

    fn write_with_point_after(self, count: i32, sink: Sink<'_>) {
        write_number(self.first(count), sink);
        let mut buffer = [0; 20];
        let decimals = decimal(self.digits as i64, &mut buffer).get(count as usize..);
        if let Some(decimals) = decimals.filter(|decimals| !decimals.is_empty()) {
            sink(".");
            sink(decimals);
        }
    }

    fn write_scientific(self, sink: Sink<'_>) {
        self.write_with_point_after(1, sink);
        sink("e");
        write_number(self.exponent as u64, sink);
    }

    fn write_with_suffix(self, sink: Sink<'_>) {
        self.write_with_point_after(self.exponent % 3 + 1, sink);
        let thousands = self.exponent as usize / 3;
        match ["", "K", "M", "B", "T"].get(thousands) {
            Some(suffix) => sink(suffix),
            // Letters count as a spreadsheet's columns do, in which aa is the 27th.
            None => write_letters(thousands - 5 + 27, sink),
        }
    }

    fn write_in_groups(self, style: Style<'_>, sink: Sink<'_>) {
        let (top, count) = (self.exponent / 4, length(self.digits.into()));
        let last = (self.exponent + 1 - count).max(0) / 4;
        for group in (last..top + 1).rev() {
            let number = self.first(self.exponent + 1 - 4 * group) % 10_000;
            if number > 0 {
                sink(if group == top { "" } else { " " });
                write_number(number, sink);
                let unit =
                    (group as usize).checked_sub(1).and_then(|at| style.unit_names().nth(at));
                sink(unit.unwrap_or_default());
            }
        }
    }
}

fn write_number(number: u64, sink: Sink<'_>) {
    sink(decimal(number as i64, &mut [0; 20]));
}

fn write_letters(mut column: usize, sink: Sink<'_>) {
    // Four letters reach past the top.
    let mut letters = [None; 4];
    for letter in letters.iter_mut().rev() {
        let Some(before) = column.checked_sub(1) else { break };
        *letter = "abcdefghijklmnopqrstuvwxyz".get(before % 26..before % 26 + 1);
        column = before / 26;
    }
    letters.into_iter().flatten().for_each(sink);
}

/// It follows a width and an alignment, as in `{:>8}`.
impl fmt::Display for Printed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut length = 0;
        self.write(&mut |piece| length += piece.chars().count());
        let padding = f.width().unwrap_or(0).saturating_sub(length);
        let before = match f.align() {
            Some(fmt::Alignment::Left) => 0,
            Some(fmt::Alignment::Center) => padding / 2,
            _ => padding,
        };
        let fill = f.fill();
        let mut result = (0..before).try_for_each(|_| write!(f, "{fill}"));
        self.write(&mut |piece| result = result.and_then(|()| f.write_str(piece)));
        result.and_then(|()| (before..padding).try_for_each(|_| write!(f, "{fill}")))
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Printed { amount: *self, style: Style::new(Notation::Full) }.fmt(f)
    }
}

impl fmt::Debug for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The number, and not the word. The device sends its digits, so it needs no code that prints.
#[cfg(feature = "defmt")]
impl defmt::Format for Amount {
    fn format(&self, f: defmt::Formatter<'_>) {
        match self.split() {
            (digits, 0) => defmt::write!(f, "{=u64}", digits),
            (digits, places) => defmt::write!(f, "{=u64}e{=i32}", digits, places),
        }
    }
}
