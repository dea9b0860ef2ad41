//! Goods, going in or coming out.

/// So many of one item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Stack<'a> {
    /// The item's id.
    pub item: &'a str,
    /// How many.
    pub count: u64,
}

impl<'a> Stack<'a> {
    /// `count` of `item`.
    pub const fn new(item: &'a str, count: u64) -> Self {
        Self { item, count }
    }
}
