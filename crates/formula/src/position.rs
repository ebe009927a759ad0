//! What a formula is a function of.

/// The most parameters that a formula has.
pub const MOST_PARAMETERS: usize = 6;

/// What a parameter holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A whole number.
    Number,
    /// Numbers in order.
    List,
    /// Numbers whose order does not matter.
    Piles,
    /// ASCII letters.
    Word,
}

/// One of a formula's parameters.
#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    /// What words and code call it.
    pub name: String,
    /// What it holds.
    pub kind: Kind,
}

/// The value of one parameter.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// A number.
    Number(u64),
    /// A list's items, or a word's bytes.
    List(Vec<u64>),
}

/// A number for each parameter, with 0 for a list and for those that there are not.
pub type Numbers = [u64; MOST_PARAMETERS];

/// A value for each parameter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    pub(crate) numbers: Numbers,
    /// By parameter, as far as the last that is a list.
    pub(crate) lists: Vec<Vec<u64>>,
}

impl Position {
    /// The position with the first [`MOST_PARAMETERS`] of `values`.
    pub fn new(values: impl IntoIterator<Item = Value>) -> Position {
        let mut position = Position::default();
        for (index, value) in values.into_iter().take(MOST_PARAMETERS).enumerate() {
            match value {
                Value::Number(number) => position.numbers[index] = number,
                Value::List(items) => {
                    position.lists.resize(index, Vec::new());
                    position.lists.push(items);
                }
            }
        }
        position
    }

    /// A position that has only numbers.
    pub fn of_numbers(numbers: &[u64]) -> Position {
        Position::new(numbers.iter().copied().map(Value::Number))
    }

    /// The parameter at `index`, which is a number.
    pub fn number(&self, index: usize) -> u64 {
        self.numbers[index]
    }

    /// The parameter at `index`, which is a list or a word.
    pub fn list(&self, index: usize) -> &[u64] {
        self.lists.get(index).map_or(&[], Vec::as_slice)
    }

    /// The largest of its numbers and items.
    pub(crate) fn size(&self) -> u64 {
        let all = self.numbers.iter().chain(self.lists.iter().flatten());
        all.copied().fold(0, u64::max)
    }
}
