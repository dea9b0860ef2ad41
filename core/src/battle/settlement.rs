//! One warrior's settlement: a gap is cut at the ends of buffs, fought within the caps, and turned
//! into gold, drops and history.

use super::amount::{add, add_what_fits, percent_of};
use super::bout::Bout;
use super::drops::Drops;
use super::fighter::{Fighter, Waivers};
use super::goods::Items;
use super::run::{Moment, Outcome, Run};
use super::warrior::Warrior;
use super::{Tally, WarriorStatus};
use crate::Content;
use crate::content::schema::{MONSTERS, at};

/// What a settlement needs from outside the warrior.
pub(crate) struct Settlement<'a> {
    pub content: &'a Content<'a>,
    pub seed: u64,
    pub waivers: Waivers,
    /// Is told of every item that enters a sack.
    pub loot: &'a mut Items,
}

impl Settlement<'_> {
    /// Moves a warrior's clock on by `gap_ms`, and fills `tally`, which starts at zero.
    pub(crate) fn play(&mut self, warrior: &mut Warrior, gap_ms: u64, tally: &mut Tally) {
        let fighter = &mut warrior.fighter;
        fighter.note_buffs(gap_ms, tally);
        match fighter.battlefield(self.content, self.waivers) {
            Ok(dungeon) => self.fight(warrior, dungeon, gap_ms, tally),
            Err(status) => {
                tally.down_ms = fighter.down_left_ms.min(gap_ms);
                *match status {
                    WarriorStatus::Unreached => &mut tally.discarded.unreached_ms,
                    WarriorStatus::Gated => &mut tally.discarded.gated_ms,
                    _ => &mut tally.discarded.idle_ms,
                } = gap_ms - tally.down_ms;
                fighter.wait(gap_ms);
            }
        }
    }

    fn fight(&mut self, warrior: &mut Warrior, dungeon: usize, gap_ms: u64, tally: &mut Tally) {
        let rules = self.content.rules();
        let fall_cap = if rules.wipe_restart_cap == 0 { u64::MAX } else { rules.wipe_restart_cap };
        let (start_ms, allowed_ms) = (warrior.fighter.clock_ms, gap_ms.min(rules.offline_cap_ms));
        let (mut last_kill, mut last_fall) = (Moment::default(), Moment::default());
        let mut played_ms = 0;
        while played_ms < allowed_ms && tally.falls < fall_cap {
            let draws = 1 + u64::from(warrior.fighter.loot_buff.amount);
            let (left_ms, falls_left) = (allowed_ms - played_ms, fall_cap - tally.falls);
            let mut fighter = warrior.fighter;
            let mut run = Run::new(self.content, &mut fighter, dungeon, left_ms, falls_left);
            run.play();
            let outcome = &run.outcome;
            if outcome.kills.count > 0 {
                last_kill = outcome.kills.last;
                tally.conquests += u32::from(run.conquest_at_ms().is_some());
                self.fill_sack(warrior, run.stages.start, outcome, draws, tally);
            }
            if outcome.falls.count > 0 {
                last_fall = outcome.falls.last;
                tally.falls += outcome.falls.count;
                add(&mut warrior.falls, outcome.falls.count);
            }
            tally.down_ms += outcome.down_ms;
            warrior.fighter = fighter;
            played_ms = fighter.clock_ms - start_ms;
        }
        tally.fought_ms = played_ms - tally.down_ms;
        warrior.history.write(tally, last_kill, last_fall);

        if played_ms < gap_ms {
            let discarded = &mut tally.discarded;
            let by_falls = tally.falls == fall_cap;
            *(if by_falls { &mut discarded.fall_cap_ms } else { &mut discarded.offline_cap_ms }) =
                gap_ms - played_ms;
            warrior.fighter.wait(gap_ms - played_ms);
        }
    }

    /// Pays for a run's kills, each of which drew `draws` items.
    #[inline(never)]
    fn fill_sack(
        &mut self,
        warrior: &mut Warrior,
        entrance: u16,
        outcome: &Outcome,
        draws: u64,
        tally: &mut Tally,
    ) {
        tally.kills += outcome.kills.count;
        tally.first_clears += outcome.first_clears.count as u32;
        add(&mut warrior.kills, outcome.kills.count);
        for (&kills, stage) in outcome.kills_by_stage.iter().zip(entrance..) {
            if kills > 0 {
                let stage = self.content.stage_numbers(stage);
                let each = percent_of(stage.gold, warrior.fighter.modifiers.gold_percent.into());
                tally.gold += add_what_fits(&mut warrior.sack.gold, each.saturating_mul(kills));
                tally.drops += self.drop_loot(warrior, stage.monster, kills, draws);
            }
        }
    }

    /// Says how many items entered the sack.
    fn drop_loot(&mut self, warrior: &mut Warrior, monster: usize, kills: u64, draws: u64) -> u64 {
        let Some(killed) = warrior.kills_by_monster.get_mut(monster) else { return 0 };
        let these_kills = *killed..*killed + kills;
        add(killed, kills);

        let monster = self.content.rows(&MONSTERS).row(monster);
        let pool = monster.references(at::MONSTER_LOOT);
        let drops = Drops::new(self.seed, warrior.serial, monster.bytes(at::ID));
        let counts = drops.count(pool.clone().count(), these_kills, draws);
        let mut total = 0;
        for (item, count) in pool.zip(counts) {
            if let Some(in_sack) = warrior.sack.items.0.get_mut(item) {
                let added = add_what_fits(in_sack, count);
                self.loot.add(item, added);
                total += added;
            }
        }
        total
    }
}

impl Fighter {
    /// Most polls hold no event, and need none of a run's bookkeeping. If this is one, it is settled
    /// into the timers of `tally`; if not, nothing has changed.
    #[inline(always)]
    pub(super) fn settle_quietly(
        &mut self,
        content: &Content<'_>,
        waivers: Waivers,
        gap_ms: u64,
        tally: &mut Tally,
    ) -> bool {
        // Only a short cut, which firmware has no room for.
        let is_quiet = cfg!(not(target_os = "none"))
            && !self.is_down()
            && self.battlefield(content, waivers).is_ok()
            && gap_ms <= self.steady_ms(content.rules().offline_cap_ms)
            && Bout::new(content, self).fight_if_undecided(self, gap_ms);
        if is_quiet {
            tally.fought_ms = gap_ms;
            self.note_buffs(gap_ms, tally);
            self.wait(gap_ms);
        }
        is_quiet
    }

    fn note_buffs(&self, gap_ms: u64, tally: &mut Tally) {
        tally.atk_buff_ms = self.atk_buff.left_ms.min(gap_ms);
        tally.loot_buff_ms = self.loot_buff.left_ms.min(gap_ms);
    }
}
