//! The header's structs, as plain objects. One that has calls of its own is a class.

use heck::ToLowerCamelCase;

use super::call::{self, Call};
use super::text::{block, comment, type_name};
use super::value::{ID, Value};
use crate::model::{Abi, Field, Struct, Type, is_internal};

fn offered(abi: &Abi) -> impl Iterator<Item = &Struct> {
    abi.structs.iter().filter(|it| it.name != ID && !it.name.starts_with("SortieKeeper"))
}

pub fn all(abi: &Abi, calls: &[Call<'_>]) -> String {
    let both = |owner: &Struct| {
        let input = if abi.is_input(owner) { input(abi, owner) } else { String::new() };
        output(abi, owner, &call::methods(calls, &owner.name)) + &input
    };
    offered(abi).map(both).collect()
}

pub fn public_names(abi: &Abi, calls: &[Call<'_>]) -> Vec<String> {
    let mut names = Vec::new();
    for owner in offered(abi).filter(|it| !is_internal(&it.name)) {
        let is_class = calls.iter().any(|it| it.class == Some(&owner.name));
        let name = type_name(&owner.name);
        names.push(format!("{}{name}", if is_class { "" } else { "type " }));
        names.extend(abi.is_input(owner).then(|| format!("type {name}Input")));
    }
    names
}

/// An array's length stands for the field that counts it.
fn shown(owner: &Struct) -> impl Iterator<Item = (&Field, String)> {
    let is_count = |field: &Field| owner.fields.iter().any(|list| field.counts(list));
    let shown = owner.fields.iter().filter(move |it| !it.is_padding() && !is_count(it));
    shown.map(|field| (field, field.name.to_lower_camel_case()))
}

fn count_of<'a>(owner: &'a Struct, list: &Field) -> Option<&'a Field> {
    owner.fields.iter().find(|it| it.counts(list))
}

fn at(field: &Field) -> String {
    format!("at + {}", field.offset)
}

fn output(abi: &Abi, owner: &Struct, methods: &str) -> String {
    let (name, declare) =
        (type_name(&owner.name), if methods.is_empty() { "" } else { "declare " });
    let (mut members, mut reads) = (String::new(), String::new());
    for (field, key) in shown(owner) {
        let value = Value::new(abi, &field.ty, &field.facts);
        let read = match (count_of(owner, field), &field.ty) {
            (Some(count), Type::Array(element, length)) => {
                let count = format!("Math.min(v.readU32({}), {length})", at(count));
                Value::new(abi, element, &field.facts).read_list(
                    &at(field),
                    &count,
                    field.size / length,
                )
            }
            _ => value.read(&at(field)),
        };
        members += &format!("{}{declare}{key}: {};\n", comment(&field.doc.join(" ")), value.shown);
        reads += &format!("{key}: {read},\n");
    }
    let (mut kind, mut made) = ("interface", block(&reads).trim_end().to_owned());
    if !methods.is_empty() {
        (kind, made) = ("class", format!("Object.assign(new {name}(), {made})"));
    }
    format!(
        "{}export {kind} {name} {}\nexport function read{name}(at: number): {name} {}\n",
        comment(&owner.doc.join(" ")),
        block(&format!("{members}\n{methods}")),
        block(&format!("return {made};"))
    )
}

/// The memory arrives zeroed, so a field that is left out has its default.
fn input(abi: &Abi, owner: &Struct) -> String {
    let name = type_name(&owner.name);
    let (mut members, mut writes, mut keys) = (String::new(), String::new(), Vec::new());
    for (field, key) in shown(owner) {
        let value = Value::new(abi, &field.ty, &field.facts);
        let is_required = owner.facts.constructor.iter().flatten().any(|it| *it == field.name);
        let (given, label) = (format!("value.{key}"), format!("`${{name}}.{key}`"));
        let write = |given: &str| value.write(&at(field), given, &label);
        writes += &match (&field.facts.initial, count_of(owner, field), &field.ty) {
            (_, Some(count), Type::Array(element, length)) => format!(
                "m.put32({}, v.writeCounted({}, {given} ?? [], {label}, {length}, {}, {}));\n",
                at(count),
                at(field),
                field.size / length,
                Value::new(abi, element, &field.facts).writer()
            ),
            _ if is_required => format!("{};\n", write(&given)),
            (Some(initial), ..) => {
                format!("{};\n", write(&format!("{given} ?? {}", initial.replace("SORTIE_", "e."))))
            }
            _ => format!("if ({given} !== undefined) {};\n", write(&given)),
        };
        let (mark, or) = if is_required { ("", "") } else { ("?", " | undefined") };
        members += &format!("{}{key}{mark}: {}{or};\n", comment(&field.doc.join(" ")), value.given);
        keys.push(format!("\"{key}\""));
    }
    format!(
        "{}export interface {name}Input {}\nconst keysOf{name} = [{}];\n\n\
         export function write{name}(at: number, value: {name}Input, name: string): void {}\n",
        comment(&format!(
            "What may be given for a `{name}`. A field that is left out has its default."
        )),
        block(&members),
        keys.join(", "),
        block(&format!("v.expectKeys(value, name, keysOf{name});\n{writes}"))
    )
}
