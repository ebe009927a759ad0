//! The second player's strategy.

use super::ring::{IllegalTake, Ring, Take};

/// The second player's mirroring strategy, from the first move to the last.
#[derive(Clone, Debug)]
pub struct Mirror {
    ring: Ring,
    /// Coins that are mirror images add up to this, round the ring. The first move fixes it.
    axis: Option<u64>,
}

impl Mirror {
    /// The strategy for a whole ring of `coins`, or `None` where the first player wins.
    pub fn new(coins: u64) -> Option<Mirror> {
        let ring = Ring::new(coins);
        (!ring.grundy().outcome().is_win()).then_some(Mirror { ring, axis: None })
    }

    /// The ring after all moves and replies so far.
    pub fn ring(&self) -> &Ring {
        &self.ring
    }

    /// Makes the first player's move, then makes and returns the reply.
    ///
    /// # Errors
    /// If `take` is illegal; nothing is then changed.
    pub fn reply(&mut self, take: Take) -> Result<Take, IllegalTake> {
        let (first, last) = self.ring.coins(take)?;
        let size = self.ring.size();
        let reply = match (self.axis, take) {
            (Some(axis), Take::One(_)) => Take::One(self.ring.advance(axis, size - last)),
            (Some(axis), Take::Two(_)) => Take::Two(self.ring.advance(axis, size - last)),
            (None, _) => {
                self.axis = Some(self.ring.advance(first, last));
                let row = size - 1 - u64::from(first != last);
                let middle = self.ring.advance(last, row.div_ceil(2));
                match row % 2 {
                    1 => Take::One(middle),
                    _ => Take::Two(middle),
                }
            }
        };
        self.ring.take(take)?;
        self.ring.take(reply)?;
        Ok(reply)
    }
}
