//! Preflight, with the host's contributors as data.

use core::ffi::c_char;

use sortie_core::Coded;
use sortie_core::launch::{Agent, Contributor, Entry, Preflight, Setting, Terms, Value};

use super::order::lend;
use super::{SORTIE_LAUNCH_MAX_CONTRIBUTORS, SortieBriefing, SortieOrder};
use crate::battle::{SortieKingdom, read};
use crate::boundary::{input, input_enum, input_flag, input_list, input_text};
use crate::content::SortieContent;
use crate::enums::{SortieValueKind, ValueKind};
use crate::id::{SORTIE_ID_SIZE, SORTIE_NAME_SIZE, field_id, padded};
use crate::kinds::*;
use crate::status::{CallError, Failure, SortieStatus, call};
use crate::storage;

/// One line of a context. A context is a map, listed depth first.
#[repr(C)]
pub struct SortieValue {
    /// An id in a map; empty in a list.
    pub key: [c_char; SORTIE_ID_SIZE],
    /// An id or a text.
    pub text: [c_char; SORTIE_NAME_SIZE],
    /// A flag or a whole number.
    pub integer: i64,
    /// A real number.
    pub real: f64,
    /// Which of the fields above holds it.
    pub kind: SortieValueKind,
    /// How many lists and maps it is in, not counting the context itself; at most 8.
    pub depth: u32,
}

/// One thing that stops an operation.
/// @new code
#[repr(C)]
pub struct SortieReason {
    /// The name of a `SORTIE_LAUNCH_REASON_*` or of a status, such as "gated", or a host's own code.
    pub code: [c_char; SORTIE_ID_SIZE],
    /// The id of what it is about.
    pub subject: [c_char; SORTIE_ID_SIZE],
    /// A sentence for the player.
    pub text: [c_char; SORTIE_NAME_SIZE],
    /// Where an amount falls short, how much it would take; otherwise 0. Ignored as input.
    pub needed: u64,
    /// Where an amount falls short, how much there is; otherwise 0. Ignored as input.
    pub available: u64,
}

/// What one contributor gives: one setting of an operation.
#[repr(C)]
pub struct SortieContribution {
    /// The id that the host registered the contributor under.
    pub registered_id: [c_char; SORTIE_ID_SIZE],
    /// The id that the contributor gives, which must be the same.
    pub id: [c_char; SORTIE_ID_SIZE],
    /// Where its context is found in the plan. No other contributor may use it.
    pub context_key: [c_char; SORTIE_ID_SIZE],
    /// The revision of its catalogue, 1 to 32 bytes. A plan is refused once this has changed.
    pub revision: [c_char; SORTIE_ID_SIZE],
    /// What it adds to the price, in credits. Never negative.
    pub extra_cost: i64,
    /// How many values its context has.
    pub value_count: u32,
    /// How many validation errors it has. 0 as output, where they are among the reasons.
    pub error_count: u32,
}

fn field_text(field: &[c_char; SORTIE_NAME_SIZE]) -> Result<&str, CallError> {
    // The limit keeps the read inside the field.
    unsafe { input_text(field.as_ptr(), SORTIE_NAME_SIZE - 1) }
}

impl SortieValue {
    fn read(&self) -> Result<(&str, Value<'_>), CallError> {
        let value = match input_enum(self.kind)? {
            ValueKind::Flag => {
                Value::Flag(input_flag(self.integer.try_into().unwrap_or(u32::MAX))?)
            }
            ValueKind::Integer => Value::Integer(self.integer),
            ValueKind::Real => Value::Real(self.real),
            ValueKind::Id => Value::Id(field_text(&self.text)?),
            ValueKind::Text => Value::Text(field_text(&self.text)?),
            ValueKind::List => Value::List,
            ValueKind::Map => Value::Map,
        };
        Ok((field_id(&self.key)?, value))
    }
}

impl From<Entry<'_>> for SortieValue {
    fn from(Entry { depth, key, value, .. }: Entry<'_>) -> Self {
        let (kind, integer, real, text) = match value {
            Value::Flag(flag) => (ValueKind::Flag, flag.into(), 0.0, ""),
            Value::Integer(integer) => (ValueKind::Integer, integer, 0.0, ""),
            Value::Real(real) => (ValueKind::Real, 0, real, ""),
            Value::Id(id) => (ValueKind::Id, 0, 0.0, id),
            Value::Text(text) => (ValueKind::Text, 0, 0.0, text),
            Value::List => (ValueKind::List, 0, 0.0, ""),
            _ => (ValueKind::Map, 0, 0.0, ""),
        };
        let (key, text, kind) = (padded(key), padded(text), kind.code());
        Self { key, text, integer, real, kind, depth }
    }
}

impl SortieReason {
    fn read(&self) -> Result<[&str; 3], CallError> {
        Ok([field_id(&self.code)?, field_id(&self.subject)?, field_text(&self.text)?])
    }
}

/// A contribution that has been checked, with its own values and errors.
#[derive(Clone, Copy, Default)]
struct Given<'a> {
    from: Option<&'a SortieContribution>,
    values: &'a [SortieValue],
    errors: &'a [SortieReason],
}

impl SortieContribution {
    fn ids(&self) -> Result<[&str; 4], CallError> {
        let Self { registered_id, revision, id, context_key, .. } = self;
        Ok([field_id(registered_id)?, field_id(revision)?, field_id(id)?, field_id(context_key)?])
    }
}

impl<'a> Given<'a> {
    fn ids(&self) -> [&'a str; 4] {
        self.from.and_then(|from| from.ids().ok()).unwrap_or_default()
    }

    /// Takes its share from the front of the two lists.
    fn take(
        from: &'a SortieContribution,
        values: &mut &'a [SortieValue],
        errors: &mut &'a [SortieReason],
    ) -> Result<Self, CallError> {
        let values = values.split_off(..from.value_count as usize).ok_or(CallError::ShortBuffer)?;
        let errors = errors.split_off(..from.error_count as usize).ok_or(CallError::ShortBuffer)?;
        values.iter().try_for_each(|value| value.read().map(drop))?;
        errors.iter().try_for_each(|error| error.read().map(drop))?;
        from.ids()?;
        Ok(Self { from: Some(from), values, errors })
    }
}

impl Contributor for Given<'_> {
    fn revision(&self) -> &str {
        let [_, revision, ..] = self.ids();
        revision
    }

    fn contribute(&self, setting: &mut Setting<'_>) -> Terms<'_> {
        for line in self.values {
            if let Ok((key, value)) = line.read() {
                setting.put(line.depth, key, value);
            }
        }
        for [code, subject, text] in self.errors.iter().flat_map(SortieReason::read) {
            setting.reasons.refuse(code, subject, text);
        }
        let [.., id, context_key] = self.ids();
        Terms::new(id, context_key, self.from.map_or(0, |from| from.extra_cost))
    }
}

/// Gathers, validates and quotes an operation into a briefing. The kingdom is only read. It
/// succeeds even if the operation cannot start: see `sortie_briefing_reasons`.
///
/// `contributions` are the host's own, in any order. Each takes the next `value_count` of `values`
/// as its context, and the next `error_count` of `errors`; too few is SHORT_BUFFER, and any left
/// over is UNKNOWN_VALUE.
/// @optional: contributions values errors
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_preflight(
    briefing: *mut SortieBriefing,
    kingdom: *const SortieKingdom,
    content: *const SortieContent,
    now_ms: SortieMs,
    order: *const SortieOrder,
    contributions: *const SortieContribution,
    contribution_count: u32,
    values: *const SortieValue,
    value_count: u32,
    errors: *const SortieReason,
    error_count: u32,
) -> SortieStatus {
    unsafe {
        read(kingdom, content, |kingdom, content| {
            let briefing = storage::get_mut(briefing)?;
            let (order, contributions) =
                (input(order)?, input_list(contributions, contribution_count)?);
            let (values, errors) =
                (input_list(values, value_count)?, input_list(errors, error_count)?);
            let agent = Agent::settled(kingdom, content, now_ms, order.slot as usize)?;
            register(contributions, values, errors, |preflight| {
                order.lend(|order| {
                    let gathered = preflight.gather_for(agent, briefing, kingdom, content, order);
                    // The briefing keeps the outcome, whichever it is.
                    let _ = gathered.validate_built_in().quote();
                    Ok(())
                })
            })
        })
    }
}

/// Out of line, so that its lists are off the stack while the warrior is settled.
#[inline(never)]
fn register<'a>(
    contributions: &'a [SortieContribution],
    mut values: &'a [SortieValue],
    mut errors: &'a [SortieReason],
    run: impl FnOnce(Preflight<'_>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut given = [Given::default(); SORTIE_LAUNCH_MAX_CONTRIBUTORS + 1];
    let given = lend(contributions, contributions.len() as u32, &mut given, |it| {
        Given::take(it, &mut values, &mut errors)
    })?;
    // An error that no contribution took would be lost, and the operation would start.
    if given.len() == contributions.len() && !(values.is_empty() && errors.is_empty()) {
        return Err(CallError::UnknownValue.into());
    }
    let none = Given::default();
    let room: [(&str, &dyn Contributor); SORTIE_LAUNCH_MAX_CONTRIBUTORS + 1] =
        core::array::from_fn(|at| {
            let contributor = given.get(at).unwrap_or(&none);
            let [registered_id, ..] = contributor.ids();
            (registered_id, contributor as &dyn Contributor)
        });
    run(Preflight::new(room.get(..given.len()).unwrap_or(&room), &[]))
}

/// Adds the reason of a host's validator, which has read the briefing; there is then no plan to
/// seal. A code or subject past 32 bytes, or a text past 255, is cut there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_briefing_refuse(
    briefing: *mut SortieBriefing,
    code: *const c_char,
    subject: *const c_char,
    text: *const c_char,
) -> SortieStatus {
    // Generous, since a refusal that is itself refused would let the operation start.
    let words = |text| unsafe { input_text(text, u16::MAX.into()) };
    call(|| unsafe {
        let reasons = storage::get_mut(briefing)?.reasons_mut();
        reasons.refuse(words(code)?, words(subject)?, words(text)?);
        Ok(())
    })
}
