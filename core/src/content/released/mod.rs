//! The door for packs of the released formats, which no other code tells apart.
//!
//! Both hold only the rules that the designer set, so the others take today's defaults. Format 2
//! differs from today's in nothing else.

mod format_1;

use super::pack::{self, PackError, Span};
use super::tags::TAGS;
use super::{Content, audit};

/// Where a pack of any format has its tables.
pub(super) fn directory(format: u32, body: &[u8]) -> Result<[Span; TAGS], PackError> {
    if format == 1 { format_1::directory(body) } else { pack::directory(body) }
}

/// Works out what the pack's format did not hold, and audits it.
pub(super) fn admit(content: &mut Content<'_>) -> Result<(), PackError> {
    if content.format() == 1 { format_1::admit(content) } else { audit::verdict(content) }
}
