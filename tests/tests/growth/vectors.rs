//! The recorded battles, on the reference model. The command's tests hold the core to their lines.

use serde_json::Value;
use sortie_core::Content;
use sortie_core::battle::{Modifiers, Recruit};
use sortie_tests::agreement::assert_plays_like_the_model;
use sortie_tests::command::{Command, Order};
use sortie_tests::golden;
use sortie_tests::random::{Dice, Game};
use sortie_tests::reference::Pace;
use sortie_tests::tables::Tables;

fn command(tables: &Tables, step: &Value) -> Command {
    let or = |field: &str, default| step[field].as_u64().unwrap_or(default);
    let (number, percent) = (|field| or(field, 0), |field| or(field, 100) as u32);
    let milli = |field: &str| (step[field].as_f64().unwrap_or(0.0) * 1000.0).round() as u64;
    let item = || tables.items.iter().position(|id| step["item"] == **id).unwrap();
    let dungeon = || tables.dungeons.iter().position(|it| step["dungeon"] == it.id).unwrap();
    let upgrade = || tables.upgrades.iter().position(|it| step["upgrade"] == it.id);
    let amount = |field: &str| step[field].to_string().trim_matches('"').parse().unwrap();
    let (slot, level) = (number("warrior") as usize, number("level") as u32);
    let order = match step["do"].as_str().unwrap() {
        "settle" if step["warrior"].is_null() => return Command::Settle,
        "skip" => return Command::Skip { ms: number("ms") },
        "rebase_clock" => return Command::Rebase,
        "waive" => return Command::Waive { dungeon: dungeon() },
        "grant" => return Command::Grant { gold: 0, item: item(), count: number("count") },
        "recruit" => {
            let recruit = Recruit::at_level(level).with_innate_atk_milli(milli("innate_atk"));
            return Command::Recruit { slot, recruit };
        }
        "settle" => Order::Settle,
        "dismiss" => Order::Dismiss,
        "dispatch" => Order::Dispatch { dungeon: dungeon() },
        "challenge" => Order::Challenge,
        "recall" => Order::Recall,
        "set_level" => Order::SetLevel(level),
        "set_modifiers" => {
            let [atk, health, gold, speed] = ["atk", "health", "gold", "farm_speed"].map(percent);
            let modifiers = Modifiers::new(atk, health, gold, speed).with_xp_percent(percent("xp"));
            let modifiers = modifiers.with_drops_percent(percent("drops"));
            Order::SetModifiers(modifiers.with_damage_percent(percent("damage")))
        }
        "equip" => Order::Equip {
            atk_milli: milli("gear_atk"),
            element: step["element"].as_str().filter(|it| !it.is_empty()).map(Into::into),
            recovery: number("recovery") as u32,
        },
        "feed" => Order::Feed { item: item(), from_host: false },
        "collect" => Order::Collect { for_host: false },
        "provision" => Order::Provision { item: item(), count: number("count") as u32 },
        "set_advance" => Order::SetAdvance(step["on"] == true),
        "grant_xp" => Order::GrantXp(number("xp")),
        "strike" => Order::Strike(amount("damage")),
        "set_floor" => Order::SetFloor(number("floor") as u32),
        "buy" => Order::Buy { upgrade: upgrade().unwrap(), count: number("count") as u32 },
        "set_auto_buy" => Order::SetAutoBuy { upgrade: upgrade(), on: step["on"] == true },
        "grant_gold" => Order::GrantGold(amount("gold")),
        "spend_gold" => Order::SpendGold(amount("gold")),
        "prestige" => Order::Prestige,
        other => panic!("no such step: {other}"),
    };
    Command::Order { slot, order }
}

#[test]
fn the_model_agrees_with_every_vector() {
    let cases: Vec<_> = golden::in_repository("tests/vectors").read_dir().unwrap().collect();
    assert!(cases.len() >= 46);
    for case in cases.into_iter().map(|entry| entry.unwrap().path()) {
        println!("{}", case.display());
        let read = |name| std::fs::read_to_string(case.join(name)).unwrap();
        let pack = sortie::tables::load(Some(&case.join("content")), &[]).unwrap();
        let tables = Tables::of(&Content::open(&pack).unwrap());
        let script: Value = serde_json::from_str(&read("script.json")).unwrap();
        // The model takes only arguments that are in range.
        let expected = read("expected.jsonl");
        let steps = (script["steps"].as_array().unwrap().iter().zip(expected.lines()))
            .filter(|(_, line)| !line.contains("out_of_range"))
            .map(|(step, _)| (step["at"].as_u64().unwrap(), command(&tables, step)));
        let (steps, seed) = (steps.collect(), script["seed"].as_u64().unwrap());
        let game = Game { tables, seed, steps };
        assert_plays_like_the_model(&game, Pace::KillByKill, &mut Dice::new(&[]));
    }
}
