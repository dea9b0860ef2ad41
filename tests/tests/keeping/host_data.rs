use sortie_core::save::{self, MAX_HOST_DATA_BYTES, SaveError};
use sortie_tests::session::{Session, loaded};

use crate::{tables, veteran};

pub fn saved_with(game: &Session, data: &[u8]) -> Vec<u8> {
    sortie_tests::saved_with(&game.kingdom, game.content, data)
}

#[test]
fn host_data_comes_back_as_it_was_and_leaves_the_kingdom_alone() {
    let game = veteran(&tables(|_| {}));
    for size in [1, 127, 128, MAX_HOST_DATA_BYTES] {
        let data: Vec<_> = (0..size).map(|at| (at * 7) as u8).collect();
        let bytes = saved_with(&game, &data);
        assert_eq!(save::host_data(&bytes), Ok(&data[..]));
        let info = save::info(&bytes).unwrap();
        assert_eq!((info.format, info.host_data_size as usize), (3, size));
        assert!(bytes.len() <= save::max_size_for(game.content, None).unwrap() + size);
        assert_eq!(loaded(game.content, &bytes), (game.kingdom.clone(), vec![]));
    }
}

#[test]
fn a_plain_save_that_would_drop_host_data_is_refused() {
    let game = veteran(&tables(|_| {}));
    let (content, buffer) = (game.content, &mut [0xA5; 4096]);
    let (mut kingdom, _) = loaded(content, &saved_with(&game, b"one sword"));
    kingdom.settle(content, 60_000).unwrap();
    assert_eq!(kingdom.save(content, buffer), Err(SaveError::WouldDropHostData));
    assert_eq!((kingdom.save_size(content), buffer[0]), (Err(SaveError::WouldDropHostData), 0xA5));

    let emptied = kingdom.save_with(content, &[], buffer).unwrap().to_vec();
    assert_eq!(save::host_data(&emptied), Ok(&[][..]));
    assert!(kingdom.clone().load(content, &emptied).is_ok());
    assert!(loaded(content, &emptied).0.save(content, buffer).is_ok());
    kingdom.reset(content, 8).unwrap();
    assert!(kingdom.save(content, buffer).is_ok());
}

#[test]
fn host_data_is_under_the_checksum_and_its_limit() {
    let game = veteran(&tables(|_| {}));
    let mut bytes = saved_with(&game, b"one sword");
    let last_letter = bytes.len() - 5;
    bytes[last_letter] ^= 1;
    assert_eq!(save::host_data(&bytes), Err(SaveError::Damaged));
    let too_much = game.kingdom.save_size_with(game.content, &vec![0; MAX_HOST_DATA_BYTES + 1]);
    assert_eq!(too_much, Err(SaveError::HostDataTooLarge));
}
