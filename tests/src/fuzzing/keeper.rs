//! A keeper's jobs in any order, on a storage that fails anywhere and holds anything.
//!
//! An input is [`CHOICE_BYTES`] of choices, and then a file that may turn up in any place.

use std::sync::LazyLock;

use sortie_core::Content;
use sortie_core::save::keeper::{Answer, File, Keeper, MAX_KEPT_COPIES, Outcome, Source};
use sortie_core::save::{self, SaveError};

use super::forgery::resealed;
use super::noise;
use super::save::{CONTENTS, played};
use crate::disk::{Disk, Fault};
use crate::random::Dice;
use crate::{saved, session};

const CHOICE_BYTES: usize = 256;
const JOBS: usize = 16;

/// Games in each content, and one that has not begun.
static SAVES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let games = (0..10).zip(CONTENTS.iter().cycle()).map(|(seed, content)| played(content, seed));
    games.chain([saved(&session::founded(&CONTENTS[0], 1), &CONTENTS[0])]).collect()
});

pub fn seeds() -> Vec<Vec<u8>> {
    (0..).zip(&*SAVES).map(|(seed, save)| [&noise(seed, CHOICE_BYTES)[..], save].concat()).collect()
}

pub fn run(bytes: &[u8]) -> bool {
    let (choices, stranger) = bytes.split_at(bytes.len().min(CHOICE_BYTES));
    let (dice, sealed) = (&mut Dice::new(choices), resealed(stranger));
    let files: Vec<_> =
        [&sealed, stranger].into_iter().chain(SAVES.iter().map(|it| &**it)).collect();
    let content = &CONTENTS[dice.below(CONTENTS.len())];
    let mut disk = Disk { can_rename: dice.one_in(2), ..Disk::default() };
    for number in 1..=dice.below(MAX_KEPT_COPIES as usize + 1) {
        disk.files.insert(File::Kept(number as u32), dice.pick(&files).into());
    }
    let (mut keeper, mut has_succeeded) = (Keeper::default(), false);
    for _ in 0..JOBS {
        meddle(&mut disk, &files, dice);
        let (before, accepts_loss) = (disk.files.clone(), dice.one_in(2));
        let [running, incoming] = [(); 2].map(|()| dice.pick(&files));
        let (step, wanted) = match dice.below(5) {
            0 => (keeper.start(accepts_loss), None),
            1..=2 => (keeper.save(content, running), Some(running)),
            job => {
                let running = (job == 3).then_some(running);
                (keeper.replace(content, running, incoming, accepts_loss), Some(incoming))
            }
        };
        if dice.one_in(16) {
            // A host that answers anything, and then abandons the job.
            let answers = [Answer::Read(incoming), Answer::Absent, Answer::Done, Answer::Failed];
            (0..dice.up_to(70)).for_each(|_| _ = keeper.answer(content, dice.pick(&answers)));
            continue;
        }
        let may_fail = disk.is_full || disk.fault.is_some();
        let Some(outcome) = disk.run(&mut keeper, content, step, [running, incoming]) else {
            keeper = Keeper::default();
            continue;
        };
        assert!(may_fail || outcome.result != Err(SaveError::StorageFailed), "{outcome:?}");
        if outcome.result.is_ok() {
            match wanted {
                Some(_) if outcome.source == Source::Save => assert!(disk.files == before),
                Some(wanted) => assert!(disk.files[&File::Save] == wanted),
                None => {}
            }
            assert_is_true(&outcome, &disk, content);
            has_succeeded = true;
        } else if wanted.is_none() || !may_fail {
            assert!(disk.files == before, "{outcome:?}, and the files changed");
        }
    }
    has_succeeded
}

/// What other programs and a failing storage do.
fn meddle(disk: &mut Disk, files: &[&[u8]], dice: &mut Dice<'_>) {
    let file = dice.pick(&[File::Save, File::Save, File::Backup]);
    match dice.below(6) {
        3 => _ = disk.files.remove(&file),
        4.. => _ = disk.files.insert(file, dice.pick(files).into()),
        _ => {}
    }
    let faults = [Fault::Refused, Fault::Torn, Fault::Unconfirmed, Fault::Crash];
    disk.fault = dice.one_in(4).then(|| (dice.up_to(40) as usize, dice.pick(&faults)));
    disk.is_full = dice.one_in(16);
}

fn assert_is_true(outcome: &Outcome, disk: &Disk, content: &Content<'_>) {
    let file = match outcome.source {
        Source::NewGame => {
            let stored = [File::Save, File::Backup].map(|file| disk.files.contains_key(&file));
            return assert_eq!(stored, [false; 2], "a new game would replace a stored one");
        }
        Source::Backup => File::Backup,
        _ => File::Save,
    };
    save::adjustments(content, &disk.files[&file], drop).expect("the game to load");
    assert!(outcome.kept.is_none_or(|number| disk.files.contains_key(&File::Kept(number))));
}
