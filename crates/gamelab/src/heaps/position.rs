//! A row of heaps, in words.

use crate::like_nim;
use crate::piles::{
    left_after, parts, pile_and_rest, split_step, without_order, PileStep, TAKE_SYNTAX,
};
use crate::position::{moves_to_p, Position, Step, Steps};
use crate::reasons::{self, Labelled, MOST_PARTS_WORKED};
use crate::terminal::first_few;
use anyhow::{bail, ensure, Result};
use gamecore::heap::{GrundyTable, HeapGame, Move, Period};
use gamecore::{Nimber, Outcome, Play};
use itertools::Itertools;
use std::rc::Rc;

/// Smaller piles are explained by their moves, even where a period is known.
const LEAST_REDUCED: u64 = 20;

pub struct Row {
    /// It knows the starting position's largest pile, and so every later one.
    pub table: Rc<GrundyTable>,
    pub play: Play,
    pub piles: Vec<u64>,
}

impl Row {
    /// A move of Grundy's game takes nothing, so it is typed without a count.
    fn only_splits(&self) -> bool {
        *self.table.game() == HeapGame::grundys_game()
    }

    fn can_split(&self) -> bool {
        let mut options = self.table.game().options(u64::MAX);
        options.any(|(small, _)| small > 0)
    }

    fn value(&self, pile: u64) -> u64 {
        let value: Option<Nimber> = self.table.grundy(pile);
        value.expect("no pile outgrows the table").0
    }

    fn values(&self) -> impl Iterator<Item = u64> + '_ {
        self.piles.iter().map(|&pile| self.value(pile))
    }

    fn describe(&self, step: Move) -> Step {
        let mut described: PileStep = split_step(&self.piles, step);
        if self.only_splits() {
            described.typed = format!("{} {}", step.heap + 1, step.leave.0);
        }
        let table: Rc<GrundyTable> = self.table.clone();
        described.leaving(|piles| Row {
            table,
            piles,
            ..*self
        })
    }

    fn moves_in(&self, heap: usize) -> impl Iterator<Item = Step> + '_ {
        let options = self.table.game().options(self.piles[heap]);
        options.map(move |leave| self.describe(Move { heap, leave }))
    }

    fn some_moves_in(&self, heap: usize) -> String {
        let typed = self.moves_in(heap).map(|step| format!("`{}`", step.typed));
        let typed: String = first_few(typed, reasons::MOST_OPTIONS_SHOWN);
        if typed.is_empty() {
            return "it has no move".to_owned();
        }
        format!("its moves are {typed}")
    }

    /// The least pile that the period gives the same value, if the pile is past the first repeat.
    fn reduced(&self, pile: u64) -> Option<u64> {
        let proved: Period = self.table.period()?;
        let is_far: bool = pile >= LEAST_REDUCED.max(proved.preperiod + proved.period);
        is_far.then(|| proved.reduce(pile))
    }

    /// How the mex rule gives one pile its value.
    fn worked(&self, pile: u64) -> String {
        let label = |&(small, large): &(u64, u64)| match small {
            0 => format!("G({large})"),
            _ => format!("G({small}) xor G({large})"),
        };
        let value = |&(small, large): &(u64, u64)| self.value(small) ^ self.value(large);
        let options = self.table.game().options(pile);
        reasons::mex(&format!("a pile of {pile}"), options, label, value)
    }
}

impl Position for Row {
    fn numbers(&self) -> Vec<u64> {
        self.piles.clone()
    }

    fn key(&self) -> Vec<u64> {
        without_order(&self.piles)
    }

    fn grundy(&self) -> Option<Nimber> {
        like_nim::grundy(self.play, self.values())
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(like_nim::outcome(self.play, self.values()))
    }

    fn reason(&self) -> String {
        let is_far = |pile: &&u64| self.reduced(**pile).is_some();
        let (far, near): (Vec<u64>, Vec<u64>) = self.piles.iter().unique().partition(is_far);
        let mut lines: Vec<String> = Vec::new();
        if let Some(proved) = self.table.period().filter(|_| !far.is_empty()) {
            lines.push(format!(
                "For piles of size {} and more, the values repeat every {} (proved).",
                proved.preperiod, proved.period
            ));
        }
        if !near.is_empty() {
            lines.push(reasons::MEX_RULE.to_owned());
            let shown = near.iter().take(MOST_PARTS_WORKED);
            lines.extend(shown.map(|&pile| self.worked(pile)));
        }
        let label = |&pile: &u64| match self.reduced(pile) {
            Some(small) => format!("G({pile}) = G({small})"),
            None => format!("G({pile})"),
        };
        let parts: Vec<Labelled> = self.piles.iter().map(label).zip(self.values()).collect();
        lines.push(reasons::sum_under(self.play, parts));
        lines.join("\n")
    }

    fn moves(&self) -> Steps<'_> {
        Box::new((0..self.piles.len()).flat_map(|heap| self.moves_in(heap)))
    }

    fn winning_moves(&self) -> Steps<'_> {
        if self.play == Play::Misere {
            return moves_to_p(self);
        }
        let moves = self.table.winning_moves(self.numbers()).into_iter();
        Box::new(moves.flatten().map(|step| self.describe(step)))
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

    fn parse_move(&self, line: &str) -> Result<Step> {
        let (heap, rest) = pile_and_rest(&self.piles, line, self.move_syntax())?;
        let (count, part) = match (&rest[..], self.only_splits()) {
            (&[part], true) => (0, part),
            (&[count], false) => (count, 0),
            (&[count, part], false) if self.can_split() => (count, part),
            _ => bail!("type {}", self.move_syntax()),
        };
        let leave: (u64, u64) = parts(left_after(&self.piles, heap, count)?, part)?;
        ensure!(
            self.table.game().allows(self.piles[heap], leave),
            "the rules do not allow that in pile {}; {}",
            heap + 1,
            self.some_moves_in(heap)
        );
        Ok(self.describe(Move { heap, leave }))
    }
}
