//! Whole games: the built-in one, the one at every limit, and the shared scenario.

mod builtin_content;
mod full_game_command;
mod scenario;
