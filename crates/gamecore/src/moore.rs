//! Moore's Nim (Nim-k, K-Nim 游戏): a move takes any numbers from at least one and at most `k`
//! piles; the last move wins. With `k = 1` it is Nim.
//!
//! # Theorem (Moore)
//! Write the piles in binary. A position is P exactly when `k + 1` divides the number of ones in
//! every column.
//!
//! # Proof
//! In the highest column that a move changes, it removes from 1 to `k` ones, so no move joins two
//! such positions. From any other, mend the columns from the top. A pile that has been lowered
//! already can have any bit, so say that `m` have, and that the others have `r` ones too many.
//! If `r + m > k`, the lowered piles make up the missing ones. Otherwise lower `r` more piles.
//!
//! # Cost
//! 64 steps for each pile, for the outcome and for each winning move.
//!
//! # Example
//! ```
//! use gamecore::{moore::Moore, Outcome, Solved};
//!
//! let game = Moore::new(2);
//! assert_eq!(game.outcome_of(&vec![3, 5, 6, 7]), Outcome::P);
//! assert!(game.winning_options(&vec![3, 4, 5]).eq([vec![3, 3, 3]]));
//! ```

use crate::{Game, Outcome, Solved};

const COLUMNS: usize = u64::BITS as usize;

/// Moore's Nim with a given `k`. A position is the sizes of the piles; empty ones stay in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moore {
    /// The `k` of the rules.
    pub max_piles: u64,
}

impl Moore {
    /// The game in which a move lowers from 1 to `max_piles` piles. With 0 nobody can move.
    pub fn new(max_piles: u64) -> Moore {
        Moore { max_piles }
    }

    /// How many of the piles have each bit, the lowest bit first.
    pub fn column_counts(self, piles: &[u64]) -> [u64; COLUMNS] {
        std::array::from_fn(|column| piles.iter().map(|pile| pile >> column & 1).sum())
    }

    /// How many `ones` there are past a multiple of `k + 1`.
    fn excess(self, ones: u64) -> u64 {
        // No column has 2^64 - 1 ones, so saturating changes no remainder.
        ones % self.max_piles.saturating_add(1)
    }
}

impl Game for Moore {
    type Position = Vec<u64>;

    fn moves(&self, piles: Vec<u64>) -> impl Iterator<Item = Vec<u64>> {
        let mut after: Vec<u64> = piles.clone();
        // Counts down like an odometer, past the readings that lower too many piles.
        std::iter::from_fn(move || {
            let lowered_from = |first: usize| {
                (first..piles.len())
                    .filter(|&at| after[at] < piles[at])
                    .count()
            };
            let can_turn =
                |&at: &usize| after[at] > 0 && (lowered_from(at + 1) as u64) < self.max_piles;
            let next: usize = (0..piles.len()).find(can_turn)?;
            after[..next].copy_from_slice(&piles[..next]);
            after[next] -= 1;
            Some(after.clone())
        })
    }
}

impl Solved for Moore {
    fn outcome_of(&self, piles: &Vec<u64>) -> Outcome {
        let counts: [u64; COLUMNS] = self.column_counts(piles);
        Outcome::win_if(counts.iter().any(|&ones| self.excess(ones) > 0))
    }

    /// Chooses the option's bits as the proof does, and goes back to each choice that it passed by.
    /// A column that can be mended never spoils a lower one, so there are no dead ends.
    fn winning_options(&self, piles: &Vec<u64>) -> impl Iterator<Item = Vec<u64>> {
        let mut after: Vec<u64> = piles.clone();
        let mut choices: Vec<(Progress, bool)> = Vec::new();
        if self.outcome_of(piles).is_win() {
            let start: Progress = Progress::at_column(COLUMNS - 1, piles, &after);
            choices.extend([(start, true), (start, false)]);
        }
        std::iter::from_fn(move || loop {
            let (before, bit) = choices.pop()?;
            let Some(mut next) = before.choose(bit, *self, piles, &mut after) else {
                continue;
            };
            if next.pile == piles.len() {
                let Some(column) = next.column.checked_sub(1) else {
                    return Some(after.clone());
                };
                next = Progress::at_column(column, piles, &after);
            }
            choices.extend([(next, true), (next, false)]);
        })
    }
}

/// How far the choice of a winning option has come: the next bit, and what its column can still do.
#[derive(Clone, Copy)]
struct Progress {
    column: usize,
    pile: usize,
    /// The piles lowered so far.
    lowered: u64,
    /// The ones chosen in this column.
    ones: u64,
    /// Of the piles to come, those lowered already, and the others that have a one here.
    free: u64,
    whole_ones: u64,
}

/// Whether a pile has been lowered in a column above this one.
fn is_free(column: usize, before: u64, after: u64) -> bool {
    (before ^ after) >> column > 1
}

impl Progress {
    fn at_column(column: usize, piles: &[u64], after: &[u64]) -> Progress {
        let (mut free, mut whole_ones): (u64, u64) = (0, 0);
        for (&before, &after) in piles.iter().zip(after) {
            if is_free(column, before, after) {
                free += 1;
            } else {
                whole_ones += before >> column & 1;
            }
        }
        Progress {
            column,
            pile: 0,
            lowered: free,
            ones: 0,
            free,
            whole_ones,
        }
    }

    /// Writes the next `bit` into `after`, unless that is illegal or the column cannot be mended.
    fn choose(mut self, bit: bool, game: Moore, piles: &[u64], after: &mut [u64]) -> Option<Self> {
        let (before, mask): (u64, u64) = (piles[self.pile], 1 << self.column);
        if is_free(self.column, before, after[self.pile]) {
            self.free -= 1;
        } else if before & mask != 0 {
            self.whole_ones -= 1;
            self.lowered += u64::from(!bit);
        } else if bit {
            return None;
        }
        after[self.pile] = after[self.pile] & !mask | u64::from(bit) << self.column;
        self.pile += 1;
        self.ones += u64::from(bit);
        let removable: u64 = self
            .whole_ones
            .min(game.max_piles.checked_sub(self.lowered)?);
        let most_ones: u64 = self.ones + self.whole_ones + self.free;
        (game.excess(most_ones) <= self.free + removable).then_some(self)
    }
}
