//! The array loop (打表), for positions that can be numbered: a pile, a grid's cells, bit masks.
//!
//! Number the positions so that every move leads to a smaller number. One pass upwards then meets
//! each position after its options, with no hashing and no stack.
//!
//! # Cost
//! Time is linear in the moves of all positions, and memory in the positions.
//!
//! # Example
//! ```
//! use gamecore::{dense, Nimber, Outcome, Play};
//!
//! // Take a square number of stones.
//! let squares = |n: usize| (1..).map_while(move |root| n.checked_sub(root * root));
//! assert_eq!(dense::grundy_values(5, squares), [0, 1, 0, 1, 2].map(Nimber));
//! assert_eq!(dense::outcomes(8, Play::Normal, squares)[7], Outcome::P);
//!
//! // Cut a sheet of paper in two, leaving no side below 2. The sheet w × h is number 201w + h.
//! let sheet = |w: usize, h: usize| 201 * w + h;
//! let values = dense::split_values(sheet(200, 200) + 1, |number| {
//!     let (w, h) = (number / 201, number % 201);
//!     let down = (2..w / 2 + 1).map(move |cut| [sheet(cut, h), sheet(w - cut, h)]);
//!     down.chain((2..h / 2 + 1).map(move |cut| [sheet(w, cut), sheet(w, h - cut)]))
//! });
//! assert_eq!(values[sheet(3, 2)].outcome(), Outcome::P);
//! assert_eq!(values[sheet(200, 200)].outcome(), Outcome::N);
//! ```

use crate::{Nimber, Outcome, Play};

const NOT_SMALLER: &str = "a move must lead to a position with a smaller number";

/// Who wins each of the positions `0..count`, given each one's options.
///
/// # Panics
/// If it meets an option that is not smaller than its position. It stops at a winning move.
pub fn outcomes<I>(count: usize, play: Play, mut moves: impl FnMut(usize) -> I) -> Vec<Outcome>
where
    I: IntoIterator<Item = usize>,
{
    let mut outcomes: Vec<Outcome> = Vec::with_capacity(count);
    for position in 0..count {
        let mut wins_unmoved: bool = play == Play::Misere;
        let has_winning_move: bool = moves(position).into_iter().any(|option| {
            wins_unmoved = false;
            *outcomes.get(option).expect(NOT_SMALLER) == Outcome::P
        });
        outcomes.push(Outcome::win_if(has_winning_move || wins_unmoved));
    }
    outcomes
}

/// The Grundy values of the positions `0..count`, given each one's options.
///
/// # Panics
/// If an option is not smaller than its position.
pub fn grundy_values<I>(count: usize, mut moves: impl FnMut(usize) -> I) -> Vec<Nimber>
where
    I: IntoIterator<Item = usize>,
{
    split_values(count, |at| moves(at).into_iter().map(|option| [option]))
}

/// The Grundy values of the positions `0..count`, given the parts that each move leaves.
///
/// # Panics
/// If a part is not smaller than its position, or a value is past 32 bits.
pub fn split_values<I>(count: usize, mut moves: impl FnMut(usize) -> I) -> Vec<Nimber>
where
    I: IntoIterator,
    I::Item: IntoIterator<Item = usize>,
{
    // Narrow values keep more of the table in the cache.
    let mut values: Vec<u32> = Vec::with_capacity(count);
    // For each value, the last position with a move to it. A power of two of them hold any xor.
    let mut seen_by: Vec<usize> = vec![usize::MAX];
    for position in 0..count {
        let (known, seen): (&[u32], &mut [usize]) = (&values, &mut seen_by);
        let xor = |sum: u32, part: usize| sum ^ known.get(part).expect(NOT_SMALLER);
        let mark = |parts: I::Item| seen[parts.into_iter().fold(0, xor) as usize] = position;
        moves(position).into_iter().for_each(mark);
        let mex: usize = seen_by.iter().take_while(|&&by| by == position).count();
        if mex == seen_by.len() {
            assert!(mex <= u32::MAX as usize, "a Grundy value is past 32 bits");
            seen_by.resize(2 * mex, usize::MAX);
        }
        values.push(mex as u32);
    }
    values.iter().map(|&value| Nimber(value.into())).collect()
}
