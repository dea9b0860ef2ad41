//! The structs of a volley, and their conversions.

use sortie_core::volley::{Explosion, MAX_BOMBS, MAX_BOUNCES, MAX_EXPLOSIONS, Point};

use crate::enums::SortieBombPhase;
use crate::kinds::*;
use crate::status::CallError;

/// The most bombs in a volley.
pub const SORTIE_VOLLEY_MAX_BOMBS: u32 = 3;
/// The most bounces of a bomb.
pub const SORTIE_VOLLEY_MAX_BOUNCES: u32 = 2;
/// The most explosions of a volley.
pub const SORTIE_VOLLEY_MAX_EXPLOSIONS: u32 = 9;
const _: () = assert!(
    SORTIE_VOLLEY_MAX_BOMBS as usize == MAX_BOMBS
        && SORTIE_VOLLEY_MAX_BOUNCES == MAX_BOUNCES
        && SORTIE_VOLLEY_MAX_EXPLOSIONS as usize == MAX_EXPLOSIONS
);

/// A place, in metres. No axis is special; a 2D game leaves one at 0.
/// @new x y
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SortiePoint {
    /// Along the first axis.
    pub x: f64,
    /// Along the second axis.
    pub y: f64,
    /// Along the third axis.
    pub z: f64,
}

/// What a volley starts with.
/// @new id radius_m bounces hit_capacity
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SortieVolleySetup {
    /// The id that its explosions carry. Give each volley in the air its own.
    pub id: SortieBits,
    /// An enemy this far from an explosion, or nearer, is in the blast.
    pub radius_m: f64,
    /// How often each bomb bounces: 0 to `SORTIE_VOLLEY_MAX_BOUNCES`.
    pub bounces: u32,
    /// How many enemies the volley can hit.
    pub hit_capacity: u32,
}

/// One throw. A volley's times are seconds on the host's clock, not whole milliseconds.
/// @new origin target start_s
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SortieBomb {
    /// Where it starts. Bounces carry on along the line from here through the target.
    pub origin: SortiePoint,
    /// Where it lands.
    pub target: SortiePoint,
    /// When it is thrown.
    pub start_s: f64,
}

/// Where a bomb is at some time.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SortieBombPlace {
    /// On the straight line of its flight; the height of an arc is the host's to draw.
    pub position: SortiePoint,
    /// How much of the flight is behind it, from 0 to 1.
    pub progress: f64,
    /// What it is doing.
    pub phase: SortieBombPhase,
    /// The flight that it is on, waits for or ended with; 0 is the throw.
    pub bounce: u32,
}

/// One explosion.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SortieExplosion {
    /// The id of its volley, which bounces inherit.
    pub volley_id: SortieBits,
    /// When.
    pub time_s: f64,
    /// Where.
    pub position: SortiePoint,
    /// The blast's radius.
    pub radius_m: f64,
    /// Its bomb, from 0 in the order thrown.
    pub bomb: u32,
    /// 0 is the landing.
    pub bounce: u32,
}

/// An enemy, where it stands when an explosion goes off.
/// @new id position
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SortieEnemy {
    /// Any number that stays the enemy's own while the volley lasts.
    pub id: SortieBits,
    /// Where it stands.
    pub position: SortiePoint,
}

/// How far a volley has got.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SortieVolleyInfo {
    /// The volley's id.
    pub id: SortieBits,
    /// When the next explosion is due; 0 if none is pending.
    pub next_explosion_s: f64,
    /// The explosions that no poll has handed out yet. At 0, the bombs so far are spent.
    pub pending_count: u32,
    /// The bombs thrown.
    pub bomb_count: u32,
    /// The enemies hit.
    pub hit_count: u32,
    /// How many enemies the volley can hit.
    pub hit_capacity: u32,
}

impl SortiePoint {
    pub(super) fn new(point: Point) -> Self {
        Self { x: point.x, y: point.y, z: point.z }
    }

    pub(super) fn read(self) -> Point {
        Point::new(self.x, self.y, self.z)
    }
}

impl SortieExplosion {
    pub(super) fn new(explosion: Explosion) -> Self {
        Self {
            volley_id: explosion.volley_id,
            time_s: explosion.time_s,
            position: SortiePoint::new(explosion.position),
            radius_m: explosion.radius_m,
            bomb: explosion.bomb,
            bounce: explosion.bounce,
        }
    }

    pub(super) fn read(&self) -> Result<Explosion, CallError> {
        let mut explosion = Explosion::default();
        explosion.volley_id = self.volley_id;
        explosion.time_s = self.time_s;
        explosion.position = self.position.read();
        explosion.radius_m = self.radius_m;
        explosion.bomb = self.bomb;
        explosion.bounce = self.bounce;
        Ok(explosion)
    }
}
