//! The workloads of `cargo xtask bench reading`. The argument chooses one.

use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then `a b` for each";

fn main() -> ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some("compare") => judgeio::counted(FORMAT, |input| {
            let (a, b): (u64, u64) = (input.number("a")?, input.number("b")?);
            Ok(Answer::either(a < b, "Yes", "No"))
        }),
        Some("announce") => judgeio::counted(FORMAT, |input| {
            let (a, b): (u64, u64) = (input.number("a")?, input.number("b")?);
            Ok(Answer::either(
                a < b,
                "First player wins",
                "Second player wins",
            ))
        }),
        Some("xor") => judgeio::counted(FORMAT, |input| {
            Ok(Answer::number(input.number("a")? ^ input.number("b")?))
        }),
        Some("signed") => judgeio::counted(FORMAT, |input| {
            let (a, b): (i64, i64) = (input.signed("a")?, input.signed("b")?);
            Ok(Answer::either(a < b, "Yes", "No"))
        }),
        _ => ExitCode::FAILURE,
    }
}
