//! The report that adds up until the player has seen it, so that no poll or crash can swallow a night.

use super::flow::GoldFlow;
use crate::battle::terms::{Report, Tally, add};
use crate::limits::WARRIORS;

/// Every settlement since the last acknowledgement, as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Unseen<'c> {
    /// Rises by one with each acknowledgement, from 1.
    pub number: u64,
    /// The longest span of any warrior, skips included: "you were away for". Those who stay carry
    /// on from one who is dismissed.
    pub away_ms: u64,
    /// The sum. Its total still counts warriors who were dismissed, `conquered` is each warrior's
    /// latest, and `behind_ms` is the greatest.
    pub report: Report<'c>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Accumulated {
    pub acknowledged: u64,
    pub behind_ms: u64,
    pub warriors: [Tally; WARRIORS],
    pub conquered: [Option<u16>; WARRIORS],
    pub dismissed: Tally,
    /// The gold of those tallies, in full: by slot, and then the dismissed warriors'.
    pub gold: [GoldFlow; WARRIORS + 1],
    /// By slot, the time away that dismissed warriors fought and its own tally lacks.
    pub earlier_ms: [u64; WARRIORS],
}

impl Accumulated {
    pub(crate) const EMPTY: Self = Self {
        acknowledged: 0,
        behind_ms: 0,
        warriors: [Tally::NONE; WARRIORS],
        conquered: [None; WARRIORS],
        dismissed: Tally::NONE,
        gold: [GoldFlow::NONE; _],
        earlier_ms: [0; WARRIORS],
    };

    /// Without a slot, it is the dismissed warriors'.
    pub(crate) fn add(
        &mut self,
        slot: Option<usize>,
        (more, gold): (&Tally, &GoldFlow),
        conquered: Option<u16>,
    ) {
        let slot = slot.unwrap_or(WARRIORS);
        let tally = self.warriors.get_mut(slot).unwrap_or(&mut self.dismissed);
        tally.add(more);
        if slot < WARRIORS {
            // He has one sack, however often it was seen.
            tally.sacks_at_top = tally.sacks_at_top.min(1);
        }
        self.gold.get_mut(slot).into_iter().for_each(|sums| sums.add(gold, tally));
        self.conquered.get_mut(slot).into_iter().for_each(|latest| *latest = conquered.or(*latest));
    }

    /// `unsettled_ms` is, by slot, what a warrior's next settlement will add of the time until now.
    pub(crate) fn dismiss(&mut self, slot: usize, unsettled_ms: [u64; WARRIORS]) {
        let away_ms = self.spans_ms().nth(slot).unwrap_or(0);
        self.conquered.get_mut(slot).map(Option::take);
        if let Some((tally, gold)) = self.warriors.get_mut(slot).zip(self.gold.get_mut(slot)) {
            let (tally, gold) = (core::mem::take(tally), core::mem::take(gold));
            self.add(None, (&tally, &gold), None);
        }
        let own_ms = self.warriors.iter().zip(unsettled_ms).map(|(it, more)| it.span_ms() + more);
        for (earlier_ms, own_ms) in self.earlier_ms.iter_mut().zip(own_ms) {
            *earlier_ms = away_ms.saturating_sub(own_ms).max(*earlier_ms);
        }
    }

    fn spans_ms(&self) -> impl Iterator<Item = u64> {
        self.warriors.iter().zip(self.earlier_ms).map(|(tally, mut span_ms)| {
            add(&mut span_ms, tally.span_ms());
            span_ms
        })
    }

    pub(crate) fn away_ms(&self) -> u64 {
        self.spans_ms().max().unwrap_or(0)
    }

    pub(crate) fn total(&self) -> (Tally, GoldFlow) {
        let (mut total, mut gold) = (self.dismissed, GoldFlow::NONE);
        self.warriors.iter().for_each(|tally| total.add(tally));
        self.gold
            .iter()
            .filter(|&it| *it != GoldFlow::NONE)
            .for_each(|it| gold.add(it, &mut total));
        (total, gold)
    }

    pub(crate) fn view<'c>(&self, conquered: [Option<&'c str>; WARRIORS]) -> Unseen<'c> {
        let (total, warriors, behind_ms) = (self.total().0, self.warriors, self.behind_ms);
        Unseen {
            number: self.acknowledged + 1,
            away_ms: self.away_ms(),
            report: Report { total, warriors, conquered, behind_ms },
        }
    }
}
