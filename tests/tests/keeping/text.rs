//! A save as text, as players paste it.

use sortie_core::save::{SaveError, text};
use sortie_core::{Content, Kingdom};

fn save_with(host_data: &[u8]) -> Vec<u8> {
    let content = Content::builtin().unwrap();
    Kingdom::new(&content, 7)
        .unwrap()
        .save_with(&content, host_data, &mut [0; 2048])
        .unwrap()
        .into()
}

fn written(save: &[u8]) -> String {
    String::from_utf8(text::write(save, &mut [0; 4096]).unwrap().into()).unwrap()
}

fn read(pasted: &str) -> Result<Vec<u8>, SaveError> {
    text::read(pasted.as_bytes(), &mut [0; 2048]).map(Vec::from)
}

#[test]
fn the_text_is_standard_base64() {
    assert_eq!(written(b"foob\xff\xef\xfe"), "Zm9vYv/v/g==");
}

#[test]
fn what_pasting_adds_or_trims_does_no_harm() {
    for length in 250..=255 {
        let save = save_with(&Vec::from_iter(0..=length));
        let clean = written(&save);
        let wrapped = |by: &str| {
            let lines = clean.as_bytes().chunks(19).map(|line| str::from_utf8(line).unwrap());
            Vec::from_iter(lines).join(by)
        };
        let mut pasted = vec![clean.clone(), clean.trim_end_matches('=').into()];
        pasted.extend(["\n", "\r\n", " ", "\t", "\u{a0}", "\u{200b}", "\n> ", "\0"].map(wrapped));
        let around = [("\"", "\""), ("“", "”"), ("‘", "’"), ("```\n", "\n```"), ("\u{feff}", ".")];
        pasted.extend(around.map(|(before, after)| format!("{before}{clean}{after}")));
        for text in pasted {
            assert_eq!(read(&text).as_ref(), Ok(&save), "{text:?}");
        }
    }
}

#[test]
fn damaged_text_is_refused_with_its_cause() {
    let whole = written(&save_with(b"shop"));
    let whole = whole.trim_end_matches('=');
    for other in ["", " \n“”", "hello there", &whole[1..]] {
        assert_eq!(read(other), Err(SaveError::NotASave), "{other:?}");
    }
    for end in 2..whole.len() {
        assert_eq!(read(&whole[..end]), Err(SaveError::Cut), "{end}");
    }
    // Past the magic and the length. The last symbol may have bits to spare.
    for at in 16..whole.len() - 1 {
        let other = if &whole[at..=at] == "x" { "y" } else { "x" };
        let changed = [&whole[..at], other, &whole[at + 1..]].concat();
        assert_eq!(read(&changed), Err(SaveError::Damaged), "{at}");
    }
    assert_eq!(read(&whole.repeat(2)), Err(SaveError::Damaged));
}

#[test]
fn bytes_after_the_end_are_damage_though_the_checksum_still_holds() {
    // Whatever ends in its own CRC-32 has this one.
    let longer = [save_with(&[]), 0x2144_df1c_u32.to_le_bytes().into()].concat();
    assert_eq!(read(&written(&longer)), Err(SaveError::Damaged));
}

#[test]
fn a_short_buffer_is_refused_and_left_alone() {
    let save = save_with(&[]);
    let whole = written(&save);
    let mut buffer = vec![9; whole.len() - 1];
    assert_eq!(text::write(&save, &mut buffer), Err(SaveError::ShortBuffer));
    let refused = text::read(whole.as_bytes(), &mut buffer[..save.len() - 1]);
    assert_eq!(refused, Err(SaveError::ShortBuffer));
    assert!(buffer.iter().all(|&byte| byte == 9));
}
