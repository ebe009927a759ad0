//! The judge of cf1934d2. Its input is t, and then n for each case.

use casekit::{Refusal, Rng, Source};
use gamecore::xor_break;
use std::process::ExitCode;

const GREATEST: u64 = 1_000_000_000_000_000_000;
const MOST_MOVES: usize = 63;

fn main() -> ExitCode {
    casekit::interact("-1 -1", |input, solution, rng| {
        let cases: u64 = input.number(1..=1000, "the number of cases")?;
        println!("{cases}");
        for _ in 0..cases {
            play(input.number(1..=GREATEST, "n")?, solution, rng)?;
        }
        Ok(())
    })
}

fn play(n: u64, solution: &mut Source, rng: &mut Rng) -> Result<(), Refusal> {
    println!("{n}");
    let likes_long_games: bool = rng.bool();
    let mut is_judges_turn: bool = solution.choice(&["first", "second"])? == "second";
    let (mut numbers, mut moves): ([u64; 2], usize) = ([n, n], 0);
    while numbers.iter().any(|it| !it.is_power_of_two()) {
        if is_judges_turn {
            numbers = judges_break(numbers, likes_long_games, rng);
            println!("{} {}", numbers[0], numbers[1]);
        } else {
            numbers = read_break(numbers, solution)?;
            moves += 1;
        }
        if moves > MOST_MOVES {
            return Err(Refusal::Illegal(format!(
                "more than {MOST_MOVES} moves for n = {n}"
            )));
        }
        is_judges_turn = !is_judges_turn;
    }
    if !is_judges_turn {
        return Err(Refusal::Lost(format!(
            "for n = {n}, the solution has nothing left to break"
        )));
    }
    println!("0 0");
    Ok(())
}

fn read_break(numbers: [u64; 2], solution: &mut Source) -> Result<[u64; 2], Refusal> {
    let a: u64 = solution.number(1..=GREATEST, "a part")?;
    let b: u64 = solution.number(1..=GREATEST, "a part")?;
    let whole: u64 = a ^ b;
    if !numbers.contains(&whole) {
        return Err(Refusal::Illegal(format!(
            "{a} xor {b} is {whole}, which is not there to pick"
        )));
    }
    if a.max(b) > whole {
        return Err(Refusal::Illegal(format!(
            "both parts must be less than {whole}"
        )));
    }
    Ok([a, b])
}

/// A winning break if there is one.
fn judges_break(mut numbers: [u64; 2], likes_long_games: bool, rng: &mut Rng) -> [u64; 2] {
    rng.shuffle(&mut numbers);
    let [a, b] = numbers;
    let mut parts: [u64; 2] = match xor_break::winning_break(a).or(xor_break::winning_break(b)) {
        Some(parts) => parts.into(),
        None => {
            let whole: u64 = if a.is_power_of_two() { b } else { a };
            // The larger part may be any smaller number with the same highest bit.
            let highest: u64 = 1 << whole.ilog2();
            let last_even = (highest..whole).rev().find(|&it| xor_break::wins(it));
            let larger: u64 = match rng.u8(..4) {
                // A solution that does not break off the highest bit then runs out of moves.
                _ if likes_long_games => last_even.unwrap_or(highest),
                0 => highest,
                _ => rng.u64(highest..whole),
            };
            [larger, whole ^ larger]
        }
    };
    rng.shuffle(&mut parts);
    parts
}
