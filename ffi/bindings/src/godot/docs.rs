//! The header's docs as Godot's: links for names.

use std::collections::HashMap;

use heck::ToShoutySnakeCase;

use super::hints;
use crate::model::{Abi, Field, Function, Shape};

const LINE_WIDTH: usize = 96;
const AMOUNT_CARE: &str = "past 2^53 - 1, work on it only with `sortie_amount_print` and its like.";

pub struct Docs {
    links: HashMap<String, String>,
}

impl Docs {
    /// `methods` are the C name of each, and its name with its class.
    pub fn new(abi: &Abi, methods: impl Iterator<Item = (String, String)>) -> Self {
        let mut links =
            HashMap::from([("SORTIE_FEATURE_*".into(), "[code]FEATURE_*[/code]".into())]);
        let by_hand = [("sortie_load".into(), "SortieKingdom.load".into())];
        for (function, method) in methods.chain(by_hand) {
            links.insert(format!("{function}()"), format!("[method {method}]"));
            links.insert(function, format!("[method {method}]"));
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

    pub fn of_field(&self, field: &Field) -> String {
        let note =
            if field.facts.is_amount { format!("An amount: {AMOUNT_CARE}") } else { "".into() };
        self.comment(&format!("{} {note}", field.doc.join(" ")))
    }

    pub fn of_function(&self, function: &Function) -> String {
        let mut doc = function.doc.join(" ");
        if !function.name.starts_with("sortie_amount_") {
            for amount in function.parameters.iter().filter(|it| it.facts.is_amount) {
                doc += &match amount.shape {
                    Shape::Number => format!(" `{}` is an amount.", amount.name),
                    _ => format!(" It returns an amount: {AMOUNT_CARE}"),
                };
            }
        }
        self.comment(&doc)
    }

    /// Lines of `##`; none if there is nothing to say.
    pub fn comment(&self, doc: &str) -> String {
        let text = self.marked_up(doc);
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
