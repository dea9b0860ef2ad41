//! The header's docs as Godot's: links for names, and nothing of C's buffers.

use std::collections::HashMap;

use heck::ToShoutySnakeCase;

use super::hints;
use super::method::Method;
use crate::model::Abi;

const LINE_WIDTH: usize = 96;
/// A sentence with one of these is about memory that the addon manages.
const ABOUT_MEMORY: &[&str] =
    &["`capacity`", "A capacity", "Never null", "`size` gets", "hort buffer", "other entries are"];
const OPTIONAL_OUTPUTS: &[&str] =
    &["`report` may be null.", "`receipt` may be null.", "`ticket` may be null."];

/// What is only so in C, and what GDScript has in its place.
const ONLY_IN_C: &[(&str, &str)] = &[
    ("`report` covers the skipped span, and may be null.", "The report covers the skipped span."),
    (" Zero it, then fill what applies.", ""),
    ("null or empty", "empty"),
    ("`SORTIE_FEATURE_*`", "`FEATURE_*`"),
];

pub struct Docs {
    links: HashMap<String, String>,
}

impl Docs {
    pub fn new(abi: &Abi, methods: &[Method]) -> Self {
        let mut links = HashMap::from([("SortieLauncher".into(), "[SortieLauncher]".into())]);
        for Method { function, class, name, .. } in methods {
            links.insert(function.name.clone(), format!("[method {class}.{name}]"));
            links.insert(format!("{}()", function.name), format!("[method {class}.{name}]"));
        }
        for listed in &abi.enums {
            let constants = format!("SORTIE_{}_*", listed.name.to_shouty_snake_case());
            links.insert(constants, format!("[enum Sortie.{}]", listed.name));
        }
        for constant in abi.constants.iter().filter(|constant| hints::is_offered(constant)) {
            let name = constant.name.trim_start_matches("SORTIE_");
            links.insert(constant.name.clone(), format!("[constant Sortie.{name}]"));
        }
        Self { links }
    }

    /// Lines of `##`; none if there is nothing to say.
    pub fn comment(&self, doc: &str) -> String {
        let doc = ONLY_IN_C.iter().fold(doc.to_owned(), |doc, (c, ours)| doc.replace(c, ours));
        let sentences = doc.split_inclusive(". ").map(str::trim).filter(|sentence| {
            !OPTIONAL_OUTPUTS.contains(sentence)
                && !ABOUT_MEMORY.iter().any(|words| sentence.contains(words))
        });
        let text = self.marked_up(&sentences.collect::<Vec<_>>().join(" "));
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                // Godot does not join a tag that is broken over two lines.
                Some(line) if line.len() + word.len() < LINE_WIDTH || is_in_tag(line) => {
                    *line += &format!(" {word}");
                }
                _ => lines.push(word.into()),
            }
        }
        lines.iter().map(|line| format!("## {line}\n")).collect()
    }

    pub fn marked_up(&self, doc: &str) -> String {
        let doc = doc.replace('[', "[lb]");
        let pieces = doc.split('`').enumerate().map(|(at, piece)| match self.links.get(piece) {
            Some(link) => link.clone(),
            None if at % 2 == 1 => format!("[code]{piece}[/code]"),
            None => piece.split_inclusive([' ', ',', '.']).map(|word| self.linked(word)).collect(),
        });
        pieces.collect()
    }

    fn linked(&self, word: &str) -> String {
        let name = word.trim_end_matches([' ', ',', '.']);
        self.links.get(name).map_or_else(|| word.into(), |link| word.replace(name, link))
    }
}

fn is_in_tag(line: &str) -> bool {
    line.rfind('[') > line.rfind(']') || line.rfind("[code]") > line.rfind("[/code]")
}
