//! The C ABI as plain data, for the generators. Building it enforces the ABI's conventions.

mod facts;
mod group;
mod home;
mod parameter;
mod symbol;
mod types;

use std::path::Path;

use cbindgen::Bindings;
use cbindgen::ir::{self, ItemContainer};
use heck::ToShoutySnakeCase;
use sortie_core::Label;
use sortie_core::battle::Argument;

pub use self::facts::{Facts, ID_KINDS, Range, is_fact};
pub use self::group::Group;
pub use self::home::Home;
pub use self::parameter::{Parameter, Shape};
pub use self::types::Type;

pub struct Abi {
    pub constants: Vec<Constant>,
    /// Every `SORTIE_ERROR_*`.
    pub errors: Enum,
    pub enums: Vec<Enum>,
    /// Each comes after the structs that it contains.
    pub structs: Vec<Struct>,
    pub storage: Vec<Storage>,
    pub groups: Vec<Group>,
    pub functions: Vec<Function>,
    aliases: Vec<ir::Typedef>,
}

/// An opaque type.
pub struct Storage {
    pub name: String,
    pub doc: Vec<String>,
}

pub struct Constant {
    pub name: String,
    pub doc: Vec<String>,
    pub value: u64,
}

pub struct Enum {
    pub name: String,
    pub text: String,
    /// Whether its values are bits, which may be summed.
    pub is_set: bool,
    pub variants: Vec<Variant>,
}

pub struct Variant {
    /// In `snake_case`.
    pub name: String,
    pub c_name: String,
    pub text: String,
    pub code: u32,
}

pub struct Struct {
    pub name: String,
    pub doc: Vec<String>,
    pub facts: Facts,
    pub size: usize,
    pub align: usize,
    pub fields: Vec<Field>,
}

pub struct Field {
    pub name: String,
    pub doc: Vec<String>,
    pub facts: Facts,
    pub ty: Type,
    pub offset: usize,
    pub size: usize,
}

pub struct Function {
    pub name: String,
    /// What the library exports: the name, with the ABI's version if a host can begin with it.
    pub symbol: String,
    pub doc: Vec<String>,
    pub facts: Facts,
    pub arguments: Vec<(String, Type)>,
    /// The arguments, with each pointer joined to its lengths.
    pub parameters: Vec<Parameter>,
    pub returns: Type,
    /// Its place in [`Abi::groups`].
    pub group: usize,
}

/// A number that a call may refuse as out of range.
pub struct Ranged<'a> {
    pub field: Option<&'a str>,
    pub range: &'a Range,
    pub allows_zero: bool,
}

/// Whether wrappers keep a type to themselves. Each has a class of its own that drives a session.
pub fn is_internal(type_name: &str) -> bool {
    ["Keeper", "Session"].iter().any(|it| type_name.trim_start_matches("Sortie").starts_with(it))
}

impl Function {
    pub fn is_only_in_c(&self) -> bool {
        // A wrapper's session has a keeper inside it.
        self.facts.is_only_in_c || self.name.starts_with("sortie_keeper_")
    }
}

impl Field {
    pub fn is_padding(&self) -> bool {
        self.name.starts_with("padding")
    }

    /// `loot_count` counts `loot`, `face_count` counts `faces`, and `penalty_count`, `penalties`.
    pub fn counts(&self, list: &Self) -> bool {
        let Some(one) = self.name.strip_suffix("_count") else { return false };
        let plurals = [one.into(), format!("{one}s"), format!("{}ies", one.trim_end_matches('y'))];
        matches!(list.ty, Type::Array(..)) && plurals.contains(&list.name)
    }
}

impl Abi {
    pub fn new(bindings: &Bindings, ffi_source: &Path) -> Self {
        let mut abi = Self {
            constants: Vec::new(),
            errors: Enum::new("Error", "Why a call failed.", sortie_ffi::status::errors()),
            enums: sortie_ffi::enums::enums()
                .map(|listed| Enum::new(listed.name, listed.text, listed.labels.iter()))
                .collect(),
            structs: Vec::new(),
            storage: Vec::new(),
            groups: Group::all(ffi_source),
            functions: Vec::new(),
            aliases: Vec::new(),
        };
        abi.constants = bindings.constants.iter().map(constant).collect();
        for item in &bindings.items {
            match item {
                ItemContainer::Struct(parsed) => abi.structs.push(abi.laid_out(parsed)),
                ItemContainer::OpaqueItem(parsed) => abi.storage.push(Storage {
                    name: parsed.export_name.clone(),
                    doc: doc(&parsed.documentation),
                }),
                ItemContainer::Typedef(parsed) => abi.aliases.push(parsed.clone()),
                _ => {}
            }
        }
        abi.functions = bindings.functions.iter().map(|parsed| abi.function(parsed)).collect();
        abi
    }

    pub fn find_enum(&self, name: &str) -> Option<&Enum> {
        self.enums.iter().find(|known| known.name == name)
    }

    pub fn find_struct(&self, name: &str) -> Option<&Struct> {
        self.structs.iter().find(|known| known.name == name)
    }

    /// The call that sizes the storage which a function fills: its own, or else that of the type.
    pub fn sizer(&self, function: &Function) -> Option<&Function> {
        function.parameters.first().filter(|first| first.shape == Shape::NewStorage)?;
        let find = |stem: &str| self.functions.iter().find(|it| it.name == format!("{stem}_size"));
        find(&function.name).or(find(function.name.rsplit_once('_')?.0))
    }

    /// Each number in a parameter that has a range: the parameter itself, or fields of it. It takes a
    /// game's content to ask what the range is.
    pub fn ranges<'a>(&'a self, of: &Function, parameter: &'a Parameter) -> Vec<Ranged<'a>> {
        let is_of_a_game = of.parameters.iter().any(|it| {
            matches!(&it.ty, Type::Storage(name) if name == "SortieKingdom" || name == "SortieContent")
        });
        let ranged = |field, facts: &'a Facts| {
            Some(Ranged { field, range: facts.range.as_ref()?, allows_zero: facts.allows_zero })
        };
        match &parameter.ty {
            _ if parameter.written || !is_of_a_game => Vec::new(),
            Type::Named(name) => (self.find_struct(name).iter().flat_map(|it| &it.fields))
                .filter_map(|field| ranged(Some(&*field.name), &field.facts))
                .collect(),
            _ => Vec::from_iter(ranged(None, &parameter.facts)),
        }
    }

    /// Whether the library ever reads this struct.
    pub fn is_input(&self, owner: &Struct) -> bool {
        let names = |ty: &Type| matches!(ty, Type::Named(name) if *name == owner.name);
        let holds = |field: &Field| match &field.ty {
            Type::Array(element, _) => names(element),
            other => names(other),
        };
        let mut arguments = self.functions.iter().flat_map(|function| &function.arguments);
        arguments.any(|(_, ty)| matches!(ty, Type::Pointer { to, mutable: false } if names(to)))
            || self
                .structs
                .iter()
                .any(|outer| outer.fields.iter().any(holds) && self.is_input(outer))
    }

    /// Alignment is as on 64-bit targets, the strictest.
    pub fn size_and_align(&self, ty: &Type) -> (usize, usize) {
        match ty {
            Type::Status | Type::Flag | Type::Enum(_) => (4, 4),
            Type::Char => (1, 1),
            Type::Int { bytes, .. } | Type::Float { bytes } => (*bytes, *bytes),
            Type::Named(name) => {
                let found = self.find_struct(name).unwrap_or_else(|| panic!("{name} is unknown"));
                (found.size, found.align)
            }
            Type::Array(element, length) => {
                let (size, align) = self.size_and_align(element);
                (size * length, align)
            }
            Type::Storage(_) | Type::Pointer { .. } => panic!("{ty:?} has no fixed size"),
        }
    }

    fn laid_out(&self, parsed: &ir::Struct) -> Struct {
        let name = parsed.export_name.clone();
        let (mut offset, mut align, mut fields) = (0, 1, Vec::new());
        for field in &parsed.fields {
            let ty = self.converted(&field.ty);
            let (size, field_align) = self.size_and_align(&ty);
            assert!(offset % field_align == 0, "{name} has padding before {}", field.name);
            let doc = doc(&field.documentation);
            let facts = self.facts_of(&field.ty).with(&field.documentation, None);
            fields.push(Field { name: field.name.clone(), doc, facts, ty, offset, size });
            offset += size;
            align = align.max(field_align);
        }
        assert!(offset % align == 0, "{name} has padding at its end");
        let facts = Facts::default().with(&parsed.documentation, None);
        Struct { name, doc: doc(&parsed.documentation), facts, size: offset, align, fields }
    }

    fn function(&self, parsed: &ir::Function) -> Function {
        let symbol = parsed.path.name().to_owned();
        let name = symbol::without_version(&symbol).to_owned();
        let by_value = |ty: &ir::Type| {
            let ty = self.converted(ty);
            assert!(!matches!(ty, Type::Named(_)), "{name} passes a struct by value");
            ty
        };
        let arguments: Vec<_> = parsed
            .args
            .iter()
            .map(|argument| (argument.name.clone().unwrap_or_default(), by_value(&argument.ty)))
            .collect();
        let returns = by_value(&parsed.ret);
        let group = self.groups.iter().position(|group| group.defines(&name));
        let group = group.unwrap_or_else(|| panic!("{name} is in none of the header's groups"));
        for about in facts::stated(&parsed.documentation).flat_map(|it| it.1.split_whitespace()) {
            assert!(arguments.iter().any(|it| it.0 == about), "{name} has no argument {about}");
        }
        let parameters = Parameter::all(&arguments, |at, name| {
            let mut facts = self.facts_of(&parsed.args[at].ty);
            // Text is an id if it is called by a kind of id.
            let is_text = matches!(&arguments[at].1, Type::Pointer { to, .. }
                if **to == Type::Char || **to == Type::Named("SortieId".into()));
            facts.id = facts::id_kind(name).filter(|_| is_text);
            facts.range = facts.range.or(facts.is_slot.then_some(Range::Argument(Argument::Slot)));
            facts.with(&parsed.documentation, Some(name))
        });
        let (doc, facts) =
            (doc(&parsed.documentation), Facts::default().with(&parsed.documentation, None));
        symbol::check(&symbol, &parameters);
        Function { name, symbol, doc, facts, arguments, parameters, returns, group }
    }

    fn alias(&self, ty: &ir::Type) -> Option<&ir::Typedef> {
        match ty {
            ir::Type::Ptr { ty, .. } => self.alias(ty),
            ir::Type::Path(path) => self.aliases.iter().find(|it| it.export_name == path.name()),
            _ => None,
        }
    }

    fn facts_of(&self, ty: &ir::Type) -> Facts {
        self.alias(ty).iter().fold(Facts::default(), |none, it| none.with(&it.documentation, None))
    }

    fn converted(&self, ty: &ir::Type) -> Type {
        match ty {
            ir::Type::Ptr { ty, is_const, .. } => {
                Type::Pointer { to: Box::new(self.converted(ty)), mutable: !is_const }
            }
            ir::Type::Path(path) => match path.name().trim_start_matches("Sortie") {
                "Status" => Type::Status,
                "Flag" => Type::Flag,
                name if self.find_enum(name).is_some() => Type::Enum(name.into()),
                _ if self.storage.iter().any(|known| known.name == path.name()) => {
                    Type::Storage(path.name().into())
                }
                _ => self
                    .alias(ty)
                    .map_or(Type::Named(path.name().into()), |it| self.converted(&it.aliased)),
            },
            ir::Type::Array(element, length) => {
                Type::Array(Box::new(self.converted(element)), self.length(length.as_str()))
            }
            ir::Type::Primitive(primitive) => match primitive.to_repr_rust() {
                "c_char" => Type::Char,
                "f32" => Type::Float { bytes: 4 },
                "f64" => Type::Float { bytes: 8 },
                name => match name.get(1..).and_then(|bits| bits.parse::<usize>().ok()) {
                    Some(bits) => Type::Int { signed: name.starts_with('i'), bytes: bits / 8 },
                    None => panic!("{name} is not a fixed-width number"),
                },
            },
            ir::Type::FuncPtr { .. } => panic!("the ABI has no callbacks"),
        }
    }

    fn length(&self, written: &str) -> usize {
        let named = self.constants.iter().find(|constant| constant.name == written);
        named.map_or_else(|| written.parse().expect("a length is a number"), |c| c.value as usize)
    }
}

impl Enum {
    fn new<'a>(name: &str, text: &str, labels: impl Iterator<Item = &'a Label>) -> Self {
        let mut variants: Vec<Variant> = Vec::new();
        for label in labels {
            let variant = label.name.to_string_lossy().into_owned();
            let taken = variants.iter().any(|v| v.code == label.code || v.name == variant);
            assert!(!taken, "{name} uses {variant} or {} twice", label.code);
            variants.push(Variant {
                c_name: format!(
                    "SORTIE_{}_{}",
                    name.to_shouty_snake_case(),
                    variant.to_uppercase()
                ),
                name: variant,
                text: label.text.to_string_lossy().into_owned(),
                code: label.code,
            });
        }
        let is_set = name.ends_with("Warning") || name == "SelfCareReagent";
        Self { name: name.into(), text: text.into(), is_set, variants }
    }
}

fn constant(parsed: &ir::Constant) -> Constant {
    let name = parsed.export_name.clone();
    let value = match &parsed.value {
        ir::Literal::Expr(text) => text.trim_end_matches(['u', 'l']).parse().ok(),
        _ => None,
    };
    let value = value.unwrap_or_else(|| panic!("{name} must be a plain decimal number"));
    Constant { name, doc: doc(&parsed.documentation), value }
}

/// A last paragraph that opens with "In C," is about memory that the wrappers manage, and is left out.
fn doc(parsed: &ir::Documentation) -> Vec<String> {
    let lines =
        parsed.doc_comment.iter().filter(|line| !is_fact(line)).map(|line| line.trim().to_owned());
    lines.take_while(|line| !line.starts_with("In C,")).collect()
}
