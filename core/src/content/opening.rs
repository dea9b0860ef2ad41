//! Opening a pack: finding its tables, and working out its outline.

use super::outline::Outline;
use super::pack::{self, PackError};
use super::parts::Parts;
use super::rules::Rules;
use super::schema::{DUNGEONS, LEVELS, RULES, at};
use super::{Content, released};
use crate::hash::Hasher;
use crate::limits::MAX_PACK_BYTES;
use crate::require::require;

impl<'c> Content<'c> {
    pub(super) fn unaudited(pack: &'c [u8]) -> Result<Self, PackError> {
        require(pack.len() <= MAX_PACK_BYTES, PackError::TooLarge)?;
        let (format, body) = pack::ENVELOPE.open(pack)?;
        Self::of_body(format, body, Hasher::keyed(0, 0).bytes(pack).finish())
    }

    /// Passes over what is out of range, which the audit then reports.
    pub(super) fn of_body(
        format: u32,
        body: &'c [u8],
        fingerprint: u64,
    ) -> Result<Self, PackError> {
        let mut content = Self {
            body,
            outline: Outline {
                fingerprint,
                rules: Rules::DEFAULT,
                format,
                main_dungeons: 0,
                is_builtin: false,
                spans: released::directory(format, body)?,
                parts: Parts::default(),
                worked_out_lookups: [[0; 2]; _],
            },
        };
        content.fill_outline();
        Ok(content)
    }

    fn fill_outline(&mut self) {
        for row in self.rows(&RULES).iter() {
            if let Some(rule) = self.outline.rules.by_position(row.number(at::RULE_KEY) as usize) {
                *rule = row.number(at::RULE_VALUE);
            }
        }
        if let top @ 1.. = self.rows(&LEVELS).len() {
            self.outline.rules.max_level = top as u64;
        }
        self.outline.parts = Parts::of(|table| self.rows(table).len(), self.has_floors());
        self.outline.main_dungeons = self.rows(&DUNGEONS).count_up_to(at::DUNGEON_SIDE, 0) as u16;
    }
}
