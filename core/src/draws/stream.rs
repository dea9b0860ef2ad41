//! A stream of draws with one chance: a head of 64 draws, then spans that grow 16 times each.

use core::ops::Range;

use super::span::Span;
use super::{END, low_bits, normal, ones_below, scale, word};
use crate::wide::wide_quotient;

/// Most streams of a first night end within these draws, which are made all at once.
const HEAD: u64 = 64;

/// Which of a stream's hits fall in these draws. Hits are numbered from 0, so consecutive ranges
/// of draws give consecutive ranges of hits.
pub fn lone(key: u64, numerator: u32, denominator: u32, draws: Range<u64>) -> Range<u64> {
    let against = denominator.saturating_sub(numerator);
    hits(key, numerator.into(), against.into(), bounded(draws))
}

/// Counts the hits that [`lone`] would number. That is less work, since no earlier draw of the head need be
/// made.
pub(crate) struct Counter {
    draws: Range<u64>,
    in_head: u64,
}

impl Counter {
    pub(crate) fn of(draws: Range<u64>) -> Self {
        let draws = bounded(draws);
        Self { in_head: low_bits(draws.end) & !low_bits(draws.start), draws }
    }

    #[inline]
    pub(crate) fn hits(&self, key: u64, numerator: u32, denominator: u32) -> u64 {
        let Range { start, end } = self.draws;
        let rarer = numerator.min(denominator.saturating_sub(numerator));
        let mut count = 0;
        if let Some(stream) = Stream::of(key, rarer.into(), denominator.into()) {
            count = ones_below(stream.head(self.in_head), HEAD);
            if end > HEAD {
                let (first, last) = stream.hits_past(0, start, end);
                count += last - first;
            }
        }
        if rarer == numerator { count } else { end - start - count }
    }
}

/// The range, in order and within [`END`].
pub(super) fn bounded(range: Range<u64>) -> Range<u64> {
    let start = range.start.min(END);
    start..range.end.min(END).max(start)
}

/// As [`lone`], for odds of `favour` to `against` and a [`bounded`] range.
pub(super) fn hits(key: u64, favour: u64, against: u64, draws: Range<u64>) -> Range<u64> {
    let rarer = favour.min(against);
    let stream = Stream::of(key, rarer, u128::from(favour) + u128::from(against));
    let (first, last) = stream.map_or((0, 0), |it| it.hits_before_both(draws.start, draws.end));
    if rarer == favour { first..last } else { draws.start - first..draws.end - last }
}

/// The rarer outcome is the one counted, so a chance near 1 is as good as one near 0.
#[derive(Clone, Copy)]
struct Stream {
    key: u64,
    /// A fraction of 2^64, at most a half.
    chance: u64,
}

impl Stream {
    /// `None` if the rarer outcome never comes.
    #[inline]
    fn of(key: u64, rarer: u64, whole: u128) -> Option<Self> {
        let chance = match u32::try_from(whole).map(u64::from) {
            _ if rarer == 0 => return None,
            // Long division, in two digits.
            Ok(whole) => {
                let high = (rarer << 32).checked_div(whole)?;
                let low = (((rarer << 32) % whole) << 32) / whole;
                high << 32 | low
            }
            Err(_) => wide_quotient(u128::from(rarer) << 64, whole)? as u64,
        };
        Some(Self { key, chance })
    }

    fn hits_before_both(self, first: u64, last: u64) -> (u64, u64) {
        match self.head(low_bits(last)) {
            head if last > HEAD => self.hits_past(head, first, last),
            head => (ones_below(head, first), ones_below(head, last)),
        }
    }

    /// The same, where the last draw lies past the head.
    fn hits_past(self, head: u64, first: u64, last: u64) -> (u64, u64) {
        let in_head = |draw| ones_below(head, draw);
        // The first span expects 128 to 256 hits: enough for a total from the normal curve.
        let level = (self.chance.leading_zeros() + 8).min(62);
        let mut span = self.span(HEAD, level, in_head(HEAD));
        let before_first = if first <= HEAD {
            in_head(first)
        } else {
            span = self.span_of(first, span);
            if last < span.end() {
                return span.hits_before_both(self.key, first, last);
            }
            span.hits_before(self.key, first)
        };
        (before_first, self.span_of(last, span).hits_before(self.key, last))
    }

    /// Which of the `wanted` draws of the head hit. Each compares a random fraction with the
    /// chance, a bit at a time, and a word holds one bit of all 64 fractions.
    #[inline]
    fn head(self, wanted: u64) -> u64 {
        let (mut hits, mut undecided, mut place, mut digits) = (0, wanted, 0, self.chance);
        // Most chances are small, and all their draws miss within the leading zeros.
        while undecided != 0 && digits.cast_signed() > 0 {
            undecided &= !word(self.key, place);
            (place, digits) = (place + 1, digits << 1);
        }
        while undecided != 0 && digits != 0 {
            let decided = undecided & word(self.key, place);
            hits |= decided & (digits.cast_signed() >> 63).cast_unsigned();
            (undecided, place, digits) = (undecided ^ decided, place + 1, digits << 1);
        }
        hits
    }

    fn span_of(self, draw: u64, mut span: Span) -> Span {
        while draw >= span.end() {
            span = self.span(span.end(), span.level + 4, span.earlier + span.hits);
        }
        span
    }

    /// A span with a binomial number of hits: a normal deviate z, and the skew (q - p)(z² - 1) / 6.
    fn span(self, start: u64, level: u32, earlier: u64) -> Span {
        let mean = u128::from(self.chance) << level;
        let skew = (((1 << 63) - self.chance) / 3) >> 48;
        // Rounding and the skew bring some of the variance themselves.
        let brought = 21 + ((skew * skew) >> 23);
        let variance = scale((mean >> 56) as u64, !self.chance).saturating_sub(brought);
        let z = normal::deviate(word(self.key, start));
        let hits = mean as i128
            + i128::from(normal::deviation(variance)) * i128::from(z)
            + i128::from(skew as i64) * i128::from((z >> 24) * (z >> 24) - (1 << 48));
        let hits = (((hits + (1 << 63)) >> 64) as i64).max(0) as u64;
        Span { start, level, hits, earlier }
    }
}
