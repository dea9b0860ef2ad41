//! Structs whose numbers are each declared once. Saves, the digest, `sortie inspect` and
//! `sortie replay` walk their [`Fields`], and the bindings generator reads their [`Declaration`].
//!
//! Saves store positions: add a field at the end only.

use core::ops::RangeInclusive;

use super::argument::Argument;

/// One saved number.
#[derive(Debug)]
pub struct Field {
    /// What it is called.
    pub name: &'static str,
    /// What it is where a save leaves it out.
    pub default: u64,
    /// What a game can make it.
    pub range: RangeInclusive<u64>,
}

/// A struct of such numbers.
pub trait Fields: Copy + Default {
    /// Each, in the order of their positions.
    const FIELDS: &'static [Field];

    /// Their values, in that order.
    fn field_values(&self) -> impl Iterator<Item = u64>;

    /// A value outside the field's range is the caller's to refuse.
    fn set_field(&mut self, position: usize, value: u64);

    /// The position and the value of each field that is not at its default.
    fn changed_fields(&self) -> impl Iterator<Item = (usize, u64)> {
        let values = self.field_values().zip(Self::FIELDS).enumerate();
        values.filter_map(|(at, (value, field))| (value != field.default).then_some((at, value)))
    }
}

/// Implements [`Fields`], given each one's name, place, default and range.
macro_rules! fields {
    ($type:ty { $($name:expr => $($place:ident).+ = $default:literal, $range:expr;)* }) => {
        impl Fields for $type {
            const FIELDS: &'static [Field] =
                &[$(Field { name: $name, default: $default, range: $range }),*];

            fn field_values(&self) -> impl Iterator<Item = u64> {
                [$(self.$($place).+.into()),*].into_iter()
            }

            fn set_field(&mut self, position: usize, value: u64) {
                let mut positions = 0..;
                $(if positions.next() == Some(position) {
                    self.$($place).+ = value.try_into().unwrap_or_default();
                })*
            }
        }
    };
}
pub(crate) use fields;

/// A struct as it was written.
#[derive(Debug)]
pub struct Declaration {
    /// Its name.
    pub name: &'static str,
    /// The lines of its comment.
    pub doc: &'static [&'static str],
    /// Its fields.
    pub members: &'static [Member],
}

/// A field as it was written.
#[derive(Debug)]
pub struct Member {
    /// Its name.
    pub name: &'static str,
    /// The lines of its comment.
    pub doc: &'static [&'static str],
    /// Its type.
    pub ty: &'static str,
    /// If a host sets it: its default, and its kind of range.
    pub input: Option<(u32, Argument)>,
}
