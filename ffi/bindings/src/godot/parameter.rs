//! A function's C arguments, with each pointer joined to the lengths that follow it.

use super::types::is_byte;
use crate::model::{Abi, Function, Type};

pub struct Parameter {
    pub name: String,
    /// Of a pointer, what it points to.
    pub ty: Type,
    pub shape: Shape,
    /// Whether the function may write through it.
    pub written: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Number,
    Text,
    Storage,
    /// `storage, size`
    NewStorage,
    Value,
    /// `items, count`
    List,
    /// `items, capacity, count`
    Results,
}

const U32: Type = Type::Int { signed: false, bytes: 4 };

fn is_length((name, ty): &&(String, Type)) -> bool {
    *ty == U32 && ["size", "capacity", "count"].iter().any(|ending| name.ends_with(ending))
}

pub fn parameters(abi: &Abi, function: &Function) -> Vec<Parameter> {
    let mut arguments = function.arguments.iter().peekable();
    let mut found = Vec::new();
    while let Some((name, ty)) = arguments.next() {
        let name = name.clone();
        let Type::Pointer { to, mutable } = ty else {
            found.push(Parameter { name, ty: ty.clone(), shape: Shape::Number, written: false });
            continue;
        };
        let opaque = matches!(&**to, Type::Named(name) if abi.find_struct(name).is_none());
        let shape = match arguments.next_if(is_length) {
            Some(_) if opaque => Shape::NewStorage,
            Some((length, _)) if length.ends_with("capacity") => {
                arguments.next();
                Shape::Results
            }
            Some(_) => Shape::List,
            None if opaque => Shape::Storage,
            None if **to == Type::Char && !mutable => Shape::Text,
            None => Shape::Value,
        };
        // Guessing a length would let the library read past the shim's copy.
        assert!(shape != Shape::Value || !is_byte(to), "`{name}` needs a length after it");
        found.push(Parameter { name, ty: (**to).clone(), shape, written: *mutable });
    }
    found
}

impl Parameter {
    /// Whether the shim's reply has its bytes.
    pub fn is_replied(&self) -> bool {
        self.written && !matches!(self.shape, Shape::Storage | Shape::NewStorage)
    }
}

/// A length that GDScript could choose would let it send the library past the end of a buffer.
#[test]
fn no_length_is_left_to_scripts() {
    let abi = Abi::new(&crate::header::parse());
    for function in &abi.functions {
        let found = parameters(&abi, function);
        let has_memory = found.iter().any(|parameter| parameter.shape != Shape::Number);
        for Parameter { name, .. } in found.iter().filter(|p| p.shape == Shape::Number) {
            let words = ["size", "capacity", "count", "len", "bytes"];
            let is_length = words.iter().any(|word| name.contains(word));
            assert!(!(has_memory && is_length), "{name} of {}", function.name);
        }
    }
}
