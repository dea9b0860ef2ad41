//! Curves
//!
//! The value of a curve of the table `curves` at any `n` from 1, such as a rank or a day.

use core::ffi::c_char;

use sortie_core::battle::Refusal;
use sortie_core::content::Curve;
use sortie_core::{Amount, Content};

use super::storage::{SortieContent, read};
use crate::boundary::input_enum;
use crate::enums::SortieRounding;
use crate::id::input_id;
use crate::kinds::SortieAmountWord;
use crate::status::{Failure, SortieStatus};

unsafe fn named<'c>(content: &Content<'c>, curve: *const c_char) -> Result<Curve<'c>, Failure> {
    Ok(content.curve(unsafe { input_id(curve) }?).ok_or(Refusal::UnknownCurve)?)
}

/// An amount times a curve's value at `n`, from 1, rounded once. With 10 and a value of 1.55, the
/// nearest is 16. An amount of 1 gives the value itself, as a whole number of any size.
/// @range curve_n: n
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_curve_scale(
    content: *const SortieContent,
    curve: *const c_char,
    amount: SortieAmountWord,
    n: u32,
    rounding: SortieRounding,
    scaled: *mut SortieAmountWord,
) -> SortieStatus {
    unsafe {
        read(content, scaled, |content| {
            let (amount, rounding) = (Amount::from_word(amount)?, input_enum(rounding)?);
            let scaled = named(content, curve)?.scale(amount, n, rounding);
            Ok(scaled.ok_or(Refusal::OutOfRange)?.word())
        })
    }
}

/// The double nearest to a curve's value at `n`, from 1, for display. It is infinity past about
/// 1.8e308.
/// @range curve_n: n
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_content_curve_value(
    content: *const SortieContent,
    curve: *const c_char,
    n: u32,
    value: *mut f64,
) -> SortieStatus {
    unsafe {
        read(content, value, |content| {
            Ok(named(content, curve)?.at(n).ok_or(Refusal::OutOfRange)?.to_f64())
        })
    }
}
