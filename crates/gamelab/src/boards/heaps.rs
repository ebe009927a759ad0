//! Subtraction games, octal games and Grundy's game.

use super::piles::{left_after, pile_and_rest, sum_reason, TAKE_SYNTAX};
use super::{Board, Step, Steps};
use crate::terminal::first_few;
use anyhow::{bail, ensure, Result};
use gamecore::heap::{GrundyTable, HeapGame, Move};
use gamecore::Nimber;

/// The table knows the starting position's largest pile, and so every later one.
pub struct Heaps(pub GrundyTable);

impl Heaps {
    /// A move of Grundy's game takes nothing, so it is typed without a count.
    fn only_splits(&self) -> bool {
        *self.0.game() == HeapGame::grundys_game()
    }

    fn can_split(&self) -> bool {
        self.0.game().options(u64::MAX).any(|(small, _)| small > 0)
    }

    fn describe(&self, piles: &[u64], step: Move) -> Step {
        let (pile, (small, large)) = (step.heap + 1, step.leave);
        let count = piles[step.heap] - small - large;
        let words = match (count, small) {
            (0, _) => format!("split pile {pile} into {small} and {large}"),
            (_, 0) => format!("take {count} from pile {pile}"),
            _ => {
                format!("take {count} from pile {pile} and split the rest into {small} and {large}")
            }
        };
        let typed = match small {
            0 => format!("{pile} {count}"),
            _ if self.only_splits() => format!("{pile} {small}"),
            _ => format!("{pile} {count} {small}"),
        };
        Step {
            words,
            typed,
            after: step.apply(piles),
        }
    }

    fn some_options(&self, piles: &[u64], heap: usize) -> String {
        let typed = |leave| format!("`{}`", self.describe(piles, Move { heap, leave }).typed);
        let typed = first_few(self.0.game().options(piles[heap]).map(typed), 8);
        match typed.is_empty() {
            true => "it has no move".to_owned(),
            false => format!("its moves are {typed}"),
        }
    }
}

impl Board for Heaps {
    fn grundy(&self, piles: &[u64]) -> Option<Nimber> {
        piles.iter().map(|&pile| self.0.grundy(pile)).sum()
    }

    fn reason(&self, piles: &[u64]) -> String {
        let period = self
            .0
            .period()
            .filter(|_| piles.iter().any(|&pile| pile >= self.0.computed()));
        let part = |&pile: &u64| {
            let label = match period {
                Some(proved) if pile >= proved.preperiod + proved.period => {
                    format!(
                        "G({pile}) = G({})",
                        proved.preperiod + (pile - proved.preperiod) % proved.period
                    )
                }
                _ => format!("G({pile})"),
            };
            Some((label, self.0.grundy(pile)?.0))
        };
        let rule = match period {
            Some(proved) => format!(
                "From pile {} on, the values repeat every {} (proved).",
                proved.preperiod, proved.period
            ),
            None => "G(n) is the least value that no move from a pile of n leads to.".to_owned(),
        };
        format!(
            "{rule}\n{}",
            sum_reason(piles.iter().filter_map(part).collect())
        )
    }

    fn winning_moves<'a>(&'a self, piles: &'a [u64]) -> Steps<'a> {
        let moves = self.0.winning_moves(piles.to_vec()).into_iter().flatten();
        Box::new(moves.map(|step| self.describe(piles, step)))
    }

    fn holding_move(&self, piles: &[u64]) -> Option<Step> {
        let first_move = |heap: usize| {
            self.0
                .game()
                .options(piles[heap])
                .next()
                .map(|leave| Move { heap, leave })
        };
        (0..piles.len())
            .find_map(first_move)
            .map(|step| self.describe(piles, step))
    }

    fn move_syntax(&self) -> &'static str {
        match (self.only_splits(), self.can_split()) {
            (true, _) => "PILE PART, as in `1 2` to split 2 off pile 1",
            (false, true) => {
                "PILE COUNT to take, or PILE COUNT PART to take and then split PART off the rest"
            }
            (false, false) => TAKE_SYNTAX,
        }
    }

    fn parse_move(&self, piles: &[u64], line: &str) -> Result<Step> {
        let (heap, rest) = pile_and_rest(piles, line, self.move_syntax())?;
        let (count, part) = match (&rest[..], self.only_splits()) {
            (&[part], true) => (0, part),
            (&[count], false) => (count, 0),
            (&[count, part], false) if self.can_split() => (count, part),
            _ => bail!("type {}", self.move_syntax()),
        };
        let left = left_after(piles, heap, count)?;
        ensure!(
            part == 0 || part < left,
            "a part must be smaller than the {left} that is split"
        );
        let leave = (part.min(left - part), part.max(left - part));
        let is_allowed = self.0.game().allows(piles[heap], leave);
        ensure!(
            is_allowed,
            "the rules do not allow that in pile {}; {}",
            heap + 1,
            self.some_options(piles, heap)
        );
        Ok(self.describe(piles, Move { heap, leave }))
    }
}
