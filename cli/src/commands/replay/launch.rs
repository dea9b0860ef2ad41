//! The `launch` step: preflight, payment and assembly at one instant.

use serde::Deserialize;
use serde_json::{Value, json};
use sortie_core::battle::Stack;
use sortie_core::launch::limits::MAX_PLAN_BYTES;
use sortie_core::launch::*;
use sortie_core::{Coded, Content};

use super::numbers::{Slot, Small, Whole};
use super::stop::Stop;
use crate::kingdom::Kingdom;

/// The loadout is the one that he leaves with, since only that reaches the kingdom.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Launch {
    warrior: Slot,
    scale: String,
    region: String,
    difficulty: String,
    penalties: Option<Vec<String>>,
    consumables: Option<Vec<Consumable>>,
    weapon: Option<String>,
    upgrade: Option<Small>,
    parts: Option<Vec<Part>>,
    modules: Option<Vec<String>>,
    armour: Option<String>,
    bag: Option<String>,
    placements: Option<Vec<Placed>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct Consumable {
    item: String,
    count: Whole,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct Part {
    socket: String,
    part: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object")]
struct Placed {
    item: String,
    x: Small,
    y: Small,
    rotated: Option<bool>,
}

fn each<'a, T, U>(list: &'a Option<Vec<T>>, convert: impl Fn(&'a T) -> U) -> Vec<U> {
    list.iter().flatten().map(convert).collect()
}

impl Launch {
    pub fn play(
        &self,
        kingdom: &mut Kingdom,
        content: &Content<'_>,
        now_ms: u64,
    ) -> Result<Value, Stop> {
        let [penalties, modules] =
            [&self.penalties, &self.modules].map(|ids| each(ids, String::as_str));
        let [weapon, armour, bag] =
            [&self.weapon, &self.armour, &self.bag].map(|id| id.as_deref().unwrap_or_default());
        let consumables = each(&self.consumables, |it| Stack::new(&it.item, it.count.0));
        let parts = each(&self.parts, |it| Fitting::new(&it.socket, &it.part));
        let placements = each(&self.placements, |it| {
            Placement::new(&it.item, it.x.0, it.y.0, it.rotated == Some(true))
        });
        let weapons =
            [Weapon::customised(weapon, self.upgrade.unwrap_or_default().0, &parts, &modules)];
        let mut order = Order::new(self.warrior.0, &self.scale, &self.region, &self.difficulty);
        (order.penalties, order.consumables) = (&penalties, &consumables);
        order.loadout = Loadout::new(&weapons, armour, BagGrid::new(bag, &placements));

        let (preflight, mut briefing) = (Preflight::default(), Briefing::EMPTY);
        let validated =
            preflight.gather(&mut briefing, kingdom, content, now_ms, &order)?.validate();
        let quoted = validated.quote().map_err(|refused| {
            let reasons = refused
                .reasons()
                .map(|it| json!({ "code": it.code, "subject": it.subject, "text": it.text }));
            Stop::Refused(
                LaunchError::Refused.name(),
                json!({ "reasons": reasons.collect::<Value>() }),
            )
        })?;
        // The plan never leaves this function, so its key guards nothing.
        let mut bytes = [0; MAX_PLAN_BYTES];
        let plan = quoted.seal(&Key::default(), &mut bytes)?;
        plan.pay(kingdom, content, &order.loadout, preflight.revisions())?.assemble(now_ms)?;
        Ok(Value::Null)
    }
}
