//! A save as text that a player can copy and paste: standard Base64, on one line.

use base64ct::{Base64, Encoding};

use super::SaveError;
use super::format::ENVELOPE;

/// How many characters a save of this many bytes has as text.
pub const fn size(save_bytes: usize) -> usize {
    save_bytes.div_ceil(3).saturating_mul(4)
}

/// Writes a save as ASCII text of [`size`] bytes. It does not check the save.
pub fn write<'b>(save: &[u8], buffer: &'b mut [u8]) -> Result<&'b [u8], SaveError> {
    let text = buffer.get_mut(..size(save.len())).ok_or(SaveError::ShortBuffer)?;
    Base64::encode(save, text).map_err(|_| SaveError::ShortBuffer)?;
    Ok(text)
}

/// Checks the length and checksum of the save that a text holds, and gives its size in bytes.
///
/// All but Base64's 64 symbols is passed over, so the spaces, line breaks, quotes and byte order
/// mark that pasting adds do no harm.
pub fn check(text: &[u8]) -> Result<usize, SaveError> {
    ENVELOPE.check(decoded(text))
}

/// Reads the save that a text holds, after a [`check`].
pub fn read<'b>(text: &[u8], buffer: &'b mut [u8]) -> Result<&'b [u8], SaveError> {
    let save = buffer.get_mut(..check(text)?).ok_or(SaveError::ShortBuffer)?;
    save.iter_mut().zip(decoded(text)).for_each(|(to, byte)| *to = byte);
    Ok(save)
}

fn decoded(text: &[u8]) -> impl Iterator<Item = u8> {
    let mut symbols = text.iter().filter(|it| it.is_ascii_alphanumeric() || b"+/".contains(it));
    let groups = core::iter::from_fn(move || {
        // The last group is filled with zeros, which are then left off.
        let (mut group, mut bytes) = ([b'A'; 4], [0; 3]);
        let count = group.iter_mut().zip(&mut symbols).map(|(to, from)| *to = *from).count();
        Base64::decode(group, &mut bytes).ok()?;
        Some(bytes.into_iter().take(count.checked_sub(1)?))
    });
    groups.flatten()
}
