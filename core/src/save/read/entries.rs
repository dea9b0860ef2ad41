//! A body of any format, as today's entries.

use serde::Deserialize;

use crate::save::format::{ENVELOPE, Entry, SkippableEntry};
use crate::save::{SaveError, released};

/// The entries from some point of a save on, but for those that are safe to skip.
#[derive(Clone)]
pub struct Entries<'s> {
    format: u32,
    /// Why the last read failed, if it did. Putting that in its result would move every entry.
    pub(super) fault: SaveError,
    pub(super) unread: &'s [u8],
}

impl<'s> Entries<'s> {
    pub(super) fn of(format: u32, body: &'s [u8]) -> Self {
        Self { format, fault: SaveError::Invalid, unread: body }
    }

    /// A load borrows the result where it lies: moving an entry costs as much as reading a small one.
    pub(crate) fn read(&mut self) -> postcard::Result<Entry<'s>> {
        if self.format < ENVELOPE.format {
            return released::read(self.format, &mut self.unread).map_err(|fault| {
                self.fault = fault;
                postcard::Error::DeserializeBadEncoding
            });
        }
        self.read_todays()
    }

    /// Out of line, so that a small stack holds the frame of only one of the two readers.
    #[inline(never)]
    fn read_todays(&mut self) -> postcard::Result<Entry<'s>> {
        // An entry starts with its kind, whose first byte is enough to tell a later one.
        let is_later = self.unread.first() >= Some(&Entry::KINDS);
        let mut reader = postcard::Deserializer::from_bytes(self.unread);
        self.fault = if is_later { SaveError::TooNew } else { SaveError::Invalid };
        let entry = Entry::deserialize(&mut reader);
        self.unread = skipped(reader.finalize().unwrap_or_default());
        entry
    }
}

/// What follows any entries that are safe to skip.
fn skipped(mut unread: &[u8]) -> &[u8] {
    while let Some((&Entry::SKIPPABLE, entry)) = unread.split_first()
        && let Ok((_, rest)) = postcard::take_from_bytes::<SkippableEntry<'_>>(entry)
    {
        unread = rest;
    }
    unread
}

impl<'s> Iterator for Entries<'s> {
    type Item = Entry<'s>;

    fn next(&mut self) -> Option<Entry<'s>> {
        self.read().ok()
    }
}
