//! The structs that the core declares, as C structs of the ffi crate with their conversions. The other
//! generators then read them like any other.

use sortie_core::Coded;
use sortie_core::battle::{Declaration, Discarded, Ledger, Member, Modifiers, Tally};

use crate::source::{File, NOTICE};

/// The core's report keeps this beside its tallies.
const CONQUERED: &str = "    \
    /// In a report's `warriors`, the id of the last dungeon that he conquered; otherwise empty.
    /// `sortie_content_conquests` lists them all.
    pub conquered: SortieDungeonId,
";

pub fn file() -> File {
    let mut text = format!(
        "// {NOTICE} Do not edit.\n\n\
         use sortie_core::battle;\n\nuse crate::kinds::*;\n"
    );
    text += &output(&Modifiers::DECLARATION, "", "");
    text += &input(&Modifiers::DECLARATION);
    text += &output(&Discarded::DECLARATION, "", "");
    text += &output(&Tally::DECLARATION, CONQUERED, "            conquered: [0; _],\n");
    text += &output(&Ledger::DECLARATION, "", "");
    File { path: "ffi/src/battle/generated.rs".into(), text }
}

fn comment(indent: &str, doc: &[&str]) -> String {
    doc.iter().map(|line| format!("{indent}///{line}\n")).collect()
}

/// The struct, with `more` fields that start as `blank`, and its copy from the core's. Small counts are
/// padded to pairs, so that any number of them may be declared.
fn output(Declaration { name, doc, members }: &Declaration, more: &str, blank: &str) -> String {
    let (mut fields, mut copies, mut is_odd) = (String::new(), String::new(), false);
    for (at, Member { name, doc, ty, input }) in members.iter().enumerate() {
        fields += &comment("    ", doc);
        if let Some((default, kind)) = input {
            fields += &format!("    /// 0 means {default}.\n    /// @default {default}\n");
            fields += &format!("    /// @range {}\n", kind.name());
        }
        let (c_type, into) = match *ty {
            "u32" | "u64" => (ty.to_string(), ""),
            "Amount" => ("SortieAmountWord".into(), ".word()"),
            _ => (format!("Sortie{ty}"), ".into()"),
        };
        fields += &format!("    pub {name}: {c_type},\n");
        copies += &format!("            {name}: core.{name}{into},\n");
        is_odd = *ty == "u32" && !is_odd;
        if is_odd && members.get(at + 1).is_none_or(|next| next.ty != "u32") {
            fields += &format!("    /// Ignored.\n    pub padding_{at}: u32,\n");
            copies += &format!("            padding_{at}: 0,\n");
        }
    }
    let new = if members.iter().any(|it| it.input.is_some()) { "/// @new\n" } else { "" };
    format!(
        "
{}{new}#[repr(C)]
pub struct Sortie{name} {{
{fields}{more}}}

impl From<battle::{name}> for Sortie{name} {{
    fn from(core: battle::{name}) -> Self {{
        Self {{
{copies}{blank}        }}
    }}
}}
",
        comment("", doc)
    )
}

/// The copy to the core's, in which 0 stands for the default.
fn input(Declaration { name, members, .. }: &Declaration) -> String {
    let copy = |Member { name, .. }: &Member| {
        format!("        if given.{name} != 0 {{ core.{name} = given.{name}; }}\n")
    };
    format!(
        "
impl From<&Sortie{name}> for battle::{name} {{
    fn from(given: &Sortie{name}) -> Self {{
        let mut core = Self::default();
{}        core
    }}
}}
",
        members.iter().map(copy).collect::<String>()
    )
}
