//! Choosing between two saves, such as the device's and the cloud's, by descent.

use super::{SaveError, Saved};
use crate::battle::{Account, HostDataMark, Kingdom, Lineage, Room};
use crate::coded_enum;
use crate::hash::Hasher;

coded_enum! {
    /// Which of two saves to go on with.
    pub enum SaveChoice {
        KeepLocal = 1, "keep_local", "The local save has all of the other's acts, and more or at least as long a fight.";
        TakeOther = 2, "take_other", "The other save has all of the local one's acts, and more or a longer fight.";
        AskPlayer = 3, "ask_player", "Each holds an act that the other does not, or it cannot be told.";
    }
}

/// A save that has all of the other's acts and more wins, however far either has been settled. With the
/// same acts the one that has fought longer wins, and a tie keeps the local one. Otherwise the player
/// is asked, as he is if the seeds differ, or the host data with no act to explain it.
///
/// An act is any command that succeeds, but for settling, acknowledging and a plain `collect`.
pub fn compare(local: &[u8], other: &[u8]) -> Result<SaveChoice, SaveError> {
    Ok(choose(&Saved::open(local)?, &Saved::open(other)?))
}

/// Out of line, so that the two lines are not on the stack while a save is read.
#[inline(never)]
fn choose(local: &Saved<'_>, other: &Saved<'_>) -> SaveChoice {
    Pedigree::of(local).choose(&Pedigree::of(other))
}

impl<R: Room + ?Sized> Kingdom<R> {
    /// Records that the player chose this game, which has just been loaded or started, over the one in
    /// `replaced`. That is an act, after which it wins over both, unless it descends from that one
    /// already.
    pub fn supersede(&mut self, replaced: &[u8]) -> Result<(), SaveError> {
        let mut lineage = Lineage::EMPTY;
        Saved::open(replaced)?.resume(&mut lineage);
        if !self.lineage.descends_from(&lineage) {
            self.lineage.supersede(self.state.clock_ms, &lineage);
        }
        Ok(())
    }
}

/// One save's acts, beside another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Acts {
    Same,
    More,
    Fewer,
    Diverged,
}

/// All of a save that choosing needs.
#[derive(Clone)]
pub(crate) struct Pedigree {
    seed: u64,
    lineage: Lineage,
    host_data: HostDataMark,
    fought_ms: u64,
}

impl Pedigree {
    pub(crate) fn of(saved: &Saved<'_>) -> Self {
        let (mut lineage, fought_ms) = (Lineage::EMPTY, saved.fought_ms);
        saved.resume(&mut lineage);
        Self { seed: saved.info.seed, lineage, host_data: saved.host_data_mark(), fought_ms }
    }

    pub(crate) fn acts_beside(&self, other: &Self) -> Acts {
        let descends = |one: &Self, other: &Self| one.lineage.descends_from(&other.lineage);
        match (descends(self, other), descends(other, self)) {
            _ if self.seed != other.seed => Acts::Diverged,
            (true, true) => Acts::Same,
            (true, false) => Acts::More,
            (false, true) => Acts::Fewer,
            (false, false) => Acts::Diverged,
        }
    }

    /// Whether it is a game of another seed that was started or imported in the other's place.
    pub(crate) fn has_replaced(&self, other: &Self) -> bool {
        self.seed != other.seed && self.lineage.descends_from(&other.lineage)
    }

    /// This is the local one.
    pub(crate) fn choose(&self, other: &Self) -> SaveChoice {
        let is_same_data = self.host_data.hash == other.host_data.hash;
        let is_recorded = |it: &Self| is_same_data || it.host_data.account == Account::Recorded;
        let may_lose = |it: &Self| is_same_data || it.host_data.account != Account::Unexplained;
        match self.acts_beside(other) {
            Acts::More if may_lose(other) => SaveChoice::KeepLocal,
            Acts::Fewer if may_lose(self) => SaveChoice::TakeOther,
            Acts::Same if is_recorded(self) && is_recorded(other) => {
                if other.fought_ms > self.fought_ms {
                    SaveChoice::TakeOther
                } else {
                    SaveChoice::KeepLocal
                }
            }
            _ => SaveChoice::AskPlayer,
        }
    }
}

impl Saved<'_> {
    /// A save of formats 1 and 2 has no line. Its own bytes begin one, the same on every device.
    pub(super) fn resume(&self, lineage: &mut Lineage) {
        match self.lineage {
            Some(saved) => lineage.resume(saved.stretches.0.as_chunks().0),
            None => lineage.begin(Hasher::keyed(0, 0).bytes(self.body).finish()),
        }
    }

    pub(super) fn host_data_mark(&self) -> HostDataMark {
        let account = self.lineage.map_or(Account::Recorded, |saved| saved.host_data);
        HostDataMark::of(self.host_data, account)
    }
}
