//! The tables of the launch catalogue.

use super::Content;
use super::audit::Fault;
use super::schema::Table;

pub(super) static TABLES: &[&Table] = &[];

/// What the columns' own kinds cannot say.
pub(super) fn audit(_content: &Content<'_>, _found: &mut dyn FnMut(Fault)) {}
