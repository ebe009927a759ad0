//! Circular Kayles (环形取硬币, 对称博弈): coins in a ring; a move takes one coin or two that touch;
//! gaps stay; the last move wins.
//!
//! # Theorem
//! A whole ring is N with one or two coins, and otherwise P.
//!
//! # Proof
//! One or two coins can be taken at once. In a larger ring the first move leaves one row. The
//! second player takes its middle coin, or middle two, which leaves two equal rows that do not
//! touch. From then on every move has a mirror image in the other row, so the second player
//! always has a reply.
//!
//! # Example
//! ```
//! use gamecore::circular_kayles::{self, Mirror, Take};
//! use gamecore::Outcome;
//!
//! assert_eq!(circular_kayles::outcome(6), Outcome::P);
//! let mut second_player = Mirror::new(6).unwrap();
//! assert_eq!(second_player.reply(Take::One(0)), Ok(Take::One(3)));
//! assert_eq!(second_player.reply(Take::Two(1)), Ok(Take::Two(4)));
//! assert!(second_player.ring().is_empty());
//! ```

mod mirror;
mod ring;
mod rows;

pub use mirror::Mirror;
pub use ring::{CircularKayles, IllegalTake, Ring, Take};
pub use rows::{grundy, row_value};

use crate::heap::Period;
use crate::Outcome;

/// How the values of whole rings repeat: from three coins on, all are 0.
pub const PERIOD: Period = Period {
    preperiod: 3,
    period: 1,
};

/// Whether the player to move wins a whole ring of `coins`.
#[inline]
pub fn wins(coins: u64) -> bool {
    matches!(coins, 1 | 2)
}

/// Who wins a whole ring of `coins`.
#[inline]
pub fn outcome(coins: u64) -> Outcome {
    Outcome::win_if(wins(coins))
}
