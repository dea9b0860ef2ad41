//! Versions
//!
//! Compile against the header of the library that you ship. A host that loads a shared library
//! first checks that `sortie_abi_version` is its own, and that `sortie_features` has the systems
//! that it calls. One that forgets cannot run on with another version: the calls that a host can
//! begin with have the version in their symbols.

/// The version of this header. It rises when a call or a struct changes.
pub const SORTIE_ABI_VERSION: u32 = 3;

/// In `sortie_features()`: the library has launch preflight.
pub const SORTIE_FEATURE_LAUNCH: u32 = 1;
/// In `sortie_features()`: the library has stat checks.
pub const SORTIE_FEATURE_CHECK: u32 = 2;
/// In `sortie_features()`: the library has bounce volleys.
pub const SORTIE_FEATURE_VOLLEY: u32 = 4;
/// In `sortie_features()`: the library has the self-care loop.
pub const SORTIE_FEATURE_SELF_CARE: u32 = 8;
/// In `sortie_features()`: the library has sessions.
pub const SORTIE_FEATURE_SESSION: u32 = 16;

/// The library's ABI version. A host can use it only if this is the `SORTIE_ABI_VERSION` that it
/// was compiled with.
#[unsafe(no_mangle)]
pub extern "C" fn sortie_abi_version() -> u32 {
    SORTIE_ABI_VERSION
}

/// The optional systems in this build, as `SORTIE_FEATURE_*` bits. Battle and saves are always in.
#[unsafe(no_mangle)]
pub extern "C" fn sortie_features() -> u32 {
    [
        (cfg!(feature = "launch"), SORTIE_FEATURE_LAUNCH),
        (cfg!(feature = "check"), SORTIE_FEATURE_CHECK),
        (cfg!(feature = "volley"), SORTIE_FEATURE_VOLLEY),
        (cfg!(feature = "self-care"), SORTIE_FEATURE_SELF_CARE),
        (cfg!(feature = "session"), SORTIE_FEATURE_SESSION),
    ]
    .into_iter()
    .filter_map(|(built, bit)| built.then_some(bit))
    .sum()
}
