//! Which symbols carry the ABI's version. No one call is common to all hosts, so each that a host
//! can begin with has it: then a binary of another version never gets storage or passes a struct.

use sortie_ffi::version::SORTIE_ABI_VERSION;

use super::{Parameter, Shape, Type};

pub fn without_version(symbol: &str) -> &str {
    let split = symbol.rsplit_once("_v").filter(|(_, version)| version.parse::<u32>().is_ok());
    split.map_or(symbol, |(name, _)| name)
}

pub fn check(symbol: &str, parameters: &[Parameter]) {
    let name = without_version(symbol);
    let needs_storage = parameters.iter().any(|it| it.shape == Shape::Storage);
    let has_layout = parameters
        .iter()
        .any(|it| it.shape == Shape::NewStorage || matches!(it.ty, Type::Named(_)));
    if has_layout && !needs_storage {
        let wanted = format!("{name}_v{SORTIE_ABI_VERSION}");
        assert!(
            symbol == wanted,
            "a host can begin with {name}, so mark it #[unsafe(export_name = \"{wanted}\")]"
        );
    } else {
        assert!(symbol == name, "{name} needs no version, so mark it #[unsafe(no_mangle)]");
    }
}
