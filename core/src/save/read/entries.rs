//! A body of any format, as today's entries.

use serde::Deserialize;

use crate::save::format::{ENVELOPE, Entry};
use crate::save::{SaveError, released};

/// The entries from some point of a save on, but for those that are safe to skip.
#[derive(Clone)]
pub struct Entries<'s> {
    pub(super) format: u32,
    pub(super) unread: &'s [u8],
}

impl<'s> Entries<'s> {
    /// A load borrows the result where it lies: moving an entry costs as much as reading a small one.
    pub(crate) fn read(&mut self) -> Result<Entry<'s>, SaveError> {
        if self.format < ENVELOPE.format {
            return released::read(self.format, &mut self.unread);
        }
        // An entry starts with its kind, whose first byte is enough to tell a later one.
        let is_later = self.unread.first() >= Some(&Entry::KINDS);
        let mut reader = postcard::Deserializer::from_bytes(self.unread);
        let entry = Entry::deserialize(&mut reader);
        self.unread = reader.finalize().unwrap_or_default();
        entry.map_err(|_| if is_later { SaveError::TooNew } else { SaveError::Invalid })
    }
}

impl<'s> Iterator for Entries<'s> {
    type Item = Entry<'s>;

    fn next(&mut self) -> Option<Entry<'s>> {
        loop {
            match self.read().ok()? {
                Entry::Skippable(_) => {}
                entry => return Some(entry),
            }
        }
    }
}
