//! Minding the clock, settling, and the welcome.

use super::agenda::{Purpose, Task};
use super::clock::Reading;
use super::news::Unseen;
use super::terms::{Action, Event, Failure, Request, SessionError};
use super::turn::{Next, Stage, Turn};
use crate::battle::{Refusal, Room};

impl<'c, R: Room + ?Sized> Turn<'_, 'c, R> {
    pub(super) fn update(&mut self) -> Next<'c> {
        if !self.session.is_running() {
            return None;
        }
        if self.session.save_timer.is_due(self.host.autosave_interval_ms, self.host) {
            self.then(&[Task::SaveIfDue]);
        }
        let is_due = self.session.poll_timer.is_due(self.host.poll_interval_ms, self.host);
        self.then(&[if is_due { Task::Poll } else { Task::MindClock }])
    }

    /// Does what a reading calls for before anything is settled to it.
    pub(super) fn mind_clock(&mut self) -> Next<'c> {
        let (reading, clock_ms) = (self.reading(), self.kingdom.state.clock_ms);
        let told = &mut self.session.told;
        let is_held = reading == Reading::FarBehind && self.host.holds_clock;
        let was_held = core::mem::replace(&mut told.clock_held, is_held);
        let had_failed = core::mem::replace(&mut told.clock_failed, reading == Reading::Failed);
        let event = match reading {
            Reading::Failed if !had_failed => Event::ClockFailed,
            Reading::FarBehind if is_held && !was_held => Event::ClockHeld { until_ms: clock_ms },
            Reading::FarBehind | Reading::FirstTrue if !is_held => {
                self.kingdom.shift_clock(self.content, self.host.now_ms).ok()?;
                Event::ClockRebased { from_ms: clock_ms }
            }
            Reading::FarAhead if told.copied_at_ms != Some(clock_ms) => {
                told.copied_at_ms = Some(clock_ms);
                // Straight after a load the host data is the save's, and the host may not be ready.
                let gather = if self.agenda.has_loaded() { Task::Export } else { Task::Gather };
                return self.then(&[gather(Purpose::Copy)]);
            }
            _ => return None,
        };
        Some(Action::Raise(event))
    }

    /// Each thing that must come before settling gives the host a turn, and then this starts again.
    pub(super) fn poll(&mut self) -> Next<'c> {
        let since_ms = self.absent_since_ms();
        if since_ms.is_some() && self.session.told.looked_since_ms != since_ms {
            self.session.told.looked_since_ms = since_ms;
            return self.then(&[Task::Look, Task::Poll]);
        }
        if self.reading() == Reading::Failed {
            if self.agenda.request == Request::Poll {
                self.agenda.result = Err(Failure::Refused(Refusal::OutOfRange));
            }
            return self.mind_clock();
        }
        self.then(&[Task::Poll]);
        let preamble = self.mind_clock();
        if preamble.is_some() || self.agenda.peek() != Some(Task::Poll) {
            return preamble;
        }
        if let Some(since_ms) = since_ms
            && self.session.told.away_since_ms.replace(since_ms) != Some(since_ms)
        {
            return Some(Action::Raise(Event::Returning { away_ms: self.host.now_ms - since_ms }));
        }
        self.agenda.pop();
        self.settle()
    }

    fn settle(&mut self) -> Next<'c> {
        self.session.poll_timer.restart(self.host);
        if let Err(refusal) = self.kingdom.settle_into(self.content, self.host.now_ms, self.report)
        {
            self.agenda.fail(Failure::Refused(refusal));
            return None;
        }
        self.has_settled = true;
        if self.session.awaits_set_up {
            self.then(&[Task::SaveIfSetUp]);
        }
        self.then(&[Task::RaiseOfGame(Event::Polled)]);
        match self.session.news.look(&mut self.kingdom.state) {
            Unseen::Known => {}
            Unseen::Absence => _ = self.then(&[Task::RaiseOfGame(Event::WelcomedBack)]),
            Unseen::Scrap => self.empty_unseen(),
        }
        self.tell_news()
    }

    pub(super) fn tell_news(&mut self) -> Next<'c> {
        let news = self.session.news.next(self.content)?;
        self.ask(news, Task::TellNews)
    }

    pub(super) fn acknowledge(&mut self) -> Next<'c> {
        if self.session.stage == Stage::NoGame {
            self.agenda.fail(Failure::Session(SessionError::NoGame));
            return None;
        }
        if !self.session.news.take_welcome(&self.kingdom.state) {
            self.agenda.fail(Failure::Refused(Refusal::StaleReport));
            return None;
        }
        // First, so that a save from inside the reward cannot hold the bonus without it.
        self.empty_unseen();
        self.raise(Event::Reward, Task::AfterReward)
    }

    fn empty_unseen(&mut self) {
        _ = self.kingdom.acknowledge(self.kingdom.state.unseen.acknowledged + 1);
    }

    pub(super) fn reading(&self) -> Reading {
        Reading::of(self.host, &self.kingdom.state)
    }

    /// When the absence began that a poll would now settle.
    fn absent_since_ms(&self) -> Option<u64> {
        let present = self.kingdom.state.warriors.iter().filter(|warrior| warrior.is_present());
        let since_ms = present.map(|warrior| warrior.fighter.clock_ms).min()?;
        let is_absence =
            self.host.now_ms.saturating_sub(since_ms) >= self.kingdom.state.watch.under_ms;
        (is_absence && self.reading() != Reading::Failed).then_some(since_ms)
    }
}
