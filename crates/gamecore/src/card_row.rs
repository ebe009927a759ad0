//! A row of cards (区间取数, 对称博弈): cards 1 to `n` lie in a row; a move `(x, y)` removes `y`
//! neighbours from card `x` on, where `l ≤ y ≤ r` and all are still there; the last move wins.
//!
//! # Theorem
//! The first player wins if some `y` has the parity of `n`, so unless `l = r` and `n − l` is odd.
//! In any position, the player to move wins exactly when the Grundy values of the unbroken runs of
//! cards do not xor to 0.
//!
//! # Proof
//! Removing such a `y` from the middle leaves two equal runs. From then on every move has a mirror
//! image in the other run, so the first player always has a reply. No move touches two runs, so a
//! position is their sum, which the Sprague-Grundy theorem decides.
//!
//! # Example
//! ```
//! use gamecore::card_row;
//!
//! assert_eq!(card_row::middle(6, 1, 2), Some((3, 2)));
//! assert_eq!(card_row::middle(5, 2, 2), None);
//! let values = card_row::values(5, 2, 2);
//! assert_eq!(card_row::winning_move(&[true; 5], 2, 2, &values), None);
//! ```

use crate::Game;

/// The first move that leaves two equal runs, if there is one. It needs `l ≤ r ≤ n`.
pub fn middle(n: usize, l: usize, r: usize) -> Option<(usize, usize)> {
    let y: usize = l + (n - l) % 2;
    (y <= r).then(|| ((n - y) / 2 + 1, y))
}

/// The mirror image of a move.
pub fn mirrored(n: usize, (x, y): (usize, usize)) -> (usize, usize) {
    (n + 2 - x - y, y)
}

/// The Grundy values of runs of up to `n` cards, in time `O(n²)`. It needs `1 ≤ l ≤ r`.
pub fn values(n: usize, l: usize, r: usize) -> Vec<usize> {
    let mut values: Vec<usize> = Vec::new();
    // How many moves lead to each value. No value exceeds the length of its run.
    let mut moves_to: Vec<i64> = vec![0; n + 1];
    for run in 0..=n {
        // One more card gains the moves that remove l, and loses those that would remove r + 1.
        for (y, change) in [(l, 1), (r + 1, -1)] {
            for left in 0..(run + 1).saturating_sub(y) {
                moves_to[values[left] ^ values[run - y - left]] += change;
            }
        }
        values.push(moves_to.iter().take_while(|&&count| count > 0).count());
    }
    values
}

/// A move that wins, if there is one, given which cards are `there` and the `values` of runs.
pub fn winning_move(
    there: &[bool],
    l: usize,
    r: usize,
    values: &[usize],
) -> Option<(usize, usize)> {
    let runs = there.split(|&is_there| !is_there).map(<[bool]>::len);
    let xor: usize = runs.clone().fold(0, |xor, run| xor ^ values[run]);
    let mut first: usize = 1;
    for run in runs {
        let wanted: usize = values[run] ^ xor;
        if wanted < values[run] {
            let moves = (l..=r.min(run)).flat_map(|y| (0..=run - y).map(move |left| (left, y)));
            let mut wins =
                moves.filter(|&(left, y)| values[left] ^ values[run - y - left] == wanted);
            return wins.next().map(|(left, y)| (first + left, y));
        }
        first += run + 1;
    }
    None
}

/// The rules. A position says of each card whether it is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardRow {
    /// The fewest cards that a move removes: at least 1.
    pub l: usize,
    /// The most.
    pub r: usize,
}

impl Game for CardRow {
    type Position = Vec<bool>;

    fn moves(&self, there: Vec<bool>) -> impl Iterator<Item = Vec<bool>> {
        let cards: usize = there.len();
        let spans = (self.l..=self.r.min(cards))
            .flat_map(move |y| (y..=cards).map(move |end| end - y..end));
        spans.filter_map(move |span| {
            let mut after: Vec<bool> = there.clone();
            after[span.clone()].fill(false);
            (!there[span].contains(&false)).then_some(after)
        })
    }
}
