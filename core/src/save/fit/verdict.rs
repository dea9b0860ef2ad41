//! Whether content is the wrong one for a save: an older pack, another game's, or none at all.

use super::fitter::Fitter;
use crate::Content;
use crate::content::schema::DUNGEONS;
use crate::require::require;
use crate::save::format::Entry;
use crate::save::{Adjustment, AdjustmentKind as Kind, SaveError, Saved};

/// Whether a save should be loaded under this content. It refuses all that a load into a kingdom with
/// [room for it](crate::save::room_for) would, and one thing more.
///
/// # Errors
///
/// [`SaveError::WouldLoseProgress`] if the load would set aside a level, XP, a record, a side count or ranks,
/// and the content has an older `revision` than the save's, shares no dungeon with it, or is the
/// built-in content. A host that means it loads anyway.
pub fn check(content: &Content<'_>, save: &[u8]) -> Result<(), SaveError> {
    let verdict = Verdict::of(content, &Saved::open(save)?)?;
    require(!verdict.is_wrong_content, SaveError::WouldLoseProgress)
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Verdict {
    /// The load takes something out of play, or changes it for good.
    pub is_lossy: bool,
    pub is_wrong_content: bool,
}

impl Verdict {
    pub(crate) fn of(content: &Content<'_>, saved: &Saved<'_>) -> Result<Self, SaveError> {
        if saved.info.fingerprint == content.fingerprint() {
            return Ok(Self::default());
        }
        let (mut is_lossy, mut sets_aside) = (false, false);
        let adjusted = &mut |adjustment: Adjustment<'_>| {
            is_lossy |= !adjustment.keeps_everything();
            sets_aside |= adjustment.sets_progress_aside();
        };
        Fitter::new(content, saved, adjusted).run(None).within_limits()?;
        let is_known = |entry| match entry {
            Entry::Dungeon(dungeon) => content.rows(&DUNGEONS).find_saved(dungeon.id.0).is_some(),
            Entry::Side(side) if !side.is_kept() => {
                content.rows(&DUNGEONS).find_saved(side.id.0).is_some()
            }
            _ => false,
        };
        let is_unrelated = !saved.entries().any(is_known);
        // Such a pack may give a record as many stages as it had, but those that he cleared are gone.
        sets_aside |= is_unrelated && saved.info.best_record > 0;
        let is_older = content.rules().revision < saved.info.revision;
        let is_suspect = is_unrelated || is_older || content.is_builtin();
        Ok(Self { is_lossy, is_wrong_content: sets_aside && is_suspect })
    }
}

impl Adjustment<'_> {
    fn sets_progress_aside(&self) -> bool {
        use Kind::*;
        match self.kind {
            RecordMoved => self.to < self.from,
            LevelClamped | XpCleared | XpKept | RecordClamped | SideClamped | SideKept
            | RanksKept | RanksClamped => true,
            _ => false,
        }
    }

    /// One fight that starts again is too little to keep a copy for.
    fn keeps_everything(&self) -> bool {
        use Kind::*;
        matches!(
            self.kind,
            FightRestarted
                | MonsterGone
                | WaiverGone
                | ItemKept
                | ItemReturned
                | LevelGained
                | LevelReturned
                | RecordReturned
                | XpKept
                | MealsReturned
                | MealsEaten
                | SideKept
                | SideReturned
                | BecameSide
                | ConquestKept
                | RanksKept
                | RanksClamped
                | RanksReturned
        )
    }
}
