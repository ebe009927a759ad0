//! The form and bounds of a problem's input, and cases as data.

use crate::Framing;
use anyhow::{ensure, Result};
use std::collections::HashSet;

/// The least and the greatest value allowed.
#[derive(Clone, Copy, Debug)]
pub struct Bounds(pub u64, pub u64);

impl Bounds {
    /// Whether `value` is allowed.
    pub fn contains(self, value: u64) -> bool {
        (self.0..=self.1).contains(&value)
    }
}

/// `[package.metadata.problem.input]`: a case is some numbers, then perhaps a list.
#[derive(Clone, Debug)]
pub struct Shape {
    /// Where the cases end.
    pub framing: Framing,
    pub(crate) max_cases: Option<usize>,
    /// The bounds of each number at a case's start.
    pub numbers: Vec<Bounds>,
    /// The list after those numbers.
    pub list: Option<List>,
}

/// A length, then that many values.
#[derive(Clone, Copy, Debug)]
pub struct List {
    /// How many values there are.
    pub length: Bounds,
    /// The bounds of each.
    pub values: Bounds,
    /// The most values in all cases together.
    pub total_length: Option<u64>,
    /// The values follow the length on its line, not on the next.
    pub same_line: bool,
    /// The values are distinct, include 1, and do not exceed the case's first number.
    pub move_set: bool,
}

/// One case of an input.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Case {
    /// The numbers at its start.
    pub numbers: Vec<u64>,
    /// Its list's values.
    pub list: Vec<u64>,
}

impl Shape {
    /// Refuses bounds that no input could meet, or that no generator could reach.
    pub(crate) fn validate(&self) -> Result<()> {
        let list_bounds = self.list.iter().flat_map(|list| [list.length, list.values]);
        let bounds: Vec<Bounds> = self.numbers.iter().copied().chain(list_bounds).collect();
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

    /// The part of this shape in which no number of an input exceeds `most`.
    pub fn capped(&self, most: u64) -> Result<Shape> {
        let mut shape: Shape = self.clone();
        let list_bounds = shape.list.iter_mut();
        let list_bounds = list_bounds.flat_map(|list| [&mut list.length, &mut list.values]);
        for Bounds(least, greatest) in shape.numbers.iter_mut().chain(list_bounds) {
            ensure!(
                *least <= most,
                "the input has a number that is at least {least}"
            );
            *greatest = most.min(*greatest);
        }
        if shape.framing == Framing::Counted {
            let most_cases: usize = usize::try_from(most).unwrap_or(usize::MAX);
            shape.max_cases = Some(self.max_cases().min(most_cases));
        }
        shape.validate()?;
        Ok(shape)
    }

    /// The most cases in one input, if the statement says.
    pub fn stated_cases(&self) -> Option<usize> {
        let is_single: bool = self.framing == Framing::Single;
        is_single.then_some(1).or(self.max_cases)
    }

    /// The most cases in one input.
    pub fn max_cases(&self) -> usize {
        self.stated_cases().unwrap_or(usize::MAX)
    }

    /// The bounds on a case's list length; both are 0 without lists.
    pub fn lengths(&self) -> Bounds {
        self.list.map_or(Bounds(0, 0), |list| list.length)
    }

    /// The bounds of each value in a list of `length`.
    pub fn list_slots(&self, length: u64) -> Vec<Bounds> {
        let slots = |list: List| vec![list.values; length as usize];
        self.list.map_or(Vec::new(), slots)
    }

    /// The most list values in one input.
    pub fn total_length(&self) -> u64 {
        let stated: Option<u64> = self.list.and_then(|list| list.total_length);
        stated.unwrap_or(u64::MAX)
    }

    /// How many numbers `case` is written as.
    pub fn size(&self, case: &Case) -> usize {
        case.numbers.len() + usize::from(self.list.is_some()) + case.list.len()
    }

    /// Whether `case` is within the statement's bounds.
    pub fn allows_case(&self, case: &Case) -> bool {
        let allows_list = |list: &List| {
            let mut values = case.list.iter();
            let is_move_set = || {
                case.list.contains(&1)
                    && HashSet::<&u64>::from_iter(&case.list).len() == case.list.len()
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

    /// How many zeros end the input.
    pub fn final_zeros(&self) -> usize {
        match self.framing {
            Framing::UntilZero => 1,
            Framing::UntilZeros => self.numbers.len() + usize::from(self.list.is_some()),
            _ => 0,
        }
    }
}
