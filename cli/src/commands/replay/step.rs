//! The steps of a script. A variant's name is the step's `do`, and its fields are the step's.

use std::path::PathBuf;

use serde::Deserialize;
use sortie_core::battle::Stack;
use sortie_core::{Amount, Content};

use super::launch::Launch;
use super::numbers::{AnyAmount, Bits, Slot, Small, Thousandths, Whole};
use super::percents::Percents;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Step {
    Recruit {
        warrior: Slot,
        level: Small,
        innate_atk: Option<Thousandths>,
        record: Option<Small>,
        tag: Option<Bits>,
    },
    Dismiss {
        warrior: Slot,
    },
    Bench {
        warrior: Slot,
        path: PathBuf,
    },
    Unbench {
        warrior: Slot,
        path: PathBuf,
        accept_loss: Option<bool>,
    },
    Dispatch {
        warrior: Slot,
        dungeon: String,
    },
    Challenge {
        warrior: Slot,
    },
    Recall {
        warrior: Slot,
    },
    SetLevel {
        warrior: Slot,
        level: Small,
    },
    SetModifiers(Percents),
    Equip {
        warrior: Slot,
        gear_atk: Option<Thousandths>,
        element: Option<String>,
        recovery: Option<Small>,
    },
    Waive {
        dungeon: String,
    },
    Feed {
        warrior: Slot,
        item: String,
        from_host: Option<bool>,
    },
    Provision {
        warrior: Slot,
        item: String,
        count: Small,
    },
    SetAdvance {
        warrior: Slot,
        on: bool,
    },
    GrantXp {
        warrior: Slot,
        xp: Whole,
    },
    Strike {
        warrior: Slot,
        damage: AnyAmount,
    },
    SetFloor {
        warrior: Slot,
        floor: Small,
    },
    Buy {
        warrior: Slot,
        upgrade: String,
        count: Small,
    },
    SetAutoBuy {
        warrior: Slot,
        upgrade: Option<String>,
        on: bool,
    },
    GrantGold {
        warrior: Slot,
        gold: AnyAmount,
    },
    SpendGold {
        warrior: Slot,
        gold: AnyAmount,
    },
    Prestige {
        warrior: Slot,
    },
    Collect {
        warrior: Slot,
        for_host: Option<bool>,
    },
    Grant(Goods),
    Spend(Goods),
    Settle {
        warrior: Option<Slot>,
    },
    Skip {
        ms: Whole,
    },
    RebaseClock {},
    Launch(Box<Launch>),
    Return {
        warrior: Slot,
    },
    Peek {},
    Acknowledge {
        number: Option<Whole>,
    },
    Forecast {
        warrior: Slot,
        horizon_ms: Option<Whole>,
    },
    Save {
        path: PathBuf,
    },
    /// With `content`, the game goes on under it.
    Load {
        path: PathBuf,
        content: Option<PathBuf>,
    },
}

impl Step {
    /// Such a step may leave `at` out.
    pub fn is_timeless(&self) -> bool {
        use Step::*;
        matches!(
            self,
            Grant(_)
                | Spend(_)
                | Peek {}
                | Acknowledge { .. }
                | Forecast { .. }
                | Save { .. }
                | Load { .. }
        )
    }

    /// What the fields' types cannot say: above all, that `content` has each id.
    pub fn check(&self, content: &Content<'_>) -> Result<(), String> {
        let (field, id, is_known) = match self {
            Self::Dispatch { dungeon, .. } | Self::Waive { dungeon } => {
                ("dungeon", dungeon, content.dungeon(dungeon).is_some())
            }
            Self::Buy { upgrade: id, .. } | Self::SetAutoBuy { upgrade: Some(id), .. } => {
                ("upgrade", id, content.upgrade(id).is_some())
            }
            Self::Equip { element: Some(id), .. } => {
                ("element", id, id.is_empty() || content.elements().any(|known| known == id))
            }
            Self::Grant(goods) | Self::Spend(goods) if !goods.is_complete() => {
                return Err("needs \"gold\", or \"item\" with \"count\", or all three".into());
            }
            Self::Feed { item, .. }
            | Self::Provision { item, .. }
            | Self::Grant(Goods { item: Some(item), .. })
            | Self::Spend(Goods { item: Some(item), .. }) => {
                ("item", item, content.item(item).is_some())
            }
            _ => return Ok(()),
        };
        let unknown =
            || format!("\"{field}\" is {:?}, which the content does not have", format!("{id:.60}"));
        is_known.then_some(()).ok_or_else(unknown)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goods {
    gold: Option<AnyAmount>,
    item: Option<String>,
    count: Option<Whole>,
}

impl Goods {
    fn is_complete(&self) -> bool {
        self.item.is_some() == self.count.is_some() && (self.item.is_some() || self.gold.is_some())
    }

    pub fn gold(&self) -> Amount {
        self.gold.map_or(Amount::ZERO, |gold| gold.0)
    }

    pub fn stack(&self) -> Option<Stack<'_>> {
        Some(Stack::new(self.item.as_ref()?, self.count?.0))
    }
}
