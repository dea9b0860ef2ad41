//! `sortie balance`: what the tables mean in play, measured by sending warriors through the core.
//!
//! `trial` drives the core over a `course` in the `arena`. `dungeon` turns trials into figures,
//! `checks` into warnings, and `survey` gathers both. `comparison` sets two surveys side by side.
//! The rest present them. `floors` measures and presents a game of floors and upgrades.

mod arena;
mod charts;
mod checks;
mod comparison;
mod course;
mod dungeon;
mod figure;
mod floors;
mod page;
mod spreadsheet;
mod survey;
mod terminal;
mod trial;
mod warning;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sortie_core::content::Content;
use sortie_core::content::authoring::RULES;

use super::assignment::assignment;
use crate::changes;
use crate::failure::Failure;
use crate::output::{Form, Report};
use crate::tables;
use comparison::Comparison;
use survey::Survey;

/// Measure each dungeon's difficulty and income, and warn of exploits
///
/// Sends warriors without gear through every dungeon, and reports how far one gets at the gate
/// level, the level that finishes it, the time to conquer it, gold and drops an hour, and the
/// absence that the fall cap allows. In a game of floors it prices the ATK that each one needs, and
/// says where gold stops keeping up. Warnings do not change the exit code.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sortie balance --content tables
  sortie balance --content tables --against shipped.pack --html report.html
  sortie balance --rule retaliation_hits=3 --against")]
pub struct Arguments {
    /// A folder of CSV tables, a workbook or a pack [default: the built-in content]
    #[arg(long, value_name = "SOURCE")]
    content: Option<PathBuf>,
    /// Override a rule of the content, but not of OLD; may be repeated
    #[arg(long = "rule", value_name = "KEY=VALUE", value_parser = assignment::<String>)]
    rules: Vec<(String, String)>,
    /// Show what changed since OLD: a folder, a workbook or a pack, or if left out the built-in
    /// content
    #[arg(long, value_name = "OLD")]
    against: Option<Option<PathBuf>>,
    #[command(flatten)]
    form: Form,
}

struct Balance<'s> {
    survey: &'s Survey,
    comparison: Option<Comparison<'s>>,
}

impl Report for Balance<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        terminal::write(out, self.survey, self.comparison)
    }

    fn csv(&self) -> io::Result<Vec<u8>> {
        spreadsheet::render(self.survey, self.comparison)
    }

    fn page(&self) -> String {
        page::render(self.survey, self.comparison)
    }
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let pack = tables::load(arguments.content.as_deref(), &arguments.rules)?;
    let content = Content::open(&pack)?;
    let new = survey(arguments.content.as_deref(), &content)?;
    let against = arguments.against.as_ref().map(|source| -> Result<_, Failure> {
        let old_pack = tables::load(source.as_deref(), &[])?;
        let old = Content::open(&old_pack)?;
        let mut edits = changes::between(&old, &content);
        // A comparison lists the rules itself.
        edits.retain(|edit| edit.table.tag != RULES.tag);
        Ok((survey(source.as_deref(), &old)?, changes::abridged(&edits)))
    });
    let against = against.transpose()?;
    let comparison = against.as_ref().map(|(old, edits)| Comparison { old, new: &new, edits });
    arguments.form.write(&Balance { survey: &new, comparison }, out)
}

fn survey(source: Option<&Path>, content: &Content<'_>) -> Result<Survey, Failure> {
    Survey::measure(&source.map_or("the built-in content".into(), Path::to_string_lossy), content)
}
