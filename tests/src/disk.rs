//! A storage in memory that does a keeper's steps, and fails where it is told to.

use std::collections::HashMap;

use sortie_core::Content;
use sortie_core::save::keeper::{Answer, File, Given, Keeper, MAX_KEPT_COPIES, Outcome, Step};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The step does nothing, and fails.
    Refused,
    /// Half is written, and it fails.
    Torn,
    /// All is written, and still it fails.
    Unconfirmed,
    /// Half is written, and the program is gone.
    Crash,
}

#[derive(Clone, Default)]
pub struct Disk {
    pub files: HashMap<File, Vec<u8>>,
    pub can_rename: bool,
    /// No write succeeds.
    pub is_full: bool,
    /// Comes at that step of the next job, from 0.
    pub fault: Option<(usize, Fault)>,
}

impl Disk {
    pub fn start(&mut self, keeper: &mut Keeper, content: &Content<'_>) -> Option<Outcome> {
        let step = keeper.start(false);
        self.run(keeper, content, step, [&[]; 2])
    }

    pub fn save(
        &mut self,
        keeper: &mut Keeper,
        content: &Content<'_>,
        save: &[u8],
    ) -> Option<Outcome> {
        let step = keeper.save(content, save);
        self.run(keeper, content, step, [save, &[]])
    }

    pub fn replace(
        &mut self,
        keeper: &mut Keeper,
        content: &Content<'_>,
        running: Option<&[u8]>,
        incoming: &[u8],
    ) -> Option<Outcome> {
        let step = keeper.replace(content, running, incoming, false);
        self.run(keeper, content, step, [running.unwrap_or_default(), incoming])
    }

    /// `None` after a crash.
    pub fn run(
        &mut self,
        keeper: &mut Keeper,
        content: &Content<'_>,
        mut step: Step,
        [running, incoming]: [&[u8]; 2],
    ) -> Option<Outcome> {
        let planned = self.fault.take();
        for number in 0.. {
            let fault = planned.filter(|&(at, _)| at == number).map(|(_, fault)| fault);
            let answer = match step {
                Step::Done(outcome) => return Some(outcome),
                Step::Read(File::Kept(copy)) if copy > MAX_KEPT_COPIES => panic!("copy {copy}"),
                Step::Read(_) if fault.is_some() => Answer::Failed,
                Step::Read(file) => {
                    self.files.get(&file).map_or(Answer::Absent, |it| Answer::Read(it))
                }
                Step::Move { from, to } if self.can_rename && fault.is_none() => {
                    let bytes = self.files.remove(&from).unwrap();
                    self.files.insert(to, bytes);
                    Answer::Done
                }
                Step::Copy { from, to } | Step::Move { from, to } => {
                    self.write(to, &self.files[&from].clone(), fault)
                }
                Step::Write { bytes: Given::Running, to } => self.write(to, running, fault),
                Step::Write { bytes: Given::Incoming, to } => self.write(to, incoming, fault),
            };
            if fault == Some(Fault::Crash) {
                break;
            }
            step = keeper.answer(content, answer);
        }
        None
    }

    fn write(&mut self, file: File, bytes: &[u8], fault: Option<Fault>) -> Answer<'static> {
        let written = match fault {
            _ if self.is_full => return Answer::Failed,
            Some(Fault::Refused) => return Answer::Failed,
            Some(Fault::Torn | Fault::Crash) => &bytes[..bytes.len() / 2],
            _ => bytes,
        };
        self.files.insert(file, written.to_vec());
        if fault.is_some() { Answer::Failed } else { Answer::Done }
    }

    pub fn kept(&self) -> Vec<&[u8]> {
        (1..=MAX_KEPT_COPIES)
            .filter_map(|number| Some(&self.files.get(&File::Kept(number))?[..]))
            .collect()
    }
}
