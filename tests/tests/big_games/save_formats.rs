//! What a build does with an entry that it does not know.

use sortie_core::amount::{Amount, Balance};
use sortie_core::battle::{Fields, Ledger, Recruit};
use sortie_core::content::Depth;
use sortie_core::save::format::*;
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
    let mut entries = each_entry(&busy().saved());
    let ledger = encoded(&Entry::Ledger(Numbers::of(Ledger::default()), Amount::ZERO.into()))[0];
    let at = entries.iter().position(|entry| entry[0] == ledger).unwrap();
    let mut error = |position: usize, value: u64| {
        let forged = (ledger, &[(position as u32, value)][..], Balance::from(Amount::ZERO));
        entries[at] = postcard::to_slice(&forged, &mut [0; 32]).unwrap().to_vec();
        save::info(&framed(3, &entries)).err()
    };
    assert_eq!(error(Ledger::FIELDS.len(), 1), Some(SaveError::TooNew));
    for (position, it) in Ledger::FIELDS.iter().enumerate() {
        assert_eq!(error(position, *it.range.end()), None);
        assert_eq!(error(position, it.range.end() + 1), Some(SaveError::Invalid));
    }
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
    let stored = golden::read("format-1.save");
    let error = |format, entry: &[u8]| {
        save::info(&framed(format, &[stored[12..stored.len() - 4].to_vec(), entry.to_vec()])).err()
    };
    let (host_data, unknown) = (&[17, 1, b'x'], &[18, 0]);
    assert_eq!([error(1, &[]), error(2, host_data)], [None; 2]);
    assert_eq!([error(1, host_data), error(2, unknown)], [Some(SaveError::Invalid); 2]);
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
                side.cleared[slot] = Depth(cleared);
            }
        })
    };
    let hunt = |slot: usize, parts| {
        error(&|entry| {
            if let Entry::Hunt(hunt) = entry {
                hunt.draw_parts[slot] = Count(parts);
            }
        })
    };
    assert_eq!([side(0, 1), hunt(0, 9999)], [None; 2]);
    let misfits = [side(0, 129), side(5, 1), hunt(0, 10_000), hunt(5, 1)];
    assert_eq!(misfits, [Some(SaveError::Invalid); 4]);
}
