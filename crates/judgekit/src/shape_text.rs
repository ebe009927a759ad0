//! Cases as the text of an input, and back.

use crate::{Case, Framing, Shape};
use std::fmt::Write;

impl Shape {
    /// Appends `case` to `text`.
    pub fn write_case(&self, case: &Case, text: &mut String) {
        let length: Option<u64> = self.list.map(|_| case.list.len() as u64);
        write_spaced(case.numbers.iter().chain(&length), text);
        if let Some(list) = self.list {
            text.push(if list.same_line { ' ' } else { '\n' });
            write_spaced(case.list.iter(), text);
        }
        text.push('\n');
    }

    /// The input that holds `cases`.
    pub fn render(&self, cases: &[Case]) -> String {
        let (mut text, end) = self.framing.frame(cases.len(), self.final_zeros());
        for case in cases {
            self.write_case(case, &mut text);
        }
        text + &end
    }

    /// The cases of `text`, if it is a tidy and whole input within the statement's bounds.
    pub fn parse(&self, text: &str) -> Option<Vec<Case>> {
        let tokens = text.split_ascii_whitespace().map(|it| it.parse().ok());
        let tokens: Vec<u64> = tokens.collect::<Option<_>>()?;
        let mut rest = tokens.strip_suffix(&vec![0; self.final_zeros()][..])?;
        let count = match self.framing {
            Framing::Counted => Some(*rest.split_off_first()?),
            _ => None,
        };
        let mut cases = Vec::new();
        while !rest.is_empty() {
            let numbers = rest.split_off(..self.numbers.len())?.to_vec();
            let length = match self.list {
                Some(_) => usize::try_from(*rest.split_off_first()?).ok()?,
                None => 0,
            };
            let list = rest.split_off(..length)?.to_vec();
            cases.push(Case { numbers, list });
        }
        let count_is_right = count.is_none_or(|count| count == cases.len() as u64);
        (count_is_right && self.allows(&cases)).then_some(cases)
    }
}

fn write_spaced<'a>(numbers: impl Iterator<Item = &'a u64>, text: &mut String) {
    for (index, number) in numbers.enumerate() {
        let _ = write!(text, "{}{number}", if index > 0 { " " } else { "" });
    }
}
