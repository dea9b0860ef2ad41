//! A kingdom with exactly the room that its content asks for, and that content.

use std::collections::BTreeMap;

use sortie_core::battle::{Kingdom, Recruit, Snapshot, Stack, Tally};
use sortie_core::{Coded, Content, save};

use crate::saved;
use crate::tables::Tables;

pub type SizedKingdom = Kingdom<Vec<u8>>;

pub fn founded(content: &Content<'_>, seed: u64) -> SizedKingdom {
    Kingdom::new_in(vec![0; content.room()], content, seed).unwrap()
}

/// The kingdom, and each adjustment as "kind slot id from to", without the parts that it lacks.
pub fn loaded(content: &Content<'_>, bytes: &[u8]) -> (SizedKingdom, Vec<String>) {
    let mut lines = Vec::new();
    save::adjustments(content, bytes, |it| {
        let (slot, change) =
            (it.slot.map(|slot| slot.to_string()), format!("{} {}", it.from, it.to));
        let parts = [Some(it.kind.name()), slot.as_deref(), it.id, Some(&change)];
        lines.push(parts.into_iter().flatten().collect::<Vec<_>>().join(" "));
    })
    .unwrap();
    let mut kingdom = Kingdom::empty(vec![0; save::room_for(content, bytes).unwrap()]);
    assert_eq!(kingdom.load(content, bytes), Ok(lines.len()));
    (kingdom, lines)
}

#[derive(Clone)]
pub struct Session {
    pub kingdom: SizedKingdom,
    pub content: &'static Content<'static>,
}

impl Session {
    /// Slot 0 entered `dungeon` at time 0, and the bag holds 1,000 of each food.
    pub fn sent_out(tables: &Tables, recruit: Recruit, dungeon: &str) -> Self {
        let content = tables.content();
        let mut kingdom = founded(content, 7);
        kingdom
            .grant(content, 0, tables.foods.iter().map(|it| Stack::new(&it.item, 1000)))
            .unwrap();
        kingdom.recruit(content, 0, 0, recruit).unwrap();
        kingdom.dispatch(content, 0, 0, dungeon).unwrap();
        Self { kingdom, content }
    }

    pub fn settle(&mut self, now_ms: u64) -> Tally {
        self.kingdom.settle(self.content, now_ms).unwrap().total
    }

    /// Sends slot 0 to a dungeon at the kingdom's clock, and settles `span_ms` later.
    pub fn visit(&mut self, dungeon: &str, span_ms: u64) -> Tally {
        let now_ms = self.kingdom.summary().clock_ms;
        self.kingdom.dispatch(self.content, now_ms, 0, dungeon).unwrap();
        self.settle(now_ms + span_ms)
    }

    /// The one in slot 0.
    pub fn warrior(&self) -> Snapshot<'static> {
        self.kingdom.snapshot(self.content, 0).unwrap()
    }

    pub fn sack(&self) -> BTreeMap<&'static str, u64> {
        self.kingdom.sack(self.content, 0).unwrap().map(|it| (it.item, it.count)).collect()
    }

    pub fn in_bag(&self, item: &str) -> u64 {
        self.kingdom.bag(self.content).unwrap().find(|it| it.item == item).map_or(0, |it| it.count)
    }

    pub fn digest(&self) -> u64 {
        self.kingdom.digest(self.content).unwrap()
    }

    pub fn saved(&self) -> Vec<u8> {
        saved(&self.kingdom, self.content)
    }

    /// Saves, and loads under other tables. What comes out must itself save and load exactly.
    pub fn under(&self, tables: &Tables) -> (Self, Vec<String>) {
        let content = tables.content();
        let (mut kingdom, lines) = loaded(content, &self.saved());
        crate::reload(&mut kingdom, content);
        (Self { kingdom, content }, lines)
    }
}
