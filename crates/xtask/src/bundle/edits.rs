//! Changes to source text by position, which leave the rest as it was written.

use std::cmp::Reverse;
use std::ops::Range;

/// Replacements in a text. One that lies within another is dropped.
#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.0.push((range, text.into()));
    }

    pub fn cut(&mut self, range: Range<usize>) {
        self.replace(range, "");
    }

    pub fn apply(mut self, text: &str) -> String {
        self.0.sort_by_key(|(it, _)| (it.start, Reverse(it.end)));
        let (mut edited, mut done) = (String::new(), 0);
        for (range, replacement) in &self.0 {
            if range.start >= done {
                edited.extend([&text[done..range.start], replacement]);
                done = range.end;
            }
        }
        edited + &text[done..]
    }
}

/// Where `node` lies in the text that it was parsed from.
pub fn place(node: &impl syn::spanned::Spanned) -> Range<usize> {
    node.span().byte_range()
}

/// An item's `range` in `text`. If it has its lines to itself, that is those lines whole, with the
/// comments and blank lines above them.
pub fn with_comments(text: &str, range: Range<usize>) -> Range<usize> {
    let is_remark = |line: &str| {
        let line = line.trim();
        line.is_empty()
            || line.starts_with("//") && !line.starts_with("//!") && !line.starts_with("///")
    };
    let mut above = text[..range.start].rsplit('\n');
    let indent: &str = above.next().unwrap_or_default();
    let after: &str = text[range.end..].split_inclusive('\n').next().unwrap_or("");
    if !indent.trim().is_empty() || !is_remark(after) {
        return range;
    }
    let remarks = above.take_while(|line| is_remark(line));
    let remarks: usize = remarks.map(|line| line.len() + 1).sum();
    range.start - indent.len() - remarks..range.end + after.len()
}
