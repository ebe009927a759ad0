//! Grundy's game (格兰迪游戏, 分堆游戏): a move splits a heap into two unequal, non-empty heaps;
//! the last move wins.
//!
//! No formula or period is known. The 42 known losing heaps end at 1222 (OEIS A036685), and that
//! there are no more is a conjecture. A slow test computes every value up to 10^6, so
//! [`KnownOutcomes`] answers that far, and no further. For values, use [`HeapGame::grundys_game`].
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

use crate::heap::{GrundyTable, HeapGame};
use crate::Outcome;

const LAST_KNOWN_LOSS: u64 = 1222;
const CHECKED_UP_TO: u64 = 1_000_000;

/// The outcome of each single heap up to 10^6.
#[derive(Clone, Debug)]
pub struct KnownOutcomes {
    prefix: GrundyTable,
}

impl KnownOutcomes {
    /// Computes the values up to the last known losing heap.
    pub fn compute() -> KnownOutcomes {
        let mut prefix = GrundyTable::new(HeapGame::grundys_game());
        prefix
            .extend_to(LAST_KNOWN_LOSS)
            .expect("a value is smaller than its heap");
        KnownOutcomes { prefix }
    }

    /// Who wins one heap, or `None` past 10^6.
    #[inline]
    pub fn outcome(&self, heap: u64) -> Option<Outcome> {
        match self.prefix.grundy(heap) {
            Some(value) => Some(value.outcome()),
            None => (heap <= CHECKED_UP_TO).then_some(Outcome::N),
        }
    }
}
