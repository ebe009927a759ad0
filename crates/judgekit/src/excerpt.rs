//! A screenful of a text, with nothing in it invisible.

pub const SHOWN_LINES: usize = 20;
pub const SHOWN_COLUMNS: usize = 500;

/// The first screenful of `text`.
pub fn excerpt(text: &str) -> String {
    excerpt_from(text, 0, 0)
}

/// A screenful of `text` after `skipped` lines and so many `columns`.
pub fn excerpt_from(text: &str, skipped: usize, columns: usize) -> String {
    let show = |line: &str| {
        let mut characters = line.trim_ascii_end().chars().skip(columns);
        let shown = String::from_iter(characters.by_ref().take(SHOWN_COLUMNS).map(visible));
        let dots = |is_cut: bool| if is_cut { "..." } else { "" };
        let (before, after) = (dots(columns > 0), dots(characters.next().is_some()));
        format!("{before}{shown}{after}\n")
    };
    let mut lines = text.lines().skip(skipped);
    let shown: String = lines.by_ref().take(SHOWN_LINES).map(show).collect();
    let before = if skipped > 0 { "...\n" } else { "" };
    let after = match lines.next() {
        Some(_) => "...\n",
        None if text.is_empty() => "(nothing)\n",
        None => "",
    };
    format!("{before}{shown}{after}")
}

/// Control characters, marks of no width and unusual blanks become escapes such as `\u{feff}`.
fn visible(character: char) -> String {
    match character {
        '\\' | '\'' | '"' => character.to_string(),
        _ => character.escape_debug().to_string(),
    }
}
