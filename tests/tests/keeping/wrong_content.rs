use sortie_core::Content;
use sortie_core::battle::Recruit;
use sortie_core::save::{SaveError, check};
use sortie_tests::HOUR_MS;
use sortie_tests::session::Session;
use sortie_tests::tables::{Tables, side_dungeon, stage};

use crate::{tables, veteran};

fn with_fair(edit: impl FnOnce(&mut Tables)) -> Tables {
    tables(|it| {
        it.dungeons.push(side_dungeon("fair", None, &vec![stage("rat", 13, 0, 1); 4]));
        edit(it);
    })
}

fn is_refused(revision: u64, edit: impl FnOnce(&mut Tables)) -> bool {
    let mut game = veteran(&with_fair(|_| {}));
    game.kingdom.waive(game.content, 0, "peak").unwrap();
    game.settle(HOUR_MS);
    game.visit("fair", HOUR_MS);
    let mut other = with_fair(edit);
    other.rules.revision = revision;
    let verdict = check(other.content(), &game.saved());
    assert!(matches!(verdict, Ok(()) | Err(SaveError::WouldLoseProgress)));
    verdict.is_err()
}

#[test]
fn setting_progress_aside_is_refused_under_an_older_revision_alone() {
    let losses: [fn(&mut Tables); 5] = [
        |it| it.rules.max_level = 39,
        |it| _ = it.dungeons.remove(1),
        |it| _ = it.dungeons.remove(3),
        |it| it.dungeons[3].stages.truncate(3),
        |it| it.dungeons.swap(0, 1),
    ];
    for (number, loss) in losses.into_iter().enumerate() {
        let refusals = [1, 2, 3].map(|revision| is_refused(revision, loss));
        assert_eq!(refusals, [true, false, false], "{number}");
    }
}

#[test]
fn a_rollback_that_sets_no_progress_aside_is_loaded() {
    assert!(!is_refused(1, |it| it.dungeons[3].stages[0].hp += 1));
    assert!(!is_refused(1, |it| _ = it.dungeons.remove(2)), "only its waiver is kept");
    assert!(!is_refused(1, |it| it.dungeons[1].id.push('2')), "his record keeps its number");
    assert!(!is_refused(1, |it| {
        it.monsters[1].id = "elf".into();
        let stages = it.dungeons.iter_mut().flat_map(|dungeon| &mut dungeon.stages);
        stages.filter(|it| it.monster == "imp").for_each(|it| it.monster = "elf".into());
    }));
}

#[test]
fn another_games_pack_is_refused_at_any_revision() {
    let another = |it: &mut Tables| it.dungeons.iter_mut().for_each(|dungeon| dungeon.id.push('2'));
    assert_eq!([1, 2, 3].map(|revision| is_refused(revision, another)), [true; 3]);
}

#[test]
fn another_games_pack_is_refused_only_once_a_stage_has_been_cleared() {
    let another = tables(|it| it.dungeons.iter_mut().for_each(|dungeon| dungeon.id.push('2')));
    let verdicts = [0, 1, 4].map(|record| {
        let recruit = Recruit::at_level(40).with_record(record);
        check(another.content(), &Session::sent_out(&tables(|_| {}), recruit, "cave").saved())
    });
    let refused = Err(SaveError::WouldLoseProgress);
    assert_eq!(verdicts, [Ok(()), refused, refused]);
}

#[test]
fn the_built_in_content_is_no_update_of_a_pack_that_grew_from_it() {
    let mut own = Tables::builtin();
    (own.rules.revision, own.rules.max_level) = (0, 90);
    let save = |level| Session::sent_out(&own, Recruit::at_level(level), "meadow").saved();
    let builtin = Content::builtin().unwrap();
    assert_eq!(check(&builtin, &save(90)), Err(SaveError::WouldLoseProgress));
    assert_eq!(check(&builtin, &save(60)), Ok(()));
    assert_eq!(check(Tables::builtin().content(), &save(90)), Ok(()));
}

#[test]
fn a_dungeon_that_overtakes_a_record_is_reported() {
    let game = Session::sent_out(&tables(|_| {}), Recruit::at_level(40).with_record(4), "cave");
    let (game, lines) = game.under(&tables(|it| it.dungeons.swap(1, 2)));
    assert_eq!((game.warrior().record, lines), (6, vec!["record_moved 0 keep 4 6".to_string()]));
}

#[test]
fn one_dungeon_in_common_of_either_kind_makes_it_the_same_game() {
    for shared in ["cave", "fair"] {
        assert!(!is_refused(2, |it| {
            it.dungeons.iter_mut().filter(|it| it.id != shared).for_each(|it| it.id.push('2'));
        }));
    }
}
