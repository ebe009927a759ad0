//! Does Alice, who starts, or Bob win a ring of coins?

use gamecore::circular_kayles;
use judgeio::Answer;
use std::process::ExitCode;

fn main() -> ExitCode {
    judgeio::until_zero("the number of coins for each case; 0 ends", |coins, _| {
        let alice_wins: bool = circular_kayles::wins(coins);
        Ok(Answer::either(alice_wins, "Alice", "Bob"))
    })
}
