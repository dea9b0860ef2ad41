//! What must hold of a curve's rows together.

use crate::amount::is_number;
use crate::content::Content;
use crate::content::fault::{Fault, Found, Problem};
use crate::content::schema::{CURVES, at};

pub(super) fn faults(content: &Content<'_>, found: Found<'_>) {
    let mut before = None;
    for (number, row) in content.rows(&CURVES).iter().enumerate() {
        let mut report = |column, problem| found(Fault::at(&CURVES, number, column, problem));
        let (id, from) = (row.bytes(at::ID), row.number(at::CURVE_FROM));
        if before > Some((id, from)) {
            report(at::CURVE_FROM, Problem::OutOfOrder);
        }
        if before.replace((id, from)).is_some_and(|(earlier, _)| earlier == id) {
            continue;
        }
        if is_number(id) {
            report(at::ID, Problem::IdIsNumber);
        }
        if from != 1 {
            report(at::CURVE_FROM, Problem::CurveNotFromOne);
        } else if row.given(at::CURVE_START).is_none() {
            report(at::CURVE_START, Problem::CurveWithoutStart);
        }
    }
}
