//! `sortie demo`, and `sortie` with no command.

use crate::desk;

use desk::Desk;

#[test]
fn a_night_ends_with_a_collection_and_says_when_a_cap_stopped_someone() {
    let night = Desk::new().run("", 0);
    assert!(night.starts_with("Welcome back. You were away for 8h."));
    assert!(!night.contains("stopped at") && !night.contains('\x1b'));
    let capped = Desk::new().run("--rule wipe_restart_cap=40", 0);
    assert!(capped.contains("Scout stopped at the cap of 40 falls"), "{capped}");
    let total = night.lines().find(|line| line.starts_with("Total")).unwrap();
    let [.., gold, drops] = total.split_whitespace().collect::<Vec<_>>()[..] else { panic!() };
    assert!(night.contains(&format!("Collected {gold} gold and {drops} items.")));
}

#[test]
fn the_span_and_the_rules_can_be_varied() {
    let desk = Desk::new();
    let uncapped = desk.run("--away 14d --rule wipe_restart_cap=0", 0);
    assert!(uncapped.contains("away for 14d") && !uncapped.contains("stopped"));
    let short = desk.run("--rule offline_cap_ms=60000 --rule max_level=2", 0);
    assert!(short.contains("Captain stopped at the offline cap after 1m; 7h 59m earned nothing."));
}

#[test]
fn bad_flags_name_their_cause() {
    let mistakes = [
        ("--away soon", "soon"),
        ("--away 999999years", "2^53"),
        ("--rule wipe_cap=0", "wipe_restart_cap"),
        ("--rule hit_ms=0", "hit_ms"),
        ("--rule max_level=93", "--rule max_level=93: health at max_level"),
        ("--rule hit_ms", "`=`"),
        ("--content nowhere", "nowhere"),
    ];
    for (flags, cause) in mistakes {
        assert!(Desk::new().run(flags, 2).contains(cause), "{flags}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Desk::new().command().stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn the_demo_tells_a_night_of_the_starter() {
    let night = Desk::new().run("demo", 0);
    for words in [
        "Midwinter Lanterns: 6h, 150% gold, 150% drops.",
        "Archer conquered Thistledown Pasture and Owlhollow Wood.",
        "Knight conquered 4 dungeons, up to Wreckers' Strand.",
        "Captain conquered Lantern Fair.",
        "Lancer ate 1,500 × Hearth Bread, and ran out after",
        "Rarest finds",
    ] {
        assert!(night.contains(words), "{words}: {night}");
    }
    let total = night.lines().find(|line| line.starts_with("Total")).unwrap();
    assert!(night.contains(&format!("Collected {} gold", total.rsplit(' ').next().unwrap())));
    assert!(night.lines().all(|line| line.chars().count() <= 80), "{night}");
}

#[test]
fn the_demo_takes_the_same_flags() {
    let desk = Desk::new();
    assert!(desk.run("demo --away 1h --rule wipe_restart_cap=1", 0).contains("cap of 1 fall"));
    assert!(desk.run("demo --away 3650d", 0).contains("more events"));
    assert_ne!(desk.run("demo --seed 1", 0), desk.run("demo", 0));
    desk.run("init tables", 0);
    assert_eq!(desk.run("demo --content tables", 0), desk.run("", 0));
}

#[test]
fn the_odds_of_a_find_count_all_its_rows() {
    let desk = Desk::new();
    let rows = [
        "gem,10%,main,\nrat,gem,10%,main,",
        "fur,50%,,\nrat,fur,50%,,",
        "ore,50%,,0",
        "tail,99.99%,,",
        "ear,100%,,",
    ];
    let drops = rows.map(|rows| format!("\nrat,{}", rows.replace(",0", ",0,1"))).concat();
    desk.write("drops.csv", format!("monster,item,chance,roll,min,max{drops}"));
    desk.write("items.csv", "id,name\ngem,Gem\nfur,Fur\nore,Ore\ntail,Tail\near,Ear");
    desk.write("monsters.csv", "id,name,element\nrat,Rat,");
    desk.write("dungeons.csv", "id,name,gate_level\nyard,Yard,1");
    desk.write("stages.csv", "dungeon,monster,hp,atk,gold\nyard,rat,1,0,1");
    let night = desk.run("demo --content .", 0).split_whitespace().collect::<Vec<_>>().join(" ");
    for find in ["Gem 1 in 5 ", "Fur 1 in 1.33 ", "Ore 1 in 4 ", "Tail over 99%", "Ear always"] {
        assert!(night.contains(find), "{find}: {night}");
    }
}
