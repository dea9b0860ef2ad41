//! The README and the manual: every example in them is real, and every link leads somewhere.
//!
//! A block after `<!-- from: PATH -->` is an excerpt of a file that CI compiles or runs. A `console`
//! block is run here, in one folder a page, where a line `...` stands for any lines and
//! `<!-- file: NAME -->` writes the block after it.

use crate::desk;

use std::fs;
use std::path::PathBuf;

use desk::{Desk, in_repository};

struct Block {
    /// The line before the fence.
    marker: String,
    language: String,
    lines: Vec<String>,
}

fn pages_under(folder: PathBuf) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { pages_under(path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|it| it == "md")).collect()
}

fn pages() -> Vec<(PathBuf, String)> {
    let outside = ["README.md", "CONTRIBUTING.md", "CHANGELOG.md"].map(in_repository);
    let paths = pages_under(in_repository("docs")).into_iter().chain(outside);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn blocks(page: &str) -> Vec<Block> {
    let (mut blocks, mut lines, mut previous) = (Vec::new(), page.lines(), "");
    while let Some(line) = lines.next() {
        if let Some(language) = line.trim_start().strip_prefix("```") {
            let body =
                lines.by_ref().take_while(|line| line.trim() != "```").map(Into::into).collect();
            blocks.push(Block {
                marker: previous.trim().into(),
                language: language.into(),
                lines: body,
            });
        }
        previous = line;
    }
    blocks
}

impl Block {
    fn marked(&self, kind: &str) -> Option<&str> {
        self.marker.strip_prefix(&format!("<!-- {kind}: "))?.strip_suffix(" -->")
    }
}

#[test]
fn code_is_quoted_from_files_that_ci_builds() {
    let mut quoted = 0;
    for (page, text) in pages() {
        for block in blocks(&text) {
            let Some(path) = block.marked("from") else {
                let is_no_code = ["console", "sh", "text", "csv"].contains(&&*block.language);
                assert!(
                    is_no_code || block.marked("file").is_some(),
                    "{page:?}: {:?}",
                    block.lines
                );
                continue;
            };
            let source = fs::read_to_string(in_repository(path)).unwrap();
            let source: Vec<_> = source.lines().map(str::trim).collect();
            let excerpt: Vec<_> = block.lines.iter().map(|line| line.trim()).collect();
            let stands_there = source.windows(excerpt.len()).any(|lines| lines == excerpt);
            assert!(stands_there, "{page:?} misquotes {path}: {excerpt:#?}");
            quoted += 1;
        }
    }
    assert!(quoted > 20);
}

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        ["...", rest @ ..] => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        [line, rest @ ..] => actual.first() == Some(line) && matches(rest, &actual[1..]),
    }
}

#[test]
#[cfg(unix)]
fn console_examples_print_what_they_show() {
    let binaries =
        PathBuf::from(env!("CARGO_BIN_EXE_sortie")).parent().unwrap().display().to_string();
    let search_path = format!("{binaries}:{}", std::env::var("PATH").unwrap());
    let mut run = 0;
    for (page, text) in pages() {
        let desk = Desk::new();
        for block in blocks(&text) {
            if let Some(name) = block.marked("file") {
                desk.write(name, block.lines.join("\n"));
            }
            let sessions = block.lines.chunk_by(|_, next| !next.starts_with("$ "));
            for session in sessions.filter(|_| block.language == "console") {
                let command = format!("exec 2>&1; {}", session[0].strip_prefix("$ ").unwrap());
                let mut shell = std::process::Command::new("sh");
                shell.args(["-c", &command]).current_dir(desk.path("")).env("PATH", &search_path);
                let printed = String::from_utf8(shell.output().unwrap().stdout).unwrap();
                let expected: Vec<_> = session[1..].iter().map(|line| line.trim_end()).collect();
                let actual: Vec<_> = printed.lines().map(str::trim_end).collect();
                assert!(matches(&expected, &actual), "{page:?}: {}\n{printed}", session[0]);
                run += 1;
            }
        }
    }
    assert!(run > 8);
}

/// A heading's anchor, as GitHub makes it.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&it| it.is_alphanumeric() || "-_".contains(it)).collect()
}

#[test]
fn links_lead_to_files_and_headings() {
    for (page, text) in pages() {
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://") && !link.contains(' ')) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{page:?}: {link}");
            if !wanted.is_empty() {
                let linked = fs::read_to_string(target).unwrap();
                let mut headings = linked.lines().filter(|line| line.starts_with('#'));
                assert!(headings.any(|heading| anchor(heading) == wanted), "{page:?}: {link}");
            }
        }
    }
}

#[test]
fn the_index_lists_every_page() {
    let docs = in_repository("docs");
    let index = fs::read_to_string(docs.join("README.md")).unwrap();
    for page in pages_under(docs.clone()) {
        let name = page.strip_prefix(&docs).unwrap().to_str().unwrap().replace('\\', "/");
        assert!(name == "README.md" || index.contains(&format!("]({name})")), "{name}");
    }
}
