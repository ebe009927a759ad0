//! Choose a side for a row of N cards, and beat the judge.

use gamecore::card_row;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "`N L R`, then the judge's moves `x y`; `0 0` or `-1 -1` ends";

fn main() -> ExitCode {
    judgeio::interactive(FORMAT, |input| {
        let up_to = |most: usize| move |it: u64| (it <= most as u64).then_some(it as usize);
        let n: usize = input.checked("a number of cards N of at most 10^4", up_to(10_000))?;
        let l: usize = input.checked("an L of at most N", up_to(n))?;
        let r: usize = input.checked("an R of at most N", up_to(n))?;
        if l == 0 || l > r {
            return Err(input.fail("L must be from 1 to R"));
        }
        let values: Vec<usize> = card_row::values(n, l, r);
        let mut there: Vec<bool> = vec![true; n];
        let centre: Option<(usize, usize)> = card_row::middle(n, l, r);
        let mut ours = centre.or_else(|| card_row::winning_move(&there, l, r, &values));
        input.reply(Answer::either(ours.is_some(), "First", "Second"))?;
        loop {
            if let Some((x, y)) = ours {
                there[x - 1..][..y].fill(false);
                input.reply(Answer::list([x, y]))?;
            }
            let (x, y) = match (input.signed("a card x")?, input.signed("a count y")?) {
                (0, 0) | (-1, -1) => return Ok(()),
                (x, y) => (x as usize, y as usize),
            };
            let onward: Option<&mut [bool]> = there.get_mut(x.wrapping_sub(1)..);
            match onward.and_then(|cards| cards.get_mut(..y)) {
                Some(cards) if (l..=r).contains(&y) && !cards.contains(&false) => cards.fill(false),
                _ => return Err(input.fail("the judge's move is not legal")),
            }
            ours = match centre {
                Some(_) => Some(card_row::mirrored(n, (x, y))),
                None => card_row::winning_move(&there, l, r, &values),
            };
        }
    })
}
