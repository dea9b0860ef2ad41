//! The `launch` step: preflight, payment and assembly at one instant.

use serde_json::{Value, json};
use sortie_core::battle::Stack;
use sortie_core::launch::limits::MAX_PLAN_BYTES;
use sortie_core::launch::*;
use sortie_core::{Coded, Content, Kingdom};

use super::Stop;
use super::fields::{Fields, Read, each, flag, object, slot, small, text, whole};

/// The loadout is the one that he leaves with, since only that reaches the kingdom.
pub struct Launch {
    slot: usize,
    scale: String,
    region: String,
    difficulty: String,
    penalties: Vec<String>,
    consumables: Vec<(String, u64)>,
    weapon: String,
    upgrade: u32,
    parts: Vec<(String, String)>,
    modules: Vec<String>,
    armour: String,
    bag: String,
    placements: Vec<(String, u32, u32, bool)>,
}

impl Launch {
    pub fn read(fields: &mut Fields) -> Read<Self> {
        let consumable =
            object(|it| Ok((it.required("item", text)?, it.required("count", whole)?)));
        let part = object(|it| Ok((it.required("socket", text)?, it.required("part", text)?)));
        let placement = object(|it| {
            let (x, y) = (it.required("x", small)?, it.required("y", small)?);
            Ok((it.required("item", text)?, x, y, it.or_default("rotated", flag)?))
        });
        Ok(Self {
            slot: fields.required("warrior", slot)?,
            scale: fields.required("scale", text)?,
            region: fields.required("region", text)?,
            difficulty: fields.required("difficulty", text)?,
            penalties: fields.or_default("penalties", each(text))?,
            consumables: fields.or_default("consumables", each(consumable))?,
            weapon: fields.or_default("weapon", text)?,
            upgrade: fields.or_default("upgrade", small)?,
            parts: fields.or_default("parts", each(part))?,
            modules: fields.or_default("modules", each(text))?,
            armour: fields.or_default("armour", text)?,
            bag: fields.or_default("bag", text)?,
            placements: fields.or_default("placements", each(placement))?,
        })
    }

    pub fn play(
        &self,
        kingdom: &mut Kingdom,
        content: &Content<'_>,
        now_ms: u64,
    ) -> Result<Value, Stop> {
        let [penalties, modules] = [&self.penalties, &self.modules]
            .map(|ids| ids.iter().map(String::as_str).collect::<Vec<_>>());
        let consumables: Vec<_> =
            self.consumables.iter().map(|(item, count)| Stack::new(item, *count)).collect();
        let parts: Vec<_> =
            self.parts.iter().map(|(socket, part)| Fitting::new(socket, part)).collect();
        let placements: Vec<_> = self
            .placements
            .iter()
            .map(|(item, x, y, rotated)| Placement::new(item, *x, *y, *rotated))
            .collect();
        let weapons = [Weapon::customised(&self.weapon, self.upgrade, &parts, &modules)];
        let mut order = Order::new(self.slot, &self.scale, &self.region, &self.difficulty);
        (order.penalties, order.consumables) = (&penalties, &consumables);
        order.loadout = Loadout::new(&weapons, &self.armour, BagGrid::new(&self.bag, &placements));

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
