//! No player loses a game: host data, the bench, the wrong content, two saves, and the keeper.

mod bench;
mod choice;
mod device;
mod devices;
mod host_data;
mod keeper;
mod lives;
mod session;
mod text;
mod wrong_content;

use sortie_core::battle::Recruit;
use sortie_tests::session::Session;
use sortie_tests::tables::Tables;

/// [`Tables::small`] at revision 2, without a fall cap.
fn tables(edit: impl FnOnce(&mut Tables)) -> Tables {
    let mut tables = Tables::small();
    (tables.rules.revision, tables.rules.wipe_restart_cap) = (2, 0);
    edit(&mut tables);
    tables
}

/// A warrior of level 40 who has cleared the cave and one stage of the keep, and has just set out.
fn veteran(tables: &Tables) -> Session {
    Session::sent_out(tables, Recruit::at_level(40).with_record(4).with_tag(77), "cave")
}
