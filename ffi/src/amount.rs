//! Amounts
//!
//! An amount is a whole number from 0 to 1e1000000 in one `uint64_t` under 2^63, its word. Up to
//! 2^53 - 1 the word is the number. Past that it has 13 significant digits, and is worked on only
//! with these calls. Words compare as their amounts do. Results stop at 0 and at 1e1000000, and are
//! the same on every platform. Gold, renown, prices, hp, ATK and health are amounts.

use core::ffi::c_char;

use sortie_core::Amount;
use sortie_core::amount::{AmountError, Decimal, MAX_TEXT_BYTES, Style};
use sortie_core::battle::Refusal;

use crate::boundary::{Output, OutputList, input_enum, input_text, terminated};
use crate::enums::{SortieNotation, SortieRounding};
use crate::kinds::SortieAmountWord;
use crate::status::{CallError, Failure, SortieStatus, call};

/// 2^53 - 1, the greatest amount that is its own word.
pub const SORTIE_AMOUNT_MAX_EXACT: u64 = 9007199254740991;
/// The word of 1e1000000, the greatest amount.
pub const SORTIE_AMOUNT_MAX: u64 = 9008864192055486251;
/// The longest list of unit names, in bytes.
pub const SORTIE_AMOUNT_MAX_UNITS_BYTES: usize = 4095;

const _: () = assert!(SORTIE_AMOUNT_MAX_EXACT == Amount::MAX_EXACT.word());
const _: () = assert!(SORTIE_AMOUNT_MAX == Amount::MAX.word());

/// A kingdom refuses a word of no amount as it does any other number that is out of range.
pub(crate) fn input_amount(word: SortieAmountWord) -> Result<Amount, Refusal> {
    Amount::from_word(word).map_err(|_| Refusal::OutOfRange)
}

unsafe fn answer<T>(result: *mut T, find: impl FnOnce() -> Result<T, Failure>) -> SortieStatus {
    call(|| {
        unsafe { Output::required(result) }?.write(find()?);
        Ok(())
    })
}

/// The sum of two amounts, rounded down.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_amount_add(
    left: SortieAmountWord,
    right: SortieAmountWord,
    result: *mut SortieAmountWord,
) -> SortieStatus {
    unsafe { answer(result, || Ok((Amount::from_word(left)? + Amount::from_word(right)?).word())) }
}

/// One amount less another, rounded down. It is 0 if `right` is the greater.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_amount_subtract(
    left: SortieAmountWord,
    right: SortieAmountWord,
    result: *mut SortieAmountWord,
) -> SortieStatus {
    unsafe { answer(result, || Ok((Amount::from_word(left)? - Amount::from_word(right)?).word())) }
}

/// The product of two amounts, rounded down.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_amount_multiply(
    left: SortieAmountWord,
    right: SortieAmountWord,
    result: *mut SortieAmountWord,
) -> SortieStatus {
    unsafe { answer(result, || Ok((Amount::from_word(left)? * Amount::from_word(right)?).word())) }
}

/// So many hundredths of an amount: 150 adds a half.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_amount_percent(
    amount: SortieAmountWord,
    percent: u32,
    rounding: SortieRounding,
    result: *mut SortieAmountWord,
) -> SortieStatus {
    let scaled = || Ok(Amount::from_word(amount)?.percent(percent, input_enum(rounding)?).word());
    unsafe { answer(result, scaled) }
}

/// An amount times `factor` to a power, such as a price after so many ranks. The factor is read to
/// 15 significant digits, so 1.15 is exactly 1.15, and the power is worked in decimal to 19.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_amount_grow(
    amount: SortieAmountWord,
    factor: f64,
    power: u32,
    rounding: SortieRounding,
    result: *mut SortieAmountWord,
) -> SortieStatus {
    let grown = || {
        let growth = Decimal::from_f64(factor)?.pow(power);
        Ok(Amount::from_word(amount)?.scale(growth, input_enum(rounding)?).word())
    };
    unsafe { answer(result, grown) }
}

/// One amount divided by another, for a gauge. It is 0 if `whole` is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_amount_ratio(
    part: SortieAmountWord,
    whole: SortieAmountWord,
    result: *mut f64,
) -> SortieStatus {
    unsafe { answer(result, || Ok(Amount::from_word(part)?.ratio(Amount::from_word(whole)?))) }
}

/// The amount of a plain integer, which past 2^53 - 1 is rounded down.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_amount_from_integer(
    number: i64,
    result: *mut SortieAmountWord,
) -> SortieStatus {
    let number = u64::try_from(number).map_err(|_| AmountError::Negative);
    unsafe { answer(result, || Ok(Amount::from(number?).word())) }
}

/// An amount as a plain integer. One above 2^63 - 1 is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_amount_to_integer(
    amount: SortieAmountWord,
    result: *mut i64,
) -> SortieStatus {
    unsafe { answer(result, || Ok(Amount::from_word(amount)?.try_into()?)) }
}

/// The amount nearest to a double.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_amount_from_double(
    number: f64,
    result: *mut SortieAmountWord,
) -> SortieStatus {
    unsafe { answer(result, || Ok(Amount::from_f64(number)?.word())) }
}

/// The double nearest to an amount, which is infinity past about 1.8e308.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_amount_to_double(
    amount: SortieAmountWord,
    result: *mut f64,
) -> SortieStatus {
    unsafe { answer(result, || Ok(Amount::from_word(amount)?.to_f64())) }
}

/// The amount nearest to `mantissa` times ten to the `exponent`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_amount_from_parts(
    mantissa: f64,
    exponent: i64,
    result: *mut SortieAmountWord,
) -> SortieStatus {
    unsafe { answer(result, || Ok(Amount::from_parts(mantissa, exponent)?.word())) }
}

/// What stands before an amount's exponent in scientific notation: from 1 to under 10, or 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_amount_mantissa(
    amount: SortieAmountWord,
    result: *mut f64,
) -> SortieStatus {
    unsafe { answer(result, || Ok(Amount::from_word(amount)?.mantissa())) }
}

/// The power of ten of an amount's first digit. That of 0 is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_amount_exponent(
    amount: SortieAmountWord,
    result: *mut i32,
) -> SortieStatus {
    unsafe { answer(result, || Ok(Amount::from_word(amount)?.exponent())) }
}

/// Reads a whole number such as "1500", "2.5E+20" or "1e400", from at most 255 bytes. `rounding` is
/// for the digits after the 13th of a number past 2^53 - 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_amount_parse(
    text: *const c_char,
    rounding: SortieRounding,
    result: *mut SortieAmountWord,
) -> SortieStatus {
    let parsed = || {
        let text = unsafe { terminated(text, MAX_TEXT_BYTES) }?.ok_or(AmountError::TextTooLong)?;
        let text = str::from_utf8(text).map_err(|_| CallError::BadText)?;
        Ok(Amount::parse(text, input_enum(rounding)?)?.word())
    };
    unsafe { answer(result, parsed) }
}

/// An amount as text, to 1 to 16 significant `digits`. With 0 there are three, or two groups. Round
/// down what a player has, and round a price up. Only groups need `units`: the names of 10^4, 10^8
/// and on, with commas between.
///
/// In C, `units` may be null. `size` gets the bytes written or needed, with the terminator. Except
/// for groups, 32 are always enough.
/// @optional: units
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_amount_print(
    amount: SortieAmountWord,
    notation: SortieNotation,
    digits: u32,
    rounding: SortieRounding,
    units: *const c_char,
    buffer: *mut c_char,
    capacity: u32,
    size: *mut u32,
) -> SortieStatus {
    call(|| {
        let mut style = Style::new(input_enum(notation)?).rounding(input_enum(rounding)?);
        if digits != 0 {
            style = style.digits(digits);
        }
        if !units.is_null() {
            style = style.units(unsafe { input_text(units, SORTIE_AMOUNT_MAX_UNITS_BYTES) }?);
        }
        let output = unsafe { OutputList::<u8>::new(buffer.cast(), capacity, size) }?;
        let printed = Amount::from_word(amount)?.print(style)?;
        let mut length = 0;
        printed.write(&mut |piece| length += piece.len());
        // The bytes arrive zeroed, so the last is the terminator.
        let mut bytes = output.bytes(length + 1)?.iter_mut();
        printed.write(&mut |piece| piece.bytes().zip(&mut bytes).for_each(|(from, to)| *to = from));
        Ok(())
    })
}
