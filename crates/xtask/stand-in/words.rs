use crate::{Input, Stop};
use std::fmt::Display;
use std::str::FromStr;

impl Input<'_> {
    /// What `check` makes of the next number.
    pub fn checked<T>(
        &mut self,
        expected: &str,
        check: impl FnOnce(u64) -> Option<T>,
    ) -> Result<T, Stop> {
        let number: u64 = self.number(expected)?;
        check(number).ok_or_else(|| format!("expected {expected}, found {number}"))
    }

    /// The next token, as typed.
    pub fn word(&mut self, expected: &str) -> Result<String, Stop> {
        let problem = || ["expected ", expected, ", found the end of the input"].concat();
        self.tokens.next().map(String::from).ok_or_else(problem)
    }

    /// The next token, as a `T`.
    pub fn parsed<T: FromStr>(&mut self, expected: &str) -> Result<T, Stop> {
        let word: String = self.word(expected)?;
        let problem = |_| ["expected ", expected, ", found ", &word].concat();
        word.parse().map_err(problem)
    }

    /// The next number, which may be negative.
    pub fn signed(&mut self, expected: &str) -> Result<i64, Stop> {
        self.parsed(expected)
    }

    /// A grid's next row: `width` of the characters in `cells`.
    pub fn row(&mut self, width: usize, cells: &str, expected: &str) -> Result<Vec<u8>, Stop> {
        if width == 0 {
            return Ok(Vec::new());
        }
        let row: String = self.word(expected)?;
        if row.len() != width || !row.chars().all(|cell| cells.contains(cell)) {
            return Err(["expected ", expected, ", found ", &row].concat());
        }
        Ok(row.into_bytes())
    }

    /// Refuses the input.
    pub fn fail(&mut self, problem: impl Display) -> Stop {
        problem.to_string()
    }

    /// The number of the current case, from 1.
    pub fn case(&self) -> u64 {
        self.answers.len() as u64 + 1
    }
}
