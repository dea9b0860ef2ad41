//! The fields of `set_modifiers`: `warrior`, and each of the core's modifiers without its `_percent`.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};
use sortie_core::battle::{Fields, Modifiers};

use super::numbers::{Slot, Small};

#[derive(Default)]
pub struct Percents {
    pub warrior: Slot,
    pub modifiers: Modifiers,
}

impl<'de> Deserialize<'de> for Percents {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Percents {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        let keys =
            Vec::from_iter(Modifiers::FIELDS.iter().map(|it| it.name.trim_end_matches("_percent")));
        let mut seen = Vec::new();
        while let Some(key) = fields.next_key::<String>()? {
            if seen.contains(&key) {
                return Err(Error::custom(format!("duplicate field `{key}`")));
            } else if key == "warrior" {
                self.warrior = fields.next_value()?;
            } else if let Some(position) = keys.iter().position(|known| *known == key) {
                if let Some(Small(percent)) = fields.next_value()? {
                    self.modifiers.set_field(position, percent.into());
                }
            } else {
                let known = keys.join("`, `");
                return Err(Error::custom(format!(
                    "unknown field `{key:.60}`, expected one of `warrior`, `{known}`"
                )));
            }
            seen.push(key);
        }
        seen.iter()
            .any(|key| key == "warrior")
            .then_some(self)
            .ok_or(Error::missing_field("warrior"))
    }
}
