//! A function as a method. Its first output is returned, and any other fills an argument.

use super::docs::Docs;
use super::hints::{self, ROOT_CLASS};
use super::types::{Mapped, script_name};
use super::view_class;
use crate::model::{Abi, Function, Home, Parameter, Shape, Struct, Type};

const KINGDOM: &str = "SortieKingdom";

pub struct Method<'a> {
    pub function: &'a Function,
    pub class: String,
    pub name: String,
    /// Whether the first parameter is the object itself.
    takes_self: bool,
}

/// The pieces of a method's text.
#[derive(Default)]
struct Body {
    arguments: Vec<String>,
    before: String,
    passed: Vec<String>,
    after: String,
    /// The type, the value after a failure, and the value after a success.
    returned: Option<(String, String, String)>,
    /// How many outputs of the reply are accounted for.
    outputs: usize,
}

impl<'a> Method<'a> {
    pub fn all(abi: &'a Abi) -> Vec<Self> {
        let sizers: Vec<_> = abi.functions.iter().filter_map(|it| abi.sizer(it)).collect();
        let offered = abi.functions.iter().filter(|function| {
            let name = &function.name;
            !function.is_only_in_c()
                && !sizers.iter().any(|sizer| sizer.name == *name)
                && !hints::HAND_WRITTEN.contains(&&**name)
        });
        offered.map(|function| Self::new(abi, function)).collect()
    }

    fn new(abi: &Abi, function: &'a Function) -> Self {
        let Home { class, name, takes_self } = abi.home(function);
        let class = class.unwrap_or(ROOT_CLASS).to_owned();
        // Every Godot object has taken these two names.
        let name = if matches!(&*name, "get" | "set") { name + "_value" } else { name };
        Self { function, class, name, takes_self }
    }

    /// Its C name, and its name with its class.
    pub fn link(&self) -> (String, String) {
        (self.function.name.clone(), format!("{}.{}", self.class, self.name))
    }

    fn constructs(&self) -> bool {
        self.function.parameters.first().is_some_and(|first| first.shape == Shape::NewStorage)
    }

    pub fn script(&self, abi: &Abi, docs: &Docs) -> String {
        let mut body = Body::default();
        for (at, parameter) in self.function.parameters.iter().enumerate() {
            if at == 0 && self.takes_self {
                self.pass_self(abi, &mut body, parameter);
            } else if parameter.is_replied() {
                self.pass_output(abi, &mut body, parameter);
            } else {
                self.pass_input(&mut body, parameter, &mapped(abi, parameter));
            }
        }
        let kind = if self.takes_self && !self.constructs() { "" } else { "static " };
        let (returns, statements) = self.statements(&body);
        let (doc, name, arguments) =
            (docs.of_function(self.function), &self.name, body.arguments.join(", "));
        format!(
            "\n\n{doc}{kind}func {name}({arguments}) -> {returns}:\n{}{statements}",
            body.before
        )
    }

    fn statements(&self, body: &Body) -> (String, String) {
        let call = format!("(&\"{}\", [{}])", self.function.symbol, body.passed.join(", "));
        let plain = |ty: &str, helper| (ty.into(), format!("\treturn _Native.{helper}{call}\n"));
        let (ty, failed, value) = match (&self.function.returns, body.returned.clone()) {
            (Type::Status, Some(returned)) => returned,
            (Type::Status, None) if body.after.is_empty() => {
                return plain("Sortie.Status", "status");
            }
            (Type::Status, None) => {
                ("Sortie.Status".into(), "Sortie.last_status()".into(), "Sortie.Status.OK".into())
            }
            (Type::Pointer { .. }, _) => return plain("String", "text"),
            _ => return plain("int", "number"),
        };
        let (outputs, call) = match body.outputs {
            0 => ("", call),
            _ => ("\tvar outputs: Array[_Wire] = []\n", call.replace("])", "], outputs)")),
        };
        let guard = format!("if _Native.status{call} != Sortie.Status.OK:\n\t\treturn {failed}");
        (ty, format!("{outputs}\t{guard}\n{}\treturn {value}\n", body.after))
    }

    fn pass_self(&self, abi: &Abi, body: &mut Body, parameter: &Parameter) {
        body.passed.push(if self.constructs() { "made" } else { "self" }.into());
        if let Some(sizer) = abi.sizer(self.function) {
            let argument = sizer.parameters.first().map(|wanted| self.size_argument(&wanted.name));
            let (sizer, argument) = (&sizer.symbol, argument.unwrap_or_default());
            let class = script_name(&self.class);
            body.before += &format!(
                "\tvar made := {class}.new()\n\
                 \tmade._storage = _Native.allocate(&\"{sizer}\", [{argument}])\n\
                 \tif made._storage == null:\n\t\treturn null\n"
            );
            body.returned = Some((class, "null".into(), "made".into()));
        } else if parameter.is_replied() {
            body.after += &format!("\t_read(outputs[{}])\n", body.outputs);
            body.outputs += 1;
        }
    }

    /// A sizer wants the size of a list, or else a field of the struct that follows the storage.
    fn size_argument(&self, wanted: &str) -> String {
        let given = &self.function.parameters[1].name;
        match wanted.strip_suffix("_size") {
            Some(list) => format!("{list}.size()"),
            None => format!("{given}.{wanted} if {given} else 0"),
        }
    }

    fn pass_input(&self, body: &mut Body, parameter: &Parameter, mapped: &Mapped) {
        let (name, ty) = (parameter.name.as_str(), mapped.name.as_str());
        if self.class == KINGDOM && ty == "SortieContent" {
            return body.passed.push("_content".into());
        }
        if ty == "SortieContent" && body.passed.iter().any(|passed| passed == "kingdom") {
            return body.passed.push("kingdom._content if kingdom else null".into());
        }
        let optional = parameter.facts.is_optional;
        let wire = format!("{name}_wire");
        let (ty, omitted, passed) = match parameter.shape {
            Shape::Text if optional => (ty.into(), "\"\"", format!("_Native.or_null({name})")),
            Shape::List if parameter.ty.is_byte() => ("PackedByteArray".into(), "[]", name.into()),
            Shape::List => {
                body.before += &format!(
                    "\tvar {wire} := _Wire.new()\n\t{wire}.records = {name}\n\
                     \tfor entry: {ty} in {name}:\n\t\t{}\n",
                    mapped.write(&wire, "entry", name)
                );
                (format!("Array[{ty}]"), "[]", wire)
            }
            // A number behind a pointer is one that may be null.
            Shape::Value if matches!(parameter.ty, Type::Int { .. }) => {
                body.before += &format!(
                    "\tvar {wire}: _Wire = null if {name} == null else _Wire.new()\n\
                     \tif {wire}:\n\t\t{}\n",
                    mapped.write(&wire, &format!("{wire}.whole({name})"), name)
                );
                ("Variant".into(), "null", wire)
            }
            _ => (ty.into(), "null", mapped.as_number(name)),
        };
        let default = if optional { format!(" = {omitted}") } else { String::new() };
        body.arguments.push(format!("{name}: {ty}{default}"));
        body.passed.push(passed);
    }

    fn pass_output(&self, abi: &Abi, body: &mut Body, parameter: &Parameter) {
        let (mapped, view) = (&mapped(abi, parameter), view_class::of(abi, &parameter.ty));
        let (name, ty) = (parameter.name.as_str(), mapped.name.as_str());
        let wire = format!("outputs[{}]", body.outputs);
        body.outputs += 1;
        let is_list = parameter.shape == Shape::Results;
        let is_state = mapped.is_class() && !matches!(parameter.ty, Type::Named(_));
        if is_state || (body.returned.is_some() && !is_list && mapped.is_class()) {
            body.arguments.push(format!("{name}: {ty}"));
            body.passed.push(format!("_Native.required({name})"));
            body.after += &format!("\t{name}._read({wire})\n");
            return;
        }
        body.passed.push("null".into());
        let returned = if !is_list {
            let failed = if mapped.is_class() { "null".into() } else { mapped.zero() };
            let viewed = view.map(|_| format!("{ty}.new()._view({wire}.data_array, 0)"));
            (ty.into(), failed, viewed.unwrap_or_else(|| mapped.read(&wire)))
        } else if parameter.ty.is_byte() && mapped.is_text() {
            (ty.into(), mapped.zero(), format!("{wire}.data_array.get_string_from_utf8()"))
        } else if parameter.ty.is_byte() {
            ("PackedByteArray".into(), "PackedByteArray()".into(), format!("{wire}.data_array"))
        } else {
            if body.returned.is_some() {
                body.arguments.push(format!("{name}: Array[{ty}]"));
                body.after += &format!("\t{name}.clear()\n");
            } else {
                body.after += &format!("\tvar {name}: Array[{ty}] = []\n");
            }
            body.after += &match view {
                Some(Struct { size, .. }) => format!(
                    "\tvar {name}_bytes := {wire}.data_array\n\
                     \tfor at: int in range(0, {name}_bytes.size(), {size}):\n\
                     \t\t{name}.append({ty}.new()._view({name}_bytes, at))\n"
                ),
                None => format!(
                    "\twhile {wire}.get_available_bytes() > 0:\n\t\t{name}.append({})\n",
                    mapped.read(&wire)
                ),
            };
            (format!("Array[{ty}]"), "[]".into(), name.into())
        };
        body.returned.get_or_insert(returned);
    }
}

/// A generator's state is a class of the addon's own.
fn mapped(abi: &Abi, parameter: &Parameter) -> Mapped {
    match &*parameter.name {
        "generator" => Mapped::class("SortieGenerator"),
        _ => Mapped::new(abi, &parameter.ty),
    }
}
