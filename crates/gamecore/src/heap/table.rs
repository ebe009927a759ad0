//! The values of a heap game.

use super::engine::Engine;
use super::period::{prove, Period};
use super::{HeapGame, Move};
use crate::Nimber;
use std::fmt;

/// A Grundy value does not fit the 16 bits that a [`GrundyTable`] has for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ValueTooLarge {
    /// The heap that has this value.
    pub heap: u64,
}

impl fmt::Display for ValueTooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the Grundy value of heap {} is past 65535", self.heap)
    }
}

impl std::error::Error for ValueTooLarge {}

/// The Grundy values of single heaps, computed as far as asked, at two bytes a heap.
///
/// A long computation is advanced in steps, between which the caller can report or stop:
/// ```
/// use gamecore::heap::{GrundyTable, HeapGame};
///
/// let mut table = GrundyTable::new(HeapGame::octal("0.6")?);
/// while table.period().is_none() && table.computed() < 5_000 {
///     table.extend_to(table.computed() + 999)?;
/// }
/// assert_eq!((table.period(), table.computed()), (None, 5_000));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct GrundyTable {
    game: HeapGame,
    values: Vec<u16>,
    engine: Engine,
    /// The period, or how many values a proof would need at the least.
    proof: Result<Period, u64>,
}

impl fmt::Debug for GrundyTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GrundyTable")
            .field("game", &self.game)
            .field("computed", &self.computed())
            .field("period", &self.period())
            .finish()
    }
}

impl GrundyTable {
    /// An empty table for `game`.
    pub fn new(game: HeapGame) -> GrundyTable {
        GrundyTable {
            game,
            values: Vec::new(),
            engine: Engine::new(),
            proof: Err(1),
        }
    }

    /// The rules.
    pub fn game(&self) -> &HeapGame {
        &self.game
    }

    /// How many values have been computed: those of the heaps below this.
    pub fn computed(&self) -> u64 {
        self.values.len() as u64
    }

    /// The period, if the values computed so far prove one.
    pub fn period(&self) -> Option<Period> {
        self.proof.ok()
    }

    /// Computes up to and including `heap`, or until a period is proved, whichever comes first.
    ///
    /// A heap costs from constant time to time linear in its size, depending on the game.
    ///
    /// # Errors
    /// If a value is past 65535. The values before it stay valid.
    pub fn extend_to(&mut self, heap: u64) -> Result<(), ValueTooLarge> {
        while let (Err(soonest), true) = (self.proof, self.computed() <= heap) {
            // An attempt reads all the values, so attempts are spaced out.
            let attempt_at = soonest.max(self.computed() + self.computed() / 32 + 1);
            while self.computed() < attempt_at && self.computed() <= heap {
                let value = self.engine.next_value(&self.game, &self.values);
                self.values.push(value.ok_or(ValueTooLarge {
                    heap: self.computed(),
                })?);
            }
            if self.computed() >= soonest {
                self.proof = prove(&self.game, &self.values);
            }
        }
        Ok(())
    }

    /// The value of one heap, if it is computed or a period is proved. Constant time.
    #[inline]
    pub fn grundy(&self, heap: u64) -> Option<Nimber> {
        let index = match self.proof {
            _ if heap < self.computed() => heap,
            Ok(Period { preperiod, period }) => preperiod + (heap - preperiod) % period,
            Err(_) => return None,
        };
        Some(Nimber(self.values[index as usize].into()))
    }

    /// The winning moves in the sum of `heaps`, lazily; `None` if a heap's value is not known.
    ///
    /// With a proved period, the time to the next move does not depend on the heaps' sizes.
    pub fn winning_moves(&self, heaps: Vec<u64>) -> Option<impl Iterator<Item = Move> + '_> {
        let total: Nimber = heaps
            .iter()
            .map(|&heap| self.grundy(heap))
            .sum::<Option<_>>()?;
        let worth_a_look = if total == Nimber(0) {
            Vec::new()
        } else {
            heaps
        };
        Some(
            worth_a_look
                .into_iter()
                .enumerate()
                .flat_map(move |(heap, size)| {
                    let target = total ^ self.known(size);
                    let unsplit = self
                        .game
                        .unsplit_options(size)
                        .filter(move |&left| self.known(left) == target);
                    let splits = self
                        .game
                        .split_totals(size)
                        .flat_map(move |left| self.splits_to(left, target));
                    unsplit
                        .map(|left| (0, left))
                        .chain(splits)
                        .map(move |leave| Move { heap, leave })
                }),
        )
    }

    /// The value of a heap that is no larger than one whose value is known.
    fn known(&self, heap: u64) -> Nimber {
        self.grundy(heap).unwrap_or_default()
    }

    fn splits_to(&self, total: u64, target: Nimber) -> impl Iterator<Item = (u64, u64)> + '_ {
        // Splits repeat with the period too, so this long a run without a find means no more.
        let patience = self
            .period()
            .map_or(u64::MAX, |it| it.preperiod + it.period + 1);
        let mut smaller_parts = 1..=self.game.largest_smaller_part(total);
        std::iter::from_fn(move || {
            let mut tries = (0..patience)
                .zip(&mut smaller_parts)
                .map(|(_, small)| (small, total - small));
            tries.find(|&(small, large)| self.known(small) ^ self.known(large) == target)
        })
    }
}
