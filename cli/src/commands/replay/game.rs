//! What each step does.

use serde_json::{Value, json};
use sortie_core::battle::{Gear, NoRoom, Recruit, Refusal};
use sortie_core::limits::MAX_AMOUNT;
use sortie_core::{Content, save};

use super::script::Turn;
use super::step::Step;
use super::stop::Stop;
use crate::failure::Failure;
use crate::kingdom::{self, Kingdom};
use crate::{files, json};

pub struct Game<'c> {
    pub kingdom: Kingdom,
    pub content: Content<'c>,
    /// That of the last save loaded, which the next save keeps.
    host_data: Vec<u8>,
}

impl<'c> Game<'c> {
    pub fn new(content: Content<'c>, seed: u64) -> Result<Self, Refusal> {
        Ok(Self { kingdom: kingdom::new(&content, seed)?, content, host_data: Vec::new() })
    }

    /// Runs one step, and returns the fields that it adds to its line.
    pub fn play(&mut self, turn: &'c Turn) -> Result<Value, Stop> {
        let (now_ms, step) = (turn.at_ms, &turn.step);
        let (kingdom, content) = (&mut self.kingdom, &self.content);
        let report = |report| Ok(json!({ "report": json::report(&report) }));
        match step {
            Step::Recruit { warrior, level, innate_atk, record, tag } => {
                let recruit = Recruit::at_level(level.0)
                    .with_innate_atk_milli(innate_atk.unwrap_or_default().0)
                    .with_record(record.unwrap_or_default().0)
                    .with_tag(tag.unwrap_or_default().0);
                kingdom.recruit(content, now_ms, warrior.0, recruit)?;
            }
            Step::Dismiss { warrior } => kingdom.dismiss(content, now_ms, warrior.0)?,
            Step::Bench { warrior, path } => {
                let mut buffer = vec![0; kingdom.bench_size(content, now_ms, warrior.0)?];
                files::replace(path, kingdom.bench(content, now_ms, warrior.0, &mut buffer)?)
                    .map_err(|cause| Stop::Failed(Failure::writing(path, cause)))?
            }
            Step::Unbench { warrior, path, accept_loss } => {
                let benched = files::read_save(path).map_err(Stop::Failed)?;
                return self.unbench(now_ms, warrior.0, &benched, *accept_loss == Some(true));
            }
            Step::Dispatch { warrior, dungeon } => {
                kingdom.dispatch(content, now_ms, warrior.0, dungeon)?
            }
            Step::Challenge { warrior } => kingdom.challenge(content, now_ms, warrior.0)?,
            Step::Recall { warrior } => kingdom.recall(content, now_ms, warrior.0)?,
            Step::SetLevel { warrior, level } => {
                kingdom.set_level(content, now_ms, warrior.0, level.0)?
            }
            Step::SetModifiers(to) => {
                kingdom.set_modifiers(content, now_ms, to.warrior.0, to.modifiers)?
            }
            Step::Equip { warrior, gear_atk, element, recovery } => {
                let element = element.as_deref().filter(|id| !id.is_empty());
                let gear = Gear::new(
                    gear_atk.unwrap_or_default().0,
                    element,
                    recovery.unwrap_or_default().0,
                );
                kingdom.equip(content, now_ms, warrior.0, gear)?;
            }
            Step::Waive { dungeon } => kingdom.waive(content, now_ms, dungeon)?,
            Step::Feed { warrior, item, from_host: Some(true) } => {
                kingdom.feed_from_host(content, now_ms, warrior.0, item)?
            }
            Step::Feed { warrior, item, .. } => kingdom.feed(content, now_ms, warrior.0, item)?,
            Step::Provision { warrior, item, count } => {
                kingdom.provision(content, now_ms, warrior.0, item, count.0)?
            }
            Step::SetAdvance { warrior, on } => {
                kingdom.set_advance(content, now_ms, warrior.0, *on)?
            }
            Step::GrantXp { warrior, xp } => kingdom.grant_xp(content, now_ms, warrior.0, xp.0)?,
            Step::SetFloor { warrior, floor } => {
                kingdom.set_floor(content, now_ms, warrior.0, floor.0)?
            }
            Step::SetAutoBuy { warrior, upgrade, on } => {
                kingdom.set_auto_buy(content, now_ms, warrior.0, upgrade.as_deref(), *on)?
            }
            Step::GrantGold { warrior, gold } => {
                kingdom.grant_gold(content, now_ms, warrior.0, gold.0)?
            }
            Step::SpendGold { warrior, gold } => {
                kingdom.spend_gold(content, now_ms, warrior.0, gold.0)?
            }
            Step::Prestige { warrior } => {
                return Ok(json!({ "claimed": kingdom.prestige(content, now_ms, warrior.0)? }));
            }
            Step::Buy { warrior, upgrade, count } => {
                return Ok(
                    json!({ "purchase": kingdom.buy(content, now_ms, warrior.0, upgrade, count.0)? }),
                );
            }
            Step::Grant(goods) => kingdom.grant(content, goods.gold(), goods.stack())?,
            Step::Spend(goods) => kingdom.spend(content, goods.gold(), goods.stack())?,
            Step::RebaseClock {} => kingdom.rebase_clock(content, now_ms)?,
            Step::Acknowledge { number } => {
                kingdom.acknowledge(number.map_or(kingdom.peek(content)?.number, |it| it.0))?;
            }
            Step::Settle { warrior: None } => return report(kingdom.settle(content, now_ms)?),
            Step::Settle { warrior: Some(warrior) } => {
                return report(kingdom.settle_warrior(content, now_ms, warrior.0)?);
            }
            Step::Skip { ms } => return report(kingdom.skip(content, now_ms, ms.0)?),
            Step::Strike { warrior, damage } => {
                return report(kingdom.strike(content, now_ms, warrior.0, damage.0)?);
            }
            Step::Collect { warrior, for_host } => {
                let receipt = match for_host {
                    Some(true) => kingdom.collect_for_host(content, now_ms, warrior.0)?,
                    _ => kingdom.collect(content, now_ms, warrior.0)?,
                };
                let items = json::stacks(kingdom.receipt_items(content, receipt.number)?);
                return Ok(json!({ "receipt": json::receipt(&receipt, items) }));
            }
            Step::Launch(launch) => return launch.play(kingdom, content, now_ms),
            Step::Return { warrior } => kingdom.return_to_hub(content, now_ms, warrior.0)?,
            Step::Peek {} => {
                let unseen = json::unseen(
                    &kingdom.peek(content)?,
                    json::stacks(kingdom.peek_items(content)?),
                );
                let ranks = json!({ "ranks": json::ranks(kingdom.peek_ranks(content)?) });
                return Ok(
                    json!({ "unseen": json::merged(unseen, ranks), "ledger": kingdom.ledger() }),
                );
            }
            Step::Forecast { warrior, horizon_ms } => {
                let horizon_ms = horizon_ms.map_or(MAX_AMOUNT, |it| it.0);
                return Ok(
                    json!({ "forecast": kingdom.forecast_within(content, warrior.0, horizon_ms)? }),
                );
            }
            Step::Save { path } => {
                let mut buffer = vec![0; kingdom.save_size_with(content, &self.host_data)?];
                files::replace(path, kingdom.save_with(content, &self.host_data, &mut buffer)?)
                    .map_err(|cause| Stop::Failed(Failure::writing(path, cause)))?
            }
            Step::Load { path, .. } => {
                let bytes = files::read_save(path).map_err(Stop::Failed)?;
                let content = turn.pack.as_deref().map_or(Ok(*content), Content::open)?;
                let mut adjustments = Vec::new();
                save::adjustments(&content, &bytes, |it| adjustments.push(json!(it)))?;
                *self = Self {
                    kingdom: kingdom::load(&content, &bytes)?,
                    content,
                    host_data: save::host_data(&bytes)?.to_vec(),
                };
                return Ok(json!({ "adjustments": adjustments }));
            }
        }
        Ok(Value::Null)
    }

    /// Makes room for what must be kept of him, if there is too little.
    fn unbench(
        &mut self,
        now_ms: u64,
        slot: usize,
        benched: &[u8],
        accepts_loss: bool,
    ) -> Result<Value, Stop> {
        let (kingdom, content, mut adjustments) = (&mut self.kingdom, &self.content, Vec::new());
        let adjusted = |it| adjustments.push(json!(it));
        let result = if accepts_loss {
            kingdom.unbench_accepting_loss(content, now_ms, slot, benched, adjusted)
        } else {
            kingdom.unbench(content, now_ms, slot, benched, adjusted)
        };
        if let Err(save::Error::NoRoom(NoRoom { needed, .. })) = result {
            let mut buffer = vec![0; kingdom.save_size_with(content, &self.host_data)?];
            let saved = kingdom.save_with(content, &self.host_data, &mut buffer)?;
            let mut larger = Kingdom::empty(vec![0; needed]);
            larger.load(content, saved)?;
            *kingdom = larger;
            return self.unbench(now_ms, slot, benched, accepts_loss);
        }
        result?;
        Ok(json!({ "adjustments": adjustments }))
    }
}
