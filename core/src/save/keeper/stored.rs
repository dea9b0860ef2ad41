//! All that a keeper needs to know of a file, since it cannot hold the bytes.

use crate::Content;
use crate::hash::Hasher;
use crate::save::choice::{Acts, Pedigree};
use crate::save::fit::Verdict;
use crate::save::{SaveChoice, SaveError, Saved};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Stored {
    /// Tells its bytes from any others.
    pub(super) hash: u64,
    pub(super) game: Result<Game, SaveError>,
    pub(super) kin: Kin,
}

/// How a file stands to the game that it was judged against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kin {
    /// That game holds all of it.
    Behind,
    /// It holds all of that game, and more.
    Ahead,
    /// Each holds something that the other does not, or it cannot be told.
    Apart,
}

#[derive(Clone)]
pub(super) struct Descent {
    pedigree: Pedigree,
    /// Sacks collected and welcomes acknowledged. They are no acts, but they tell the instance that
    /// is being played from an idle one.
    attention: (u64, u64),
}

impl Descent {
    pub(super) fn of(saved: &Saved<'_>) -> Self {
        let attention = (saved.info.receipts, saved.reports_acknowledged);
        Self { pedigree: Pedigree::of(saved), attention }
    }

    pub(super) fn kin(&self, other: &Self) -> Kin {
        let has_same_acts = matches!(self.pedigree.acts_beside(&other.pedigree), Acts::Same);
        match self.pedigree.choose(&other.pedigree) {
            _ if other.pedigree.has_replaced(&self.pedigree) => Kin::Ahead,
            SaveChoice::AskPlayer => Kin::Apart,
            _ if has_same_acts && other.attention > self.attention => Kin::Ahead,
            _ if has_same_acts && other.attention < self.attention => Kin::Behind,
            SaveChoice::TakeOther => Kin::Ahead,
            SaveChoice::KeepLocal => Kin::Behind,
        }
    }
}

pub(super) fn hash(bytes: &[u8]) -> u64 {
    Hasher::keyed(0, 0).bytes(bytes).finish()
}

/// A save that loads.
#[derive(Clone, Copy, Debug)]
pub(super) struct Game {
    pub seed: u64,
    pub receipts: u64,
    pub is_new: bool,
    pub has_host_data: bool,
    pub is_lossy: bool,
}

impl Game {
    /// Whether it would give out receipt numbers again that `old` has given.
    pub(super) fn rewinds(&self, old: &Self) -> bool {
        old.seed == self.seed && old.receipts > self.receipts
    }
}

impl Stored {
    pub(super) fn of(
        content: &Content<'_>,
        bytes: &[u8],
        saved: &Result<Saved<'_>, SaveError>,
        accepts_loss: bool,
    ) -> Self {
        let game = saved.and_then(|saved| match Verdict::of(content, &saved)? {
            Verdict { is_wrong_content: true, .. } if !accepts_loss => {
                Err(SaveError::WouldLoseProgress)
            }
            Verdict { is_lossy, .. } => Ok(Game {
                seed: saved.info.seed,
                receipts: saved.info.receipts,
                is_new: saved.info.is_new,
                has_host_data: saved.info.host_data_size > 0,
                is_lossy,
            }),
        });
        Self { hash: hash(bytes), game, kin: Kin::Apart }
    }

    /// A save that fails for any other reason is sound, and some other build can load it.
    pub(super) fn is_damaged(&self) -> bool {
        use SaveError::*;
        matches!(self.game, Err(NotASave | Cut | Damaged | Invalid))
    }

    /// Whether the game that it was judged against can stand in for it.
    pub(super) fn is_outgrown(&self) -> bool {
        self.kin == Kin::Behind && self.game.is_ok_and(|game| !game.is_lossy)
    }

    /// Whether a player would miss nothing without it.
    pub(super) fn is_blank(&self) -> bool {
        self.game.is_ok_and(|game| game.is_new && !game.has_host_data)
    }
}
