//! Grundy's game (格兰迪游戏, 分堆游戏): a move splits a heap into two unequal, non-empty heaps;
//! the last move wins.
//!
//! # Theorem (Sprague, Grundy)
//! A split is worth the xor of its two heaps' values, and a heap's value is the least number that
//! none of its splits is worth. A heap is P exactly when its value is 0.
//!
//! No formula or period is known. The 42 known losing heaps end at 1222 (OEIS A036685). Computing
//! every value up to 10^6 finds no other, and that there is none at all is a conjecture.
//!
//! # Example
//! ```
//! let losing = gamecore::grundys_game::losing_heaps();
//! assert_eq!(losing[..6], [0, 1, 2, 4, 7, 10]);
//! ```
//!
//! For values, use [`HeapGame::grundys_game`](crate::heap::HeapGame::grundys_game).

/// Up to this heap, all the losing ones are known.
pub const CHECKED_UP_TO: u64 = 1_000_000;
/// The last of them.
pub const LAST_KNOWN_LOSS: u64 = 1222;

/// The known losing heaps, ascending. They take about 370,000 splits to find.
pub fn losing_heaps() -> Vec<u64> {
    let mut values: Vec<usize> = Vec::new();
    for heap in 0..=LAST_KNOWN_LOSS as usize {
        let mut seen: Vec<bool> = vec![false; heap + 1];
        for part in 1..heap.div_ceil(2) {
            seen[values[part] ^ values[heap - part]] = true;
        }
        values.push(seen.iter().take_while(|&&seen| seen).count());
    }
    let losing = (0..values.len()).filter(|&heap| values[heap] == 0);
    losing.map(|heap| heap as u64).collect()
}
