//! The wall: a warrior farms short of a stage that he cannot win, until he can.

use sortie_core::battle::{Modifiers, Recruit, Refusal};
use sortie_core::content::Effect;
use sortie_tests::agreement::assert_plays_like_the_model;
use sortie_tests::command::{Command, Order};
use sortie_tests::random::{Dice, Game, poll_before};
use sortie_tests::reference::{Model, Pace};
use sortie_tests::session::Session;
use sortie_tests::tables::{Food, Tables, dungeon, stage};
use sortie_tests::{DAY_MS, HOUR_MS, for_seeds};

const NIGHT_MS: u64 = 8 * HOUR_MS;

/// A harmless `cave`, and then a `pit` whose one fight deals 250 to a warrior of 100 health.
fn hopeless() -> Tables {
    let mut tables = Tables::small();
    tables.dungeons = vec![
        dungeon("cave", 1, &[stage("rat", 13, 0, 4)]),
        dungeon("pit", 1, &[stage("orc", 26, 250, 70)]),
    ];
    tables
}

fn moving_on(tables: &Tables) -> Session {
    let mut game = Session::sent_out(tables, Recruit::at_level(1), "cave");
    game.kingdom.set_advance(game.content, 0, 0, true).unwrap();
    game
}

/// His dungeon, and his wall.
fn whereabouts(game: &Session) -> (&'static str, Option<(&'static str, u32)>) {
    let warrior = game.warrior();
    (warrior.quarry.unwrap().dungeon, warrior.wall.map(|it| (it.dungeon, it.offset)))
}

#[test]
fn a_hopeless_dungeon_costs_one_fall_and_not_the_night() {
    let game = &mut moving_on(&hopeless());
    let night = game.settle(NIGHT_MS);
    assert_eq!((night.kills, night.falls, night.gold), (960, 1, 3840.into()));
    assert_eq!(whereabouts(game), ("cave", Some(("pit", 0))));
}

#[test]
fn he_takes_it_on_the_first_lap_in_which_he_would_win() {
    for (meals, conquests) in [(3, 0), (4, 1)] {
        let game = &mut moving_on(&hopeless());
        game.settle(NIGHT_MS);
        game.kingdom.provision(game.content, NIGHT_MS, 0, "broth", meals).unwrap();
        let next = game.kingdom.forecast(game.content, 0).unwrap();
        assert_eq!(next.conquest_at_ms.is_some(), conquests == 1);
        assert_eq!(game.settle(NIGHT_MS + 30_000).conquests, conquests);
    }
}

#[test]
fn without_the_order_he_stays_where_he_was_sent() {
    let game = &mut Session::sent_out(&hopeless(), Recruit::at_level(1).with_record(1), "pit");
    assert_eq!(game.settle(NIGHT_MS).kills, 0);
    assert_eq!(whereabouts(game), ("pit", Some(("pit", 0))));
}

#[test]
fn a_charm_does_not_pin_him_to_a_stage_that_he_cannot_win() {
    let mut tables = hopeless();
    tables.dungeons[0].stages.extend([stage("imp", 13, 0, 1), stage("orc", 26, 250, 70)]);
    let game = &mut Session::sent_out(&tables, Recruit::at_level(1), "cave");
    let charm = sortie_core::battle::Gear::new(0, None, 100);
    game.kingdom.equip(game.content, 0, 0, charm).unwrap();
    let years = game.settle(1000 * DAY_MS);
    assert_eq!((years.falls, whereabouts(game)), (1, ("cave", Some(("cave", 2)))));
    let kills = |monster| game.kingdom.kills_of(game.content, 0, monster).unwrap();
    assert_eq!(["rat", "imp", "orc"].map(kills), [1_440_001, 1_440_000, 0]);
}

#[test]
fn the_buff_of_the_next_millisecond_decides() {
    let mut tables = hopeless();
    // The pit takes 8 s and deals 80, or twice that in the mud. The mud dries as his tenth lap ends.
    (tables.rules.retaliation_ms, tables.dungeons[1].stages[0].atk) = (1000, 10);
    tables.items.push("mud".into());
    let duration_ms = 10_000 + 8000 + 10 * 30_000;
    tables.foods.push(Food {
        item: "mud".into(),
        effect: Effect::WarriorAtk,
        amount: 50,
        duration_ms,
    });
    let game = &mut Session::sent_out(&tables, Recruit::at_level(1).with_record(1), "pit");
    game.kingdom.set_advance(game.content, 0, 0, true).unwrap();
    game.kingdom.feed(game.content, 0, 0, "mud").unwrap();
    assert_eq!(game.settle(duration_ms).kills, 10);
    assert_eq!(whereabouts(game), ("pit", None));
}

#[test]
fn a_challenge_a_recall_and_a_dispatch_that_moves_him_remove_it() {
    let walled = &mut moving_on(&hopeless());
    assert_eq!(walled.kingdom.challenge(walled.content, 0, 0), Err(Refusal::NoWall));
    walled.settle(8000);
    let after = |command: fn(&mut Session) -> Result<(), Refusal>| {
        let mut game = walled.clone();
        command(&mut game).unwrap();
        game
    };
    let challenged = after(|it| it.kingdom.challenge(it.content, 0, 0));
    assert_eq!((whereabouts(&challenged), challenged.warrior().health), (("pit", None), 0.into()));
    assert_eq!(after(|it| it.kingdom.recall(it.content, 0, 0)).warrior().wall, None);
    assert_eq!(after(|it| it.kingdom.dispatch(it.content, 0, 0, "pit")).warrior().wall, None);
    let unmoved = after(|it| it.kingdom.dispatch(it.content, 0, 0, "cave"));
    assert_eq!(whereabouts(&unmoved), ("cave", Some(("pit", 0))));
}

#[test]
fn a_saved_wall_follows_its_dungeon_or_is_forgotten() {
    let game = &mut moving_on(&hopeless());
    game.settle(NIGHT_MS);
    let under = |edit: fn(&mut Tables)| {
        let mut tables = hopeless();
        edit(&mut tables);
        whereabouts(&game.under(&tables).0).1
    };
    assert_eq!(
        under(|it| it.dungeons.insert(0, dungeon("yard", 1, &[stage("rat", 1, 0, 1)]))),
        Some(("pit", 0))
    );
    assert_eq!(under(|it| it.dungeons.truncate(1)), None);
    assert_eq!(under(|it| it.dungeons[1].side = true), None);
}

/// A random game in which walls rise and fall: warriors grow frail or tough, and are told to try.
fn walled(dice: &mut Dice<'_>, longest_gap_ms: u64) -> Game {
    let mut game = Game::boosted(dice, longest_gap_ms);
    for (now, command) in std::mem::take(&mut game.steps) {
        game.steps.push((now, command));
        let damage = Modifiers::default().with_damage_percent(dice.pick(&[30, 100, 1000]));
        let charm = Order::Equip { atk_milli: 0, element: None, recovery: 100 };
        let order = dice.pick(&[Order::Challenge, Order::SetModifiers(damage), charm]);
        if dice.one_in(4) {
            game.steps.push((now, Command::Order { slot: dice.up_to(3) as usize, order }));
        }
    }
    game
}

#[test]
fn the_core_equals_the_model() {
    // Walls in his own dungeon that turn him back, and walls in the next.
    let mut seen = [0; 2];
    for (seeds, gap_ms, pace) in [(40, 3000, Pace::Ticks(1)), (200, 200_000, Pace::KillByKill)] {
        for_seeds(seeds, |dice| {
            let game = walled(dice, gap_ms);
            assert_plays_like_the_model(&game, pace, dice);
            let mut model = Model::new(&game.tables, game.seed, Pace::KillByKill);
            for (now, command) in &game.steps {
                let _ = model.run(*now, command);
                let places =
                    model.warriors.iter().flatten().filter_map(|it| it.place().zip(it.wall));
                for (stage, wall) in places.filter(|(stage, wall)| stage < wall) {
                    seen[usize::from(wall.dungeon > stage.dungeon)] += 1;
                }
            }
        });
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn any_split_of_time_gives_the_same_digest() {
    for_seeds(60, |dice| {
        let game = walled(dice, DAY_MS).without_caps();
        let content = game.tables.content();
        let polled = game.play(content, |kingdom, now, command| {
            poll_before(kingdom, content, now, command, dice);
        });
        let [polled, unwatched] = [polled, game.play(content, |_, _, _| {})].map(|mut kingdom| {
            kingdom.settle(content, 0).unwrap();
            kingdom.digest(content).unwrap()
        });
        assert_eq!(polled, unwatched);
    });
}
