//! What a poll has to tell: the warriors' deeds, in order, and the welcome.

use heapless::Deque;

use super::terms::{Action, Deed};
use crate::Content;
use crate::battle::{MAX_CONQUEST_RUNS, State, Warrior, Watched};
use crate::content::schema::DUNGEONS;
use crate::limits::WARRIORS;

/// The most that one warrior has to tell: his conquests, and nine other deeds.
const MAX_DEEDS: usize = MAX_CONQUEST_RUNS + 9;

#[derive(Clone, Copy)]
enum Untold {
    Deed(Deed<'static>),
    Conquests { first: u16, count: u16 },
}

#[derive(Clone, Default)]
pub(super) struct News {
    untold: Deque<(u8, Untold), { WARRIORS * MAX_DEEDS }>,
    /// By slot, the serial of a warrior who was down at the last look.
    fallen: [Option<u32>; WARRIORS],
    /// The unseen report as it was last announced, while that waits to be acknowledged.
    welcome: Option<Extent>,
}

/// Tells an unseen report from any other, and from itself before it grew.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Extent {
    acknowledged: u64,
    spans_ms: u64,
}

impl Extent {
    fn of(kingdom: &State) -> Self {
        let tallies = kingdom.unseen.warriors.iter().chain([&kingdom.unseen.dismissed]);
        let spans_ms = tallies.map(|tally| tally.span_ms()).sum();
        Self { acknowledged: kingdom.unseen.acknowledged, spans_ms }
    }
}

pub(super) enum Unseen {
    /// Nothing, or the welcome that was announced.
    Known,
    Absence,
    /// Less than an absence, which a host without a session left in the save.
    Scrap,
}

fn if_fallen(warrior: &Warrior) -> Option<u32> {
    (warrior.is_present() && warrior.fighter.is_down()).then_some(warrior.serial)
}

impl News {
    pub(super) fn begin(&mut self, kingdom: &State) {
        self.untold.clear();
        (self.fallen, self.welcome) = (kingdom.warriors.each_ref().map(if_fallen), None);
    }

    pub(super) fn has_welcome(&self) -> bool {
        self.welcome.is_some()
    }

    /// Ends the welcome, unless there is none or an absence has joined it since it was announced.
    pub(super) fn take_welcome(&mut self, kingdom: &State) -> bool {
        self.welcome.take_if(|welcome| *welcome == Extent::of(kingdom)).is_some()
    }

    /// Takes what has happened since the last look, be it in a poll or in a command.
    pub(super) fn look(&mut self, kingdom: &mut State) -> Unseen {
        let unseen = self.judge(kingdom);
        let slots = kingdom.warriors.iter().zip(&mut kingdom.watch.warriors).zip(&mut self.fallen);
        for (slot, ((warrior, watched), fallen)) in (0..).zip(slots) {
            // Only a handler that polls can find it this full. The rest waits for the next poll.
            if self.untold.capacity() - self.untold.len() < MAX_DEEDS {
                break;
            }
            let was_down = core::mem::replace(fallen, if_fallen(warrior)) == Some(warrior.serial);
            let was_down = was_down && !matches!(unseen, Unseen::Absence);
            if !was_down && watched.serial == 0 {
                continue;
            }
            let watched = core::mem::replace(watched, Watched::NONE);
            let watched = if watched.serial == warrior.serial { &watched } else { &Watched::NONE };
            let tell = |untold| _ = self.untold.push_back((slot, untold));
            deeds(watched, was_down, warrior).for_each(tell);
        }
        unseen
    }

    fn judge(&mut self, kingdom: &State) -> Unseen {
        let extent = Extent::of(kingdom);
        if self.welcome == Some(extent) {
            return Unseen::Known;
        }
        self.welcome = None;
        if extent.spans_ms == 0 {
            return Unseen::Known;
        }
        // A save of format 1 or 2 does not say how long its dismissed warriors were away.
        if kingdom.unseen.away_ms().max(kingdom.unseen.dismissed.span_ms()) < kingdom.watch.under_ms
        {
            return Unseen::Scrap;
        }
        self.welcome = Some(extent);
        Unseen::Absence
    }

    pub(super) fn next<'c>(&mut self, content: &Content<'c>) -> Option<Action<'c>> {
        let (slot, untold) = self.untold.pop_front()?;
        let deed = match untold {
            Untold::Deed(deed) => deed,
            Untold::Conquests { first, count } => {
                if count > 1 {
                    let rest = Untold::Conquests { first: first + 1, count: count - 1 };
                    _ = self.untold.push_front((slot, rest));
                }
                Deed::Conquered(content.rows(&DUNGEONS).id(first.into()))
            }
        };
        Some(Action::Announce { slot: slot.into(), deed })
    }
}

fn deeds(watched: &Watched, was_down: bool, warrior: &Warrior) -> impl Iterator<Item = Untold> {
    let &Watched { kills, levels, ranks, floors, has_timed_out, has_fallen, has_eaten, .. } =
        watched;
    let is_up = !warrior.fighter.is_down();
    let conquests = watched.conquests.iter().filter(|(_, count)| *count > 0);
    those([
        (was_down && (has_fallen || is_up), Deed::Rose),
        (kills > 0, Deed::Killed(kills)),
        (levels > 0, Deed::LevelsGained(levels)),
        (ranks > 0, Deed::RanksBought(ranks)),
        (floors > 0, Deed::FloorsReached(floors)),
    ])
    .chain(conquests.map(|&(first, count)| Untold::Conquests { first, count }))
    .chain(those([
        (has_eaten && warrior.fighter.provisions.meals == 0, Deed::LastMealEaten),
        (has_timed_out, Deed::TimedOut),
        (has_fallen, Deed::Fell),
        (has_fallen && is_up, Deed::Rose),
    ]))
}

fn those<const N: usize>(deeds: [(bool, Deed<'static>); N]) -> impl Iterator<Item = Untold> {
    deeds.into_iter().filter_map(|(happened, deed)| happened.then_some(Untold::Deed(deed)))
}
