//! A struct that only the library fills, as a class that keeps the bytes and decodes a field when it is
//! read. A poll brings hundreds of fields, and a game reads a few.

use super::docs::Docs;
use super::types::{ID, Mapped, script_name};
use crate::model::{Abi, Field, Struct, Type};

pub fn suits(abi: &Abi, listed: &Struct) -> bool {
    let is_counted = |list: &Field| listed.fields.iter().any(|it| it.counts(list));
    let is_plain = listed.facts.constructor.is_none() && !listed.fields.iter().any(is_counted);
    is_plain && !abi.is_input(listed)
}

/// The struct, if the type is one of these.
pub fn of<'a>(abi: &'a Abi, ty: &Type) -> Option<&'a Struct> {
    let Type::Named(name) = ty else { return None };
    abi.find_struct(name).filter(|listed| name != ID && suits(abi, listed))
}

pub fn script(abi: &Abi, docs: &Docs, listed: &Struct) -> String {
    let (name, size) = (script_name(&listed.name), listed.size);
    let (mut fields, mut forget) = (String::new(), String::new());
    for field in listed.fields.iter().filter(|field| !field.is_padding()) {
        let (name, at) = (&field.name, format!("_at + {}", field.offset));
        fields += &docs.of_field(field);
        // An object or a list is made once, so that a change to it lasts.
        match &field.ty {
            Type::Array(element, length) if !element.is_byte() => {
                let at = format!("{at} + index * {}", field.size / length);
                let (ty, entry) = (Mapped::new(abi, element).name, decoded(abi, element, &at));
                fields += &format!(
                    "var {name}: Array[{ty}]:\n\tget:\n\t\tif {name}.is_empty():\n\
                     \t\t\tfor index: int in {length}:\n\t\t\t\t{name}.append({entry})\n\t\treturn {name}\n"
                );
                forget += &format!("\t{name} = []\n");
            }
            ty => {
                let (mapped, value) = (Mapped::new(abi, ty), decoded(abi, ty, &at));
                fields += &format!("var {name}: {}:\n\tget:\n", mapped.name);
                if mapped.is_class() {
                    fields += &format!(
                        "\t\tif {name} == null:\n\t\t\t{name} = {value}\n\t\treturn {name}\n"
                    );
                    forget += &format!("\t{name} = null\n");
                } else {
                    let write = mapped.write("wire", "value", name);
                    fields += &format!(
                        "\t\treturn {value}\n\tset(value):\n\t\tvar wire := _Wire.over(_bytes, {at})\n\
                         \t\t{write}\n\t\t_bytes = wire.data_array\n"
                    );
                }
            }
        }
    }
    assert!(size <= ZEROS, "{name} is larger than the zeros of wire.gd");
    format!(
        "\n{fields}\nvar _bytes: PackedByteArray = _Wire.zeros\nvar _at := 0\n\n\n\
         func _view(bytes: PackedByteArray, at: int) -> {name}:\n\t_bytes = bytes\n\t_at = at\n\treturn self\n\n\n\
         func _read(wire: _Wire) -> {name}:\n{forget}\t_bytes = wire.take({size})\n\t_at = 0\n\treturn self\n"
    )
}

/// How many bytes `Wire.zeros` has.
const ZEROS: usize = 4096;

fn decoded(abi: &Abi, ty: &Type, at: &str) -> String {
    let mapped = Mapped::new(abi, ty);
    match of(abi, ty) {
        Some(_) => format!("{}.new()._view(_bytes, {at})", mapped.name),
        None if mapped.is_class() => mapped.read(&format!("_Wire.over(_bytes, {at})")),
        None => mapped.decode(at),
    }
}
