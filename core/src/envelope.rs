//! The frame around every pack and save. It is the same in every format, so that any release can
//! tell a newer file from a damaged one.
//!
//! Four bytes of magic, the format and the whole length as little-endian `u32`, the body, and the
//! CRC-32 of all that.

use crc::{CRC_32_ISO_HDLC, Crc, Table};

pub(crate) const HEADER_BYTES: usize = 12;
pub(crate) const OVERHEAD_BYTES: usize = HEADER_BYTES + 4;

/// Sixteen tables check a file several times as fast as one, and would cost firmware or a page 15 KB.
const TABLES: usize = if cfg!(any(target_os = "none", target_family = "wasm")) { 1 } else { 16 };
type Checksum = Crc<u32, Table<TABLES>>;

static CHECKSUM: Checksum = Checksum::new(&CRC_32_ISO_HDLC);

/// Only with pieces of a fixed length does the compiler see that the crate cannot panic.
fn checksum_of(bytes: &[u8]) -> u32 {
    let (mut digest, (pieces, rest)) = (CHECKSUM.digest(), bytes.as_chunks::<16>());
    pieces.iter().for_each(|piece| digest.update(piece));
    rest.iter().for_each(|&byte| digest.update(&[byte]));
    digest.finalize()
}

/// One kind of file, and its errors by name.
pub(crate) struct Envelope<E> {
    pub magic: [u8; 4],
    /// The newest format. This release reads every one from 1 up to it.
    pub format: u32,
    pub foreign: E,
    pub cut: E,
    pub damaged: E,
    pub newer: E,
}

impl<E: Copy> Envelope<E> {
    /// The file's format and body.
    pub(crate) fn open<'a>(&self, file: &'a [u8]) -> Result<(u32, &'a [u8]), E> {
        if self.is_foreign(file.iter()) {
            return Err(self.foreign);
        }
        let (covered, checksum) = file.split_last_chunk::<4>().ok_or(self.cut)?;
        let (header, body) = covered.split_first_chunk::<HEADER_BYTES>().ok_or(self.cut)?;
        let [_, _, _, _, f0, f1, f2, f3, length @ ..] = *header;
        let (format, length) = (u32::from_le_bytes([f0, f1, f2, f3]), u32::from_le_bytes(length));
        if file.len() < length as usize {
            Err(self.cut)
        } else if file.len() > length as usize
            || checksum_of(covered) != u32::from_le_bytes(*checksum)
            || format == 0
        {
            Err(self.damaged)
        } else if format > self.format {
            Err(self.newer)
        } else {
            Ok((format, body))
        }
    }

    /// The size of a file that comes a byte at a time, if it is whole. It may be of any format.
    pub(crate) fn check(&self, file: impl Iterator<Item = u8>) -> Result<usize, E> {
        /// The CRC-32 of anything that ends in its own.
        const RESIDUE: u32 = 0x2144_df1c;
        let (mut header, mut digest, mut size) = ([0; HEADER_BYTES], CHECKSUM.digest(), 0);
        for byte in file {
            if let Some(place) = header.get_mut(size) {
                *place = byte;
            }
            digest.update(&[byte]);
            size += 1;
        }
        let [.., l0, l1, l2, l3] = header;
        let length = u32::from_le_bytes([l0, l1, l2, l3]) as usize;
        if size == 0 || self.is_foreign(header.iter().take(size)) {
            Err(self.foreign)
        } else if size < length.max(OVERHEAD_BYTES) {
            Err(self.cut)
        } else if size > length || digest.finalize() != RESIDUE {
            Err(self.damaged)
        } else {
            Ok(size)
        }
    }

    fn is_foreign<'a>(&self, start: impl Iterator<Item = &'a u8>) -> bool {
        start.zip(self.magic).any(|(&found, wanted)| found != wanted)
    }

    /// Frames a body that already stands in `file` at [`HEADER_BYTES`].
    pub(crate) fn seal(&self, format: u32, file: &mut [u8]) {
        let header = [self.magic, format.to_le_bytes(), (file.len() as u32).to_le_bytes()];
        if let Some((covered, checksum)) = file.split_last_chunk_mut::<4>() {
            covered.iter_mut().zip(header.as_flattened()).for_each(|(to, from)| *to = *from);
            *checksum = checksum_of(covered).to_le_bytes();
        }
    }
}
