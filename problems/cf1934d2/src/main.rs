//! Choose a side for the number n, and beat the judge.

use gamecore::xor_break;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str =
    "the number of cases, then for each n and the judge's breaks; `0 0` ends a case";

fn main() -> ExitCode {
    judgeio::interactive(FORMAT, |input| {
        for _ in 0..input.number("the number of cases")? {
            let n: u64 = input.number("the number n")?;
            input.reply(Answer::either(xor_break::wins(n), "first", "second"))?;
            let mut ours: Option<(u64, u64)> = xor_break::winning_break(n);
            loop {
                if let Some((highest, rest)) = ours {
                    input.reply(Answer::list([highest, rest]))?;
                }
                let (a, b) = match (input.signed("a part")?, input.signed("a part")?) {
                    (0, 0) => break,
                    (-1, -1) => return Ok(()),
                    (a, b) => (a as u64, b as u64),
                };
                ours = xor_break::winning_break(a).or(xor_break::winning_break(b));
                if ours.is_none() {
                    return Err(input.fail("the judge's break is not legal"));
                }
            }
        }
        Ok(())
    })
}
