//! The content that trials are played in: the designer's fights, and nothing that would change a
//! warrior, his pay or his place while he is measured.
//!
//! No stage gives XP and no event runs. Every dungeon is a main one, so that a recruit's record
//! opens it and says what he has won there. The offline cap is lifted, as trials stand for a player
//! who watches. One monster, who drops nothing, has every stage, which keeps a kingdom small.

use sortie_core::content::Content;
use sortie_core::content::authoring::*;

/// Its dungeons have the ids, and its stages the numbers, of those in `content`.
pub fn pack(content: &Content<'_>) -> Vec<u8> {
    use Cell::{Number, Rows, Text};

    let rules = (0..).zip(content.rules().iter()).filter(|(_, (key, _))| *key != "offline_cap_ms");
    let rules = rules.map(|(position, (_, value))| [Number(position), Number(value)]);
    let only_row = || [[Text("any"), Text("Any")]];
    let dungeons =
        content.dungeons().map(|it| [Text(it.id), Text(it.id), Number(it.gate_level.into())]);
    let places = (0..).zip(content.dungeons());
    let places: Vec<[u16; 1]> =
        places.flat_map(|(row, it)| (0..it.stage_count).map(move |_| [row])).collect();
    let stages = content.stages().zip(&places).map(|(it, dungeon)| {
        [
            Rows(dungeon),
            Rows(&[0]),
            Number(it.hp.word()),
            Number(it.atk.word()),
            Number(it.gold.word()),
        ]
    });
    // The formula and a column that equals it give different farm times at a gate of 0.
    let lists_atk = (0..=content.levels().len() as u32)
        .any(|level| content.bare_atk(level) != content.rules().bare_atk(level));
    let levels = content.levels().map(|it| {
        let atk = if lists_atk { it.atk.word() } else { NOT_GIVEN };
        [it.level.into(), it.xp_to_next, atk, it.health.word()].map(Number)
    });

    let tables = [
        filled(&RULES, rules),
        filled(&ITEMS, only_row()),
        filled(&MONSTERS, only_row()),
        filled(&DUNGEONS, dungeons),
        filled(&STAGES, stages),
        filled(&LEVELS, levels),
    ];
    let tables = tables.each_ref().map(|(table, cells)| TableCells { table, cells });
    let mut pack = vec![0; pack_size(&tables)];
    write_pack(&tables, &mut pack);
    pack
}

/// A table's cells, given those of its leading columns. The others are empty.
fn filled<'a, const GIVEN: usize>(
    table: &'static Table,
    rows: impl IntoIterator<Item = [Cell<'a>; GIVEN]>,
) -> (&'static Table, Vec<Cell<'a>>) {
    let empty = table.columns[GIVEN..].iter().map(|it| Cell::Number(it.default.unwrap_or(0)));
    (table, rows.into_iter().flat_map(|row| row.into_iter().chain(empty.clone())).collect())
}
