//! Numbers as people and spreadsheets write them, read exactly.

use sortie_core::amount;
use sortie_core::content::authoring::Kind;
use sortie_core::limits::MAX_AMOUNT;

use super::findings::Findings;
use super::raw_table::RawTable;
use super::sheet::{Field, Form, Origin};
use super::span;

/// How a table writes `1,300` and `1.300`, which mean different things in different locales.
#[derive(Clone, Copy)]
pub(super) struct Notation {
    decimal: Decimal,
    /// Only chances show it, and those are often typed as text in another way.
    is_from_chances: bool,
    semicolons: bool,
}

/// What may be written after a number.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unit {
    None,
    /// Of the usual, so that 100 changes nothing.
    Percent,
    /// A percent that adds, as a heal's does.
    Share,
    Milliseconds,
}

/// The decimal mark that a table's unmistakable numbers show.
#[derive(Clone, Copy, PartialEq)]
enum Decimal {
    Unseen,
    Is(char),
    Both,
}

/// A number's text, taken apart.
struct Written {
    negative: bool,
    is_signed: bool,
    /// Digits, with `.` and `,` as written and a space for any other group mark.
    body: String,
    exponent: Option<i32>,
}

/// The number is `digits` × 10^`scale`.
pub(super) struct Exact {
    /// Without leading zeros, so empty for 0.
    pub digits: String,
    pub scale: i64,
}

pub(super) const NOT_A_NUMBER: &str = "is not a number";
/// How many digits of a double a spreadsheet shows, and how many a program may print.
pub(super) const SHOWN_DIGITS: usize = 15;
pub(super) const DOUBLE_DIGITS: usize = 17;
const ROUNDED: &str = "give the column a number format that shows every digit";

impl Notation {
    pub fn of(raw: &RawTable) -> Self {
        let shown = |seen, is_wanted: fn(Kind) -> bool| {
            (raw.rows.iter().flat_map(|row| row.iter().zip(raw.table.columns)))
                .filter_map(|(field, column)| field.as_ref().filter(|_| is_wanted(column.kind)))
                .filter(|it| it.value.form == Form::Text && it.value.text.contains(['.', ',']))
                .filter_map(|field| Written::new(&field.value.text)?.evident_mark())
                .fold(seen, |seen, mark| match seen {
                    Decimal::Unseen => Decimal::Is(mark),
                    _ if seen == Decimal::Is(mark) => seen,
                    _ => Decimal::Both,
                })
        };
        let by_numbers = shown(Decimal::Unseen, is_numeric);
        let decimal = shown(by_numbers, |kind| matches!(kind, Kind::Chance));
        Self {
            decimal,
            is_from_chances: decimal != by_numbers,
            semicolons: raw.delimiter == Some(b';'),
        }
    }

    /// In the column's unit, or why not. One that is too large gives `u64::MAX`, for the audit.
    pub fn read(
        self,
        field: &Field,
        kind: Kind,
        unit: Unit,
        findings: &mut Findings,
    ) -> Result<u64, String> {
        let decimals = if matches!(kind, Kind::Thousandths(..)) { 3 } else { 0 };
        let mut text = field.value.text.as_str();
        if let Some(reason) = field.value.form.objection() {
            return Err(reason.into());
        } else if let Some(number) = text.strip_suffix(['%', '％']) {
            if !matches!(unit, Unit::Percent | Unit::Share) {
                return Err("has a percent sign".into());
            }
            text = number.trim_end();
        } else if unit == Unit::Milliseconds && !is_number(text) && !text.is_empty() {
            return span::read(text);
        }
        let written = Written::new(text).ok_or(NOT_A_NUMBER)?;
        let exact = self.in_full(&written, field, decimals > 0, findings)?;
        // Nobody types five decimals, though a CSV file cannot say that a formula left them.
        let advice = match field.value.origin {
            Origin::Formula => format!(" (put its formula in ROUND(…, {decimals}))"),
            _ if exact.scale <= -5 => format!(" (if it is a formula's, use ROUND(…, {decimals}))"),
            _ => String::new(),
        };
        match exact.without_float_noise().in_units(decimals) {
            None if decimals == 0 => Err(format!("has a fraction{advice}")),
            None => Err(format!("has more than three decimals{advice}")),
            Some(change) if unit == Unit::Percent && written.is_signed => {
                let meant = match written.negative {
                    true => 100u64.saturating_sub(change),
                    false => change.saturating_add(100),
                };
                Err(format!("is a change, but this is a percent of the usual: write {meant}"))
            }
            Some(1..) if written.negative => Err("is negative".into()),
            Some(number) => Ok(number),
        }
    }

    /// The word of an amount, or why not. One that is too large gives `u64::MAX`, for the audit.
    pub fn amount(self, field: &Field, findings: &mut Findings) -> Result<u64, String> {
        let written =
            Written::new(&field.value.text).filter(|_| field.value.form.objection().is_none());
        let is_in_full = |it: &Written| it.exponent.is_some() && it.is_as_long_as_an_amount();
        let exact = written.filter(|it| !it.negative).and_then(|written| {
            let exact = self.marked(&written, field, false, &mut Findings::default()).ok()?;
            Some((exact.in_units(0)?, is_in_full(&written)))
        });
        match exact {
            Some((small @ ..=MAX_AMOUNT, true)) => Ok(small),
            Some((..=MAX_AMOUNT, _)) | None => {
                self.read(field, Kind::Amount(0), Unit::None, findings)
            }
            Some(_) => {
                let large = self.decimal(field, false, findings)?;
                let is_in_range = large <= amount::Amount::MAX.into();
                let nearest = amount::Amount::from(1).scale(large, amount::Rounding::Nearest);
                // Rounding to a spreadsheet's digits may have taken it back under 2^53.
                Ok(if is_in_range { nearest.word().max(MAX_AMOUNT + 1) } else { u64::MAX })
            }
        }
    }

    /// In units of so many decimals, where the further ones that a formula leaves do no harm.
    pub fn rounded(
        self,
        field: &Field,
        decimals: i64,
        findings: &mut Findings,
    ) -> Result<u64, String> {
        if let Some(reason) = field.value.form.objection() {
            return Err(reason.into());
        }
        let written = Written::new(&field.value.text).ok_or(NOT_A_NUMBER)?;
        let exact = self.in_full(&written, field, decimals > 0, findings)?;
        match exact.rounded(decimals) {
            _ if written.negative && !exact.digits.is_empty() => Err("is negative".into()),
            0 if !exact.digits.is_empty() => Err("is too small to keep".into()),
            number => Ok(number),
        }
    }

    /// A number of any size, or why not. A `factor` is too small to have thousands.
    pub fn decimal(
        self,
        field: &Field,
        is_factor: bool,
        findings: &mut Findings,
    ) -> Result<amount::Decimal, String> {
        let text = field.value.text.as_str();
        if let Some(reason) = field.value.form.objection() {
            return Err(reason.into());
        } else if text.ends_with(['%', '％']) {
            return Err("has a percent sign".into());
        }
        let written = Written::new(text).ok_or(NOT_A_NUMBER)?;
        // Spreadsheets write `E+20`.
        let exact = match text.contains("E+") && !written.is_as_long_as_an_amount() {
            true => self.in_full(&written, field, true, findings),
            false => self.marked(&written, field, true, findings),
        };
        let is_plain = is_factor && written.exponent.is_none() && !text.ends_with("000");
        let exact =
            exact.or_else(|reason| if is_plain { small_number(text) } else { Err(reason) })?;
        if written.negative && !exact.digits.is_empty() {
            return Err("is negative".into());
        }
        let is_double = field.value.form == Form::Number || exact.digits.len() <= DOUBLE_DIGITS;
        let is_exact = exact.in_units(0).is_some_and(|whole| whole <= MAX_AMOUNT);
        Ok(exact.to_decimal(if is_double && !is_exact { SHOWN_DIGITS } else { 19 }))
    }

    /// One side of the fraction in `field`, where a mark before three digits groups thousands.
    pub fn term(self, text: &str, field: &Field, findings: &mut Findings) -> Result<Exact, String> {
        let written = Written::new(text).filter(|written| !written.negative).ok_or(NOT_A_NUMBER)?;
        self.marked(&written, field, false, findings)
    }

    /// A cell's number, unless a spreadsheet has cut it short.
    fn in_full(
        self,
        written: &Written,
        field: &Field,
        has_decimals: bool,
        findings: &mut Findings,
    ) -> Result<Exact, String> {
        let exact = self.marked(written, field, has_decimals, findings)?;
        if written.exponent.is_some() && exact.scale > 0 && exact.digits.len() >= 3 {
            // From twelve digits on, Excel's General format keeps six, and saves what it shows.
            let length = exact.digits.len() as i64 + exact.scale;
            if (12..=16).contains(&length) && exact.digits.trim_end_matches('0').len() >= 5 {
                return Err(format!("looks rounded by a spreadsheet; {ROUNDED}"));
            }
            findings.warn(
                field.place.clone(),
                format!("scientific notation may hide digits; {ROUNDED}"),
            );
        }
        Ok(exact)
    }

    /// The number, with its marks read as this table writes them.
    fn marked(
        self,
        written: &Written,
        field: &Field,
        has_decimals: bool,
        findings: &mut Findings,
    ) -> Result<Exact, String> {
        Ok(match (written.with_mark('.'), written.with_mark(',')) {
            (None, None) => return Err(NOT_A_NUMBER.into()),
            (Some(only), None) | (None, Some(only)) => only,
            (Some(point), _)
                if field.value.form == Form::Number || !written.body.contains(['.', ',']) =>
            {
                point
            }
            (Some(point), Some(comma)) => {
                let has_comma = written.body.contains(',');
                match self.decimal {
                    Decimal::Is('.') if has_decimals && !self.semicolons && !has_comma => point,
                    Decimal::Is(mark) if self.is_from_chances && written.body.contains(mark) => {
                        return Err(ambiguity(&point.digits));
                    }
                    Decimal::Is(',') => comma,
                    Decimal::Is(_) => point,
                    Decimal::Unseen if !self.semicolons && (has_comma || has_decimals) => point,
                    Decimal::Unseen if has_comma && !has_decimals => {
                        let message = "the comma is read as a thousands mark, though files with \
                                       semicolons often use it for decimals; leave it out to be sure";
                        findings.warn(field.place.clone(), message);
                        point
                    }
                    _ => return Err(ambiguity(&point.digits)),
                }
            }
        })
    }
}

pub(super) fn is_numeric(kind: Kind) -> bool {
    matches!(
        kind,
        Kind::Number(..)
            | Kind::Thousandths(..)
            | Kind::Decimal(..)
            | Kind::Amount(_)
            | Kind::Growth
    )
}

/// Whether the text is a number in any locale.
pub(super) fn is_number(text: &str) -> bool {
    Written::new(text)
        .is_some_and(|written| written.with_mark('.').or(written.with_mark(',')).is_some())
}

/// A number that is too small to have thousands, so that any mark in it is the decimal mark.
pub(super) fn small_number(text: &str) -> Result<Exact, String> {
    let written = Written::new(text).ok_or(NOT_A_NUMBER)?;
    let mark = if written.body.contains(',') { ',' } else { '.' };
    let exact = written.with_mark(mark).ok_or(NOT_A_NUMBER)?.without_float_noise();
    if written.negative && !exact.digits.is_empty() { Err("is negative".into()) } else { Ok(exact) }
}

fn ambiguity(digits: &str) -> String {
    let (whole, fraction) = digits.split_at(digits.len().saturating_sub(3));
    let small = format!("{whole}.{fraction}");
    let small = small.trim_end_matches('0').trim_end_matches('.');
    format!("may mean {digits} or {small}; write {digits}, or {whole}.{fraction}0 for the other")
}

impl Written {
    fn new(text: &str) -> Option<Self> {
        let plain = |c| match c {
            // The full-width forms of ASCII.
            '！'..='～' => char::from(b'!' + (c as u32 - '！' as u32) as u8).to_ascii_lowercase(),
            '\'' | '’' | '_' => ' ',
            '−' => '-',
            _ if c.is_whitespace() => ' ',
            _ => c.to_ascii_lowercase(),
        };
        // A leading apostrophe is how a spreadsheet is told to keep a number as text.
        let text: String = text.strip_prefix('\'').unwrap_or(text).chars().map(plain).collect();
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
        let (body, exponent) = match unsigned.split_once('e') {
            Some((body, exponent)) => (body, Some(exponent.parse().ok()?)),
            None => (unsigned, None),
        };
        let is_signed = unsigned.len() < text.len();
        Some(Self { negative: text.starts_with('-'), is_signed, body: body.into(), exponent })
    }

    /// The number, if its text makes sense where `mark` is the decimal mark.
    fn with_mark(&self, mark: char) -> Option<Exact> {
        let (whole, fraction) = self.body.split_once(mark).unwrap_or((&self.body, ""));
        let group_mark = whole.chars().find(|c| [' ', '.', ','].contains(c));
        let groups: Vec<_> = whole.split(group_mark.unwrap_or(' ')).collect();
        if let [first, middle @ .., last] = groups.as_slice() {
            // India groups by two before the last three.
            let all = |length| middle.iter().all(|group| group.len() == length);
            let regular = last.len() == 3 && (all(3) || (all(2) && first.len() < 3));
            let leads = (1..=3).contains(&first.len()) && !first.starts_with('0');
            if !regular || !leads || self.exponent.is_some() {
                return None;
            }
        }
        let digits = groups.concat() + fraction;
        let scale = i64::from(self.exponent.unwrap_or(0)) - fraction.len() as i64;
        let sound = !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
        sound.then(|| Exact { digits: digits.trim_start_matches('0').into(), scale })
    }

    /// Past 2^53 − 1 an amount keeps 13 digits, so a spreadsheet has hidden none that matter.
    fn is_as_long_as_an_amount(&self) -> bool {
        self.body.bytes().filter(u8::is_ascii_digit).count() >= 13
    }

    fn evident_mark(&self) -> Option<char> {
        match (self.with_mark('.'), self.with_mark(',')) {
            (Some(_), None) => Some('.'),
            (None, Some(_)) => Some(','),
            _ => None,
        }
    }
}

impl Exact {
    /// `=1000*1.1` leaves 1100.0000000000002. A spreadsheet shows fifteen digits, and so 1100.
    fn without_float_noise(self) -> Self {
        let hidden = self.digits.len() as i64 - SHOWN_DIGITS as i64;
        if hidden <= 0 || self.scale + hidden >= 0 {
            return self;
        }
        let kept: u64 = self.digits[..=SHOWN_DIGITS].parse().unwrap_or_default();
        Self { digits: ((kept + 5) / 10).to_string(), scale: self.scale + hidden }
    }

    /// To the nearest of so many digits, which are at most 19.
    fn to_decimal(&self, digits: usize) -> amount::Decimal {
        // Out of any column's range, and within a decimal's.
        const FAR: i64 = 100_000_000;
        let (kept, dropped) = self.digits.split_at(self.digits.len().min(digits));
        let kept = kept.parse().unwrap_or(0) + u64::from(dropped >= "5");
        amount::Decimal::new(kept, (self.scale + dropped.len() as i64).clamp(-FAR, FAR) as i32)
    }

    fn rounded(&self, decimals: i64) -> u64 {
        // With one more decimal, to round by.
        let surplus = usize::try_from(-(self.scale + decimals + 1)).unwrap_or_default();
        let kept = &self.digits[..self.digits.len().saturating_sub(surplus)];
        let kept = Self { digits: kept.into(), scale: self.scale + surplus as i64 };
        let tenths = kept.in_units(decimals + 1).and_then(|tenths| tenths.checked_add(5));
        tenths.map_or(u64::MAX, |tenths| tenths / 10)
    }

    /// `None` if something would be left over.
    pub fn in_units(&self, decimals: i64) -> Option<u64> {
        let significant = self.digits.trim_end_matches('0');
        if significant.is_empty() {
            return Some(0);
        }
        let zeros = self.scale + decimals + (self.digits.len() - significant.len()) as i64;
        let scaled = || {
            significant.parse::<u64>().ok()?.checked_mul(10u64.checked_pow(zeros.try_into().ok()?)?)
        };
        (zeros >= 0).then(|| scaled().unwrap_or(u64::MAX))
    }
}

#[cfg(test)]
mod tests {
    use super::super::place::Place;
    use super::super::sheet::Value;
    use super::*;

    #[test]
    fn thousandths_are_exact_and_never_guessed() {
        let read = |text, semicolons| {
            let field = Field { place: Place::file(""), value: Value::text(text) };
            let notation =
                Notation { decimal: Decimal::Unseen, is_from_chances: false, semicolons };
            notation.read(&field, Kind::Thousandths(0, 0), Unit::None, &mut Findings::default())
        };
        for (text, thousandths) in [
            ("2", 2000),
            ("12.75", 12_750),
            ("0,001", 1),
            ("1.125", 1125),
            ("0.30000000000000004", 300),
        ] {
            assert_eq!(read(text, false), Ok(thousandths));
        }
        assert_eq!(read("0.0005", false).unwrap_err(), "has more than three decimals");
        assert!(read("1,125", true).unwrap_err().starts_with("may mean 1125 or 1.125"));
        assert!(read("1.125", true).unwrap_err().starts_with("may mean 1125 or 1.125"));
    }
}
