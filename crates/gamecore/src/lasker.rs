//! Lasker's Nim (拉斯克尼姆, 取石子或分堆): a move takes any number from one pile, or splits a pile
//! into two non-empty ones; the last move wins.
//!
//! # Theorem (Sprague)
//! A pile's Grundy value is its size, except that `4k + 3` and `4k + 4` change places. A position is
//! P exactly when the values of its piles xor to 0.
//!
//! # Proof
//! Taking reaches the values of all smaller piles, so it remains to see which new value a split
//! adds. The pile `4k + 3` splits into 1 and `4k + 2`, of value `4k + 3`, and so needs `4k + 4`.
//! Going through the parts' remainders modulo 4 shows that no split has the remainder of the
//! value claimed for its pile.
//!
//! # Example
//! ```
//! use gamecore::lasker::{self, Lasker};
//! use gamecore::{Nimber, Outcome, Solved};
//!
//! assert_eq!(lasker::grundy(3), Some(Nimber(4)));
//! assert_eq!(lasker::outcome([1, 2, 4]), Outcome::P);
//! assert!(Lasker.winning_options(&vec![1, 2, 3]).eq([vec![1, 1, 2, 2]]));
//! ```

use crate::heap::Move;
use crate::{sum, Game, Grundy, Nimber, Outcome};
use std::convert::TryFrom;

/// The rules. A position is a list of piles, and moves lead to sorted lists without zeros.
///
/// # Panics
/// Its options and values panic on a pile of `u64::MAX`, whose value is 2^64.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lasker;

/// What a pile's value adds to its size, by the size modulo 4.
const SHIFTS: [i128; 4] = [-1, 0, 0, 1];

/// The Grundy value of a pile, which can be 2^64.
#[inline]
fn swapped(pile: u64) -> i128 {
    (i128::from(pile) + SHIFTS[(pile % 4) as usize]).max(0)
}

/// Whether the player to move wins these piles.
#[inline]
pub fn wins(piles: impl IntoIterator<Item = u64>) -> bool {
    piles.into_iter().fold(0, |xor, pile| xor ^ swapped(pile)) != 0
}

/// Who wins these piles. One pass, in constant memory.
#[inline]
pub fn outcome(piles: impl IntoIterator<Item = u64>) -> Outcome {
    Outcome::win_if(wins(piles))
}

/// The Grundy value of one pile, or `None` for `u64::MAX`, whose value is 2^64.
#[inline]
pub fn grundy(pile: u64) -> Option<Nimber> {
    u64::try_from(swapped(pile)).ok().map(Nimber)
}

/// Every move, lazily: in each pile the takes from the least up, and then the splits.
pub fn legal_moves(piles: Vec<u64>) -> impl Iterator<Item = Move> {
    piles.into_iter().enumerate().flat_map(|(heap, size)| {
        let takes = (0..size).rev().map(|left| (0, left));
        let splits = (1..=size / 2).map(move |small| (small, size - small));
        takes.chain(splits).map(move |leave| Move { heap, leave })
    })
}

/// The winning moves, lazily and each in constant time; `None` if a pile is `u64::MAX`.
pub fn winning_moves(piles: &[u64]) -> Option<impl Iterator<Item = Move> + '_> {
    moves_to(piles, Nimber(0))
}

fn moves_to(piles: &[u64], target: Nimber) -> Option<impl Iterator<Item = Move> + '_> {
    let values: Vec<Nimber> = piles.iter().copied().map(grundy).collect::<Option<_>>()?;
    let in_pile = move |index: usize, Nimber(value)| {
        // Swapping twice changes nothing, so a value's pile is found as a pile's value is.
        let (pile, left): (u64, i128) = (piles[index], swapped(value));
        let take = (left < pile.into()).then_some((0, left as u64));
        take.into_iter().chain(splits_to(pile, value))
    };
    let moves = sum::moves_to(values.into_iter(), target, in_pile);
    Some(moves.map(|(heap, leave)| Move { heap, leave }))
}

/// The splits of `pile` whose parts' values xor to `target`, without trying the others.
///
/// The values' remainders modulo 4 fix their sum. A sum and an xor fix the bits that both values
/// have, and the bits of the xor can then be dealt out freely.
fn splits_to(pile: u64, target: u64) -> impl Iterator<Item = (u64, u64)> {
    // The second value gets the top bit, so that each split comes once.
    let top_bit: u64 = target.checked_ilog2().map_or(0, |bit| 1 << bit);
    let free_bits: u64 = target & !top_bit & !3;
    let least_values = (0..4u64).filter_map(move |remainder| {
        let shifts: i128 = SHIFTS[remainder as usize] + SHIFTS[((remainder ^ target) % 4) as usize];
        let carries: u128 = u128::try_from(i128::from(pile) - shifts - i128::from(target)).ok()?;
        let both: u64 = (carries / 2) as u64;
        let value: u64 = both | (remainder & target & !top_bit);
        (carries % 2 == 0 && both & target == 0 && value % 4 == remainder).then_some(value)
    });
    let values = least_values.flat_map(move |least| {
        let smaller = move |&bits: &u64| bits.checked_sub(1).map(|below| below & free_bits);
        std::iter::successors(Some(free_bits), smaller).map(move |bits| least | bits)
    });
    values.filter(|&value| value > 0).map(move |value| {
        let part: u64 = swapped(value) as u64;
        (part.min(pile - part), part.max(pile - part))
    })
}

impl Game for Lasker {
    type Position = Vec<u64>;

    fn moves(&self, piles: Vec<u64>) -> impl Iterator<Item = Vec<u64>> {
        legal_moves(piles.clone()).map(move |step| step.option(&piles))
    }
}

const TOO_LARGE: &str = "a pile of 2^64 - 1 has a Grundy value past 64 bits";

impl Grundy for Lasker {
    fn grundy_of(&self, piles: &Vec<u64>) -> Nimber {
        let values = piles.iter().copied().map(grundy);
        values.sum::<Option<Nimber>>().expect(TOO_LARGE)
    }

    fn options_to(&self, piles: &Vec<u64>, target: Nimber) -> impl Iterator<Item = Vec<u64>> {
        let moves = moves_to(piles, target).expect(TOO_LARGE);
        moves.map(move |step| step.option(piles))
    }
}
