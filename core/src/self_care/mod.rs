//! The self-care loop: it keeps the player alive, and stays out of his way.
//!
//! The player does all the attacking; nothing here can name an opponent. A *pass* runs the
//! [`Block`]s of a [`Config`]'s recipe in order. The host gives [`SelfCare::step`] a fresh
//! [`Observation`], carries out the one [`Step`] that comes back, and asks again. So every block
//! acts on the game as it is now, and a costly [`LookUp`] is made only when a block needs it.
//!
//! ```
//! use sortie_core::self_care::*;
//!
//! let mut config = Config::default();
//! config.set_recipe(&[Block::Cure])?;
//! config.set(Setting::UseMagery, 0)?;
//! let mut care = SelfCare::new(config)?;
//!
//! let mut player = Observation::default();
//! (player.health, player.max_health, player.poisoned) = (90, 120, true);
//! loop {
//!     match care.step(&player)? {
//!         Step::LookUp(LookUp::Potion(_)) => care.answer(Answer::Item(ItemId::new(7)))?,
//!         Step::Act(Action::Drink(Potion::Cure, _)) => player.poisoned = false,
//!         step if step.yields() => break,
//!         _ => {}
//!     }
//! }
//! assert!(!player.poisoned);
//! # Ok::<(), SelfCareError>(())
//! ```

mod blocks;
mod config;
mod error;
mod observation;
mod pass;
mod permission;
mod setting;
mod spell;
mod step;
mod timer;
mod weapon;

pub use config::{Block, Config};
pub use error::SelfCareError;
pub use observation::{Caster, ItemId, Observation, WEAPON_SLOTS, Weapon};
pub use pass::SelfCare;
pub use setting::Setting;
pub use spell::{Reagent, Reagents, Spell};
pub use step::{Action, Answer, JournalEvent, LookUp, Notice, Potion, Step, StepKind};
