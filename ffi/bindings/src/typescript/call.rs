//! One C function as a method or a function. It returns its output, or an object if it has several.

use heck::{ToLowerCamelCase, ToUpperCamelCase};
use sortie_core::Coded;

use super::text::{block, comment, type_name};
use super::value::Value;
use crate::model::{Abi, Function, Parameter, Range, Shape, Type, is_internal};

/// The package's own members stand for these, which carry host data, or are read once or gathered.
const WRAPPED: &[&str] = &[
    "sortie_load",
    "sortie_save",
    "sortie_save_with",
    "sortie_peek_items",
    "sortie_content_info",
    "sortie_preflight",
    "sortie_plan_open",
];

#[derive(Default)]
pub struct Call<'a> {
    pub class: Option<&'a str>,
    /// If it is not, it is a function for the package's own classes, and takes their blocks of memory.
    pub is_public: bool,
    name: String,
    doc: String,
    takes_self: bool,
    is_refusable: bool,
    /// The name and the type of each, and whether it may be left out.
    arguments: Vec<(String, String, bool)>,
    before: String,
    passed: Vec<String>,
    /// What a refusal's message may say of the arguments.
    details: Vec<String>,
    after: String,
    /// The name, the type and the value of each.
    outputs: Vec<(String, String, String)>,
    /// The size of an entry, if it fills a list.
    listed_size: Option<usize>,
    statements: String,
}

pub fn methods(calls: &[Call<'_>], class: &str) -> String {
    calls.iter().filter(|it| it.class == Some(class)).map(Call::text).collect()
}

fn is_public(abi: &Abi, function: &Function) -> bool {
    let is_about_storage = |it: &Function| {
        it.name == function.name && abi.sizer(it).is_some()
            || abi.sizer(it).is_some_and(|sizer| sizer.name == function.name)
    };
    !WRAPPED.contains(&&*function.name)
        && !function.name.starts_with("sortie_amount_")
        && !abi.home(function).class.is_some_and(is_internal)
        && !abi.functions.iter().any(is_about_storage)
}

impl<'a> Call<'a> {
    pub fn new(abi: &'a Abi, function: &'a Function) -> Self {
        let mut call = Self {
            name: function.name.trim_start_matches("sortie_").to_lower_camel_case(),
            doc: comment(&function.doc.join(" ")),
            is_public: is_public(abi, function),
            is_refusable: function.facts.is_refusable,
            ..Self::default()
        };
        if call.is_public {
            let home = abi.home(function);
            (call.class, call.takes_self) = (home.class, home.takes_self);
            call.name = home.name.to_lower_camel_case();
        }
        for (at, parameter) in function.parameters.iter().enumerate() {
            let is_self = at == 0 && call.takes_self;
            let name = if is_self { "this".into() } else { parameter.name.to_lower_camel_case() };
            match parameter.shape {
                Shape::Storage | Shape::NewStorage => call.add_storage(parameter, name),
                // The dice's state is the one number that is both read and written.
                _ if name == "generator" => call.add_generator(),
                _ if parameter.written && !is_self => call.add_output(abi, parameter, name),
                _ => call.add_input(abi, parameter, name),
            }
            call.add_ranges(abi, function, parameter);
        }
        if function.name == "sortie_check_parse" {
            call.details.push("r.column(Check.errorColumn, line)".into());
        }
        call.statements = call.statements(abi, function);
        call
    }

    fn add_storage(&mut self, parameter: &Parameter, name: String) {
        let Type::Storage(class) = &parameter.ty else { unreachable!("storage is opaque") };
        let block = if !self.is_public {
            self.arguments.push((name.clone(), "m.Block".into(), false));
            name
        } else if class == "SortieContent" && self.class == Some("SortieKingdom") {
            "this.content.block".into()
        } else {
            if name != "this" {
                self.arguments.push((name.clone(), type_name(class).into(), false));
            }
            format!("{name}.block")
        };
        self.passed.push(format!("{block}.at"));
        self.passed.extend((parameter.shape == Shape::NewStorage).then(|| format!("{block}.size")));
    }

    fn add_generator(&mut self) {
        self.arguments.push(("generator".into(), "{ state: bigint }".into(), false));
        self.before += "const generatorAt = m.place(8);\n\
            m.put64(generatorAt, v.asBits(generator.state, \"generator.state\"));\n";
        self.passed.push("generatorAt".into());
        self.after += "generator.state = v.readBits(generatorAt);\n";
    }

    fn add_input(&mut self, abi: &Abi, parameter: &Parameter, name: String) {
        let (label, is_optional) = (format!("\"{name}\""), parameter.facts.is_optional);
        let value = || Value::new(abi, &parameter.ty, &parameter.facts);
        let size = abi.size_and_align(&parameter.ty).0;
        let (given, passed) = match parameter.shape {
            Shape::Number => (value().given, value().pass(&name, &label)),
            Shape::Text => {
                self.details.push(format!("r.quoted({label}, {name})"));
                ("string".into(), format!("v.placeText({name}, {label})"))
            }
            Shape::List if parameter.ty == Type::Char => {
                self.before += &format!("const {name}Bytes = v.encoded({name}, {label});\n");
                self.passed.push(format!("v.placeBytes({name}Bytes, {label})"));
                self.passed.push(format!("{name}Bytes.length"));
                return self.arguments.push((name, "string".into(), false));
            }
            Shape::List if parameter.ty.is_byte() => {
                ("Uint8Array".into(), format!("v.placeBytes({name}, {label})"))
            }
            Shape::List => {
                let writer = value().writer();
                (value().given_list(), format!("v.placeList({name}, {label}, {size}, {writer})"))
            }
            _ if name == "this" => {
                let write = value().write("thisAt", "this", &label);
                self.before += &format!("const thisAt = m.place({size});\n{write};\n");
                if parameter.written {
                    self.after += &format!("Object.assign(this, {});\n", value().read("thisAt"));
                }
                return self.passed.push("thisAt".into());
            }
            _ => (
                value().given,
                format!("v.placeOne({name}, {label}, {size}, {})", value().writer()),
            ),
        };
        // A number is passed by pointer so that it can be null.
        let is_nullable =
            parameter.shape == Shape::Value && !matches!(parameter.ty, Type::Named(_));
        let may_lack = is_optional || is_nullable;
        self.passed.push(if may_lack { format!("{name} == null ? 0 : {passed}") } else { passed });
        if parameter.shape == Shape::List {
            let length = if may_lack { "?.length ?? 0" } else { ".length" };
            self.passed.push(format!("{name}{length}"));
        }
        self.arguments.push((
            name,
            if is_nullable { given + " | null" } else { given },
            is_optional,
        ));
    }

    fn add_output(&mut self, abi: &Abi, parameter: &Parameter, name: String) {
        let value = || Value::new(abi, &parameter.ty, &parameter.facts);
        let size = abi.size_and_align(&parameter.ty).0;
        if parameter.shape == Shape::Value {
            self.before += &format!("const {name}At = m.place({size});\n");
            self.passed.push(format!("{name}At"));
            let read = value().read(&format!("{name}At"));
            return self.outputs.push((name, value().shown, read));
        }
        assert!(self.listed_size.replace(size).is_none(), "{} fills two lists", self.name);
        self.passed.push("itemsAt, capacity, countAt".into());
        self.outputs.push(match parameter.ty {
            Type::Char => (name, "string".into(), "v.readText(list.at, list.count)".into()),
            _ if size == 1 => {
                (name, "Uint8Array<ArrayBuffer>".into(), "v.readBytes(list.at, list.count)".into())
            }
            _ => (name, value().shown + "[]", value().read_list("list.at", "list.count", size)),
        });
    }

    fn add_ranges(&mut self, abi: &Abi, function: &Function, parameter: &Parameter) {
        let content = match self.class {
            Some("SortieKingdom") => "this.content",
            Some("SortieContent") => "this",
            _ => return,
        };
        let name = parameter.name.to_lower_camel_case();
        for ranged in abi.ranges(function, parameter) {
            let field = ranged.field.unwrap_or_default().to_lower_camel_case();
            self.details.push(match ranged.range {
                Range::Rows { first, count } => format!(
                    "r.outsideRows(status, \"{name}\", {name}, {first}, {content}.info.{})",
                    count.to_lower_camel_case()
                ),
                Range::Argument(kind) => format!(
                    "r.outside(status, \"{name}\", {name}, \"{field}\", {content}.argumentRange(\"{}\"), {})",
                    kind.name(),
                    ranged.allows_zero
                ),
            });
        }
    }

    fn statements(&mut self, abi: &Abi, function: &Function) -> String {
        let call = format!("m.wasm.{}({})", function.symbol, self.passed.join(", "));
        let status = match (&function.returns, self.listed_size) {
            (Type::Status, None) => format!("const status = {call};"),
            (Type::Status, Some(size)) => format!(
                "const list = v.listed({size}, (itemsAt, capacity, countAt) => {call});\n\
                 const status = list.status;"
            ),
            (Type::Pointer { .. }, _) => {
                self.outputs.push((String::new(), "string".into(), format!("v.readText({call})")));
                String::new()
            }
            (returned, _) => {
                assert!(abi.size_and_align(returned).0 == 4, "{} returns no u32", function.name);
                self.outputs.push((String::new(), "number".into(), format!("{call} >>> 0")));
                String::new()
            }
        };
        let details: String = self.details.iter().map(|detail| format!(", {detail}")).collect();
        let checked = match &*status {
            "" => status,
            _ => format!("{status}\nif (status !== 0) throw r.refusal(status{details});\n"),
        };
        let returned = match &self.outputs[..] {
            [] => String::new(),
            [(_, _, value)] => format!("return {value};"),
            _ => {
                format!("return {};", self.object_of(|(name, _, value)| format!("{name}: {value}")))
            }
        };
        let body = block(&format!("{}{checked}{}{returned}", self.before, self.after));
        format!("m.enter();\ntry {} finally {}", body.trim_end(), block("m.leave();"))
    }

    fn object_of(&self, member: impl Fn(&(String, String, String)) -> String) -> String {
        format!("{{ {} }}", self.outputs.iter().map(member).collect::<Vec<_>>().join(", "))
    }

    pub fn text(&self) -> String {
        let returns = match &self.outputs[..] {
            [] => "void".into(),
            [(_, shown, _)] => shown.clone(),
            _ => self.object_of(|(name, shown, _)| format!("{name}: {shown}")),
        };
        let declared = self.arguments.iter().enumerate().map(|(at, (name, given, is_optional))| {
            match (is_optional, self.arguments[at..].iter().all(|it| it.2)) {
                (true, true) => format!("{name}?: {given}"),
                (true, false) => format!("{name}: {given} | undefined"),
                _ => format!("{name}: {given}"),
            }
        });
        let (name, declared) = (&self.name, declared.collect::<Vec<_>>().join(", "));
        let kind = match self.class {
            None => "export function ",
            Some(_) if self.takes_self => "",
            Some(_) => "static ",
        };
        let mut text = format!(
            "{}{kind}{name}({declared}): {returns} {}\n",
            self.doc,
            block(&self.statements)
        );
        if self.is_refusable && self.takes_self {
            let names: Vec<_> = self.arguments.iter().map(|it| &*it.0).collect();
            text += &format!(
                "/** `{name}`, which gives a refusal back instead of throwing it. */\n\
                 try{}({declared}): Attempt<{returns}> {}\n",
                name.to_upper_camel_case(),
                block(&format!("return r.attempt(() => this.{name}({}));", names.join(", ")))
            );
        }
        text
    }
}
