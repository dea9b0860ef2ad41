//! `sortie pace`: the cost of each level, solved so that the plain player meets a designer's days.
//!
//! A curve is the cost of leaving each level, from 1 up, in XP or in gold. `trial` plays one,
//! `solver` searches among them, and `curve` shapes them. `folder` and `report` write the result.
//! Goals of floors are met by the curve of hp instead, in `floors`.

mod curve;
mod floors;
mod folder;
mod goals;
mod report;
mod solver;
mod trial;

use std::io::Write;
use std::path::PathBuf;

use sortie_core::Content;

use crate::failure::Failure;
use crate::output::Form;
use crate::player::{Habits, Options, Visits, prices};
use crate::tables::{self, Baked};
use crate::wording::{counted, printable};
use floors::{Bands, FloorPacing, Search};
use folder::PRICES_FILE;
use report::Pacing;
use trial::Game;

/// Solve for the cost of levels or the growth of hp, so that goals are met on the days you choose
///
/// Plays the player of `sortie simulate`, and writes the tables to a new folder with only
/// xp_to_next changed. A game without a levels table gets prices.csv, for --level-prices. For goals
/// of floors, it changes the curve of hp instead. If a goal cannot be met,
/// the nearest curve is written and the exit code is 1.
#[derive(clap::Args)]
#[command(after_help = "Example:
  sortie pace --content tables --goals goals.csv --visits 08:00,21:00 -o paced")]
pub struct Arguments {
    /// A folder of CSV tables, a workbook or a pack
    #[arg(long, value_name = "SOURCE")]
    content: PathBuf,
    /// A CSV file of dungeon and day, for each conquest, or of floor and day
    #[arg(long, value_name = "FILE")]
    goals: PathBuf,
    /// The folder for the paced tables, which must be missing or empty
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
    /// The player's times of day, in UTC
    #[arg(long, value_name = "TIMES", default_value = Visits::USUAL, value_parser = Visits::parse)]
    visits: Visits,
    #[command(flatten)]
    player: Options,
    #[command(flatten)]
    form: Form,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    arguments.form.check()?;
    folder::check(&arguments.out)?;
    let baked = tables::load_baked(Some(&arguments.content), &[])?;
    let content = Content::open(&baked.pack)?;
    arguments.player.check(&content)?;
    let job = Job {
        arguments,
        baked: &baked,
        content,
        habits: Habits::new(&arguments.visits, &arguments.player),
    };
    let solve =
        if goals::are_of_floors(&arguments.goals)? { Job::solve_hp } else { Job::solve_levels };
    match solve(&job, out)? as u64 {
        0 => Ok(()),
        count => Err(Failure::Check(format!("{} cannot be met", counted(count, "goal")))),
    }
}

struct Job<'j> {
    arguments: &'j Arguments,
    baked: &'j Baked,
    content: Content<'j>,
    habits: Habits,
}

/// Each solver writes its tables and its report, and returns how many goals were missed.
impl Job<'_> {
    fn solve_levels(&self, out: &mut dyn Write) -> Result<usize, Failure> {
        let Self { arguments, baked, content, habits } = self;
        let goals = goals::read(&arguments.goals, content, habits)?;
        let game = Game::new(*content, habits);
        let before = game.given_curve(self.prices()?);
        let solution = solver::solve(&game, &goals, &before.clone().unwrap_or(game.plain_curve()))?;
        let mut files = folder::files(&arguments.content, baked, &game.pack(&solution.curve))?;
        if game.sells_levels() {
            files.push((PRICES_FILE.into(), prices::csv(&solution.curve).into()));
        }
        folder::write(&arguments.out, files)?;

        let [title, summary, folder] = self.labels();
        let (sells_levels, before) = (game.sells_levels(), before.unwrap_or_default());
        let pacing =
            Pacing { title, summary, folder, sells_levels, goals: &goals, before, solution };
        arguments.form.write(&pacing, out)?;
        Ok(pacing.misses().count())
    }

    fn solve_hp(&self, out: &mut dyn Write) -> Result<usize, Failure> {
        let Self { arguments, baked, content, habits } = self;
        let goals = &goals::read_floors(&arguments.goals, content, habits)?;
        let bands = &Bands::new(content, goals);
        let solution = Search { bands, habits, prices: &self.prices()?, goals }.solve()?;
        folder::write(&arguments.out, folder::files(&arguments.content, baked, &solution.pack)?)?;

        let [title, summary, folder] = self.labels();
        let curves = printable(&bands.curve_ids().collect::<Vec<_>>().join(", "));
        let pacing = FloorPacing {
            title,
            summary,
            outcome: format!("Wrote the tables to {folder}, with new rows in curves for {curves}."),
            goals,
            arrivals_ms: &solution.arrivals_ms,
            contents: [*content, Content::open(&solution.pack)?],
        };
        arguments.form.write(&pacing, out)?;
        Ok(pacing.misses().count())
    }

    fn prices(&self) -> Result<Vec<u64>, Failure> {
        prices::read(self.arguments.player.level_prices.as_deref(), &self.content)
    }

    /// The report's title and summary, and the folder.
    fn labels(&self) -> [String; 3] {
        [
            format!("Pace of {}", printable(&self.arguments.content.to_string_lossy())),
            format!("Visits at {}, {}", self.habits.visits, self.habits.summary()),
            printable(&self.arguments.out.to_string_lossy()),
        ]
    }
}
