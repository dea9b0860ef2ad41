use sortie_core::Content;
use sortie_core::save::SaveError;
use sortie_core::save::keeper::{Answer, FIRST_CONFLICT_COPY, File, Keeper, Outcome, Source, Step};
use sortie_tests::session::{Session, founded};
use sortie_tests::{HOUR_MS, with_checksum};

use crate::{tables, veteran};
use sortie_tests::disk::{Disk, Fault};

/// One game's saves, an hour apart.
fn saves<const N: usize>() -> (&'static Content<'static>, [Vec<u8>; N]) {
    let mut game = veteran(&tables(|_| {}));
    let saves = std::array::from_fn(|hours| {
        game.kingdom.collect(game.content, hours as u64 * HOUR_MS, 0).unwrap();
        game.saved()
    });
    (game.content, saves)
}

type Files<'a> = &'a [(File, &'a [u8])];

fn disk(files: Files<'_>) -> Disk {
    Disk {
        files: files.iter().map(|&(file, bytes)| (file, bytes.to_vec())).collect(),
        ..Disk::default()
    }
}

fn started(disk: &mut Disk, content: &Content<'_>) -> (Keeper, Outcome) {
    let mut keeper = Keeper::default();
    let outcome = disk.start(&mut keeper, content).unwrap();
    (keeper, outcome)
}

fn save_and_backup(disk: &Disk) -> [&[u8]; 2] {
    [File::Save, File::Backup].map(|file| &disk.files[&file][..])
}

fn too_new(save: &[u8]) -> Vec<u8> {
    with_checksum([&save[..4], &[99], &save[5..]].concat())
}

#[test]
fn the_save_before_is_the_backup_and_a_repeat_does_not_push_it_out() {
    let (content, [first, second]) = saves();
    for can_rename in [false, true] {
        let mut disk = Disk { can_rename, ..Disk::default() };
        let (mut keeper, outcome) = started(&mut disk, content);
        assert_eq!((outcome.source, outcome.is_new, disk.files.len()), (Source::NewGame, true, 0));
        for (save, backup) in [(&first, &first), (&second, &first), (&second, &first)] {
            let outcome = disk.save(&mut keeper, content, save).unwrap();
            assert_eq!((outcome.result, outcome.other_instance_saved), (Ok(()), false));
            assert_eq!((save_and_backup(&disk), disk.files.len()), ([&save[..], backup], 2));
        }
    }
}

#[test]
fn a_game_is_new_until_a_save_holds_what_the_host_set_up() {
    let (content, [played]) = saves();
    let mut game = Session { kingdom: founded(content, 3), content };
    let is_new = |save: &[u8]| started(&mut disk(&[(File::Save, save)]), content).1.is_new;
    assert!(game.kingdom.is_new() && is_new(&game.saved()) && !is_new(&played));
    let set_ups: [fn(&mut Session); 3] = [
        |it| it.kingdom.grant(it.content, 1, []).unwrap(),
        |it| it.kingdom.grant(it.content, 0, [sortie_core::battle::Stack::new("gem", 1)]).unwrap(),
        |it| it.kingdom.waive(it.content, 0, "peak").unwrap(),
    ];
    game.settle(HOUR_MS);
    assert!(game.kingdom.is_new() && is_new(&game.saved()));
    for set_up in set_ups {
        let mut game = game.clone();
        set_up(&mut game);
        assert!(!game.kingdom.is_new() && !is_new(&game.saved()));
    }
}

#[test]
fn what_cannot_be_used_stops_the_start_and_is_left_alone() {
    let (content, [sound]) = saves();
    let (newer, cut) = (&too_new(&sound)[..], &sound[..20]);
    let cases: [(Files<'_>, _, _); 5] = [
        (&[(File::Save, newer), (File::Backup, &sound)], SaveError::TooNew, File::Save),
        (&[(File::Save, cut), (File::Backup, newer)], SaveError::TooNew, File::Backup),
        (&[(File::Save, cut), (File::Backup, b"rubbish")], SaveError::Cut, File::Save),
        (&[(File::Save, cut)], SaveError::Cut, File::Save),
        (&[(File::Backup, cut)], SaveError::Cut, File::Backup),
    ];
    for (files, error, file) in cases {
        let mut after = disk(files);
        let (_, outcome) = started(&mut after, content);
        assert_eq!((outcome.result, outcome.failed_file), (Err(error), Some(file)));
        assert_eq!((outcome.source, after.files), (Source::Running, disk(files).files));
    }
}

#[test]
fn on_a_full_disk_the_backup_plays_and_the_damaged_save_is_not_overwritten() {
    let (content, [old, new]) = saves();
    let mut disk =
        Disk { is_full: true, ..disk(&[(File::Save, &new[..20]), (File::Backup, &old)]) };
    let (mut keeper, outcome) = started(&mut disk, content);
    assert_eq!((outcome.source, outcome.damage), (Source::Backup, Some(SaveError::Cut)));
    assert!(outcome.result.is_ok() && outcome.receipts_rewound);
    let failed = disk.save(&mut keeper, content, &new).unwrap();
    assert_eq!(
        (failed.result, failed.failed_file),
        (Err(SaveError::StorageFailed), Some(File::Kept(1)))
    );
    disk.is_full = false;
    let saved = disk.save(&mut keeper, content, &new).unwrap();
    assert_eq!((saved.kept, saved.other_instance_saved), (Some(1), false));
    assert_eq!((disk.kept(), save_and_backup(&disk)), (vec![&new[..20]], [&new[..], &old]));
}

#[test]
fn a_load_that_loses_something_keeps_one_copy_however_often_it_is_started() {
    let (content, [save]) = saves();
    let lower = tables(|it| (it.rules.revision, it.rules.max_level) = (3, 30));
    let after = Session { kingdom: sortie_tests::session::loaded(content, &save).0, content }
        .under(&lower)
        .0;
    for is_full in [false, true] {
        let mut disk = Disk { is_full, ..disk(&[(File::Save, &save)]) };
        started(&mut disk, after.content);
        let (mut keeper, _) = started(&mut disk, after.content);
        disk.is_full = false;
        assert!(
            !disk.save(&mut keeper, after.content, &after.saved()).unwrap().other_instance_saved
        );
        started(&mut disk, after.content);
        assert_eq!(disk.kept(), [&save]);
    }
}

#[test]
fn the_wrong_content_is_refused_unless_the_loss_is_accepted() {
    let (_, [save]) = saves();
    let older = tables(|it| (it.rules.revision, it.rules.max_level) = (1, 30)).content();
    let mut disk = disk(&[(File::Save, &save)]);
    let (mut keeper, outcome) = started(&mut disk, older);
    assert_eq!((outcome.result, disk.files.len()), (Err(SaveError::WouldLoseProgress), 1));
    let imported = disk.replace(&mut keeper, older, None, &save).unwrap();
    assert_eq!((imported.result, disk.files.len()), (Err(SaveError::WouldLoseProgress), 1));
    let step = keeper.start(true);
    assert_eq!(disk.run(&mut keeper, older, step, [&[]; 2]).unwrap().source, Source::Save);
    assert_eq!(disk.kept(), [&save]);
}

/// The saves of an instance that loads `save` and is granted this gold, after each grant.
fn played_on<const N: usize>(
    content: &'static Content<'_>,
    save: &[u8],
    gold: u64,
) -> [Vec<u8>; N] {
    let mut game = Session { kingdom: sortie_tests::session::loaded(content, save).0, content };
    std::array::from_fn(|_| {
        game.kingdom.grant(content, gold, []).unwrap();
        game.saved()
    })
}

#[test]
fn what_another_instance_saved_is_kept_and_told_if_both_have_acted() {
    let (content, [start]) = saves();
    let ([mine], [theirs]) = (played_on(content, &start, 1), played_on(content, &start, 2));
    for file in [File::Save, File::Backup] {
        let mut disk = disk(&[(File::Save, &start)]);
        let (mut keeper, _) = started(&mut disk, content);
        disk.files = [(file, theirs.clone())].into();
        let outcome = disk.save(&mut keeper, content, &mine).unwrap();
        assert_eq!((outcome.other_instance_saved, outcome.kept), (true, Some(FIRST_CONFLICT_COPY)));
        assert_eq!((disk.kept(), save_and_backup(&disk)), (vec![&theirs[..]], [&mine[..]; 2]));
    }
}

#[test]
fn a_save_that_descends_from_the_running_game_is_never_overwritten() {
    let (content, [start]) = saves();
    let [theirs, later] = played_on(content, &start, 2);
    let mut disk = disk(&[(File::Save, &start)]);
    let (mut keeper, _) = started(&mut disk, content);
    disk.files.insert(File::Save, theirs.clone());
    // Not even if the host does not take it up.
    for _ in 0..2 {
        let outcome = disk.save(&mut keeper, content, &start).unwrap();
        assert_eq!((outcome.source, &disk.files[&File::Save]), (Source::Save, &theirs));
    }
    let outcome = disk.save(&mut keeper, content, &later).unwrap();
    assert_eq!((outcome.source, outcome.kept), (Source::Running, None));
    assert_eq!(save_and_backup(&disk), [&later, &theirs]);
}

#[test]
fn of_two_instances_with_the_same_acts_the_one_that_collected_goes_on() {
    let mut idle = veteran(&tables(|_| {}));
    let (content, start, mut played) = (idle.content, idle.saved(), idle.clone());
    played.kingdom.collect(content, HOUR_MS, 0).unwrap();
    idle.settle(2 * HOUR_MS);
    let (idle, played) = (idle.saved(), played.saved());
    for (stored, running, source) in
        [(&played, &idle, Source::Save), (&idle, &played, Source::Running)]
    {
        let mut disk = disk(&[(File::Save, &start)]);
        let (mut keeper, _) = started(&mut disk, content);
        disk.files.insert(File::Save, stored.clone());
        let outcome = disk.save(&mut keeper, content, running).unwrap();
        assert_eq!((outcome.source, outcome.kept), (source, None));
        assert_eq!(disk.files[&File::Save], played);
    }
}

#[test]
fn conflicts_push_out_no_copy_of_another_cause() {
    let (content, [start, old]) = saves();
    let [mine] = played_on(content, &start, 100);
    let mut disk = disk(&[(File::Save, &start)]);
    disk.files.extend((1..FIRST_CONFLICT_COPY).map(|number| (File::Kept(number), old.clone())));
    let (mut keeper, _) = started(&mut disk, content);
    let rivals: Vec<[Vec<u8>; 2]> = (1..=10).map(|gold| played_on(content, &start, gold)).collect();
    for theirs in rivals.iter().flatten() {
        disk.files.insert(File::Save, theirs.clone());
        assert!(disk.save(&mut keeper, content, &mine).unwrap().other_instance_saved);
    }
    let latest = [0, 7, 8, 9].map(|rival| &rivals[rival][1][..]);
    assert_eq!(disk.kept(), [&[&old[..]; 8][..], &latest].concat());
}

#[test]
fn an_unreadable_backup_is_left_alone_and_blocks_no_save() {
    let (content, [first, second, third]) = saves();
    let mut disk = disk(&[(File::Save, &second), (File::Backup, &first)]);
    let (mut keeper, _) = started(&mut disk, content);
    for is_told in [true, false] {
        disk.fault = Some((1, Fault::Refused));
        let outcome = disk.save(&mut keeper, content, &third).unwrap();
        assert_eq!((outcome.result, outcome.backup_failed), (Ok(()), is_told));
        assert_eq!(save_and_backup(&disk), [&third, &first]);
    }
}

#[test]
fn an_import_in_place_of_a_start_is_the_backup_too_unless_that_is_unreadable() {
    let (content, [first, second, imported]) = saves();
    let outcomes =
        [None].into_iter().chain((0..30).map(|at| Some((at, Fault::Refused)))).map(|fault| {
            let mut disk = Disk { fault, ..disk(&[(File::Save, &second), (File::Backup, &first)]) };
            let outcome = disk.replace(&mut Keeper::default(), content, None, &imported).unwrap();
            (outcome.backup_failed, disk)
        });
    let outcomes = Vec::from_iter(outcomes);
    assert_eq!(save_and_backup(&outcomes[0].1), [&imported; 2]);
    let (_, unreadable) = outcomes.iter().find(|it| it.0).unwrap();
    assert_eq!(save_and_backup(unreadable), [&imported, &first]);
}

#[test]
fn a_backup_from_a_later_release_is_kept() {
    let (content, [first, second]) = saves();
    let mut disk = disk(&[(File::Save, &first), (File::Backup, &too_new(&second))]);
    let (mut keeper, _) = started(&mut disk, content);
    disk.save(&mut keeper, content, &second).unwrap();
    assert_eq!(disk.kept(), [too_new(&second)]);
}

#[test]
fn an_import_keeps_unsaved_play_and_tells_of_lower_receipts() {
    let (content, [older, stored, running, newer]) = saves();
    for (incoming, is_lower) in [(&older, true), (&running, false), (&newer, false)] {
        let mut disk = disk(&[(File::Save, &stored)]);
        let (mut keeper, _) = started(&mut disk, content);
        let outcome = disk.replace(&mut keeper, content, Some(&running), incoming).unwrap();
        assert_eq!((outcome.source, outcome.receipts_rewound), (Source::Incoming, is_lower));
        assert_eq!(
            (disk.kept(), save_and_backup(&disk)),
            (vec![&running[..]], [&incoming[..], &stored])
        );
    }
}

#[test]
fn the_first_copy_and_the_newest_seven_stay_and_failures_push_out_no_more() {
    let (content, saves) = saves::<13>();
    let (mut disk, mut keeper) = (Disk::default(), Keeper::default());
    for pair in saves[..11].windows(2) {
        disk.replace(&mut keeper, content, Some(&pair[0]), &pair[1]).unwrap().result.unwrap();
    }
    let numbered = |numbers: [usize; 8]| numbers.map(|number| &saves[number][..]).to_vec();
    assert_eq!(disk.kept(), numbered([0, 3, 4, 5, 6, 7, 8, 9]));
    // Restoring the oldest spares it, and each try tears the second copy that it moves.
    for _ in 0..5 {
        disk.fault = Some((10, Fault::Torn));
        assert!(
            disk.replace(&mut keeper, content, Some(&saves[11]), &saves[3])
                .unwrap()
                .result
                .is_err()
        );
        assert!([0, 3, 5, 6, 7, 8, 9].iter().all(|&it| disk.kept().contains(&&saves[it][..])));
        disk.fault = None;
    }
}

#[test]
fn an_answer_to_no_question_is_a_failure() {
    let (content, []) = saves();
    let mut keeper = Keeper::default();
    let has_failed =
        |step| matches!(step, Step::Done(it) if it.result == Err(SaveError::StorageFailed));
    assert!(has_failed(keeper.answer(content, Answer::Done)));
    keeper.start(false);
    assert!(has_failed(keeper.answer(content, Answer::Done)));
}

#[test]
fn the_files_have_the_names_that_players_already_have() {
    let files = [File::Save, File::Backup, File::Kept(1), File::Kept(8)];
    assert_eq!(files.map(File::suffix), ["", ".backup", ".kept-1", ".kept-8"]);
}

#[test]
fn a_copy_that_is_there_already_becomes_the_newest_unless_it_is_the_first() {
    let (content, saves) = saves::<4>();
    let copies = [1, 2, 3].map(|number| (File::Kept(number), &saves[number as usize - 1][..]));
    for (running, order, number) in [(0, [0, 1, 2], 1), (1, [0, 2, 1], 3), (2, [0, 1, 2], 3)] {
        // A copy that keeps its place is not written again, so it needs no room.
        let mut disk = Disk { is_full: order.is_sorted(), ..disk(&copies) };
        let outcome =
            disk.replace(&mut Keeper::default(), content, Some(&saves[running]), &saves[3]);
        assert_eq!(outcome.unwrap().kept, Some(number));
        assert_eq!(disk.kept(), order.map(|it| &saves[it]));
    }
}

#[test]
fn neither_its_own_backup_nor_its_own_torn_write_is_kept() {
    let (content, [first, second, third]) = saves();
    let mut disk = disk(&[(File::Save, &second), (File::Backup, &first)]);
    let (mut keeper, _) = started(&mut disk, content);
    disk.fault = Some((3, Fault::Torn));
    assert_eq!(disk.save(&mut keeper, content, &third).unwrap().failed_file, Some(File::Save));
    disk.save(&mut keeper, content, &third).unwrap();
    assert_eq!((save_and_backup(&disk), disk.files.len()), ([&third[..], &second], 2));
}

#[test]
fn a_new_game_is_worth_a_copy_or_the_backup_only_if_it_holds_host_data() {
    let (content, [played]) = saves();
    for host_data in [&b""[..], b"a", b"a purchase"] {
        let (mut buffer, is_worth) = ([0; 999], !host_data.is_empty());
        let new = founded(content, 3).save_with(content, host_data, &mut buffer).unwrap();
        let mut theirs = disk(&[(File::Save, new)]);
        let outcome = theirs.save(&mut Keeper::default(), content, &played).unwrap();
        assert_eq!((outcome.other_instance_saved, outcome.kept.is_some()), (is_worth, is_worth));

        let mut own = disk(&[(File::Save, new)]);
        let (mut keeper, _) = started(&mut own, content);
        own.save(&mut keeper, content, &played).unwrap();
        assert_eq!(save_and_backup(&own), [&played[..], if is_worth { new } else { &played }]);
    }
}

#[test]
fn a_load_that_loses_nothing_keeps_no_copy() {
    let (_, [save]) = saves();
    let without_stew = tables(|it| _ = (it.foods.remove(1), it.items.remove(4))).content();
    assert_eq!(sortie_tests::session::loaded(without_stew, &save).1, ["item_kept stew 1000 0"]);
    let mut disk = disk(&[(File::Save, &save)]);
    assert_eq!((started(&mut disk, without_stew).1.source, disk.files.len()), (Source::Save, 1));
}

#[test]
fn a_save_after_an_import_takes_only_a_read_a_move_and_a_write() {
    let (content, [imported, later]) = saves();
    let (mut disk, mut keeper) = (Disk::default(), Keeper::default());
    disk.replace(&mut keeper, content, None, &imported).unwrap();
    disk.fault = Some((3, Fault::Refused));
    assert_eq!(disk.save(&mut keeper, content, &later).unwrap().result, Ok(()));
}
