//! Amounts as powers of ten, for charts and searches: a double ends at 1e308, and they do not.

use sortie_core::Amount;
use sortie_core::amount::Decimal;

/// Minus infinity for 0.
pub fn of(amount: Amount) -> f64 {
    amount.mantissa().log10() + f64::from(amount.exponent())
}

pub fn of_decimal(number: Decimal) -> f64 {
    let text = number.to_string();
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    digits.parse().map_or(0.0, f64::log10) + exponent.parse().unwrap_or(0.0)
}

/// The nearest amount, from 0 to the top.
pub fn amount(power: f64) -> Amount {
    let beyond = if power > 0.0 { Amount::MAX } else { Amount::ZERO };
    Amount::from_parts(10f64.powf(power - power.floor()), power.floor() as i64).unwrap_or(beyond)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn powers_go_past_a_double_and_back() {
        for (text, power) in [("1", 0.0), ("1000", 3.0), ("1e400", 400.0), ("1e1000000", 1e6)] {
            let number: Amount = text.parse().unwrap();
            assert_eq!((of(number), of_decimal(number.into())), (power, power));
            assert_eq!(amount(power), number);
        }
        assert_eq!([amount(of(Amount::ZERO)), amount(2e6)], [Amount::ZERO, Amount::MAX]);
    }
}
