//! The rules of heap games.

use crate::Game;
use std::fmt;

/// Why rules cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// An octal code is not `0.`, `4.` or `.` and then at least one digit.
    MalformedCode,
    /// An octal code has this character after its point.
    NotOctal(char),
    /// A subtraction set has 0, so play need not end.
    TakesNothing,
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RulesError::MalformedCode => {
                write!(f, "an octal code is 0. or 4. and then at least one digit")
            }
            RulesError::NotOctal(found) => {
                write!(f, "an octal code has digits from 0 to 7, not {found:?}")
            }
            RulesError::TakesNothing => write!(f, "a move must take at least 1"),
        }
    }
}

impl std::error::Error for RulesError {}

/// A move in a row of heaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The index of the heap, from 0.
    pub heap: usize,
    /// The two heaps left of it, the smaller first; 0 stands for no heap.
    pub leave: (u64, u64),
}

impl Move {
    /// The heaps after this move. A heap that is used up stays in place, as 0.
    ///
    /// # Panics
    /// If `heaps` has no such heap.
    pub fn apply(self, heaps: &[u64]) -> Vec<u64> {
        let mut after = heaps.to_vec();
        after[self.heap] = self.leave.1;
        if self.leave.0 > 0 {
            after.insert(self.heap, self.leave.0);
        }
        after
    }

    /// The heaps after this move, as a position of the [`Game`]: sorted, and without zeros.
    pub(crate) fn option(self, heaps: &[u64]) -> Vec<u64> {
        let mut after: Vec<u64> = self.apply(heaps);
        after.retain(|&heap| heap > 0);
        after.sort_unstable();
        after
    }
}

/// A game in which a move takes counters from one heap, and leaves no, one or two heaps of it.
///
/// As a [`Game`], a position is a list of heaps, and moves lead to sorted lists without zeros.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeapGame {
    /// How many may be taken, in ascending order, to leave no heap, one heap, and two.
    pub(super) leave_none: Vec<u64>,
    pub(super) leave_one: Vec<u64>,
    pub(super) leave_two: Vec<u64>,
    /// The two heaps must differ. Only Grundy's game, whose moves take nothing, has this.
    pub(super) unequal: bool,
}

const NO_MOVES: HeapGame = HeapGame {
    leave_none: Vec::new(),
    leave_one: Vec::new(),
    leave_two: Vec::new(),
    unequal: false,
};

impl HeapGame {
    /// The game in which a move takes one of `moves` from a heap.
    ///
    /// # Errors
    /// If a move is 0.
    pub fn subtraction(moves: &[u64]) -> Result<HeapGame, RulesError> {
        if moves.contains(&0) {
            return Err(RulesError::TakesNothing);
        }
        let mut moves = moves.to_vec();
        moves.sort_unstable();
        moves.dedup();
        Ok(HeapGame {
            leave_none: moves.clone(),
            leave_one: moves,
            ..NO_MOVES
        })
    }

    /// The game with a code such as `0.137`.
    ///
    /// The k-th digit after the point says what taking k may leave, as a sum: 1 for nothing, 2 for
    /// one heap, 4 for two heaps. A 4 before the point allows a split that takes nothing.
    ///
    /// # Errors
    /// If the code is malformed.
    pub fn octal(code: &str) -> Result<HeapGame, RulesError> {
        let mut game = NO_MOVES;
        let digits = match code.split_once('.') {
            Some(("0" | "4" | "", digits)) if !digits.is_empty() => digits,
            _ => return Err(RulesError::MalformedCode),
        };
        game.leave_two.extend(code.starts_with('4').then_some(0));
        for (take, character) in (1..).zip(digits.chars()) {
            let digit = character
                .to_digit(8)
                .ok_or(RulesError::NotOctal(character))?;
            game.leave_none.extend((digit & 1 != 0).then_some(take));
            game.leave_one.extend((digit & 2 != 0).then_some(take));
            game.leave_two.extend((digit & 4 != 0).then_some(take));
        }
        Ok(game)
    }

    /// Grundy's game: a move splits a heap into two unequal heaps.
    pub fn grundys_game() -> HeapGame {
        HeapGame {
            leave_two: vec![0],
            unequal: true,
            ..NO_MOVES
        }
    }

    /// What one move can leave of `heap`, as in [`Move::leave`], each once.
    pub fn options(&self, heap: u64) -> impl Iterator<Item = (u64, u64)> + '_ {
        let splits = self.split_totals(heap).flat_map(move |total| {
            (1..=self.largest_smaller_part(total)).map(move |small| (small, total - small))
        });
        self.unsplit_options(heap)
            .map(|left| (0, left))
            .chain(splits)
    }

    /// Whether one move can leave these two heaps of `heap`, in either order; 0 is no heap.
    pub fn allows(&self, heap: u64, (a, b): (u64, u64)) -> bool {
        let takes = match (a, b) {
            (0, 0) => &self.leave_none,
            (0, _) | (_, 0) => &self.leave_one,
            _ if self.unequal && a == b => return false,
            _ => &self.leave_two,
        };
        let take = heap.checked_sub(a).and_then(|rest| rest.checked_sub(b));
        take.is_some_and(|take| takes.binary_search(&take).is_ok())
    }

    /// The single heaps, or 0, that a move can leave.
    #[inline]
    pub(super) fn unsplit_options(&self, heap: u64) -> impl Iterator<Item = u64> + '_ {
        let nothing = self.leave_none.binary_search(&heap).ok().map(|_| 0);
        nothing.into_iter().chain(remainders(&self.leave_one, heap))
    }

    /// The totals that a move can leave in two heaps.
    #[inline]
    pub(super) fn split_totals(&self, heap: u64) -> impl Iterator<Item = u64> + '_ {
        remainders(&self.leave_two, heap)
    }

    #[inline]
    pub(super) fn largest_smaller_part(&self, total: u64) -> u64 {
        (total - u64::from(self.unequal)) / 2
    }
}

#[inline]
fn remainders(takes: &[u64], heap: u64) -> impl Iterator<Item = u64> + '_ {
    takes
        .iter()
        .take_while(move |&&take| take < heap)
        .map(move |take| heap - take)
}

impl Game for HeapGame {
    type Position = Vec<u64>;

    fn moves(&self, heaps: Vec<u64>) -> impl Iterator<Item = Vec<u64>> {
        let sizes = heaps.clone().into_iter().enumerate();
        let moves = sizes.flat_map(move |(heap, size)| {
            self.options(size).map(move |leave| Move { heap, leave })
        });
        moves.map(move |step| step.option(&heaps))
    }
}
