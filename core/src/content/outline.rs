//! What is known of a pack without reading its rows, and the way to them.

use super::pack::{Lookup, Span, lookup_count};
use super::parts::Parts;
use super::rows::Rows;
use super::rules::Rules;
use super::table::Table;
use super::tags::TAGS;

/// A validated pack. Every call on a kingdom takes the content that the kingdom was made or loaded
/// with.
#[derive(Clone, Copy)]
pub struct Content<'c> {
    pub(super) body: &'c [u8],
    pub(super) outline: Outline,
}

/// What opening a pack works out. The C ABI keeps it beside the pack's bytes.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Outline {
    pub(super) fingerprint: u64,
    pub(super) rules: Rules,
    pub(super) format: u32,
    pub(super) main_dungeons: u16,
    pub(super) is_builtin: bool,
    pub(super) spans: [Span; TAGS],
    pub(super) parts: Parts,
    /// For a stored pack that holds none, which has at most 32 dungeons and 16 elements.
    pub(super) worked_out_lookups: [Lookup; lookup_count(32, 16)],
}

impl<'c> Content<'c> {
    /// For the C ABI, which may keep no pointer between calls.
    #[doc(hidden)]
    pub fn to_parts(&self) -> (&Outline, &'c [u8]) {
        (&self.outline, self.body)
    }

    /// Undoes [`Self::to_parts`] without validating again.
    #[doc(hidden)]
    #[inline]
    pub fn from_parts(outline: &Outline, body: &'c [u8]) -> Self {
        Self { body, outline: *outline }
    }

    /// A hash of the whole pack. The same tables give the same fingerprint.
    pub fn fingerprint(&self) -> u64 {
        self.outline.fingerprint
    }

    /// The pack's format, for display. It changes no result.
    pub fn format(&self) -> u32 {
        self.outline.format
    }

    /// Whether it stands in for a game's own pack.
    pub(crate) fn is_builtin(&self) -> bool {
        self.outline.is_builtin
    }

    /// The rules in force, with the designer's `revision`.
    pub fn rules(&self) -> &Rules {
        &self.outline.rules
    }

    #[inline]
    pub(crate) fn rows(&self, table: &'static Table) -> Rows<'c> {
        let span = self.outline.spans.get(table.tag).copied().unwrap_or_default();
        Rows { body: self.body, table, span }
    }
}

impl core::fmt::Debug for Content<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Content")
            .field("fingerprint", &self.fingerprint())
            .field("rules", self.rules())
            .finish_non_exhaustive()
    }
}
