//! The designer's days.

use std::path::Path;

use sortie_core::Content;
use sortie_core::content::Dungeon;
use sortie_core::content::authoring::{Column, Kind, Table};
use sortie_core::limits::{MAX_DUNGEONS, MAX_FLOORS};

use crate::failure::Failure;
use crate::player::{self, Habits, MOST_DAYS};
use crate::spans::DAY_MS;
use crate::tables::list::{self, Entry};
use crate::wording::counted;

pub const SLACK_PERCENT: u64 = 3;
const MOST_FLOOR_GOALS: usize = 100;
const DAY: Column = list::column("day", Kind::Thousandths(0, MOST_DAYS * 1000));

static GOALS: Table = list::table("goals", MAX_DUNGEONS, &[list::column("dungeon", Kind::Id), DAY]);

static FLOOR_GOALS: Table = list::table(
    "goals",
    MOST_FLOOR_GOALS,
    &[
        list::column("floor", Kind::Number(2, MAX_FLOORS as u64)),
        DAY,
        Column { default: Some(0), is_optional: true, ..list::column("dungeon", Kind::OptionalId) },
    ],
);

#[derive(Clone, Copy)]
pub struct Goal<'c> {
    pub dungeon: Dungeon<'c>,
    /// In the main line.
    pub place: usize,
    /// To reach, in a goal of a floor.
    pub floor: u32,
    pub at_ms: u64,
    /// How far off still meets it: a share of its time, or the longest wait for a visit.
    pub slack_ms: u64,
}

impl<'c> Goal<'c> {
    fn new(dungeon: Dungeon<'c>, place: usize, day: &Entry, habits: &Habits) -> Self {
        let at_ms = day.number * (DAY_MS / 1000);
        let slack_ms = habits.longest_absence_ms().max(at_ms * SLACK_PERCENT / 100);
        Self { dungeon, place, floor: dungeon.floors, at_ms, slack_ms }
    }

    pub fn is_met_at(&self, at_ms: u64) -> bool {
        at_ms.abs_diff(self.at_ms) <= self.slack_ms
    }
}

pub fn are_of_floors(path: &Path) -> Result<bool, Failure> {
    list::has_column(path, &FLOOR_GOALS, "floor")
}

/// In the order of the main line.
pub fn read<'c>(
    path: &Path,
    content: &Content<'c>,
    habits: &Habits,
) -> Result<Vec<Goal<'c>>, Failure> {
    let (main_line, mut goals) = (player::main_line(content), Vec::<Goal<'c>>::new());
    for [id, day] in list::read(path, &GOALS)? {
        let place = place_of(&id, content, &main_line)?;
        if goals.iter().any(|goal| goal.place == place) {
            return Err(id.refused("has a goal already"));
        } else if main_line[place].floors > 1 && content.levels().len() == 0 {
            return Err(id.refused("has floors; give the goals a floor column"));
        }
        goals.push(Goal::new(main_line[place], place, &day, habits));
    }
    goals.sort_by_key(|goal| goal.place);
    Ok(goals)
}

/// Likewise, and then by floor.
pub fn read_floors<'c>(
    path: &Path,
    content: &Content<'c>,
    habits: &Habits,
) -> Result<Vec<Goal<'c>>, Failure> {
    let (main_line, mut goals) = (player::main_line(content), Vec::<Goal<'c>>::new());
    let towers: Vec<_> = (0..main_line.len()).filter(|&it| main_line[it].floors > 1).collect();
    for [number, day, id] in list::read(path, &FLOOR_GOALS)? {
        let place = match (&*id.text, &towers[..]) {
            ("", []) => {
                return Err(number.refused("is a floor, but each main dungeon has only one"));
            }
            ("", &[only]) => only,
            ("", _) => return Err(number.refused("needs a dungeon, since several have floors")),
            _ => place_of(&id, content, &main_line)?,
        };
        let (dungeon, floor) = (main_line[place], number.number as u32);
        if floor > dungeon.floors {
            let floors = counted(dungeon.floors.into(), "floor");
            return Err(
                number.refused(format_args!("is past the end: {} has {floors}", dungeon.id))
            );
        } else if goals.iter().any(|goal| (goal.place, goal.floor) == (place, floor)) {
            return Err(number.refused("has a goal already"));
        }
        goals.push(Goal { floor, ..Goal::new(dungeon, place, &day, habits) });
    }
    goals.sort_by_key(|goal| (goal.place, goal.floor));
    Ok(goals)
}

fn place_of(
    id: &Entry,
    content: &Content<'_>,
    main_line: &[Dungeon<'_>],
) -> Result<usize, Failure> {
    if let Some(place) = main_line.iter().position(|it| it.id == id.text) {
        return Ok(place);
    } else if content.dungeon(&id.text).is_some() {
        return Err(id.refused("is a side dungeon, where the plain player never goes"));
    }
    let likeness = |it: &Dungeon<'_>| {
        let alike = |name: &str| strsim::jaro(&name.to_lowercase(), &id.text.to_lowercase());
        alike(it.id).max(alike(it.name))
    };
    let nearest = main_line.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let hint = nearest.filter(|it| likeness(it) > 0.8);
    let hint = hint.map_or(String::new(), |it| format!(" (did you mean {:?}?)", it.id));
    Err(id.refused(format_args!("is no dungeon's id{hint}")))
}
