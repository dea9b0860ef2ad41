//! The table through which the C shim calls each function.

use crate::model::{Abi, Function, Parameter, Shape, Type};
use crate::source::{File, NOTICE};

pub fn file(abi: &Abi) -> File {
    let mut text =
        format!("/* {NOTICE} Do not edit. */\n#include <stddef.h>\n\n#include \"calls.h\"\n");
    let mut table = String::new();
    for function in &abi.functions {
        let (name, found) = (&function.name, &function.parameters);
        let (field, returns) = returned(function);
        let passed: Vec<_> = found.iter().enumerate().map(|(at, p)| passed(at, p)).collect();
        let unused = if found.is_empty() { "(void)a; " } else { "" };
        text += &format!(
            "\nstatic void call_{name}(Argument *a, Returned *r) {{ {unused}r->{field} = {name}({}); }}\n",
            passed.join(", ")
        );
        let mut list = "NULL".to_owned();
        if !found.is_empty() {
            let described: Vec<_> = found.iter().map(|p| described(abi, p)).collect();
            list = format!("of_{name}");
            text += &format!(
                "static const Parameter {list}[] = {{{}}};\n\
                 typedef char fits_{name}[{} <= MAX_PARAMETERS ? 1 : -1];\n",
                described.join(", "),
                found.len()
            );
        }
        let (symbol, count) = (&function.symbol, found.len());
        table += &format!("  {{\"{symbol}\", call_{name}, {returns}, {count}, {list}}},\n");
    }
    text += &format!("\nstatic const Function FUNCTIONS[] = {{\n{table}}};\n");
    File { path: "ffi/godot/native/calls.generated.h".into(), text }
}

fn returned(function: &Function) -> (&'static str, &'static str) {
    match function.returns {
        Type::Status => ("status", "RETURNS_STATUS"),
        Type::Pointer { .. } => ("text", "RETURNS_TEXT"),
        _ => ("number", "RETURNS_NUMBER"),
    }
}

fn passed(at: usize, parameter: &Parameter) -> String {
    let a = format!("a[{at}]");
    match (parameter.shape, &parameter.ty) {
        (Shape::Number, Type::Float { .. }) => format!("{a}.real"),
        (Shape::Number, _) => format!("{a}.integer"),
        (Shape::Text | Shape::Storage | Shape::Value, _) => format!("{a}.pointer"),
        (Shape::NewStorage | Shape::List, _) => format!("{a}.pointer, {a}.length"),
        (Shape::Results, _) => format!("{a}.pointer, {a}.length, &{a}.count"),
    }
}

fn described(abi: &Abi, parameter: &Parameter) -> String {
    let passing = match (parameter.shape, &parameter.ty) {
        (Shape::Storage | Shape::NewStorage, _) => return "{PASS_STORAGE, 1, 0}".into(),
        (Shape::Number, Type::Float { .. }) => "PASS_REAL",
        (Shape::Number, Type::Int { signed: true, .. }) => "PASS_SIGNED",
        (Shape::Number, _) => "PASS_UNSIGNED",
        (Shape::Text, _) => "PASS_TEXT",
        (Shape::Value, _) => "PASS_VALUE",
        (Shape::List, _) => "PASS_LIST",
        (Shape::Results, _) => "PASS_RESULTS",
    };
    let size = match &parameter.ty {
        Type::Named(name) => format!("sizeof({name})"),
        other => abi.size_and_align(other).0.to_string(),
    };
    format!("{{{passing}, {size}, {}}}", u8::from(parameter.is_replied()))
}

/// A length that GDScript could choose would let it send the library past the end of a buffer.
#[test]
fn no_length_is_left_to_scripts() {
    let abi = crate::source::read().1;
    for function in &abi.functions {
        let found = &function.parameters;
        let has_memory = found.iter().any(|parameter| parameter.shape != Shape::Number);
        for Parameter { name, .. } in found.iter().filter(|p| p.shape == Shape::Number) {
            let words = ["size", "capacity", "count", "len", "bytes"];
            let is_length = words.iter().any(|word| name.contains(word));
            assert!(!(has_memory && is_length), "{name} of {}", function.name);
        }
    }
}
