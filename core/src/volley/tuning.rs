//! The numbers that a designer may change, by key.

use super::{VolleyError, VolleyWarning};
use crate::{Coded, coded_enum};

coded_enum! {
    /// A key of a volley's tuning.
    pub enum VolleyKey {
        ThrowSpeed = 0, "throw_speed_mps", "The speed of the throw, in metres a second.";
        BounceDistance = 1, "bounce_distance_m", "The length of the first bounce, in metres.";
        BounceDistanceFactor = 2, "bounce_distance_factor", "The length of a bounce over that of the one before.";
        BounceSpeed = 3, "bounce_speed_mps", "The speed of the first bounce, in metres a second.";
        BounceSpeedFactor = 4, "bounce_speed_factor", "The speed of a bounce over that of the one before.";
        BounceDelay = 5, "bounce_delay_s", "The rest before each bounce, in seconds.";
    }
}

const RETIRED: [(&str, VolleyKey); 2] = [
    ("BounceMinDistance", VolleyKey::BounceDistance),
    ("BounceMaxDistance", VolleyKey::BounceDistance),
];

impl VolleyKey {
    /// The key with exactly this name. For any other, [`Self::replacement`] says what to use.
    pub fn parse(name: &str) -> Result<Self, VolleyError> {
        Self::from_name(name).ok_or_else(|| match successor(name) {
            Some(_) => VolleyError::RetiredKey,
            None => VolleyError::UnknownKey,
        })
    }

    /// The key that took over from a retired one, or else one that is spelt much like `name`.
    pub fn replacement(name: &str) -> Option<Self> {
        const MAX_EDITS: u8 = 4;
        successor(name).or_else(|| {
            let scored = Self::ALL.iter().map(|&key| (edits(name, key.name()), key));
            let (edits, nearest) = scored.min_by_key(|&(edits, _)| edits)?;
            (edits <= MAX_EDITS).then_some(nearest)
        })
    }
}

fn successor(name: &str) -> Option<VolleyKey> {
    RETIRED.iter().find(|(retired, _)| letters(name).eq(letters(retired))).map(|&(_, key)| key)
}

/// Makes `BounceSpeed`, `bounce-speed` and `bounce_speed` alike.
fn letters(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(u8::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase())
}

/// The Levenshtein distance between the letters of a name and those of a key.
fn edits(name: &str, key: &str) -> u8 {
    const LONGER_THAN_ANY_KEY: usize = 32;
    let mut row: [u8; LONGER_THAN_ANY_KEY] = core::array::from_fn(|at| at as u8 + 1);
    let mut left = u8::MAX;
    for (done, letter) in (0u8..).zip(letters(name).take(LONGER_THAN_ANY_KEY)) {
        let mut diagonal = done;
        left = done + 1;
        for (cell, wanted) in row.iter_mut().zip(letters(key)) {
            left = (diagonal + u8::from(letter != wanted)).min(left.min(*cell) + 1);
            diagonal = core::mem::replace(cell, left);
        }
    }
    left
}

/// Speeds, distances and the delay. Every value is within its limits.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Tuning {
    pub(super) throw_speed_mps: f64,
    pub(super) bounce_distance_m: f64,
    pub(super) bounce_distance_factor: f64,
    pub(super) bounce_speed_mps: f64,
    pub(super) bounce_speed_factor: f64,
    pub(super) bounce_delay_s: f64,
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            throw_speed_mps: 9.0,
            bounce_distance_m: 2.7,
            bounce_distance_factor: 0.65,
            bounce_speed_mps: 14.0,
            bounce_speed_factor: 1.35,
            bounce_delay_s: 0.18,
        }
    }
}

impl Tuning {
    /// The value under a key.
    pub fn get(mut self, key: VolleyKey) -> f64 {
        *self.field(key)
    }

    /// Changes one value, if it is within its limits.
    pub fn set(&mut self, key: VolleyKey, value: f64) -> Result<(), VolleyError> {
        let (least, error) = match key {
            VolleyKey::ThrowSpeed | VolleyKey::BounceSpeed | VolleyKey::BounceSpeedFactor => {
                (0.001, VolleyError::BadSpeed)
            }
            _ => (0.0, VolleyError::BadTuning),
        };
        if !(least..=1e6).contains(&value) {
            return Err(error);
        }
        *self.field(key) = value;
        Ok(())
    }

    /// What will feel wrong. Ask once every key is set.
    pub fn warnings(&self) -> impl Iterator<Item = VolleyWarning> + use<> {
        let slow = self.bounce_speed_mps < self.throw_speed_mps;
        slow.then_some(VolleyWarning::SlowBounce).into_iter()
    }

    fn field(&mut self, key: VolleyKey) -> &mut f64 {
        match key {
            VolleyKey::ThrowSpeed => &mut self.throw_speed_mps,
            VolleyKey::BounceDistance => &mut self.bounce_distance_m,
            VolleyKey::BounceDistanceFactor => &mut self.bounce_distance_factor,
            VolleyKey::BounceSpeed => &mut self.bounce_speed_mps,
            VolleyKey::BounceSpeedFactor => &mut self.bounce_speed_factor,
            VolleyKey::BounceDelay => &mut self.bounce_delay_s,
        }
    }
}
