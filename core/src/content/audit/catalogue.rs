//! What must hold in the launch catalogue, beyond the kinds of its columns.

use crate::content::Content;
use crate::content::catalogue::{WEAPONS, at};
use crate::content::fault::{Fault, Found, Problem};

pub(super) fn faults(content: &Content<'_>, found: Found<'_>) {
    for (number, weapon) in content.rows(&WEAPONS).iter().enumerate() {
        let sockets = weapon.references(at::WEAPON_SOCKETS);
        let is_repeated = |socket| sockets.clone().filter(|&other| other == socket).count() > 1;
        if sockets.clone().any(is_repeated) {
            let problem = Problem::Other("a weapon may list each socket once");
            found(Fault::at(&WEAPONS, number, at::WEAPON_SOCKETS, problem));
        }
    }
}
