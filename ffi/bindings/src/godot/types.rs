//! How one C value appears in GDScript, and how it crosses in bytes.

use crate::model::{Abi, Type, is_internal};

/// The struct that only wraps an id. It appears as a String.
pub const ID: &str = "SortieId";

/// A class's or an enum's name in scripts, where an underscore marks what is private.
pub fn script_name(name: &str) -> String {
    format!("{}{name}", if is_internal(name) { "_" } else { "" })
}

/// A C type and the GDScript type that stands for it.
#[derive(Clone)]
pub struct Mapped {
    pub name: String,
    form: Form,
}

#[derive(Clone, Copy)]
enum Form {
    Int { signed: bool, bytes: usize },
    Float { bytes: usize },
    Text { bytes: usize },
    Class,
}

impl Mapped {
    pub fn new(abi: &Abi, ty: &Type) -> Self {
        if let Type::Storage(name) = ty {
            return Self::class(name);
        }
        let bytes = abi.size_and_align(ty).0;
        let unsigned = Form::Int { signed: false, bytes };
        let (name, form) = match ty {
            Type::Status => ("Sortie.Status".into(), unsigned),
            Type::Flag => ("bool".into(), unsigned),
            // A sum of bits is none of an enum's values.
            Type::Enum(name) if abi.find_enum(name).is_some_and(|it| it.is_set) => {
                ("int".into(), unsigned)
            }
            Type::Enum(name) => (format!("Sortie.{}", script_name(name)), unsigned),
            Type::Int { signed, .. } => ("int".into(), Form::Int { signed: *signed, bytes }),
            Type::Float { .. } => ("float".into(), Form::Float { bytes }),
            Type::Named(name) if name != ID => return Self::class(name),
            _ => ("String".into(), Form::Text { bytes }),
        };
        Self { name, form }
    }

    pub fn class(name: &str) -> Self {
        Self { name: script_name(name), form: Form::Class }
    }

    pub fn is_class(&self) -> bool {
        matches!(self.form, Form::Class)
    }

    pub fn is_text(&self) -> bool {
        matches!(self.form, Form::Text { .. })
    }

    /// What all zeros stand for.
    pub fn zero(&self) -> String {
        match (self.form, self.name.as_str()) {
            (Form::Class, name) => format!("{name}.new()"),
            (Form::Text { .. }, _) => "\"\"".into(),
            (Form::Float { .. }, _) => "0.0".into(),
            (_, "bool") => "false".into(),
            (_, "int") => "0".into(),
            (_, name) => format!("0 as {name}"),
        }
    }

    /// An expression that reads one from `wire`.
    pub fn read(&self, wire: &str) -> String {
        match self.form {
            Form::Class => format!("{}.new()._read({wire})", self.name),
            Form::Text { bytes } => format!("{wire}.get_text({bytes})"),
            Form::Float { bytes: 4 } => format!("{wire}.get_float()"),
            Form::Float { .. } => format!("{wire}.get_double()"),
            Form::Int { signed, bytes } => {
                let sign = if signed || bytes == 8 { "" } else { "u" };
                self.typed(format!("{wire}.get_{sign}{}()", bytes * 8))
            }
        }
    }

    /// An expression that reads a number or a text from a place in `_bytes`.
    pub fn decode(&self, at: &str) -> String {
        match self.form {
            Form::Class => panic!("{} is neither a number nor a text", self.name),
            Form::Text { bytes } => format!("_Wire.text_at(_bytes, {at}, {bytes})"),
            Form::Float { bytes: 4 } => format!("_bytes.decode_float({at})"),
            Form::Float { .. } => format!("_bytes.decode_double({at})"),
            Form::Int { signed, bytes } => {
                let sign = if signed || bytes == 8 { "s" } else { "u" };
                self.typed(format!("_bytes.decode_{sign}{}({at})", bytes * 8))
            }
        }
    }

    fn typed(&self, number: String) -> String {
        match self.name.as_str() {
            "int" => number,
            "bool" => format!("{number} != 0"),
            name => format!("{number} as {name}"),
        }
    }

    /// Reads a field. An object is there already, and making one costs more than filling it.
    pub fn read_into(&self, place: &str) -> String {
        match self.form {
            Form::Class => format!("{place}._read(wire)"),
            _ => format!("{place} = {}", self.read("wire")),
        }
    }

    /// A statement that writes `value` to `wire`. A message calls it `name`.
    pub fn write(&self, wire: &str, value: &str, name: &str) -> String {
        match self.form {
            Form::Class => format!("{wire}.put_record({value})"),
            Form::Text { bytes } => format!("{wire}.put_text({value}, {bytes})"),
            Form::Float { bytes: 4 } => format!("{wire}.put_float({value})"),
            Form::Float { .. } => format!("{wire}.put_double({value})"),
            Form::Int { signed, bytes } => {
                let sign = if signed { "signed" } else { "unsigned" };
                format!("{wire}.put_{sign}({}, {bytes}, &\"{name}\")", self.as_number(value))
            }
        }
    }

    pub fn as_number(&self, value: &str) -> String {
        if self.name == "bool" { format!("int({value})") } else { value.into() }
    }
}
