use crate::*;
use gamecore::heap::HeapGame;
use gamecore::{bash::Bash, nim::Nim, sum::Sum, wythoff::Wythoff};
use gamecore::{Game, GrundySolver, Play, Solver};
use itertools::Itertools;
use serde_json::json;

/// Holds `solve` on two small piles against a search of `rules`.
fn check(game: &str, rules: impl Game<Position = Vec<u64>> + Clone, play: Play) {
    let (mut solver, mut values) = (
        Solver::new(rules.clone(), play, 9999),
        GrundySolver::new(rules, 9999),
    );
    let tidy = |moves: Vec<Vec<u64>>| {
        let tidy = |piles: Vec<u64>| {
            piles
                .into_iter()
                .filter(|&pile| pile > 0)
                .sorted()
                .collect_vec()
        };
        moves.into_iter().map(tidy).sorted().collect_vec()
    };
    for piles in testkit::all_piles(2..=2, 0..=7) {
        let answer = json_of(&format!("solve {game} {} {}", piles[0], piles[1]));
        assert_eq!(
            answer["outcome"],
            format!("{:?}", solver.outcome(&piles).unwrap()),
            "{game} {piles:?}"
        );
        let value = (play == Play::Normal).then(|| values.grundy(&piles).unwrap().0);
        assert_eq!(answer["grundy"], json!(value), "{game} {piles:?}");
        let moves = serde_json::from_value(answer["winning_moves"].clone()).unwrap();
        assert_eq!(
            tidy(moves),
            tidy(solver.winning_moves(&piles).unwrap()),
            "{game} {piles:?}"
        );
    }
}

#[derive(Clone)]
struct WythoffPiles;

impl Game for WythoffPiles {
    type Position = Vec<u64>;

    fn moves(&self, piles: Vec<u64>) -> impl Iterator<Item = Vec<u64>> {
        Wythoff.moves((piles[0], piles[1])).map(|(a, b)| vec![a, b])
    }
}

#[test]
fn small_positions_agree_with_a_search() {
    check("nim", Nim, Play::Normal);
    check("misere-nim", Nim, Play::Misere);
    check("bash:2", Sum(Bash::new(2)), Play::Normal);
    check("wythoff", WythoffPiles, Play::Normal);
    check(
        "subtract:1,3,4",
        HeapGame::subtraction(&[1, 3, 4]).unwrap(),
        Play::Normal,
    );
    check(
        "octal:0.137",
        HeapGame::octal("0.137").unwrap(),
        Play::Normal,
    );
    check("grundy", HeapGame::grundys_game(), Play::Normal);
}

#[test]
fn closed_forms_and_periods_answer_for_any_u64() {
    for (position, outcome, first_move) in [
        (format!("bash:{MAX} {MAX}"), "N", json!([0])),
        (format!("nim {MAX} {MAX}"), "P", json!(null)),
        (format!("misere-nim {MAX}"), "N", json!([1])),
        (format!("wythoff 1 {MAX}"), "N", json!([1, 2])),
        (format!("circle {MAX}"), "P", json!(null)),
        ("circle 2".into(), "N", json!([0])),
        // The P-positions are 0 and 2 modulo 7, and 2^64-1 is 1.
        (format!("subtract:1,3,4 {MAX}"), "N", json!([MAX - 1])),
        (format!("octal:0.77 {MAX} {MAX}"), "P", json!(null)),
    ] {
        let answer = json_of(&format!("solve {position}"));
        assert_eq!(
            (&answer["outcome"], &answer["winning_moves"][0]),
            (&json!(outcome), &first_move),
            "{position}"
        );
    }
}

#[test]
fn twenty_moves_are_listed_unless_told_otherwise() {
    let position = format!("solve nim{}", " 1".repeat(21));
    for (option, listed, more) in [
        ("", 20, true),
        ("--moves 21", 21, false),
        ("--moves 0", 0, true),
    ] {
        let answer = json_of(&format!("{position} {option}"));
        assert_eq!(
            (
                answer["winning_moves"].as_array().unwrap().len(),
                &answer["more_moves"]
            ),
            (listed, &json!(more))
        );
        let text = stdout(&mut gamelab(&format!("{position} {option}")));
        assert_eq!(
            (text.matches("take").count(), text.contains("and more")),
            (listed, more)
        );
    }
}
