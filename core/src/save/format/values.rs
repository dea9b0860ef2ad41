//! What entries are made of. Each reads only if a game could have written it.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Amount;
use crate::battle::Fields;
use crate::content::is_id;
use crate::limits::{MAX_AMOUNT, WARRIORS};
use crate::require::require;
use crate::save::SaveError;

/// A number that reads only if it is under the ceiling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "u64")]
pub struct Count(pub u64);

/// A number that reads only if it is a slot.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Slot(pub u8);

/// Text that reads only if it could be an id. It stays bytes, since few ids are ever shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "&'a [u8]")]
pub struct Id<'a>(pub &'a [u8]);

impl TryFrom<u64> for Count {
    type Error = SaveError;

    fn try_from(number: u64) -> Result<Self, SaveError> {
        valid(number <= MAX_AMOUNT).map(|()| Self(number))
    }
}

impl TryFrom<u8> for Slot {
    type Error = SaveError;

    fn try_from(number: u8) -> Result<Self, SaveError> {
        valid(usize::from(number) < WARRIORS).map(|()| Self(number))
    }
}

impl<'a> TryFrom<&'a [u8]> for Id<'a> {
    type Error = SaveError;

    fn try_from(bytes: &'a [u8]) -> Result<Self, SaveError> {
        valid(is_id(bytes)).map(|()| Self(bytes))
    }
}

impl Serialize for Count {
    /// Most are under 128, and then the same one byte either way, for a third of the work.
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            ..128 => serializer.serialize_u8(self.0 as u8),
            _ => serializer.serialize_u64(self.0),
        }
    }
}

impl Serialize for Id<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return serializer.serialize_str(self.text());
        }
        serializer.serialize_bytes(self.0)
    }
}

impl<'a> Id<'a> {
    pub fn text(self) -> &'a str {
        str::from_utf8(self.0).unwrap_or_default()
    }
}

impl Slot {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

pub(crate) fn valid(holds: bool) -> Result<(), SaveError> {
    require(holds, SaveError::Invalid)
}

/// Bytes that are written in one piece.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Bytes<'a>(pub &'a [u8]);

impl Serialize for Bytes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

/// The [`Fields`] of a struct, as the position and the value of each that is not at its default. For
/// people, all of them by name.
#[derive(Clone, Copy, Debug)]
pub struct Numbers<T> {
    pub values: T,
    /// Whether each that was read is known and in its range. Postcard's errors cannot say which.
    pub soundness: Result<(), SaveError>,
}

impl<T: Fields> Numbers<T> {
    pub fn of(values: T) -> Self {
        Self { values, soundness: Ok(()) }
    }

    pub fn set(&mut self, position: usize, value: u64) {
        let field = T::FIELDS.get(position).ok_or(SaveError::TooNew);
        self.soundness = self.soundness.and(field.and_then(|it| valid(it.range.contains(&value))));
        self.values.set_field(position, value);
    }
}

impl<T: Fields> Serialize for Numbers<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Shown {
            Flag(bool),
            Number(u64),
            Amount(Amount),
        }
        if serializer.is_human_readable() {
            let named = T::FIELDS.iter().zip(self.values.field_values()).map(|(field, value)| {
                let shown = match *field.range.end() {
                    1 => Shown::Flag(value == 1),
                    ..=MAX_AMOUNT => Shown::Number(value),
                    _ => Shown::Amount(Amount::of_word(value)),
                };
                (field.name, shown)
            });
            return serializer.collect_map(named);
        }
        let mut pairs = serializer.serialize_seq(Some(self.values.changed_fields().count()))?;
        self.values.changed_fields().try_for_each(|pair| pairs.serialize_element(&pair))?;
        pairs.end()
    }
}

impl<'de, T: Fields> Deserialize<'de> for Numbers<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Pairs(PhantomData))
    }
}

struct Pairs<T>(PhantomData<T>);

impl<'de, T: Fields> Visitor<'de> for Pairs<T> {
    type Value = Numbers<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("positions and values")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut pairs: A) -> Result<Numbers<T>, A::Error> {
        let mut numbers = Numbers::of(T::default());
        while let Some((position, value)) = pairs.next_element::<(u32, u64)>()? {
            numbers.set(position as usize, value);
        }
        Ok(numbers)
    }
}
