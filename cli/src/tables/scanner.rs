//! The cells of CSV text, and where each lies. The `csv` crate's own parser finds them.

use std::iter;
use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

pub(super) struct Cell {
    /// From 1, as a spreadsheet counts.
    pub row: usize,
    /// From 0.
    pub column: usize,
    /// Its bytes in the text, with any quotes.
    pub span: Range<usize>,
    pub value: Vec<u8>,
    pub ends_row: bool,
}

pub(super) fn cells(text: &[u8], delimiter: u8) -> impl Iterator<Item = Cell> {
    let mut parser = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut read, mut last_end, mut row, mut column) = (0, 0, 1, 0);
    let mut buffer = [0; 256];
    iter::from_fn(move || {
        let (mut start, mut value) = (read, Vec::new());
        let (ends_row, end) = loop {
            let (result, taken, written) = parser.read_field(&text[read..], &mut buffer);
            value.extend(&buffer[..written]);
            read += taken;
            match result {
                // It takes the separator too, unless the text has ended.
                ReadFieldResult::Field { record_end } => break (record_end, read - taken.min(1)),
                ReadFieldResult::End => return None,
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            }
        };
        if column == 0 {
            // It passes over empty lines, which a spreadsheet counts.
            start += text[start..end].iter().take_while(|byte| b"\r\n".contains(byte)).count();
            let line_ends = &text[last_end..start];
            row += line_ends.len() - line_ends.windows(2).filter(|pair| pair == b"\r\n").count();
        }
        let cell = Cell { row, column, span: start..end, value, ends_row };
        (last_end, column) = (end, if ends_row { 0 } else { column + 1 });
        Some(cell)
    })
}
