//! Floors, time limits, large amounts, upgrades and prestige.

mod agreement;
mod auto_buy;
mod changed_content;
mod extremes;
mod floors;
mod forecasts;
mod limits;
mod pinned;
mod promise;
mod shop;

use sortie_core::battle::Recruit;
use sortie_core::{Amount, Content, Kingdom};
use sortie_tests::random::{Dice, Game};
use sortie_tests::session::Session;
use sortie_tests::tables::UpgradeKind::{Add, Percent};
use sortie_tests::tables::{Dungeon, Stage, Tables, Upgrade, dungeon, growth, stage, upgrade};

fn amount(text: &str) -> Amount {
    text.parse().unwrap()
}

/// A harmless `tower` of 30 floors, each of three rats and a timed orc that gives renown.
/// A `sword` costs gold from his own purse, and a `relic` renown.
fn tower(edit: impl FnOnce(&mut Tables)) -> Tables {
    let mut tables = Tables::small();
    (tables.rules.hit_ms, tables.rules.own_purse) = (1000, 1);
    let stages = [
        Stage { count: 3, ..stage("rat", 10, 0, 2) },
        Stage { limit_ms: 30_000, renown: 1, ..stage("orc", 50, 0, 9) },
    ];
    tables.dungeons = vec![Dungeon {
        floors: 30,
        pause_ms: 500,
        hp_growth: growth("1.55"),
        gold_growth: growth("1.15"),
        ..dungeon("tower", 1, &stages)
    }];
    tables.upgrades = vec![
        upgrade("sword", "atk", Add, "3", 10, "2"),
        Upgrade { currency: "renown".into(), ..upgrade("relic", "atk", Percent, "10", 1, "1") },
    ];
    edit(&mut tables);
    tables
}

/// At level 1, under the standing order to move on.
fn climbing(tables: &Tables) -> Session {
    let mut game = Session::sent_out(tables, Recruit::at_level(1), "tower");
    game.kingdom.set_advance(game.content, 0, 0, true).unwrap();
    game
}

/// [`climbing`], and buying by himself.
fn buying(tables: &Tables) -> Session {
    let mut game = climbing(tables);
    game.kingdom.set_auto_buy(game.content, 0, 0, None, true).unwrap();
    game
}

type Case<T> = (&'static str, fn(&T) -> bool);

/// Fails if the random games have stopped reaching the cases that matter.
#[track_caller]
fn assert_reached<T>(outcomes: &[T], cases: &[Case<T>]) {
    let count = |&(name, case): &Case<T>| (name, outcomes.iter().filter(|it| case(it)).count());
    let counts: Vec<_> = cases.iter().map(count).collect();
    assert!(counts.iter().all(|&(_, count)| count > 3), "{counts:?}");
}

/// Part of the way through a game, with everyone settled.
fn under_way(mut game: Game, dice: &mut Dice<'_>) -> (Kingdom, &'static Content<'static>) {
    game.steps.truncate(8 + dice.below(game.steps.len()));
    let content = game.tables.content();
    let mut kingdom = game.play(content, |_, _, _| {});
    kingdom.settle(content, 0).unwrap();
    (kingdom, content)
}
