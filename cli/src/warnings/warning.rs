//! One warning about a game.

use std::fmt;

use sortie_core::content::authoring::Table;

use crate::wording::{printable, whole};

/// How many warnings of one kind are given, and how many ids one warning names.
pub const SHOWN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Stranded,
    FallCap,
    FlatHealth,
    NoLevelling,
    WeakBuff,
    ShortSpan,
    FactorAsPercent,
    UndroppedItems,
    UnstagedMonsters,
    WalletOutlivesPrestige,
    AtkWithoutPause,
    UnreachedPlaces,
    GoldFallsBehind,
    NeverWorthBuying,
}

pub struct Warning {
    pub kind: Kind,
    /// The table, row and column of the pack that it is about.
    pub cell: Option<(&'static Table, usize, usize)>,
    pub(super) text: String,
}

impl Warning {
    pub fn new(kind: Kind, text: String) -> Self {
        Self { kind, cell: None, text }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.text))
    }
}

pub fn some_of(names: &[impl AsRef<str>]) -> String {
    let shown: Vec<_> = names.iter().take(SHOWN).map(AsRef::as_ref).collect();
    match names.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {} more", shown.join(", "), whole(more as u64)),
    }
}
