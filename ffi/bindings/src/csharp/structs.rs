//! The header's structs: its bytes in private fields, behind properties of C#'s own types.

use std::collections::BTreeMap;

use heck::{ToLowerCamelCase, ToUpperCamelCase};

use super::docs;
use super::text::{Conversion, access, block, conversion, raw_type, type_name};
use crate::model::{Abi, Field, Struct, Type, is_internal};

/// Each inline array type that a field needs, by name.
type Arrays = BTreeMap<String, String>;

/// `SortieId` gives way to the typed ids.
fn offered(abi: &Abi) -> impl Iterator<Item = &Struct> {
    abi.structs.iter().filter(|listed| listed.name != "SortieId")
}

pub fn all(abi: &Abi) -> String {
    let (mut text, mut arrays) = (String::new(), Arrays::new());
    for owner in offered(abi) {
        let members: Vec<_> =
            owner.fields.iter().map(|field| member(abi, owner, field, &mut arrays)).collect();
        text += &format!(
            "{}[StructLayout(LayoutKind.Sequential)]\n{} unsafe partial struct {}\n{}\n",
            docs::summary(&owner.doc),
            access(&owner.name),
            type_name(&owner.name),
            block(&(members.join("\n") + &constructor(owner).unwrap_or_default()))
        );
    }
    text + &arrays.into_values().collect::<String>()
}

/// The sizes and offsets that the C and Rust compilers are held to, for the C# tests.
pub fn layout(abi: &Abi) -> String {
    let mut rows = String::new();
    for owner in offered(abi) {
        let name = type_name(&owner.name);
        rows += &if is_internal(&owner.name) {
            format!("ExpectInternal(\"{name}\", {}", owner.size)
        } else {
            format!("Expect(typeof({name}), sizeof({name}), {}", owner.size)
        };
        for field in &owner.fields {
            rows += &format!(", (\"{}\", {})", stored_name(owner, field), field.offset);
        }
        rows += ");\n";
    }
    let method = format!("private static unsafe void ExpectEveryStruct()\n{}", block(&rows));
    format!("internal static partial class LayoutTests\n{}", block(&method))
}

/// Hand-written members stand for a configuration's fields.
fn is_hidden(owner: &Struct, field: &Field) -> bool {
    field.is_padding() || owner.name == "SortieSelfCareConfig"
}

/// A struct or array inside a struct is a field, so that `player.SwingMs[0] = 1` works in place.
fn is_nested(owner: &Struct, field: &Field) -> bool {
    match &field.ty {
        Type::Array(element, _) => **element != Type::Char && !is_hidden(owner, field),
        other => matches!(other, Type::Named(_)),
    }
}

fn property(owner: &Struct, field: &Field) -> String {
    let name = field.name.to_upper_camel_case();
    // C# does not let a member share its type's name.
    if name == type_name(&owner.name) { "Text".into() } else { name }
}

fn stored_name(owner: &Struct, field: &Field) -> String {
    if is_nested(owner, field) {
        field.name.to_upper_camel_case()
    } else {
        format!("_{}", field.name.to_lower_camel_case())
    }
}

fn member(abi: &Abi, owner: &Struct, field: &Field, arrays: &mut Arrays) -> String {
    let stored = stored_name(owner, field);
    let plain = match &field.ty {
        Type::Array(_, length) => {
            format!("private fixed {} {stored}[{length}];\n", raw_type(&field.ty))
        }
        other => format!("private {} {stored};\n", raw_type(other)),
    };
    if is_hidden(owner, field) {
        return plain;
    }
    let doc = docs::summary(&field.doc);
    let Conversion { stored: stored_type, shown, get, set } = conversion(&field.ty, &field.facts);
    let (declaration, shown, get, set) = match &field.ty {
        Type::Array(_, length) if is_nested(owner, field) => {
            let name = format!("{}Array{length}", shown.to_upper_camel_case());
            let element = conversion(&field.ty, &field.facts);
            arrays.insert(name.clone(), array(&name, &element, *length, field.size));
            let setter = list_setter(abi, owner, field, &shown).unwrap_or_default();
            return format!("{doc}public {name} {stored};\n{setter}");
        }
        Type::Named(_) => return format!("{doc}public {shown} {stored};\n"),
        Type::Array(_, length) if field.facts.id.is_none() => (
            plain,
            "string".into(),
            format!("{{ fixed (byte* text = {stored}) return Utf8.Read(text, {length}); }}"),
            format!("{{ fixed (byte* text = {stored}) Utf8.Write(value, text, {length}); }}"),
        ),
        _ => (
            format!("private {stored_type} {stored};\n"),
            shown,
            format!("=> {};", get.replace('$', &stored)),
            format!("=> {stored} = {set};"),
        ),
    };
    let name = property(owner, field);
    if abi.is_input(owner) {
        format!("{declaration}{doc}public {shown} {name} {{ readonly get {get} set {set} }}\n")
    } else {
        format!("{declaration}{doc}public readonly {shown} {name} {{ get {get} }}\n")
    }
}

/// It takes the fields in order, and then the lists, which set their own counts.
fn constructor(owner: &Struct) -> Option<String> {
    let required = owner.facts.constructor.as_ref()?;
    let is_counted = |list: &Field| owner.fields.iter().any(|it| it.counts(list));
    let is_given =
        |it: &&Field| !it.is_padding() && !owner.fields.iter().any(|list| it.counts(list));
    let mut fields: Vec<_> = owner.fields.iter().filter(is_given).collect();
    fields.sort_by_key(|field| is_counted(field));
    let (mut arguments, mut body) = (Vec::new(), String::new());
    for field in fields {
        let (name, property) = (field.name.to_lower_camel_case(), property(owner, field));
        let (ty, zero, statement) = match conversion(&field.ty, &field.facts).shown {
            ty if is_counted(field) => {
                (format!("ReadOnlySpan<{ty}>"), "default", format!("Set{property}({name})"))
            }
            ty if ty == "byte" => ("string".into(), "\"\"", format!("{property} = {name}")),
            ty => (ty, "default", format!("{property} = {name}")),
        };
        let initial = field.facts.initial.as_deref().unwrap_or(zero);
        let default = match initial.strip_prefix("SORTIE_") {
            _ if required.contains(&field.name) => String::new(),
            Some(constant) => format!(" = Constants.{}", constant.to_upper_camel_case()),
            None => format!(" = {initial}"),
        };
        arguments.push(format!("{ty} {name}{default}"));
        body += &format!("{statement};\n");
    }
    let (doc, name) = (docs::summary(&owner.doc), type_name(&owner.name));
    Some(format!("\n{doc}public {name}({}) : this()\n{}", arguments.join(", "), block(&body)))
}

/// Fills an array and its count together. The count may pass the array: preflight then says so.
fn list_setter(abi: &Abi, owner: &Struct, field: &Field, element: &str) -> Option<String> {
    let count = property(owner, owner.fields.iter().find(|it| it.counts(field))?);
    let list = property(owner, field);
    let holds_structs = matches!(&field.ty, Type::Array(it, _) if matches!(**it, Type::Named(_)));
    (holds_structs && abi.is_input(owner)).then(|| {
        format!(
            "/// <summary>Sets <see cref=\"{list}\"/> and <see cref=\"{count}\"/>. \
Too many is a reason at preflight.</summary>
public void Set{list}(ReadOnlySpan<{element}> items)
{{
    {list} = default;
    for (int at = 0; at < Math.Min(items.Length, {list}.Length); at++) {list}[at] = items[at];
    {count} = items.Length;
}}
"
        )
    })
}

fn array(name: &str, element: &Conversion, length: usize, size: usize) -> String {
    let Conversion { stored, shown, get, set } = element;
    let place = format!("items[Guard.Index(index, {length})]");
    let get = get.replace('$', &place);
    format!(
        "/// <summary>{length} of <see cref=\"{shown}\"/>, held inside a struct.</summary>
[StructLayout(LayoutKind.Sequential, Size = {size})]
public unsafe struct {name}
{{
    private {stored} _first;

    /// <summary>How many entries there are.</summary>
    public readonly int Length => {length};

    /// <summary>One entry, from 0.</summary>
    public {shown} this[int index]
    {{
        readonly get {{ fixed ({stored}* items = &_first) return {get}; }}
        set {{ fixed ({stored}* items = &_first) {place} = {set}; }}
    }}
}}

"
    )
}
