//! The same content with the offline cap lifted. Trials stand for a player who watches, and under a
//! short cap they would need a settlement for every few moments of a lap.

use std::io;

use sortie_core::content::Content;

use crate::failure::Failure;
use crate::tables;

/// A pack with all that a warrior without gear or food meets. It is rebuilt from `content`, since
/// that may have come from a pack, whose rules cannot be overridden.
pub fn pack(content: &Content<'_>) -> Result<Vec<u8>, Failure> {
    let rules = content.rules().iter().filter(|&(key, _)| key != "offline_cap_ms");
    let rules = rules.map(|(key, value)| [key.to_owned(), value.to_string()]);
    let items = content.items().map(|item| [item.id, item.name].map(String::from));
    let monsters = content
        .monsters()
        .map(|monster| [monster.id, monster.name, "", &monster.loot().join(" ")].map(String::from));
    let dungeons = content.dungeons().map(|dungeon| {
        [dungeon.id, dungeon.name, &dungeon.gate_level.to_string()].map(String::from)
    });
    let stages = content.stages().map(|stage| {
        let [hp, atk, gold] = [stage.hp, stage.atk, stage.gold].map(|number| number.to_string());
        [stage.dungeon.to_owned(), stage.monster.to_owned(), hp, atk, gold]
    });
    tables::bake_csv(&[
        ("rules", &table(["key", "value"], rules)?),
        ("items", &table(["id", "name"], items)?),
        ("monsters", &table(["id", "name", "element", "loot"], monsters)?),
        ("dungeons", &table(["id", "name", "gate_level"], dungeons)?),
        ("stages", &table(["dungeon", "monster", "hp", "atk", "gold"], stages)?),
    ])
}

fn table<const COLUMNS: usize>(
    header: [&str; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) -> io::Result<String> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(header)?;
    for row in rows {
        csv.write_record(row)?;
    }
    let bytes = csv.into_inner().map_err(csv::IntoInnerError::into_error)?;
    String::from_utf8(bytes).map_err(io::Error::other)
}
