//! What happens to one player's lead warrior, and when. Times count from the first visit.

use indicatif::ProgressBar;
use sortie_core::battle::{Refusal, Snapshot};
use sortie_core::content::Dungeon;
use sortie_core::{Amount, Content};

use super::ascent::{Ascent, Visit};
use super::finds::{Find, Finds};
use crate::kingdom::Kingdom;
use crate::player::{Absence, Habits, LEAD, Player};

pub struct Calendar<'c> {
    pub visits: String,
    /// The main line.
    pub dungeons: Vec<Chapter<'c>>,
    /// From day 0.
    pub days: Vec<Day>,
    /// A game has one or the other: a climb has too many first clears to time each.
    pub wall: Option<Wall>,
    pub ascent: Option<Ascent>,
    pub fall_cap_ms: u64,
    pub offline_cap_ms: u64,
    pub finds: Vec<Find<'c>>,
    pub played_ms: u64,
    pub digest: u64,
}

pub struct Chapter<'c> {
    pub dungeon: Dungeon<'c>,
    pub entered_ms: Option<u64>,
    /// When, and at what level.
    pub conquered: Option<(u64, u32)>,
}

/// As a visit leaves it.
pub struct Day {
    pub level: u32,
    /// The kingdom's, earned so far, and what is left to spend.
    pub gold: Amount,
    pub gold_in_hand: Amount,
    /// In a climb, as that visit found him.
    pub found: Option<Visit>,
    pub conquests: usize,
    /// His place in the main line, if a dungeon admits him.
    pub place: Option<usize>,
}

/// The longest time without a first clear, before the game's end.
pub struct Wall {
    pub place: usize,
    /// From 1, within the dungeon.
    pub stage: u32,
    pub start_ms: u64,
    pub span_ms: u64,
    /// Most of it passed before he first entered the dungeon.
    pub is_gate: bool,
    pub still_stands: bool,
}

impl<'c> Calendar<'c> {
    pub fn watch(
        content: Content<'c>,
        habits: &Habits,
        player: &mut Player<'c>,
        days: u64,
        bar: &ProgressBar,
    ) -> Result<Self, Refusal> {
        let chapter = |&dungeon| Chapter { dungeon, entered_ms: None, conquered: None };
        let mut watch = Watch {
            content,
            chapters: player.main_line.iter().map(chapter).collect(),
            entered: 0,
            conquests: 0,
            clears_ms: Vec::new(),
            ascent: player.climbs.then(Ascent::default),
            finds: Finds::new(content, habits.warriors),
        };
        let (mut fall_cap_ms, mut offline_cap_ms) = (0, 0);
        watch.note_place(&player.kingdom, 0)?;
        let mut by_day = vec![watch.day(player)?];
        for _ in 0..days {
            for _ in 0..habits.daily_visits() {
                let absence = player.visit()?;
                fall_cap_ms += absence.tally.discarded.fall_cap_ms;
                offline_cap_ms += absence.tally.discarded.offline_cap_ms;
                watch.note_clears(&absence)?;
                watch.note_stays(&absence, &player.kingdom)?;
                watch.note_ascent(&absence, &player.kingdom);
                watch.note_place(&player.kingdom, player.played_ms())?;
            }
            by_day.push(watch.day(player)?);
            bar.inc(1);
        }
        Ok(Self {
            visits: habits.visits.to_string(),
            wall: watch.longest_wall(player.played_ms()).filter(|_| !player.climbs),
            ascent: watch.ascent,
            dungeons: watch.chapters,
            days: by_day,
            fall_cap_ms,
            offline_cap_ms,
            finds: watch.finds.by_item(),
            played_ms: player.played_ms(),
            digest: player.kingdom.digest(&content)?,
        })
    }
}

struct Watch<'c> {
    content: Content<'c>,
    chapters: Vec<Chapter<'c>>,
    /// How many of the chapters he has entered, and conquered since his last prestige.
    entered: usize,
    conquests: usize,
    /// By stage.
    clears_ms: Vec<u64>,
    ascent: Option<Ascent>,
    finds: Finds<'c>,
}

/// What tells whether the lead warrior has changed dungeons.
#[derive(Clone, Copy)]
struct Stay {
    place: usize,
    wall_place: Option<usize>,
    level: u32,
    falls: u64,
}

impl Stay {
    fn furthest(self) -> usize {
        self.wall_place.unwrap_or(0).max(self.place)
    }

    /// Once true of an absence, it stays true. To turn back and return takes a fall and a level.
    fn may_have_ended_by(self, later: Self) -> bool {
        (later.place, later.furthest()) != (self.place, self.furthest())
            || later.falls > self.falls && later.level > self.level
    }
}

impl Watch<'_> {
    fn stay(&self, kingdom: &Kingdom) -> Result<Option<Stay>, Refusal> {
        let Snapshot { wall, level, falls, .. } = kingdom.snapshot(&self.content, LEAD)?;
        let wall_place =
            wall.and_then(|wall| self.chapters.iter().position(|it| it.dungeon.id == wall.dungeon));
        Ok(self.place(kingdom)?.map(|place| Stay { place, wall_place, level, falls }))
    }

    fn place(&self, kingdom: &Kingdom) -> Result<Option<usize>, Refusal> {
        let quarry = kingdom.snapshot(&self.content, LEAD)?.quarry;
        let begun = |stage| self.chapters.partition_point(|it| it.dungeon.first_stage <= stage);
        Ok(quarry.map(|quarry| begun(quarry.stage) - 1))
    }

    fn day(&self, player: &Player<'_>) -> Result<Day, Refusal> {
        Ok(Day {
            level: player.warrior(LEAD)?.level,
            gold: player.kingdom.ledger().gold_looted,
            gold_in_hand: player.gold(LEAD)?,
            found: self.ascent.as_ref().and_then(|it| it.visits.last().copied()),
            conquests: self.chapters.partition_point(|it| it.conquered.is_some()),
            place: self.place(&player.kingdom)?,
        })
    }

    fn note_place(&mut self, kingdom: &Kingdom, played_ms: u64) -> Result<(), Refusal> {
        let reached = self.stay(kingdom)?.map_or(0, |stay| stay.furthest() + 1).max(self.entered);
        for chapter in &mut self.chapters[self.entered..reached] {
            chapter.entered_ms = Some(played_ms);
        }
        self.entered = reached;
        Ok(())
    }

    fn note_clears(&mut self, absence: &Absence<'_>) -> Result<(), Refusal> {
        if self.ascent.is_none() {
            self.clears_ms.extend(absence.first_clears()?.iter().map(|ms| absence.played_ms + ms));
        }
        for (at_ms, level) in absence.conquests()? {
            self.chapters[self.conquests]
                .conquered
                .get_or_insert((absence.played_ms + at_ms, level));
            self.conquests += 1;
        }
        Ok(())
    }

    fn note_ascent(&mut self, absence: &Absence<'_>, after: &Kingdom) {
        if let Some(ascent) = &mut self.ascent {
            ascent.note(absence, after.ledger().gold_looted, self.conquests == self.chapters.len());
        }
        if absence.prestige.is_some() {
            self.conquests = 0;
        }
    }

    /// Cuts the absence where he moves on or back or an event changes, and counts each part's kills.
    fn note_stays(&mut self, absence: &Absence<'_>, after: &Kingdom) -> Result<(), Refusal> {
        let Some(mut stay) = self.stay(&absence.before)? else { return Ok(()) };
        let active_ms = absence.active_ms();
        // The visit has moved him since, so only an absence that may hold a move is played again.
        let may_move =
            stay.place < self.conquests.min(self.chapters.len() - 1) || absence.tally.falls > 0;
        let last = if may_move { self.stay(&absence.kingdom_after(active_ms)?)? } else { None };
        let mut start_ms = 0;
        while start_ms < active_ms {
            let (percent, event_left_ms) = self.drops_percent(absence.left_ms + start_ms);
            let mut end_ms = active_ms.min(start_ms.saturating_add(event_left_ms));
            let has_ended =
                |later: Option<Stay>| later.is_some_and(|it| stay.may_have_ended_by(it));
            let has_moved = |ms| Ok(has_ended(self.stay(&absence.kingdom_after(ms)?)?));
            let moves = has_ended(last) && has_moved(end_ms)?;
            if moves {
                end_ms = absence.first_instant(start_ms, has_moved)?;
            }
            let part = (moves || end_ms < active_ms).then(|| absence.kingdom_after(end_ms));
            let part = part.transpose()?;
            let span_ms = absence.played_ms + start_ms..absence.played_ms + end_ms;
            let dungeon = self.chapters[stay.place].dungeon;
            self.finds.count(part.as_ref().unwrap_or(after), dungeon, span_ms.clone(), percent)?;
            if let Some(part) = &part {
                self.note_place(part, span_ms.end)?;
                stay = self.stay(part)?.unwrap_or(stay);
            }
            start_ms = end_ms;
        }
        Ok(())
    }

    /// That of the kills just after `clock_ms`, and for how long.
    fn drops_percent(&self, clock_ms: u64) -> (f64, u64) {
        match self.content.events().find(|event| event.end_ms > clock_ms) {
            Some(next) if next.start_ms > clock_ms => (100.0, next.start_ms - clock_ms),
            Some(running) => (running.drops_percent as f64, running.end_ms - clock_ms),
            None => (100.0, u64::MAX),
        }
    }

    fn longest_wall(&self, played_ms: u64) -> Option<Wall> {
        let stages = self.chapters.iter().enumerate().flat_map(|(place, chapter)| {
            (1..=chapter.dungeon.stage_count).map(move |stage| (place, stage, chapter.entered_ms))
        });
        let starts = [&0].into_iter().chain(&self.clears_ms);
        let walls = stages.zip(starts).enumerate().map(|(number, (stage, &start_ms))| {
            let ((place, stage, entered_ms), end_ms) = (stage, self.clears_ms.get(number));
            let span_ms = end_ms.unwrap_or(&played_ms) - start_ms;
            let is_gate = entered_ms.is_none_or(|at_ms| at_ms > start_ms + span_ms / 2);
            Wall { place, stage, start_ms, span_ms, is_gate, still_stands: end_ms.is_none() }
        });
        walls.max_by_key(|wall| wall.span_ms)
    }
}
