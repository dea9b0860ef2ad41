//! Every command and view.

mod clock;
mod collect;
mod commands;
mod digest;
mod economy;
mod forecasts;
mod holdings;
mod news;
mod offers;
mod prestige;
mod progress;
mod room;
mod shop;
mod snapshot;
mod strike;

pub use holdings::Summary;
pub use offers::{Offer, Ranks};
pub use progress::{DungeonProgress, MonsterKills};
pub use room::{Kingdom, KingdomView, NoRoom, StandardRoom};
pub use shop::Purchase;
pub use snapshot::{Buff, Place, Quarry, Snapshot};
