//! How one C value appears in TypeScript, and how it crosses.

use super::text::type_name;
use crate::model::{Abi, Facts, Type};

pub const ID: &str = "SortieId";

pub struct Value {
    /// Its type as it is read, and all that may be given for it.
    pub shown: String,
    pub given: String,
    /// Reads it from the address `$at`.
    read: String,
    /// Checks `$value`, which a message calls `$name`, and makes it what the module takes.
    pass: String,
    /// Writes that, or else `$value`, at `$at`.
    write: String,
}

impl Value {
    pub fn new(abi: &Abi, ty: &Type, facts: &Facts) -> Self {
        let scalar = |shown: &str, given: &str, kind: &str, raw: &str| Self {
            shown: shown.into(),
            given: given.into(),
            read: format!("v.read{kind}($at)"),
            pass: format!("v.as{kind}($value, $name)"),
            write: format!("m.put{raw}($at, $passed)"),
        };
        let number = |kind: &str, raw: &str| scalar("number", "number", kind, raw);
        let named = |name: &str| Self {
            read: format!("v.readName($at, e.{name})"),
            pass: format!("v.asName($value, $name, e.{name})"),
            ..scalar(&format!("e.{name}"), &format!("e.{name}"), "", "32")
        };
        let in_place = |shown: String, given: String, read: String, write: String| Self {
            shown,
            given,
            read,
            pass: String::new(),
            write,
        };
        match ty {
            Type::Status => named("Status"),
            Type::Enum(name) if abi.find_enum(name).is_some_and(|it| it.is_set) => {
                number("U32", "32")
            }
            Type::Enum(name) => named(name),
            Type::Flag => scalar("boolean", "boolean", "Flag", "32"),
            Type::Float { bytes: 8 } => number("F64", "F64"),
            Type::Int { bytes: 8, .. } if facts.is_amount => {
                scalar("Amount", "AmountLike", "Amount", "64")
            }
            Type::Int { bytes: 8, .. } if facts.is_bits => {
                scalar("bigint", "bigint | number", "Bits", "64")
            }
            Type::Int { bytes: 4, .. } if facts.is_slot => number("Slot", "32"),
            Type::Int { signed, bytes } => {
                let bits = (8 * bytes).to_string();
                number(&format!("{}{bits}", if *signed { "I" } else { "U" }), &bits)
            }
            Type::Named(name) if name == ID => {
                let id = abi.find_struct(ID).expect("the ABI has ids");
                Self::new(abi, &id.fields[0].ty, facts)
            }
            Type::Named(name) => {
                let name = type_name(name);
                let (read, write) =
                    (format!("s.read{name}($at)"), format!("s.write{name}($at, $value, $name)"));
                in_place(format!("s.{name}"), format!("s.{name}Input"), read, write)
            }
            Type::Array(element, size) if **element == Type::Char => {
                let write = format!("v.writeText($at, $value, $name, {size})");
                in_place("string".into(), "string".into(), "v.readText($at)".into(), write)
            }
            Type::Array(element, length) => {
                let (each, size) = (Self::new(abi, element, facts), abi.size_and_align(element).0);
                let read = each.read_list("$at", &length.to_string(), size);
                let write =
                    format!("v.writeList($at, $value, $name, {length}, {size}, {})", each.writer());
                in_place(format!("{}[]", each.shown), each.given_list(), read, write)
            }
            other => panic!("{other:?} has no form in TypeScript"),
        }
    }

    pub fn read(&self, at: &str) -> String {
        self.read.replace("$at", at)
    }

    /// `name` is an expression.
    pub fn pass(&self, value: &str, name: &str) -> String {
        self.pass.replace("$value", value).replace("$name", name)
    }

    pub fn write(&self, at: &str, value: &str, name: &str) -> String {
        let write = self.write.replace("$passed", &self.pass);
        write.replace("$at", at).replace("$value", value).replace("$name", name)
    }

    /// A function that writes one.
    pub fn writer(&self) -> String {
        format!("(to, each, label) => {}", self.write("to", "each", "label"))
    }

    pub fn read_list(&self, at: &str, count: &str, size: usize) -> String {
        format!("v.readList({at}, {count}, {size}, (from) => {})", self.read("from"))
    }

    pub fn given_list(&self) -> String {
        format!("ReadonlyArray<{}>", self.given)
    }
}
