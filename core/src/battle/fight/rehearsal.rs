//! What a span of time would yield. It plays a copy of the warrior by the same rules.
//!
//! His counts cannot be copied, since they grow with content. So the span is played once for each
//! block of monsters that it meets, with the counts of that block alone.

use super::admission::Gates;
use super::journey::{Journey, Trip};
use super::loot::Loot;
use crate::Content;
use crate::battle::state::Fighter;
use crate::battle::terms::{Stack, Tally, add};
use crate::content::schema::ITEMS;
use crate::limits::{MAX_AMOUNT, MAX_MONSTERS};

/// So that one word has a bit for each block.
const BLOCK_MONSTERS: usize = MAX_MONSTERS / 64;

pub(crate) struct Rehearsal<'a> {
    pub gates: Gates<'a>,
    pub loot: Loot<'a>,
    pub fighter: &'a Fighter,
    pub trip: Trip,
}

impl Rehearsal<'_> {
    pub(crate) fn play<'c>(
        &self,
        content: &Content<'c>,
        earned: &mut dyn FnMut(Stack<'c>),
    ) -> Tally {
        let (items, mut drops) = (content.rows(&ITEMS), 0);
        let mut tell = |item, count| {
            if count > 0 {
                add(&mut drops, count);
                earned(Stack::new(items.id(item), count));
            }
        };
        // The first items are summed here, so that each is named once and in order.
        let mut sums = [0; 64];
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
