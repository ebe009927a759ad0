//! Cases as the text of an input, and back.

use crate::{Case, Framing, Shape};
use itertools::Itertools;
use std::fmt::Write;

impl Shape {
    /// What stands before and after `count` cases.
    pub fn frame(&self, count: usize) -> (String, String) {
        self.framing.frame(count, self.final_zeros())
    }

    /// Appends `case` to `text`.
    pub fn write_case(&self, case: &Case, text: &mut String) {
        let length = self.list.as_ref().map(|_| case.list.len() as u64);
        let _ = write!(text, "{}", case.numbers.iter().chain(&length).format(" "));
        if let Some(list) = &self.list {
            text.push(if list.same_line { ' ' } else { '\n' });
            let _ = write!(text, "{}", case.list.iter().format(" "));
        }
        text.push('\n');
    }

    /// The input that holds `cases`.
    pub fn render(&self, cases: &[Case]) -> String {
        let (mut text, end) = self.frame(cases.len());
        cases
            .iter()
            .for_each(|case| self.write_case(case, &mut text));
        text + &end
    }

    /// The cases of `text`, if it is a tidy and whole input within the statement's bounds.
    pub fn parse(&self, text: &str) -> Option<Vec<Case>> {
        let tokens: Vec<u64> = text
            .split_ascii_whitespace()
            .map(str::parse)
            .try_collect()
            .ok()?;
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
