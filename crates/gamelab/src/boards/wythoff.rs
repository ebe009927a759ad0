//! Wythoff's game.

use super::piles::{left_after, numbers, parse_take, take_one, take_step};
use super::{Board, Step, Steps};
use anyhow::{bail, Result};
use gamecore::{nim, wythoff, Nimber, Outcome};

/// Values other than 0 have no formula, and are computed for piles up to this.
const LARGEST_VALUED: u64 = 1000;

pub struct Wythoff;

fn take_both(piles: &[u64], count: u64) -> Step {
    Step {
        words: format!("take {count} from both piles"),
        typed: format!("both {count}"),
        after: piles.iter().map(|pile| pile - count).collect(),
    }
}

impl Board for Wythoff {
    fn grundy(&self, piles: &[u64]) -> Option<Nimber> {
        let (small, large) = (piles[0].min(piles[1]), piles[0].max(piles[1]));
        if large > LARGEST_VALUED {
            return (!wythoff::outcome(small, large).is_win()).then_some(Nimber(0));
        }
        wythoff::grundy_rows(large as usize + 1)
            .nth(small as usize)?
            .pop()
    }

    fn outcome(&self, piles: &[u64]) -> Option<Outcome> {
        Some(wythoff::outcome(piles[0], piles[1]))
    }

    fn reason(&self, piles: &[u64]) -> String {
        let gap = piles[0].abs_diff(piles[1]);
        let pair = match wythoff::losing_pair(gap) {
            Some((small, large)) => format!("({small}, {large})"),
            None => "larger than 2^64-1".to_owned(),
        };
        let verdict = if wythoff::outcome(piles[0], piles[1]).is_win() {
            "is not"
        } else {
            "is"
        };
        format!(
            "The gap is {gap}. The one losing pair with this gap starts at floor({gap} * phi): it is {pair}.\n\
             This position {verdict} that pair."
        )
    }

    fn winning_moves<'a>(&'a self, piles: &'a [u64]) -> Steps<'a> {
        Box::new(wythoff::winning_moves(piles[0], piles[1]).map(|(a, b)| {
            match (a < piles[0], b < piles[1]) {
                (true, true) => take_both(piles, piles[0] - a),
                (true, false) => take_step(piles, nim::Move { pile: 0, leave: a }),
                (false, _) => take_step(piles, nim::Move { pile: 1, leave: b }),
            }
        }))
    }

    fn holding_move(&self, piles: &[u64]) -> Option<Step> {
        take_one(piles)
    }

    fn move_syntax(&self) -> &'static str {
        "PILE COUNT, as in `1 2` to take 2 from pile 1, or `both COUNT`"
    }

    fn parse_move(&self, piles: &[u64], line: &str) -> Result<Step> {
        let (line, syntax) = (line.to_lowercase(), self.move_syntax());
        let Some(rest) = line.strip_prefix("both") else {
            return parse_take(piles, &line, u64::MAX, syntax);
        };
        let [count @ (1..)] = numbers(rest, syntax)?[..] else {
            bail!("type `both COUNT`, with a COUNT of at least 1");
        };
        left_after(piles, 0, count).and(left_after(piles, 1, count))?;
        Ok(take_both(piles, count))
    }
}
