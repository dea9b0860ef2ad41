//! The shared scenario. Every host and every target plays these same calls, and must print
//! `tests/golden/scenario.txt`, `scenario-growth.txt` and `scenario-endless.txt` byte for byte.

use sortie_core::amount::Rounding;
use sortie_core::battle::{Gear, Modifiers, Recruit, Stack};
use sortie_core::check::{Check, Generator, Wording};
use sortie_core::save::{self, MAX_SAVE_BYTES};
use sortie_core::volley::{Bomb, Enemy, HitList, HitSlot, Point, Tuning, Volley};
use sortie_core::{Amount, Content, Kingdom};
use sortie_tests::golden;

type Lines = Result<Vec<String>, Box<dyn std::error::Error>>;

const SEED: u64 = 0x5EED_0123_4567_89AB;
const START_MS: u64 = 1_800_000_000_000;
const HOUR_MS: u64 = 3_600_000;
/// Past 2^32.
const LONG_GAP_MS: u64 = 5_000_000_007;

fn save_line(save: &[u8]) -> String {
    format!("save {}", save.iter().map(|byte| format!("{byte:02x}")).collect::<String>())
}

fn battle() -> Lines {
    let content = &Content::builtin()?;
    let mut kingdom = Kingdom::new(content, SEED).unwrap();
    let foods = ["bone_broth", "boar_stew", "pickled_poison_herb"];
    kingdom.grant(content, 0, foods.map(|food| Stack::new(food, 2)))?;
    // (level, record, dungeon)
    let roster = [(1, 0, "meadow"), (4, 0, "meadow"), (7, 138, "mine"), (60, 138, "forest")];
    for (slot, (level, record, dungeon)) in roster.into_iter().enumerate() {
        let recruit = Recruit::at_level(level).with_record(record).with_tag(100 + slot as u64);
        kingdom.recruit(content, START_MS, slot, recruit.with_innate_atk_milli(1500))?;
        kingdom.dispatch(content, START_MS, slot, dungeon)?;
    }
    kingdom.equip(content, START_MS, 1, Gear::new(12_750, Some("fire"), 59))?;
    kingdom.set_modifiers(content, START_MS, 3, Modifiers::new(150, 100_000, 250, 300))?;
    for food in foods {
        kingdom.feed(content, START_MS + 60_000, 0, food)?;
    }
    kingdom.feed(content, START_MS + 60_000, 3, "pickled_poison_herb")?;

    let mut lines = Vec::new();
    let end_ms = START_MS + 8 * HOUR_MS + LONG_GAP_MS;
    for now_ms in [START_MS + 8 * HOUR_MS, end_ms] {
        let total = kingdom.settle(content, now_ms)?.total;
        assert!(total.kills > 0 && total.falls > 0);
        lines
            .push(format!("settle {} {} {} {}", total.kills, total.falls, total.gold, total.drops));
    }

    let mut buffer = vec![0; MAX_SAVE_BYTES];
    let save = kingdom.save(content, &mut buffer)?;
    lines.push(save_line(save));
    kingdom.reset(content, 0).unwrap();
    kingdom.load(content, save)?;
    for slot in 0..roster.len() {
        let receipt = kingdom.collect(content, end_ms + HOUR_MS, slot)?;
        lines.push(format!("collect {} {} {}", receipt.number, receipt.gold, receipt.drops));
    }
    lines.push(format!("digest {:016x}", kingdom.digest(content)?));
    Ok(lines)
}

fn checks() -> Lines {
    let (mut lines, mut generator) = (Vec::new(), Generator::new(7));
    for line in ["check cha 10 else=snub -> :gift", "check 힘 21 dice=4d6kh3+1 bonus=-2 -> :lift"]
    {
        let check = Check::parse(line, None)?;
        let (chance, outcome) = (check.chance(Some(8))?, check.roll(Some(8), &mut generator));
        let text = outcome.line(Wording::default()).ok_or("the check is quiet")?;
        lines.push(format!("check {}/{} {text}", chance.ways, chance.outcomes));
    }
    Ok(lines)
}

fn volley() -> Lines {
    let mut volley = Volley::new(9, Tuning::default(), 2, 1.5)?;
    for (x, z, start_s) in [(6.0, 0.0, 0.0), (5.0, 2.25, 0.125), (4.5, -3.0, 0.25)] {
        volley.throw(Bomb::new(Point::new(0.0, 0.0, 0.0), Point::new(x, 0.0, z), start_s))?;
    }
    let enemies = (0..8).map(|id| Enemy::new(id, Point::new(4.0 + id as f64, 0.0, 0.5)));
    let (mut lines, mut hits) = (Vec::new(), HitList::new(9, [HitSlot::default(); 8]));
    for explosion in volley.explosions() {
        let struck = hits.strike(&explosion, enemies.clone())?.len();
        let Point { x, z, .. } = explosion.position;
        let [time, x, z] = [explosion.time_s, x, z].map(f64::to_bits);
        lines.push(format!("explosion {time:016x} {x:016x} {z:016x} {struck}"));
    }
    Ok(lines)
}

/// Drop tables, levels, provisions, moving on, a side dungeon and an event.
fn growth() -> Lines {
    let pack = golden::read("small-game.pack");
    let content = &Content::open(&pack)?;
    let mut kingdom = Kingdom::new_in(vec![0; content.room()], content, SEED)?;
    kingdom.grant(content, 0, [Stack::new("bread", 9000), Stack::new("pickle", 1)])?;
    // (level, record, dungeon, meals, advances)
    let roster = [
        (1, 0, "meadow", 8000, true),
        (1, 0, "meadow", 0, true),
        (5, 3, "fair", 300, true),
        (2, 3, "forest", 700, false),
    ];
    for (slot, (level, record, dungeon, meals, advances)) in roster.into_iter().enumerate() {
        kingdom.recruit(content, START_MS, slot, Recruit::at_level(level).with_record(record))?;
        kingdom.provision(content, START_MS, slot, "bread", meals)?;
        kingdom.set_advance(content, START_MS, slot, advances)?;
        kingdom.dispatch(content, START_MS, slot, dungeon)?;
    }
    let modifiers = Modifiers::new(100, 100, 105, 100).with_xp_percent(33);
    let modifiers = modifiers.with_drops_percent(137).with_damage_percent(60);
    kingdom.set_modifiers(content, START_MS, 3, modifiers)?;
    kingdom.grant_xp(content, START_MS, 3, 1234)?;
    kingdom.feed(content, START_MS, 2, "pickle")?;

    let next = kingdom.forecast(content, 0)?;
    let (level, meal) = next.level_at_ms.zip(next.last_meal_at_ms).ok_or("he does not grow")?;
    let mut lines = vec![format!("forecast {level} {meal}")];
    let end_ms = START_MS + 8 * HOUR_MS + LONG_GAP_MS;
    for now_ms in [START_MS + 8 * HOUR_MS, end_ms] {
        let it = kingdom.settle(content, now_ms)?.total;
        assert!(it.falls > 0 && it.levels > 0 && it.meals > 0);
        lines.push(format!("settle {} {} {} {}", it.kills, it.falls, it.gold, it.drops));
        lines.push(format!("growth {} {} {} {}", it.xp, it.levels, it.meals, it.conquests));
    }

    let mut buffer = vec![0; save::max_size_for(content, None)?];
    let save = kingdom.save(content, &mut buffer)?;
    lines.push(save_line(save));
    kingdom.reset(content, 0)?;
    kingdom.load(content, save)?;
    for slot in 0..roster.len() {
        let receipt = kingdom.collect(content, end_ms + HOUR_MS, slot)?;
        lines.push(format!("collect {} {} {}", receipt.number, receipt.gold, receipt.drops));
    }
    for Stack { item, count, .. } in kingdom.bag(content)? {
        lines.push(format!("bag {item} {count}"));
    }
    lines.push(format!("digest {:016x}", kingdom.digest(content)?));
    Ok(lines)
}

/// Floors, curves, timed bosses, a boost, taps, the shop and prestige, to amounts past 1e308.
fn endless() -> Lines {
    let pack = golden::read("endless-game.pack");
    let content = &Content::open(&pack)?;
    let mut kingdom = Kingdom::new_in(vec![0; content.room()], content, SEED)?;
    let mut lines = Vec::new();
    let climber = |kingdom: &Kingdom<Vec<u8>>| {
        let he = kingdom.snapshot(content, 0).unwrap();
        let (it, wall) = (he.quarry.unwrap(), he.wall.map_or(0, |wall| wall.floor));
        let place =
            format!("{} {} {wall} {} {}", it.floor, it.offset, it.pause_left_ms, it.limit_left_ms);
        format!("climber {place} {} {} {} {}", it.hp_left, he.atk, he.health, he.sack_gold)
    };
    let climb = |kingdom: &mut Kingdom<Vec<u8>>, now_ms| {
        let it = kingdom.settle(content, now_ms).unwrap().total;
        let counts =
            format!("{} {} {} {} {}", it.kills, it.falls, it.timeouts, it.floors, it.ranks);
        [format!("climb {counts} {} {}", it.gold, it.gold_spent), climber(kingdom)]
    };

    kingdom.recruit(content, START_MS, 0, Recruit::at_level(1))?;
    kingdom.set_advance(content, START_MS, 0, true)?;
    kingdom.dispatch(content, START_MS, 0, "tower")?;
    kingdom.feed_from_host(content, START_MS, 0, "advert")?;
    kingdom.strike(content, START_MS + 600, 0, 7u64.into())?;
    lines.push(climber(&kingdom));

    let mut now_ms = START_MS + 60_000;
    lines.extend(climb(&mut kingdom, now_ms));
    for it in kingdom.offers(content, 0, 0)? {
        lines.push(format!("offer {} {} {} {}", it.upgrade, it.ranks, it.price, it.atk));
    }
    let bought = kingdom.buy(content, now_ms, 0, "sword", 0)?;
    let next = kingdom.forecast_within(content, 0, HOUR_MS)?;
    let (floor, fall) = next.floor_at_ms.zip(next.fall_at_ms).ok_or("he does not climb")?;
    let rich = kingdom.forecast_gold(content, 0, 1000u64, HOUR_MS)?.ok_or("he stays poor")?;
    lines.push(format!("buy {} {} {floor} {fall} {rich}", bought.ranks, bought.price));

    kingdom.set_auto_buy(content, now_ms, 0, None, true)?;
    for gap_ms in [HOUR_MS / 10, 8 * HOUR_MS, LONG_GAP_MS] {
        now_ms += gap_ms;
        lines.extend(climb(&mut kingdom, now_ms));
    }
    assert!(kingdom.snapshot(content, 0)?.atk > Amount::parse("1e309", Rounding::Down)?);
    for it in kingdom.peek_ranks(content)? {
        lines.push(format!("ranks {} {}", it.upgrade, it.ranks));
    }

    let mut buffer = vec![0; save::max_size_for(content, None)?];
    let save = kingdom.save(content, &mut buffer)?;
    lines.push(save_line(save));
    kingdom.reset(content, 0)?;
    kingdom.load(content, save)?;
    kingdom.challenge(content, now_ms, 0)?;
    kingdom.strike(content, now_ms + 600, 0, Amount::parse("1e1000", Rounding::Down)?)?;
    lines.push(climber(&kingdom));
    kingdom.set_floor(content, now_ms + 600, 0, 700)?;
    now_ms += 2000;
    lines.extend(climb(&mut kingdom, now_ms));

    let renown = kingdom.prestige(content, now_ms, 0)?;
    let bought = kingdom.buy(content, now_ms, 0, "relic", 0)?;
    lines.push(format!("prestige {renown} {} {}", bought.ranks, bought.price));
    lines.extend(climb(&mut kingdom, now_ms + HOUR_MS));
    lines.push(format!("digest {:016x}", kingdom.digest(content)?));
    Ok(lines)
}

#[test]
fn rust_prints_the_golden_transcript_of_an_endless_game() {
    golden::assert_current("scenario-endless.txt", &(endless().unwrap().join("\n") + "\n"));
}

#[test]
fn rust_prints_the_golden_transcript_of_growth() {
    golden::assert_current("scenario-growth.txt", &(growth().unwrap().join("\n") + "\n"));
}

#[test]
fn the_games_are_baked_from_their_tables() {
    for game in ["small-game", "endless-game"] {
        let tables = golden::in_repository(&format!("tests/hosts/{game}"));
        let baked = sortie::tables::load(Some(&tables), &[]).unwrap();
        let advice = format!("run `sortie bake tests/hosts/{game} -o tests/golden/{game}.pack`");
        assert!(baked == golden::read(&format!("{game}.pack")), "{advice}");
    }
}

#[test]
fn rust_prints_the_golden_transcript() {
    let lines = [battle(), checks(), volley()].map(Result::unwrap).concat();
    golden::assert_current("scenario.txt", &(lines.join("\n") + "\n"));
}
