//! The calendars as sentences and tables, which the terminal and the page share.

use sortie_core::content::Dungeon;

use super::ascent::Ascent;
use super::calendar::{Calendar, Chapter, Day};
use super::finds::Find;
use crate::output::Grid;
use crate::spans::DAY_MS;
use crate::wording::{amount, brief, days, large, printable, span, whole};

const ON_HIS_WAY: &str = "Items on his way: days until so many players have one";
const OFF_HIS_WAY: &str = "Items off his way: days of farming there, at best";

pub struct Simulation<'c> {
    pub title: String,
    pub summary: String,
    pub buys_levels: bool,
    pub calendars: Vec<Calendar<'c>>,
}

impl Simulation<'_> {
    /// For more than one player.
    pub fn comparison(&self) -> Option<Grid> {
        let [first, _, ..] = &self.calendars[..] else { return None };
        let heading = ["Dungeon"].into_iter().chain(self.calendars.iter().map(|it| &*it.visits));
        let rows = first.dungeons.iter().enumerate().map(|(place, chapter)| {
            let conquered =
                |it: &Calendar<'_>| or_dash(it.dungeons[place].conquered, |it| days(it.0));
            [numbered(place, chapter)]
                .into_iter()
                .chain(self.calendars.iter().map(conquered))
                .collect()
        });
        Some(Grid::new(heading, 1, rows))
    }
}

impl Calendar<'_> {
    /// The end, the longest wall and the caps.
    pub fn verdicts(&self) -> Vec<String> {
        let conquests: Vec<_> = self.dungeons.iter().filter_map(|it| it.conquered).collect();
        let end = match conquests.last().filter(|_| conquests.len() == self.dungeons.len()) {
            Some((at_ms, level)) => {
                format!(
                    "He conquers the last main dungeon on day {}, at level {level}.",
                    days(*at_ms)
                )
            }
            None if let [Chapter { dungeon: Dungeon { floors: floors @ 2.., .. }, .. }] =
                self.dungeons[..] =>
            {
                format!("He does not finish: the last floor is {}.", whole(floors.into()))
            }
            None => format!(
                "He does not finish: {} of {} main dungeons are conquered.",
                conquests.len(),
                self.dungeons.len()
            ),
        };
        let wall = self.wall.as_ref().map(|wall| {
            let dungeon = self.dungeons[wall.place].dungeon;
            let cause = match wall.is_gate {
                true => format!("the gate (level {})", dungeon.gate_level),
                false => format!("the fight at stage {}", wall.stage),
            };
            format!(
                "Longest wall: {cause} of {} holds him for {} from day {}{}.",
                printable(dungeon.name),
                span(wall.span_ms),
                days(wall.start_ms),
                if wall.still_stands { ", and still does" } else { "" }
            )
        });
        let caps = [("fall", self.fall_cap_ms), ("offline", self.offline_cap_ms)];
        let caps = caps.into_iter().filter(|&(_, ms)| ms > 0).map(|(cap, ms)| {
            let percent = amount(ms as f64 * 100.0 / self.played_ms as f64);
            format!("The {cap} cap discards {}, or {percent}% of his time.", span(ms))
        });
        let no_cap = self.fall_cap_ms + self.offline_cap_ms == 0;
        let no_cap = no_cap.then(|| "No cap discards any time.".to_owned());
        let ascent = self.ascent.iter().flat_map(Ascent::verdicts);
        [end].into_iter().chain(ascent).chain(wall).chain(caps).chain(no_cap).collect()
    }

    pub fn dungeon_grid(&self) -> Grid {
        let rows = self.dungeons.iter().enumerate().map(|(place, chapter)| {
            vec![
                numbered(place, chapter),
                chapter.dungeon.gate_level.to_string(),
                or_dash(chapter.entered_ms, days),
                or_dash(chapter.conquered, |it| days(it.0)),
                or_dash(chapter.conquered, |it| it.1.to_string()),
            ]
        });
        Grid::new(["Dungeon", "Gate", "Entered", "Conquered", "At level"], 1, rows)
    }

    /// Every `stride`th day, and the last.
    pub fn day_grid(&self, stride: usize, buys_levels: bool) -> Grid {
        let has_levels = self.shows_levels();
        let gold = if self.ascent.is_some() { brief } else { large };
        let is_shown =
            |number: usize| number.is_multiple_of(stride) || number + 1 == self.days.len();
        let row =
            |(number, day): (usize, &Day)| {
                let place = or_dash(day.place, |place| numbered(place, &self.dungeons[place]));
                let mut row = vec![number.to_string(), place];
                row.extend(has_levels.then(|| day.level.to_string()));
                row.extend(day.found.iter().flat_map(|it| {
                    [whole(it.best_floor.into()), whole(it.prestiges), brief(it.atk)]
                }));
                row.push(gold(day.gold));
                row.extend(buys_levels.then(|| gold(day.gold_in_hand)));
                row
            };
        let rows = self.days.iter().enumerate().skip(1).filter(|&(number, _)| is_shown(number));
        let mut heading = vec!["Day", "In"];
        heading.extend(has_levels.then_some("Level"));
        heading.extend(self.ascent.iter().flat_map(|_| ["Best floor", "Prestiges", "ATK"]));
        heading.push("Gold earned");
        heading.extend(buys_levels.then_some("In hand"));
        Grid::new(heading, 2, rows.map(row))
    }

    /// A climb may have none.
    pub fn shows_levels(&self) -> bool {
        self.ascent.is_none() || self.days.iter().any(|day| day.level != self.days[0].level)
    }

    /// Each under its heading, the rarest items first.
    pub fn item_grids(&self) -> Vec<(&'static str, Grid)> {
        let mut finds: Vec<_> = self.finds.iter().collect();
        let rarity = |find: &Find<'_>| match find.source {
            Some(_) => find.owned_ms[0].unwrap_or(f64::INFINITY),
            None => -1.0,
        };
        finds.sort_by(|a, b| rarity(b).total_cmp(&rarity(a)));
        let row = |find: &&Find<'_>| {
            let owned = find.owned_ms.map(|at_ms| match at_ms.map(|ms| ms / DAY_MS as f64) {
                Some(days) if days < 100.0 => format!("{days:.2}"),
                Some(days) => amount(days),
                None if find.is_on_his_way => format!("over {}", self.days.len() - 1),
                None => "-".into(),
            });
            let source = find.source.map_or("nowhere".into(), |(dungeon, _)| titled(dungeon));
            let rate = or_dash(find.source, |(_, per_hour)| amount(per_hour));
            [printable(find.item.name), source, rate].into_iter().chain(owned).collect()
        };
        let grids = [(ON_HIS_WAY, true), (OFF_HIS_WAY, false)].map(|(heading, is_met)| {
            let rows = finds.iter().filter(|find| find.is_on_his_way == is_met).map(row);
            (heading, Grid::new(["Item", "Drops in", "An hour", "Half", "9 in 10"], 2, rows))
        });
        grids.into_iter().filter(|(_, grid)| !grid.is_empty()).collect()
    }
}

/// Real games give several dungeons one name.
fn numbered(place: usize, chapter: &Chapter<'_>) -> String {
    format!("{}. {}", place + 1, printable(chapter.dungeon.name))
}

fn titled(dungeon: Dungeon<'_>) -> String {
    printable(dungeon.name) + if dungeon.side { " (side)" } else { "" }
}

fn or_dash<T>(value: Option<T>, shown: impl FnOnce(T) -> String) -> String {
    value.map_or("-".into(), shown)
}
