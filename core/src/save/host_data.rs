//! The host's own bytes in a save: under its checksum, outside the digest, and never read by Sortie.

use super::{SaveError, Saved};
use crate::battle::{Account, HostDataMark, Kingdom, Room};
use crate::coded_enum;

coded_enum! {
    /// What a change of host data is, when two saves are [compared](super::compare).
    pub enum HostChange {
        Act = 0, "act", "Something that the player did, which no other save may replace unasked.";
        Bookkeeping = 1, "bookkeeping", "Something that may be lost, such as a count of time played.";
    }
}

/// What was given to [`save_with`](crate::battle::Kingdom::save_with); empty if nothing was. It
/// checks the save, and needs no content.
pub fn host_data(save: &[u8]) -> Result<&[u8], SaveError> {
    Saved::open(save).map(|saved| saved.host_data)
}

impl<R: Room + ?Sized> Kingdom<R> {
    /// Says what the host data of the next save will be. If it is not what was loaded or last
    /// recorded, `change` says whether that was an act.
    pub fn record_host_data(&mut self, data: &[u8], change: HostChange) {
        let mark = HostDataMark::of(data, Account::Recorded);
        if mark.hash != self.host_data.hash {
            self.host_data = mark;
            if change == HostChange::Act {
                self.act("host_data", &[mark.hash]);
            }
        }
    }

    /// What would explain this data in a save.
    pub(super) fn account_of(&self, data: &[u8]) -> Account {
        let HostDataMark { hash, account } = self.host_data;
        if account != Account::Unexplained && HostDataMark::of(data, account).hash == hash {
            account
        } else if self.lineage.has_acted() {
            Account::BesideAct
        } else {
            Account::Unexplained
        }
    }
}
