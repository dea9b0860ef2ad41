//! Everything that one run has to tell the designer.

use std::collections::{HashMap, HashSet};

use super::place::Place;
use crate::failure::Failure;
use crate::wording::{printable, whole};

const SHOWN_ROWS: usize = 8;
/// Of one kind of mistake in one column.
const SHOWN_EXAMPLES: usize = 5;

#[derive(Default)]
pub(super) struct Findings {
    errors: Vec<(Place, String)>,
    warnings: Vec<(Place, String)>,
    faulty: HashSet<Place>,
}

impl Findings {
    pub fn error(&mut self, place: Place, message: impl Into<String>) {
        self.faulty.insert(place.clone());
        self.errors.push((place, message.into()));
    }

    pub fn warn(&mut self, place: Place, message: impl Into<String>) {
        self.warnings.push((place, message.into()));
    }

    pub fn has_error_at(&self, place: &Place) -> bool {
        self.faulty.contains(place)
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    /// The warnings, unless there are errors. Then they follow the errors, which they may explain.
    pub fn verdict(self) -> Result<Vec<String>, Failure> {
        let (errors, warnings) = (lines(self.errors), lines(self.warnings));
        let mut message = match errors.as_slice() {
            [] => return Ok(warnings),
            [only] => only.clone(),
            all => format!("{} problems in the tables\n  {}", all.len(), all.join("\n  ")),
        };
        warnings.iter().for_each(|warning| message += &format!("\nwarning: {warning}"));
        Err(Failure::Input(message))
    }
}

/// In file order. One mistake that is repeated down a column is one line, and one kind of mistake
/// is a few.
fn lines(mut found: Vec<(Place, String)>) -> Vec<String> {
    found.sort();
    found.dedup();
    let mut lines: Vec<Line<'_>> = Vec::new();
    // By column and kind, the positions of its lines.
    let mut examples = HashMap::<_, Vec<usize>>::new();
    for (place, message) in &found {
        let shown = examples.entry((&place.label, place.column, kind(message))).or_default();
        if let Some(&same) = shown.iter().find(|&&at| lines[at].message == message) {
            lines[same].also_in.extend(place.row);
        } else if let Some(&last) = shown.get(SHOWN_EXAMPLES - 1) {
            lines[last].more_like_it += 1;
        } else {
            shown.push(lines.len());
            lines.push(Line { place, message, also_in: Vec::new(), more_like_it: 0 });
        }
    }
    lines.iter().map(Line::text).collect()
}

/// A message's own words, without the values that it quotes or counts, and without its advice.
fn kind(message: &str) -> String {
    let message = message.split(" (did you mean").next().unwrap_or_default();
    let mut parts = message.split('"');
    let (before, after) = (parts.next().unwrap_or_default(), parts.next_back().unwrap_or_default());
    let words = before.chars().chain(after.chars()).take_while(|c| *c != ';');
    words.filter(|c| c.is_alphabetic()).collect()
}

struct Line<'a> {
    place: &'a Place,
    message: &'a str,
    also_in: Vec<usize>,
    more_like_it: u64,
}

impl Line<'_> {
    fn text(&self) -> String {
        let shown: Vec<_> = self.also_in.iter().take(SHOWN_ROWS).map(usize::to_string).collect();
        let also = match self.also_in.len() {
            0 => String::new(),
            1 => format!(" (also in row {})", shown[0]),
            2..=SHOWN_ROWS => format!(" (also in rows {})", shown.join(", ")),
            all => format!(" (also in rows {} and {} more)", shown.join(", "), all - SHOWN_ROWS),
        };
        let more = match self.more_like_it {
            0 => String::new(),
            count => format!(" (and {} more like it)", whole(count)),
        };
        printable(&format!("{}: {}{also}{more}", self.place, self.message))
    }
}
