//! Every command and view.

mod clock;
mod collect;
mod commands;
mod digest;
mod economy;
mod forecasts;
mod holdings;
mod news;
mod progress;
mod room;
mod snapshot;
mod strike;

pub use holdings::Summary;
pub use progress::{DungeonProgress, MonsterKills};
pub use room::{Kingdom, KingdomView, NoRoom, StandardRoom};
pub use snapshot::{Buff, Place, Quarry, Snapshot};
