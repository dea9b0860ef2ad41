//! The generated part of the C# package.

use crate::File;
use crate::model::Abi;

pub fn files(_abi: &Abi) -> Vec<File> {
    Vec::new()
}
