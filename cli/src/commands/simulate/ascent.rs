//! The lead warrior's floors, walls and prestiges, as each visit finds them.

use sortie_core::Amount;

use crate::output::Grid;
use crate::player::Absence;
use crate::wording::{brief, counted, days, span, whole};

#[derive(Default)]
pub struct Ascent {
    pub visits: Vec<Visit>,
    pub walls: Vec<FloorWall>,
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub at_ms: u64,
    /// The one with his next first clear, counted through all the main dungeons.
    pub floor: u32,
    pub best_floor: u32,
    pub atk: Amount,
    /// The kingdom's, earned so far.
    pub gold: Amount,
    /// The renown of a prestige at this visit.
    pub prestige: Option<Amount>,
    /// How many there have been, with that one.
    pub prestiges: u64,
}

/// A floor that he was short of clearing at two visits in a row, or more.
pub struct FloorWall {
    pub floor: u32,
    /// From the first of them to the last.
    pub start_ms: u64,
    pub span_ms: u64,
}

impl Ascent {
    pub fn note(&mut self, absence: &Absence<'_>, gold: Amount, has_finished: bool) {
        let (last, floor) = (self.visits.last().copied(), absence.height);
        let at_ms = absence.played_ms + absence.tally.span_ms();
        let held = last.filter(|it| it.floor == floor && it.prestige.is_none() && !has_finished);
        if let Some(Visit { at_ms: start_ms, .. }) = held {
            match self.walls.last_mut().filter(|it| it.start_ms + it.span_ms == start_ms) {
                Some(wall) => wall.span_ms = at_ms - wall.start_ms,
                None => self.walls.push(FloorWall { floor, start_ms, span_ms: at_ms - start_ms }),
            }
        }
        self.visits.push(Visit {
            at_ms,
            floor,
            best_floor: last.map_or(floor, |it| it.best_floor.max(floor)),
            atk: absence.found.atk,
            gold,
            prestige: absence.prestige,
            prestiges: absence.found.prestiges + u64::from(absence.prestige.is_some()),
        });
    }

    /// Each with its renown.
    pub fn prestiges(&self) -> impl Iterator<Item = (&Visit, Amount)> {
        self.visits.iter().filter_map(|visit| Some((visit, visit.prestige?)))
    }

    pub fn verdicts(&self) -> Vec<String> {
        let Some(last) = self.visits.last() else { return Vec::new() };
        let best = self.visits.iter().find(|it| it.floor == last.best_floor).unwrap_or(last);
        let mut verdicts = vec![format!(
            "His best floor is {}, by day {}, with {} ATK.",
            whole(best.floor.into()),
            days(best.at_ms),
            brief(best.atk)
        )];
        verdicts.extend(self.prestiges().next().map(|(first, _)| {
            let (count, day) = (counted(last.prestiges, "prestige"), days(first.at_ms));
            format!(
                "He makes {count}, the first on day {day} at floor {}.",
                whole(first.floor.into())
            )
        }));
        verdicts.extend(self.walls.iter().rev().max_by_key(|it| it.span_ms).map(|wall| {
            let stands = wall.start_ms + wall.span_ms == last.at_ms && last.prestige.is_none();
            format!(
                "Longest wall: floor {} holds him for {} from day {}{}.",
                whole(wall.floor.into()),
                span(wall.span_ms),
                days(wall.start_ms),
                if stands { ", and still does" } else { "" }
            )
        }));
        verdicts
    }

    pub fn prestige_grid(&self) -> Grid {
        let rows = self.prestiges().map(|(visit, renown)| {
            let (number, floor) = (whole(visit.prestiges), whole(visit.floor.into()));
            vec![number, days(visit.at_ms), floor, brief(visit.atk), brief(renown)]
        });
        Grid::new(["Prestige", "Day", "Floor", "ATK", "Renown"], 0, rows)
    }
}
