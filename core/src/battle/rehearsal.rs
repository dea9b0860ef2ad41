//! What a span of time would yield. It plays a copy of the warrior by the same rules.
//!
//! His counts cannot be copied, since they grow with content. So the span is played once for each
//! block of monsters that it meets, with the counts of that block alone.

use super::admission::Gates;
use super::amount::{add, in_range};
use super::fighter::Fighter;
use super::journey::{Calendar, Journey, Trip};
use super::loot::Loot;
use super::{KingdomIn, Refusal, Room, Stack, Tally};
use crate::Content;
use crate::content::schema::ITEMS;
use crate::limits::{MAX_AMOUNT, MAX_MONSTERS, format_1};

/// So that one word has a bit for each block.
const BLOCK_MONSTERS: usize = MAX_MONSTERS / 64;

impl<R: Room + ?Sized> KingdomIn<R> {
    /// What dispatching a warrior as of his last settlement, and settling once `span_ms` later,
    /// would report. Caps and events apply, and it is refused as the dispatch would be.
    pub fn forecast_yield(
        &self,
        content: &Content<'_>,
        slot: usize,
        dungeon: &str,
        span_ms: u64,
    ) -> Result<Tally, Refusal> {
        self.forecast_yield_itemized(content, slot, dungeon, span_ms, |_| {})
    }

    /// [`Self::forecast_yield`], also telling `earned` the loot. Where the content has more than 64
    /// items, it may hear of one more than once.
    pub fn forecast_yield_itemized<'c>(
        &self,
        content: &Content<'c>,
        slot: usize,
        dungeon: &str,
        span_ms: u64,
        mut earned: impl FnMut(Stack<'c>),
    ) -> Result<Tally, Refusal> {
        self.rehearse(content, slot, Some(dungeon), span_ms, &mut earned)
    }

    /// What [`Self::skip`] would report for a warrior, as of his last settlement. It differs from
    /// waiting only by events.
    pub fn forecast_skip(
        &self,
        content: &Content<'_>,
        slot: usize,
        span_ms: u64,
    ) -> Result<Tally, Refusal> {
        self.forecast_skip_itemized(content, slot, span_ms, |_| {})
    }

    /// [`Self::forecast_skip`], also telling `earned` the loot as
    /// [`Self::forecast_yield_itemized`] does.
    pub fn forecast_skip_itemized<'c>(
        &self,
        content: &Content<'c>,
        slot: usize,
        span_ms: u64,
        mut earned: impl FnMut(Stack<'c>),
    ) -> Result<Tally, Refusal> {
        self.rehearse(content, slot, None, span_ms, &mut earned)
    }

    /// Without a dungeon to send him to, it is a skip.
    fn rehearse<'c>(
        &self,
        content: &Content<'c>,
        slot: usize,
        dungeon: Option<&str>,
        span_ms: u64,
        earned: &mut dyn FnMut(Stack<'c>),
    ) -> Result<Tally, Refusal> {
        in_range(span_ms)?;
        let dungeon = dungeon.map(|id| self.state.dungeon_row(content, id)).transpose()?;
        let (warrior, gates) = (self.state.warrior(content, slot)?, self.gates(content, slot));
        let mut fighter = warrior.fighter;
        let calendar = match dungeon {
            Some(dungeon) => fighter.dispatch(gates, dungeon).map(|()| Calendar::Followed)?,
            None => Calendar::SkippedFrom(fighter.clock_ms),
        };
        let loot = Loot { content, seed: self.state.seed, serial: warrior.serial };
        let trip = Trip::new(content, warrior, span_ms, calendar);
        Ok(Rehearsal { gates, loot, fighter: &fighter, trip }.play(content, earned))
    }
}

struct Rehearsal<'a> {
    gates: Gates<'a>,
    loot: Loot<'a>,
    fighter: &'a Fighter,
    trip: Trip,
}

impl Rehearsal<'_> {
    fn play<'c>(&self, content: &Content<'c>, earned: &mut dyn FnMut(Stack<'c>)) -> Tally {
        let (items, mut drops) = (content.rows(&ITEMS), 0);
        let mut tell = |item, count| {
            if count > 0 {
                add(&mut drops, count);
                earned(Stack::new(items.id(item), count));
            }
        };
        // As many items as format 1 has are summed here, so that each is named once and in order.
        let mut sums = [0; format_1::ITEMS];
        let found = &mut |item: usize, count: u64| match sums.get_mut(item) {
            Some(sum) => add(sum, count.min(MAX_AMOUNT)),
            None => tell(item, count.min(MAX_AMOUNT)),
        };
        let (mut tally, mut met) = (Tally::NONE, 0);
        let mut played = self.play_block(None, &mut met, &mut tally, found);
        while met & !played != 0 {
            let block = (met & !played).trailing_zeros() as usize;
            played |= self.play_block(Some(block), &mut met, &mut { Tally::NONE }, found);
        }
        sums.into_iter().enumerate().for_each(|(item, sum)| tell(item, sum));
        Tally { drops, ..tally }
    }

    /// Finds the drops of one block, or else of the first that he meets, and gives that block's bit.
    fn play_block(
        &self,
        mut block: Option<usize>,
        met: &mut u64,
        tally: &mut Tally,
        found: &mut dyn FnMut(usize, u64),
    ) -> u64 {
        let Gates { content, store, slot } = self.gates;
        // Each monster's draws, in ten-thousandths.
        let (mut counts, mut fighter, mut gold) = ([0; BLOCK_MONSTERS], *self.fighter, 0);
        let mut journey = Journey::new(&mut fighter, self.trip, tally);
        while let Some(leg) = journey.next_leg(self.gates) {
            add(&mut gold, leg.gold);
            for (stage, kills) in leg.kills(content) {
                let (monster, its_block) = (stage.monster, stage.monster / BLOCK_MONSTERS % 64);
                *met |= 1 << its_block;
                let count = counts.get_mut(monster % BLOCK_MONSTERS);
                if let Some(count) = count.filter(|_| *block.get_or_insert(its_block) == its_block)
                {
                    *count += kills * leg.draw_parts;
                }
            }
        }
        tally.gold = gold;
        let Some(block) = block else { return 0 };
        for (parts, monster) in counts.into_iter().zip(block * BLOCK_MONSTERS..) {
            if let Some(table) = (parts > 0).then(|| self.loot.table(monster)).flatten() {
                let mut draws = store.draws(slot, monster);
                let made = draws.whole;
                draws.add_parts(parts.into());
                table.draw(made..draws.whole, found);
            }
        }
        1 << (block % 64)
    }
}
