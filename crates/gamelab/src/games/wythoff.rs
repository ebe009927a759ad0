//! Wythoff's game.

use crate::misere;
use crate::numbers::numbers;
use crate::piles::{all_takes, left_after, parse_take, take_one, take_step, PileStep};
use crate::position::{Position, Step, Steps};
use crate::setup::Setup;
use crate::terminal::Progress;
use crate::theory::{named, Theory};
use crate::values::{Grid, Scale, Table};
use anyhow::{bail, Result};
use gamecore::{wythoff, Game as _, Nimber, Outcome};
use rules::search::Found;
use rules::Budget;
use std::cell::RefCell;
use std::rc::Rc;

/// Values other than 0 have no formula, and `solve` computes them for piles up to this.
const LARGEST_VALUED: u64 = 1000;

pub fn open(_: &str, setup: &Setup) -> Result<Rc<dyn Theory>> {
    Ok(Rc::new(Wythoff {
        rows: RefCell::default(),
        budget: setup.budget.clone(),
    }))
}

struct Wythoff {
    /// A square of values, doubled whenever one outside it is asked for.
    rows: RefCell<Vec<Vec<Nimber>>>,
    budget: Rc<Budget>,
}

impl Theory for Wythoff {
    fn position(&self, piles: &[u64]) -> Result<Rc<dyn Position>> {
        let &[a, b] = piles else {
            bail!("a position of wythoff is two piles, as in: wythoff 4 7");
        };
        Ok(Rc::new(Pair([a, b])))
    }

    fn names(&self) -> Result<Vec<String>> {
        named(&["a", "b"])
    }

    fn value(&self, piles: &[u64]) -> Result<u64> {
        /// A cell costs about as much as this many steps, in time and in memory.
        const STEPS_FOR_A_CELL: u64 = 8;
        let (mut rows, large) = (self.rows.borrow_mut(), piles[0].max(piles[1]));
        if large >= rows.len() as u64 {
            let side: u64 = large.saturating_add(1).max(2 * rows.len() as u64);
            self.budget
                .spend(side.saturating_mul(side).saturating_mul(STEPS_FOR_A_CELL))?;
            *rows = wythoff::grundy_rows(side as usize).collect();
        }
        Ok(rows[piles[0] as usize][piles[1] as usize].0)
    }

    fn table(self: Rc<Self>, last: u64, setup: &Setup) -> Result<Table> {
        let mut grid = Grid::new(self.names()?, Scale::Grundy, last, setup)?;
        grid.is_wythoffs = true;
        let mut progress = Progress::new(last + 1, "rows");
        for (row, done) in wythoff::grundy_rows(last as usize + 1).zip(1..) {
            grid.values
                .extend(row.iter().map(|value| Some(value.0 as u32)));
            progress.set(done);
        }
        Ok(Table::Grid(grid))
    }

    fn misere(self: Rc<Self>, setup: &Setup) -> Option<Rc<dyn Theory>> {
        let rules = |piles: &[u64], found: &mut Found| {
            let options = wythoff::Wythoff.moves((piles[0], piles[1]));
            found.each(options.map(<[u64; 2]>::from))
        };
        misere::by_search(self, rules, setup)
    }
}

struct Pair([u64; 2]);

fn step(step: PileStep) -> Step {
    step.leaving(|piles| Pair([piles[0], piles[1]]))
}

impl Pair {
    fn take_both(&self, count: u64) -> PileStep {
        Step {
            words: format!("take {count} from both piles"),
            typed: format!("both {count}"),
            after: self.0.iter().map(|pile| pile - count).collect(),
        }
    }
}

impl Position for Pair {
    fn numbers(&self) -> Vec<u64> {
        self.0.to_vec()
    }

    fn grundy(&self) -> Option<Nimber> {
        let [a, b] = self.0;
        if a.max(b) > LARGEST_VALUED {
            return (!wythoff::outcome(a, b).is_win()).then_some(Nimber(0));
        }
        let mut rows = wythoff::grundy_rows(a.max(b) as usize + 1);
        rows.nth(a.min(b) as usize)?.pop()
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(wythoff::outcome(self.0[0], self.0[1]))
    }

    fn reason(&self) -> String {
        let [a, b] = self.0;
        let gap: u64 = a.abs_diff(b);
        let pair: String = match wythoff::losing_pair(gap) {
            Some((small, large)) => format!("({small}, {large})"),
            None => "larger than 2^64-1".to_owned(),
        };
        let verdict: &str = if wythoff::outcome(a, b).is_win() {
            "is not"
        } else {
            "is"
        };
        format!(
            "The gap is {gap}. The one losing pair with this gap starts at floor({gap} * phi): it is {pair}.\n\
             This position {verdict} that pair."
        )
    }

    fn moves(&self) -> Steps<'_> {
        let from_both = (1..=self.0[0].min(self.0[1])).map(|count| self.take_both(count));
        Box::new(all_takes(&self.0, u64::MAX).chain(from_both).map(step))
    }

    fn winning_moves(&self) -> Steps<'_> {
        let piles: &[u64; 2] = &self.0;
        let describe = |(a, b): (u64, u64)| match (a < piles[0], b < piles[1]) {
            (true, true) => self.take_both(piles[0] - a),
            (true, false) => take_step(piles, 0, a),
            (false, _) => take_step(piles, 1, b),
        };
        let options = wythoff::winning_moves(piles[0], piles[1]);
        Box::new(options.map(describe).map(step))
    }

    fn holding_move(&self) -> Option<Step> {
        take_one(&self.0).map(step)
    }

    fn move_syntax(&self) -> &'static str {
        "PILE COUNT, as in `1 2` to take 2 from pile 1, or `both COUNT`"
    }

    fn parse_move(&self, line: &str) -> Result<Step> {
        let (line, syntax) = (line.to_lowercase(), self.move_syntax());
        let Some(rest) = line.strip_prefix("both") else {
            return parse_take(&self.0, &line, u64::MAX, syntax).map(step);
        };
        let [count @ (1..)] = numbers(rest, syntax)?[..] else {
            bail!("type `both COUNT`, with a COUNT of at least 1");
        };
        left_after(&self.0, 0, count).and(left_after(&self.0, 1, count))?;
        Ok(step(self.take_both(count)))
    }
}
