//! Saves: exact under the same content, kind under other content, and strict about damage.

mod changed_content;
mod damage;
mod kept_items;
mod released;
mod round_trip;

use sortie_core::battle::Recruit;
use sortie_core::save::{self, AdjustmentKind};
use sortie_core::{Content, Kingdom};
use sortie_tests::tables::Tables;
use sortie_tests::{reload, saved};

/// An adjustment's kind, slot, id, from and to.
type Line = (AdjustmentKind, Option<usize>, String, u64, u64);

/// A kingdom and the content that it belongs to.
#[derive(Clone)]
struct Game {
    kingdom: Kingdom,
    content: &'static Content<'static>,
}

impl Game {
    /// Slot 0 has the record and level given, and has fought in `dungeon` for `ms`.
    fn after(tables: &Tables, level: u32, record: u32, dungeon: &str, ms: u64) -> Self {
        let content = tables.content();
        let mut kingdom = Kingdom::new(content, 7).unwrap();
        kingdom.recruit(content, 0, 0, Recruit::at_level(level).with_record(record)).unwrap();
        kingdom.dispatch(content, 0, 0, dungeon).unwrap();
        kingdom.settle(content, ms).unwrap();
        Self { kingdom, content }
    }

    /// Saves, and loads under other tables. What comes out must itself save and load exactly.
    fn under(&self, tables: &Tables) -> (Self, Vec<Line>) {
        let (bytes, content, mut lines) =
            (saved(&self.kingdom, self.content), tables.content(), Vec::new());
        save::adjustments(content, &bytes, |it| {
            lines.push((it.kind, it.slot, it.id.unwrap_or_default().into(), it.from, it.to));
        })
        .unwrap();
        let mut kingdom = self.kingdom.clone();
        assert_eq!(kingdom.load(content, &bytes), Ok(lines.len()));
        reload(&mut kingdom, content);
        (Self { kingdom, content }, lines)
    }
}

fn edited(edit: impl FnOnce(&mut Tables)) -> Tables {
    let mut tables = Tables::small();
    edit(&mut tables);
    tables
}
