//! Launch preflight, on the real kingdom.

mod abi;
mod briefings;
mod contributors;
mod gate;
mod hub;
mod new_setting;
mod plans;
mod properties;
mod reasons;
