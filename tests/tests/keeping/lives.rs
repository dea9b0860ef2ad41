//! Two instances on one disk, which fails anywhere. Each save's host data lists the moments of play
//! that it descends from, so the test can tell descent without asking the keeper.

use sortie_core::save::keeper::{FIRST_CONFLICT_COPY, File, Keeper, MAX_KEPT_COPIES, Source};
use sortie_core::save::{SaveError, host_data};
use sortie_tests::for_seeds;

use crate::host_data::saved_with;
use crate::{tables, veteran};
use sortie_tests::disk::{Disk, Fault};

#[test]
fn whatever_was_reported_as_saved_stays_in_some_file() {
    let game = veteran(&tables(|_| {}));
    let (content, save_of) = (game.content, |moments: &[u8]| saved_with(&game, moments));
    let mut contests = 0;
    for_seeds(600, |dice| {
        let mut disk = Disk { can_rename: dice.one_in(2), ..Disk::default() };
        let mut instances: [(Keeper, Option<Vec<u8>>); 2] = Default::default();
        let mut promised: Vec<Vec<u8>> = Vec::new();
        for moment in 0..30 {
            // Past this the oldest copies go, by design.
            if [FIRST_CONFLICT_COPY - 3, MAX_KEPT_COPIES - 1]
                .iter()
                .any(|&it| disk.files.contains_key(&File::Kept(it)))
            {
                break;
            }
            let faults = [Fault::Refused, Fault::Torn, Fault::Unconfirmed, Fault::Crash];
            disk.fault = dice.one_in(3).then(|| (dice.below(7), dice.pick(&faults)));
            let (keeper, running) = &mut instances[usize::from(dice.one_in(5))];
            running.iter_mut().for_each(|moments| moments.push(moment));
            let played = running.as_deref().map(save_of);
            let outcome = match &played {
                _ if dice.one_in(10) => {
                    disk.replace(keeper, content, played.as_deref(), &save_of(&[moment]))
                }
                Some(save) => disk.save(keeper, content, save),
                None => disk.start(keeper, content),
            };
            let stored = |file| host_data(&disk.files[&file]).unwrap().to_vec();
            match outcome {
                None => (*keeper, *running) = (Keeper::default(), None),
                Some(outcome) if outcome.result.is_ok() => {
                    contests += u32::from(outcome.other_instance_saved);
                    promised.extend(running.clone());
                    match outcome.source {
                        Source::NewGame => *running = Some(Vec::new()),
                        Source::Save => *running = Some(stored(File::Save)),
                        Source::Backup => *running = Some(stored(File::Backup)),
                        Source::Incoming => *running = Some(vec![moment]),
                        _ => {}
                    }
                    promised.extend(running.clone().filter(|moments| !moments.is_empty()));
                }
                Some(outcome) => assert!(matches!(
                    outcome.result,
                    Err(SaveError::StorageFailed | SaveError::Cut)
                )),
            }
            let held: Vec<_> =
                disk.files.values().filter_map(|bytes| host_data(bytes).ok()).collect();
            for moments in &promised {
                assert!(
                    held.iter().any(|it| it.starts_with(moments)),
                    "{moments:?} is not in {held:?}"
                );
            }
        }
    });
    assert!(contests > 200);
}
