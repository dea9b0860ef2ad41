//! Each command, as its users run it.

mod bake_and_init;
mod balance;
mod check;
mod climber;
mod demo;
#[path = "../desk/mod.rs"]
mod desk;
mod faults;
mod inspect;
mod manual;
mod outputs;
mod replay;
mod starter;
mod volley;
mod warnings;
