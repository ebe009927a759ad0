//! The judge of abc278_g. Its input is `N L R`.

use casekit::{Refusal, Rng, Source};
use gamecore::card_row;
use std::process::ExitCode;

/// The first card, from 1, and how many cards go.
type Move = (usize, usize);

struct Row {
    there: Vec<bool>,
    l: usize,
    r: usize,
}

fn main() -> ExitCode {
    casekit::interact("-1 -1", |input, solution, rng| {
        let n: u64 = input.number(1..=2000, "N")?;
        let l: u64 = input.number(1..=n, "L")?;
        let r: u64 = input.number(l..=n, "R")?;
        println!("{n} {l} {r}");
        let [n, l, r] = [n, l, r].map(|it| it as usize);
        let there: Vec<bool> = vec![true; n];
        play(Row { there, l, r }, solution, rng)
    })
}

fn play(mut row: Row, solution: &mut Source, rng: &mut Rng) -> Result<(), Refusal> {
    let values: Vec<usize> = card_row::values(row.there.len(), row.l, row.r);
    let likes_long_games: bool = rng.bool();
    let mut is_judges_turn: bool = solution.choice(&["First", "Second"])? == "Second";
    while let Some(any) = row.any_move(likes_long_games, rng) {
        let (x, y): Move = if is_judges_turn {
            let (x, y) = card_row::winning_move(&row.there, row.l, row.r, &values).unwrap_or(any);
            println!("{x} {y}");
            (x, y)
        } else {
            row.read_move(solution)?
        };
        row.there[x - 1..][..y].fill(false);
        is_judges_turn = !is_judges_turn;
    }
    if !is_judges_turn {
        return Err(Refusal::Lost("the solution has no move left".to_owned()));
    }
    println!("0 0");
    Ok(())
}

impl Row {
    fn read_move(&self, solution: &mut Source) -> Result<Move, Refusal> {
        let x = solution.number(1..=self.there.len() as u64, "the card x")? as usize;
        let y = solution.number(self.l as u64..=self.r as u64, "the count y")? as usize;
        match (x..x + y).find(|&card| self.there.get(card - 1) != Some(&true)) {
            Some(card) => Err(Refusal::Illegal(format!(
                "there is no card {card} to remove"
            ))),
            None => Ok((x, y)),
        }
    }

    /// A random move, if there is any. It often lies at a run's end, where slips by one show.
    fn any_move(&self, is_short: bool, rng: &mut Rng) -> Option<Move> {
        let (mut runs, mut first): (Vec<Move>, usize) = (Vec::new(), 1);
        for run in self.there.split(|&is_there| !is_there) {
            runs.extend((run.len() >= self.l).then_some((first, run.len())));
            first += run.len() + 1;
        }
        let (first, length) = rng.choice(runs)?;
        let most: usize = if is_short { self.l } else { self.r.min(length) };
        let y: usize = rng.usize(self.l..=most);
        let skipped: usize = match rng.u8(..6) {
            0 => 0,
            1 => length - y,
            _ => rng.usize(0..=length - y),
        };
        Some((first + skipped, y))
    }
}
