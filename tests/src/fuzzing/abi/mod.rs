pub fn seeds() -> Vec<Vec<u8>> { vec![] }
pub fn run(_: &[u8]) -> bool { true }
