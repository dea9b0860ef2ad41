//! The self-care loop.

mod abi;
mod fight;
mod look_ups;
mod properties;
mod rules;
mod scene;
mod timeline;
