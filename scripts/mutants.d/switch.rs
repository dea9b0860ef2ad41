//! Says which copy of a function runs. `switched.py` adds this module to a copy of the core.

use std::io::Write;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static MUTANT: LazyLock<u32> =
    LazyLock::new(|| std::env::var("SORTIE_MUTANT").unwrap().parse().unwrap());

/// The number of the mutant to run. With none, which is 0, it notes that the function was reached.
pub fn mutant(function: usize, is_noted: &AtomicBool) -> u32 {
    if *MUTANT == 0 && !is_noted.load(Relaxed) {
        is_noted.store(true, Relaxed);
        let path = std::env::var("SORTIE_REACHED").unwrap();
        let mut file = std::fs::File::options().append(true).open(path).unwrap();
        file.write_all(format!("{function}\n").as_bytes()).unwrap();
    }
    *MUTANT
}

/// Gives one type to the copies of a function that returns an iterator.
#[derive(Clone)]
pub enum Either<L, R> {
    Left(L),
    Right(R),
}

impl<L: Iterator, R: Iterator<Item = L::Item>> Iterator for Either<L, R> {
    type Item = L::Item;

    fn next(&mut self) -> Option<L::Item> {
        match self {
            Self::Left(left) => left.next(),
            Self::Right(right) => right.next(),
        }
    }
}
