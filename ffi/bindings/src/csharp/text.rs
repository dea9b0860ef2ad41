//! C types, and what they mean, as C# text.

use heck::ToUpperCamelCase;

use crate::model::{Facts, Type, is_internal};

pub fn access(type_name: &str) -> &'static str {
    if is_internal(type_name) { "internal" } else { "public" }
}

/// Lines, indented between braces.
pub fn block(body: &str) -> String {
    let indented = |line: &str| if line.is_empty() { "\n".into() } else { format!("    {line}\n") };
    format!("{{\n{}}}\n", body.trim().lines().map(indented).collect::<String>())
}

/// The header's name without its prefix, which the namespace stands for.
pub fn type_name(c_name: &str) -> &str {
    match c_name {
        // Unity's script template imports System.Collections, which has a Stack.
        "SortieStack" => "ItemStack",
        _ => c_name.strip_prefix("Sortie").unwrap_or(c_name),
    }
}

/// The C# type with exactly this representation.
pub fn raw_type(ty: &Type) -> String {
    match ty {
        Type::Status => "Error".into(),
        Type::Char | Type::Int { signed: false, bytes: 1 } => "byte".into(),
        Type::Int { signed: true, bytes: 1 } => "sbyte".into(),
        Type::Int { signed, bytes } => {
            let name = ["short", "int", "long"][bytes / 4];
            if *signed { name.into() } else { format!("u{name}") }
        }
        Type::Float { bytes } => if *bytes == 4 { "float" } else { "double" }.into(),
        Type::Flag | Type::Enum(_) => "uint".into(),
        Type::Storage(_) => "void".into(),
        Type::Named(name) if name == "SortieId" => "void".into(),
        Type::Named(name) => type_name(name).into(),
        Type::Array(element, _) => raw_type(element),
        Type::Pointer { to, .. } => raw_type(to) + "*",
    }
}

/// How a stored value is shown.
pub struct Conversion {
    pub stored: String,
    pub shown: String,
    /// Of the stored value, which is written `$`.
    pub get: String,
    /// Of `value`.
    pub set: String,
}

pub fn conversion(ty: &Type, facts: &Facts) -> Conversion {
    let raw = raw_type(ty);
    let converted = |shown: &str, get: &str, set: &str| Conversion {
        stored: raw.clone(),
        shown: shown.into(),
        get: get.into(),
        set: set.into(),
    };
    let same = |name: &str| Conversion { stored: name.into(), ..converted(name, "$", "value") };
    match (ty, facts.id, raw.as_str()) {
        (Type::Enum(name), ..) => same(name),
        (Type::Flag, ..) => converted("bool", "$ != 0", "value ? 1u : 0u"),
        (_, Some(kind), _) => same(&id_type(kind)),
        _ if facts.is_bits => same(&raw),
        _ if facts.is_amount => {
            converted("Amount", "Amount.FromWord((long)$)", "(ulong)value.Word")
        }
        // `SORTIE_NO_SLOT` is then -1.
        _ if facts.is_slot => same("int"),
        (.., "uint") => converted("int", "(int)$", "Guard.NotNegative(value)"),
        (.., "ulong") => converted("long", "(long)$", "Guard.NotNegative(value)"),
        _ => same(&raw),
    }
}

pub fn id_type(kind: &str) -> String {
    kind.to_upper_camel_case() + "Id"
}
