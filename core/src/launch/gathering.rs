//! Asking each contributor, without knowing any by name.

use super::briefing::Briefing;
use super::built_in::BUILT_IN;
use super::context::ContextWriter;
use super::limits::MAX_CONTRIBUTORS;
use super::manifest::StoredContribution;
use super::tape::clipped_id;
use super::{Contributor, LaunchReason, Order, Setting};
use crate::Content;
use crate::content::is_id;

/// A contributor, and the id that it is registered under.
pub(super) type Registered<'a> = (&'a str, &'a dyn Contributor);

/// The context keys that are taken.
type Keys<'a> = heapless::Vec<&'a str, { BUILT_IN.len() + MAX_CONTRIBUTORS }>;

/// Asks each contributor once, in id order, and returns the sum of their costs.
#[inline(never)]
pub(super) fn gather<'a>(
    briefing: &mut Briefing,
    content: &Content<'_>,
    order: &Order<'_>,
    registered: impl Iterator<Item = Registered<'a>> + Clone,
) -> u64 {
    let (mut total, mut previous, mut keys) = (0u64, None, Keys::new());
    while let Some((id, contributor)) =
        registered.clone().filter(|&(id, _)| Some(id) > previous).min_by_key(|&(id, _)| id)
    {
        previous = Some(id);
        if registered.clone().filter(|&(other, _)| other == id).count() > 1 {
            briefing.reasons.add(LaunchReason::ContributorRepeated, id);
        } else {
            total =
                total.saturating_add(ask(briefing, content, order, (id, contributor), &mut keys));
        }
    }
    total
}

fn ask<'a>(
    Briefing { sections, reasons }: &mut Briefing,
    content: &Content<'_>,
    order: &Order<'_>,
    (id, contributor): Registered<'a>,
    keys: &mut Keys<'a>,
) -> u64 {
    let start = sections.contexts.bytes().len();
    let context = ContextWriter::new(&mut sections.contexts);
    let mut setting = Setting { order, content, reasons, context };
    let terms = contributor.contribute(&mut setting);
    let (fault, revision) = (setting.context.fault, contributor.revision());

    let is_key_taken = keys.contains(&terms.context_key);
    // There is room for every contributor's.
    let _ = keys.push(terms.context_key);
    let are_ids = [id, terms.context_key, revision].map(str::as_bytes).into_iter().all(is_id);
    for (reason, subject) in [
        ((!are_ids).then_some(LaunchReason::BadContributorId), id),
        ((terms.id != id).then_some(LaunchReason::ContributorIdDiffers), id),
        (is_key_taken.then_some(LaunchReason::ContextKeyRepeated), terms.context_key),
        ((terms.extra_cost < 0).then_some(LaunchReason::NegativeCost), id),
        (fault, id),
    ] {
        if let Some(reason) = reason {
            reasons.add(reason, subject);
        }
    }

    let extra_cost = u64::try_from(terms.extra_cost).unwrap_or(0);
    sections.contributions.push(&StoredContribution {
        id: clipped_id(id),
        context_key: clipped_id(terms.context_key),
        revision: clipped_id(revision),
        extra_cost,
        context: [start as u16, sections.contexts.bytes().len() as u16],
    });
    extra_cost
}
