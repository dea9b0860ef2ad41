//! The three forms of a report: text for a terminal, CSV and one HTML page.

pub mod chart;
mod grid;
mod page;
mod spreadsheet;

use std::io::{self, Write};
use std::path::PathBuf;

use crate::failure::Failure;
use crate::files;
pub use grid::{Grid, folded};
pub use page::page;
pub use spreadsheet::{as_text, csv, from_text};

pub trait Report {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()>;
    fn csv(&self) -> io::Result<Vec<u8>>;
    fn page(&self) -> String;
}

#[derive(clap::Args)]
pub struct Form {
    /// Print the report as CSV
    #[arg(long, conflicts_with = "html")]
    csv: bool,
    /// Write one self-contained page to FILE, or if left out to standard output
    #[arg(long, value_name = "FILE")]
    html: Option<Option<PathBuf>>,
}

impl Form {
    /// Refuses now what [`Self::write`] would, for a command that writes other files first.
    pub fn check(&self) -> Result<(), Failure> {
        match &self.html {
            Some(Some(path)) => files::spare_others(path, files::PAGE),
            _ => Ok(()),
        }
    }

    pub fn write(&self, report: &dyn Report, out: &mut dyn Write) -> Result<(), Failure> {
        self.check()?;
        match &self.html {
            Some(Some(path)) => files::replace(path, report.page().as_bytes())
                .map_err(|cause| Failure::writing(path, cause))?,
            Some(None) => writeln!(out, "{}", report.page())?,
            None if self.csv => out.write_all(&report.csv()?)?,
            None => report.write_text(out)?,
        }
        Ok(())
    }
}
