//! The calendars as one CSV table. Its `kind` column says what a row is about.

use std::io;

use super::ascent::{Ascent, Visit};
use super::calendar::Calendar;
use super::report::Simulation;
use crate::output::{self, as_text};
use crate::spans::DAY_MS;
use crate::wording::{plain, printable};

const COLUMNS: [&str; 24] = [
    "visits",
    "kind",
    "dungeon",
    "item",
    "name",
    "entered_day",
    "conquered_day",
    "day",
    "level",
    "gold",
    "gold_in_hand",
    "per_hour",
    "half_day",
    "nine_in_ten_day",
    "on_his_way",
    "stage",
    "cause",
    "days",
    "digest",
    "floor",
    "best_floor",
    "atk",
    "prestiges",
    "renown",
];
const SIGNIFICANT_DIGITS: i32 = 6;

/// The kind of a row, and its filled cells by column.
type Row = (&'static str, Vec<(&'static str, String)>);

pub fn render(simulation: &Simulation<'_>) -> io::Result<Vec<u8>> {
    let rows = simulation.calendars.iter().flat_map(|calendar| {
        rows_of(calendar).into_iter().map(|(kind, mut cells)| {
            cells.extend([("visits", calendar.visits.clone()), ("kind", kind.into())]);
            let cell = |column| cells.iter().find(|it| it.0 == column).map(|it| it.1.clone());
            COLUMNS.map(|column| cell(column).unwrap_or_default()).to_vec()
        })
    });
    output::csv([COLUMNS.map(String::from).to_vec()].into_iter().chain(rows))
}

fn rows_of(calendar: &Calendar<'_>) -> Vec<Row> {
    let text = |text: &str| as_text(&printable(text));
    let days = |ms: Option<f64>| {
        ms.map_or(String::new(), |ms| plain(ms / DAY_MS as f64, SIGNIFICANT_DIGITS))
    };
    let whole_ms = |ms: u64| days(Some(ms as f64));
    let id = |place: usize| text(calendar.dungeons[place].dungeon.id);
    let mut rows = Vec::new();
    for (place, chapter) in calendar.dungeons.iter().enumerate() {
        let mut cells = vec![("dungeon", id(place)), ("name", text(chapter.dungeon.name))];
        cells.extend(chapter.entered_ms.map(|ms| ("entered_day", whole_ms(ms))));
        if let Some((ms, level)) = chapter.conquered {
            cells.extend([("conquered_day", whole_ms(ms)), ("level", level.to_string())]);
        }
        rows.push(("dungeon", cells));
    }
    for (number, day) in calendar.days.iter().enumerate() {
        let mut cells = vec![
            ("day", number.to_string()),
            ("dungeon", day.place.map(id).unwrap_or_default()),
            ("level", day.level.to_string()),
            ("gold", day.gold.to_string()),
            ("gold_in_hand", day.gold_in_hand.to_string()),
        ];
        cells.extend(day.found.iter().flat_map(found));
        rows.push(("day", cells));
    }
    for (visit, renown) in calendar.ascent.iter().flat_map(Ascent::prestiges) {
        let own = [("day", whole_ms(visit.at_ms)), ("renown", renown.to_string())];
        rows.push(("prestige", own.into_iter().chain(found(visit)).collect()));
    }
    for wall in calendar.ascent.iter().flat_map(|it| &it.walls) {
        let cells = vec![
            ("floor", wall.floor.to_string()),
            ("cause", "floor".into()),
            ("day", whole_ms(wall.start_ms)),
            ("days", whole_ms(wall.span_ms)),
        ];
        rows.push(("wall", cells));
    }
    for find in &calendar.finds {
        let mut cells = vec![
            ("item", text(find.item.id)),
            ("name", text(find.item.name)),
            ("half_day", days(find.owned_ms[0])),
            ("nine_in_ten_day", days(find.owned_ms[1])),
            ("on_his_way", if find.is_on_his_way { "yes" } else { "no" }.into()),
        ];
        if let Some((dungeon, per_hour)) = find.source {
            let per_hour = plain(per_hour, SIGNIFICANT_DIGITS);
            cells.extend([("dungeon", text(dungeon.id)), ("per_hour", per_hour)]);
        }
        rows.push(("item", cells));
    }
    if let Some(wall) = &calendar.wall {
        let cells = vec![
            ("dungeon", id(wall.place)),
            ("stage", wall.stage.to_string()),
            ("cause", if wall.is_gate { "gate" } else { "fight" }.into()),
            ("day", whole_ms(wall.start_ms)),
            ("days", whole_ms(wall.span_ms)),
        ];
        rows.push(("wall", cells));
    }
    for (cap, ms) in [("fall_cap", calendar.fall_cap_ms), ("offline_cap", calendar.offline_cap_ms)]
    {
        rows.push(("discarded", vec![("cause", cap.into()), ("days", whole_ms(ms))]));
    }
    rows.push(("digest", vec![("digest", format!("{:016x}", calendar.digest))]));
    rows
}

fn found(visit: &Visit) -> [(&'static str, String); 4] {
    [
        ("floor", visit.floor.to_string()),
        ("best_floor", visit.best_floor.to_string()),
        ("atk", visit.atk.to_string()),
        ("prestiges", visit.prestiges.to_string()),
    ]
}
