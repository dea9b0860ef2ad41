//! Where a function goes in a wrapper that has classes.

use heck::ToSnakeCase;

use super::{Abi, Function, Parameter, Shape, Type};

pub struct Home<'a> {
    /// The struct or the storage that it takes first, or else the one that it is named after.
    pub class: Option<&'a str>,
    /// In `snake_case`, without the words of its class.
    pub name: String,
    /// Whether the first parameter is the object itself.
    pub takes_self: bool,
}

impl Abi {
    pub fn home<'a>(&'a self, function: &'a Function) -> Home<'a> {
        let is_default = function.name.contains("_default");
        let receiver = match function.parameters.first() {
            Some(Parameter { ty: Type::Named(class) | Type::Storage(class), shape, .. })
                if !is_default
                    && class != "SortieId"
                    && !matches!(shape, Shape::List | Shape::Results) =>
            {
                Some(class.as_str())
            }
            _ => None,
        };
        let structs = self.structs.iter().map(|listed| listed.name.as_str());
        let namesake = (self.storage.iter().map(|listed| listed.name.as_str()).chain(structs))
            .filter(|class| function.name.starts_with(&(class.to_snake_case() + "_")))
            .max_by_key(|class| class.len());
        let class = receiver.or(namesake);

        let prefix = class.unwrap_or("Sortie").to_snake_case();
        let words: Vec<_> = function.name.split('_').collect();
        let shared = words.iter().zip(prefix.split('_')).take_while(|(a, b)| *a == b).count();
        let name = words[shared.min(words.len() - 1)..].join("_");
        Home { class, name, takes_self: receiver.is_some() }
    }
}
