//! Blocks, names and comments as TypeScript text.

use heck::ToLowerCamelCase;

/// Lines, indented between braces.
pub fn block(body: &str) -> String {
    let indented = |line: &str| if line.is_empty() { "\n".into() } else { format!("  {line}\n") };
    format!("{{\n{}}}\n", body.trim().lines().map(indented).collect::<String>())
}

pub fn type_name(c_name: &str) -> &str {
    match c_name {
        "SortieStack" => "ItemStack",
        _ => c_name.strip_prefix("Sortie").unwrap_or(c_name),
    }
}

fn is_in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// The header's comment, in which `SORTIE_NO_SLOT` becomes `NO_SLOT` and `sortie_set_level`, `setLevel`.
pub fn comment(doc: &str) -> String {
    let renamed = |piece: &str| {
        let name = piece.trim_end_matches(|letter| !is_in_name(letter));
        match (name.strip_prefix("SORTIE_"), name.trim_start_matches("sortie_")) {
            (Some(constant), _) => constant.to_owned() + &piece[name.len()..],
            (_, short) if name.contains('_') && name.starts_with(char::is_lowercase) => {
                short.to_lower_camel_case() + &piece[name.len()..]
            }
            _ => piece.into(),
        }
    };
    // Text in quotes is a value, such as a setting's name.
    let spans = doc.split('"').enumerate().map(|(at, span)| match at % 2 {
        0 => span.split_inclusive(|letter| !is_in_name(letter)).map(renamed).collect(),
        _ => span.to_owned(),
    });
    format!("/** {} */\n", spans.collect::<Vec<String>>().join("\"").trim().replace("*/", "* /"))
}

/// Where a name, or a prefix such as `m.`, stands in a line of code.
fn places<'a>(line: &'a str, word: &'a str) -> impl Iterator<Item = usize> + 'a {
    let is_code = !line.trim_start().starts_with(['/', '*']);
    line.match_indices(word).map(|(at, _)| at).filter(move |&at| {
        let is_whole = word.ends_with('.') || !line[at + word.len()..].starts_with(is_in_name);
        is_code && is_whole && !line[..at].ends_with(|letter| is_in_name(letter) || letter == '.')
    })
}

pub fn uses(code: &str, word: &str) -> bool {
    code.lines().any(|line| places(line, word).next().is_some())
}

pub fn without_word(code: &str, word: &str) -> String {
    let cut = |line: &str| {
        let mut kept = line.to_owned() + "\n";
        for at in places(line, word).collect::<Vec<_>>().into_iter().rev() {
            kept.replace_range(at..at + word.len(), "");
        }
        kept
    };
    code.lines().map(cut).collect()
}
