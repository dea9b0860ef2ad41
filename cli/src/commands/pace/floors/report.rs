//! Each goal of a floor beside its result and its band, and why one was missed.

use std::io::{self, Write};

use maud::html;
use sortie_core::Content;

use crate::climb::Growth;
use crate::commands::pace::goals::Goal;
use crate::layout::{BOLD, WARNING};
use crate::output::chart::{self, Scale};
use crate::output::{self, Grid, Report, as_text};
use crate::powers;
use crate::spans::in_days;
use crate::wording::{days, plain, printable, whole};

const CHART_POINTS: u32 = 100;

pub struct FloorPacing<'c> {
    pub title: String,
    pub summary: String,
    pub outcome: String,
    pub goals: &'c [Goal<'c>],
    pub arrivals_ms: &'c [u64],
    /// The designer's, and the paced one.
    pub contents: [Content<'c>; 2],
}

impl FloorPacing<'_> {
    pub fn misses(&self) -> impl Iterator<Item = String> {
        self.goals.iter().enumerate().filter_map(|(at, goal)| {
            let nearest =
                self.arrivals_ms.get(at).map(|&ms| format!(" The nearest is day {}.", days(ms)));
            Some(format!(
                "Floor {} of {} cannot be reached on day {}: {}.{}",
                whole(goal.floor.into()),
                printable(goal.dungeon.name),
                days(goal.at_ms),
                self.reason(at)?,
                nearest.unwrap_or_default()
            ))
        })
    }

    /// `None` for a goal that is met.
    fn reason(&self, at: usize) -> Option<&'static str> {
        let (goal, earlier) =
            (&self.goals[at], at.checked_sub(1).map(|at| self.arrivals_ms.get(at)));
        Some(match (self.arrivals_ms.get(at), earlier) {
            (Some(&at_ms), _) if goal.is_met_at(at_ms) => return None,
            (_, Some(None)) => "he does not reach the goal before it",
            (_, Some(Some(&earlier_ms))) if earlier_ms > goal.at_ms => {
                "the goal before it comes later"
            }
            (None, _) => "the floors below take longer even if their hp does not grow",
            (Some(&at_ms), _) if at_ms > goal.at_ms => "no flatter band brings him there in time",
            (Some(_), _) => "a steeper band either does not hold him back or holds him too long",
        })
    }

    /// The mean factor a floor of the band up to a goal, before and after.
    fn factors(&self, at: usize) -> [String; 2] {
        let Goal { dungeon, place, floor, .. } = self.goals[at];
        let from = self.goals[..at].last().filter(|it| it.place == place).map_or(1, |it| it.floor);
        self.contents.each_ref().map(|content| {
            let rise = Growth::of(content, dungeon.id, "hp_growth").rise(content, from, floor);
            plain(10f64.powf(rise / f64::from(floor - from)), 6)
        })
    }

    fn grid(&self) -> Grid {
        let rows = self.goals.iter().enumerate().map(|(at, goal)| {
            let [before, paced] = self.factors(at);
            let result = self.arrivals_ms.get(at).map_or("-".into(), |&ms| days(ms));
            let met = if self.reason(at).is_none() { "yes" } else { "NO" }.into();
            let name = printable(goal.dungeon.name);
            vec![name, whole(goal.floor.into()), days(goal.at_ms), result, before, paced, met]
        });
        Grid::new(["Dungeon", "Floor", "Goal", "Result", "Factor was", "Factor", "Met"], 1, rows)
    }
}

impl Report for FloorPacing<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{BOLD}{}{BOLD:#}\n{}\n", self.title, self.summary)?;
        self.grid().write(out)?;
        self.misses().try_for_each(|miss| writeln!(out, "{WARNING}missed:{WARNING:#} {miss}"))?;
        writeln!(out, "{}", self.outcome)
    }

    fn csv(&self) -> io::Result<Vec<u8>> {
        let day = |ms: u64| plain(in_days(ms), 6);
        let header =
            ["dungeon", "name", "floor", "goal_day", "result_day", "factor", "met", "reason"];
        let rows = self.goals.iter().enumerate().map(|(at, goal)| {
            let ([_, factor], reason) = (self.factors(at), self.reason(at));
            vec![
                as_text(&printable(goal.dungeon.id)),
                as_text(&printable(goal.dungeon.name)),
                goal.floor.to_string(),
                day(goal.at_ms),
                self.arrivals_ms.get(at).map(|&ms| day(ms)).unwrap_or_default(),
                factor,
                if reason.is_none() { "yes" } else { "no" }.into(),
                reason.unwrap_or_default().into(),
            ]
        });
        output::csv([header.map(String::from).to_vec()].into_iter().chain(rows))
    }

    fn page(&self) -> String {
        let numbered: Vec<_> = self.goals.iter().enumerate().collect();
        let cards = |own: &[(usize, &Goal<'_>)]| {
            let Goal { dungeon, floor: top, .. } = *own[own.len() - 1].1;
            let curve = |content: &Content<'_>| {
                let growth = Growth::of(content, dungeon.id, "hp_growth");
                let floors = (1..top).step_by(top.div_ceil(CHART_POINTS) as usize).chain([top]);
                floors.map(|it| (it.into(), powers::of_decimal(growth.at(content, it)))).collect()
            };
            let curves = [("old", curve(&self.contents[0])), ("first", curve(&self.contents[1]))];
            let point = |goal: &Goal<'_>, ms: u64| (in_days(ms), goal.floor.into());
            let reached =
                own.iter().filter_map(|&(at, it)| Some(point(it, *self.arrivals_ms.get(at)?)));
            let calendar = [
                ("second", own.iter().map(|(_, it)| point(it, it.at_ms)).collect()),
                ("first", reached.collect()),
            ];
            html! { section {
                h2 { (printable(dungeon.name)) }
                (chart::key(&["Paced", "Goal"], Some("Before")))
                .cards.large {
                    (chart::lines("Growth of hp", "floor", &curves, &[], Scale::Powers))
                    (chart::lines("Floor", "day", &calendar, &[], Scale::Linear))
                }
            } }
        };
        let body = html! {
            @for miss in self.misses() { p.notice.warning { (miss) } }
            p.notice { (self.outcome) }
            @for own in numbered.chunk_by(|a, b| a.1.place == b.1.place) { (cards(own)) }
            section {
                h2 { "Goals" }
                p.muted {
                    "In days from the first visit. Within 3% or one visit, a goal is met. "
                    "The factor is that of hp from each floor to the next, up to the goal."
                }
                (self.grid().markup())
            }
        };
        output::page(&self.title, &self.summary, &body)
    }
}
