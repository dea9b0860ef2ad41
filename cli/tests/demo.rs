//! `sortie` with no command.

mod desk;

use desk::Desk;

#[test]
fn a_night_ends_with_a_collection_and_says_when_a_cap_stopped_someone() {
    let night = Desk::new().run("", 0);
    assert!(night.starts_with("Welcome back. You were away for 8h."));
    assert!(night.contains("Scout stopped at the cap of 40 falls") && !night.contains('\x1b'));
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
