//! The generated part of the JavaScript package: the module's exports, the enums and constants, a
//! reader and a writer for each struct, and every call.

mod call;
mod enums;
mod structs;
mod text;
mod value;

use self::call::Call;
use self::text::{block, type_name};
use crate::model::{Abi, Function, Type, is_internal};
use crate::source::{File, NOTICE};

/// What generated code may name. A file imports those that it does.
const IMPORTS: &[(&str, &str)] = &[
    ("e.", r#"import * as e from "./enums.js";"#),
    ("s.", r#"import * as s from "./structs.js";"#),
    ("m.", r#"import * as m from "../internal/memory.js";"#),
    ("r.", r#"import * as r from "../internal/refusal.js";"#),
    ("v.", r#"import * as v from "../internal/values.js";"#),
    ("Amount", r#"import type { Amount } from "../amount.js";"#),
    ("AmountLike", r#"import type { AmountLike } from "../amount.js";"#),
    ("Attempt", r#"import type { Attempt } from "../errors.js";"#),
    ("Content", r#"import type { Content } from "../content.js";"#),
    ("Kingdom", r#"import type { Kingdom } from "../kingdom.js";"#),
    ("Stored", r#"import { Stored } from "../stored.js";"#),
];

pub fn files(abi: &Abi) -> Vec<File> {
    let offered = abi.functions.iter().filter(|function| !function.is_only_in_c());
    let calls: Vec<_> = offered.map(|function| Call::new(abi, function)).collect();
    let plain = |is_public: bool| -> String {
        let plain = calls.iter().filter(|it| it.class.is_none() && it.is_public == is_public);
        plain.map(Call::text).collect()
    };
    vec![
        file("exports", &exports(abi)),
        file("enums", &enums::all(abi)),
        file("structs", &structs::all(abi, &calls)),
        file("classes", &classes(abi, &calls)),
        file("functions", &plain(true)),
        file("internal", &plain(false)),
        file("index", &index(abi, &calls)),
    ]
}

fn file(name: &str, body: &str) -> File {
    let path = format!("ffi/js/src/generated/{name}.ts");
    // A file names its own declarations plainly.
    let own = IMPORTS.iter().find(|(_, line)| line.contains(&format!("\"./{name}.js")));
    let body = own.map_or(body.into(), |(prefix, _)| text::without_word(body, prefix));
    let used = IMPORTS.iter().filter(|(word, _)| text::uses(&body, word));
    let imports: String = used.map(|(_, line)| format!("{line}\n")).collect();
    File { path, text: format!("// {NOTICE} Do not edit.\n{imports}\n{}\n", body.trim_end()) }
}

fn exports(abi: &Abi) -> String {
    let raw =
        |ty: &Type| if matches!(ty, Type::Int { bytes: 8, .. }) { "bigint" } else { "number" };
    let declared = |function: &Function| {
        let arguments: Vec<_> =
            function.arguments.iter().map(|(name, ty)| format!("{name}: {}", raw(ty))).collect();
        format!("{}({}): {};\n", function.symbol, arguments.join(", "), raw(&function.returns))
    };
    let functions: String = abi.functions.iter().map(declared).collect();
    let body =
        format!("memory: WebAssembly.Memory;\n__heap_base: WebAssembly.Global;\n{functions}");
    format!("export interface Exports {}", block(&body))
}

/// The calls on each kind of storage. The package's class of that name extends this one.
fn classes(abi: &Abi, calls: &[Call<'_>]) -> String {
    let class = |name: &str| {
        let needed = match name {
            "SortieKingdom" => "abstract readonly content: Content;\n\n",
            "SortieContent" => "abstract readonly info: s.ContentInfo;\n\n",
            _ => "",
        };
        let body = needed.to_owned() + &call::methods(calls, name);
        format!("export abstract class {}Calls extends Stored {}\n", type_name(name), block(&body))
    };
    abi.storage.iter().filter(|it| !is_internal(&it.name)).map(|it| class(&it.name)).collect()
}

/// All that a game may import from these files.
fn index(abi: &Abi, calls: &[Call<'_>]) -> String {
    let listed = |names: Vec<String>| {
        block(&names.iter().map(|name| format!("{name},\n")).collect::<String>())
    };
    format!(
        "export {} from \"./enums.js\";\nexport {} from \"./structs.js\";\n\
         export * from \"./functions.js\";",
        listed(enums::public_names(abi)).trim_end(),
        listed(structs::public_names(abi, calls)).trim_end()
    )
}
