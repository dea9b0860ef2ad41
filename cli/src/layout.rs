//! Styles and aligned columns for a terminal. `out` drops the styles anywhere else.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use comfy_table::{CellAlignment, Table, presets};

pub const BOLD: Style = Style::new().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();

/// The first `text_columns` are aligned left, and the rest right.
pub fn write_table(
    out: &mut dyn Write,
    rows: impl Iterator<Item = Vec<String>>,
    heading_rows: usize,
    text_columns: usize,
) -> io::Result<()> {
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).add_rows(rows);
    for (position, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, 2));
        if position >= text_columns {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    for (position, line) in table.lines().enumerate() {
        let style = if position < heading_rows { BOLD } else { Style::new() };
        writeln!(out, "{style}{}{style:#}", line.trim_end())?;
    }
    Ok(())
}
