//! Who is sent out, where, and with what.

use sortie_core::battle::{Gear, Recruit, Refusal, Stack};
use sortie_core::content::{Dungeon, Effect, Item};
use sortie_core::limits::{MAX_AMOUNT, WARRIORS};
use sortie_core::{Amount, Content};

use crate::kingdom::Kingdom;

const NAMES: [&str; WARRIORS] = ["Scout", "Archer", "Lancer", "Monk", "Knight", "Captain"];
const MEALS: u32 = 1500;
/// A sword adds the ATK of a bare warrior of this level.
const SWORD_LEVEL: u32 = 5;

pub struct Member<'c> {
    pub name: &'static str,
    pub dungeon: Dungeon<'c>,
    level: u32,
    charm: u32,
    pub moves_on: bool,
    pub has_sword: bool,
    pub food: Option<Item<'c>>,
}

/// For content without levels: one warrior a dungeon, some levels above its gate and with a charm.
pub fn veterans<'c>(content: &Content<'c>) -> Vec<Member<'c>> {
    const OUTFITS: [(u32, u32); WARRIORS] = [(0, 0), (3, 0), (1, 60), (5, 0), (3, 90), (12, 0)];
    let dungeons = content.dungeons().filter(|dungeon| !dungeon.side).cycle();
    let member = |((name, (levels_above_gate, charm)), dungeon): ((_, (u32, _)), Dungeon<'c>)| {
        let level =
            (dungeon.gate_level + levels_above_gate).clamp(1, content.rules().max_level as u32);
        Member { name, dungeon, level, charm, moves_on: false, has_sword: false, food: None }
    };
    NAMES.into_iter().zip(OUTFITS).zip(dungeons).map(member).collect()
}

/// For content with levels: all start at level 1, so that the night shows what each outfit is worth.
pub fn recruits<'c>(content: &Content<'c>) -> Vec<Member<'c>> {
    let first = content.dungeons().next();
    let open_side = content.dungeons().filter(|it| it.side && it.after.is_none());
    let side = open_side.min_by_key(|it| it.gate_level).filter(|it| it.gate_level <= 1).or(first);
    let food = content.items().find(|it| it.food.is_some_and(|food| food.effect == Effect::Heal));
    let outfits = [
        (first, false, false, None),
        (first, true, false, None),
        (first, true, false, food),
        (first, true, true, None),
        (first, true, true, food),
        (side, false, true, None),
    ];
    let member = |(name, (dungeon, moves_on, has_sword, food)): (_, (Option<_>, _, _, _))| {
        Some(Member { name, dungeon: dungeon?, level: 1, charm: 0, moves_on, has_sword, food })
    };
    NAMES.into_iter().zip(outfits).filter_map(member).collect()
}

impl Member<'_> {
    pub fn set_out(
        &self,
        kingdom: &mut Kingdom,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
    ) -> Result<(), Refusal> {
        let record = if self.dungeon.side { 0 } else { self.dungeon.first_stage };
        kingdom.recruit(
            content,
            now_ms,
            slot,
            Recruit::at_level(self.level).with_record(record),
        )?;
        let sword_atk = if self.has_sword {
            content.bare_atk(SWORD_LEVEL).min(Amount::MAX_EXACT).word()
        } else {
            0
        };
        let sword_atk_milli = sword_atk.saturating_mul(1000).min(MAX_AMOUNT);
        kingdom.equip(content, now_ms, slot, Gear::new(sword_atk_milli, None, self.charm))?;
        kingdom.set_advance(content, now_ms, slot, self.moves_on)?;
        if let Some(food) = self.food {
            kingdom.grant(content, 0, Some(Stack::new(food.id, MEALS.into())))?;
            kingdom.provision(content, now_ms, slot, food.id, MEALS)?;
        }
        // A lowered `max_level` should not keep anybody at home.
        kingdom.waive(content, now_ms, self.dungeon.id)?;
        kingdom.dispatch(content, now_ms, slot, self.dungeon.id)
    }
}
