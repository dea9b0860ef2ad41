//! Reads a `check` line.

use super::{Check, CheckError, Dice, ParseError};

/// The longest line.
pub const MAX_LINE_BYTES: usize = 4096;
/// The longest stat, character or label.
pub const MAX_NAME_BYTES: usize = 120;

const ARROW: &str = "->";

impl<'a> Check<'a> {
    /// Reads `check <stat> <difficulty> [who=] [dice=] [bonus=] [else=] [quiet=] -> :label`.
    ///
    /// `default_dice` is the game's `checks.dice` setting; an empty one counts as unset. Malformed
    /// dice are not an error: they set [`malformed_dice`](Self::malformed_dice).
    pub fn parse(line: &'a str, default_dice: Option<&str>) -> Result<Self, ParseError> {
        read(line, default_dice).map_err(|(at, cause)| {
            let before = line.char_indices().take_while(|&(offset, _)| offset < at).count();
            ParseError { column: before as u32 + 1, cause }
        })
    }
}

/// A cause, and its offset in bytes.
type Fault = (usize, CheckError);

fn read<'a>(line: &'a str, default_dice: Option<&str>) -> Result<Check<'a>, Fault> {
    if line.len() > MAX_LINE_BYTES {
        return Err((MAX_LINE_BYTES, CheckError::LineTooLong));
    }
    // A file's first line may carry its byte order mark.
    let start = line.len() - line.trim_start_matches('\u{feff}').len();
    let mut words = Words { line: line.trim_end(), at: start };
    let keyword = words.take();
    if keyword.text != "check" {
        return Err(keyword.fault(CheckError::NotACheck));
    }
    let stat = words.plain().name(CheckError::MissingStat)?;
    let difficulty = words.plain().present(CheckError::MissingDifficulty)?;
    let mut check = Check::new(stat, difficulty.number(CheckError::BadDifficulty)?, "");
    let mut dice = default_dice.filter(|setting| !setting.trim_ascii().is_empty());

    let mut seen = 0u8;
    while !words.peek().text.is_empty() {
        let key = words.take();
        let known = [ARROW, "who", "dice", "bonus", "else", "quiet"];
        let index = known.iter().position(|&known| known == key.text);
        let bit = 1 << index.ok_or(key.fault(CheckError::UnknownOption))?;
        if seen & bit != 0 {
            return Err(key.fault(CheckError::Repeated));
        }
        seen |= bit;
        if key.text != ARROW && words.take().text != "=" {
            return Err(key.fault(CheckError::MissingValue));
        }
        let value = words.plain();
        let given = value.present(CheckError::MissingValue);
        match key.text {
            "who" => check.who = value.name(CheckError::MissingValue)?,
            "dice" => dice = Some(words.with_modifier(value)),
            "bonus" => check.bonus = given?.number(CheckError::BadBonus)?,
            "quiet" => check.quiet = given?.flag()?,
            "else" => {
                let label = value.after_colon().unwrap_or(value);
                check.failure_label = Some(label.name(CheckError::MissingValue)?);
            }
            _ => {
                let label = value.after_colon().ok_or(value.fault(CheckError::MissingLabel))?;
                check.success_label = label.name(CheckError::MissingLabel)?;
            }
        }
    }
    if check.success_label.is_empty() {
        return Err(words.peek().fault(CheckError::MissingArrow));
    }
    if let Some(written) = dice {
        let parsed = written.parse();
        check.malformed_dice = parsed.is_err();
        check.dice = parsed.unwrap_or(Dice::NONE);
    }
    Ok(check)
}

/// Splits a line at white space, and around `=` and `->`.
#[derive(Clone, Copy)]
struct Words<'a> {
    line: &'a str,
    at: usize,
}

impl<'a> Words<'a> {
    /// The next word, which is empty at the end of the line.
    #[inline(never)]
    fn take(&mut self) -> Word<'a> {
        let rest = self.line.get(self.at..).unwrap_or_default().trim_start();
        let length = match rest.as_bytes() {
            [b'=', ..] => 1,
            [b'-', b'>', ..] => 2,
            bytes => {
                let ends = |&(at, letter): &(usize, char)| match letter {
                    '-' => bytes.get(at + 1) == Some(&b'>'),
                    _ => letter == '=' || letter.is_whitespace(),
                };
                rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at)
            }
        };
        let at = self.line.len() - rest.len();
        self.at = at + length;
        Word { text: rest.get(..length).unwrap_or_default(), at }
    }

    fn peek(mut self) -> Word<'a> {
        self.take()
    }

    /// The next word, unless it belongs to an option or the arrow: then an empty one in its place.
    fn plain(&mut self) -> Word<'a> {
        let mut ahead = *self;
        let word = ahead.take();
        if matches!(word.text, ARROW | "=") || ahead.peek().text == "=" {
            return Word { text: "", ..word };
        }
        *self = ahead;
        word
    }

    /// Lets dice run on over the spaces of `2d6 + 3`.
    fn with_modifier(&mut self, dice: Word<'a>) -> &'a str {
        let is_sign = |byte: Option<&u8>| matches!(byte, Some(b'+' | b'-'));
        let mut last = dice;
        while is_sign(last.text.as_bytes().last()) || is_sign(self.peek().text.as_bytes().first()) {
            last = self.plain();
            if last.text.is_empty() {
                break;
            }
        }
        self.line.get(dice.at..self.at).unwrap_or_default()
    }
}

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Word<'a> {
    fn fault(self, cause: CheckError) -> Fault {
        (self.at, cause)
    }

    fn present(self, missing: CheckError) -> Result<Self, Fault> {
        if self.text.is_empty() { Err(self.fault(missing)) } else { Ok(self) }
    }

    fn name(self, missing: CheckError) -> Result<&'a str, Fault> {
        if self.text.len() > MAX_NAME_BYTES {
            return Err(self.fault(CheckError::NameTooLong));
        }
        Ok(self.present(missing)?.text)
    }

    fn after_colon(self) -> Option<Self> {
        Some(Self { text: self.text.strip_prefix(':')?, ..self })
    }

    fn number(self, bad: CheckError) -> Result<i32, Fault> {
        self.text.parse().map_err(|_| self.fault(bad))
    }

    fn flag(self) -> Result<bool, Fault> {
        match self.text {
            "1" | "true" => Ok(true),
            "0" | "false" => Ok(false),
            _ => Err(self.fault(CheckError::BadQuiet)),
        }
    }
}
