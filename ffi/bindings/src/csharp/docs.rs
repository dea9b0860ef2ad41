//! The header's comments as XML documentation.

use heck::ToUpperCamelCase;

pub fn summary(lines: &[String]) -> String {
    sentence(&lines.join(" "))
}

pub fn sentence(text: &str) -> String {
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let spans: String = (escaped.split('`').enumerate())
        .map(|(index, span)| match index % 2 {
            0 => renamed(span),
            _ => format!("<c>{}</c>", renamed(span)),
        })
        .collect();
    format!("/// <summary>{}</summary>\n", spans.trim())
}

/// `SORTIE_NO_SLOT` becomes `NoSlot`, and `sortie_skip` becomes `Skip`.
fn renamed(text: &str) -> String {
    let in_name = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '_' | '*');
    text.split_inclusive(|letter| !in_name(letter))
        .map(|piece| {
            let name = piece.trim_end_matches(|letter| !in_name(letter));
            match name.strip_prefix("SORTIE_").or(name.strip_prefix("sortie_")) {
                Some(short) => short.to_upper_camel_case() + &piece[name.len()..],
                None => piece.into(),
            }
        })
        .collect()
}
