//! A struct as a class: its fields, and their conversion from and to bytes.

use super::docs::Docs;
use super::types::{Mapped, script_name};
use super::view_class;
use crate::model::{Abi, Field, Struct, Type};

#[derive(Default)]
struct Script {
    fields: String,
    arguments: Vec<String>,
    construct: String,
    read: String,
    /// Follows `read`, since a list's count may come after the list.
    trim: String,
    write: String,
}

pub fn script(abi: &Abi, docs: &Docs, listed: &Struct) -> String {
    let mut script = Script::default();
    for field in &listed.fields {
        let counted = listed.fields.iter().find(|list| field.counts(list));
        if field.is_padding() {
            script.read += &format!("\twire.skip({})\n", field.size);
            script.write += &format!("\twire.pad({})\n", field.size);
        } else if let Some(Field { name, .. }) = counted {
            let count = Mapped::new(abi, &field.ty);
            script.read += &format!("\tvar {} := {}\n", field.name, count.read("wire"));
            script.trim += &format!("\t{name}.resize(mini({}, {name}.size()))\n", field.name);
            let size = format!("{name}.size()");
            script.write += &format!("\t{}\n", count.write("wire", &size, &size));
        } else {
            script.add(abi, docs, listed, field);
        }
    }
    let Script { fields, arguments, construct, read, trim, write } = script;
    let write = format!("\n\nfunc _write(wire: _Wire) -> void:\n{write}");
    if view_class::suits(abi, listed) {
        return view_class::script(abi, docs, listed) + &write;
    }
    let mut text = format!("\n{fields}");
    if listed.facts.constructor.is_some() {
        text += &format!("\n\nfunc _init({}) -> void:\n{construct}", arguments.join(", "));
    }
    let name = script_name(&listed.name);
    text += &format!("\n\nfunc _read(wire: _Wire) -> {name}:\n{read}{trim}\treturn self\n");
    text + &write
}

impl Script {
    fn add(&mut self, abi: &Abi, docs: &Docs, listed: &Struct, field: &Field) {
        let name = &field.name;
        self.fields += &docs.of_field(field);
        match &field.ty {
            Type::Array(element, length) if !element.is_byte() => {
                let mapped = Mapped::new(abi, element);
                let is_counted = listed.fields.iter().any(|count| count.counts(field));
                self.add_list(name, &mapped, *length, is_counted);
            }
            ty => {
                let mapped = Mapped::new(abi, ty);
                let initial =
                    field.facts.initial.as_ref().map(|it| it.replace("SORTIE_", "Sortie."));
                let initial = initial.unwrap_or_else(|| mapped.zero());
                self.fields += &format!("var {name}: {} = {initial}\n", mapped.name);
                self.arguments.push(format!("p_{name}: {} = {initial}", mapped.name));
                self.construct += &format!("\t{name} = p_{name}\n");
                self.read += &format!("\t{}\n", mapped.read_into(name));
                self.write += &format!("\t{}\n", mapped.write("wire", name, name));
            }
        }
    }

    /// A list with a count holds only the entries in use; any other is always full.
    fn add_list(&mut self, name: &str, mapped: &Mapped, length: usize, is_counted: bool) {
        let (ty, zero) = (&mapped.name, mapped.zero());
        let initial = vec![zero.as_str(); if is_counted { 0 } else { length }].join(", ");
        self.fields += &format!("var {name}: Array[{ty}] = [{initial}]\n");
        self.read += &if is_counted {
            let entry = mapped.read("wire");
            format!(
                "\t{name}.clear()\n\tfor _index: int in {length}:\n\t\t{name}.append({entry})\n"
            )
        } else {
            let entry = mapped.read_into(&format!("{name}[index]"));
            format!("\t{name}.resize({length})\n\tfor index: int in {length}:\n\t\t{entry}\n")
        };
        let entry = format!("{name}[index] if index < {name}.size() else {zero}");
        // The library sees a count that is too large, and has its own answer to it.
        if !is_counted {
            self.write += &format!("\twire.limit({name}.size(), {length}, &\"{name}.size()\")\n");
        }
        self.write +=
            &format!("\tfor index: int in {length}:\n\t\t{}\n", mapped.write("wire", &entry, name));
    }
}
