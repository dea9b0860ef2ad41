//! The tables as a designer's CSV files.

use std::path::Path;

use sortie_core::content::Rules;
use sortie_core::{Amount, Coded};

use super::{DropRow, Growth, Odds, Tables, Upgrade, decimal};

impl Tables {
    /// Each file's name and text. A table or column that nothing uses is left out.
    pub fn csv(&self) -> Vec<(String, String)> {
        let mut files = Vec::new();
        let mut sheet = |name: &str, header: &str, rows: Vec<String>| {
            if !rows.is_empty() {
                files.push((format!("{name}.csv"), without_unused_columns(header, &rows)));
            }
        };
        let or_empty = |number: Option<u64>| number.map(|it| it.to_string()).unwrap_or_default();

        let rules = self.rules.iter().zip(Rules::default().iter());
        let rules = rules.filter(|(ours, default)| ours != default);
        let rules = rules.map(|((key, value), _)| format!("{key},{value}"));
        sheet("rules", "key,value", rules.collect());
        let items = self.items.iter().map(|id| {
            format!(
                "{id},{id},{}",
                self.former_items.get(id).map_or(String::new(), |it| it.join(" "))
            )
        });
        sheet("items", "id,name,formerly?", items.collect());
        let foods = self
            .foods
            .iter()
            .map(|it| format!("{},{},{},{}", it.item, it.effect.name(), it.amount, it.duration_ms));
        sheet("foods", "item,effect,amount,duration_ms", foods.collect());
        let monsters = self.monsters.iter().map(|it| {
            let (id, element) = (&it.id, it.element.as_deref().unwrap_or(""));
            format!("{id},{id},{element},{},{}", it.loot.join(" "), it.formerly.join(" "))
        });
        sheet("monsters", "id,name,element,loot?,formerly?", monsters.collect());
        let drops =
            self.monsters.iter().flat_map(|it| it.drops.iter().map(|row| drop_row(&it.id, row)));
        sheet("drops", "monster,item,chance?,weight?,roll?,min?,max?", drops.collect());
        let dungeons = self.dungeons.iter().map(|it| {
            let (id, side) = (&it.id, if it.side { "yes" } else { "" });
            let (after, formerly) = (it.after.as_deref().unwrap_or(""), it.formerly.join(" "));
            let (floors, pause_ms) = (unless(1, it.floors), unless(0, it.pause_ms));
            let growths = it.growths().map(growth_unless_flat).join(",");
            format!(
                "{id},{id},{},{side},{after},{formerly},{floors},{pause_ms},{growths}",
                it.gate_level
            )
        });
        let header = "id,name,gate_level,side?,after?,formerly?,floors?,pause_ms?,\
            hp_growth?,atk_growth?,gold_growth?,xp_growth?,renown_growth?";
        sheet("dungeons", header, dungeons.collect());
        let stages = self.dungeons.iter().flat_map(|dungeon| {
            dungeon.stages.iter().map(|it| {
                let xp = or_empty((!self.levels.is_empty()).then_some(it.xp));
                let amounts = [it.hp, it.atk, it.gold].map(amount).join(",");
                let place =
                    [unless(1, it.floor), unless(1, it.count), unless(0, it.limit_ms)].join(",");
                let rest = if it.rest { "yes" } else { "" };
                let renown = if it.renown > 0 { amount(it.renown) } else { String::new() };
                format!("{},{},{amounts},{xp},{place},{rest},{renown}", dungeon.id, it.monster)
            })
        });
        sheet(
            "stages",
            "dungeon,monster,hp,atk,gold,xp?,floor?,count?,limit_ms?,rest?,renown?",
            stages.collect(),
        );
        let affinity =
            self.affinity.iter().map(|(from, to, percent)| format!("{from},{to},{percent}"));
        sheet("affinity", "attacker,defender,percent", affinity.collect());
        let levels = (1..).zip(&self.levels).map(|(level, it)| {
            let [atk, health] = [it.atk, it.health].map(|it| it.map(amount).unwrap_or_default());
            format!("{level},{},{atk},{health}", it.xp_to_next)
        });
        sheet("levels", "level,xp_to_next,atk?,health?", levels.collect());
        let events = self.events.iter().map(|it| {
            let [start, end] = [it.start_ms, it.end_ms].map(iso_8601);
            let (id, gold, xp) = (&it.id, it.gold_percent, it.xp_percent);
            format!("{id},{id},{start},{end},{gold},{xp},{}", it.drops_percent)
        });
        sheet(
            "events",
            "id,name,start,end,gold_percent,xp_percent,drops_percent",
            events.collect(),
        );
        let curves = self.curves.iter().map(|it| {
            let start = it.start.map(|it| it.to_string()).unwrap_or_default();
            format!("{},{},{start},{},{},{}", it.id, it.from, it.step, it.factor, it.every)
        });
        sheet("curves", "id,from,start,step,factor,every", curves.collect());
        let header = "id,name,formerly?,target,kind,value,value_growth?,price,price_growth?,\
            currency,max_rank?,after?,after_rank?";
        sheet("upgrades", header, self.upgrades.iter().map(upgrade_row).collect());
        files
    }

    pub fn write_csv(&self, folder: &Path) -> std::io::Result<()> {
        std::fs::create_dir_all(folder)?;
        self.csv().into_iter().try_for_each(|(name, text)| std::fs::write(folder.join(name), text))
    }
}

fn amount(word: u64) -> String {
    Amount::from_word(word).unwrap().to_string()
}

fn unless(default: u64, number: u64) -> String {
    if number == default { String::new() } else { number.to_string() }
}

fn growth(growth: &Growth) -> String {
    match growth {
        Growth::Factor(factor) => factor.to_string(),
        Growth::Curve(id) => id.clone(),
    }
}

fn growth_unless_flat(it: &Growth) -> String {
    if *it == Growth::Factor(decimal("1")) { String::new() } else { growth(it) }
}

fn upgrade_row(it: &Upgrade) -> String {
    let cells = [
        it.id.clone(),
        it.id.clone(),
        it.formerly.join(" "),
        it.target.clone(),
        format!("{:?}", it.kind).to_lowercase(),
        it.value.to_string(),
        it.value_growth.as_ref().map(growth).unwrap_or_default(),
        amount(it.price),
        growth_unless_flat(&it.price_growth),
        it.currency.clone(),
        unless(10_000, it.max_rank),
        it.after.clone().unwrap_or_default(),
        unless(1, it.after_rank),
    ];
    cells.join(",")
}

fn drop_row(monster: &str, row: &DropRow) -> String {
    let [item, roll] = [&row.item, &row.roll].map(|text| text.as_deref().unwrap_or(""));
    let odds = match row.odds {
        Odds::Chance(numerator, denominator) => format!("{numerator}/{denominator},"),
        Odds::Weight(weight) => format!(",{weight}"),
    };
    let quantity = match (row.min, row.max) {
        (1, 1) => ",".into(),
        (min, max) => format!("{min},{max}"),
    };
    format!("{monster},{item},{odds},{roll},{quantity}")
}

/// A heading that ends in `?` goes, with its column, if every cell under it is empty.
fn without_unused_columns(header: &str, rows: &[String]) -> String {
    let is_used = |column| rows.iter().any(|row| row.split(',').nth(column) != Some(""));
    let headings = header.split(',').enumerate();
    let stays: Vec<_> =
        headings.map(|(column, it)| !it.ends_with('?') || is_used(column)).collect();
    let line = |row: &String| {
        let cells = row.split(',').zip(&stays).filter_map(|(cell, stays)| stays.then_some(cell));
        cells.collect::<Vec<_>>().join(",") + "\n"
    };
    [header.replace('?', "")].iter().chain(rows).map(line).collect()
}

fn iso_8601(ms: u64) -> String {
    jiff::Timestamp::from_millisecond(ms as i64).unwrap().to_string()
}
