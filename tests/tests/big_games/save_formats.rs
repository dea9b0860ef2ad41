//! What a build does with an entry that it does not know.

use sortie_core::battle::Recruit;
use sortie_core::limits::MAX_MEALS;
use sortie_core::save::entry::*;
use sortie_core::save::{self, SaveError, Saved};
use sortie_tests::full_game::Size;
use sortie_tests::session::{Session, loaded};
use sortie_tests::{DAY_MS, HOUR_MS, golden};

fn busy() -> Session {
    let mut game = Session::sent_out(&Size::one_in(32).tables(), Recruit::at_level(1), "dungeon1");
    game.kingdom.set_advance(game.content, 0, 0, true).unwrap();
    game.settle(HOUR_MS);
    game.visit("dungeon0", DAY_MS);
    game.kingdom.provision(game.content, 0, 0, "bread", 500).unwrap();
    game
}

fn encoded(entry: &Entry<'_>) -> Vec<u8> {
    postcard::to_slice(entry, &mut [0; 1024]).unwrap().to_vec()
}

fn each_entry(save: &[u8]) -> Vec<Vec<u8>> {
    Saved::open(save).unwrap().entries().map(|entry| encoded(&entry)).collect()
}

fn framed(format: u32, entries: &[Vec<u8>]) -> Vec<u8> {
    sortie_tests::framed(b"SRTS", format, &entries.concat())
}

#[test]
fn an_unknown_entry_is_too_new_wherever_it_stands_unless_it_is_safe_to_skip() {
    let mut game = busy();
    let (before, entries) = (game.kingdom.clone(), each_entry(&game.saved()));
    assert_eq!(framed(3, &entries), game.saved());
    let skippable = encoded(&Entry::Skippable(SkippableEntry { kind: 9, bytes: b"later" }));
    // The end, and the first two places before each kind of entry.
    let is_early =
        |&at: &usize| at < 3 || entries.get(at).map(|it| it[0]) != Some(entries[at - 2][0]);
    for at in (1..=entries.len()).filter(is_early) {
        let with =
            |entry: &[u8]| framed(3, &[&entries[..at], &[entry.to_vec()], &entries[at..]].concat());
        for unknown in [&[Entry::KINDS, 1, 2][..], &[0x80, 0x01]] {
            assert_eq!(
                game.kingdom.load(game.content, &with(unknown)),
                Err(SaveError::TooNew.into())
            );
        }
        assert_eq!(game.kingdom, before);
        assert_eq!(loaded(game.content, &with(&skippable)), (before.clone(), vec![]), "at {at}");
    }
}

#[test]
fn an_unknown_field_is_too_new_and_an_impossible_one_is_invalid() {
    let game = busy();
    let (save, entries) = (game.saved(), each_entry(&game.saved()));
    let is_warrior = |it| matches!(it, Entry::Warrior(_));
    let after_him = 1 + Saved::open(&save).unwrap().entries().position(is_warrior).unwrap();
    let error = |at: usize, entry: Entry<'_>| {
        let forged = [&entries[..at], &[encoded(&entry)], &entries[at..]].concat();
        save::info(&framed(3, &forged)).err()
    };
    let field =
        |position: usize, value| Entry::Field(FieldEntry { position: position as u32, value });
    assert_eq!(error(after_him, field(WARRIOR_FIELDS.len(), 1)), Some(SaveError::TooNew));
    for (position, it) in WARRIOR_FIELDS.iter().enumerate() {
        assert_eq!(error(after_him, field(position, *it.range.end())), None);
        assert_eq!(error(after_him, field(position, it.range.end() + 1)), Some(SaveError::Invalid));
    }
    let gold_parts = WARRIOR_FIELDS.iter().position(|it| it.name == "gold_parts").unwrap();
    assert_eq!(error(after_him, field(gold_parts, 10_000)), Some(SaveError::Invalid));
    let meals = |meals| Entry::Provisions(ProvisionsEntry { item: Id(b"bread"), meals });
    let misfits =
        [(after_him, meals(0)), (after_him, meals(MAX_MEALS + 1)), (1, meals(1)), (1, field(0, 1))];
    misfits.into_iter().for_each(|(at, it)| assert_eq!(error(at, it), Some(SaveError::Invalid)));
}

#[test]
fn a_history_line_counts_hundreds_of_first_clears_across_a_save() {
    let mut game = Session::sent_out(&Size::one_in(8).tables(), Recruit::at_level(1), "dungeon0");
    game.kingdom.set_advance(game.content, 0, 0, true).unwrap();
    let first_clears = game.settle(DAY_MS).first_clears;
    let (kingdom, _) = loaded(game.content, &game.saved());
    let lines = kingdom.history(game.content).unwrap();
    assert!(first_clears > 300);
    assert_eq!(lines.map(|line| line.first_clears).sum::<u32>(), first_clears);
}

#[test]
fn an_entry_of_a_later_format_than_the_saves_own_is_invalid() {
    for (format, later) in [(1, Entry::HostData(Bytes(b"gems"))), (2, Entry::Barred)] {
        let mut entries = each_entry(&golden::read("format-1.save"));
        let after_him = 1 + entries.iter().position(|entry| entry[0] == 2).unwrap();
        entries.insert(after_him, encoded(&later));
        assert_eq!(save::info(&framed(format, &entries)), Err(SaveError::Invalid));
        assert!(save::info(&framed(format + 1, &entries)).is_ok());
    }
}

#[test]
fn a_count_of_nobodys_or_past_its_limit_is_invalid() {
    let save = busy().saved();
    let error = |forge: &dyn Fn(&mut Entry<'_>)| {
        let mut entries: Vec<_> = Saved::open(&save).unwrap().entries().collect();
        entries.iter_mut().for_each(forge);
        save::info(&framed(3, &entries.iter().map(encoded).collect::<Vec<_>>())).err()
    };
    let side = |slot: usize, cleared| {
        error(&|entry| {
            if let Entry::Side(side) = entry {
                side.cleared[slot] = cleared;
            }
        })
    };
    let hunt = |slot: usize, parts| {
        error(&|entry| {
            if let Entry::Hunt(hunt) = entry {
                hunt.draw_parts[slot] = Amount(parts);
            }
        })
    };
    assert_eq!([side(0, 1), hunt(0, 9999)], [None; 2]);
    let misfits = [side(0, 129), side(5, 1), hunt(0, 10_000), hunt(5, 1)];
    assert_eq!(misfits, [Some(SaveError::Invalid); 4]);
}
