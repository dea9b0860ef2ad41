//! The rule itself: stat + dice + bonus against the difficulty.

use rand_core::Rng;

use super::{Chance, CheckError, CheckWarning, Dice, Faces};

/// One `check` line. Its calls take the stat's `value`, or `None` if the host knows no such stat
/// or character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Check<'a> {
    /// The stat to look up.
    pub stat: &'a str,
    /// Whose stat it is.
    pub who: &'a str,
    /// The lowest total that succeeds.
    pub difficulty: i32,
    /// Added to the total.
    pub bonus: i32,
    /// The line's dice, else the game's, else a d20.
    pub dice: Dice,
    /// The dice could not be read, so `dice` is [`Dice::NONE`].
    pub malformed_dice: bool,
    /// The standard line is not shown.
    pub quiet: bool,
    /// Where success goes, without the colon.
    pub success_label: &'a str,
    /// Where failure goes; `None` is the next line.
    pub failure_label: Option<&'a str>,
}

/// What came of a check.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Outcome<'a> {
    /// The stat's id, which `check_stat` shows unless it is translated.
    pub stat: &'a str,
    /// `check_value`: the stat's value.
    pub value: i32,
    /// `check_roll`: the kept dice and their modifier.
    pub roll: i32,
    /// `check_bonus`.
    pub bonus: i32,
    /// `check_total`: value + roll + bonus.
    pub total: i64,
    /// `check_dc`.
    pub difficulty: i32,
    /// The total reached the difficulty.
    pub success: bool,
    /// The label to go to; `None` is the next line.
    pub goto_label: Option<&'a str>,
    /// The standard line is not shown.
    pub quiet: bool,
    /// Every die, dropped ones too.
    pub faces: Faces,
    unknown_stat: bool,
    malformed_dice: bool,
}

impl Outcome<'_> {
    /// The fallbacks that were taken.
    pub fn warnings(&self) -> impl Iterator<Item = CheckWarning> + use<> {
        warnings(self.unknown_stat, self.malformed_dice)
    }
}

fn warnings(unknown_stat: bool, malformed_dice: bool) -> impl Iterator<Item = CheckWarning> {
    let stat = unknown_stat.then_some(CheckWarning::UnknownStat);
    stat.into_iter().chain(malformed_dice.then_some(CheckWarning::MalformedDice))
}

impl<'a> Check<'a> {
    /// `check <stat> <difficulty> -> :<success_label>`, with every default.
    pub const fn new(stat: &'a str, difficulty: i32, success_label: &'a str) -> Self {
        Self {
            stat,
            who: "player",
            difficulty,
            bonus: 0,
            dice: Dice::D20,
            malformed_dice: false,
            quiet: false,
            success_label,
            failure_label: None,
        }
    }

    /// The exact chance of success, within the limit of [`Dice::chance_at_least`].
    pub fn chance(&self, value: Option<i32>) -> Result<Chance, CheckError> {
        self.dice.chance_at_least(i64::from(self.difficulty) - self.total_before_dice(value))
    }

    /// Rolls the dice. Without dice, the generator is left alone.
    pub fn roll(&self, value: Option<i32>, generator: &mut (impl Rng + ?Sized)) -> Outcome<'a> {
        self.outcome(value, self.dice.roll(generator))
    }

    /// Takes dice that the host rolled: one face for each die, no more and no fewer.
    pub fn resolve(&self, value: Option<i32>, faces: &[u16]) -> Result<Outcome<'a>, CheckError> {
        self.dice.total(faces)?;
        let faces = heapless::Vec::from_slice(faces).map_err(|_| CheckError::WrongFaces)?;
        Ok(self.outcome(value, Faces(faces)))
    }

    /// The fallbacks that a roll would take, for tools that vet a scenario without playing it.
    pub fn warnings(&self, value: Option<i32>) -> impl Iterator<Item = CheckWarning> + use<> {
        warnings(value.is_none(), self.malformed_dice)
    }

    fn total_before_dice(&self, value: Option<i32>) -> i64 {
        i64::from(value.unwrap_or(0)) + i64::from(self.bonus)
    }

    fn outcome(&self, value: Option<i32>, faces: Faces) -> Outcome<'a> {
        let roll = self.dice.add_up(&faces);
        let total = self.total_before_dice(value) + i64::from(roll);
        let success = total >= self.difficulty.into();
        Outcome {
            stat: self.stat,
            value: value.unwrap_or(0),
            roll,
            bonus: self.bonus,
            total,
            difficulty: self.difficulty,
            success,
            goto_label: if success { Some(self.success_label) } else { self.failure_label },
            quiet: self.quiet,
            faces,
            unknown_stat: value.is_none(),
            malformed_dice: self.malformed_dice,
        }
    }
}
