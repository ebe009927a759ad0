//! Does Stan, who starts, or Ollie win the numbers M and N?

use gamecore::euclid;
use judgeio::Answer;
use std::process::ExitCode;

fn main() -> ExitCode {
    judgeio::counted("the number of cases, then `M N` for each", |input| {
        let m: u64 = input.number("the number M")?;
        let n: u64 = input.number("the number N")?;
        let stan_wins: bool = euclid::wins(m, n);
        Ok(Answer::either(stan_wins, "Stan wins", "Ollie wins"))
    })
}
