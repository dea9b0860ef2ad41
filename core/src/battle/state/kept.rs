//! What the content has no row for, kept until it has one again.
//!
//! Play touches none of it, so it lies packed after the shelves: for each entry its kind, its id, a
//! bit for each count that is not 0, and those counts.

use super::store::{Store, StoreMut};
use crate::battle::terms::add;
use crate::limits::{MAX_ID_BYTES, WARRIORS};

/// A count under the ceiling takes at most 8 bytes.
const ENTRY_BYTES: usize = 2 + MAX_ID_BYTES + 3 + 3 * 8 * WARRIORS;
/// The room that every size query leaves for what is kept.
pub(crate) const SPARE_BYTES: usize = 8 * 1024;

type BySlot = [u64; WARRIORS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kept<'a> {
    Item(KeptItem<'a>),
    /// Each is a [`SideCount`](super::standing::SideCount).
    Side {
        id: &'a str,
        waived: bool,
        counts: BySlot,
    },
    /// Of a main dungeon that records reached: each is one more than such a count.
    Record {
        id: &'a str,
        counts: BySlot,
    },
    /// Of a monster that is gone.
    Hunt {
        id: &'a str,
        kills: BySlot,
        draws: BySlot,
        draw_parts: BySlot,
    },
    /// Of an upgrade that is gone, or has fewer ranks.
    Ranks {
        id: &'a str,
        costs_gold: bool,
        ranks: BySlot,
        /// 1 where it was under the standing order.
        automatic: BySlot,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeptItem<'a> {
    pub id: &'a str,
    pub bag: u64,
    pub sacks: BySlot,
}

impl KeptItem<'_> {
    pub(crate) fn total(self) -> u64 {
        let mut total = self.bag;
        self.sacks.iter().for_each(|&in_sack| add(&mut total, in_sack));
        total
    }
}

impl<'a> Kept<'a> {
    const NONE: BySlot = [0; WARRIORS];

    fn parts(&self) -> (u8, &'a str, [BySlot; 3]) {
        match *self {
            Self::Item(KeptItem { id, bag, sacks }) => {
                (0, id, [sacks, [bag, 0, 0, 0, 0, 0], Self::NONE])
            }
            Self::Side { id, waived, counts } => {
                (1, id, [counts, [waived.into(), 0, 0, 0, 0, 0], Self::NONE])
            }
            Self::Record { id, counts } => (3, id, [counts, Self::NONE, Self::NONE]),
            Self::Hunt { id, kills, draws, draw_parts } => (2, id, [kills, draws, draw_parts]),
            Self::Ranks { id, costs_gold, ranks, automatic } => {
                let costs_gold = costs_gold && [ranks, automatic] != [Self::NONE; 2];
                (4, id, [ranks, [costs_gold.into(), 0, 0, 0, 0, 0], automatic])
            }
        }
    }

    fn from_parts(kind: u8, id: &'a str, [first, second, third]: [BySlot; 3]) -> Self {
        match (kind, second) {
            (0, [bag, ..]) => Self::Item(KeptItem { id, bag, sacks: first }),
            (1, [waived, ..]) => Self::Side { id, waived: waived != 0, counts: first },
            (3, _) => Self::Record { id, counts: first },
            (4, [gold, ..]) => {
                Self::Ranks { id, costs_gold: gold != 0, ranks: first, automatic: third }
            }
            _ => Self::Hunt { id, kills: first, draws: second, draw_parts: third },
        }
    }

    /// An entry that counts nothing takes no bytes.
    fn encode<'b>(&self, buffer: &'b mut [u8; ENTRY_BYTES]) -> Option<&'b [u8]> {
        let (kind, id, counts) = self.parts();
        let counts = counts.as_flattened();
        let holders = counts.iter().rev().fold(0u32, |bits, &it| bits << 1 | u32::from(it > 0));
        let mut size = postcard::to_slice(&(kind, id, holders), buffer).ok()?.len();
        for count in counts.iter().filter(|&&count| count > 0) {
            size += postcard::to_slice(count, buffer.get_mut(size..)?).ok()?.len();
        }
        buffer.get(..size).filter(|_| holders != 0)
    }

    pub(crate) fn size(&self) -> usize {
        self.encode(&mut [0; _]).map_or(0, <[u8]>::len)
    }

    fn decode(bytes: &mut &'a [u8]) -> Option<Self> {
        let ((kind, id, holders), mut rest) =
            postcard::take_from_bytes::<(u8, &str, u32)>(bytes).ok()?;
        let mut counts = [Self::NONE; 3];
        for (bit, count) in counts.as_flattened_mut().iter_mut().enumerate() {
            if holders >> bit & 1 == 1 {
                (*count, rest) = postcard::take_from_bytes(rest).ok()?;
            }
        }
        *bytes = rest;
        Some(Self::from_parts(kind, id, counts))
    }

    /// Moves a slot's share of an item to the bag, and forgets his share of anything else. Says how
    /// many items moved.
    fn dismiss(&mut self, slot: usize) -> u64 {
        let take = |counts: &mut BySlot| take(counts, slot);
        match self {
            Self::Item(item) => {
                let moved = take(&mut item.sacks);
                add(&mut item.bag, moved);
                return moved;
            }
            Self::Side { counts, .. } | Self::Record { counts, .. } => _ = take(counts),
            Self::Hunt { kills, draws, draw_parts, .. } => _ = [kills, draws, draw_parts].map(take),
            Self::Ranks { ranks, automatic, .. } => _ = [ranks, automatic].map(take),
        }
        0
    }
}

fn take(counts: &mut BySlot, slot: usize) -> u64 {
    counts.get_mut(slot).map_or(0, core::mem::take)
}

impl<'a> Store<'a> {
    pub(crate) fn kept(self) -> impl Iterator<Item = Kept<'a>> + Clone {
        let mut unread = self.used().get(self.layout.shelf_bytes()..).unwrap_or_default();
        core::iter::from_fn(move || Kept::decode(&mut unread))
    }

    /// A save lists what is kept by kind, so only the order within a kind counts.
    pub(crate) fn holds_the_same_as(self, other: Self) -> bool {
        let shelves = |store: Self| store.bytes.get(..store.layout.shelf_bytes());
        let of_kind = |store: Self, kind| store.kept().filter(move |kept| kept.parts().0 == kind);
        shelves(self) == shelves(other)
            && (0..5).all(|kind| of_kind(self, kind).eq(of_kind(other, kind)))
    }

    pub(crate) fn kept_items(self) -> impl Iterator<Item = KeptItem<'a>> + Clone {
        self.kept().filter_map(|kept| if let Kept::Item(item) = kept { Some(item) } else { None })
    }
}

impl StoreMut<'_> {
    /// The loader has measured every entry, so this one fits.
    pub(crate) fn keep(&mut self, entry: &Kept<'_>) {
        self.append(entry.encode(&mut [0; _]).unwrap_or_default());
    }

    fn append(&mut self, bytes: &[u8]) {
        let start = self.layout.used_bytes();
        if let Some(free) = self.bytes.get_mut(start..start + bytes.len()) {
            free.iter_mut().zip(bytes).for_each(|(to, from)| *to = *from);
            self.layout.kept_bytes += bytes.len() as u32;
        }
    }

    /// For a dismissal, which cannot wait for what cannot be collected. Says how many items moved to
    /// the bag.
    pub(crate) fn dismiss_from_kept(&mut self, slot: usize) -> u64 {
        let mut moved = 0;
        self.shrink_kept(&mut |entry| add(&mut moved, entry.dismiss(slot)));
        moved
    }

    /// Forgets what a prestige would have taken if it had been in play.
    pub(crate) fn prestige_in_kept(&mut self, slot: usize) {
        self.shrink_kept(&mut |entry| {
            if let Kept::Record { counts, .. }
            | Kept::Ranks { costs_gold: true, ranks: counts, .. } = entry
            {
                take(counts, slot);
            }
        });
    }

    /// Takes back a warrior's order to buy upgrades that are gone.
    pub(crate) fn end_orders_in_kept(&mut self, slot: usize) {
        self.shrink_kept(&mut |entry| {
            if let Kept::Ranks { automatic, .. } = entry {
                take(automatic, slot);
            }
        });
    }

    /// No entry grows, so each is written back behind the reading.
    fn shrink_kept(&mut self, shrink: &mut dyn FnMut(&mut Kept<'_>)) {
        let mut unread = self.layout.shelf_bytes()..self.layout.used_bytes();
        self.layout.kept_bytes = 0;
        while let Some(mut bytes) = self.bytes.get(unread.clone())
            && let Some(mut entry) = Kept::decode(&mut bytes)
        {
            unread.start = unread.end - bytes.len();
            shrink(&mut entry);
            let mut buffer = [0; _];
            let bytes = entry.encode(&mut buffer).unwrap_or_default();
            self.append(bytes);
        }
    }
}
