//! Amounts, against exact big integers. `tests/golden/amounts.txt` has the cases that hosts share.

mod arithmetic;
mod curves;
mod doubles;
mod exact;
mod powers;
mod text;
