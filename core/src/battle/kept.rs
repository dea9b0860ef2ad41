//! Items that the content no longer knows, kept until it knows them again.
//!
//! Nothing in play touches them, so they stay much as a save has them: for each, its id, a byte
//! that says which of the bag and the six sacks hold any, and those counts.

use super::amount::add;
use super::{Kingdom, Stack};
use crate::limits::{MAX_ID_BYTES, MAX_KEPT_ITEMS, WARRIORS};

/// A count under the ceiling takes at most 8 bytes.
const LONE_ITEM_BYTES: usize = 1 + MAX_ID_BYTES + 1 + 8;
const ITEM_BYTES: usize = LONE_ITEM_BYTES + 8 * WARRIORS;
/// Room for the most items with the longest ids, once each has been pooled in the bag.
pub(crate) const KEPT_BYTES: usize = MAX_KEPT_ITEMS * LONE_ITEM_BYTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeptItem<'a> {
    pub id: &'a str,
    pub bag: u64,
    pub sacks: [u64; WARRIORS],
}

impl<'a> KeptItem<'a> {
    /// Moves the sacks whose bits are set to the bag.
    pub(crate) fn pooled(mut self, slots: u8) -> Self {
        for (slot, in_sack) in self.sacks.iter_mut().enumerate() {
            if slots >> slot & 1 == 1 {
                add(&mut self.bag, core::mem::take(in_sack));
            }
        }
        self
    }

    pub(crate) fn total(self) -> u64 {
        self.pooled(u8::MAX).bag
    }

    pub(crate) fn encode(&self, buffer: &mut [u8; ITEM_BYTES]) -> Option<usize> {
        let counts = self.sacks.iter().chain([&self.bag]);
        let holders =
            counts.clone().rev().fold(0u8, |bits, &count| bits << 1 | u8::from(count > 0));
        let mut size = postcard::to_slice(&(self.id, holders), buffer).ok()?.len();
        for count in counts.filter(|&&count| count > 0) {
            size += postcard::to_slice(count, buffer.get_mut(size..)?).ok()?.len();
        }
        Some(size)
    }

    pub(crate) fn size(&self) -> usize {
        self.encode(&mut [0; ITEM_BYTES]).unwrap_or(ITEM_BYTES)
    }

    fn decode(bytes: &mut &'a [u8]) -> Option<Self> {
        let ((id, holders), mut rest) = postcard::take_from_bytes::<(&str, u8)>(bytes).ok()?;
        let mut item = Self { id, bag: 0, sacks: [0; WARRIORS] };
        for (bit, count) in item.sacks.iter_mut().chain([&mut item.bag]).enumerate() {
            if holders >> bit & 1 == 1 {
                (*count, rest) = postcard::take_from_bytes(rest).ok()?;
            }
        }
        *bytes = rest;
        Some(item)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Kept {
    bytes: heapless::Vec<u8, KEPT_BYTES, u16>,
    /// One bit for each slot whose share now counts as the bag's.
    emptied_sacks: u8,
}

impl Kept {
    pub(crate) const EMPTY: Self = Self { bytes: heapless::Vec::new(), emptied_sacks: 0 };

    /// The loader has measured every item, so this one fits.
    pub(crate) fn push(&mut self, item: &KeptItem<'_>) {
        let mut buffer = [0; ITEM_BYTES];
        if let Some(bytes) = item.encode(&mut buffer).and_then(|size| buffer.get(..size)) {
            let _ = self.bytes.extend_from_slice(bytes);
        }
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = KeptItem<'_>> + Clone {
        let mut unread = self.bytes.as_slice();
        core::iter::from_fn(move || Some(KeptItem::decode(&mut unread)?.pooled(self.emptied_sacks)))
    }

    /// For a dismissal, which cannot wait for what cannot be collected. Says how many moved.
    pub(super) fn move_sack_to_bag(&mut self, slot: usize) -> u64 {
        let mut moved = 0;
        for item in self.items() {
            add(&mut moved, item.sacks.get(slot).copied().unwrap_or(0));
        }
        self.emptied_sacks |= 1u8.wrapping_shl(slot as u32);
        moved
    }
}

impl PartialEq for Kept {
    fn eq(&self, other: &Self) -> bool {
        self.items().eq(other.items())
    }
}

impl Eq for Kept {}

impl Kingdom {
    /// Items in the bag or a sack that the content no longer knows. They come back when a save is
    /// loaded under content that does.
    pub fn kept_items(&self) -> impl Iterator<Item = Stack<'_>> + Clone {
        self.kept.items().map(|item| Stack::new(item.id, item.total()))
    }
}
