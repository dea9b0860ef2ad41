//! One module a subcommand, each with its `Arguments` and its `run`.

mod assignment;
pub mod bake;
pub mod balance;
pub mod check;
pub mod init;
pub mod volley;
