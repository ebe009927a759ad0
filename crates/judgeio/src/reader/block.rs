//! What a fast path is given, and what it must do.

/// The most bytes in one block: its text and its values stay in the first-level cache.
pub const BLOCK: usize = 1 << 12;
/// Spare bytes on both sides of the text, for the fast paths' wide loads.
pub const MARGIN: usize = 32;
/// The most values in one block.
pub const SLOTS: usize = BLOCK / 2;

/// A block, with [`MARGIN`] spaces on each side of it.
pub type Window = [u8; MARGIN + BLOCK + MARGIN];
/// Room for a block's values, and for a wide store that overshoots them.
pub type Values = [u64; SLOTS + 4];

/// Converts a block that is shorter than [`BLOCK`] and ends with a digit, given its length. The
/// values end at [`SLOTS`]. Returns how many values and how many line breaks there are.
///
/// It declines a block with a byte other than a digit, space, tab, CR or LF, or with a number of
/// 2^64 or more, and may decline one with a token of over 23 digits. The scanner gets those.
pub type FastPath = fn(&Window, usize, &mut Values) -> Option<(usize, u64)>;
