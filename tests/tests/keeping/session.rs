//! The engines' conformance file holds a session's cases. Here its handlers do anything at all.

use sortie_core::Coded;
use sortie_core::battle::Report;
use sortie_core::save;
use sortie_core::save::keeper::{Answer, File};
use sortie_core::session::{Action, Host, Request, SessionError};
use sortie_tests::random::Dice;
use sortie_tests::{HOUR_MS, for_seeds};

use crate::device::Device;

impl Device {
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
        let mut game = Device::new();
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
        let mut game = Device::new();
        for _ in 0..20 {
            if dice.one_in(8) {
                let mut stranger = Device::new();
                stranger.kingdom.grant(&stranger.content, dice.up_to(9), []).unwrap();
                game.mirror = Some(stranger.export());
            }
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
    let (mut game, mut refusals) = (Device::new(), Vec::new());
    let meddle = &mut |game: &mut Device, action: Action<'_>| {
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
