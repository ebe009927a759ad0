//! Grundy's game (格兰迪游戏, 分堆游戏): a move splits a heap into two unequal, non-empty heaps;
//! the last move wins.
//!
//! No formula or period is known. The 42 known losing heaps end at 1222 (OEIS A036685), and that
//! there are no more is a conjecture. A slow test computes every value up to 10^6, so
//! [`KnownOutcomes`] answers that far, and no further. For values, use
//! [`HeapGame::grundys_game`](crate::heap::HeapGame::grundys_game).
//!
//! # Example
//! ```
//! use gamecore::{grundys_game::KnownOutcomes, Outcome};
//!
//! let known = KnownOutcomes::compute();
//! assert_eq!(known.outcome(7), Some(Outcome::P));
//! assert_eq!(known.outcome(1_000_000), Some(Outcome::N));
//! assert_eq!(known.outcome(1_000_001), None);
//! ```

use crate::{mex, Nimber, Outcome};

const LAST_KNOWN_LOSS: usize = 1222;
const CHECKED_UP_TO: u64 = 1_000_000;

/// The outcome of each single heap up to 10^6.
#[derive(Clone, Debug)]
pub struct KnownOutcomes {
    values: Vec<Nimber>,
}

impl KnownOutcomes {
    /// Computes the values up to the last known losing heap: about 370,000 splits.
    pub fn compute() -> KnownOutcomes {
        let mut values: Vec<Nimber> = Vec::new();
        for heap in 0..=LAST_KNOWN_LOSS {
            let smaller_parts = 1..heap.div_ceil(2);
            let splits = smaller_parts.map(|part| values[part] ^ values[heap - part]);
            values.push(mex(splits));
        }
        KnownOutcomes { values }
    }

    /// Who wins one heap, or `None` past 10^6.
    #[inline]
    pub fn outcome(&self, heap: u64) -> Option<Outcome> {
        if heap <= LAST_KNOWN_LOSS as u64 {
            return Some(self.values[heap as usize].outcome());
        }
        (heap <= CHECKED_UP_TO).then_some(Outcome::N)
    }
}
