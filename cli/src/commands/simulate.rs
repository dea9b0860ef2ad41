//! `sortie simulate`: the whole game, as the plain player lives it.
//!
//! `calendar` watches him, `ascent` follows his floors, `finds` turns his kills into the odds of each item,
//! and `report` puts all that in words for the `terminal`, the `page` and the `spreadsheet`.

mod ascent;
mod calendar;
mod finds;
mod page;
mod report;
mod spreadsheet;
mod terminal;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sortie_core::Content;

use super::assignment::assignment;
use super::replay::MAX_SCRIPT_MIB;
use crate::failure::Failure;
use crate::output::{Form, Report, chart};
use crate::player::{Habits, MOST_DAYS, Options, Player, Visits, prices};
use crate::wording::{counted, printable};
use crate::{files, progress, tables};
use calendar::Calendar;
use report::Simulation;

/// Play the whole game as a plain player, and print its calendar
///
/// At each visit he settles, collects, shares out his best healing food, and sends each warrior to
/// the furthest main dungeon that admits him, with the standing order on. A warrior who killed
/// nothing goes back until he is stronger. He buys the most ATK for the price, and makes a prestige
/// when he is stuck and it would double his renown.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sortie simulate --content tables --days 90 --visits 08:00,13:00,21:00
  sortie simulate --content tables --visits 20:00 --visits 08:00,20:00 --html calendar.html
  sortie simulate --content climber --auto-buy --html climb.html")]
pub struct Arguments {
    /// A folder of CSV tables, a workbook or a pack [default: the built-in content]
    #[arg(long, value_name = "SOURCE")]
    content: Option<PathBuf>,
    /// Override a rule of the content; may be repeated
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = assignment::<String>)]
    rules: Vec<(String, String)>,
    /// How many days he plays, up to 3650
    #[arg(long, value_name = "N", default_value_t = 90)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MOST_DAYS))]
    days: u64,
    /// His times of day, in UTC; repeat it to compare up to four players
    #[arg(long, value_name = "TIMES", default_value = Visits::USUAL, value_parser = Visits::parse)]
    visits: Vec<Visits>,
    #[command(flatten)]
    player: Options,
    /// Write the replay script that reaches the same digest
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    #[command(flatten)]
    form: Form,
}

impl Report for Simulation<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        terminal::write(out, self)
    }

    fn csv(&self) -> io::Result<Vec<u8>> {
        spreadsheet::render(self)
    }

    fn page(&self) -> String {
        page::render(self)
    }
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    check(arguments)?;
    let source = arguments.content.as_deref();
    let pack = tables::load(source, &arguments.rules)?;
    let content = Content::open(&pack)?;
    let prices = prices::read(arguments.player.level_prices.as_deref(), &content)?;
    arguments.player.check(&content)?;
    if prices.is_empty() && content.levels().len() + content.upgrades().len() == 0 {
        tables::warn("there is no levels table, so nobody gains a level; give --level-prices");
    }
    let habits: Vec<_> =
        arguments.visits.iter().map(|visits| Habits::new(visits, &arguments.player)).collect();

    let mut calendars = Vec::new();
    let bar = progress::bar("Playing", arguments.days * habits.len() as u64);
    for habits in &habits {
        let mut player = Player::new(content, habits, &prices, arguments.script.is_some())?;
        calendars.push(Calendar::watch(content, habits, &mut player, arguments.days, &bar)?);
        if let Some((path, script)) = arguments.script.as_ref().zip(player.script()) {
            write_script(path, &script)?;
        }
    }
    drop(bar);

    let label = source.map_or("the built-in content".into(), Path::to_string_lossy);
    let simulation = Simulation {
        title: format!("Calendar of {}", printable(&label)),
        summary: format!("{}, {}", counted(arguments.days, "day"), habits[0].summary()),
        buys_levels: !prices.is_empty(),
        calendars,
    };
    arguments.form.write(&simulation, out)
}

fn check(arguments: &Arguments) -> Result<(), Failure> {
    let (players, most) = (arguments.visits.len(), chart::SERIES.len());
    if players > most {
        return Err(Failure::Input(format!("--visits is given {players} times; allowed: {most}")));
    } else if let Some(path) = &arguments.script {
        if players > 1 {
            return Err(Failure::input("a script is one player's; give --visits once"));
        } else if arguments.rules.is_empty() {
            files::spare_others(path, files::SCRIPT)?;
        } else {
            return Err(Failure::input("replay takes no --rule; put the rule in the tables"));
        }
    }
    arguments.form.check()
}

fn write_script(path: &Path, script: &str) -> Result<(), Failure> {
    if script.len() > MAX_SCRIPT_MIB << 20 {
        let cause = format!("replay reads at most {MAX_SCRIPT_MIB} MiB; play fewer days or visits");
        return Err(Failure::reading(path, cause));
    }
    files::replace(path, script.as_bytes()).map_err(|cause| Failure::writing(path, cause))
}
