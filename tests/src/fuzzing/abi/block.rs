//! Memory that ends exactly where the callee was told that it does.

use std::alloc::{Layout, alloc, dealloc};

pub struct Block {
    allocation: *mut u8,
    layout: Layout,
    offset: usize,
}

impl Block {
    /// A copy of `bytes` that starts `offset` past an aligned address.
    pub fn new(bytes: &[u8], offset: usize) -> Self {
        // An allocation cannot be empty, so an empty block starts at the end of one.
        let offset = if bytes.is_empty() { offset + 8 } else { offset };
        let layout = Layout::from_size_align(offset + bytes.len(), 8).unwrap();
        let block = Self { allocation: unsafe { alloc(layout) }, layout, offset };
        assert!(!block.allocation.is_null());
        unsafe { block.start().copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
        block
    }

    pub fn start(&self) -> *mut u8 {
        unsafe { self.allocation.add(self.offset) }
    }

    pub fn bytes(&self) -> &[u8] {
        unsafe { std::slice::from_raw_parts(self.start(), self.layout.size() - self.offset) }
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        unsafe { dealloc(self.allocation, self.layout) }
    }
}
