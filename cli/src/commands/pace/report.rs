//! Each goal beside its result, and why one was missed.

use std::io::{self, Write};

use maud::html;

use super::curve;
use super::folder::PRICES_FILE;
use super::goals::Goal;
use super::solver::Solution;
use super::trial::Conquest;
use crate::layout::{BOLD, WARNING};
use crate::output::chart::Scale;
use crate::output::{self, Grid, Report, as_text, chart, folded};
use crate::spans::in_days;
use crate::wording::{days, plain, printable, whole};

pub struct Pacing<'c> {
    pub title: String,
    pub summary: String,
    pub folder: String,
    pub sells_levels: bool,
    pub goals: &'c [Goal<'c>],
    /// The designer's curve, if there was one.
    pub before: Vec<u64>,
    pub solution: Solution,
}

impl Pacing<'_> {
    fn results(&self) -> impl Iterator<Item = (usize, &Goal<'_>, Option<Conquest>)> {
        let conquest = |at: usize| self.solution.conquests.get(at).copied();
        self.goals.iter().enumerate().map(move |(at, goal)| (at, goal, conquest(at)))
    }

    pub fn misses(&self) -> impl Iterator<Item = String> {
        self.results().filter_map(|(at, goal, conquest)| {
            let nearest = match conquest {
                Some(it) => format!(" The nearest is day {}.", days(it.at_ms)),
                None => String::new(),
            };
            let (name, id) = (printable(goal.dungeon.name), printable(goal.dungeon.id));
            let (day, reason) = (days(goal.at_ms), self.reason(at)?);
            Some(format!("{name} ({id}) cannot be conquered on day {day}: {reason}.{nearest}"))
        })
    }

    /// `None` for a goal that is met.
    fn reason(&self, at: usize) -> Option<String> {
        let (goal, conquests) = (&self.goals[at], &self.solution.conquests);
        let earlier = at.checked_sub(1).map(|at| (self.goals[at].dungeon.name, conquests.get(at)));
        let top = self.solution.curve.len() as u32 + 1;
        Some(match (conquests.get(at), earlier) {
            (Some(conquest), _) if goal.is_met_at(conquest.at_ms) => return None,
            (None, Some((name, None))) => format!("he never conquers {}", printable(name)),
            (None, _) if goal.dungeon.gate_level > top => {
                format!("its gate is level {}, and the top level is {top}", goal.dungeon.gate_level)
            }
            (None, _) => format!("he never gets through, even at the top level, {top}"),
            (_, Some((name, Some(earlier)))) if earlier.at_ms > goal.at_ms => {
                format!("it comes after {}, on day {}", printable(name), days(earlier.at_ms))
            }
            (Some(conquest), _) if conquest.at_ms > goal.at_ms => {
                "its fights, and the food for them, take longer however little levels cost".into()
            }
            (Some(conquest), _) => format!(
                "he wins it at level {}, and dearer levels either do not hold him back or \
                 upset another goal",
                conquest.level
            ),
        })
    }

    fn grid(&self) -> Grid {
        let rows = self.results().map(|(at, goal, conquest)| {
            let shown = |it: fn(Conquest) -> String| conquest.map_or("-".into(), it);
            vec![
                format!("{}. {}", goal.place + 1, printable(goal.dungeon.name)),
                days(goal.at_ms),
                shown(|it| days(it.at_ms)),
                shown(|it| it.level.to_string()),
                if self.reason(at).is_none() { "yes" } else { "NO" }.into(),
            ]
        });
        Grid::new(["Dungeon", "Goal", "Result", "At level", "Met"], 1, rows)
    }

    fn cost_name(&self) -> &'static str {
        if self.sells_levels { "Gold to next" } else { "XP to next" }
    }

    fn outcome(&self) -> [String; 2] {
        let curve = &self.solution.curve;
        let shape = match (&curve::dips(curve)[..], curve.first().zip(curve.last())) {
            (_, None) => "There is only one level.".into(),
            ([], Some((first, last))) => {
                format!(
                    "The curve goes from {} to {}, and never falls.",
                    whole(*first),
                    whole(*last)
                )
            }
            (dips, _) => {
                let levels: Vec<_> = dips.iter().map(|level| level.to_string()).collect();
                format!("To keep to the goals, the curve falls at level {}.", levels.join(", "))
            }
        };
        let change = match self.sells_levels {
            true => format!("the level prices in {PRICES_FILE}"),
            false => "only xp_to_next changed".into(),
        };
        [shape, format!("Wrote the tables to {}, with {change}.", self.folder)]
    }
}

impl Report for Pacing<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{BOLD}{}{BOLD:#}\n{}\n", self.title, self.summary)?;
        self.grid().write(out)?;
        self.misses().try_for_each(|miss| writeln!(out, "{WARNING}missed:{WARNING:#} {miss}"))?;
        self.outcome().iter().try_for_each(|line| writeln!(out, "{line}"))
    }

    fn csv(&self) -> io::Result<Vec<u8>> {
        let day = |ms: u64| plain(in_days(ms), 6);
        let header = ["dungeon", "name", "goal_day", "result_day", "level", "met", "reason"];
        let rows = self.results().map(|(at, goal, conquest)| {
            let reason = self.reason(at);
            vec![
                as_text(&printable(goal.dungeon.id)),
                as_text(&printable(goal.dungeon.name)),
                day(goal.at_ms),
                conquest.map(|it| day(it.at_ms)).unwrap_or_default(),
                conquest.map(|it| it.level.to_string()).unwrap_or_default(),
                if reason.is_none() { "yes" } else { "no" }.into(),
                as_text(&reason.unwrap_or_default()),
            ]
        });
        output::csv([header.map(String::from).to_vec()].into_iter().chain(rows))
    }

    fn page(&self) -> String {
        let by_level =
            |curve: &[u64]| (1..).zip(curve).map(|(at, &it)| (f64::from(at), it as f64)).collect();
        let costs = [("old", by_level(&self.before)), ("first", by_level(&self.solution.curve))];
        let point = |goal: &Goal<'_>, ms: u64| ((goal.place + 1) as f64, in_days(ms));
        let results = self.goals.iter().zip(&self.solution.conquests);
        let calendar = [
            ("second", self.goals.iter().map(|goal| point(goal, goal.at_ms)).collect()),
            ("first", results.map(|(goal, conquest)| point(goal, conquest.at_ms)).collect()),
        ];
        let levels = self.solution.curve.iter().enumerate().map(|(at, cost)| {
            let before = self.before.get(at).map_or("-".into(), |cost| whole(*cost));
            vec![(at + 1).to_string(), before, whole(*cost)]
        });
        let levels = Grid::new(["Level", "Before", "Paced"], 0, levels);
        let body = html! {
            @for miss in self.misses() { p.notice.warning { (miss) } }
            p.notice { (self.outcome().join(" ")) }
            section {
                h2 { "The curve" }
                (chart::key(&["Paced", "Goal"], (!self.before.is_empty()).then_some("Before")))
                .cards.large {
                    (chart::lines(self.cost_name(), "level", &costs, &[], Scale::Logarithmic))
                    (chart::lines("Day of conquest", "dungeon", &calendar, &[], Scale::Linear))
                }
                (folded("Each level", &levels.markup()))
            }
            section {
                h2 { "Goals" }
                p.muted { "In days from the first visit. Within 3% or one visit, a goal is met." }
                (self.grid().markup())
            }
        };
        output::page(&self.title, &self.summary, &body)
    }
}
