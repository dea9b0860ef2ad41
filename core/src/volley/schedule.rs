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

/// Up to three bombs under one id.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Volley {
    id: u64,
    tuning: Tuning,
    bounces: u32,
    radius_m: f64,
    bombs: heapless::Vec<Bomb, MAX_BOMBS>,
    /// For each bomb, how many of its explosions `poll` has handed out.
    polled: [u32; MAX_BOMBS],
}

impl Volley {
    /// A volley with no bombs yet. Each will bounce `bounces` times, at most [`MAX_BOUNCES`].
    pub fn new(id: u64, tuning: Tuning, bounces: u32, radius_m: f64) -> Result<Self, VolleyError> {
        if bounces > MAX_BOUNCES {
            return Err(VolleyError::TooManyBounces);
        }
        validate_radius(radius_m)?;
        let bombs = heapless::Vec::new();
        Ok(Self { id, tuning, bounces, radius_m, bombs, polled: [0; MAX_BOMBS] })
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
        self.bombs.push(bomb).map_err(|_| VolleyError::TooManyBombs)
    }

    /// Where a bomb is, at any time past or future.
    pub fn place(&self, bomb: u32, time_s: f64) -> Result<BombPlace, VolleyError> {
        let bomb = self.bombs.get(bomb as usize).ok_or(VolleyError::NoSuchBomb)?;
        validate_time(time_s)?;
        Ok(bomb.place(&self.tuning, self.bounces, time_s))
    }

    /// Every explosion, past and future.
    pub fn explosions(&self) -> Explosions<'_> {
        Explosions { next: [0; MAX_BOMBS], ..self.pending() }
    }

    /// The explosions that [`poll`](Self::poll) has yet to hand out.
    pub fn pending(&self) -> Explosions<'_> {
        Explosions { volley: self, next: self.polled, until_s: f64::INFINITY }
    }

    /// What [`poll`](Self::poll) would hand out, without using it up.
    pub fn due(&self, now_s: f64) -> Result<Explosions<'_>, VolleyError> {
        validate_time(now_s)?;
        Ok(Explosions { until_s: now_s, ..self.pending() })
    }

    /// Hands out the explosions up to and including `now_s`, each once, at any frame rate.
    pub fn poll(&mut self, now_s: f64) -> Result<Explosions<'_>, VolleyError> {
        let mut due = self.due(now_s)?;
        due.by_ref().take(MAX_EXPLOSIONS).for_each(drop);
        let after = due.next;
        let next = core::mem::replace(&mut self.polled, after);
        Ok(Explosions { volley: self, next, until_s: now_s })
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
    /// Each bomb's next bounce.
    next: [u32; MAX_BOMBS],
    until_s: f64,
}

impl Iterator for Explosions<'_> {
    type Item = Explosion;

    #[inline(never)]
    fn next(&mut self) -> Option<Explosion> {
        let volley = self.volley;
        let (bomb, leg, next) = (volley.bombs.iter().zip(&mut self.next).enumerate())
            .filter(|(_, (_, next))| **next <= volley.bounces)
            .map(|(index, (bomb, next))| (index, bomb.leg(&volley.tuning, *next), next))
            .reduce(|first, other| if other.1.end_s < first.1.end_s { other } else { first })
            .filter(|(_, leg, _)| leg.end_s <= self.until_s)?;
        *next += 1;
        Some(Explosion {
            volley_id: volley.id,
            bomb: bomb as u32,
            bounce: leg.bounce,
            time_s: leg.end_s,
            position: leg.to,
            radius_m: volley.radius_m,
        })
    }
}
