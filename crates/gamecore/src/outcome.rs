//! Who wins a position.

/// Who wins a position when both sides play perfectly.
///
/// A position is `N` when some move leads to a `P` position, and `P` when none does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The **p**revious player wins: whoever moves now loses (必败态).
    P,
    /// The **n**ext player, who moves now, wins (必胜态).
    N,
}

impl Outcome {
    /// Whether the player about to move wins.
    #[inline]
    pub fn is_win(self) -> bool {
        self == Outcome::N
    }

    #[inline]
    pub(crate) fn win_if(mover_wins: bool) -> Outcome {
        if mover_wins {
            Outcome::N
        } else {
            Outcome::P
        }
    }
}
