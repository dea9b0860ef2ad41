//! The C ABI, called as a host calls it.

mod battle;
mod check;
mod curves;
mod growth;
mod layout;
mod volley;
