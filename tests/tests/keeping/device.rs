//! A host that runs a session on files in memory.

use std::collections::HashMap;

use sortie_core::battle::{Recruit, Report};
use sortie_core::save::keeper::{Answer, File};
use sortie_core::save::{self, HostChange};
use sortie_core::session::{Action, Deed, Event, Held, Host, Request, Session, SessionError};
use sortie_core::{Content, Kingdom};
use sortie_tests::{saved, saved_with};

pub type Files = HashMap<File, Vec<u8>>;

pub struct Device {
    pub content: Content<'static>,
    pub session: Session,
    pub kingdom: Kingdom,
    pub now_ms: u64,
    pub files: Files,
    pub mirror: Option<Vec<u8>>,
    pub host_data: Vec<u8>,
    /// What an import brings, or a start that finds no save.
    pub incoming: Vec<u8>,
    /// Of `Killed`, and of each welcome that was acknowledged.
    pub kills_told: u64,
}

/// What the handlers do, and whether a step fails.
type Meddler<'a> = &'a mut dyn FnMut(&mut Device, Action<'_>) -> bool;

impl Device {
    pub fn new() -> Self {
        let (content, (session, files, mirror, host_data)) =
            (Content::builtin().unwrap(), Default::default());
        let (kingdom, now_ms) = (Kingdom::new(&content, 7).unwrap(), 1_800_000_000_000);
        let incoming = saved(&kingdom, &content);
        Self {
            content,
            session,
            kingdom,
            now_ms,
            files,
            mirror,
            host_data,
            incoming,
            kills_told: 0,
        }
    }

    pub fn export(&mut self) -> Vec<u8> {
        self.kingdom.record_host_data(&self.host_data, HostChange::Act);
        saved_with(&self.kingdom, &self.content, &self.host_data)
    }

    /// The time to give to a command.
    pub fn command_ms(&self) -> u64 {
        self.session.now_ms(&self.kingdom, &Host::at(self.now_ms, 0))
    }

    pub fn run(&mut self, request: Request, meddle: Meddler<'_>) -> Result<(), SessionError> {
        let content = &self.content.clone();
        let host = |it: &Self| {
            let mut host = Host::at(it.now_ms, 0);
            host.has_mirror = it.mirror.is_some();
            host
        };
        let mut held = HashMap::from([(Held::Incoming, self.incoming.clone())]);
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
                Action::ReadMirror => {
                    held.extend(Some(*name.insert(Held::Mirror)).zip(self.mirror.clone()))
                }
                Action::WriteMirror { from } if !has_failed => {
                    self.mirror = Some(held[&from].clone())
                }
                Action::Recall(from) => name = Some(from),
                Action::Export => _ = held.insert(*name.insert(Held::Running), self.export()),
                Action::Load { from, .. } => {
                    aside = self.kingdom.clone();
                    self.kingdom.load(content, &held[&from]).unwrap();
                    self.host_data = save::host_data(&held[&from]).unwrap().to_vec();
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
}
