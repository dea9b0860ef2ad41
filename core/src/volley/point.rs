//! Places.

use super::VolleyError;

/// Keeps every square, sum and flight time finite.
pub(super) const MAX_LENGTH_M: f64 = 1e9;

/// A place, in metres. No axis is special; a 2D game leaves one at 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Point {
    /// Along the first axis.
    pub x: f64,
    /// Along the second axis.
    pub y: f64,
    /// Along the third axis.
    pub z: f64,
}

impl Point {
    /// The place with these coordinates.
    pub const fn new(x: f64, y: f64, z: f64) -> Self {
        Self { x, y, z }
    }

    pub(super) fn validate(self) -> Result<(), VolleyError> {
        let near = [self.x, self.y, self.z].iter().all(|axis| axis.abs() <= MAX_LENGTH_M);
        if near { Ok(()) } else { Err(VolleyError::BadPoint) }
    }

    pub(super) fn minus(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }

    pub(super) fn moved(self, step: Self, times: f64) -> Self {
        Self::new(self.x + step.x * times, self.y + step.y * times, self.z + step.z * times)
    }

    pub(super) fn length_squared(self) -> f64 {
        self.x * self.x + self.y * self.y + self.z * self.z
    }
}
