//! The table from which `internal/misfit.gd` finds the argument that was out of range.

use sortie_core::{Amount, Coded};

use crate::model::{Abi, Function, Parameter, Range, Ranged, Shape, Type};
use crate::source::{File, NOTICE};

pub fn file(abi: &Abi) -> File {
    let mut text = format!(
        "# gdlint: disable=max-line-length\n# {NOTICE} Do not edit.\nextends RefCounted\n\n\
         const _OF: Dictionary = {{\n"
    );
    for function in abi.functions.iter().filter(|function| !function.is_only_in_c()) {
        let mut entries = Vec::new();
        for (at, parameter) in function.parameters.iter().enumerate() {
            for range in ranges_of(abi, function, parameter) {
                entries.push(format!("{{at = {at}, name = \"{}\", {range}}}", parameter.name));
            }
        }
        if !entries.is_empty() {
            text += &format!("\t&\"{}\": [{}],\n", function.symbol, entries.join(", "));
        }
    }
    File { path: format!("{}/ranges.gd", super::FOLDER), text: text + "}\n" }
}

/// A number that has no range of its own must still fit its C type.
fn ranges_of(abi: &Abi, function: &Function, parameter: &Parameter) -> Vec<String> {
    let ranges = abi.ranges(function, parameter);
    if let (Type::Int { signed, bytes: bytes @ ..8 }, Shape::Number, true) =
        (&parameter.ty, parameter.shape, ranges.is_empty())
    {
        let span = 1i64 << (8 * bytes);
        let least = if *signed { -span / 2 } else { 0 };
        return vec![format!("least = {least}, most = {}", least + span - 1)];
    }
    if parameter.facts.is_amount && parameter.shape == Shape::Number {
        return vec![format!("least = 0, most = {}", Amount::MAX.word())];
    }
    let entry = |Ranged { field, range, allows_zero }: Ranged<'_>| {
        let field = field.map(|field| format!("field = \"{field}\", ")).unwrap_or_default();
        match range {
            Range::Rows { first, count } => format!("least = {first}, rows = \"{count}\""),
            Range::Argument(kind) => {
                let zero = if allows_zero { ", allows_zero = true" } else { "" };
                format!("{field}argument = \"{}\"{zero}", kind.name().to_uppercase())
            }
        }
    };
    ranges.into_iter().map(entry).collect()
}
