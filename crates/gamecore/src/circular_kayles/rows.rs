//! Perfect play from any stage: a broken ring is a sum of rows of Kayles, the octal game 0.77.

use super::ring::{CircularKayles, Ring, Take};
use crate::heap::{GrundyTable, HeapGame};
use crate::{Grundy, Nimber};
use std::sync::OnceLock;

fn kayles() -> &'static GrundyTable {
    static TABLE: OnceLock<GrundyTable> = OnceLock::new();
    TABLE.get_or_init(|| {
        let mut table = GrundyTable::new(HeapGame::octal("0.77").expect("the code is valid"));
        table
            .extend_to(u64::MAX)
            .expect("Kayles has small values and a period");
        table
    })
}

/// The Grundy value of a row of coins.
pub fn row_value(length: u64) -> Nimber {
    kayles().grundy(length).expect("Kayles has a period")
}

/// The Grundy value of a whole ring of `coins`. Up to two coins are a Nim pile.
pub fn grundy(coins: u64) -> Nimber {
    Nimber(if coins <= 2 { coins } else { 0 })
}

impl Ring {
    /// The Grundy value of the ring as it stands.
    pub fn grundy(&self) -> Nimber {
        if self.is_whole() {
            return grundy(self.size());
        }
        self.rows().iter().map(|row| row_value(row.1)).sum()
    }

    /// The winning moves in the ring as it stands, lazily.
    pub fn winning_moves(&self) -> impl Iterator<Item = Take> + '_ {
        self.moves_to(Nimber(0))
    }

    /// The moves to the Grundy value `target`, lazily.
    fn moves_to(&self, target: Nimber) -> impl Iterator<Item = Take> + '_ {
        let (firsts, lengths): (Vec<u64>, Vec<u64>) = self.rows().into_iter().unzip();
        let in_rows = kayles().moves_to(lengths.clone(), target).into_iter();
        let in_rows = in_rows.flatten().flat_map(move |step| {
            let (small, large) = step.leave;
            let take = if lengths[step.heap] - small - large == 1 {
                Take::One
            } else {
                Take::Two
            };
            // Either of the two rows that are left can come first.
            let offsets = std::iter::once(small).chain((small != large).then_some(large));
            let first = firsts[step.heap];
            offsets.map(move |offset| take(self.advance(first, offset)))
        });
        self.first_moves_to(target).chain(in_rows)
    }

    /// In a whole ring, the moves to `target`. Each leaves one row, wherever it is made.
    fn first_moves_to(&self, target: Nimber) -> impl Iterator<Item = Take> + '_ {
        let reaches = |taken: u64| {
            let row: Option<u64> = self.size().checked_sub(taken);
            self.is_whole() && row.map(row_value) == Some(target)
        };
        let (one, two): (bool, bool) = (reaches(1), reaches(2));
        let moves = (one || two).then(|| self.legal_moves()).into_iter();
        moves.flatten().filter(move |take| match take {
            Take::One(_) => one,
            Take::Two(_) => two,
        })
    }
}

impl Grundy for CircularKayles {
    fn grundy_of(&self, ring: &Ring) -> Nimber {
        ring.grundy()
    }

    fn options_to(&self, ring: &Ring, target: Nimber) -> impl Iterator<Item = Ring> {
        ring.moves_to(target).map(move |take| ring.after(take))
    }
}
