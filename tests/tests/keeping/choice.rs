use sortie_core::Content;
use sortie_core::battle::{Gear, Modifiers, Recruit, Stack};
use sortie_core::save::SaveChoice::{self, *};
use sortie_core::save::{HostChange, SaveError, compare};
use sortie_tests::session::{Session, founded, loaded};
use sortie_tests::{DAY_MS, HOUR_MS, golden};

use crate::host_data::saved_with;
use crate::{tables, veteran};

type Play = fn(&mut Session);

fn reloaded(game: &Session) -> Session {
    Session { kingdom: loaded(game.content, &game.saved()).0, ..*game }
}

/// One save, played on in two ways.
fn forked(local: impl FnOnce(&mut Session), other: impl FnOnce(&mut Session)) -> [Session; 2] {
    let mut games = [(); 2].map(|()| reloaded(&veteran(&tables(|_| {}))));
    local(&mut games[0]);
    other(&mut games[1]);
    games
}

/// The two devices must agree, but for a tie.
fn choice_of(local: &[u8], other: &[u8]) -> SaveChoice {
    let (choice, theirs) = (compare(local, other).unwrap(), compare(other, local).unwrap());
    assert_eq!(choice == AskPlayer, theirs == AskPlayer);
    assert_ne!([choice, theirs], [TakeOther; 2]);
    choice
}

fn choice(local: impl FnOnce(&mut Session), other: impl FnOnce(&mut Session)) -> SaveChoice {
    let [local, other] = forked(local, other);
    choice_of(&local.saved(), &other.saved())
}

const NOTHING: Play = |_| {};
const FARM: Play = |game| _ = game.settle(DAY_MS);
const TRAIN: Play = |game| game.kingdom.set_level(game.content, 0, 0, 41).unwrap();

fn grant(game: &mut Session, gold: u64) {
    game.kingdom.grant(game.content, gold, []).unwrap();
}

#[test]
fn every_command_is_an_act_that_beats_any_idle_fighting_and_is_told_from_any_other() {
    let acts: [Play; _] = [
        TRAIN,
        |it| it.kingdom.set_level(it.content, 0, 0, 39).unwrap(),
        |it| grant(it, 50_000),
        |it| it.kingdom.grant(it.content, 0, [Stack::new("gem", 1)]).unwrap(),
        |it| it.kingdom.grant(it.content, 0, [Stack::new("gem", 2)]).unwrap(),
        |it| it.kingdom.spend(it.content, 0, [Stack::new("broth", 1)]).unwrap(),
        |it| it.kingdom.recruit(it.content, 0, 3, Recruit::at_level(1)).unwrap(),
        |it| it.kingdom.dismiss(it.content, 0, 0).unwrap(),
        |it| it.kingdom.dispatch(it.content, 0, 0, "keep").unwrap(),
        |it| it.kingdom.recall(it.content, 0, 0).unwrap(),
        |it| it.kingdom.set_advance(it.content, 0, 0, true).unwrap(),
        |it| it.kingdom.equip(it.content, 0, 0, Gear::new(5000, None, 0)).unwrap(),
        |it| it.kingdom.equip(it.content, 0, 0, Gear::new(6000, None, 0)).unwrap(),
        |it| it.kingdom.set_modifiers(it.content, 0, 0, Modifiers::default()).unwrap(),
        |it| {
            let modifiers = Modifiers::default().with_xp_percent(200);
            it.kingdom.set_modifiers(it.content, 0, 0, modifiers).unwrap();
        },
        |it| it.kingdom.waive(it.content, 0, "peak").unwrap(),
        |it| it.kingdom.feed(it.content, 0, 0, "stew").unwrap(),
        |it| _ = it.kingdom.strike(it.content, 0, 0, 1.into()).unwrap(),
        |it| it.kingdom.feed_from_host(it.content, 0, 0, "stew").unwrap(),
        |it| it.kingdom.provision(it.content, 0, 0, "broth", 3).unwrap(),
        |it| _ = it.kingdom.collect_for_host(it.content, HOUR_MS, 0).unwrap(),
        |it| _ = it.kingdom.skip(it.content, 0, HOUR_MS).unwrap(),
        |it| it.kingdom.rebase_clock(it.content, 5).unwrap(),
        |it| _ = it.kingdom.bench(it.content, 0, 0, &mut [0; 999]).unwrap(),
        |it| it.kingdom.reset(it.content, 7).unwrap(),
    ];
    for (number, act) in acts.into_iter().enumerate() {
        assert_eq!([choice(act, FARM), choice(FARM, act)], [KeepLocal, TakeOther], "{number}");
        for (other, other_act) in acts.into_iter().enumerate().take(number) {
            let is_one_act = (other, number) == (7, 23);
            assert_eq!(choice(act, other_act) == AskPlayer, !is_one_act, "{number}, {other}");
        }
    }
}

#[test]
fn with_the_same_acts_the_longer_fight_wins_and_a_tie_keeps_the_local_one() {
    let watch: Play = |game| {
        game.kingdom.collect(game.content, HOUR_MS, 0).unwrap();
        game.kingdom.acknowledge(1).unwrap();
        game.kingdom.set_level(game.content, HOUR_MS, 0, 0).unwrap_err();
    };
    let away = |ms| move |game: &mut Session| _ = game.settle(ms);
    assert_eq!(choice(watch, away(HOUR_MS + 1)), TakeOther);
    assert_eq!([choice(watch, away(HOUR_MS)), choice(away(HOUR_MS), watch)], [KeepLocal; 2]);
    assert_eq!(choice(away(HOUR_MS - 1), watch), TakeOther);
}

#[test]
fn a_prestige_wins_over_the_life_before_it() {
    let prestige: Play = |game| {
        game.kingdom.collect(game.content, HOUR_MS, 0).unwrap();
        game.kingdom.dismiss(game.content, HOUR_MS, 0).unwrap();
        game.kingdom.recruit(game.content, HOUR_MS, 0, Recruit::at_level(1)).unwrap();
    };
    assert_eq!(choice(FARM, prestige), TakeOther);
}

#[test]
fn devices_that_begin_with_the_same_acts_are_told_apart() {
    for (starts_ms, shared, buys_ms) in [([1, 2], 9, 9), ([5, 5], 1, 5), ([5, 5], 9, 6)] {
        let day = |start_ms, prices: &'static [u64]| {
            move |game: &mut Session| {
                game.settle(start_ms);
                (0..shared).for_each(|_| grant(game, 100));
                game.settle(buys_ms);
                prices.iter().for_each(|&gold| grant(game, gold));
            }
        };
        assert_eq!(choice(day(starts_ms[0], &[1]), day(starts_ms[1], &[2, 3])), AskPlayer);
    }
}

#[test]
fn every_save_of_the_last_32_loads_is_an_ancestor_and_older_ones_are_asked_about() {
    let (mut game, mut saves) = (veteran(&tables(|_| {})), Vec::new());
    for load in 0..40 {
        game = reloaded(&reloaded(&game));
        for act in 0..6 {
            game.settle(load * DAY_MS + act);
            grant(&mut game, 1);
            saves.push(game.saved());
        }
    }
    let last = saves.pop().unwrap();
    let (forgotten, recorded) = saves.split_at(8 * 6);
    assert!(recorded.iter().all(|save| choice_of(save, &last) == TakeOther));
    assert!(forgotten.iter().all(|save| choice_of(save, &last) == AskPlayer));
}

#[test]
fn the_game_that_the_player_chose_wins_over_both() {
    let [mut chosen, replaced] = forked(TRAIN, |game| grant(game, 9));
    let (before, digest) = (chosen.saved(), chosen.digest());
    chosen.kingdom.supersede(&replaced.saved()).unwrap();
    assert_eq!(chosen.digest(), digest);
    for loser in [before, replaced.saved()] {
        assert_eq!(choice_of(&loser, &chosen.saved()), TakeOther);
    }

    let [mut restored, running] = forked(NOTHING, TRAIN);
    restored.kingdom.supersede(&running.saved()).unwrap();
    assert_eq!(choice_of(&running.saved(), &restored.saved()), TakeOther);

    let [mut descendant, ancestor] = forked(TRAIN, FARM);
    let before = descendant.saved();
    descendant.kingdom.supersede(&ancestor.saved()).unwrap();
    assert_eq!(descendant.saved(), before);
}

#[test]
fn host_data_is_an_act_or_bookkeeping_as_recorded_and_otherwise_asked_about() {
    let with = |data: &[u8], change: Option<HostChange>, play: Play| {
        let mut game = veteran(&tables(|_| {}));
        game.kingdom.record_host_data(b"gems=9", HostChange::Act);
        game.kingdom = loaded(game.content, &saved_with(&game, b"gems=9")).0;
        play(&mut game);
        change.into_iter().for_each(|change| game.kingdom.record_host_data(data, change));
        saved_with(&game, data)
    };
    let (act, bookkeeping) = (Some(HostChange::Act), Some(HostChange::Bookkeeping));
    let idle = with(b"gems=9", act, FARM);
    assert_eq!(choice_of(&idle, &with(b"gems=0", act, NOTHING)), TakeOther);
    assert_eq!(choice_of(&idle, &with(b"gems=0", None, TRAIN)), TakeOther);
    assert_eq!(choice_of(&with(b"played=1", bookkeeping, NOTHING), &idle), TakeOther);
    assert_eq!(choice_of(&with(b"gems=1", act, FARM), &with(b"gems=0", act, FARM)), AskPlayer);

    let unexplained = with(b"gems=0", None, NOTHING);
    assert_eq!(choice_of(&unexplained, &idle), AskPlayer);
    assert_eq!(choice_of(&unexplained, &with(b"gems=9", None, TRAIN)), AskPlayer);
}

#[test]
fn another_seed_is_asked_about() {
    let game = veteran(&tables(|_| {}));
    let new = |seed| Session { kingdom: founded(game.content, seed), ..game };
    assert_eq!(choice_of(&new(1).saved(), &new(1).saved()), KeepLocal);
    let mut restarted = new(2);
    restarted.kingdom.supersede(&game.saved()).unwrap();
    assert_eq!(choice_of(&game.saved(), &restarted.saved()), AskPlayer);
    assert_eq!(compare(&game.saved(), b"rubbish"), Err(SaveError::NotASave));
}

#[test]
fn the_same_stored_save_on_two_devices_is_a_common_ancestor() {
    let content = Box::leak(Box::new(Content::open(golden::read("format-1.pack").leak()).unwrap()));
    let stored = golden::read("format-1.save");
    let [mut phone, mut tablet] =
        [(); 2].map(|()| Session { kingdom: loaded(content, &stored).0, content });
    grant(&mut phone, 50_000);
    tablet.settle(tablet.kingdom.summary().clock_ms + DAY_MS);
    assert_eq!(choice_of(&stored, &tablet.saved()), TakeOther);
    assert_eq!(choice_of(&tablet.saved(), &phone.saved()), TakeOther);
    grant(&mut tablet, 1);
    assert_eq!(choice_of(&tablet.saved(), &phone.saved()), AskPlayer);
}
