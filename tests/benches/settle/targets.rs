//! The tables that a run prints, and the targets that it is held to.

#[derive(Default)]
pub struct Targets {
    pub lines: Vec<String>,
    pub is_missed: bool,
}

impl Targets {
    pub fn at_most(&mut self, what: &str, figure: f64, most: f64) {
        self.note(figure <= most, format!("{what}: {figure:.2}, at most {most}"));
    }

    pub fn at_least(&mut self, what: &str, figure: f64, least: f64) {
        self.note(figure >= least, format!("{what}: {figure:.2}, at least {least}"));
    }

    pub fn note(&mut self, is_met: bool, line: String) {
        self.lines.push(format!("{} {line}", if is_met { "met   " } else { "MISSED" }));
        self.is_missed |= !is_met;
    }
}

pub fn heading(columns: &[&str]) {
    println!("\n| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}

pub fn row<const N: usize>(name: &str, counts: [u64; N]) -> [f64; N] {
    println!("| {name} | {} |", counts.map(|count| count.to_string()).join(" | "));
    counts.map(|count| count as f64)
}
