//! Bash's game (巴什博弈): one pile; a move takes from 1 to `m` stones; the last move wins.
//!
//! # Theorem
//! A pile of `n` is P exactly when `m + 1` divides `n`.
//!
//! # Proof
//! Two multiples of `m + 1` are too far apart for one move to join them. From any other pile,
//! taking the remainder is legal and leaves a multiple. The empty pile is a multiple, and is P.
//!
//! # Example
//! ```
//! use gamecore::bash::{self, Bash};
//! use gamecore::{Outcome, Solved};
//!
//! assert!(!bash::wins(8, 3));
//! let game = Bash::new(3);
//! assert_eq!(game.outcome(8), Outcome::P);
//! assert!(game.winning_options(&10).eq([8]));
//! ```

use crate::{Game, Grundy, Nimber, Outcome};
use std::cmp::Ordering;

/// Whether the player to move wins a pile of `n`.
#[inline]
pub fn wins(n: u64, m: u64) -> bool {
    // If m + 1 overflows, it is larger than any pile.
    m.checked_add(1).map_or(n, |round| n % round) != 0
}

/// The Grundy value of a pile of `n`: its remainder, since a move reaches every smaller one.
#[inline]
pub fn pile_value(n: u64, m: u64) -> u64 {
    m.checked_add(1).map_or(n, |round| n % round)
}

/// Bash's game with a given limit on a move. A position is the size of the pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bash {
    max_take: u64,
}

impl Bash {
    /// The game in which a move takes from 1 to `max_take` stones. With 0 nobody can move.
    #[inline]
    pub fn new(max_take: u64) -> Bash {
        Bash { max_take }
    }

    /// Who wins a pile of `stones`.
    #[inline]
    pub fn outcome(self, stones: u64) -> Outcome {
        Outcome::win_if(wins(stones, self.max_take))
    }

    /// The pile that a move to the Grundy value `target` leaves, if there is such a move.
    pub fn move_to(self, stones: u64, Nimber(target): Nimber) -> Option<u64> {
        let Nimber(value) = self.grundy(stones);
        let take = match target.cmp(&value) {
            Ordering::Less => value - target,
            Ordering::Equal => return None,
            // A larger remainder lies in the round below.
            Ordering::Greater => self.max_take.checked_sub(target)? + value + 1,
        };
        stones.checked_sub(take)
    }

    /// The Grundy value of a pile.
    #[inline]
    pub fn grundy(self, stones: u64) -> Nimber {
        Nimber(pile_value(stones, self.max_take))
    }

    /// The distance at which the values repeat, from the empty pile on. It can be 2^64.
    pub fn period(self) -> u128 {
        u128::from(self.max_take) + 1
    }
}

impl Game for Bash {
    type Position = u64;

    fn moves(&self, stones: u64) -> impl Iterator<Item = u64> {
        (1..=self.max_take.min(stones)).map(move |take| stones - take)
    }
}

impl Grundy for Bash {
    fn grundy_of(&self, &stones: &u64) -> Nimber {
        self.grundy(stones)
    }

    fn options_to(&self, &stones: &u64, target: Nimber) -> impl Iterator<Item = u64> {
        self.move_to(stones, target).into_iter()
    }
}
