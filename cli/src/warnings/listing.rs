//! Rows that nothing uses, and health or levels that stand still.

use std::collections::HashSet;

use sortie_core::content::Content;
use sortie_core::content::authoring::{LEVELS, stored};

use super::warning::{Kind, Warning, some_of};
use crate::wording::{counted, large};

/// Fewer levels without a gain are a plateau, and more a column that was not filled down.
const FLAT_LEVELS: usize = 5;

pub fn flat_health(content: &Content<'_>) -> Option<Warning> {
    let rules = content.rules();
    let column = LEVELS.columns.iter().position(|column| column.name == "health")?;
    let text = if stored(content, &LEVELS, 0, column).number().is_some() {
        let top = content.level(rules.max_level as u32)?;
        let first = content.levels().find(|level| level.health == top.health)?.level;
        ((top.level - first) as usize >= FLAT_LEVELS).then(|| {
            let (health, last) = (large(top.health), top.level);
            format!("health stops growing: levels has {health} from level {first} to {last}")
        })
    } else {
        // A formula that gains anything at level 2 gains at every level. One of 100% means not to.
        let is_stuck = rules.max_level > 1 && content.bare_health(2) == content.bare_health(1);
        (is_stuck && rules.health_growth_percent > 100).then(|| {
            format!(
                "health never grows: health_growth_percent {} of base_health {1} rounds down to \
                 {1} at every level; raise either",
                rules.health_growth_percent, rules.base_health
            )
        })
    };
    Some(Warning::new(Kind::FlatHealth, text?))
}

pub fn no_levelling(content: &Content<'_>) -> Option<Warning> {
    let text = match (content.levels().len(), content.stages().any(|stage| stage.xp > 0)) {
        (2.., false) => "no stage has xp, so nobody gains a level by fighting",
        (0, true) => "stages have xp, but there is no levels table, so nobody gains a level by it",
        _ => return None,
    };
    Some(Warning::new(Kind::NoLevelling, text.into()))
}

/// Foods are left out, since games sell them.
pub fn undropped_items(content: &Content<'_>) -> Option<Warning> {
    let mut dropped = HashSet::new();
    for monster in content.monsters() {
        let rows = content.drops(monster.id).into_iter().flatten();
        let possible = rows.filter(|row| row.numerator > 0 && row.max > 0);
        dropped.extend(possible.filter_map(|row| row.item).chain(monster.loot().iter().copied()));
    }
    let items = content.items().filter(|item| item.food.is_none() && !dropped.contains(item.id));
    let ids: Vec<_> = items.map(|item| item.id).collect();
    let text = format!("nothing drops {}: {}", counted(ids.len() as u64, "item"), some_of(&ids));
    (!ids.is_empty()).then(|| Warning::new(Kind::UndroppedItems, text))
}

pub fn unstaged_monsters(content: &Content<'_>) -> Option<Warning> {
    let staged: HashSet<_> = content.stages().map(|stage| stage.monster).collect();
    let ids: Vec<_> =
        content.monsters().map(|it| it.id).filter(|id| !staged.contains(id)).collect();
    let text = format!("no stage has {}: {}", counted(ids.len() as u64, "monster"), some_of(&ids));
    (!ids.is_empty()).then(|| Warning::new(Kind::UnstagedMonsters, text))
}
