//! Puts an outcome into words.

use core::fmt;
use core::ops::Deref;

use super::{MAX_NAME_BYTES, Outcome, ShortBuffer};
use crate::decimal::decimal;
use crate::{Coded, coded_enum};

/// The translation key of the standard line.
pub const LINE_KEY: &str = "checks/line";
const STAT_KEY_PREFIX: &str = "stats/";
const DEFAULT_LINE: &str = "[${check_stat}: ${check_total} vs ${check_dc}] ${check_result}";

coded_enum! {
    /// What a check leaves for any text to use, as in `${check_total}`.
    pub enum CheckVariable {
        Stat = 0, "check_stat", "The stat's translated name.";
        Value = 1, "check_value", "The stat's value.";
        Roll = 2, "check_roll", "The kept dice and their modifier.";
        Bonus = 3, "check_bonus", "The line's bonus.";
        Total = 4, "check_total", "Value, roll and bonus added up.";
        Difficulty = 5, "check_dc", "The difficulty.";
        Result = 6, "check_result", "The translated word for success or failure.";
    }
}

/// The game's translations for one outcome. `None` keeps the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Wording<'a> {
    /// The template of the standard line, under [`LINE_KEY`].
    pub line: Option<&'a str>,
    /// The stat's name, under [`Outcome::stat_key`].
    pub stat: Option<&'a str>,
    /// The word for the result, under [`Outcome::result_key`].
    pub result: Option<&'a str>,
}

impl Outcome<'_> {
    /// The translation key of the stat's name: `stats/` and its id.
    pub fn stat_key(&self) -> impl Deref<Target = str> + fmt::Display + use<> {
        let mut key = heapless::String::<{ STAT_KEY_PREFIX.len() + MAX_NAME_BYTES }>::new();
        // Every stat that a line can name fits.
        let _ = key.push_str(STAT_KEY_PREFIX).and_then(|()| key.push_str(self.stat));
        key
    }

    /// The translation key of the result: `checks/success` or `checks/failure`.
    pub fn result_key(&self) -> &'static str {
        if self.success { "checks/success" } else { "checks/failure" }
    }

    /// Asks the game for each of the three translation keys.
    pub fn wording<'w>(&self, mut translate: impl FnMut(&str) -> Option<&'w str>) -> Wording<'w> {
        Wording {
            line: translate(LINE_KEY),
            stat: translate(&self.stat_key()),
            result: translate(self.result_key()),
        }
    }

    /// The standard line, or `None` if the check is quiet.
    pub fn line<'t>(&'t self, wording: Wording<'t>) -> Option<Text<'t>> {
        (!self.quiet).then(|| self.text(wording.line.unwrap_or(DEFAULT_LINE), wording))
    }

    /// Any text, with each [`CheckVariable`] filled in. Other `${names}` stay as they are, and what
    /// is filled in is not expanded again.
    pub fn text<'t>(&'t self, template: &'t str, wording: Wording<'t>) -> Text<'t> {
        Text { outcome: self, template, wording }
    }
}

/// A text that is ready to display, or to write to a buffer.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Text<'a> {
    outcome: &'a Outcome<'a>,
    template: &'a str,
    wording: Wording<'a>,
}

impl Text<'_> {
    /// Its size as UTF-8.
    pub fn size_bytes(&self) -> usize {
        let mut size = 0usize;
        self.for_each_piece(&mut |piece| size = size.saturating_add(piece.len()));
        size
    }

    /// Writes all of it or none of it, so no character is ever cut.
    pub fn write_to<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b str, ShortBuffer> {
        let short = ShortBuffer { needed_bytes: self.size_bytes() };
        let buffer = buffer.get_mut(..short.needed_bytes).ok_or(short)?;
        let mut places = buffer.iter_mut();
        self.for_each_piece(&mut |piece| {
            piece.bytes().zip(&mut places).for_each(|(byte, place)| *place = byte);
        });
        Ok(str::from_utf8(buffer).unwrap_or_default())
    }

    // `core::fmt` is left out of this: it is large, and it can panic.
    fn for_each_piece(&self, emit: &mut dyn FnMut(&str)) {
        let mut rest = self.template;
        while let Some(dollar) = rest.bytes().position(|byte| byte == b'$') {
            let Some((before, after)) = rest.split_at_checked(dollar + 1) else { break };
            let variable = CheckVariable::ALL.iter().find_map(|&variable| {
                let after = after.strip_prefix('{')?.strip_prefix(variable.name())?;
                Some((variable, after.strip_prefix('}')?))
            });
            rest = after;
            if let Some((variable, after)) = variable {
                emit(before.get(..dollar).unwrap_or_default());
                emit(self.value_of(variable, &mut [0; 20]));
                rest = after;
            } else {
                emit(before);
            }
        }
        emit(rest);
    }

    fn value_of<'v>(&'v self, variable: CheckVariable, digits: &'v mut [u8; 20]) -> &'v str {
        let outcome = self.outcome;
        let number = match variable {
            CheckVariable::Stat => return self.wording.stat.unwrap_or(outcome.stat),
            CheckVariable::Result => {
                let default = if outcome.success { "success" } else { "failure" };
                return self.wording.result.unwrap_or(default);
            }
            CheckVariable::Value => outcome.value.into(),
            CheckVariable::Roll => outcome.roll.into(),
            CheckVariable::Bonus => outcome.bonus.into(),
            CheckVariable::Total => outcome.total,
            CheckVariable::Difficulty => outcome.difficulty.into(),
        };
        decimal(number, digits)
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut result = Ok(());
        self.for_each_piece(&mut |piece| result = result.and_then(|()| f.write_str(piece)));
        result
    }
}
