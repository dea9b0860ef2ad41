//! Format 3, the one that is written. It is public for `sortie inspect` alone.

#![allow(missing_docs)]

mod entry;
mod frame;
mod values;

pub use entry::*;
pub(crate) use frame::{BENCH, ENVELOPE, MAX_FILE_BYTES, MAX_KEPT_PROGRESS};
pub use frame::{MAX_HOST_DATA_BYTES, MAX_SAVE_BYTES};
pub(crate) use values::valid;
pub use values::{Bytes, Count, Id, Numbers, Slot};
