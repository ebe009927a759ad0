//! Coin-turning games (翻硬币游戏): coins lie in a row or a grid, numbered from 1; a move turns over
//! a set of coins that the rules allow, whose greatest must go from heads to tails; the last move
//! wins.
//!
//! # Theorem
//! A position's Grundy value is the xor of the values that its heads have alone. If a move in a
//! grid turns the cells whose `x` and `y` each lie in a move of a row game (a tartan), the coin
//! `(x, y)` has the nim product of the values of `x` and `y`.
//!
//! # Proof
//! Let a move put a second head on a coin instead of turning it back. Two heads on one coin cancel
//! in the xor, so the values are the same, and now the heads are independent games. In a tartan,
//! say that `x` and `y` have the values `a` and `b`, and moves to `a'` and `b'`. As the product
//! distributes over xor, their joint move leads to `(a' ⊗ b) xor (a ⊗ b') xor (a' ⊗ b')`. That is
//! never `a ⊗ b`, and by the definition of the nim product it can be anything smaller.
//!
//! # Example
//! ```
//! use gamecore::coin_turning::{corner_value, Row};
//! use gamecore::{Grundy, Nimber, Solved};
//!
//! assert_eq!(Row::Ruler.grundy_of(&[3, 4, 6].into()), Nimber(1 ^ 4 ^ 2));
//! assert!(Row::Turtles.winning_options(&[2, 5].into()).eq([[].into()]));
//! assert_eq!(corner_value(2, 2), 3);
//! ```

use crate::{nim_product, sum, Game, Grundy, Nimber};
use std::collections::BTreeSet;
use std::iter::successors;

/// The Grundy value of the head `(x, y)`, where a move turns the corners of a rectangle, which may
/// be flat. That is the tartan of turning one coin or two, in which coin `n` is worth `n`.
#[inline]
pub fn corner_value(x: u64, y: u64) -> u64 {
    nim_product::product(x, y)
}

/// A position on a row: the coins that show heads.
pub type Heads = BTreeSet<u64>;

/// A game on a row of coins.
///
/// A winning option takes the time to write it down, which in `Ruler` can be a very long run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Row {
    /// Turn one coin or two. This is Nim: coin `n` has the value `n`.
    Turtles,
    /// Turn exactly two coins. Coin `n` has the value `n − 1`.
    Twins,
    /// Turn up to three coins. Coin `n` has the `n`-th number with an odd count of ones, because
    /// two such numbers xor to any smaller one with an even count, and never to an odd one.
    MockTurtles,
    /// Turn any run of neighbours. Coin `n` has the lowest bit of `n`, because the runs just below
    /// it xor to every smaller value, as in a Gray code.
    Ruler,
}

impl Row {
    /// The Grundy value of one head. There is no coin 0: it has no move, and the value 0.
    ///
    /// # Panics
    /// In `MockTurtles` past coin 2^63, where the value needs 65 bits.
    #[inline]
    pub fn coin_value(self, coin: u64) -> Nimber {
        Nimber(match (self, coin.checked_sub(1)) {
            (_, None) | (Row::Turtles, _) => coin,
            (Row::Twins, Some(below)) => below,
            (Row::MockTurtles, Some(below)) => {
                let even: u64 = below.checked_mul(2).expect("the value is past 64 bits");
                even + u64::from(below.count_ones() % 2 == 0)
            }
            (Row::Ruler, _) => 1 << coin.trailing_zeros(),
        })
    }

    /// [`Grundy::options_to`], as an iterator that owns the `heads`.
    pub fn moves_to(self, heads: Heads, target: Nimber) -> impl Iterator<Item = Heads> {
        let coins: Vec<u64> = heads.iter().copied().collect();
        let values = coins.clone().into_iter().map(move |it| self.coin_value(it));
        let in_part = move |index: usize, wanted: Nimber| self.turns_to(coins[index], wanted);
        sum::moves_to(values, target, in_part).map(move |(_, coins)| turned(&heads, coins))
    }

    /// The sets of coins that a move can turn, of which `head` is the greatest.
    fn turns(self, head: u64) -> Box<dyn Iterator<Item = Vec<u64>>> {
        let one = (head > 0).then(|| vec![head]).into_iter();
        let two = (1..head).map(move |other| vec![other, head]);
        let three = (1..head).flat_map(move |b| (1..b).map(move |a| vec![a, b, head]));
        match self {
            Row::Turtles => Box::new(one.chain(two)),
            Row::Twins => Box::new(two),
            Row::MockTurtles => Box::new(one.chain(two).chain(three)),
            Row::Ruler => Box::new((1..=head).rev().map(move |first| (first..=head).collect())),
        }
    }

    /// Those of the [`turns`](Row::turns) whose other coins' values xor to `wanted`.
    fn turns_to(self, head: u64, Nimber(wanted): Nimber) -> Box<dyn Iterator<Item = Vec<u64>>> {
        let with = |other: u64| (other < head).then(|| vec![other, head]);
        let only: Option<Vec<u64>> = match self {
            _ if head == 0 => None,
            Row::Turtles | Row::MockTurtles if wanted == 0 => Some(vec![head]),
            Row::Turtles => with(wanted),
            Row::Twins => with(wanted.saturating_add(1)),
            Row::MockTurtles if wanted.count_ones() % 2 == 1 => with(wanted / 2 + 1),
            Row::MockTurtles => {
                // Half of a value is its coin less 1. The greater coin has the top bit of the xor.
                let top: u64 = 1 << (wanted / 2).ilog2();
                let halves = successors(Some(top), move |half| Some((half + 1) | top));
                let halves = halves.take_while(move |&half| half < head - 1);
                return Box::new(
                    halves.map(move |half| vec![(half ^ (wanted / 2)) + 1, half + 1, head]),
                );
            }
            Row::Ruler => {
                // The values of the coins up to n xor to the Gray code of n.
                let code: u64 = (head - 1) ^ (head - 1) >> 1 ^ wanted;
                let unturned: u64 = (0..u64::BITS).fold(0, |n, shift| n ^ code >> shift);
                (unturned < head).then(|| (unturned + 1..=head).collect())
            }
        };
        Box::new(only.into_iter())
    }
}

fn turned(heads: &Heads, coins: Vec<u64>) -> Heads {
    heads ^ &coins.into_iter().collect()
}

impl Game for Row {
    type Position = Heads;

    fn moves(&self, heads: Heads) -> impl Iterator<Item = Heads> {
        let moves = heads.clone().into_iter().flat_map(move |it| self.turns(it));
        moves.map(move |coins| turned(&heads, coins))
    }
}

impl Grundy for Row {
    fn grundy_of(&self, heads: &Heads) -> Nimber {
        heads.iter().map(|&coin| self.coin_value(coin)).sum()
    }

    fn options_to(&self, heads: &Heads, target: Nimber) -> impl Iterator<Item = Heads> {
        self.moves_to(heads.clone(), target)
    }
}
