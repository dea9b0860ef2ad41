//! A run of draws whose number of hits is known, and where in it those hits fall.

use super::{normal, ones_below, scale, word};
use crate::splitmix::STEP;

/// Halving stops at 2^6 draws, which are the bits of one word.
const LEAF_LEVEL: u32 = 6;

/// The 2^`level` draws from `start`. No two spans of a stream share a middle, so that is the address
/// of a span's randomness.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub start: u64,
    pub level: u32,
    pub hits: u64,
    /// The stream's hits before `start`.
    pub earlier: u64,
}

impl Span {
    pub fn end(&self) -> u64 {
        self.start + (1 << self.level)
    }

    /// The stream's hits before each of two draws of this span, with the halving that they share
    /// done once.
    pub fn hits_before_both(mut self, key: u64, first: u64, last: u64) -> (u64, u64) {
        let apart = ((first - self.start) ^ (last - self.start)).checked_ilog2();
        let shared_level = apart.map_or(0, |bit| bit + 1);
        self.narrow(key, first, shared_level.max(LEAF_LEVEL));
        if self.level == LEAF_LEVEL {
            let pattern = self.pattern(key);
            return (self.count(pattern, first), self.count(pattern, last));
        }
        (self.hits_before(key, first), self.hits_before(key, last))
    }

    /// The stream's hits before a draw of this span.
    pub fn hits_before(mut self, key: u64, draw: u64) -> u64 {
        self.narrow(key, draw, LEAF_LEVEL);
        self.count(self.pattern(key), draw)
    }

    fn count(&self, pattern: u64, draw: u64) -> u64 {
        self.earlier + ones_below(pattern, draw - self.start)
    }

    /// Keeps the half that holds `draw`, down to `least_level` or until no hit is left.
    fn narrow(&mut self, key: u64, draw: u64, least_level: u32) {
        let Self { mut start, mut level, mut hits, mut earlier } = *self;
        while level > least_level && hits > 0 {
            let middle = start + (1 << (level - 1));
            let left = left_half(hits, level, word(key, middle));
            // The side is as good as random, so a branch would often be mispredicted.
            (start, hits, earlier) = core::hint::select_unpredictable(
                draw < middle,
                (start, left, earlier),
                (middle, hits - left, earlier + left),
            );
            level -= 1;
        }
        *self = Self { start, level, hits, earlier };
    }

    /// Which of a leaf's 64 draws hit. Nothing here favours a position, so every pattern with the
    /// right number of hits is equally likely.
    fn pattern(&self, key: u64) -> u64 {
        if self.hits == 0 {
            return 0;
        }
        let (seed, mut address) = (word(key, self.start + 32), 0);
        let mut random = || {
            address += 1;
            word(seed, address)
        };
        let rarer = self.hits.min(64 - self.hits);
        let guess = match rarer {
            0..16 => 0,
            16..28 => seed & random(),
            _ => seed,
        };
        // Clearing the surplus is setting bits of the inverse.
        let guessed = u64::from(guess.count_ones());
        let inverse = if guessed > rarer { u64::MAX } else { 0 };
        let (mut bits, mut missing) = (guess ^ inverse, guessed.abs_diff(rarer));
        while missing > 0 {
            let mut positions = random() >> 4 | 1 << 60;
            while missing > 0 && positions > 1 {
                let bit = 1 << (positions & 63);
                missing -= u64::from(bits & bit == 0);
                (bits, positions) = (bits | bit, positions >> 6);
            }
        }
        if rarer == self.hits { bits ^ inverse } else { !(bits ^ inverse) }
    }
}

/// How many of the hits in 2^`level` draws are in the left half: a hypergeometric deviate, with
/// that distribution's mean and variance.
fn left_half(hits: u64, level: u32, random: u64) -> u64 {
    if hits < 64 {
        return left_by_coins(hits, level, random);
    }
    let misses = (1 << level) - hits;
    if misses < 64 {
        return (1 << (level - 1)) - left_by_coins(misses, level, random);
    }
    // Left less right has a variance of hits × misses / (N - 1), of which rounding brings a third.
    let variance = scale(hits << 8, misses << (64 - level));
    let deviation = normal::deviation(variance + (variance >> level) - 85);
    let lead = (i128::from(deviation) * i128::from(normal::deviate(random))) >> 64;
    (hits + 1).wrapping_add_signed(lead as i64) / 2
}

/// Pairs each left draw with a right one. A pair that is marked twice gives each side one, and the
/// other marks go by a coin. On average m(m - 1) / 2(N - 1) pairs are, which is rounded at random.
fn left_by_coins(marked: u64, level: u32, random: u64) -> u64 {
    let pairs = (marked * marked - marked) << 31 >> level;
    let twice = (pairs + (pairs >> level) + (random.wrapping_mul(STEP) >> 32)) >> 32;
    twice + u64::from((random & ((1 << (marked - 2 * twice)) - 1)).count_ones())
}
