//! The C ABI of Sortie. It checks pointers and converts values; every rule is in `sortie-core`.
//!
//! # Safety
//!
//! Every export has the same contract, which `docs/engines/c.md` spells out: a pointer that is neither
//! null nor misaligned must be valid for the size that its type or its length argument gives, and
//! must not overlap another argument that the call writes.

#![no_std]
#![deny(missing_docs)]
// The contract above is written once, because each doc comment here is copied into the C header.
#![allow(clippy::missing_safety_doc)]

#[cfg(any(panic = "unwind", feature = "std"))]
extern crate std;

// Without `std`, nothing names the library that holds `memcpy`, and Apple's linker requires it.
#[cfg(target_vendor = "apple")]
#[link(name = "System")]
unsafe extern "C" {}

pub mod amount;
pub mod battle;
mod boundary;
pub mod content;
pub mod enums;
pub mod id;
pub mod keeper;
pub mod keeping;
pub mod kinds;
#[cfg(not(any(panic = "unwind", feature = "std")))]
mod panic;
pub mod save;
pub mod save_text;
pub mod status;
pub mod storage;
pub mod version;

#[cfg(feature = "check")]
pub mod check;
#[cfg(feature = "launch")]
pub mod launch;
#[cfg(feature = "self-care")]
pub mod self_care;
#[cfg(feature = "session")]
pub mod session;
#[cfg(feature = "volley")]
pub mod volley;
