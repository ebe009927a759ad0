//! Drops what serves only a library: examples, links, its front page, and hints across crates.

use super::edits::{place, with_comments, Edits};
use anyhow::Result;
use regex_lite::Regex;

/// Where a doc comment has got to.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Prose,
    /// A fenced block that is no code.
    Text,
    Example,
    /// A module's example, and what follows it, which points to other modules.
    Rest,
}

/// The marker and the words of a line of a doc comment.
pub fn doc_line(line: &str) -> Option<(&str, &str)> {
    let (marker, words) = line.trim().split_at_checked(3)?;
    ["///", "//!"]
        .contains(&marker)
        .then_some((marker, words.trim()))
}

/// Leaves each library only the first paragraph of its docs, and no attribute.
fn cut_front_pages(text: &str) -> Result<String> {
    let mut edits = Edits::default();
    for item in syn::parse_file(text)?.items {
        let syn::Item::Mod(library) = item else {
            continue;
        };
        let is_summary = |line: &str| doc_line(line).is_some_and(|(_, words)| !words.is_empty());
        let lines = library.attrs.iter().map(place);
        for line in lines.skip_while(|it| is_summary(&text[it.clone()])) {
            edits.cut(line.start..with_comments(text, line).end);
        }
    }
    Ok(edits.apply(text))
}

pub fn tidy(libraries: &str) -> Result<String> {
    let link = Regex::new(r"\[(`[^`]*`)\](\([^)]*\))?")?;
    let hint = Regex::new(r"^\s*#\[inline(\(\w+\))?\]\s*$")?;
    let (mut kept, mut section) = (String::new(), Section::Prose);
    // An empty line of a comment waits to see whether anything of that comment follows.
    let mut gap: Option<&str> = None;
    for (line, is_literal) in crate::tokens::lines(&cut_front_pages(libraries)?)? {
        let Some((marker, words)) = doc_line(line).filter(|_| !is_literal) else {
            (section, gap) = (Section::Prose, None);
            if is_literal || !hint.is_match(line) {
                kept.extend([line, "\n"]);
            }
            continue;
        };
        let before: Section = section;
        section = match (before, marker, words) {
            (Section::Rest, "//!", _) | (Section::Prose, "//!", "# Example") => Section::Rest,
            (Section::Prose, _, "```text") => Section::Text,
            (Section::Prose, ..) if words.starts_with("```") => Section::Example,
            (Section::Text | Section::Example, ..) if !words.starts_with("```") => before,
            _ => Section::Prose,
        };
        let is_example: bool =
            section == Section::Rest || [before, section].contains(&Section::Example);
        if is_example || ["# Example", "# Examples"].contains(&words) {
            continue;
        } else if words.is_empty() {
            gap = Some(line);
            continue;
        }
        kept.extend(gap.take().into_iter().flat_map(|gap| [gap, "\n"]));
        kept.extend([&link.replace_all(line, "$1"), "\n"]);
    }
    Ok(kept)
}
