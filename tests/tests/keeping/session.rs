//! The engines' conformance file holds a session's cases. Here its handlers do anything at all.

use std::collections::HashMap;

use sortie_core::battle::{Recruit, Report};
use sortie_core::save::keeper::{Answer, File};
use sortie_core::save::{self, HostChange};
use sortie_core::session::{Action, Deed, Event, Held, Host, Request, Session, SessionError};
use sortie_core::{Coded, Content, Kingdom};
use sortie_tests::random::Dice;
use sortie_tests::{HOUR_MS, for_seeds};

struct Game {
    content: Content<'static>,
    session: Session,
    kingdom: Kingdom,
    now_ms: u64,
    files: HashMap<File, Vec<u8>>,
    /// Of `Killed`, and of each welcome that was acknowledged.
    kills_told: u64,
}

/// What the handlers do, and whether a step fails.
type Meddler<'a> = &'a mut dyn FnMut(&mut Game, Action<'_>) -> bool;

impl Game {
    fn new() -> Self {
        let content = Content::builtin().unwrap();
        let (session, files, kingdom) =
            (Session::default(), HashMap::new(), Kingdom::new(&content, 0));
        Self { content, session, kingdom, now_ms: 1_800_000_000_000, files, kills_told: 0 }
    }

    fn saved(&self, kingdom: &Kingdom) -> Vec<u8> {
        kingdom.save(&self.content, &mut [0; 8192]).unwrap().to_vec()
    }

    fn run(&mut self, request: Request, meddle: Meddler<'_>) -> Result<(), SessionError> {
        let (content, host) = (&self.content.clone(), |it: &Self| Host::at(it.now_ms, 0));
        let mut held = HashMap::from([(Held::Incoming, self.saved(&Kingdom::new(content, 7)))]);
        let (mut aside, report) = (self.kingdom.clone(), &mut Report::default());
        let (welcome, clocks) = (self.kingdom.peek(content).unwrap(), host(self));
        let mut step = self.session.begin(&mut self.kingdom, content, &clocks, request, report)?;
        for _ in 0..500 {
            let mut name = None;
            let is_event = matches!(step.action, Action::Raise(_) | Action::Announce { .. });
            let mut has_failed = !is_event && meddle(self, step.action);
            match step.action {
                Action::Read(_) | Action::Write { .. } | Action::Move { .. } if has_failed => {}
                Action::Read(file) => {
                    name = Some(Held::File(file));
                    held.remove(&Held::File(file));
                    held.extend(name.zip(self.files.get(&file).cloned()));
                }
                Action::Write { from, to } => _ = self.files.insert(to, held[&from].clone()),
                Action::Move { from, to } => {
                    self.files.insert(to, held[&Held::File(from)].clone());
                }
                Action::Recall(from) => name = Some(from),
                Action::Export => {
                    self.kingdom.record_host_data(&[], HostChange::Act);
                    held.insert(*name.insert(Held::Running), self.saved(&self.kingdom));
                }
                Action::Load { from, .. } => {
                    aside = self.kingdom.clone();
                    self.kingdom.load(content, &held[&from]).unwrap();
                }
                Action::Restore => self.kingdom = aside.clone(),
                Action::Raise(Event::NewGame) => {
                    self.kingdom.recruit(content, self.now_ms, 0, Recruit::at_level(9)).unwrap();
                    self.kingdom.dispatch(content, self.now_ms, 0, "meadow").unwrap();
                }
                Action::Raise(Event::Reward) => self.kills_told += welcome.report.total.kills,
                Action::Announce { deed: Deed::Killed(kills), .. } => self.kills_told += kills,
                _ => {}
            }
            has_failed |= is_event && meddle(self, step.action);
            if step.ending.is_some() {
                return Ok(());
            }
            let answer = match name.map(|name| held.get(&name)) {
                _ if has_failed => Answer::Failed,
                Some(bytes) => bytes.map_or(Answer::Absent, |bytes| Answer::Read(bytes)),
                None => Answer::Done,
            };
            let (clocks, report) = (host(self), &mut Report::default());
            step = self.session.answer(&mut self.kingdom, content, &clocks, answer, report)?;
        }
        panic!("{request:?} does not end");
    }

    /// A request from `requests`, whose handlers wait, collect, and make more of them.
    fn churn(&mut self, dice: &mut Dice<'_>, requests: &[Request], fails: bool, depth: u32) {
        self.now_ms += dice.pick(&[0, 250, 9000, 59_999, 60_000, 800 * HOUR_MS]);
        let request = dice.pick(requests);
        let meddle = &mut |game: &mut Self, action: Action<'_>| {
            let is_event = matches!(action, Action::Raise(_) | Action::Announce { .. });
            if is_event && dice.one_in(4) {
                game.now_ms += dice.pick(&[0, 5000]);
                _ = game.kingdom.collect(&game.content, game.now_ms, 0);
            }
            if is_event && depth < 3 && dice.one_in(6) {
                game.churn(dice, requests, fails, depth + 1);
            }
            fails && dice.one_in(12)
        };
        self.run(request, meddle).unwrap();
    }
}

#[test]
fn every_kill_is_told_once_as_watched_or_in_a_welcome() {
    use Request::*;
    for_seeds(100, |dice| {
        let mut game = Game::new();
        game.run(Start, &mut |_, _| false).unwrap();
        for _ in 0..20 {
            game.churn(dice, &[Update, Poll, Resume, Save, Export, Acknowledge], false, 0);
        }
        for request in [Poll, Acknowledge] {
            game.run(request, &mut |_, _| false).unwrap();
        }
        assert_eq!(game.kills_told, game.kingdom.summary().stages_cleared);
        let earned = game.kingdom.snapshot(&game.content, 0).unwrap().sack_gold;
        assert_eq!(game.kingdom.ledger().gold_looted, earned + game.kingdom.summary().gold_earned);
    });
}

#[test]
fn whatever_handlers_ask_and_whatever_fails_a_later_start_plays() {
    for_seeds(150, |dice| {
        let mut game = Game::new();
        for _ in 0..20 {
            game.churn(dice, Request::ALL, true, 0);
        }
        assert!(game.files.values().all(|file| save::info(file).is_ok()));
        for request in [Request::Start, Request::Save] {
            game.run(request, &mut |_, _| false).unwrap();
        }
        assert!(game.session.is_running());
        assert_eq!(save::info(&game.files[&File::Save]).unwrap().clock_ms, game.now_ms);
    });
}

#[test]
fn a_request_is_refused_while_the_storage_works_and_so_is_an_answer_to_none() {
    let (mut game, mut refusals) = (Game::new(), Vec::new());
    let meddle = &mut |game: &mut Game, action: Action<'_>| {
        if let Action::Write { .. } = action {
            refusals.push(game.run(Request::Save, &mut |_, _| false));
        }
        false
    };
    game.run(Request::Start, meddle).unwrap();
    assert_eq!(refusals, [Err(SessionError::OutOfTurn); 2]);
    let (host, report) = (Host::at(0, 0), &mut Report::default());
    let unasked =
        game.session.answer(&mut game.kingdom, &game.content, &host, Answer::Done, report);
    assert_eq!(unasked, Err(SessionError::OutOfTurn));
}
