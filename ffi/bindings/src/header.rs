//! `include/sortie.h`: cbindgen's output, with the calls in groups, and the core's enums, which
//! cbindgen cannot see, as macros.

use cbindgen::Bindings;
use cbindgen::ir::ItemContainer;

use crate::model::{Abi, Enum, Group, is_fact};
use crate::source::File;

const AMOUNT_NOTE: &str = " An amount: past 2^53 - 1, work on it only with `sortie_amount_*`.";

pub fn file(mut bindings: Bindings, abi: &Abi) -> File {
    let macros: String = std::iter::once(&abi.errors).chain(&abi.enums).map(macros).collect();
    bindings.config.after_includes = Some(symbols(abi) + macros.trim_end());
    for (parsed, function) in bindings.functions.iter_mut().zip(&abi.functions) {
        parsed.path = cbindgen::ir::Path::new(&function.name);
    }
    for item in &mut bindings.items {
        let ItemContainer::Struct(parsed) = item else { continue };
        let listed = abi.find_struct(&parsed.export_name).expect("the model has every struct");
        for (parsed, field) in parsed.fields.iter_mut().zip(&listed.fields) {
            if field.facts.is_amount {
                parsed.documentation.doc_comment.push(AMOUNT_NOTE.into());
            }
        }
    }
    let group_of = |name: &str| abi.functions.iter().find(|it| it.name == name).map(|it| it.group);
    bindings.functions.sort_by_key(|function| group_of(function.path.name()));
    let mut bytes = Vec::new();
    bindings.write(&mut bytes);
    let whole = String::from_utf8(bytes).expect("the source is UTF-8");
    let lines = whole.split_inclusive('\n');
    let mut text: String = lines.filter(|it| !is_fact(it.trim_start_matches([' ', '*']))).collect();
    for (at, group) in abi.groups.iter().enumerate() {
        let mut members = abi.functions.iter().filter(|function| function.group == at);
        let first = members.next().expect("a group has a call");
        let last = members.next_back().unwrap_or(first);
        let start = text[..declaration(&text, &first.name)].rfind("/**").expect("calls have docs");
        text.insert_str(start, &opening(group));
        let last = declaration(&text, &last.name);
        let end = last + text[last..].find(";\n").expect("a declaration ends") + 2;
        text.insert_str(end, "\n/** @} */\n");
    }
    File { path: "include/sortie.h".into(), text }
}

/// Where a function is declared. Comments put its name in backticks.
fn declaration(text: &str, name: &str) -> usize {
    let mut places = text.match_indices(&format!("{name}(")).map(|(at, _)| at).collect::<Vec<_>>();
    places.retain(|&at| text[..at].ends_with([' ', '*']));
    *places.last().expect("cbindgen declares every function")
}

fn opening(Group { source, title, doc, .. }: &Group) -> String {
    let name = source.trim_end_matches(".rs").replace('/', "_");
    let doc: String =
        doc.iter().map(|line| format!(" * {line}").trim_end().to_owned() + "\n").collect();
    format!("/**\n * @defgroup sortie_group_{name} {title}\n *\n{doc} * @{{\n */\n\n")
}

fn symbols(abi: &Abi) -> String {
    let mut text = String::from(
        "\n/* A host can begin with any of these calls, so their symbols carry SORTIE_ABI_VERSION. */\n\n",
    );
    for function in abi.functions.iter().filter(|it| it.symbol != it.name) {
        text += &format!("#define {} {}\n", function.name, function.symbol);
    }
    text
}

fn macros(listed: &Enum) -> String {
    let mut text = format!("\n/* {}: {} */\n\n", listed.name, listed.text);
    for variant in &listed.variants {
        text += &format!("/** {} */\n#define {} {}\n", variant.text, variant.c_name, variant.code);
    }
    text
}
