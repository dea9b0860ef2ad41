//! Why something is not an amount.

crate::coded_enum! {
    /// Why an amount could not be read or printed.
    pub error AmountError {
        NotANumber = 900, "amount_not_a_number", "That is not a finite number such as 1500, 2.5E+20 or 1e400. Commas and suffixes are not read.";
        Negative = 901, "amount_negative", "An amount or a factor cannot be negative.";
        NotWhole = 902, "amount_not_whole", "An amount is a whole number, and this text has a fraction.";
        TooLarge = 903, "amount_too_large", "An amount is at most 1e1000000.";
        TextTooLong = 904, "amount_text_too_long", "The text of an amount is at most 255 bytes.";
        PastInteger = 905, "amount_past_integer", "The amount is above 2^63 - 1, so no 64-bit integer holds it.";
        BadDigits = 906, "amount_bad_digits", "An amount is printed to between 1 and 16 digits.";
        BadUnits = 907, "amount_bad_units", "Groups of four digits need the names of their units, with commas between them and none empty.";
    }
}
