//! When the player visits, and the flags that describe him.

use std::fmt;
use std::path::PathBuf;

use jiff::fmt::strtime;
use sortie_core::Content;
use sortie_core::limits::WARRIORS;

use crate::failure::Failure;
use crate::spans::{DAY_MS, MINUTE_MS};
use crate::tables;
use crate::wording::{counted, instant};

pub const MOST_DAYS: u64 = 3650;
const MOST_VISITS: usize = 96;

#[derive(clap::Args)]
pub struct Options {
    /// How many warriors he has, from 1 to 6
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=WARRIORS as i64))]
    warriors: u8,
    /// A CSV file of level and gold: the price of each level, in a game without a levels table
    #[arg(long, value_name = "FILE")]
    pub level_prices: Option<PathBuf>,
    /// Put every upgrade that costs gold under the standing order to buy
    #[arg(long)]
    auto_buy: bool,
    /// The date of his first visit, which decides the events that he meets
    #[arg(long, value_name = "DATE", default_value = "1970-01-01", value_parser = tables::instant)]
    start: u64,
    /// The kingdom's seed, which decides every drop
    #[arg(long, value_name = "N", default_value_t = 7)]
    seed: u64,
}

impl Options {
    pub fn check(&self, content: &Content<'_>) -> Result<(), Failure> {
        match self.auto_buy && content.rules().own_purse == 0 {
            true => Err(Failure::input("--auto-buy needs the rule own_purse at 1")),
            false => Ok(()),
        }
    }
}

/// Times of day, in order.
#[derive(Clone)]
pub struct Visits(Vec<u64>);

impl Visits {
    pub const USUAL: &str = "08:00,13:00,21:00";

    pub fn parse(text: &str) -> Result<Self, String> {
        let time_ms = |text: &str| {
            let read = |format| strtime::parse(format, text).ok()?.to_time().ok();
            let time = ["%H:%M", "%I:%M %p", "%I %p"].into_iter().find_map(read);
            time.map(|time| (time.hour() as u64 * 60 + time.minute() as u64) * MINUTE_MS)
                .ok_or(format!("{text:?} is no time of day; allowed: 00:00 to 23:59"))
        };
        let times = text.split([',', ';']).map(str::trim).filter(|time| !time.is_empty());
        let mut times = times.map(time_ms).collect::<Result<Vec<_>, _>>()?;
        times.sort_unstable();
        times.dedup();
        match times.len() {
            1..=MOST_VISITS => Ok(Self(times)),
            count => Err(format!("{count} visits a day; allowed: 1 to {MOST_VISITS}")),
        }
    }
}

impl fmt::Display for Visits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let time = |ms: &u64| format!("{:02}:{:02}", ms / MINUTE_MS / 60, ms / MINUTE_MS % 60);
        f.write_str(&self.0.iter().map(time).collect::<Vec<_>>().join(", "))
    }
}

pub struct Habits {
    pub visits: Visits,
    pub warriors: usize,
    pub seed: u64,
    pub buys_automatically: bool,
    start_ms: u64,
}

impl Habits {
    pub fn new(visits: &Visits, options: &Options) -> Self {
        let Options { warriors, seed, start: start_ms, auto_buy: buys_automatically, .. } =
            *options;
        Self {
            visits: visits.clone(),
            warriors: warriors.into(),
            seed,
            buys_automatically,
            start_ms,
        }
    }

    /// The clock at a visit. Number 0 is the first at or after the start.
    pub fn visit_ms(&self, number: u64) -> u64 {
        let times = &self.visits.0;
        let missed = times.partition_point(|&ms| ms < self.start_ms % DAY_MS) as u64;
        let (number, daily) = (missed + number, times.len() as u64);
        (self.start_ms / DAY_MS + number / daily) * DAY_MS + times[(number % daily) as usize]
    }

    pub fn daily_visits(&self) -> u64 {
        self.visits.0.len() as u64
    }

    pub fn longest_absence_ms(&self) -> u64 {
        let gap = |number| self.visit_ms(number + 1) - self.visit_ms(number);
        (0..self.daily_visits()).map(gap).max().unwrap_or(DAY_MS)
    }

    /// All but his visits.
    pub fn summary(&self) -> String {
        let start = instant(self.visit_ms(0));
        let date = start.split('T').next().unwrap_or_default();
        let warriors = counted(self.warriors as u64, "warrior");
        let order = if self.buys_automatically { " with auto-buy" } else { "" };
        format!("{warriors}{order}, from {date}, seed {}", self.seed)
    }
}
