//! The values of a heap game.

use super::engine::Engine;
use super::period::{prove, Period, Proof};
use super::rules::{HeapGame, Move};
use crate::{sum, Game, Grundy, Nimber};
use std::fmt;

/// A proof is attempted each time the table has grown by one part in this many.
const PROOF_GROWTH: u64 = 32;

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
    proof: Proof,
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
            proof: Proof::NeedsValues(1),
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
        match self.proof {
            Proof::Found(period) => Some(period),
            Proof::NeedsValues(_) => None,
        }
    }

    /// Computes up to and including `heap`, or until a period is proved, whichever comes first.
    ///
    /// A heap costs from constant time to time linear in its size, depending on the game.
    ///
    /// # Errors
    /// If a value is past 65535. The values before it stay valid.
    pub fn extend_to(&mut self, heap: u64) -> Result<(), ValueTooLarge> {
        while self.computed() <= heap {
            let Proof::NeedsValues(soonest) = self.proof else {
                break;
            };
            // An attempt reads all the values, so attempts are spaced out.
            let attempt_at = soonest.max(self.computed() + self.computed() / PROOF_GROWTH + 1);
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
        let index: u64 = if heap < self.computed() {
            heap
        } else {
            self.period()?.reduce(heap)
        };
        Some(Nimber(self.values[index as usize].into()))
    }

    /// The winning moves in the sum of `heaps`, lazily; `None` if a heap's value is not known.
    ///
    /// With a proved period, the time to the next move does not depend on the heaps' sizes.
    pub fn winning_moves(&self, heaps: Vec<u64>) -> Option<impl Iterator<Item = Move> + '_> {
        self.moves_to(heaps, Nimber(0))
    }

    /// The moves that take the sum of `heaps` to the value `target`, as for the winning moves.
    pub(crate) fn moves_to(
        &self,
        heaps: Vec<u64>,
        target: Nimber,
    ) -> Option<impl Iterator<Item = Move> + '_> {
        let values = heaps.iter().map(|&heap| self.grundy(heap));
        let values: Vec<Nimber> = values.collect::<Option<_>>()?;
        let in_heap = move |index: usize, value: Nimber| self.leaves_with(heaps[index], value);
        let moves = sum::moves_to(values.into_iter(), target, in_heap);
        Some(moves.map(|(heap, leave)| Move { heap, leave }))
    }

    /// What the moves from `heap` to the value `target` leave.
    fn leaves_with(&self, heap: u64, target: Nimber) -> impl Iterator<Item = (u64, u64)> + '_ {
        let (unsplit, totals) = (
            self.game.unsplit_options(heap),
            self.game.split_totals(heap),
        );
        let unsplit = unsplit.filter(move |&left| self.known(left) == target);
        let splits = totals.flat_map(move |total| self.splits_to(total, target));
        unsplit.map(|left| (0, left)).chain(splits)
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

impl Game for GrundyTable {
    type Position = Vec<u64>;

    fn moves(&self, heaps: Vec<u64>) -> impl Iterator<Item = Vec<u64>> {
        self.game.moves(heaps)
    }
}

const NOT_KNOWN: &str = "the table must be extended to the largest heap first";

/// # Panics
/// On a heap that the table has not been extended to.
impl Grundy for GrundyTable {
    fn grundy_of(&self, heaps: &Vec<u64>) -> Nimber {
        let values = heaps.iter().map(|&heap| self.grundy(heap));
        values.sum::<Option<Nimber>>().expect(NOT_KNOWN)
    }

    fn options_to(&self, heaps: &Vec<u64>, target: Nimber) -> impl Iterator<Item = Vec<u64>> {
        let moves = self.moves_to(heaps.clone(), target).expect(NOT_KNOWN);
        moves.map(move |step| step.option(heaps))
    }
}
