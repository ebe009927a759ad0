//! Holding a problem's binary against a search of its rules.

use assert_cmd::Command;
use gamecore::{Game, Play, Solver};
use predicates::str::contains;
use std::ops::RangeInclusive;

/// Every list of so many `piles` with such `sizes`.
pub fn all_piles(piles: RangeInclusive<usize>, sizes: RangeInclusive<u64>) -> Vec<Vec<u64>> {
    let (mut all, mut lists): (Vec<Vec<u64>>, Vec<Vec<u64>>) = (Vec::new(), vec![Vec::new()]);
    for count in 0..=*piles.end() {
        if count > 0 {
            let longer = |list: &Vec<u64>| {
                Vec::from_iter(sizes.clone().map(|size| [&list[..], &[size]].concat()))
            };
            lists = lists.iter().flat_map(longer).collect();
        }
        if piles.contains(&count) {
            all.extend_from_slice(&lists);
        }
    }
    all
}

/// A case as judges write piles: how many, then their sizes.
pub fn piles_case(piles: &[u64]) -> String {
    let sizes: Vec<String> = piles.iter().map(u64::to_string).collect();
    format!("{}\n{}", piles.len(), sizes.join(" "))
}

/// Turns a position into the first of `words` if a search shows that it wins, else the second.
pub fn searched<G: Game>(
    game: G,
    play: Play,
    words: [&'static str; 2],
) -> impl FnMut(&G::Position) -> String {
    let mut wins = search(game, play);
    move |position| words[usize::from(!wins(position))].to_owned()
}

/// Tells by a search whether a position wins.
pub fn search<G: Game>(game: G, play: Play) -> impl FnMut(&G::Position) -> bool {
    let mut solver = Solver::new(game, play, 5_000_000);
    move |position| crate::expect(solver.outcome(position)).is_win()
}

/// What `binary` prints for `input`. It must succeed.
pub fn output_of(binary: &str, input: &str) -> String {
    crate::stdout(Command::new(binary).write_stdin(input))
}

/// Requires that `binary` answers nothing for `input`, and fails with a message that has `cause`.
pub fn assert_refused(binary: &str, input: &str, cause: &str) {
    let run = Command::new(binary).write_stdin(input).assert();
    let run = run.append_context("input", input.to_owned());
    run.code(1).stdout("").stderr(contains(cause));
}

/// Runs `binary` on `header` and then all `cases`, each an input and its expected answer.
///
/// # Panics
/// On the first case that is answered otherwise.
pub fn assert_answers(binary: &str, header: &str, cases: &[(String, String)]) {
    assert!(!cases.is_empty());
    let lines: Vec<&str> = cases.iter().map(|(case, _)| &**case).collect();
    let input: String = format!("{header}\n{}\n", lines.join("\n"));
    let run = Command::new(binary).write_stdin(input).assert();
    let run = run.success().stderr("");
    let output = String::from_utf8_lossy(&run.get_output().stdout);
    for ((case, expected), answer) in cases.iter().zip(output.lines()) {
        assert_eq!(answer, expected, "for the case {case:?}");
    }
    assert_eq!(output.lines().count(), cases.len());
}

/// Holds `binary` against `answer` on all `positions`, written as piles after a count if `counted`.
pub fn assert_pile_answers(
    binary: &str,
    counted: bool,
    positions: Vec<Vec<u64>>,
    mut answer: impl FnMut(&Vec<u64>) -> String,
) {
    let mut cases: Vec<(String, String)> = Vec::new();
    for piles in &positions {
        cases.push((piles_case(piles), answer(piles)));
    }
    let header: Option<String> = counted.then(|| cases.len().to_string());
    assert_answers(binary, &header.unwrap_or_default(), &cases);
}
