//! Any bytes as a save or its text, under the content that the seeds were played in or under another.

use std::sync::LazyLock;

use sortie_core::Content;
use sortie_core::battle::Kingdom;
use sortie_core::save::{self, SaveError};

use super::forgery::resealed;
use super::onward::{founded, play_on};
use super::{choices_for, golden_files, noise, plan, tables};
use crate::random::Dice;
use crate::tables::Tables;
use crate::{golden, saved, session};

/// A game, the same game after an update that renames, shortens and removes, another game, one with
/// drop tables and growth before and after an update, and one whose numbers soon pass 2^53.
pub(super) static CONTENTS: LazyLock<[Content<'static>; 6]> = LazyLock::new(|| {
    let mut updated = Tables::small();
    (updated.rules.max_level, updated.rules.wipe_restart_cap) = (4, 0);
    updated.items.retain(|item| item != "hide");
    updated.monsters.iter_mut().for_each(|monster| monster.loot.truncate(1));
    updated.dungeons[0].stages.pop();
    updated.dungeons[1].id = "castle".into();
    updated.affinity.clear();
    let open = |tables: Tables| Content::open(tables.pack().leak()).unwrap();
    let [growing, regrown, endless] =
        [tables::growing_pack(), tables::updated_pack(), golden::read("endless-game.pack")]
            .map(|pack| Content::open(pack.leak()).unwrap());
    [open(Tables::small()), open(updated), Content::builtin().unwrap(), growing, regrown, endless]
});

pub(super) fn played(content: &Content<'_>, seed: u64) -> Vec<u8> {
    let choices = noise(seed, 2048);
    let dice = &mut Dice::new(&choices);
    let mut kingdom = founded(content, dice);
    plan::launch_from_catalogue(&mut kingdom, content, dice);
    play_on(&mut kingdom, content, dice, 5 + 3 * seed as usize);
    saved(&kingdom, content)
}

pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = golden_files("save");
    seeds.extend((0..18).map(|seed| played(&CONTENTS[seed % CONTENTS.len()], seed as u64)));
    // Some that keep what their content no longer knows.
    for (from, to) in [(0, 2), (3, 0), (3, 4), (5, 3)] {
        let (moved, _) = session::loaded(&CONTENTS[to], &played(&CONTENTS[from], 6));
        seeds.push(saved(&moved, &CONTENTS[to]));
    }
    seeds.push(as_text(&played(&CONTENTS[3], 1)));
    seeds
}

fn as_text(save: &[u8]) -> Vec<u8> {
    save::text::write(save, &mut vec![0; save::text::size(save.len())]).unwrap().to_vec()
}

fn from_text(text: &[u8]) -> Result<Vec<u8>, SaveError> {
    let read = save::text::read(text, &mut vec![0; text.len()]).map(<[u8]>::to_vec);
    assert_eq!(save::text::check(text), read.as_ref().map(Vec::len).map_err(|it| *it));
    read
}

pub fn run(bytes: &[u8]) -> bool {
    let pasted = from_text(bytes);
    let bytes = pasted.as_deref().unwrap_or(bytes);
    let file = resealed(bytes);
    assert!(file == bytes || save::info(bytes).is_err(), "a damaged save was read");
    assert!(save::info(&file).is_err() || from_text(&as_text(&file)).as_ref() == Ok(&file));
    let choices = choices_for(bytes);
    let dice = &mut Dice::new(&choices);
    load_and_play(&CONTENTS[dice.below(CONTENTS.len())], &file, dice)
}

pub(super) fn load_and_play(content: &Content<'_>, file: &[u8], dice: &mut Dice<'_>) -> bool {
    let needed = save::room_for(content, file);
    assert_tight_room_is_safe(content, file, needed.unwrap_or(0), dice);
    let before = Kingdom::new_in(vec![0; needed.unwrap_or(content.room())], content, 1).unwrap();
    let (mut kingdom, mut listed) = (before.clone(), 0);
    let (loaded, info) = (kingdom.load(content, file), save::info(file));
    let foretold = save::adjustments(content, file, |_| listed += 1).map(|()| listed);
    assert_eq!(foretold.map_err(save::Error::Bytes), loaded);
    if let Err(error) = foretold {
        assert!(kingdom == before, "{error} The kingdom changed.");
        assert!(info == Err(error) || error == SaveError::TooManyUnknownItems);
        assert_eq!(needed, Err(error));
        return false;
    }
    let (info, summary) = (info.unwrap(), kingdom.summary());
    assert_eq!(
        (info.clock_ms, info.gold, info.warriors as usize),
        (summary.clock_ms, summary.gold, kingdom.slots().count())
    );
    // What `sortie inspect` shows, without the content.
    let inspected = save::Saved::open(file).unwrap();
    assert_eq!(inspected.unseen().number, kingdom.peek(content).unwrap().number);
    assert_eq!(inspected.ledger().receipts, kingdom.ledger().receipts);
    play_on(&mut kingdom, content, dice, 6);
    assert!(saved(&kingdom, content).len() <= save::max_size_for(content, Some(file)).unwrap());
    true
}

/// In less room than it asks for, a load is whole, or changes nothing.
fn assert_tight_room_is_safe(
    content: &Content<'_>,
    file: &[u8],
    needed: usize,
    dice: &mut Dice<'_>,
) {
    let least = content.least_room();
    let room = least + dice.up_to(needed.saturating_sub(least) as u64) as usize;
    let before = Kingdom::new_in(vec![0; room], content, 1).unwrap();
    let mut kingdom = before.clone();
    match kingdom.load(content, file) {
        Ok(_) => assert!(kingdom == session::loaded(content, file).0, "something was dropped"),
        Err(error) => assert!(kingdom == before, "{error} The kingdom changed."),
    }
}
