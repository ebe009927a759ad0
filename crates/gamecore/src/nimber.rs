//! Grundy values.

use crate::Outcome;
use std::fmt;
use std::ops::{BitXor, BitXorAssign};

/// A Grundy value (SG 值): the size of the Nim pile that a position can be replaced with.
///
/// By the Sprague-Grundy theorem, a position's value is the [`mex`] of its options' values, and
/// the value of a sum of games is the xor of its parts' values.
///
/// ```
/// use gamecore::{mex, Nimber, Outcome};
///
/// assert_eq!(mex([0, 1, 3].map(Nimber)), Nimber(2));
/// assert_eq!([1, 2, 3].map(Nimber).into_iter().sum::<Nimber>().outcome(), Outcome::P);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nimber(pub u64);

impl Nimber {
    /// Who wins in normal play: the position is P exactly when its value is 0.
    #[inline]
    pub fn outcome(self) -> Outcome {
        Outcome::win_if(self.0 != 0)
    }
}

impl BitXor for Nimber {
    type Output = Nimber;

    #[inline]
    fn bitxor(self, other: Nimber) -> Nimber {
        Nimber(self.0 ^ other.0)
    }
}

impl BitXorAssign for Nimber {
    #[inline]
    fn bitxor_assign(&mut self, other: Nimber) {
        *self = *self ^ other;
    }
}

/// The value of a sum of games: the xor of the parts' values.
impl std::iter::Sum for Nimber {
    #[inline]
    fn sum<I: Iterator<Item = Nimber>>(parts: I) -> Nimber {
        parts.fold(Nimber(0), BitXor::bitxor)
    }
}

impl fmt::Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

/// The **m**inimum **ex**cluded value: the least one that is not among `values`. Linear time.
pub fn mex(values: impl IntoIterator<Item = Nimber>) -> Nimber {
    mex_of(&values.into_iter().collect::<Vec<Nimber>>())
}

pub(crate) fn mex_of(values: &[Nimber]) -> Nimber {
    // The answer is at most the number of values, so larger ones cannot matter.
    let mut seen = vec![false; values.len()];
    for value in values.iter().filter(|value| value.0 < values.len() as u64) {
        seen[value.0 as usize] = true;
    }
    Nimber(seen.iter().take_while(|&&seen| seen).count() as u64)
}
