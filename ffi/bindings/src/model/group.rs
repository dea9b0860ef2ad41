//! The header's groups of calls. Each is a source file or a folder, whose `//!` comment is a title
//! and then says how its calls fit together.

use std::fs;
use std::path::Path;

/// Under `ffi/src`, in the header's order.
const SOURCES: &[&str] = &[
    "version.rs",
    "status.rs",
    "content/storage.rs",
    "content/listing.rs",
    "content/growth.rs",
    "content/upgrades.rs",
    "battle/storage.rs",
    "battle/commands.rs",
    "battle/growth.rs",
    "battle/upgrades.rs",
    "battle/settle.rs",
    "battle/report.rs",
    "battle/economy.rs",
    "battle/snapshot.rs",
    "battle/forecast.rs",
    "battle/history.rs",
    "battle/ledger.rs",
    "save.rs",
    "save_text.rs",
    "keeping.rs",
    "keeper.rs",
    "amount.rs",
    "content/curves.rs",
    "session.rs",
    "launch",
    "check",
    "volley",
    "self_care",
];

pub struct Group {
    pub source: &'static str,
    pub title: String,
    pub doc: Vec<String>,
    /// Whether it is a system that a library may be built without.
    pub is_optional: bool,
    code: String,
}

impl Group {
    pub fn all(ffi_source: &Path) -> Vec<Self> {
        SOURCES.iter().map(|source| Self::read(source, &ffi_source.join(source))).collect()
    }

    fn read(source: &'static str, path: &Path) -> Self {
        let read = |path: &Path| fs::read_to_string(path).expect("a group's source is readable");
        let (head, code) = match fs::read_dir(path) {
            Ok(files) => {
                (read(&path.join("mod.rs")), files.flatten().map(|it| read(&it.path())).collect())
            }
            Err(_) => (read(path), read(path)),
        };
        let mut lines =
            head.lines().map_while(|line| Some(line.strip_prefix("//!")?.trim().into()));
        let title = lines.next().unwrap_or_default();
        let doc: Vec<String> = lines.skip(1).collect();
        assert!(!doc.is_empty(), "{source} must open with a title, and how its calls fit together");
        Self { source, title, doc, is_optional: path.is_dir(), code }
    }

    pub fn defines(&self, function: &str) -> bool {
        self.code.contains(&format!("extern \"C\" fn {function}("))
    }
}
