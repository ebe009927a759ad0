//! Positions, moves and answers.

use crate::value::Value;

/// The most parameters that `moves` or `start` may have.
pub const MOST_PARAMETERS: usize = 4;

/// A function that a script has for others to call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Lists the moves from a position.
    Moves,
    /// Makes the position from an input.
    Start,
    /// Says whether an input is one of the problem's.
    Valid,
    /// Says whether First wins an input, as the script's author believes.
    Claim,
}

impl Entry {
    pub(crate) const ALL: [Entry; 4] = [Entry::Moves, Entry::Start, Entry::Valid, Entry::Claim];

    pub(crate) fn name(self) -> &'static str {
        ["moves", "start", "valid", "claim"][self as usize]
    }
}

/// What a script uses besides `to`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    /// It matters who is to move.
    pub has_sides: bool,
    /// The rules can declare a win, a loss or a draw.
    pub has_endings: bool,
    /// The rules can declare a draw.
    pub has_draws: bool,
    /// The game is played for points.
    pub has_scores: bool,
    /// A move can leave independent parts.
    pub has_splits: bool,
}

impl Features {
    /// Whether the game has Grundy values: both players have the same moves, and the last decides.
    pub fn is_impartial(self) -> bool {
        !(self.has_sides || self.has_endings || self.has_scores)
    }
}

/// The arguments of `moves`, and who is to move.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// A value for each parameter.
    pub values: Vec<Value>,
    /// Whether First is to move. It is always true in a game without sides.
    pub is_first: bool,
}

/// A move, by what it leaves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// What it adds to the score.
    pub gain: i64,
    /// One position, or any number of them after a `split`.
    pub parts: Vec<Position>,
}

/// What the rules say of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Options {
    /// The game ends here.
    End(Answer),
    /// The moves, in the script's order. Without any, the last move decides, or the score stands.
    Moves(Vec<Move>),
}

/// What a position is worth under perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// The Grundy value.
    Grundy(u64),
    /// The misère Grundy value, which is 0 for a loss and cannot be xored.
    Misere(u64),
    /// The player to move wins.
    Win,
    /// The player to move loses.
    Lose,
    /// Neither player can force a win.
    Draw,
    /// The points still to come, which First wants high and Second low.
    Score(i64),
}

impl Answer {
    /// 1, 0 or -1 for a win, draw or loss of the player to move, and `None` for a score.
    pub fn sign(self) -> Option<i64> {
        match self {
            Answer::Grundy(0) | Answer::Misere(0) | Answer::Lose => Some(-1),
            Answer::Grundy(_) | Answer::Misere(_) | Answer::Win => Some(1),
            Answer::Draw => Some(0),
            Answer::Score(_) => None,
        }
    }
}
