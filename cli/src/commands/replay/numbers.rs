//! A script's numbers. One that is out of range is no mistake in the script: it becomes its type's
//! largest value, which the core refuses.

use serde::Deserialize;
use serde_json::{Number, Value};
use sortie_core::Amount;

macro_rules! numbers {
    ($($(#[$doc:meta])* $name:ident($inner:ty) = $read:expr, $wanted:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Default, Deserialize)]
        #[serde(try_from = "Value")]
        pub struct $name(pub $inner);

        impl TryFrom<Value> for $name {
            type Error = String;

            fn try_from(json: Value) -> Result<Self, String> {
                let wrong = || format!("must be {}, not {:.60}", $wanted, json.to_string());
                let number = json.as_number().and_then($read).ok_or_else(wrong)?;
                Ok(Self(<$inner>::try_from(number).unwrap_or(<$inner>::MAX)))
            }
        }
    )*};
}

numbers! {
    Whole(u64) = whole, "a whole number";
    Small(u32) = whole, "a whole number";
    Slot(usize) = whole, "a whole number";
    Thousandths(u64) = thousandths, "a number with at most three decimals";
    /// A number of which every value means something, so that there is none to refuse it with.
    Bits(u64) = Number::as_u64, "a whole number from 0 to 2^64 - 1";
}

/// A number, or a string such as "1e45". Its type holds nothing that the core would refuse, so one
/// that is out of range is a mistake.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Value")]
pub struct AnyAmount(pub Amount);

impl TryFrom<Value> for AnyAmount {
    type Error = String;

    fn try_from(json: Value) -> Result<Self, String> {
        let written = json.to_string();
        let amount = json.as_str().unwrap_or(&written).parse().map(Self);
        amount.map_err(|cause| format!("must be an amount, not {written:.60}: {cause}"))
    }
}

fn whole(value: &Number) -> Option<u64> {
    let saturated = |number: f64| if number < 0.0 { u64::MAX } else { number as u64 };
    let written_as_float = || value.as_f64().filter(|number| number.fract() == 0.0).map(saturated);
    value.as_u64().or_else(written_as_float)
}

fn thousandths(value: &Number) -> Option<u64> {
    let scaled = value.as_f64()? * 1000.0;
    // A double is a little off most decimals, and a script that was computed is off a little more.
    let is_whole = (scaled - scaled.round()).abs() <= 1e-6 + scaled.abs() * 1e-15;
    whole(&Number::from_f64(scaled.round())?).filter(|_| is_whole)
}
