//! Chances as people and spreadsheets write them, each to one fraction in its lowest terms.

use unicode_normalization::UnicodeNormalization;

use super::findings::Findings;
use super::number::{Exact, NOT_A_NUMBER, Notation, small_number};
use super::sheet::{Field, Form};

pub(super) const ALLOWED: &str = "a chance such as 35%, 1/500, 1 in 500 or 0.002, up to 100%";

const MADE_A_DATE: &str = "is a date, which a spreadsheet makes of a fraction such as 1/5; \
                           type it again as 1 in 5 or 20%";
const TOO_SMALL: &str = "is too small to keep, at under 1 in 4294967295";
const TOO_LARGE: &str = "is above 100%";
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// A spreadsheet keeps fifteen digits, so its arithmetic may be off by one part in this many.
const NOISE: u128 = 10u128.pow(15);
const NINE_DECIMALS: u128 = 10u128.pow(9);
/// Digits past these cannot change a chance, and the products of two such numbers fit.
const KEPT_DIGITS: usize = 22;

/// A numerator and a denominator.
type Ratio = (u128, u128);

/// The numerator and the denominator, or why not. `in_percent` is whether the header has a `%`.
pub(super) fn read(
    field: &Field,
    notation: Notation,
    in_percent: bool,
    findings: &mut Findings,
) -> Result<(u32, u32), String> {
    match field.value.form {
        Form::Date => return Err(MADE_A_DATE.into()),
        Form::Unusable(reason) => return Err(reason.into()),
        Form::Text | Form::Number => {}
    }
    let text = plain(&field.value.text);
    if is_date(&text) {
        return Err(MADE_A_DATE.into());
    }
    let ratio = if let Some((left, right)) = text.split_once('/').or(text.split_once("in")) {
        // Excel is told that 1/5 is no date by typing 0 1/5.
        let left = notation.term(left.trim_start_matches("0 ").trim(), field, findings)?;
        quotient(&left, &notation.term(right.trim(), field, findings)?)?
    } else if let Some(number) = text.strip_suffix('%').or(text.strip_prefix('%')) {
        let ratio = quotient(&small_number(number.trim())?, &power_of_ten(2))?;
        if ratio.0 == 0 && field.value.form == Form::Text {
            let message = "0% never drops, and a spreadsheet saves 0.004% so if it shows too few \
                           decimals; if never is meant, write 0";
            findings.warn(field.place.clone(), message);
        }
        ratio
    } else {
        bare(&text, in_percent)?
    };
    kept(ratio).ok_or_else(|| TOO_SMALL.into())
}

/// Autocorrection makes ½ of 1/2, and an apostrophe keeps a spreadsheet from making a date of it.
fn plain(text: &str) -> String {
    text.trim_start_matches('\'').nfkc().collect::<String>().replace('⁄', "/").to_lowercase()
}

/// As a CSV file shows what was typed as 1/5 or 1/50: `5-Jan`, `Jan-50`, `1/5/2027`, `01월 05일`.
fn is_date(text: &str) -> bool {
    let numbers: Vec<_> =
        text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect();
    let has_two = |mark| text.matches(mark).count() >= 2;
    match numbers[..] {
        [] => false,
        _ if MONTHS.iter().any(|month| text.contains(month)) || text.contains(['월', '月']) => {
            true
        }
        [first, second] => {
            let is_padded = |number: &str| number.len() == 2 && number.starts_with('0');
            text.contains('/')
                && !text.contains(['.', ',', ' '])
                && (is_padded(first) || is_padded(second))
        }
        [_, month, last, ..] => {
            month.len() <= 2 && last.len() != 3 && ['/', '-', '.'].into_iter().any(has_two)
        }
        _ => false,
    }
}

fn bare(text: &str, in_percent: bool) -> Result<Ratio, String> {
    let number = small_number(text)?;
    match quotient(&number, &power_of_ten(0)) {
        Ok((1.., _)) if in_percent => {
            Err(format!("has no % sign, though its header has; for a percent write {text}%"))
        }
        Err(TOO_LARGE) if quotient(&number, &power_of_ten(2)).is_ok() => {
            Err(format!("is above 1; for a percent write {text}%"))
        }
        // The serial numbers of the years 1950 to 2099.
        Err(TOO_LARGE) if number.in_units(0).is_some_and(|day| (18_264..73_051).contains(&day)) => {
            Err("is above 1, and may be a date that a spreadsheet made of a fraction".into())
        }
        Err(TOO_LARGE) => Err("is above 1".into()),
        other => Ok(other?),
    }
}

fn power_of_ten(scale: i64) -> Exact {
    Exact { digits: "1".into(), scale }
}

/// From 0 to 1.
fn quotient(left: &Exact, right: &Exact) -> Result<Ratio, &'static str> {
    if right.digits.is_empty() {
        return Err("divides by 0");
    } else if left.digits.is_empty() {
        return Ok((0, 1));
    }
    let magnitude = |number: &Exact| number.digits.len() as i64 + number.scale;
    let leading = |number: &Exact, count: usize| {
        format!("{:0<count$.count$}", number.digits).parse::<u128>().map_err(|_| NOT_A_NUMBER)
    };
    let shift = usize::try_from(magnitude(right) - magnitude(left)).map_err(|_| TOO_LARGE)?;
    if shift > 10 {
        return Err(TOO_SMALL);
    }
    let ratio = (leading(left, KEPT_DIGITS - shift)?, leading(right, KEPT_DIGITS)?);
    if ratio.0 > ratio.1 { Err(TOO_LARGE) } else { Ok(ratio) }
}

/// The ratio itself if it fits; else the simple fraction that a formula such as `=1/6` stands for;
/// else nine decimals, rounded down so that shares of 100% never add up to more.
fn kept((numerator, denominator): Ratio) -> Option<(u32, u32)> {
    let fitted = |(n, d): Ratio| Some((u32::try_from(n).ok()?, u32::try_from(d).ok()?));
    let lowest_terms = |ratio| convergents(ratio).last().and_then(fitted);
    let is_meant = |&(n, d): &Ratio| {
        let is_simple = n.checked_mul(d).is_some_and(|size| (1..1 << 32).contains(&size));
        is_simple && (n * denominator).abs_diff(numerator * d) <= denominator * d / NOISE
    };
    let rounded_down = || {
        let billionths = (numerator + denominator / NOISE) * NINE_DECIMALS / denominator;
        lowest_terms((billionths, NINE_DECIMALS)).filter(|_| billionths > 0)
    };
    lowest_terms((numerator, denominator))
        .or_else(|| convergents((numerator, denominator)).find(is_meant).and_then(fitted))
        .or_else(rounded_down)
}

/// The ever closer fractions that Euclid's algorithm passes. The last is the ratio in lowest terms.
fn convergents((mut dividend, mut divisor): Ratio) -> impl Iterator<Item = Ratio> {
    let (mut before, mut last): (Ratio, Ratio) = ((0, 1), (1, 0));
    std::iter::from_fn(move || {
        let times = dividend.checked_div(divisor)?;
        (dividend, divisor) = (divisor, dividend % divisor);
        (before, last) = (last, (times * last.0 + before.0, times * last.1 + before.1));
        Some(last)
    })
}
