//! Holding a problem's binary against a search of its rules.

use assert_cmd::Command;
use gamecore::{Game, Play, Solver};
use itertools::Itertools;
use std::hash::Hash;
use std::ops::RangeInclusive;

/// [`gamecore::Rules`] for moves in a `Vec`, so that a closure can end with a plain `collect()`.
pub struct Rules<P, F>(gamecore::Rules<P, F>);

impl<P, F: Fn(&P) -> Vec<P>> Rules<P, F> {
    /// The game with these `moves`.
    pub fn new(moves: F) -> Self {
        Rules(gamecore::Rules::new(moves))
    }
}

impl<P: Clone + Eq + Hash, F: Fn(&P) -> Vec<P>> Game for Rules<P, F> {
    type Position = P;

    fn moves(&self, position: P) -> impl Iterator<Item = P> {
        self.0.moves(position)
    }
}

/// Every list of so many `piles` with such `sizes`.
pub fn all_piles(piles: RangeInclusive<usize>, sizes: RangeInclusive<u64>) -> Vec<Vec<u64>> {
    piles
        .flat_map(|count| (0..count).map(|_| sizes.clone()).multi_cartesian_product())
        .collect()
}

/// A case as judges write piles: how many, then their sizes.
pub fn piles_case(piles: &[u64]) -> String {
    format!("{}\n{}", piles.len(), piles.iter().join(" "))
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
    move |position| {
        solver
            .outcome(position)
            .expect("a small, finite game")
            .is_win()
    }
}

/// What `binary` prints for `input`. It must succeed.
pub fn output_of(binary: &str, input: &str) -> String {
    crate::stdout(Command::new(binary).write_stdin(input))
}

/// Requires that `binary` answers nothing for `input`, and fails with a message that has `cause`.
pub fn assert_refused(binary: &str, input: &str, cause: &str) {
    let run = Command::new(binary)
        .write_stdin(input)
        .assert()
        .code(1)
        .stdout("");
    let message = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(message.contains(cause), "{input:?} got {message:?}");
}

/// Runs `binary` on `header` and then all `cases`, each an input and its expected answer.
///
/// # Panics
/// On the first case that is answered otherwise.
pub fn assert_answers(binary: &str, header: &str, cases: &[(String, String)]) {
    assert!(!cases.is_empty());
    let input = format!(
        "{header}\n{}\n",
        cases.iter().map(|(case, _)| case).join("\n")
    );
    let run = Command::new(binary)
        .write_stdin(input)
        .assert()
        .success()
        .stderr("");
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
    let cases = positions
        .iter()
        .map(|piles| (piles_case(piles), answer(piles)));
    let header = counted.then(|| positions.len().to_string());
    assert_answers(binary, &header.unwrap_or_default(), &cases.collect_vec());
}
