//! Changes to source text by position, which leave the rest as it was written.

/// Replacements in a text. One that lies within another is dropped.
#[derive(Default)]
pub struct Edits(Vec<(std::ops::Range<usize>, String)>);

impl Edits {
    pub fn replace(&mut self, range: std::ops::Range<usize>, text: impl Into<String>) {
        self.0.push((range, text.into()));
    }

    pub fn apply(mut self, text: &str) -> String {
        self.0
            .sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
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
