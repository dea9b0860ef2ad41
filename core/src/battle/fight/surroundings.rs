//! What a gap remembers of the floors about him, whose growths are dear to work out.

use crate::Content;
use crate::content::Spot;
use crate::content::stages::{Floor, StageNumbers};

/// The last two floors that he has looked at, which at a wall are all that he needs.
#[derive(Default)]
pub(super) struct Surroundings {
    floors: [Option<Floor>; 2],
    is_second_latest: bool,
}

impl Surroundings {
    #[inline]
    pub(super) fn stage(&mut self, content: &Content<'_>, stage: Spot) -> StageNumbers {
        self.floor(content, stage).stage(content, stage.offset())
    }

    #[inline]
    pub(super) fn floor(&mut self, content: &Content<'_>, stage: Spot) -> &mut Floor {
        let holds =
            |floor: &Option<Floor>| floor.as_ref().is_some_and(|it| it.landing == stage.landing());
        let [first, second] = &mut self.floors;
        self.is_second_latest = holds(second) || !holds(first) && !self.is_second_latest;
        let floor = if self.is_second_latest { second } else { first };
        if !holds(floor) {
            *floor = None;
        }
        floor.get_or_insert_with(|| Floor::of(content, stage))
    }
}
