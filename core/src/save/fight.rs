//! Telling one fight from another, so that progress is not carried into a stage that has changed.

use crate::Content;
use crate::battle::Fighter;
use crate::content::schema::MONSTERS;
use crate::hash::Hasher;

/// His fight's hash under each id that its monster has had. The last is the one to save. A fight that
/// has not begun has 0.
pub(super) fn fight_hashes<'c>(
    content: &Content<'c>,
    fighter: &Fighter,
) -> impl Iterator<Item = u64> + use<'c> {
    let (rules, stage) = (content.rules(), fighter.quarry);
    let (full, farm) = fighter.fight_identity(content);
    let has_begun = { fighter.effort.work } > 0 || fighter.effort.spent > 0;
    let (hits, retaliation_ms) = (rules.retaliation_hits, rules.retaliation_ms);
    content.rows(&MONSTERS).row(stage.monster.into()).ids().map(move |id| {
        let mut hasher = Hasher::keyed(full, farm);
        match retaliation_ms {
            _ if !has_begun => return 0,
            0 => hasher.numbers(&[stage.atk.word().wrapping_mul(hits)]),
            _ => hasher.numbers(&[stage.atk.word(), retaliation_ms]),
        };
        if stage.pause_ms > 0 {
            hasher.numbers(&[stage.pause_ms]);
        }
        hasher.bytes(id).finish()
    })
}
