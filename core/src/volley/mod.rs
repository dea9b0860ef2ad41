//! Bounce volleys: up to three thrown bombs that each explode up to three times, and hurt an enemy
//! once between them.
//!
//! A [`Volley`] knows where and when. Its [`HitList`] knows who has been hit. Lengths are metres
//! and times are seconds on the host's clock. Only IEEE 754 arithmetic and `libm`'s square root are
//! used, so every target gives the same bits.
//!
//! ```
//! use sortie_core::volley::{Bomb, Enemy, HitList, HitSlot, MAX_BOUNCES, Point, Tuning, Volley};
//!
//! let mut volley = Volley::new(1, Tuning::default(), MAX_BOUNCES, 3.0)?;
//! let mut hits = HitList::new(volley.id(), [HitSlot::default(); 64]);
//! volley.throw(Bomb::new(Point::default(), Point::new(6.0, 0.0, 0.0), 0.0))?;
//!
//! let boss = Enemy::new(7, Point::new(8.0, 0.0, 0.0));
//! let mut wounds = 0;
//! for explosion in volley.poll(2.0)? {
//!     wounds += hits.strike(&explosion, [boss])?.count();
//! }
//! assert_eq!(wounds, 1);
//! # Ok::<(), sortie_core::volley::VolleyError>(())
//! ```

mod error;
mod flight;
mod hits;
mod point;
mod schedule;
mod tuning;

pub use error::{VolleyError, VolleyWarning};
pub use flight::{Bomb, BombPhase, BombPlace};
pub use hits::{Enemy, HitList, HitSlot};
pub use point::Point;
pub use schedule::{Explosion, Explosions, Volley};
pub use tuning::{Tuning, VolleyKey};

/// The most bombs in a volley.
pub const MAX_BOMBS: usize = 3;
/// The most bounces of a bomb. It is a rule, so no tuning changes it.
pub const MAX_BOUNCES: u32 = 2;
/// The most explosions of a volley.
pub const MAX_EXPLOSIONS: usize = MAX_BOMBS * (1 + MAX_BOUNCES as usize);
