//! What a keeper remembers from one job to the next.

use super::stored::Stored;

/// The hashes of saves that the running game descends from.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Memory {
    /// The last two that were loaded or written, newest first.
    pub ancestors: [Option<u64>; 2],
    /// One that is owed a copy, which could not be made.
    pub unkept: Option<u64>,
    /// One whose write was not confirmed, and may be whole, torn or absent.
    pub unconfirmed: Option<u64>,
    pub backup: Backup,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Backup {
    #[default]
    Unread,
    Read,
    Unreadable,
}

impl Memory {
    pub(super) fn descend_from(&mut self, stored: &Stored) {
        let [newest, _] = self.ancestors;
        if newest != Some(stored.hash) {
            self.ancestors = [Some(stored.hash), newest];
        }
    }

    pub(super) fn has_met(&self, hash: u64) -> bool {
        let [newest, older] = self.ancestors;
        [newest, older, self.unconfirmed, self.unkept].contains(&Some(hash))
    }
}
