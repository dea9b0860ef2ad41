//! What C's types do not say. Each fact is a line of the declaration's comment that opens with `@`.
//! On a function, a fact about arguments ends with a colon and their names.

use cbindgen::ir::Documentation;
use sortie_core::Coded;
use sortie_core::battle::Argument;

pub const ID_KINDS: [&str; 7] =
    ["dungeon", "monster", "item", "element", "curve", "upgrade", "catalogue"];

#[derive(Clone, Default)]
pub struct Facts {
    /// `@id KIND`: which of [`ID_KINDS`] it is.
    pub id: Option<&'static str>,
    /// `@bits`: every bit counts, so it is no quantity.
    pub is_bits: bool,
    /// `@amount`: the word of an amount.
    pub is_amount: bool,
    /// `@slot`: a warrior's slot, or in a struct perhaps `SORTIE_NO_SLOT`.
    pub is_slot: bool,
    pub range: Option<Range>,
    /// `@initial VALUE`: the number or the constant that a wrapper starts it at.
    pub initial: Option<String>,
    /// `@default VALUE`: the same, and 0 stands for it too.
    pub allows_zero: bool,
    /// `@optional`: a wrapper lets its caller leave it out, and passes null.
    pub is_optional: bool,
    /// `@new FIELDS`: a struct that has a constructor, and the fields that a caller should give.
    pub constructor: Option<Vec<String>>,
    /// `@refusable`: a player's choice can be refused, so hosts want a form that does not throw.
    pub is_refusable: bool,
    /// `@only-in-c`: wrappers have no use for it.
    pub is_only_in_c: bool,
}

/// Where a range comes from. The range itself is the library's, and is asked for after a refusal.
#[derive(Clone)]
pub enum Range {
    /// `@range NAME`
    Argument(Argument),
    /// `@rows COUNT [FIRST]`: it picks a row, and this field of the content's info counts them.
    Rows { count: String, first: u32 },
}

pub fn is_fact(line: &str) -> bool {
    line.trim_start().starts_with('@')
}

pub fn id_kind(name: &str) -> Option<&'static str> {
    ID_KINDS.into_iter().find(|kind| *kind == name)
}

/// Each fact of a comment, and the arguments that it is about.
pub fn stated(doc: &Documentation) -> impl Iterator<Item = (&str, &str)> {
    let facts = doc.doc_comment.iter().map(|line| line.trim()).filter(|line| is_fact(line));
    facts.map(|line| line.split_once(':').unwrap_or((line, "")))
}

impl Facts {
    /// Adds the facts that are about one argument, or with none, about the declaration itself.
    pub fn with(mut self, doc: &Documentation, argument: Option<&str>) -> Self {
        for (fact, about) in stated(doc) {
            if argument.map_or(about.is_empty(), |name| about.split(' ').any(|it| it == name)) {
                self.add(fact).unwrap_or_else(|| panic!("`{fact}` is no fact"));
            }
        }
        self
    }

    fn add(&mut self, fact: &str) -> Option<()> {
        match fact.split(' ').collect::<Vec<_>>()[..] {
            ["@id", kind] => self.id = Some(id_kind(kind)?),
            ["@bits"] => self.is_bits = true,
            ["@amount"] => self.is_amount = true,
            ["@slot"] => self.is_slot = true,
            ["@range", name] => self.range = Some(Range::Argument(Argument::from_name(name)?)),
            ["@rows", count, ref first @ ..] => {
                let first = first.first().unwrap_or(&"0").parse().ok()?;
                self.range = Some(Range::Rows { count: count.into(), first });
            }
            ["@initial", value] => self.initial = Some(value.into()),
            ["@default", value] => (self.initial, self.allows_zero) = (Some(value.into()), true),
            ["@optional"] => self.is_optional = true,
            ["@new", ref given @ ..] => {
                self.constructor = Some(given.iter().map(|&name| name.into()).collect());
            }
            ["@refusable"] => self.is_refusable = true,
            ["@only-in-c"] => self.is_only_in_c = true,
            _ => return None,
        }
        Some(())
    }
}
