//! The form and bounds of a problem's input, and cases as data.

use anyhow::{ensure, Result};
use itertools::Itertools;
use serde::Deserialize;
use std::fmt::Write;

/// How an input marks where its cases end. Each is a function of judgeio.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Framing {
    /// The number of cases comes first
    Counted,
    /// Cases go on to the end of the input
    UntilEnd,
    /// A lone 0 ends the input
    UntilZero,
    /// A case of zeros, such as `0 0`, ends the input
    UntilZeros,
    /// The input is one case
    Single,
}

/// The least and the greatest value allowed.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Bounds(pub u64, pub u64);

impl Bounds {
    pub fn contains(self, value: u64) -> bool {
        (self.0..=self.1).contains(&value)
    }
}

/// `[package.metadata.problem.input]`: a case is some numbers, then perhaps a list.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Shape {
    pub framing: Framing,
    max_cases: Option<usize>,
    #[serde(default)]
    pub numbers: Vec<Bounds>,
    pub list: Option<List>,
}

/// A length, then that many values.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct List {
    pub length: Bounds,
    pub values: Bounds,
    /// The most values in all cases together.
    pub total_length: Option<u64>,
    /// The values follow the length on its line, not on the next.
    #[serde(default)]
    same_line: bool,
    /// The values are distinct, include 1, and do not exceed the case's first number.
    #[serde(default)]
    pub move_set: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Case {
    pub numbers: Vec<u64>,
    pub list: Vec<u64>,
}

impl Shape {
    /// Refuses bounds that no input could meet, or that no generator could reach.
    pub fn validate(&self) -> Result<()> {
        let list_bounds = self.list.iter().flat_map(|list| [list.length, list.values]);
        let bounds = self
            .numbers
            .iter()
            .copied()
            .chain(list_bounds)
            .collect_vec();
        ensure!(!bounds.is_empty(), "a case needs `numbers` or a `list`");
        for Bounds(least, greatest) in &bounds {
            ensure!(
                least <= greatest,
                "the bounds [{least}, {greatest}] are the wrong way round"
            );
        }
        ensure!(self.max_cases() > 0, "max-cases must be at least 1");
        let zero_ends = self.framing == Framing::UntilZero;
        ensure!(
            !zero_ends || bounds[0].0 > 0,
            "0 ends the input, so no case may start with 0"
        );
        let has_other_case = self.framing != Framing::UntilZeros
            || bounds[..self.final_zeros()].iter().any(|it| it.1 > 0);
        ensure!(
            has_other_case,
            "zeros end the input, so a case needs something else"
        );
        if let Some(list) = &self.list {
            let longest = list.length.1;
            ensure!(
                longest <= 10_000_000,
                "lists of more than 10000000 values cannot be generated"
            );
            ensure!(
                list.total_length.unwrap_or(longest) >= longest,
                "total-length is below the greatest length"
            );
            let has_heap = self.numbers.first().is_some_and(|heap| heap.0 > 0);
            let fits = has_heap && list.length.0 == 1 && list.values.0 == 1;
            ensure!(
                !list.move_set || fits,
                "a move-set needs a positive first number, and bounds from 1"
            );
        }
        Ok(())
    }

    /// The most cases in one input, if the statement says.
    pub fn stated_cases(&self) -> Option<usize> {
        (self.framing == Framing::Single)
            .then_some(1)
            .or(self.max_cases)
    }

    pub fn max_cases(&self) -> usize {
        self.stated_cases().unwrap_or(usize::MAX)
    }

    /// The bounds on a case's list length; both are 0 without lists.
    pub fn lengths(&self) -> Bounds {
        self.list.as_ref().map_or(Bounds(0, 0), |list| list.length)
    }

    /// The bounds of each value in a list of `length`.
    pub fn list_slots(&self, length: u64) -> impl Iterator<Item = Bounds> + '_ {
        self.list
            .iter()
            .flat_map(move |list| (0..length).map(|_| list.values))
    }

    pub fn total_length(&self) -> u64 {
        self.list
            .as_ref()
            .and_then(|list| list.total_length)
            .unwrap_or(u64::MAX)
    }

    /// How many numbers `case` is written as.
    pub fn size(&self, case: &Case) -> usize {
        case.numbers.len() + usize::from(self.list.is_some()) + case.list.len()
    }

    pub fn allows_case(&self, case: &Case) -> bool {
        let allows_list = |list: &List| {
            let mut values = case.list.iter();
            let is_move_set = || {
                case.list.contains(&1)
                    && case.list.iter().all_unique()
                    && case.list.iter().max() <= case.numbers.first()
            };
            list.length.contains(case.list.len() as u64)
                && values.all(|&value| list.values.contains(value))
                && (!list.move_set || is_move_set())
        };
        let is_zeros = case.list.is_empty() && case.numbers.iter().all(|&value| value == 0);
        if is_zeros && self.framing == Framing::UntilZeros {
            return false;
        }
        let mut numbers = self.numbers.iter().zip(&case.numbers);
        numbers.all(|(bounds, &value)| bounds.contains(value))
            && self.list.as_ref().is_none_or(allows_list)
    }

    /// Whether `cases` make one input within the statement's bounds.
    pub fn allows(&self, cases: &[Case]) -> bool {
        (1..=self.max_cases()).contains(&cases.len())
            && cases.iter().map(|case| case.list.len() as u64).sum::<u64>() <= self.total_length()
            && cases.iter().all(|case| self.allows_case(case))
    }

    /// What stands before and after `count` cases.
    pub fn frame(&self, count: usize) -> (String, String) {
        let start = (self.framing == Framing::Counted).then(|| format!("{count}\n"));
        let zeros = vec!["0"; self.final_zeros()].join(" ");
        let end = (!zeros.is_empty()).then(|| zeros + "\n");
        (start.unwrap_or_default(), end.unwrap_or_default())
    }

    fn final_zeros(&self) -> usize {
        match self.framing {
            Framing::UntilZero => 1,
            Framing::UntilZeros => self.numbers.len() + usize::from(self.list.is_some()),
            _ => 0,
        }
    }

    pub fn write_case(&self, case: &Case, text: &mut String) {
        let length = self.list.as_ref().map(|_| case.list.len() as u64);
        let _ = write!(text, "{}", case.numbers.iter().chain(&length).format(" "));
        if let Some(list) = &self.list {
            text.push(if list.same_line { ' ' } else { '\n' });
            let _ = write!(text, "{}", case.list.iter().format(" "));
        }
        text.push('\n');
    }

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
