//! New values for some cells of a CSV file, with every other byte as the designer saved it.

use std::collections::HashMap;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use sortie_core::content::authoring::Table;

use super::{delimited, scanner};

/// By row from 1 and column from 0, as a sheet numbers them.
pub type Edits = HashMap<(usize, usize), String>;

/// `None` if the file cannot be read.
pub fn spliced(bytes: &[u8], table: &Table, edits: &Edits) -> Option<Vec<u8>> {
    let delimiter = delimited::read("", bytes, &[table]).ok()?.delimiter?;
    let (encoding, mark_bytes) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let (mark, body) = bytes.split_at(mark_bytes);
    if encoding == UTF_8 {
        return Some([mark, &replaced(body, delimiter, edits)].concat());
    }
    let text = encoding.decode_without_bom_handling(body).0;
    let text = String::from_utf8(replaced(text.as_bytes(), delimiter, edits)).ok()?;
    let unit = if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
    Some(mark.iter().copied().chain(text.encode_utf16().flat_map(unit)).collect())
}

fn replaced(text: &[u8], delimiter: u8, edits: &Edits) -> Vec<u8> {
    let (mut written, mut copied) = (Vec::new(), 0);
    for cell in scanner::cells(text, delimiter) {
        if let Some(edit) = edits.get(&(cell.row, cell.column)) {
            written.extend([&text[copied..cell.span.start], edit.as_bytes()].concat());
            copied = cell.span.end;
        }
    }
    [&written, &text[copied..]].concat()
}
