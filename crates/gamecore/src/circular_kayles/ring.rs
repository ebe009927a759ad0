//! The ring and its legal moves.

use crate::Game;
use std::collections::BTreeMap;
use std::fmt;

/// A move. Coins are numbered from 0 round the ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Take {
    /// This coin.
    One(u64),
    /// This coin and the next; after the last coin comes coin 0.
    Two(u64),
}

/// Why a [`Take`] is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalTake {
    /// The ring never had this coin.
    NoSuchCoin(u64),
    /// This coin has been taken.
    Gone(u64),
    /// Two coins were asked of a ring of one.
    OnlyOneCoin,
}

impl fmt::Display for IllegalTake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            IllegalTake::NoSuchCoin(coin) => write!(f, "the ring has no coin {coin}"),
            IllegalTake::Gone(coin) => write!(f, "coin {coin} has been taken"),
            IllegalTake::OnlyOneCoin => write!(f, "the ring has only one coin"),
        }
    }
}

impl std::error::Error for IllegalTake {}

/// A ring at any stage of a game. Its memory grows with the number of rows, not of coins.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ring {
    size: u64,
    /// Each stretch of coins, from its first to past its last. None runs on into coin 0.
    stretches: BTreeMap<u64, u64>,
}

impl Ring {
    /// A whole ring of `coins`.
    pub fn new(coins: u64) -> Ring {
        Ring {
            size: coins,
            stretches: (coins > 0).then_some((0, coins)).into_iter().collect(),
        }
    }

    /// The broken ring of `size` coins that has these [`rows`](Ring::rows).
    pub fn with_rows(size: u64, rows: impl IntoIterator<Item = (u64, u64)>) -> Ring {
        let sides = rows.into_iter().flat_map(|(first, length)| {
            let before_zero: u64 = length.min(size - first);
            [(first, first + before_zero), (0, length - before_zero)]
        });
        let stretches: BTreeMap<u64, u64> = sides.filter(|(first, end)| first < end).collect();
        Ring { size, stretches }
    }

    /// The number of coins at the start.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// Whether `coin` is still there.
    pub fn has(&self, coin: u64) -> bool {
        self.stretch_of(coin).is_some()
    }

    fn stretch_of(&self, coin: u64) -> Option<(u64, u64)> {
        let (&first, &end) = self.stretches.range(..=coin).next_back()?;
        (coin < end).then_some((first, end))
    }

    /// Whether the game is over.
    pub fn is_empty(&self) -> bool {
        self.stretches.is_empty()
    }

    /// Whether no coin has been taken.
    pub(super) fn is_whole(&self) -> bool {
        self.stretches.get(&0).unwrap_or(&0) == &self.size
    }

    /// The legal moves, each once.
    pub fn legal_moves(&self) -> impl Iterator<Item = Take> {
        self.clone().into_moves()
    }

    fn into_moves(self) -> impl Iterator<Item = Take> {
        let stretches = self.stretches.clone().into_iter();
        stretches
            .flat_map(|(first, end)| first..end)
            .flat_map(|coin| [Take::One(coin), Take::Two(coin)])
            // In a ring of two, both coins name the same pair.
            .filter(move |&take| self.coins(take).is_ok() && (self.size, take) != (2, Take::Two(1)))
    }

    /// Makes a move.
    ///
    /// # Errors
    /// If it is illegal; the ring is then unchanged.
    pub fn take(&mut self, take: Take) -> Result<(), IllegalTake> {
        let (first, last) = self.coins(take)?;
        self.remove(first);
        self.remove(last);
        Ok(())
    }

    /// The ring after a legal move.
    pub(super) fn after(&self, take: Take) -> Ring {
        let mut after: Ring = self.clone();
        after.take(take).expect("the move is legal");
        after
    }

    fn remove(&mut self, coin: u64) {
        let Some((first, end)) = self.stretch_of(coin) else {
            return;
        };
        self.stretches.remove(&first);
        let sides: [(u64, u64); 2] = [(first, coin), (coin + 1, end)];
        self.stretches
            .extend(sides.iter().copied().filter(|(first, end)| first < end));
    }

    /// The rows between the gaps, each as its first coin and its length; none in a whole ring.
    pub fn rows(&self) -> Vec<(u64, u64)> {
        if self.is_whole() {
            return Vec::new();
        }
        let stretches = self.stretches.range(1..);
        let mut rows: Vec<(u64, u64)> = stretches
            .map(|(&first, &end)| (first, end - first))
            .collect();
        // The stretch from coin 0 comes last, and continues a row that reaches the last coin.
        match (self.stretches.get(&0), rows.last_mut()) {
            (Some(more), Some((first, length))) if *first + *length == self.size => *length += more,
            (Some(&length), _) => rows.push((0, length)),
            (None, _) => {}
        }
        rows
    }

    /// The first and last coin of a legal move.
    pub(super) fn coins(&self, take: Take) -> Result<(u64, u64), IllegalTake> {
        let (first, last) = match take {
            Take::One(coin) | Take::Two(coin) if coin >= self.size => {
                return Err(IllegalTake::NoSuchCoin(coin));
            }
            Take::Two(_) if self.size == 1 => return Err(IllegalTake::OnlyOneCoin),
            Take::One(coin) => (coin, coin),
            Take::Two(coin) => (coin, self.advance(coin, 1)),
        };
        match [first, last].iter().find(|&&coin| !self.has(coin)) {
            Some(&coin) => Err(IllegalTake::Gone(coin)),
            None => Ok((first, last)),
        }
    }

    /// The coin `steps` further round.
    pub(super) fn advance(&self, coin: u64, steps: u64) -> u64 {
        ((u128::from(coin) + u128::from(steps)) % u128::from(self.size)) as u64
    }
}

/// The rules. A position is a [`Ring`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CircularKayles;

impl Game for CircularKayles {
    type Position = Ring;

    fn moves(&self, ring: Ring) -> impl Iterator<Item = Ring> {
        ring.clone().into_moves().map(move |take| ring.after(take))
    }
}
