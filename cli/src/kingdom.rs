//! Kingdoms on the heap, each as large as its content and its save ask.

use sortie_core::Content;
use sortie_core::battle::Refusal;
use sortie_core::save::{self, SaveError};

pub type Kingdom = sortie_core::Kingdom<Vec<u8>>;

pub fn new(content: &Content<'_>, seed: u64) -> Result<Kingdom, Refusal> {
    Kingdom::new_in(vec![0; content.room()], content, seed).map_err(|_| Refusal::KingdomTooSmall)
}

pub fn load(content: &Content<'_>, save: &[u8]) -> Result<Kingdom, SaveError> {
    let mut kingdom = Kingdom::empty(vec![0; save::room_for(content, save)?]);
    // `room_for` has met every other reason to refuse.
    kingdom.load(content, save).map_err(|_| SaveError::KingdomTooSmall)?;
    Ok(kingdom)
}
