//! The welcome-back report: a line of figures for each warrior, then what happened to him.

use std::io::{self, Write};

use sortie_core::battle::{Report, Snapshot, Tally};
use sortie_core::{Coded, Content};

use super::party::Member;
use crate::layout::{BOLD, WARNING, write_table};
use crate::wording::{counted, large, printable, span, whole};

const MOST_EVENTS_TOLD: usize = 3;

pub struct Story<'a> {
    pub content: &'a Content<'a>,
    pub start_ms: u64,
    pub end_ms: u64,
    pub report: Report<'a>,
    /// By slot.
    pub warriors: Vec<Returned<'a>>,
}

pub struct Returned<'a> {
    pub member: Member<'a>,
    pub now: Snapshot<'a>,
    /// As forecast when he set out.
    pub last_meal_at_ms: Option<u64>,
}

impl Story<'_> {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let away = span(self.end_ms - self.start_ms);
        writeln!(out, "{BOLD}Welcome back. You were away for {away}.{BOLD:#}\n")?;
        if self.content.levels().len() > 0 {
            self.write_growth(out)?;
        } else {
            self.write_roster(out)?;
            writeln!(out)?;
        }
        self.write_events(out)?;
        self.write_deeds(out)?;
        self.write_caps(out)
    }

    fn tallies(&self) -> impl Iterator<Item = (&Returned<'_>, &Tally)> {
        self.warriors.iter().zip(&self.report.warriors)
    }

    fn write_roster(&self, out: &mut dyn Write) -> io::Result<()> {
        let row = |words: [&str; 4], tally: &Tally| {
            let numbers =
                [whole(tally.kills), whole(tally.falls), large(tally.gold), whole(tally.drops)];
            words.map(printable).into_iter().chain(numbers).collect()
        };
        let headings = ["Warrior", "Dungeon", "Now", "Cleared", "Kills", "Falls", "Gold", "Drops"];
        let warriors = self.tallies().map(|(Returned { member, now, .. }, tally)| {
            let (name, dungeon) = (format!("{} {}", member.name, now.level), member.dungeon);
            let cleared = format!("{}/{}", now.record - dungeon.first_stage, dungeon.stage_count);
            row([&name, dungeon.name, now.status.name(), &cleared], tally)
        });
        let total = row(["Total", "", "", ""], &self.report.total);
        write_table(
            out,
            [headings.map(String::from).into()].into_iter().chain(warriors).chain([total]),
            1,
            3,
        )
    }

    fn write_growth(&self, out: &mut dyn Write) -> io::Result<()> {
        let row = |words: [&str; 4], tally: &Tally| {
            let numbers = [whole(tally.kills), whole(tally.falls), large(tally.gold)];
            words.map(printable).into_iter().chain(numbers).collect()
        };
        let headings = ["Recruit", "Sent with", "Now in", "Level", "Kills", "Falls", "Gold"];
        let warriors = self.tallies().map(|(Returned { member, now, .. }, tally)| {
            let outfit = [
                (member.moves_on, "order"),
                (member.has_sword, "sword"),
                (member.food.is_some(), "food"),
            ];
            let outfit: Vec<_> = outfit.iter().filter(|it| it.0).map(|it| it.1).collect();
            let outfit = if outfit.is_empty() { "nothing".into() } else { outfit.join(", ") };
            let dungeon = now.quarry.and_then(|quarry| self.content.dungeon(quarry.dungeon));
            row(
                [
                    member.name,
                    &outfit,
                    dungeon.unwrap_or(member.dungeon).name,
                    &now.level.to_string(),
                ],
                tally,
            )
        });
        let total = row(["Total", "", "", ""], &self.report.total);
        write_table(
            out,
            [headings.map(String::from).into()].into_iter().chain(warriors).chain([total]),
            1,
            3,
        )?;
        let Tally { xp, levels, .. } = self.report.total;
        let (xp, levels) = (whole(xp), counted(levels.into(), "level"));
        writeln!(out, "\nThey gained {xp} XP and {levels}. The order is to move on when they can.")
    }

    fn write_events(&self, out: &mut dyn Write) -> io::Result<()> {
        let met = self
            .content
            .events()
            .filter(|it| it.start_ms < self.end_ms && it.end_ms > self.start_ms);
        for event in met.clone().take(MOST_EVENTS_TOLD) {
            let rates = [
                (event.gold_percent, "gold"),
                (event.xp_percent, "XP"),
                (event.drops_percent, "drops"),
            ];
            let rates = rates
                .iter()
                .filter(|it| it.0 != 100)
                .map(|(percent, of)| format!(", {percent}% {of}"));
            let lasted = span(event.end_ms.min(self.end_ms) - event.start_ms.max(self.start_ms));
            writeln!(out, "{}: {lasted}{}.", printable(event.name), rates.collect::<String>())?;
        }
        match met.skip(MOST_EVENTS_TOLD).count() {
            0 => Ok(()),
            more => writeln!(out, "There came {}.", counted(more as u64, "more event")),
        }
    }

    fn write_deeds(&self, out: &mut dyn Write) -> io::Result<()> {
        for ((warrior, tally), last) in self.tallies().zip(self.report.conquered) {
            let name = warrior.member.name;
            if let Some(last) = last {
                let conquests = self.content.conquests(last, tally.conquests);
                let names: Vec<_> = conquests.map(|dungeon| printable(dungeon.name)).collect();
                let told = match &names[..] {
                    [_, _, .., last] => {
                        format!("{} dungeons, up to {last}", whole(names.len() as u64))
                    }
                    few => few.join(" and "),
                };
                writeln!(out, "{name} conquered {told}.")?;
            }
            if let Some(food) = warrior.member.food.filter(|_| tally.meals > 0) {
                let ran_out = warrior.last_meal_at_ms.filter(|_| warrior.now.provisions.is_none());
                let ran_out = ran_out
                    .map(|at_ms| format!(", and ran out after {}", span(at_ms - self.start_ms)));
                let (meals, food) = (whole(tally.meals.into()), printable(food.name));
                writeln!(out, "{name} ate {meals} × {food}{}.", ran_out.unwrap_or_default())?;
            }
        }
        Ok(())
    }

    fn write_caps(&self, out: &mut dyn Write) -> io::Result<()> {
        let fall_cap =
            format!("the cap of {}", counted(self.content.rules().wipe_restart_cap, "fall"));
        for (warrior, tally) in self.tallies() {
            let (name, discarded) = (warrior.member.name, tally.discarded);
            let played = span(tally.fought_ms + tally.down_ms);
            let caps = [
                (&*fall_cap, discarded.fall_cap_ms),
                ("the offline cap", discarded.offline_cap_ms),
            ];
            for (cap, ms) in caps.into_iter().filter(|&(_, ms)| ms > 0) {
                let lost = span(ms);
                writeln!(
                    out,
                    "{WARNING}{name} stopped at {cap}{WARNING:#} after {played}; {lost} earned nothing."
                )?;
            }
        }
        if self.report.total.discarded.fall_cap_ms > 0 {
            writeln!(
                out,
                "With --rule wipe_restart_cap=0, absence earns exactly what watching does."
            )?;
        }
        Ok(())
    }
}
