//! Payment, assembly and return: the only steps that change a kingdom.

use super::assembly::{send_out, shortfalls};
use super::built_in::BUILT_IN;
use super::manifest::{Basis, Head};
use super::{Error, LaunchError, LaunchReceipt, Loadout, Manifest, Plan};
use crate::Content;
use crate::battle::{Kingdom, KingdomView, Operation, Refusal, Room};
use crate::require::require;

/// A payment that is held. Nothing else can touch the kingdom meanwhile, and the goods leave it only
/// as assembly succeeds, so to drop this is to roll back.
#[derive(Debug)]
#[must_use = "dropping a payment rolls it back"]
pub struct Paid<'a> {
    kingdom: &'a mut KingdomView,
    content: &'a Content<'a>,
    manifest: Manifest<'a>,
    head: Head<'a>,
}

impl<'p> Plan<'p> {
    /// Checks that the plan still holds, and sets its price aside.
    ///
    /// `loadout` is what is prepared at the hub now, and `revisions` has the id and the present
    /// revision of each of the host's contributors, in any order.
    ///
    /// # Errors
    ///
    /// [`LaunchError::PlanForAnother`], `PlanUsed`, `RevisionChanged` or `LoadoutChanged` if the plan
    /// no longer holds, and [`Refusal::NotEnough`] if the wallet or the bag has fallen short.
    pub fn pay<'a, 'r>(
        &self,
        kingdom: &'a mut KingdomView,
        content: &'a Content<'a>,
        loadout: &Loadout<'_>,
        revisions: impl IntoIterator<Item = (&'r str, &'r str), IntoIter: Clone>,
    ) -> Result<Paid<'a>, Error>
    where
        'p: 'a,
    {
        let manifest = self.manifest();
        let head = manifest.head();
        let warrior = kingdom.state.warrior(content, head.slot as usize)?;
        let (then, now) = (head.basis, Basis::of(kingdom, warrior, loadout));
        require(then.warrior_hash == now.warrior_hash, LaunchError::PlanForAnother)?;
        require(then.launches == now.launches, LaunchError::PlanUsed)?;
        require(then.content_fingerprint == now.content_fingerprint, LaunchError::RevisionChanged)?;
        require(are_current(&manifest, revisions.into_iter()), LaunchError::RevisionChanged)?;
        require(then.loadout_hash == now.loadout_hash, LaunchError::LoadoutChanged)?;

        let mut affordable = Ok(());
        shortfalls(kingdom, content, head.credits, &manifest, &mut |_, _, _| {
            affordable = Err(Refusal::NotEnough)
        });
        affordable?;
        Ok(Paid { kingdom, content, manifest, head })
    }
}

/// Whether the host has exactly the plan's contributors, each at the plan's revision.
fn are_current<'r>(
    manifest: &Manifest<'_>,
    revisions: impl Iterator<Item = (&'r str, &'r str)> + Clone,
) -> bool {
    let mut planned = 0;
    let is_hosts = |id| BUILT_IN.iter().all(|&(built_in, _)| built_in != id);
    manifest.contributions().filter(|it| is_hosts(it.id)).all(|it| {
        planned += 1;
        revisions.clone().any(|current| current == (it.id, it.revision))
    }) && revisions.count() == planned
}

impl<'a> Paid<'a> {
    /// What is being paid for.
    pub fn receipt(&self) -> LaunchReceipt<'a> {
        self.manifest.receipt()
    }

    /// Rolls back unless a receipt from elsewhere, such as a server or the dialog that the player
    /// agreed to, has the plan's scale, credits and context.
    pub fn confirm(self, receipt: LaunchReceipt<'_>) -> Result<Self, Error> {
        require(receipt == self.receipt(), LaunchError::ReceiptDiffers)?;
        Ok(self)
    }

    /// Equips, feeds and dispatches the warrior as the plan says, and returns its ticket.
    ///
    /// # Errors
    ///
    /// The [`Refusal`] of any of those steps. Then nothing is paid and nobody is settled.
    #[inline(never)]
    pub fn assemble(self, now_ms: u64) -> Result<u64, Error> {
        let Self { kingdom, content, manifest, head } = self;
        let slot = head.slot as usize;
        let warrior = kingdom.state.warrior(content, slot)?;
        kingdom.state.dungeon_row(content, head.region)?;
        let (mut fighter, mut outcome) = (kingdom.settled_copy(content, now_ms, slot)?, Ok(()));
        send_out(
            kingdom,
            content,
            (&head, &manifest),
            (warrior, &mut fighter),
            &mut |refusal, _, _| {
                outcome = outcome.and(Err(refusal));
            },
        );
        outcome?;

        kingdom.spend(content, head.credits, manifest.consumables())?;
        // This cannot be refused: the slot and the time have passed above.
        let (warrior, _) = kingdom.settled(content, now_ms, slot)?;
        let ticket = manifest.ticket();
        warrior.operation = Operation { ticket, hub_equipment: warrior.fighter.equipment };
        warrior.launches += 1;
        warrior.fighter = fighter;
        kingdom.act("launch", &[ticket]);
        Ok(ticket)
    }
}

impl<R: Room + ?Sized> Kingdom<R> {
    /// The [`Manifest::ticket`] of the operation that a warrior is on.
    pub fn operation_ticket(
        &self,
        content: &Content<'_>,
        slot: usize,
    ) -> Result<Option<u64>, Refusal> {
        let operation = self.state.warrior(content, slot)?.operation;
        Ok(operation.is_under_way().then_some(operation.ticket))
    }

    /// Ends a warrior's operation: settles him, recalls him and gives him back the gear that he
    /// wore at the hub. It needs no plan. His loot stays in his sack.
    ///
    /// # Errors
    ///
    /// [`LaunchError::NoOperation`] if he is on none, or a [`Refusal`] of the slot, time or content.
    pub fn return_to_hub(
        &mut self,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
    ) -> Result<(), Error> {
        self.operation_ticket(content, slot)?.ok_or(LaunchError::NoOperation)?;
        let (warrior, _) = self.settled(content, now_ms, slot)?;
        warrior.fighter.recall();
        warrior.fighter.equipment = warrior.operation.hub_equipment;
        warrior.fighter.refit(content);
        warrior.operation = Operation::NONE;
        self.act("return_to_hub", &[slot as u64]);
        Ok(())
    }
}
