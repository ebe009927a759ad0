//! Take a square number of stones from one of several piles.

use gamecore::{Game, GrundySolver};
use judgeio::Answer;
use std::collections::HashMap;
use std::process::ExitCode;

struct Squares;

impl Game for Squares {
    type Position = u64;

    fn moves(&self, stones: u64) -> impl Iterator<Item = u64> {
        (1..).map_while(move |root| stones.checked_sub(root * root))
    }
}

fn main() -> ExitCode {
    let mut solver = GrundySolver::new(Squares, 1_000_000);
    let mut seen: HashMap<Vec<u64>, u64> = HashMap::new();
    judgeio::until_end("the number of piles and their sizes", |input| {
        let count = input.number("the number of piles")?;
        let piles = input.list(count, "a pile")?;
        let moves = solver.winning_moves_in_sum(&piles).map_err(|error| input.fail(error))?;
        let times = seen.entry(piles).or_default();
        *times += 1;
        Ok(Answer::text(format!("Case #{}: {moves:?}, seen {times:>3} times", input.case())))
    })
}
