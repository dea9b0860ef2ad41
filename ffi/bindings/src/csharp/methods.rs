//! The plain calls on each kind of storage, as methods of its class.

use heck::{ToLowerCamelCase, ToSnakeCase, ToUpperCamelCase};
use sortie_core::Coded;

use super::docs;
use super::text::{block, conversion, raw_type, type_name};
use crate::model::{Abi, Function, Parameter, Range, Ranged, Shape, Type};

/// These make or replace storage, carry host data, are read once into a property, answer for a
/// session, or take arguments that need more said than C says.
const HAND_WRITTEN: &[&str] = &[
    "sortie_load",
    "sortie_save",
    "sortie_save_with",
    "sortie_peek_items",
    "sortie_content_info",
    "sortie_briefing_context",
    "sortie_briefing_refuse",
    "sortie_briefing_seal",
    "sortie_plan_open",
    "sortie_preflight",
    "sortie_volley_strike",
];

pub fn all(abi: &Abi) -> String {
    // An optional system's calls on a kingdom or on content belong to that system's own classes.
    let class = |c_name: &str, is_optional: bool| {
        let is_plain = |function: &&Function| {
            abi.groups[function.group].is_optional == is_optional
                && !function.is_only_in_c()
                && !HAND_WRITTEN.contains(&function.name.as_str())
                && function.parameters.first().is_some_and(|first| {
                    first.shape == Shape::Storage && first.ty == Type::Storage(c_name.into())
                })
        };
        let (name, methods) = (type_name(c_name), abi.functions.iter().filter(is_plain));
        let methods = methods.map(|it| Method::new(abi, name, it).forms(it.facts.is_refusable));
        let body = block(&methods.collect::<String>());
        format!(
            "public sealed unsafe partial class {name}
{body}
"
        )
    };
    let always = ["SortieContent", "SortieKingdom"].map(|it| class(it, false));
    let optional = ["SortieBriefing", "SortieVolley", "SortieSelfCare"].map(|it| class(it, true));
    always.concat() + &optional.concat()
}

/// What a call writes: a value, or the entries of a list.
struct Output {
    name: String,
    stored: String,
    shown: String,
    /// The value as it is shown.
    get: String,
}

/// The pieces that every form of one method is made of.
#[derive(Default)]
struct Method {
    c_name: String,
    name: String,
    doc: String,
    /// The type and the name of each argument, and its default.
    arguments: Vec<(String, String, &'static str)>,
    /// What a refusal's message quotes.
    ids: Vec<String>,
    /// Follows the native call, to name an argument that was out of range.
    namings: String,
    pins: String,
    /// The native call's arguments, up to its outputs.
    passed: Vec<String>,
    value: Option<Output>,
    list: Option<Output>,
}

impl Method {
    fn new(abi: &Abi, class: &str, function: &Function) -> Self {
        let c_name = function.name.clone();
        let name =
            c_name.trim_start_matches("sortie_").trim_start_matches(&(class.to_snake_case() + "_"));
        let (name, doc) = (name.to_upper_camel_case(), function.doc.join(" "));
        let mut method = Self { c_name, name, doc, ..Self::default() };
        for parameter in &function.parameters {
            method.add(parameter);
            for ranged in abi.ranges(function, parameter) {
                method.add_naming(function, parameter, ranged);
            }
            if parameter.facts.is_amount && !parameter.is_replied() {
                let name = parameter.name.to_lower_camel_case();
                method.namings += &format!("\n        .Naming(\"{name}\", {name})");
            }
        }
        method
    }

    /// For the argument that was added last.
    fn add_naming(&mut self, of: &Function, parameter: &Parameter, ranged: Ranged<'_>) {
        let name = &self.arguments.last().expect("a range belongs to an argument").1;
        let value = match ranged.field {
            Some(field) if parameter.shape != Shape::List => {
                format!("{name}.{}", field.to_upper_camel_case())
            }
            _ => name.clone(),
        };
        let is_content = of.parameters[0].ty == Type::Storage("SortieContent".into());
        let content = if is_content { "this" } else { "Content" };
        let range = match ranged.range {
            Range::Rows { first, count } => {
                format!("{first}, {content}.Info.{}", count.to_upper_camel_case())
            }
            Range::Argument(kind) => {
                let zero = if ranged.allows_zero { ", allowsZero: true" } else { "" };
                format!("{content}, Argument.{}{zero}", kind.name().to_upper_camel_case())
            }
        };
        self.namings += &format!("\n        .Naming(\"{value}\", {value}, {range})");
    }

    fn add(&mut self, parameter: &Parameter) {
        let name = parameter.name.to_lower_camel_case();
        let converted = conversion(&parameter.ty, &parameter.facts);
        let (stored, shown) = (converted.stored, converted.shown);
        if parameter.is_replied() {
            assert!(self.list.is_none(), "{} has an output after its list", self.c_name);
            let get = converted.get.replace('$', &name);
            let place =
                if parameter.shape == Shape::Value { &mut self.value } else { &mut self.list };
            let earlier = place.replace(Output { name, stored, shown, get });
            return assert!(earlier.is_none(), "{} has two values to return", self.c_name);
        }
        assert!(self.value.is_none() && self.list.is_none(), "{name} follows an output");
        let passed = match parameter.shape {
            Shape::Storage => {
                let owner = if self.passed.is_empty() { "" } else { "Content." };
                self.pins += &format!("fixed (void* {name} = {owner}Storage)\n");
                return self.passed.push(name);
            }
            Shape::List => {
                let default = if parameter.facts.is_optional { " = default" } else { "" };
                self.pins += &format!("fixed ({stored}* {name}Start = {name})\n");
                self.passed.push(format!("{name}Start, (uint){name}.Length"));
                return self.arguments.push((format!("ReadOnlySpan<{shown}>"), name, default));
            }
            Shape::Text => {
                assert!(parameter.facts.id.is_some(), "{name} of {} is no id", self.c_name);
                self.ids.push(name.clone());
                format!("(byte*)&{name}")
            }
            Shape::Value => format!("&{name}"),
            _ if parameter.ty == Type::Flag => format!("{name} ? 1u : 0u"),
            _ if parameter.facts.is_amount => converted.set.replace("value", &name),
            // The library refuses what a negative number becomes.
            _ => format!("({}){name}", raw_type(&parameter.ty)),
        };
        self.passed.push(passed);
        self.arguments.push((shown, name, ""));
    }

    fn forms(&self, is_refusable: bool) -> String {
        match (&self.value, &self.list) {
            (_, Some(list)) => self.listing(list) + &self.collecting(list),
            _ if is_refusable => self.throwing() + &self.trying(),
            _ => self.throwing(),
        }
    }

    fn throwing(&self) -> String {
        let subject = match (&self.ids[..], &self.arguments[..]) {
            ([name], _) => format!(", {name}"),
            (_, [(ty, name, _)]) if ty == "int" => format!(", {name}"),
            _ => String::new(),
        };
        let checked = |outputs| {
            format!("{}    Guard.Ok({}{}{subject});\n", self.pins, self.call(outputs), self.namings)
        };
        let (returns, body) = match &self.value {
            None => ("void", checked(&[])),
            Some(Output { name, stored, shown, get }) => (
                &**shown,
                format!("{stored} {name};\n{}return {get};", checked(&[&format!("&{name}")])),
            ),
        };
        self.text(&self.doc, &format!("{returns} {}", self.name), &[], &body)
    }

    fn trying(&self) -> String {
        let (mut body, mut more, mut outputs) = (String::new(), Vec::new(), Vec::new());
        if let Some(Output { name, shown, .. }) = &self.value {
            body = format!("{name} = default;\nfixed ({shown}* written = &{name})\n");
            more.push(format!("out {shown} {name}"));
            // An amount is its word.
            outputs.push(if shown == "Amount" { "(ulong*)written" } else { "written" });
        }
        more.push("out Error error".into());
        let call = self.call(&outputs);
        body += &format!("{}    error = {call};\nreturn error == Error.None;", self.pins);
        let doc = format!("`{}` without an exception.", self.c_name);
        self.text(&doc, &format!("bool Try{}", self.name), &more, &body)
    }

    /// For a call that writes a value beside its list: its pin, its `out` argument and what is passed.
    fn beside_list(&self) -> (String, Vec<String>, &'static str) {
        let Some(Output { name, shown, .. }) = &self.value else { return Default::default() };
        let pin = format!("fixed ({shown}* written = &{name})\n");
        (pin, vec![format!("out {shown} {name}")], "written, ")
    }

    fn listing(&self, Output { shown, .. }: &Output) -> String {
        let (pin, mut more, value) = self.beside_list();
        more.push(format!("Span<{shown}> into"));
        let call = self.list_call(&format!("{value}start, (uint)into.Length"));
        let body = format!(
            "uint count = 0;\n{}{pin}fixed ({shown}* start = into)\n    \
             return Guard.Listed({call}, count);",
            self.pins
        );
        let doc = self.doc.clone()
            + " This form returns how much of `into` it filled, or throws and says what room it needs.";
        self.text(&doc, &format!("int {}", self.name), &more, &body)
    }

    /// A call that succeeds is not repeated, since it may have settled the kingdom.
    fn collecting(&self, Output { shown, .. }: &Output) -> String {
        let (pin, more, value) = self.beside_list();
        let call = self.list_call(&format!("{value}start, (uint)room.Length"));
        let attempt = format!(
            "{shown}[] room = Buffers.Borrow<{shown}>(count);\n{}{pin}fixed ({shown}* start = room)\n    \
             if (Buffers.Filled(room, {call}, count) is {shown}[] all) return all;",
            self.pins
        );
        let body = format!("uint count = 0;\nwhile (true)\n{}", block(&attempt));
        let doc = format!("{} This form makes an array.", self.doc);
        self.text(&doc, &format!("{shown}[] {}", self.name), &more, &body)
    }

    fn list_call(&self, outputs: &str) -> String {
        let quoting = if let [id] = &self.ids[..] { &format!(".Quoting({id})") } else { "" };
        format!("{}{}{quoting}", self.call(&[outputs, "&count"]), self.namings)
    }

    fn call(&self, outputs: &[&str]) -> String {
        let passed = self.passed.iter().map(String::as_str).chain(outputs.iter().copied());
        format!("Native.{}({})", self.c_name, passed.collect::<Vec<_>>().join(", "))
    }

    /// An argument keeps its default only if no `more` follow it.
    fn text(&self, doc: &str, head: &str, more: &[String], body: &str) -> String {
        let arguments = self.arguments.iter().map(|(ty, name, default)| {
            format!("{ty} {name}{}", if more.is_empty() { default } else { "" })
        });
        let arguments = arguments.chain(more.iter().cloned()).collect::<Vec<_>>().join(", ");
        format!("{}public {head}({arguments})\n{}\n", docs::sentence(doc), block(body))
    }
}
