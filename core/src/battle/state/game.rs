//! The part of a kingdom that has a fixed size, and the checks that every call starts with.

use super::flow::GoldFlow;
use super::ledger::Ledger;
use super::receipt::LastReceipt;
use super::unseen::Accumulated;
use super::warrior::Warrior;
use super::watch::Watch;
use crate::Content;
use crate::amount::Balance;
use crate::battle::terms::{Refusal, Tally};
use crate::content::schema::{DUNGEONS, ITEMS, UPGRADES};
use crate::limits::WARRIORS;
use crate::require::require;

/// All that does not grow with content.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct State {
    pub fingerprint: u64,
    pub seed: u64,
    pub clock_ms: u64,
    pub recruits: u32,
    /// The wallet.
    pub gold: Balance,
    pub gold_earned: Balance,
    pub stages_cleared: u64,
    pub warriors: [Warrior; WARRIORS],

    /// By slot. A receipt outlasts its warrior, in case the host has yet to credit it.
    pub receipts: [LastReceipt; WARRIORS],
    pub unseen: Accumulated,
    pub watch: Watch,
    /// Up to the last acknowledgement; the kingdom's `ledger` adds the unseen report.
    pub ledger: Ledger,
    /// The ledger's, in full.
    pub gold_looted: Balance,
    /// All the time that warriors have fought or lain fallen.
    pub fought_ms: u64,
}

impl State {
    pub(crate) const EMPTY: Self = Self {
        fingerprint: 0,
        seed: 0,
        clock_ms: 0,
        recruits: 0,
        gold: Balance::ZERO,
        gold_earned: Balance::ZERO,
        stages_cleared: 0,
        warriors: [Warrior::EMPTY; WARRIORS],
        receipts: [LastReceipt::NONE; WARRIORS],
        unseen: Accumulated::EMPTY,
        watch: Watch::OFF,
        ledger: Ledger::NONE,
        gold_looted: Balance::ZERO,
        fought_ms: 0,
    };

    pub(crate) fn belongs_to(&self, content: &Content<'_>) -> Result<(), Refusal> {
        require(self.fingerprint == content.fingerprint(), Refusal::WrongContent)
    }

    pub(crate) fn dungeon_row(&self, content: &Content<'_>, id: &str) -> Result<usize, Refusal> {
        self.belongs_to(content)?;
        content.rows(&DUNGEONS).find(id).ok_or(Refusal::UnknownDungeon)
    }

    pub(crate) fn item_row(&self, content: &Content<'_>, id: &str) -> Result<usize, Refusal> {
        self.belongs_to(content)?;
        content.rows(&ITEMS).find(id).ok_or(Refusal::UnknownItem)
    }

    pub(crate) fn upgrade_row(&self, content: &Content<'_>, id: &str) -> Result<usize, Refusal> {
        self.belongs_to(content)?;
        content.rows(&UPGRADES).find(id).ok_or(Refusal::UnknownUpgrade)
    }

    /// For what is in no unseen report.
    pub(crate) fn enter_in_ledger(&mut self, (tally, gold): (&Tally, &GoldFlow)) {
        self.ledger.take_in(&mut self.gold_looted, (tally, gold));
    }

    pub(crate) fn warrior(&self, content: &Content<'_>, slot: usize) -> Result<&Warrior, Refusal> {
        self.belongs_to(content)?;
        let warrior = self.warriors.get(slot).ok_or(Refusal::OutOfRange)?;
        require(warrior.is_present(), Refusal::NoSuchWarrior)?;
        Ok(warrior)
    }

    pub(crate) fn slots(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let present = self.warriors.each_ref().map(Warrior::is_present);
        (0..WARRIORS).zip(present).filter_map(|(slot, present)| present.then_some(slot))
    }
}
