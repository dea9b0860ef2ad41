//! The header's macros. An enum's values are their fixed names, and a set's are numbers to sum.

use super::text::{block, comment};
use crate::model::{Abi, Constant, Enum, is_internal};

pub fn all(abi: &Abi) -> String {
    let constant = |listed: &Constant| {
        let value = match &*listed.name {
            "SORTIE_NEVER" => "Infinity".into(),
            "SORTIE_NO_SLOT" => "-1".into(),
            _ if listed.value >> 53 > 0 => format!("{}n", listed.value),
            _ => listed.value.to_string(),
        };
        format!("{}export const {} = {value};\n", comment(&listed.doc.join(" ")), name(listed))
    };
    let enums =
        abi.enums.iter().map(|it| if it.is_set { bits(it) } else { names(it, &it.name, "none") });
    names(&abi.errors, "Status", "ok")
        + &enums.chain(abi.constants.iter().map(constant)).collect::<String>()
}

pub fn public_names(abi: &Abi) -> Vec<String> {
    let enums = abi.enums.iter().filter(|it| !is_internal(&it.name));
    let enums = enums.map(|it| format!("{}{}", if it.is_set { "" } else { "type " }, it.name));
    // The others say how to lay out memory, which the package does.
    let constants = abi.constants.iter().map(name).filter(|it| {
        *it == "PLAN_KEY_SIZE" || !["_SIZE", "_ALIGN", "OK"].iter().any(|end| it.ends_with(end))
    });
    ["type Status".into()].into_iter().chain(enums).chain(constants.map(String::from)).collect()
}

fn name(constant: &Constant) -> &str {
    constant.name.trim_start_matches("SORTIE_")
}

/// The type, and a table of the same name from each code to its value.
fn names(listed: &Enum, name: &str, zero: &str) -> String {
    let has_zero = listed.variants.iter().any(|variant| variant.code == 0);
    let variants = listed.variants.iter().map(|it| (it.code, &*it.name));
    let variants: Vec<_> = (!has_zero).then_some((0, zero)).into_iter().chain(variants).collect();
    let meanings: String =
        listed.variants.iter().map(|it| format!("\n * - \"{}\": {}", it.name, it.text)).collect();
    let union: String = variants.iter().map(|(_, value)| format!("\n  | \"{value}\"")).collect();
    let table: Vec<_> =
        variants.iter().map(|(code, value)| format!("{code}: \"{value}\"")).collect();
    format!(
        "{}export type {name} ={union};\n\
         export const {name}: Readonly<Record<number, {name}>> = {{ {} }};\n\n",
        comment(&format!("{}{meanings}", listed.text)),
        table.join(", ")
    )
}

fn bits(listed: &Enum) -> String {
    let members = (listed.variants.iter())
        .map(|it| format!("{}{}: {},\n", comment(&it.text), it.name.to_uppercase(), it.code));
    let body = block(&members.collect::<String>());
    let doc = comment(&listed.text);
    format!("{doc}export const {} = {} as const;\n\n", listed.name, body.trim_end())
}
