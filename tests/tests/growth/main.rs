//! Levels, provisions, moving on, side dungeons and events.

mod agreement;
mod boosts;
mod ceilings;
mod changed_content;
mod commands;
mod defaults;
mod forecasts;
mod kept_progress;
mod promise;
mod vectors;
mod wall;

use sortie_tests::tables::{Level, Tables, side_dungeon, stage};

/// [`Tables::small`] with ten levels of 100 XP and stages of 10 XP. The side
/// dungeon `fair` is open, and `vault` comes after it. Neither hurts.
fn growing(edit: impl FnOnce(&mut Tables)) -> Tables {
    let mut tables = Tables::small();
    tables.set_levels([Level { xp_to_next: 100, atk: None, health: None }; 10]);
    let stages = vec![stage("rat", 13, 0, 1); 4];
    tables.dungeons.push(side_dungeon("fair", None, &stages));
    tables.dungeons.push(side_dungeon("vault", Some("fair"), &stages));
    tables.dungeons.iter_mut().flat_map(|it| &mut it.stages).for_each(|it| it.xp = 10);
    edit(&mut tables);
    tables
}
