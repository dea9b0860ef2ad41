//! How a setting joins a launch.

use super::context::ContextWriter;
use super::{Order, Reasons, Value};
use crate::Content;

/// One setting of an operation.
pub trait Contributor {
    /// The revision of its catalogue, 1 to 32 bytes. A plan is refused once this has changed.
    fn revision(&self) -> &str;

    /// Writes its context and any validation errors into `setting`, and returns its terms.
    fn contribute(&self, setting: &mut Setting<'_>) -> Terms<'_>;
}

/// What a contributor returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Terms<'a> {
    /// The id that it is registered under.
    pub id: &'a str,
    /// Where its context is found in the plan. No other contributor may use it.
    pub context_key: &'a str,
    /// What it adds to the price, in credits. Never negative.
    pub extra_cost: i64,
}

impl<'a> Terms<'a> {
    /// Terms with these three values.
    pub const fn new(id: &'a str, context_key: &'a str, extra_cost: i64) -> Self {
        Self { id, context_key, extra_cost }
    }
}

/// What a contributor reads, and where it writes.
#[non_exhaustive]
pub struct Setting<'a> {
    /// What the player chose.
    pub order: &'a Order<'a>,
    /// The content, with its catalogue.
    pub content: &'a Content<'a>,
    /// For its validation errors.
    pub reasons: &'a mut Reasons,
    pub(super) context: ContextWriter<'a>,
}

impl Setting<'_> {
    /// Appends a value to the context, which is a map. The members of a list or a map follow it, at
    /// a `depth` one greater; in a list, `key` is empty. A mistake here becomes a reason.
    pub fn put(&mut self, depth: u32, key: &str, value: Value<'_>) {
        self.context.put(depth, key, value);
    }
}
