//! The C ABI as plain data, for the generators. Building it enforces the ABI's conventions.

mod group;
mod parameter;
mod symbol;
mod types;

use std::path::Path;

use cbindgen::Bindings;
use cbindgen::ir::{self, ItemContainer};
use heck::ToShoutySnakeCase;
use sortie_core::Label;

pub use self::group::Group;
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
    pub size: usize,
    pub align: usize,
    pub fields: Vec<Field>,
}

pub struct Field {
    pub name: String,
    pub doc: Vec<String>,
    pub ty: Type,
    pub offset: usize,
    pub size: usize,
}

pub struct Function {
    pub name: String,
    /// What the library exports: the name, with the ABI's version if a host can begin with it.
    pub symbol: String,
    pub doc: Vec<String>,
    pub arguments: Vec<(String, Type)>,
    /// The arguments, with each pointer joined to its lengths.
    pub parameters: Vec<Parameter>,
    pub returns: Type,
    /// Its place in [`Abi::groups`].
    pub group: usize,
}

/// Arguments that a wrapper lets its caller leave out, which passes null.
const OPTIONAL: &[(&str, &[&str])] = &[
    ("sortie_check_parse", &["default_dice"]),
    ("sortie_check_line", &["line_template", "stat_name", "result_word"]),
    ("sortie_check_text", &["stat_name", "result_word"]),
    ("sortie_volley_init", &["tuning"]),
    ("sortie_preflight", &["contributions", "values", "errors"]),
    ("sortie_launch", &["revisions", "receipt"]),
    ("sortie_kingdom_size_for", &["save"]),
    ("sortie_save_max_size_for", &["save"]),
    ("sortie_grant", &["stacks"]),
    ("sortie_spend", &["stacks"]),
];

/// Calls that a wrapper has no use for, since it gives each kingdom the storage that it needs.
const ONLY_IN_C: &[&str] = &["sortie_kingdom_size"];

/// Whether wrappers keep a type to themselves. Each has a class of its own that drives a session.
pub fn is_internal(type_name: &str) -> bool {
    ["Keeper", "Session"].iter().any(|it| type_name.trim_start_matches("Sortie").starts_with(it))
}

impl Function {
    pub fn is_only_in_c(&self) -> bool {
        // A wrapper's session has a keeper inside it.
        ONLY_IN_C.contains(&self.name.as_str()) || self.name.starts_with("sortie_keeper_")
    }

    pub fn is_optional(&self, parameter: &Parameter) -> bool {
        OPTIONAL.iter().any(|(name, left)| *name == self.name && left.contains(&&*parameter.name))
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
        };
        abi.constants = bindings.constants.iter().map(constant).collect();
        for item in &bindings.items {
            match item {
                ItemContainer::Struct(parsed) => abi.structs.push(abi.laid_out(parsed)),
                ItemContainer::OpaqueItem(parsed) => abi.storage.push(Storage {
                    name: parsed.export_name.clone(),
                    doc: doc(&parsed.documentation),
                }),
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
            fields.push(Field { name: field.name.clone(), doc, ty, offset, size });
            offset += size;
            align = align.max(field_align);
        }
        assert!(offset % align == 0, "{name} has padding at its end");
        Struct { name, doc: doc(&parsed.documentation), size: offset, align, fields }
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
        let (doc, parameters) = (doc(&parsed.documentation), Parameter::all(&arguments));
        symbol::check(&symbol, &parameters);
        Function { name, symbol, doc, arguments, parameters, returns, group }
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
                _ => Type::Named(path.name().into()),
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
    let lines = parsed.doc_comment.iter().map(|line| line.trim().to_owned());
    lines.take_while(|line| !line.starts_with("In C,")).collect()
}
