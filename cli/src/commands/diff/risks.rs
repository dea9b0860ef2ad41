//! The changes that reach players who have saves.

use std::collections::{HashMap, HashSet};

use sortie_core::Coded;
use sortie_core::content::authoring::{
    CURVES, DUNGEONS, ELEMENTS, EVENTS, ITEMS, MONSTERS, STAGES, Table, UPGRADES, row_count, tables,
};
use sortie_core::content::{Content, Dungeon};
use sortie_core::save::AdjustmentKind;

use super::newcomers::Newcomers;
use super::ranks::Pair;
use super::witnesses;
use crate::changes::{Change, What};
use crate::failure::Failure;
use crate::tables::rows::{self, CurrentIds, is_keyed_by_id};
use crate::wording::{counted, instant, printable};

/// In the order in which they are listed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    IdRemoved,
    DungeonMoved,
    StagesReordered,
    DungeonShortened,
    FewerFloors,
    WarriorsBarred,
    MaxRankLowered,
    PriceRaised,
    EffectWeakened,
    MaxLevelLowered,
    StartedEvent,
    RevisionNotRaised,
}

impl Kind {
    /// Its name in CSV.
    pub fn key(self) -> &'static str {
        match self {
            Self::IdRemoved => "id_removed",
            Self::DungeonMoved => "dungeon_moved",
            Self::StagesReordered => "stages_reordered",
            Self::DungeonShortened => "dungeon_shortened",
            Self::FewerFloors => "fewer_floors",
            Self::WarriorsBarred => "warriors_barred",
            Self::MaxRankLowered => "max_rank_lowered",
            Self::PriceRaised => "price_raised",
            Self::EffectWeakened => "effect_weakened",
            Self::MaxLevelLowered => "max_level_lowered",
            Self::StartedEvent => "started_event",
            Self::RevisionNotRaised => "revision_not_raised",
        }
    }
}

pub struct Risk {
    pub kind: Kind,
    pub table: &'static str,
    pub id: String,
    /// Whole sentences, which name the row.
    pub text: String,
}

struct Update<'u, 'c> {
    old: &'u Content<'c>,
    new: &'u Content<'c>,
    current: CurrentIds<'c>,
    changes: &'u [Change],
    risks: Vec<Risk>,
}

pub fn find<'c>(
    old: &Content<'c>,
    new: &Content<'c>,
    changes: &[Change],
    now_ms: u64,
) -> Result<Vec<Risk>, Failure> {
    let mut update = Update { old, new, current: CurrentIds::of(new), changes, risks: Vec::new() };
    for table in tables().filter(|table| is_keyed_by_id(table) && table.tag != EVENTS.tag) {
        update.removed_ids(table);
    }
    update.dungeons();
    update.ask_the_loader()?;
    update.upgrades();
    update.events(now_ms);
    update.rules()?;
    update.risks.sort_by_key(|risk| risk.kind);
    Ok(update.risks)
}

fn redeployed() -> String {
    let kind = AdjustmentKind::Redeployed.name();
    format!(
        "Whoever can no longer fight there is sent to the furthest main dungeon that admits him ({kind})"
    )
}

impl<'u, 'c> Update<'u, 'c> {
    fn note(&mut self, kind: Kind, table: &'static str, id: &str, text: &str) {
        self.risks.push(Risk { kind, table, id: printable(id), text: printable(text) });
    }

    fn changes_of(&self, table: &'static Table) -> impl Iterator<Item = &'u Change> + use<'u> {
        self.changes.iter().filter(|change| change.table.tag == table.tag)
    }

    fn removed_ids(&mut self, table: &'static Table) {
        let (old, name) = (self.old, table.name);
        let newcomers = Newcomers::of(old, self.new, table);
        for row in 0..row_count(old, table) {
            for (age, id) in rows::ids(old, table, row).into_iter().enumerate() {
                if self.current.get(table, id).is_some() {
                    continue;
                }
                let mut text = match age {
                    0 => format!("{id} is gone from {name}{}.", self.fate(table, id)),
                    _ => format!("{id} is gone from formerly in {name}, and older saves name it."),
                };
                if age == 0 && table.tag == DUNGEONS.tag {
                    text += &format!(" {}.", redeployed());
                }
                if let Some(heir) = newcomers.like(old, table, row).filter(|_| age == 0) {
                    text +=
                        &format!(" If {heir} is its new id, put {id} in the formerly of {heir}.");
                }
                self.note(Kind::IdRemoved, name, id, &text);
            }
        }
    }

    /// The adjustment that a load makes for an id of this table that it does not know.
    fn fate(&self, table: &Table, id: &str) -> String {
        let is_side = self.old.dungeon(id).is_some_and(|dungeon| dungeon.side);
        let kinds = [
            (&ITEMS, AdjustmentKind::ItemKept),
            (&MONSTERS, AdjustmentKind::MonsterGone),
            (&UPGRADES, AdjustmentKind::RanksKept),
            (&ELEMENTS, AdjustmentKind::ElementGone),
            (
                &DUNGEONS,
                if is_side { AdjustmentKind::SideKept } else { AdjustmentKind::DungeonGone },
            ),
        ];
        match kinds.iter().find(|(its, _)| its.tag == table.tag) {
            Some((_, kind)) => format!(", and saves name it ({})", kind.name()),
            None => ", and the game's own data may name it".into(),
        }
    }

    fn successor(&self, dungeon: &Dungeon<'c>) -> Option<Dungeon<'c>> {
        self.new.dungeon(self.current.get(&DUNGEONS, dungeon.id)?)
    }

    fn dungeons(&mut self) {
        let moves = |table| {
            let mut moves: HashMap<&str, Vec<_>> = HashMap::new();
            for change in self.changes_of(table) {
                if let What::Moved { from, to } = change.what {
                    moves.entry(&change.id).or_default().push((from, to));
                }
            }
            moves
        };
        let (dungeon_moves, stage_moves) = (moves(&DUNGEONS), moves(&STAGES));
        for old in self.old.dungeons() {
            let Some(new) = self.successor(&old) else { continue };
            let barrier = self.new_barrier(&old, &new);
            let mut note = |kind, table: &Table, text: String| {
                self.note(kind, table.name, old.id, &format!("{} {text}.", old.id));
            };
            let moved = match (old.side, new.side, dungeon_moves.get(new.id).map(|it| it[0])) {
                (false, true, _) => Some("leaves the main line".into()),
                (true, false, _) => Some("joins the main line".into()),
                (false, false, Some((from, to))) => {
                    Some(format!("moves from place {from} to {to} in the main line"))
                }
                _ => None,
            };
            if let Some(text) = moved {
                note(Kind::DungeonMoved, &DUNGEONS, text);
            }
            if let Some(moves) = stage_moves.get(new.id) {
                let text = format!(
                    "has {} moved, as by sorting a sheet. Saves count stages, so other fights count as won",
                    counted(moves.len() as u64, "stage")
                );
                note(Kind::StagesReordered, &STAGES, text);
            }
            if new.floors < old.floors {
                let (from, to) = (old.floors, new.floors);
                note(Kind::FewerFloors, &DUNGEONS, format!("goes from {from} floors to {to}"));
            } else if new.length < old.length {
                let (from, to) = (old.length, new.length);
                note(Kind::DungeonShortened, &STAGES, format!("goes from {from} stages to {to}"));
            }
            if let Some(barrier) = barrier {
                note(Kind::WarriorsBarred, &DUNGEONS, format!("{barrier}. {}", redeployed()));
            }
        }
    }

    /// What may keep out a warrior who is inside.
    fn new_barrier(&self, old: &Dungeon<'c>, new: &Dungeon<'c>) -> Option<String> {
        let came_after = old.after.and_then(|id| self.current.get(&DUNGEONS, id));
        if new.gate_level > old.gate_level {
            return Some(format!("raises its gate from {} to {}", old.gate_level, new.gate_level));
        }
        new.after.filter(|&id| Some(id) != came_after).map(|id| format!("now comes after {id}"))
    }

    /// Adds what the loader does to each risk of a main dungeon.
    fn ask_the_loader(&mut self) -> Result<(), Failure> {
        let is_of_a_record = |risk: &Risk| match risk.kind {
            Kind::WarriorsBarred => false,
            kind => risk.table == DUNGEONS.name || kind == Kind::DungeonShortened,
        };
        let ids = self.risks.iter().filter(|risk| is_of_a_record(risk)).map(|risk| &risk.id);
        let dungeons: Vec<_> =
            ids.filter_map(|id| self.old.dungeon(id)).filter(|it| !it.side).collect();
        let fates = witnesses::records(self.old, self.new, &dungeons)?;
        for risk in self.risks.iter_mut().filter(|risk| is_of_a_record(risk)) {
            if let Some(fate) = fates.get(risk.id.as_str()) {
                risk.text += &format!(" {fate}");
            }
        }
        Ok(())
    }

    fn upgrades(&mut self) {
        if self.changes_of(&UPGRADES).chain(self.changes_of(&CURVES)).next().is_none() {
            return;
        }
        for old in self.old.upgrades() {
            let now = |table, id: Option<&'c str>| id.and_then(|id| self.current.get(table, id));
            let Some(new) = now(&UPGRADES, Some(old.id)).and_then(|id| self.new.upgrade(id)) else {
                continue;
            };
            let pair = Pair {
                old: (self.old, old),
                new: (self.new, new),
                does_the_same: (old.target, old.kind, now(&UPGRADES, old.boosts))
                    == (new.target, new.kind, new.boosts),
                takes_the_same: (old.currency, now(&ITEMS, old.item)) == (new.currency, new.item),
            };
            for (kind, text) in pair.risks() {
                self.note(kind, UPGRADES.name, old.id, &format!("{} {text}.", old.id));
            }
        }
    }

    fn events(&mut self, now_ms: u64) {
        let is_of_pay = |change: &&Change| match change.what {
            What::Changed { column, .. } => column != "name",
            ref what => matches!(what, What::Removed(_)),
        };
        let touched: HashSet<_> =
            self.changes_of(&EVENTS).filter(is_of_pay).map(|it| &*it.id).collect();
        let new_starts: HashMap<_, _> = self.new.events().map(|it| (it.id, it.start_ms)).collect();
        for event in self.old.events().filter(|event| touched.contains(event.id)) {
            let new_start = new_starts.get(event.id);
            let start_ms = event.start_ms.min(*new_start.unwrap_or(&u64::MAX));
            if start_ms < now_ms {
                let text = format!(
                    "The event {} is {} after its start, {}. Players who are away are paid for the \
                     same hours by the new table.",
                    event.id,
                    if new_start.is_some() { "changed" } else { "removed" },
                    instant(start_ms)
                );
                self.note(Kind::StartedEvent, EVENTS.name, event.id, &text);
            }
        }
    }

    fn rules(&mut self) -> Result<(), Failure> {
        let (old, new) = (self.old.rules(), self.new.rules());
        if let Some(fate) = witnesses::top_level(self.old, self.new)? {
            let text =
                format!("max_level falls from {} to {}. {fate}", old.max_level, new.max_level);
            self.note(Kind::MaxLevelLowered, "rules", "max_level", &text);
        }
        if !self.changes.is_empty() && new.revision <= old.revision {
            let text = format!(
                "revision is {}, and was {}. Raise it, so that the game and its saves can tell \
                 the later content.",
                new.revision, old.revision
            );
            self.note(Kind::RevisionNotRaised, "rules", "revision", &text);
        }
        Ok(())
    }
}
