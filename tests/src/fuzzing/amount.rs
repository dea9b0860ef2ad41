//! Any text as an amount.

use sortie_core::Amount;
use sortie_core::amount::{AmountError, Rounding};

pub fn seeds() -> Vec<Vec<u8>> {
    let texts = [
        "0",
        " +1500\n",
        "2.5E+20",
        "1e400",
        ".5e1",
        "12000e-3",
        "9007199254740992",
        "9.9999999999995e999999",
        "1000000000000000000000000000000000000000001",
    ];
    texts.map(Vec::from).into()
}

/// The standard library's parser of doubles is the second opinion, as far as doubles reach.
pub fn run(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let double = text.trim().parse::<f64>().ok().filter(|_| !text.contains(['n', 'N']));
    let [down, nearest, up] =
        [Rounding::Down, Rounding::Nearest, Rounding::Up].map(|way| Amount::parse(&text, way));
    if let Err(error) = down {
        assert_eq!((nearest, up), (down, down));
        match error {
            AmountError::TextTooLong => assert!(text.len() > 255),
            AmountError::NotANumber => assert_eq!(double, None),
            AmountError::Negative => assert!(double.unwrap().is_sign_negative()),
            AmountError::TooLarge => assert_eq!(double, Some(f64::INFINITY)),
            _ => assert_eq!((error, double.is_some()), (AmountError::NotWhole, true)),
        }
        return false;
    }
    let (down, nearest, up) = (down.unwrap(), nearest.unwrap(), up.unwrap());
    assert!(down <= nearest && nearest <= up && up.word() - down.word() <= 1);
    assert!((down.to_f64()..=up.to_f64()).contains(&double.unwrap()));
    assert_eq!(up.to_string().parse(), Ok(up));
    true
}
