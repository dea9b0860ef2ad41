//! Makes an edited file's length, checksum and seal right again, as no blind fuzzer could.

use std::hash::Hasher;

use siphasher::sip::SipHasher24;
use sortie_core::launch::Key;

use crate::with_checksum;

/// A pack or a save.
pub fn resealed(file: &[u8]) -> Vec<u8> {
    let mut file = file.to_vec();
    let length = file.len() as u32;
    let Some(field) = file.split_last_chunk_mut::<4>().and_then(|(it, _)| it.get_mut(8..12)) else {
        return file;
    };
    field.copy_from_slice(&length.to_le_bytes());
    with_checksum(file)
}

/// A plan, as someone who holds the key would edit it.
pub fn resealed_plan(plan: &[u8], key: &Key) -> Vec<u8> {
    let mut plan = plan.to_vec();
    if let Some((header, rest)) = plan.split_first_chunk_mut::<12>()
        && let Some((sections, trailer)) = rest.split_last_chunk_mut::<12>()
    {
        let mut hasher = SipHasher24::new_with_key(key);
        hasher.write(&[&header[4..8], &[0; 4]].concat());
        hasher.write(&(sections.len() as u64).to_le_bytes());
        hasher.write(sections);
        trailer[..8].copy_from_slice(&hasher.finish().to_le_bytes());
    }
    resealed(&plan)
}
