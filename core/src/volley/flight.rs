//! One bomb's path: the throw, then its bounces.

use super::{Point, Tuning, VolleyError};
use crate::coded_enum;

/// Leaves room for Unix time, where a double still tells microseconds apart.
const MAX_START_S: f64 = 1e10;
/// A shorter throw has no direction, so its bounces stay on the spot.
const MIN_THROW_M: f64 = 1e-9;

/// One throw.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Bomb {
    /// Where it starts. Bounces carry on along the line from here through the target.
    pub origin: Point,
    /// Where it lands.
    pub target: Point,
    /// When it is thrown.
    pub start_s: f64,
}

coded_enum! {
    /// What a bomb is doing.
    pub enum BombPhase {
        Waiting = 0, "waiting", "It has not been thrown yet.";
        Flying = 1, "flying", "It is in the air.";
        Resting = 2, "resting", "It has exploded, and is about to bounce.";
        Spent = 3, "spent", "It has exploded for the last time.";
    }
}

/// Where a bomb is at some time.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct BombPlace {
    /// On the straight line of its flight; the height of an arc is the host's to draw.
    pub position: Point,
    /// What it is doing.
    pub phase: BombPhase,
    /// The flight that it is on, waits for or ended with; 0 is the throw.
    pub bounce: u32,
    /// How much of that flight is behind it, from 0 to 1.
    pub progress: f64,
}

/// One flight, which ends in an explosion.
pub(super) struct Leg {
    pub(super) bounce: u32,
    from: Point,
    pub(super) to: Point,
    start_s: f64,
    pub(super) end_s: f64,
}

impl Bomb {
    /// A throw from `origin` to `target`.
    pub const fn new(origin: Point, target: Point, start_s: f64) -> Self {
        Self { origin, target, start_s }
    }

    pub(super) fn validate(&self) -> Result<(), VolleyError> {
        self.origin.validate()?;
        self.target.validate()?;
        if self.start_s.abs() <= MAX_START_S { Ok(()) } else { Err(VolleyError::BadTime) }
    }

    #[inline(never)]
    pub(super) fn leg(&self, tuning: &Tuning, bounce: u32) -> Leg {
        let throw = self.target.minus(self.origin);
        let throw_m = libm::sqrt(throw.length_squared());
        let direction = if throw_m < MIN_THROW_M {
            Point::default()
        } else {
            Point::new(throw.x / throw_m, throw.y / throw_m, throw.z / throw_m)
        };
        let end_s = self.start_s + throw_m / tuning.throw_speed_mps;
        let mut leg =
            Leg { bounce, from: self.origin, to: self.target, start_s: self.start_s, end_s };
        let (mut distance_m, mut speed_mps) = (tuning.bounce_distance_m, tuning.bounce_speed_mps);
        for _ in 0..bounce {
            leg.from = leg.to;
            leg.to = leg.from.moved(direction, distance_m);
            leg.start_s = leg.end_s + tuning.bounce_delay_s;
            leg.end_s = leg.start_s + distance_m / speed_mps;
            distance_m *= tuning.bounce_distance_factor;
            speed_mps *= tuning.bounce_speed_factor;
        }
        leg
    }

    pub(super) fn place(&self, tuning: &Tuning, bounces: u32, time_s: f64) -> BombPlace {
        let mut leg = self.leg(tuning, 0);
        while time_s >= leg.end_s && leg.bounce < bounces {
            leg = self.leg(tuning, leg.bounce + 1);
        }
        let (position, phase, progress) = if time_s >= leg.end_s {
            (leg.to, BombPhase::Spent, 1.0)
        } else if time_s >= leg.start_s {
            let progress = (time_s - leg.start_s) / (leg.end_s - leg.start_s);
            (leg.from.moved(leg.to.minus(leg.from), progress), BombPhase::Flying, progress)
        } else if leg.bounce == 0 {
            (leg.from, BombPhase::Waiting, 0.0)
        } else {
            (leg.from, BombPhase::Resting, 0.0)
        };
        BombPlace { position, phase, bounce: leg.bounce, progress }
    }
}
