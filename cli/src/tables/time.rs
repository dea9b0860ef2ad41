//! Instants as people and spreadsheets write them, in Unix milliseconds.

use jiff::civil::{DateTime, Time};
use jiff::fmt::strtime;
use jiff::fmt::temporal::Pieces;
use jiff::tz::Offset;
use unicode_normalization::UnicodeNormalization;

use super::number::is_number;
use super::sheet::{Form, Value};

pub(super) const ALLOWED: &str =
    "a time such as 2027-01-02 18:00 (UTC) or 2027-01-02T18:00+09:00, from 1970 on";

/// What spreadsheets make of an ISO date when they save it, where that is not ambiguous.
const YEAR_FIRST: [&str; 6] =
    ["%Y-%m-%d", "%Y/%m/%d", "%Y. %m. %d", "%Y. %m. %d.", "%Y년 %m월 %d일", "%Y年 %m月 %d日"];
const MONTH_NAMED: [&str; 5] = ["%d %b %Y", "%d-%b-%Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y"];
const CLOCKS: [&str; 7] =
    ["", "%H:%M", "%H:%M:%S%.f", "%I:%M %p", "%I:%M:%S %p", "%p %I:%M", "%p %I:%M:%S"];
/// In Korean, Japanese and Chinese.
const HALVES_OF_DAY: [(&str, [&str; 3]); 2] =
    [("AM", ["오전", "午前", "上午"]), ("PM", ["오후", "午後", "下午"])];
/// No place is further from UTC, so `18:00-20:00` is a span and no offset.
const FURTHEST_OFFSET_S: i32 = 14 * 3600;

const NO_TIME: &str = "is not a time in the calendar";

pub(super) struct Instant {
    pub ms: u64,
    /// No time of day was written.
    pub is_bare_date: bool,
}

/// Or why not.
pub(super) fn read(value: &Value) -> Result<Instant, &'static str> {
    // This makes plain ones of full-width digits, and of the narrow space before PM.
    let mut text: String = value.text.trim_start_matches('\'').nfkc().collect();
    let leading_digits = text.bytes().take_while(u8::is_ascii_digit).count();
    if let Form::Unusable(reason) = value.form {
        return Err(reason);
    } else if value.form == Form::Number || is_number(&text) {
        return Err("is a number, which may count days, seconds or milliseconds");
    }
    for (half, words) in HALVES_OF_DAY {
        text = words.iter().fold(text, |text, word| text.replace(word, half));
    }
    let (text, zone) = match text.split_once("UTC").or(text.split_once("GMT")) {
        Some((text, zone)) => (text, Some(offset(zone.trim_matches([' ', ')'])).ok_or(NO_TIME)?)),
        None => (&*text, None),
    };
    let text = text.trim_end_matches([' ', '(']);
    let text = text.replace(" +", "+").replace(" -", "-").replace(" Z", "Z");
    let ends_the_day = text.contains(" 24:00") || text.contains("T24:00");
    let text = text.replace(" 24:00", " 00:00").replace("T24:00", "T00:00");
    let (mut local, offset, is_bare_date) = match Pieces::parse(&text) {
        Ok(pieces) => {
            let offset = match (pieces.to_numeric_offset(), zone) {
                (Some(_), Some(zone)) if zone != Offset::UTC => return Err("has two offsets"),
                (None, _) if pieces.time_zone_annotation().is_some() => {
                    return Err("names a time zone; write its offset instead");
                }
                (offset, _) => offset.or(zone).unwrap_or(Offset::UTC),
            };
            let time = pieces.time().unwrap_or(Time::midnight());
            (pieces.date().to_datetime(time), offset, pieces.time().is_none())
        }
        Err(_) => {
            let (dates, reason) = match leading_digits {
                4 => (&YEAR_FIRST[..], NO_TIME),
                1 | 2 => (
                    &MONTH_NAMED[..],
                    "does not start with its year, so the order of its parts is in doubt",
                ),
                _ => (&MONTH_NAMED[..], NO_TIME),
            };
            (respelt(&text, dates).ok_or(reason)?, zone.unwrap_or(Offset::UTC), !text.contains(':'))
        }
    };
    if ends_the_day {
        let is_midnight = local.time() == Time::midnight();
        local = local.tomorrow().ok().filter(|_| is_midnight).ok_or(NO_TIME)?;
    }
    if offset.seconds().abs() > FURTHEST_OFFSET_S {
        return Err("is more than 14 hours from UTC");
    }
    let instant = offset.to_timestamp(local).map_err(|_| "is too late")?;
    let ms = u64::try_from(instant.as_millisecond()).map_err(|_| "is before 1970")?;
    Ok(Instant { ms, is_bare_date })
}

/// What follows `UTC`: nothing, `+9`, `-05:00` or `+0530`.
fn offset(text: &str) -> Option<Offset> {
    let Some(digits) = text.strip_prefix(['+', '-', '−']) else {
        return text.is_empty().then_some(Offset::UTC);
    };
    let run_together = || digits.split_at_checked(2).filter(|_| digits.len() == 4);
    let (hours, minutes) = digits.split_once(':').or_else(run_together).unwrap_or((digits, "0"));
    let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
    let seconds = i32::from(hours) * 3600 + i32::from(minutes) * 60;
    let seconds = if text.starts_with('+') { seconds } else { -seconds };
    Offset::from_seconds(seconds).ok().filter(|_| minutes < 60)
}

/// A year of two digits is in no known century.
fn respelt(text: &str, dates: &[&str]) -> Option<DateTime> {
    let mut formats = dates.iter().flat_map(|date| CLOCKS.map(|clock| format!("{date} {clock}")));
    formats.find_map(|format| {
        strtime::parse(format.trim_end(), text)
            .ok()?
            .to_datetime()
            .ok()
            .filter(|it| it.year() >= 1000)
    })
}
