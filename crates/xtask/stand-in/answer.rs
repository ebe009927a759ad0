use std::fmt::Display;

/// What one case prints, with its line breaks.
#[derive(Clone, Debug)]
pub struct Answer(pub(crate) String);

impl Answer {
    /// `yes` if `condition` holds, and `no` otherwise.
    pub fn either(condition: bool, yes: &str, no: &str) -> Answer {
        Answer(String::from(if condition { yes } else { no }) + "\n")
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
    pub fn list(items: impl IntoIterator<Item = impl Display>) -> Answer {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        Answer(items.join(" ") + "\n")
    }

    /// Several lines.
    pub fn lines(lines: impl IntoIterator<Item = Answer>) -> Answer {
        Answer(lines.into_iter().map(|line| line.0).collect())
    }
}
