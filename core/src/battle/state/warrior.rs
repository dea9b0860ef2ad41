//! What one slot holds, beside its shelves in the store.

use super::fighter::{Equipment, Fighter};
use super::history::History;
use super::lull::KnownLull;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Warrior {
    /// Which recruit of the kingdom he is, from 1. 0 in an empty slot.
    pub serial: u32,
    /// How many operations he has started, so that no plan works twice.
    pub launches: u32,
    pub tag: u64,
    pub fighter: Fighter,
    pub lull: KnownLull,
    pub kills: u64,
    pub falls: u64,
    pub history: History,
    pub operation: Operation,
}

impl Warrior {
    pub(crate) const EMPTY: Self = Self {
        serial: 0,
        launches: 0,
        tag: 0,
        fighter: Fighter::EMPTY,
        lull: KnownLull(None),
        kills: 0,
        falls: 0,
        history: History::EMPTY,
        operation: Operation::NONE,
    };

    pub(crate) fn is_present(&self) -> bool {
        self.serial != 0
    }
}

/// The operation that a warrior is locked into. Battle only honours the lock and saves the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Operation {
    /// Names the plan that it came from. 0 when there is no operation.
    pub ticket: u64,
    /// What he gets back on his return.
    pub hub_equipment: Equipment,
}

impl Operation {
    pub(crate) const NONE: Self = Self { ticket: 0, hub_equipment: Equipment::NONE };

    pub(crate) fn is_under_way(&self) -> bool {
        self.ticket != 0
    }
}
