//! The measurements of every dungeon. Its text has been made printable, and is not yet escaped.

use std::collections::BTreeMap;

use sortie_core::content::{Content, Rules};

use super::course::Course;
use super::dungeon::DungeonSurvey;
use super::figure::{FIGURES, Figure, PLAIN_FIGURES};
use super::floors::FloorSurvey;
use super::trial::{LONGEST_LAP_MS, LONGEST_LAP_YEARS};
use super::warning::{Kind, Warning};
use super::{arena, checks};
use crate::failure::Failure;
use crate::wording::{counted, printable, span};
use crate::{climb, progress, warnings};

/// A game of more dungeons is shown by its main line, or by so many along it.
pub const MOST_FEATURED: usize = 40;
/// And by so many warnings of each kind.
const MOST_OF_A_KIND: usize = 3;

pub struct Survey {
    /// Where the content came from.
    pub label: String,
    pub rules: Rules,
    /// The plain ones.
    pub dungeons: Vec<DungeonSurvey>,
    pub floors: Option<FloorSurvey>,
    pub figures: &'static [Figure],
    /// Those that are about no one dungeon's figures.
    pub game_warnings: Vec<warnings::Warning>,
    /// Whether the content has levels or events, which the figures hold still.
    grows: bool,
    /// All its dungeons, and their stages.
    size: (u64, u64),
}

impl Survey {
    pub fn measure(label: &str, content: &Content<'_>) -> Result<Self, Failure> {
        let (label, rules, pack) = (printable(label), *content.rules(), arena::pack(content));
        let arena = Content::open(&pack)?;
        let plain = content.dungeons().filter(|it| climb::is_plain(content, *it));
        let courses: Vec<_> = plain.map(|it| Course::new(content, &arena, it)).collect();
        let too_long = |it: &&Course<'_>| {
            it.least_times_ms(it.dungeon.gate_level).fold(0, u64::saturating_add) > LONGEST_LAP_MS
        };
        if let Some(Course { dungeon, .. }) = courses.iter().find(too_long) {
            return Err(Failure::input(format_args!(
                "{label}: a lap of {} takes over {LONGEST_LAP_YEARS} years, which is too long to \
                 measure; lower its hp or hit_ms",
                printable(dungeon.id)
            )));
        }
        let (mut dungeons, bar) = (Vec::new(), progress::bar("Measuring", courses.len() as u64));
        let (has_no_gates, mut is_blocked) = (climb::has_no_gates(content), false);
        for (position, course) in courses.iter().enumerate() {
            let mut dungeon = DungeonSurvey::measure(content, course)?;
            // Without gates, nothing says how strong he is when he comes, and one dead end says it all.
            let earlier = if has_no_gates { &[] } else { &courses[..position] };
            dungeon.warnings = checks::find(course, earlier, &dungeon)?;
            let is_dead_end = |it: &Warning| it.kind == Kind::NeverFinished;
            if has_no_gates && is_blocked && !dungeon.side {
                dungeon.warnings.retain(|it| !is_dead_end(it));
            }
            is_blocked |= dungeon.warnings.iter().any(is_dead_end);
            dungeons.push(dungeon);
            bar.inc(1);
        }
        let grows = content.levels().len() + content.events().len() > 0;
        let figures = if content.levels().len() > 0 { &FIGURES } else { &FIGURES[..PLAIN_FIGURES] };
        let climb = climb::is_climb(content).then(|| FloorSurvey::measure(content)).transpose()?;
        let (floors, mut game_warnings) = climb.map_or((None, Vec::new()), |it| (Some(it.0), it.1));
        game_warnings.extend(warnings::of_game(content)?);
        let size = (
            content.dungeons().len() as u64,
            content.dungeons().map(|it| u64::from(it.length)).sum(),
        );
        Ok(Self { label, rules, dungeons, floors, figures, game_warnings, grows, size })
    }

    /// What a reader must know beside the legend.
    pub fn caveat(&self) -> Option<&'static str> {
        self.grows
            .then_some("Each warrior is held at his level, without provisions, and no event runs.")
    }

    /// As many dungeons as a reader can take in.
    pub fn featured(&self) -> Vec<&DungeonSurvey> {
        let is_small = self.dungeons.len() <= MOST_FEATURED;
        let line: Vec<_> = self.dungeons.iter().filter(|it| is_small || !it.side).collect();
        let count = line.len().min(MOST_FEATURED);
        (0..count).map(|step| line[step * (line.len() - 1) / (count - 1).max(1)]).collect()
    }

    /// What [`Self::featured`] shows, if not all.
    pub fn abridgement(&self) -> Option<String> {
        let (shown, all) = (self.featured().len(), self.dungeons.len());
        (shown < all).then(|| format!("Shown: {shown} along the main line, of {all} dungeons."))
    }

    /// The warnings to show, and for each kind that has more, its headline and how many.
    pub fn featured_warnings(&self) -> (Vec<(&DungeonSurvey, &Warning)>, Vec<String>) {
        let most = if self.dungeons.len() > MOST_FEATURED { MOST_OF_A_KIND } else { usize::MAX };
        let (mut shown, mut counts) = (Vec::new(), BTreeMap::<_, usize>::new());
        for (dungeon, warning) in self.warnings() {
            let count = counts.entry(warning.kind.headline()).or_default();
            *count += 1;
            shown.extend((*count <= most).then_some((dungeon, warning)));
        }
        let rest =
            counts.into_iter().filter(|&(_, count)| count > most).map(|(headline, count)| {
                format!("{headline}, in {}.", counted((count - most) as u64, "more dungeon"))
            });
        (shown, rest.collect())
    }

    pub fn dungeon(&self, id: &str) -> Option<&DungeonSurvey> {
        self.dungeons.iter().find(|dungeon| dungeon.id == id)
    }

    pub fn has_no_warning(&self) -> bool {
        self.game_warnings.is_empty() && self.warnings().next().is_none()
    }

    pub fn warnings(&self) -> impl Iterator<Item = (&DungeonSurvey, &Warning)> {
        self.dungeons.iter().flat_map(|each| each.warnings.iter().map(move |found| (each, found)))
    }

    pub fn summary(&self) -> String {
        let (dungeons, stages) = self.size;
        let fall_cap = match self.rules.wipe_restart_cap {
            0 => "no fall cap".to_owned(),
            falls => format!("fall cap {falls}"),
        };
        format!(
            "{}, {}, revision {}, {fall_cap}, offline cap {}",
            counted(dungeons, "dungeon"),
            counted(stages, "stage"),
            self.rules.revision,
            span(self.rules.offline_cap_ms)
        )
    }
}
