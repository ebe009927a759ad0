//! Does the first player win these rows of apples, where taking the last apple loses?
//! A move may also split its row, which changes no outcome.

use gamecore::misere_nim;
use judgeio::Answer;
use std::process::ExitCode;

fn main() -> ExitCode {
    judgeio::until_end("for each case, n and n rows", |input| {
        let count: u64 = input.number("the number of rows")?;
        let rows = input.numbers(count, "a row");
        Ok(Answer::either(misere_nim::wins(rows), "Yes", "No"))
    })
}
