//! A function's C arguments, with each pointer joined to the lengths that follow it.

use super::facts::Facts;
use super::types::Type;

#[derive(Clone)]
pub struct Parameter {
    pub name: String,
    /// Of a pointer, what it points to.
    pub ty: Type,
    pub shape: Shape,
    pub facts: Facts,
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

fn is_length((_, (name, ty)): &(usize, &(String, Type))) -> bool {
    *ty == U32 && ["size", "capacity", "count"].iter().any(|ending| name.ends_with(ending))
}

impl Parameter {
    pub(super) fn all(
        arguments: &[(String, Type)],
        facts_at: impl Fn(usize, &str) -> Facts,
    ) -> Vec<Self> {
        let mut arguments = arguments.iter().enumerate().peekable();
        let mut found = Vec::new();
        while let Some((at, (name, ty))) = arguments.next() {
            let (name, facts) = (name.clone(), facts_at(at, name));
            let Type::Pointer { to, mutable } = ty else {
                found.push(Self {
                    name,
                    ty: ty.clone(),
                    shape: Shape::Number,
                    facts,
                    written: false,
                });
                continue;
            };
            let opaque = matches!(**to, Type::Storage(_));
            let shape = match arguments.next_if(is_length) {
                Some(_) if opaque => Shape::NewStorage,
                Some((_, (length, _))) if length.ends_with("capacity") => {
                    arguments.next();
                    Shape::Results
                }
                Some(_) => Shape::List,
                None if opaque => Shape::Storage,
                None if **to == Type::Char && !mutable => Shape::Text,
                None => Shape::Value,
            };
            // Guessing a length would let the library read past the shim's copy.
            assert!(shape != Shape::Value || !to.is_byte(), "`{name}` needs a length after it");
            found.push(Self { name, ty: (**to).clone(), shape, facts, written: *mutable });
        }
        found
    }

    /// Whether it is an output that a wrapper hands back.
    pub fn is_replied(&self) -> bool {
        self.written && !matches!(self.shape, Shape::Storage | Shape::NewStorage)
    }
}
