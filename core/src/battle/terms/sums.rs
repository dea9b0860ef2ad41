//! Structs of running sums. A field's one line gives its zero, its addition and its [`Fields`].

use super::fields::{Field, Fields};
use crate::Amount;
use crate::limits::MAX_AMOUNT;

/// Declares a struct whose fields start at zero and are summed. Each is an `Amount`, a count (`u64`),
/// a small count (`u32`), or another such struct, whose numbers then take a position each.
macro_rules! sums {
    (
        $(#[doc = $doc:literal])*
        pub struct $name:ident { $($(#[doc = $about:literal])* pub $field:ident: $type:ty,)* }
    ) => {
        $(#[doc = $doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[cfg_attr(feature = "serialize", derive(serde::Serialize))]
        #[non_exhaustive]
        pub struct $name {
            $($(#[doc = $about])* pub $field: $type,)*
        }

        const _: () = {
            use $crate::battle::terms::{Declaration, Field, Fields, Member, Sum, flattened};

            impl $name {
                pub(crate) const NONE: Self = Self { $($field: <$type as Sum>::ZERO),* };

                pub(crate) fn add(&mut self, more: &Self) {
                    $(Sum::add(&mut self.$field, &more.$field);)*
                }

                #[doc(hidden)]
                pub const DECLARATION: Declaration = Declaration {
                    name: stringify!($name),
                    doc: &[$($doc),*],
                    members: &[$(Member {
                        name: stringify!($field),
                        doc: &[$($about),*],
                        ty: stringify!($type),
                        input: None,
                    }),*],
                };
            }

            impl Sum for $name {
                const ZERO: Self = Self::NONE;

                fn add(&mut self, more: &Self) {
                    self.add(more);
                }
            }

            impl Fields for $name {
                const FIELDS: &'static [Field] = &flattened::<{ 0 $(+ <$type>::FIELDS.len())* }>(
                    &[$((stringify!($field), <$type>::FIELDS)),*],
                );

                fn field_values(&self) -> impl Iterator<Item = u64> {
                    let mut values = [0; Self::FIELDS.len()];
                    let mut places = values.iter_mut();
                    $(for (value, place) in self.$field.field_values().zip(&mut places) {
                        *place = value;
                    })*
                    values.into_iter()
                }

                fn set_field(&mut self, mut position: usize, value: u64) {
                    $(match position.checked_sub(<$type>::FIELDS.len()) {
                        Some(later) => position = later,
                        None => return self.$field.set_field(position, value),
                    })*
                    _ = position;
                }
            }
        };
    };
}
pub(crate) use sums;

/// What a field of `sums!` may be.
pub(crate) trait Sum: Fields {
    const ZERO: Self;

    /// Stops at the ceiling.
    fn add(&mut self, more: &Self);
}

/// A lone number is one field, which has no name until it is in a struct.
macro_rules! lone_numbers {
    ($($type:ty: $most:expr),*) => {$(
        impl Sum for $type {
            const ZERO: Self = 0;

            #[inline]
            fn add(&mut self, more: &Self) {
                *self = (u64::from(*self) + u64::from(*more)).min($most) as Self;
            }
        }

        impl Fields for $type {
            const FIELDS: &'static [Field] = &[Field { name: "", default: 0, range: 0..=$most }];

            fn field_values(&self) -> impl Iterator<Item = u64> {
                core::iter::once((*self).into())
            }

            fn set_field(&mut self, _: usize, value: u64) {
                *self = value as Self;
            }
        }
    )*};
}

lone_numbers!(u64: MAX_AMOUNT, u32: u32::MAX as u64);

impl Sum for Amount {
    const ZERO: Self = Self::ZERO;

    #[inline]
    fn add(&mut self, more: &Self) {
        *self += *more;
    }
}

/// As its word.
impl Fields for Amount {
    const FIELDS: &'static [Field] = &[Field { name: "", default: 0, range: 0..=Self::MAX.word() }];

    fn field_values(&self) -> impl Iterator<Item = u64> {
        core::iter::once(self.word())
    }

    fn set_field(&mut self, _: usize, word: u64) {
        *self = Self::from_word(word).unwrap_or_default();
    }
}

/// The `N` fields of these members, in one list.
#[expect(clippy::indexing_slicing, reason = "it runs only while compiling")]
pub(crate) const fn flattened<const N: usize>(members: &[(&'static str, &[Field])]) -> [Field; N] {
    let mut all = [const { Field { name: "", default: 0, range: 0..=0 } }; N];
    let (mut at, mut member, mut within) = (0, 0, 0);
    while at < N {
        let (name, fields) = members[member];
        let field = &fields[within];
        all[at].name = if field.name.is_empty() { name } else { field.name };
        all[at].range = 0..=*field.range.end();
        (at, within) = (at + 1, (within + 1) % fields.len());
        member += (within == 0) as usize;
    }
    all
}
