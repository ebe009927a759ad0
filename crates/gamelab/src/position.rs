//! A position as `solve` and `play` see it: gamecore's answers, put into words and pictures.

use anyhow::Result;
use gamecore::{Nimber, Outcome};
use itertools::Itertools;
use std::rc::Rc;

/// A legal move.
pub struct Step<After = Rc<dyn Position>> {
    pub words: String,
    /// What a player types to make it.
    pub typed: String,
    pub after: After,
}

pub type Steps<'a> = Box<dyn Iterator<Item = Step> + 'a>;

impl<After> Step<After> {
    /// The same move, with what it leaves made into a position.
    pub fn leaving<P: Position + 'static>(self, position: impl FnOnce(After) -> P) -> Step {
        Step {
            words: self.words,
            typed: self.typed,
            after: Rc::new(position(self.after)),
        }
    }
}

/// A position that is solved, as are all that can follow it.
pub trait Position {
    /// The piles, or whatever else stands for the position in the output.
    fn numbers(&self) -> Vec<u64>;

    /// The position as the game's [`Rules`](rules::search::Rules) write it.
    fn key(&self) -> Vec<u64> {
        self.numbers()
    }

    fn grundy(&self) -> Option<Nimber>;

    /// `None` is a draw.
    fn outcome(&self) -> Option<Outcome> {
        self.grundy().map(Nimber::outcome)
    }

    /// In a game with scores, which has no outcome: the final score under perfect play.
    fn score(&self) -> Option<i64> {
        None
    }

    /// Why that is the outcome, with this position's own numbers.
    fn reason(&self) -> String;

    /// Every legal move, lazily.
    fn moves(&self) -> Steps<'_>;

    /// A game with very many moves needs a quicker way than this.
    fn winning_moves(&self) -> Steps<'_> {
        moves_to_p(self)
    }

    /// A move for a player who cannot win; `None` only when there is no move.
    fn holding_move(&self) -> Option<Step> {
        self.moves().next()
    }

    /// How to type a move.
    fn move_syntax(&self) -> &'static str;

    /// The move that `line` asks for, or why it is not allowed.
    fn parse_move(&self, line: &str) -> Result<Step>;

    fn picture(&self) -> String {
        picture("pile", &self.numbers())
    }

    fn summary(&self) -> String {
        self.numbers().iter().join(" ")
    }

    fn to_json(&self) -> serde_json::Value {
        self.numbers().into()
    }
}

/// The winning moves, found by trying every move.
pub fn moves_to_p(position: &(impl Position + ?Sized)) -> Steps<'_> {
    let wins = |step: &Step| step.after.outcome() == Some(Outcome::P);
    Box::new(position.moves().filter(wins))
}

pub fn outcome_name(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::N) => "N",
        Some(Outcome::P) => "P",
        None => "draw",
    }
}

/// A row of stones for each pile, which is called `noun`.
pub fn picture(noun: &str, piles: &[u64]) -> String {
    const MOST_DRAWN: u64 = 50;
    let index_width = piles.len().to_string().len();
    let size_width = piles.iter().max().unwrap_or(&0).to_string().len();
    let row = |(index, &size): (usize, &u64)| {
        let stones = std::iter::repeat_n('o', size.min(MOST_DRAWN) as usize).chunks(5);
        let stones = stones.into_iter().map(String::from_iter).join(" ");
        let more = if size > MOST_DRAWN { " ..." } else { "" };
        format!(
            "{noun} {:index_width$}: {size:size_width$}  {stones}{more}",
            index + 1
        )
        .trim_end()
        .to_owned()
    };
    piles.iter().enumerate().map(row).join("\n")
}
