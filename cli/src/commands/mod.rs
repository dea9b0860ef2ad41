//! One module a subcommand, each with its `Arguments` and its `run`.

pub mod check;
pub mod volley;
