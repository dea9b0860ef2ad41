//! The steps before the seal. They read the kingdom and write only the briefing.

use core::fmt;

use super::assembly::shortfalls;
use super::briefing::Sections;
use super::built_in::{BUILT_IN, BuiltIn};
use super::limits::{MAX_CONSUMABLES, MAX_CONTRIBUTORS, MAX_PENALTIES};
use super::loot::Weights;
use super::manifest::{Basis, Head, short_hash};
use super::tape::clipped_id;
use super::{
    Briefing, CatalogueKind as Kind, Contributor, Draft, EQUIPMENT_POLICY, LaunchError, Manifest,
    Order, Quoted, Reason, Validator, gathering,
    validators::{self, Inputs},
};
use crate::Content;
use crate::battle::{Fighter, KingdomView, Refusal, in_range};
use crate::content::catalogue::at;
use crate::content::schema::ITEMS;
use crate::decimal::decimal;

/// The host's contributors and validators, which join the built-in ones. The default has none.
#[derive(Clone, Copy, Default)]
pub struct Preflight<'r> {
    contributors: &'r [(&'r str, &'r dyn Contributor)],
    validators: &'r [&'r dyn Validator],
}

impl<'r> Preflight<'r> {
    /// Registers each contributor under an id, in any order, and the validators.
    pub const fn new(
        contributors: &'r [(&'r str, &'r dyn Contributor)],
        validators: &'r [&'r dyn Validator],
    ) -> Self {
        Self { contributors, validators }
    }

    /// Each contributor's id and present revision, for [`Plan::pay`](super::Plan::pay).
    pub fn revisions(&self) -> impl Iterator<Item = (&'r str, &'r str)> + Clone + use<'r> {
        self.contributors.iter().map(|&(id, contributor)| (id, contributor.revision()))
    }

    /// Drafts an operation into `briefing`. Whatever is wrong with the order becomes a reason.
    ///
    /// # Errors
    ///
    /// A [`Refusal`] only for other content than the kingdom's, or a time out of range.
    pub fn gather<'b, 'a>(
        &self,
        briefing: &'b mut Briefing,
        kingdom: &'a KingdomView,
        content: &'a Content<'a>,
        now_ms: u64,
        order: &'a Order<'a>,
    ) -> Result<Gathered<'b, 'a>, Refusal>
    where
        'r: 'a,
    {
        let agent = Agent::settled(kingdom, content, now_ms, order.slot)?;
        Ok(self.gather_for(agent, briefing, kingdom, content, order))
    }

    /// The second half of [`Self::gather`].
    #[doc(hidden)]
    pub fn gather_for<'b, 'a>(
        &self,
        Agent(fighter): Agent,
        briefing: &'b mut Briefing,
        kingdom: &'a KingdomView,
        content: &'a Content<'a>,
        order: &'a Order<'a>,
    ) -> Gathered<'b, 'a>
    where
        'r: 'a,
    {
        briefing.clear();
        let extra_cost = self.ask_contributors(briefing, content, order, &fighter);
        let head = draft(&mut briefing.sections, kingdom, content, order, extra_cost);
        let validators = self.validators;
        Gathered { briefing, kingdom, content, order, fighter, head, validators }
    }

    #[inline(never)]
    fn ask_contributors(
        &self,
        briefing: &mut Briefing,
        content: &Content<'_>,
        order: &Order<'_>,
        fighter: &Fighter,
    ) -> u64 {
        let mut digits = [0; _];
        let revision = decimal(content.rules().revision as i64, &mut digits);
        let built_in = BUILT_IN.map(|(id, topic)| BuiltIn { id, topic, revision, fighter });
        let hosts = briefing.reasons.within("contributors", self.contributors, MAX_CONTRIBUTORS);
        let all = (built_in.iter().map(|it| (it.id, it as &dyn Contributor)))
            .chain(hosts.iter().map(|&(id, it)| (id, it as &dyn Contributor)));
        gathering::gather(briefing, content, order, all)
    }
}

/// The first half of [`Preflight::gather`], for the C ABI: a small stack has room for a settlement or
/// for a converted order, but not for both.
#[doc(hidden)]
pub struct Agent(Fighter);

impl Agent {
    /// The settled copy of a slot's warrior. An empty slot is a validator's to report.
    pub fn settled(
        kingdom: &KingdomView,
        content: &Content<'_>,
        now_ms: u64,
        slot: usize,
    ) -> Result<Self, Refusal> {
        kingdom.state.belongs_to(content)?;
        in_range(now_ms)?;
        Ok(Self(kingdom.settled_copy(content, now_ms, slot).unwrap_or(Fighter::EMPTY)))
    }
}

/// Fills every section but the contributors' own. What is unknown counts as 0 until it is reported.
#[inline(never)]
fn draft<'a>(
    sections: &mut Sections,
    kingdom: &KingdomView,
    content: &Content<'a>,
    order: &Order<'a>,
    extra_cost: u64,
) -> Head<'a> {
    let cells = |kind, id| {
        let row = content.catalogue_row(kind, id);
        move |column| row.map_or(0, |row| row.number(column))
    };
    let (scale, difficulty) =
        (cells(Kind::Scale, order.scale), cells(Kind::Difficulty, order.difficulty));
    let gear = order.weapon_in(order.weapon_slot).gear(content, order.armour_worn());
    let warrior = kingdom.state.warrior(content, order.slot).ok();
    let loot_value = scale(at::SCALE_LOOT_VALUE);
    let head = Head {
        basis: warrior.map(|it| Basis::of(kingdom, it, &order.loadout)).unwrap_or_default(),
        slot: u32::try_from(order.slot).unwrap_or(u32::MAX),
        tag: warrior.map_or(0, |warrior| warrior.tag),
        scale: clipped_id(order.scale),
        region: clipped_id(order.region),
        difficulty: clipped_id(order.difficulty),
        threat_percent: difficulty(at::DIFFICULTY_THREAT) as u32,
        reward_percent: difficulty(at::DIFFICULTY_REWARD) as u32,
        credits: extra_cost.saturating_add(scale(at::ENTRY_COST) + difficulty(at::ENTRY_COST)),
        loot_value,
        atk_milli: gear.atk_milli,
        element: gear.element,
        recovery_percent: gear.recovery_percent,
        policy: EQUIPMENT_POLICY,
    };
    sections.head.push(&head);
    for &id in order.penalties.iter().take(MAX_PENALTIES) {
        let percents = [at::PENALTY_THREAT, at::PENALTY_REWARD].map(cells(Kind::Penalty, id));
        sections.penalties.push(&(clipped_id(id), percents));
    }
    for stack in order.consumables.iter().take(MAX_CONSUMABLES) {
        // Cut to the length of an id, a longer text could pass for one.
        let item = Some(stack.item).filter(|&item| item == clipped_id(item));
        sections.consumables.push(&(item.unwrap_or_default(), stack.count));
    }
    if let Ok(dungeon) = kingdom.state.dungeon_row(content, order.region) {
        let mut weights = Weights::NONE;
        for (item, value) in weights.weigh(content, dungeon).split(loot_value) {
            sections.loot.push(&(content.rows(&ITEMS).id(item), value));
        }
    }
    let ticket = short_hash(&sections.manifest().sections());
    sections.ticket.push(&ticket);
    head
}

/// An operation that every contributor has had its say in.
#[must_use]
pub struct Gathered<'b, 'a> {
    briefing: &'b mut Briefing,
    kingdom: &'a KingdomView,
    content: &'a Content<'a>,
    order: &'a Order<'a>,
    fighter: Fighter,
    head: Head<'a>,
    validators: &'a [&'a dyn Validator],
}

impl<'b, 'a> Gathered<'b, 'a> {
    /// Runs every validator: the built-in ones, then the host's.
    pub fn validate(self) -> Validated<'b, 'a> {
        let Self { kingdom, content, order, validators, .. } = self;
        let validated = self.validate_built_in();
        let Briefing { sections, reasons } = &mut *validated.briefing;
        let draft = Draft { order, manifest: sections.manifest(), kingdom, content };
        validators.iter().for_each(|validator| validator.validate(&draft, reasons));
        validated
    }

    /// For the C ABI, whose hosts read the briefing themselves.
    #[doc(hidden)]
    #[inline(never)]
    pub fn validate_built_in(self) -> Validated<'b, 'a> {
        let Self { briefing, kingdom, content, order, ref fighter, ref head, .. } = self;
        let manifest = briefing.sections.manifest();
        let inputs = Inputs { order, manifest, kingdom, content, fighter, head };
        validators::built_in(&inputs, &mut briefing.reasons);
        Validated { briefing, kingdom, content, credits: head.credits }
    }
}

/// An operation that every validator has read.
#[must_use]
pub struct Validated<'b, 'a> {
    briefing: &'b mut Briefing,
    kingdom: &'a KingdomView,
    content: &'a Content<'a>,
    credits: u64,
}

impl<'b> Validated<'b, '_> {
    /// Holds the price against the wallet and the bag, and gives the quote or every reason.
    pub fn quote(self) -> Result<Quoted<'b>, Refused<'b>> {
        let Briefing { sections, reasons } = &mut *self.briefing;
        shortfalls(
            self.kingdom,
            self.content,
            self.credits,
            &sections.manifest(),
            &mut |why, subject, amounts| {
                reasons.add_amounts(why, subject, amounts);
            },
        );
        let briefing = &*self.briefing;
        briefing.quoted().map_err(|_| Refused(briefing))
    }
}

/// An operation that cannot start.
#[derive(Clone, Copy, Debug)]
pub struct Refused<'b>(&'b Briefing);

impl<'b> Refused<'b> {
    /// Every reason; at least one.
    pub fn reasons(&self) -> impl Iterator<Item = Reason<'b>> + Clone + use<'b> {
        self.0.reasons()
    }

    /// The draft, with the price as far as it is known.
    pub fn manifest(&self) -> Manifest<'b> {
        self.0.manifest()
    }
}

impl fmt::Display for Refused<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        LaunchError::Refused.fmt(f)?;
        self.reasons().try_for_each(|reason| write!(f, "\n{}: {}", reason.subject, reason.text))
    }
}

impl core::error::Error for Refused<'_> {}
