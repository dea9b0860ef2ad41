//! What kills drop: a pure function of the kingdom's seed, the recruit, the monster and a count.
//! Every result is frozen.
//!
//! A monster's key is the SipHash-2-4, keyed by the seed and the recruit's serial, of its first id:
//! the first of its `formerly`, or else its id. Text is hashed after its length, and every number as
//! eight little-endian bytes.

mod table;

use table::DropTable;

use crate::Content;
use crate::content::schema::{MONSTERS, at};
use crate::hash::Hasher;

/// The drops of one recruit.
#[derive(Clone, Copy)]
pub(crate) struct Loot<'a> {
    pub content: &'a Content<'a>,
    pub seed: u64,
    pub serial: u32,
}

impl<'a> Loot<'a> {
    /// `None` if the monster drops nothing.
    #[inline]
    pub(crate) fn table(&self, monster: usize) -> Option<DropTable<'a>> {
        let content = self.content;
        let (row, (places, stored)) =
            (content.rows(&MONSTERS).row(monster), content.drops_of(monster));
        let drops = !places.is_empty() || row.number(at::MONSTER_LOOT) != 0;
        let key = || Hasher::keyed(self.seed, self.serial.into()).bytes(row.first_id()).finish();
        drops.then(|| DropTable { content, key: key(), monster, places, stored })
    }
}
