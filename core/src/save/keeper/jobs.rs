//! Starting, saving and replacing a game.

use super::copies::Original;
use super::dialogue::{Dialogue, Halt, attempt};
use super::memory::{Backup, Memory};
use super::stored::{Game, Kin, Stored};
use super::terms::{File, Given, Source, Step};
use crate::save::SaveError;

#[derive(Clone, Copy, Debug)]
pub(super) enum Job {
    Start,
    Save {
        running: Stored,
    },
    Replace {
        running: Option<Stored>,
        incoming: Stored,
    },
    #[cfg(feature = "session")]
    Keep {
        running: Stored,
    },
}

/// What is left of the running game's past, once all else has been kept.
enum Past {
    InSave(Stored),
    InBackup,
    Nowhere,
}

impl Dialogue<'_> {
    pub(super) fn run(&mut self, job: &Job) -> Result<(), Halt> {
        match job {
            Job::Start => self.start(),
            Job::Save { running } => self.save(running),
            Job::Replace { running, incoming } => self.replace(running.as_ref(), incoming),
            #[cfg(feature = "session")]
            Job::Keep { running } => {
                if !attempt(self.keep(Original::Given(Given::Running), running, None))? {
                    let [last_saved, _] = self.memory.ancestors;
                    self.memory.unkept = self.memory.unkept.or(last_saved);
                }
                Ok(())
            }
        }
    }

    fn start(&mut self) -> Result<(), Halt> {
        let save = self.read(File::Save)?;
        // A sound save that this build refuses is ahead of its backup: falling back would lose play.
        if let Some(save) = save.filter(|save| !save.is_damaged()) {
            return self.take_up(Original::Stored(File::Save), &save, Source::Save);
        }
        let damage = save.and_then(|save| save.game.err());
        match (self.read(File::Backup)?, damage) {
            (None, None) => (self.outcome.source, self.outcome.is_new) = (Source::NewGame, true),
            (Some(backup), _) if damage.is_none() || !backup.is_damaged() => {
                self.take_up(Original::Stored(File::Backup), &backup, Source::Backup)?;
                self.outcome.damage = damage.or(Some(SaveError::NotASave));
                self.outcome.receipts_rewound = true;
                if let Some(save) = &save {
                    // On a full disk the game still starts, and each save tries this again.
                    attempt(self.keep(Original::Stored(File::Save), save, None))?;
                }
            }
            (_, damage) => {
                return Err(Halt::Failed(damage.unwrap_or(SaveError::Damaged), Some(File::Save)));
            }
        }
        Ok(())
    }

    /// Makes a file the running game's origin.
    fn take_up(&mut self, origin: Original, stored: &Stored, source: Source) -> Result<(), Halt> {
        let file = if source == Source::Backup { File::Backup } else { File::Save };
        let game = stored.game.map_err(|error| Halt::Failed(error, Some(file)))?;
        (self.outcome.source, self.outcome.is_new) = (source, game.is_new);
        if game.is_lossy && !attempt(self.keep(origin, stored, None))? {
            self.memory.unkept = Some(stored.hash);
        } else {
            self.memory.descend_from(stored);
        }
        Ok(())
    }

    fn save(&mut self, running: &Stored) -> Result<(), Halt> {
        let game = running.game.map_err(|error| Halt::Failed(error, None))?;
        let save = self.read(File::Save)?;
        // A newer release's save may descend from the running game, and this one cannot tell.
        if let Some(save) = save.filter(|save| !self.memory.has_met(save.hash))
            && (save.kin == Kin::Ahead || matches!(save.game, Err(SaveError::TooNew)))
        {
            return self.give_way(&game, &save);
        }
        match self.clear_the_way(save, running, None)? {
            // A repeat, such as a pause straight after lost focus, would push the real backup out.
            Past::InSave(save) if save.hash == running.hash => self.memory.descend_from(running),
            past => {
                self.back_up(past, running)?;
                self.write(Given::Running, running, File::Save)?;
            }
        }
        Ok(())
    }

    /// The save does not become its own, in case the host does not load it.
    fn give_way(&mut self, running: &Game, save: &Stored) -> Result<(), Halt> {
        let game = save.game.map_err(|error| Halt::Failed(error, Some(File::Save)))?;
        (self.outcome.source, self.outcome.is_new) = (Source::Save, game.is_new);
        self.outcome.receipts_rewound = game.rewinds(running);
        Ok(())
    }

    fn replace(&mut self, running: Option<&Stored>, incoming: &Stored) -> Result<(), Halt> {
        let game = incoming.game.map_err(|error| Halt::Failed(error, None))?;
        let spared = Some(incoming.hash);
        let mut replaced = None;
        if let Some(running) = running {
            let save = self.read(File::Save)?;
            let past = self.clear_the_way(save, running, spared)?;
            self.keep(Original::Given(Given::Running), running, spared)?;
            self.back_up(past, running)?;
            replaced = running.game.ok();
        } else {
            self.memory = Memory::default();
            for file in [File::Save, File::Backup] {
                let stored = match replaced {
                    // Behind a sound save, a backup that loads is only that save's past.
                    Some(_) => self.read_backup()?.filter(|backup| backup.game.is_err()),
                    None => self.read(file)?,
                };
                let Some(stored) = stored else { continue };
                self.keep(Original::Stored(file), &stored, spared)?;
                if let Ok(game) = stored.game {
                    (replaced, self.outcome.replaced_file) = (Some(game), Some(file));
                }
            }
        }
        self.write(Given::Incoming, incoming, File::Save)?;
        let backup = match self.memory.backup {
            Backup::Unreadable => Backup::Unreadable,
            _ => Backup::Read,
        };
        if running.is_none() && backup == Backup::Read {
            attempt(self.write(Given::Incoming, incoming, File::Backup))?;
        }
        self.memory = Memory { backup, ..Memory::default() };
        self.take_up(Original::Given(Given::Incoming), incoming, Source::Incoming)?;
        self.outcome.receipts_rewound = replaced.is_some_and(|old| game.rewinds(&old));
        Ok(())
    }

    /// Keeps whatever the save and the backup hold that the running game does not descend from.
    fn clear_the_way(
        &mut self,
        save: Option<Stored>,
        running: &Stored,
        spared: Option<u64>,
    ) -> Result<Past, Halt> {
        let mut past = Past::Nowhere;
        match save {
            Some(save) if save.is_damaged() && self.memory.unconfirmed.is_some() => {}
            Some(save)
                if save.hash == running.hash || self.own_or_keep(File::Save, &save, spared)? =>
            {
                past = Past::InSave(save);
            }
            _ => {}
        }
        if matches!(past, Past::InSave(_)) && self.memory.backup == Backup::Read {
            return Ok(past);
        }
        if save.is_some_and(|save| !save.is_damaged()) {
            // Behind a sound save, a backup that loads is only that save's past.
            let backup = self.read_backup()?;
            if let Some(backup) = backup.filter(|it| it.game.is_err() && !it.is_damaged()) {
                self.memory.backup = Backup::Unread;
                self.keep(Original::Stored(File::Backup), &backup, spared)?;
                self.memory.backup = Backup::Read;
            }
            return Ok(past);
        }
        if let Some(backup) = self.read(File::Backup)?.filter(|backup| !backup.is_damaged())
            && self.own_or_keep(File::Backup, &backup, spared)?
        {
            past = if backup.is_blank() { Past::Nowhere } else { Past::InBackup };
        }
        self.memory.backup = Backup::Read;
        Ok(past)
    }

    /// Reads the backup of a sound save, which is no reason to fail.
    fn read_backup(&mut self) -> Result<Option<Stored>, Halt> {
        let (backup, state) = match self.read(File::Backup) {
            Err(Halt::Failed(..)) => (None, Backup::Unreadable),
            backup => (backup?, Backup::Read),
        };
        self.outcome.backup_failed = state == Backup::Unreadable && self.memory.backup != state;
        self.memory.backup = state;
        Ok(backup)
    }

    /// Says whether the running game descends from a file. If not, or if it is owed a copy, it is kept.
    fn own_or_keep(
        &mut self,
        file: File,
        stored: &Stored,
        spared: Option<u64>,
    ) -> Result<bool, Halt> {
        if self.memory.unkept == Some(stored.hash) {
            self.keep(Original::Stored(file), stored, spared)?;
            self.memory.unkept = None;
        } else if stored.is_damaged() {
            return self.keep(Original::Stored(file), stored, spared).map(|()| false);
        } else if !self.memory.has_met(stored.hash) && !stored.is_outgrown() {
            if stored.kin != Kin::Behind {
                self.outcome.other_instance_saved |= !stored.is_blank();
                return self.keep(Original::Rival(file), stored, spared).map(|()| false);
            }
            // It was saved under other content, and holds what this one has no place for.
            self.keep(Original::Stored(file), stored, spared)?;
        }
        self.memory.descend_from(stored);
        Ok(true)
    }

    /// Leaves a whole file in the backup, so that the save may be torn.
    fn back_up(&mut self, past: Past, running: &Stored) -> Result<(), Halt> {
        if self.memory.backup == Backup::Unreadable {
            return Ok(());
        }
        // If this fails, the next job looks whether the backup can be read at all.
        self.memory.backup = Backup::Unread;
        match past {
            Past::InSave(save) if !save.is_blank() => {
                self.overwrite(File::Backup, |to| Step::Move { from: File::Save, to })?;
            }
            Past::InBackup => {}
            _ => self.write(Given::Running, running, File::Backup)?,
        }
        self.memory.backup = Backup::Read;
        Ok(())
    }

    fn write(&mut self, bytes: Given, stored: &Stored, to: File) -> Result<(), Halt> {
        self.memory.unconfirmed = Some(stored.hash);
        self.overwrite(to, |to| Step::Write { bytes, to })?;
        self.memory.unconfirmed = None;
        self.memory.descend_from(stored);
        Ok(())
    }
}
