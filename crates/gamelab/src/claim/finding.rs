//! What the tests of a claim find.

use rules::{Answer, Position, Value};

/// An input at which the claim goes wrong.
pub struct Refutation {
    pub input: Vec<Value>,
    pub claims_win: bool,
    /// `None` if the claim only contradicts itself, so that it may be false at an option instead.
    pub truth: Option<Answer>,
    /// What a move leaves: one that wins against a claimed loss, and any against a claimed win.
    pub option: Option<Vec<Position>>,
}

#[derive(Default)]
pub struct Evidence {
    /// The inputs that the search solved.
    pub searched: Tally,
    /// Those where the claim was held against its own values at the options.
    pub spot_checked: Tally,
}

impl Evidence {
    pub fn count(&self) -> usize {
        self.searched.count + self.spot_checked.count
    }
}

#[derive(Default)]
pub struct Tally {
    pub count: usize,
    pub largest: Option<i64>,
    pub longest: Option<usize>,
}

impl Tally {
    pub fn add(&mut self, input: &[Value]) {
        self.count += 1;
        for value in input {
            let (largest, length): (Option<i64>, Option<usize>) = match value {
                Value::Number(number) => (Some(*number), None),
                Value::List(items) => (items.iter().copied().max(), Some(items.len())),
                Value::Word(word) => (None, Some(word.chars().count())),
            };
            self.largest = self.largest.max(largest);
            self.longest = self.longest.max(length);
        }
    }
}
