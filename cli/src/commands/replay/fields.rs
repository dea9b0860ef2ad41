//! Reading a JSON object one field at a time, with errors that name the field.

use serde_json::{Map, Value};

pub type Read<T> = Result<T, String>;

pub struct Fields {
    unread: Map<String, Value>,
    asked_for: Vec<&'static str>,
}

impl Fields {
    pub fn new(value: Value) -> Read<Self> {
        match value {
            Value::Object(unread) => Ok(Self { unread, asked_for: Vec::new() }),
            _ => Err("must be a JSON object".into()),
        }
    }

    pub fn optional<T>(
        &mut self,
        name: &'static str,
        read: impl Fn(Value) -> Read<T>,
    ) -> Read<Option<T>> {
        self.asked_for.push(name);
        let value = self.unread.shift_remove(name).filter(|value| !value.is_null());
        value.map(read).transpose().map_err(|cause| format!("\"{name}\" {cause}"))
    }

    pub fn required<T>(&mut self, name: &'static str, read: impl Fn(Value) -> Read<T>) -> Read<T> {
        self.optional(name, read)?.ok_or_else(|| {
            let others: Vec<_> = self.unread.keys().collect();
            let beside =
                if others.is_empty() { String::new() } else { format!(" (found {others:?})") };
            format!("\"{name}\" is missing{beside}")
        })
    }

    pub fn or_default<T: Default>(
        &mut self,
        name: &'static str,
        read: impl Fn(Value) -> Read<T>,
    ) -> Read<T> {
        self.optional(name, read).map(Option::unwrap_or_default)
    }

    pub fn finish(self) -> Read<()> {
        self.unread.keys().next().map_or(Ok(()), |unknown| {
            Err(format!("unknown field {unknown:?}; allowed: {}", self.asked_for.join(", ")))
        })
    }
}

fn wrong(wanted: &str, value: &Value) -> String {
    format!("must be {wanted}, not {:.60}", value.to_string())
}

pub fn text(value: Value) -> Read<String> {
    value.as_str().map(String::from).ok_or_else(|| wrong("text", &value))
}

pub fn flag(value: Value) -> Read<bool> {
    value.as_bool().ok_or_else(|| wrong("true or false", &value))
}

pub fn list(value: Value) -> Read<Vec<Value>> {
    match value {
        Value::Array(values) => Ok(values),
        other => Err(wrong("a list", &other)),
    }
}

pub fn each<T>(read: impl Fn(Value) -> Read<T>) -> impl Fn(Value) -> Read<Vec<T>> {
    move |value| list(value)?.into_iter().map(&read).collect()
}

pub fn object<T>(read: impl Fn(&mut Fields) -> Read<T>) -> impl Fn(Value) -> Read<T> {
    move |value| {
        let mut fields = Fields::new(value)?;
        read(&mut fields).and_then(|read| fields.finish().map(|()| read))
    }
}

/// A number of which every value means something, so that there is none to refuse it with.
pub fn bits(value: Value) -> Read<u64> {
    value.as_u64().ok_or_else(|| wrong("a whole number from 0 to 2^64 - 1", &value))
}

/// A negative or huge number becomes `u64::MAX`, which the core refuses as out of range.
pub fn whole(value: Value) -> Read<u64> {
    let saturated = |number: f64| if number < 0.0 { u64::MAX } else { number as u64 };
    let written_as_float = || value.as_f64().filter(|number| number.fract() == 0.0).map(saturated);
    value.as_u64().or_else(written_as_float).ok_or_else(|| wrong("a whole number", &value))
}

/// As [`whole`].
pub fn small(value: Value) -> Read<u32> {
    whole(value).map(|number| number.try_into().unwrap_or(u32::MAX))
}

pub fn slot(value: Value) -> Read<usize> {
    small(value).map(|slot| slot as usize)
}

/// As [`whole`], in thousandths.
pub fn thousandths(value: Value) -> Read<u64> {
    let scaled = value.as_f64().map(|number| number * 1000.0);
    // A double is a little off most decimals, and a script that was computed is off a little more.
    let is_whole = |scaled: &f64| (scaled - scaled.round()).abs() <= 1e-6 + scaled.abs() * 1e-15;
    match scaled.filter(is_whole) {
        Some(scaled) => whole(scaled.round().into()),
        None => Err(wrong("a number with at most three decimals", &value)),
    }
}
