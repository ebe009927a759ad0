/// What one case prints, with its line breaks.
pub struct Answer(pub(crate) String);

impl Answer {
    /// `yes` if `condition` holds, and `no` otherwise.
    pub fn either(condition: bool, yes: &str, no: &str) -> Answer {
        Answer([if condition { yes } else { no }, "\n"].concat())
    }

    /// A number, in decimal.
    pub fn number(value: u64) -> Answer {
        Answer([value.to_string().as_str(), "\n"].concat())
    }

    /// Any text.
    pub fn text(text: impl Into<String>) -> Answer {
        Answer(text.into() + "\n")
    }

    /// One line of items, with spaces between.
    pub fn list(items: impl IntoIterator<Item = impl std::fmt::Display>) -> Answer {
        let mut line: String = items.into_iter().map(|item| item.to_string() + " ").collect();
        line.pop();
        Answer(line + "\n")
    }

    /// Several lines.
    pub fn lines(lines: impl IntoIterator<Item = Answer>) -> Answer {
        Answer(lines.into_iter().map(|line| line.0).collect())
    }
}

// These are not derived, so that a file which does not need them leaves them out.
impl Clone for Answer {
    fn clone(&self) -> Answer {
        Answer(self.0.clone())
    }
}

impl std::fmt::Debug for Answer {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}
