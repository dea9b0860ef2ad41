//! With no setting changed, nothing is lost.

use sortie_core::battle::{Modifiers, Recruit, Refusal, Stack};
use sortie_core::content::Effect;
use sortie_core::limits::{MAX_AMOUNT, MAX_DURATION_MS};
use sortie_core::save;
use sortie_core::{Content, Kingdom};
use sortie_tests::agreement::assert_plays_like_the_model;
use sortie_tests::command::{Command, Order};
use sortie_tests::random::{Dice, Game};
use sortie_tests::reference::Pace;
use sortie_tests::session::{Session, founded};
use sortie_tests::tables::{Food, Odds, Tables, dungeon, event, in_roll, monster, stage};
use sortie_tests::{DAY_MS, HOUR_MS, golden};

const MINUTE_MS: u64 = 60_000;
const KILL_MS: u64 = 30_000;

/// One harmless stage of 4 gold, on which a veteran kills every [`KILL_MS`].
fn field(edit: impl FnOnce(&mut Tables)) -> Tables {
    let mut tables = Tables::small();
    tables.monsters = vec![monster("rat", None, &["hide", "bone", "gem"])];
    tables.dungeons = vec![dungeon("field", 1, &[stage("rat", 1, 0, 4)])];
    edit(&mut tables);
    tables
}

fn patrol(tables: &Tables, modifiers: Modifiers) -> Session {
    let mut game = Session::sent_out(tables, Recruit::at_level(1).with_record(1), "field");
    game.kingdom.set_modifiers(game.content, 0, 0, modifiers).unwrap();
    game
}

fn add_food(tables: &mut Tables, item: &str, effect: Effect, amount: u64, duration_ms: u64) {
    tables.items.push(item.into());
    tables.foods.push(Food { item: item.into(), effect, amount, duration_ms });
}

fn assert_two_weeks_away_equal_two_weeks_watched(pack: &[u8]) {
    let content = &Content::open(pack).unwrap();
    let (mut away, first) = (founded(content, 7), content.dungeons().next().unwrap());
    let start_ms = content.events().next().map_or(0, |event| event.start_ms - DAY_MS);
    for slot in 0..6 {
        away.recruit(content, start_ms, slot, Recruit::at_level(1 + slot as u32)).unwrap();
        away.dispatch(content, start_ms, slot, first.id).unwrap();
        away.set_advance(content, start_ms, slot, slot % 2 == 0).unwrap();
    }
    let (mut watched, end_ms) = (away.clone(), start_ms + 14 * DAY_MS);
    for now_ms in (start_ms..=end_ms).step_by(MINUTE_MS as usize) {
        watched.settle(content, now_ms).unwrap();
    }
    let report = away.settle(content, end_ms).unwrap();
    assert_eq!(away.digest(content), watched.digest(content));
    assert!(report.warriors.iter().any(|tally| tally.falls > 40), "{report:?}");
}

#[test]
fn without_a_rules_table_two_weeks_away_give_the_digest_of_two_weeks_watched() {
    for game in ["cli/content", "cli/starter"] {
        let paths = golden::in_repository(game).read_dir().unwrap().map(|it| it.unwrap().path());
        let folder = tempfile::tempdir().unwrap();
        for path in paths.filter(|path| !path.ends_with("rules.csv")) {
            std::fs::copy(&path, folder.path().join(path.file_name().unwrap())).unwrap();
        }
        let pack = sortie::tables::load(Some(folder.path()), &[]).unwrap();
        assert_two_weeks_away_equal_two_weeks_watched(&pack);
    }
}

#[test]
fn the_built_in_content_has_no_cap_and_carries_gold_as_baked_today_and_as_released() {
    for pack in [sortie_core::content::BUILTIN_PACK, &golden::read("released/builtin.pack")] {
        assert_two_weeks_away_equal_two_weeks_watched(pack);
        assert_eq!(Content::open(pack).unwrap().rules().carry_gold, 1);
    }
}

#[test]
fn every_percent_of_a_gold_modifier_pays_unless_the_designer_turns_that_off() {
    let gold_of_100_kills = |tables: &Tables, percent| {
        patrol(tables, Modifiers::new(100, 100, percent, 100)).settle(100 * KILL_MS).gold
    };
    let [usual, rounded] = [field(|_| {}), field(|it| it.rules.carry_gold = 0)];
    assert_eq!([99, 100, 119].map(|it| gold_of_100_kills(&usual, it)), [396, 400, 476]);
    assert_eq!([99, 100, 119].map(|it| gold_of_100_kills(&rounded, it)), [300, 400, 400]);
}

#[test]
fn a_pool_drops_what_a_roll_of_equal_weights_does_under_the_modifier_and_events() {
    let pool = field(|it| it.events = vec![event("fair", 0, 500 * KILL_MS, 300)]);
    let mut roll = pool.clone();
    let rat = &mut roll.monsters[0];
    rat.drops = rat.loot.drain(..).map(|it| in_roll("loot", Some(&it), Odds::Weight(1))).collect();
    let [of_pool, of_roll] = [pool, roll].map(|tables| {
        let mut game = patrol(&tables, Modifiers::default().with_drops_percent(150));
        let forecast = game.kingdom.forecast_yield(game.content, 0, "field", 1000 * KILL_MS);
        assert_eq!(forecast.unwrap().drops, 500 * 3 * 3 / 2 + 500 * 3 / 2);
        assert_eq!(Ok(game.settle(1000 * KILL_MS)), forecast);
        game.sack()
    });
    assert_eq!((of_pool.len(), &of_pool), (3, &of_roll));
}

#[test]
fn the_pools_of_a_stored_pack_follow_the_drops_modifier() {
    let pack = golden::read("format-1.pack");
    let content = &Content::open(&pack).unwrap();
    let mut kingdom = Kingdom::new(content, 7).unwrap();
    kingdom.recruit(content, 0, 0, Recruit::at_level(1)).unwrap();
    kingdom.set_modifiers(content, 0, 0, Modifiers::default().with_drops_percent(300)).unwrap();
    kingdom.dispatch(content, 0, 0, "meadow").unwrap();
    let tally = kingdom.settle(content, HOUR_MS).unwrap().total;
    assert!(tally.kills > 0 && tally.drops == 3 * tally.kills, "{tally:?}");
}

/// The buff, as its amount and minutes left, after foods of these amounts and minutes.
fn buff_after(effect: Effect, foods: [(u64, u64); 2]) -> (u32, u64) {
    let tables = field(|it| {
        for (item, (amount, minutes)) in ["first", "second"].into_iter().zip(foods) {
            add_food(it, item, effect, amount, minutes * MINUTE_MS);
        }
    });
    let mut game = patrol(&tables, Modifiers::default());
    ["first", "second"].iter().for_each(|it| game.kingdom.feed(game.content, 0, 0, it).unwrap());
    let buff = game.warrior().atk_buff.or(game.warrior().loot_buff).unwrap();
    (buff.amount, buff.ends_at_ms / MINUTE_MS)
}

#[test]
fn buffs_of_one_kind_merge_into_the_larger_and_one_without_a_bonus_replaces() {
    let (peppers, stew, mud, water) = ((200, 600), (150, 30), (50, 9), (100, 5));
    for (foods, merged) in [
        ([peppers, stew], (200, 615)),
        ([stew, peppers], (200, 615)),
        ([stew, stew], (150, 60)),
        ([mud, mud], (50, 18)),
        ([peppers, mud], (50, 9)),
        ([mud, stew], (150, 30)),
        ([peppers, water], (100, 5)),
    ] {
        assert_eq!(buff_after(Effect::WarriorAtk, foods), merged, "{foods:?}");
    }
    assert_eq!(buff_after(Effect::LootBonus, [(3, 60), (1, 30)]), (3, 70));
    assert_eq!(buff_after(Effect::LootBonus, [(3, 60), (0, 30)]), (0, 30));
}

#[test]
fn a_merged_buff_stops_at_the_ceiling_on_times() {
    let tables = field(|it| {
        add_food(it, "feast", Effect::WarriorAtk, 1000, MAX_DURATION_MS);
        add_food(it, "crumb", Effect::WarriorAtk, 999, MAX_DURATION_MS);
    });
    let Session { kingdom, content } = &mut patrol(&tables, Modifiers::default());
    for item in ["feast", "crumb"].into_iter().cycle().take(30_000) {
        kingdom.feed_from_host(content, 0, 0, item).unwrap();
    }
    let buff = kingdom.snapshot(content, 0).unwrap().atk_buff.unwrap();
    assert_eq!((buff.amount, buff.ends_at_ms), (1000, MAX_AMOUNT));
    sortie_tests::reload(kingdom, content);
}

#[test]
fn in_a_skip_the_present_event_pays_until_its_end_and_no_later_one_counts() {
    let tables = field(|it| {
        it.events =
            vec![event("fair", HOUR_MS, DAY_MS, 300), event("moon", DAY_MS, 9 * DAY_MS, 900)];
    });
    let usual_gold = 4 * 7 * DAY_MS / KILL_MS;
    for (now_ms, kills_in_the_fair) in [(0, 0), (DAY_MS - 1000, 1), (DAY_MS - HOUR_MS, 120)] {
        let mut game = patrol(&tables, Modifiers::default());
        game.settle(now_ms);
        let forecast = game.kingdom.forecast_skip(game.content, 0, 7 * DAY_MS).unwrap();
        let skipped = game.kingdom.skip(game.content, now_ms, 7 * DAY_MS).unwrap().total;
        assert_eq!((skipped.gold.word(), forecast), (usual_gold + 8 * kills_in_the_fair, skipped));
    }
}

#[test]
fn meals_that_do_not_fit_the_bag_stay_with_him_and_no_command_loses_them() {
    let tables = field(|it| add_food(it, "tea", Effect::Heal, 10, 0));
    let mut game = patrol(&tables, Modifiers::default());
    let (kingdom, content) = (&mut game.kingdom, game.content);
    kingdom.provision(content, 0, 0, "broth", 10).unwrap();
    kingdom.grant(content, 0, [Stack::new("broth", MAX_AMOUNT - 990 - 3)]).unwrap();

    let digest = kingdom.digest(content);
    assert_eq!(kingdom.dismiss(content, 0, 0), Err(Refusal::BagFull));
    assert_eq!(kingdom.provision(content, 0, 0, "tea", 1), Err(Refusal::BagFull));
    assert_eq!(kingdom.bench_size(content, 0, 0), Err(Refusal::BagFull));
    let benched = kingdom.bench(content, 0, 0, &mut [0; 1024]).err();
    assert_eq!(benched, Some(save::Error::Refused(Refusal::BagFull)));
    assert_eq!(kingdom.digest(content), digest);

    for (item, count, carried) in
        [("broth", 10, 10), ("broth", 2, 7), ("tea", 0, 7), ("broth", 20, 20)]
    {
        game.kingdom.provision(content, 0, 0, item, count).unwrap();
        assert_eq!(game.warrior().provisions, Some(Stack::new("broth", carried)));
        assert_eq!(game.in_bag("broth") + carried, MAX_AMOUNT + 7);
    }
    game.kingdom.spend(content, 0, [Stack::new("broth", 7)]).unwrap();
    assert_eq!((game.kingdom.dismiss(content, 0, 0), game.in_bag("broth")), (Ok(()), MAX_AMOUNT));
}

#[test]
fn the_model_agrees_on_meals_and_a_bag_that_is_nearly_full() {
    let tables = field(|it| add_food(it, "tea", Effect::Heal, 10, 0));
    sortie_tests::for_seeds(50, |dice: &mut Dice<'_>| {
        let step = |dice: &mut Dice<'_>| {
            let (item, count) = (dice.pick(&[3, 6]), dice.up_to(9));
            let order = |order| Command::Order { slot: 0, order };
            match dice.below(7) {
                0 => Command::Recruit { slot: 0, recruit: Recruit::at_level(1) },
                1 => Command::Grant { gold: 0, item, count: MAX_AMOUNT },
                2 => Command::Spend { gold: 0, item, count },
                3 => order(Order::Dismiss),
                _ => order(Order::Provision { item, count: count as u32 }),
            }
        };
        let steps = (0..60).map(|_| (0, step(dice))).collect();
        let game = Game { tables: tables.clone(), seed: 7, steps };
        assert_plays_like_the_model(&game, Pace::KillByKill, dice);
    });
}
