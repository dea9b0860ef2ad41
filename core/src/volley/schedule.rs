//! A volley's bombs, and their explosions in order of time.

use super::point::MAX_LENGTH_M;
use super::{Bomb, BombPlace, MAX_BOMBS, MAX_BOUNCES, MAX_EXPLOSIONS, Point, Tuning, VolleyError};

/// One explosion.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Explosion {
    /// The id of its volley, which bounces inherit.
    pub volley_id: u64,
    /// Its bomb, from 0 in the order thrown.
    pub bomb: u32,
    /// 0 is the landing.
    pub bounce: u32,
    /// When.
    pub time_s: f64,
    /// Where.
    pub position: Point,
    /// An enemy this far away, or nearer, is in the blast.
    pub radius_m: f64,
}

/// An explosion as a volley keeps it: worked out once, since polls come every frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Scheduled {
    time_s: f64,
    position: Point,
    bomb: u32,
    bounce: u32,
}

/// A set of a volley's explosions, one bit each.
type Marks = u16;

fn mark(bomb: u32, bounce: u32) -> Marks {
    1 << (bomb * (1 + MAX_BOUNCES) + bounce)
}

/// Up to three bombs under one id.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Volley {
    id: u64,
    tuning: Tuning,
    bounces: u32,
    radius_m: f64,
    bombs: heapless::Vec<Bomb, MAX_BOMBS>,
    /// In order of time.
    schedule: heapless::Vec<Scheduled, MAX_EXPLOSIONS>,
    polled: Marks,
}

impl Volley {
    /// A volley with no bombs yet. Each will bounce `bounces` times, at most [`MAX_BOUNCES`].
    pub fn new(id: u64, tuning: Tuning, bounces: u32, radius_m: f64) -> Result<Self, VolleyError> {
        if bounces > MAX_BOUNCES {
            return Err(VolleyError::TooManyBounces);
        }
        validate_radius(radius_m)?;
        let (bombs, schedule) = (heapless::Vec::new(), heapless::Vec::new());
        Ok(Self { id, tuning, bounces, radius_m, bombs, schedule, polled: 0 })
    }

    /// The id that its explosions carry.
    pub const fn id(&self) -> u64 {
        self.id
    }

    /// The bombs, in the order thrown.
    pub fn bombs(&self) -> &[Bomb] {
        &self.bombs
    }

    /// Adds a bomb, beforehand or while others are in the air.
    pub fn throw(&mut self, bomb: Bomb) -> Result<(), VolleyError> {
        bomb.validate()?;
        let index = self.bombs.len() as u32;
        self.bombs.push(bomb).map_err(|_| VolleyError::TooManyBombs)?;
        for bounce in 0..=self.bounces {
            let leg = bomb.leg(&self.tuning, bounce);
            self.insert(Scheduled { time_s: leg.end_s, position: leg.to, bomb: index, bounce });
        }
        Ok(())
    }

    fn insert(&mut self, mut carried: Scheduled) {
        let time_s = carried.time_s;
        for later in self.schedule.iter_mut().filter(|other| other.time_s > time_s) {
            core::mem::swap(later, &mut carried);
        }
        // There is room for every explosion of every bomb.
        let _ = self.schedule.push(carried);
    }

    /// Where a bomb is, at any time past or future.
    pub fn place(&self, bomb: u32, time_s: f64) -> Result<BombPlace, VolleyError> {
        let bomb = self.bombs.get(bomb as usize).ok_or(VolleyError::NoSuchBomb)?;
        validate_time(time_s)?;
        Ok(bomb.place(&self.tuning, self.bounces, time_s))
    }

    /// Every explosion, past and future.
    pub fn explosions(&self) -> Explosions<'_> {
        Explosions { skipped: 0, ..self.pending() }
    }

    /// The explosions that [`poll`](Self::poll) has yet to hand out.
    pub fn pending(&self) -> Explosions<'_> {
        Explosions { volley: self, next: 0, skipped: self.polled, until_s: f64::INFINITY }
    }

    /// What [`poll`](Self::poll) would hand out, without using it up.
    pub fn due(&self, now_s: f64) -> Result<Explosions<'_>, VolleyError> {
        validate_time(now_s)?;
        Ok(Explosions { until_s: now_s, ..self.pending() })
    }

    /// Hands out the explosions up to and including `now_s`, each once, at any frame rate.
    pub fn poll(&mut self, now_s: f64) -> Result<Explosions<'_>, VolleyError> {
        let skipped = self.polled;
        self.polled = self.due(now_s)?.fold(skipped, |all, due| all | mark(due.bomb, due.bounce));
        Ok(Explosions { skipped, until_s: now_s, ..self.pending() })
    }
}

pub(super) fn validate_radius(radius_m: f64) -> Result<(), VolleyError> {
    if (0.0..=MAX_LENGTH_M).contains(&radius_m) { Ok(()) } else { Err(VolleyError::BadRadius) }
}

fn validate_time(time_s: f64) -> Result<(), VolleyError> {
    if time_s.is_finite() { Ok(()) } else { Err(VolleyError::BadTime) }
}

/// Explosions in order of time; at the same time, in the order of their bombs.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Explosions<'a> {
    volley: &'a Volley,
    next: usize,
    skipped: Marks,
    until_s: f64,
}

impl Iterator for Explosions<'_> {
    type Item = Explosion;

    fn next(&mut self) -> Option<Explosion> {
        let Volley { id: volley_id, radius_m, ref schedule, .. } = *self.volley;
        loop {
            let Scheduled { time_s, position, bomb, bounce } = *schedule.get(self.next)?;
            self.next += 1;
            if time_s <= self.until_s && self.skipped & mark(bomb, bounce) == 0 {
                return Some(Explosion { volley_id, bomb, bounce, time_s, position, radius_m });
            }
        }
    }
}
