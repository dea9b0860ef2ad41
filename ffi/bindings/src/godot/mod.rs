//! The generated part of the Godot addon: the shim's table, and a GDScript class for each struct and
//! each kind of storage. A function becomes a method of the class that it takes first.

mod docs;
mod hints;
mod method;
mod ranges;
mod shim;
mod struct_class;
mod types;
mod view_class;

use heck::ToSnakeCase;

use self::docs::Docs;
use self::method::Method;
use self::types::script_name;
use crate::model::{Abi, Enum};
use crate::source::{File, NOTICE};

const FOLDER: &str = "ffi/godot/addons/sortie/generated";

pub fn files(abi: &Abi) -> Vec<File> {
    let methods = Method::all(abi);
    let docs = Docs::new(abi, methods.iter().map(Method::link));
    let class = |name: &str, doc: &str, mut body: String| {
        body += &hints::idiom(name);
        for method in methods.iter().filter(|method| method.class == name) {
            body += &method.script(abi, &docs);
        }
        script(name, &docs.comment(doc), &body)
    };
    let root = class(hints::ROOT_CLASS, hints::ROOT_DOC, root(abi, &docs));
    let mut files = vec![shim::file(abi), ranges::file(abi), root];
    let is_offered = |name: &str| {
        ![types::ID, "SortieSessionHost"].contains(&name) && !name.starts_with("SortieKeeper")
    };
    for listed in abi.storage.iter().filter(|listed| is_offered(&listed.name)) {
        files.push(class(
            &listed.name,
            &listed.doc.join(" "),
            "\nvar _storage: RefCounted\n".into(),
        ));
    }
    for listed in abi.structs.iter().filter(|listed| is_offered(&listed.name)) {
        files.push(class(
            &listed.name,
            &listed.doc.join(" "),
            struct_class::script(abi, &docs, listed),
        ));
    }
    files
}

fn script(class: &str, doc: &str, body: &str) -> File {
    let mut helpers = String::new();
    for helper in ["Native", "Wire"].iter().filter(|helper| body.contains(&format!("_{helper}"))) {
        let file = helper.to_lowercase();
        helpers += &format!("const _{helper} := preload(\"../internal/{file}.gd\")\n");
    }
    let text = format!(
        "# gdlint: disable=max-line-length,max-public-methods,max-file-lines,class-definitions-order\n\
         # {NOTICE} Do not edit.\n\
         class_name {}\nextends RefCounted\n{doc}\n{helpers}{body}",
        script_name(class)
    );
    File { path: format!("{FOLDER}/{}.gd", class.to_snake_case()), text }
}

fn root(abi: &Abi, docs: &Docs) -> String {
    let mut text = format!("\n## What a call came to.\nenum Status {{\n{}", hints::OWN_STATUSES);
    text += &variants(&abi.errors, docs);
    for listed in &abi.enums {
        text += &format!("\n{}enum {} {{\n", docs.comment(&listed.text), script_name(&listed.name));
        text += &variants(listed, docs);
    }
    text += "\n";
    for constant in abi.constants.iter().filter(|constant| hints::is_offered(constant)) {
        text += &docs.comment(&constant.doc.join(" "));
        let name = constant.name.trim_start_matches("SORTIE_");
        text += &format!("const {name}: int = {}\n", constant.value as i64);
    }
    text
}

fn variants(listed: &Enum, docs: &Docs) -> String {
    let lines = listed.variants.iter().map(|variant| {
        let (name, text) = (variant.name.to_uppercase(), docs.marked_up(&variant.text));
        format!("\t## {text}\n\t{name} = {},\n", variant.code)
    });
    lines.collect::<String>() + "}\n"
}
