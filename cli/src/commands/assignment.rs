//! Flags of the form `--flag KEY=VALUE`.

use std::fmt::Display;
use std::str::FromStr;

/// A value parser for clap.
pub fn assignment<T: FromStr<Err: Display>>(text: &str) -> Result<(String, T), String> {
    let parts = text.split_once('=').filter(|(key, _)| !key.trim().is_empty());
    let (key, value) = parts.ok_or("expected a name, `=` and a value")?;
    Ok((key.trim().to_owned(), value.parse().map_err(|cause| format!("{value:?}: {cause}"))?))
}

/// A later flag overrides an earlier one.
pub fn last_assigned<'a, T>(assignments: &'a [(String, T)], key: &str) -> Option<&'a T> {
    assignments.iter().rfind(|(name, _)| name == key).map(|(_, value)| value)
}
