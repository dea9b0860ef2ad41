//! The loop itself: where a pass stands, and the exchange with the host.

use super::blocks::{Memory, Turn};
use super::{
    Action, Answer, Caster, Config, JournalEvent, LookUp, Observation, SelfCareError, Setting,
    Step, Weapon,
};

/// A cast that never ends must not hold up potions for ever.
const MAX_POLLS: u8 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Phase {
    #[default]
    Announcing,
    ClearingCursor,
    ClearingCast,
    Running,
    Stopped,
}

/// Where the pass under way stands.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
struct Pass {
    /// An index into the recipe.
    block: u8,
    /// An index into that block's rules.
    rule: u8,
    asked: Option<LookUp>,
    answer: Option<Answer>,
    journal: Option<JournalEvent>,
    polls_left: u8,
}

/// One player's self-care loop.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct SelfCare {
    config: Config,
    phase: Phase,
    pass: Pass,
    memory: Memory,
    last_ms: u64,
}

impl SelfCare {
    /// A loop at its start, with every timer ready.
    pub fn new(config: Config) -> Result<Self, SelfCareError> {
        config.validate()?;
        let (phase, pass, memory) = Default::default();
        Ok(Self { config, phase, pass, memory, last_ms: 0 })
    }

    /// What it runs with.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Changes what it runs with. The pass under way is dropped; timers run on.
    pub fn configure(&mut self, config: Config) -> Result<(), SelfCareError> {
        config.validate()?;
        if self.awaited() == Some(LookUp::Reagents) {
            self.memory.reagents_in_doubt = true;
        }
        self.config = config;
        self.pass = Pass::default();
        Ok(())
    }

    /// Starts again, as after [`Self::new`], but remembers the weapon.
    pub fn restart(&mut self) {
        let weapon = self.memory.weapon;
        (self.phase, self.pass, self.memory, self.last_ms) = Default::default();
        self.memory.weapon = weapon;
    }

    /// The weapon that it last found, for a host that keeps it longer than this value.
    pub fn remembered_weapon(&self) -> Option<Weapon> {
        self.memory.weapon
    }

    /// Gives back what [`Self::remembered_weapon`] returned. A weapon that has gone is forgotten
    /// when it is next wanted.
    pub fn remember_weapon(&mut self, weapon: Option<Weapon>) {
        self.memory.weapon = weapon;
    }

    /// The game has refused a cast, the player's or the loop's, for want of reagents. They are read
    /// again in the next pass, and no spell that needs any is cast until then.
    pub fn reagents_refused(&mut self) {
        self.memory.reagents_in_doubt = true;
    }

    /// The look-up that waits for an answer.
    pub fn awaited(&self) -> Option<LookUp> {
        self.pass.asked.filter(|_| self.pass.answer.is_none())
    }

    /// Answers the look-up that the last step asked for.
    pub fn answer(&mut self, answer: Answer) -> Result<(), SelfCareError> {
        if !self.awaited().ok_or(SelfCareError::AnswerUnasked)?.takes(answer) {
            return Err(SelfCareError::AnswerMismatched);
        }
        match answer {
            // This answer leads to no action, so it needs no observation, and cannot be dropped.
            Answer::Reagents(reagents) => {
                self.memory.read_reagents(reagents);
                self.pass.asked = None;
                self.pass.rule += 1;
            }
            _ => self.pass.answer = Some(answer),
        }
        Ok(())
    }

    /// Runs the pass up to the next thing that the host must do. Observe afresh for each call.
    pub fn step(&mut self, player: &Observation) -> Result<Step, SelfCareError> {
        player.validate(self.last_ms)?;
        if self.awaited().is_some() {
            return Err(SelfCareError::AnswerMissing);
        }
        self.last_ms = player.now_ms;
        if player.commands_blocked {
            self.phase = Phase::Stopped;
        }
        if let Some(step) = self.outside_pass(player).or_else(|| self.follow_up(player)) {
            return Ok(step);
        }
        let step = self.run_rules(player);
        if let Step::Act(action) = step {
            self.pass.journal = action.journal_event();
            if let Action::Cast(spell) = action {
                self.memory.last_spell = Some(spell);
                self.pass.polls_left = MAX_POLLS;
            }
        }
        Ok(step)
    }

    /// What happens once at the start, and after a stop.
    fn outside_pass(&mut self, player: &Observation) -> Option<Step> {
        loop {
            let clears = self.config.is_on(Setting::ClearAtStart);
            let (next, due, step) = match self.phase {
                Phase::Running => return None,
                Phase::Stopped => return Some(Step::Blocked),
                Phase::Announcing => (
                    Phase::ClearingCursor,
                    self.config.is_on(Setting::Sysmsg),
                    Step::Journal(JournalEvent::Started),
                ),
                Phase::ClearingCursor => (
                    Phase::ClearingCast,
                    clears && player.holding_cursor,
                    Step::Act(Action::DropCursor),
                ),
                Phase::ClearingCast => (
                    Phase::Running,
                    clears && player.caster != Caster::Nobody,
                    Step::Act(Action::Interrupt),
                ),
            };
            self.phase = next;
            if due {
                return Some(step);
            }
        }
    }

    /// What the last action leaves to do: its journal event, and waiting out a cast.
    fn follow_up(&mut self, player: &Observation) -> Option<Step> {
        if let Some(event) = self.pass.journal.take()
            && self.config.is_on(Setting::Sysmsg)
        {
            return Some(Step::Journal(event));
        }
        let polls_left = core::mem::take(&mut self.pass.polls_left).checked_sub(1)?;
        if player.caster != Caster::Loop {
            return None;
        }
        Turn::new(&self.config, player, &mut self.memory, None).abandon_buff().or_else(|| {
            self.pass.polls_left = polls_left;
            Some(Step::Wait)
        })
    }

    /// A rule that asks for a look-up runs again with the answer, so it judges the player afresh.
    /// No rule asks more than twice, so every pass ends.
    fn run_rules(&mut self, player: &Observation) -> Step {
        let reply = self.pass.asked.take().zip(self.pass.answer.take());
        let mut turn = Turn::new(&self.config, player, &mut self.memory, reply);
        let (pass, ailing) = (&mut self.pass, player.is_ailing());
        while let Some(&block) = self.config.recipe().get(usize::from(pass.block)) {
            let rules = if ailing || !block.is_for_the_ailing() { block.rules() } else { &[] };
            while let Some(&rule) = rules.get(usize::from(pass.rule)) {
                let step = turn.run(rule);
                turn.reply = None;
                if let Some(Step::LookUp(look_up)) = step {
                    pass.asked = Some(look_up);
                } else {
                    pass.rule += 1;
                }
                if let Some(step) = step {
                    return step;
                }
            }
            // If he recovered during a look-up, its answer must not reach another block.
            turn.reply = None;
            (pass.block, pass.rule) = (pass.block + 1, 0);
        }
        *pass = Pass::default();
        Step::EndOfPass
    }
}
