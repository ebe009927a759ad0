use crate::*;
use gamecore::coin_turning::Row;
use gamecore::fibonacci_nim::FibonacciNim;
use gamecore::heap::HeapGame;
use gamecore::{bash::Bash, euclid::Euclid, lasker::Lasker, moore::Moore, nim::Nim, sum::Sum};
use gamecore::{one_from_each::OneFromEach, staircase::Staircase, wythoff::Wythoff};
use gamecore::{Game, GrundySolver, Play, Rules, Solver};
use itertools::Itertools;
use predicates::str::contains;
use serde_json::json;

/// Holds `solve`, in normal and in misère play, against a search of `moves`.
fn check(game: &str, positions: &[&[u64]], moves: impl Fn(&Vec<u64>) -> Vec<Vec<u64>>) {
    const BUDGET: usize = 99_999;
    let tidy = |moves: Vec<Vec<u64>>| {
        let tidy = |piles: Vec<u64>| {
            piles
                .into_iter()
                .filter(|&pile| pile > 0)
                .sorted()
                .collect_vec()
        };
        moves.into_iter().map(tidy).sorted().dedup().collect_vec()
    };
    let mut values = GrundySolver::new(Rules::new(&moves), BUDGET);
    for (play, flag) in [(Play::Normal, ""), (Play::Misere, "--misere")] {
        let mut solver = Solver::new(Rules::new(&moves), play, BUDGET);
        for piles in positions.iter().map(|piles| piles.to_vec()) {
            let command = format!("solve {game} {} {flag} --moves 999", piles.iter().join(" "));
            let answer = json_of(&command);
            assert_eq!(
                answer["outcome"],
                format!("{:?}", solver.outcome(&piles).unwrap()),
                "{command}"
            );
            let has_no_formula =
                ["one-from-each", "moore:2", "fibonacci-nim", "k-times:3"].contains(&game);
            let value = values.grundy(&piles).unwrap().0;
            let is_given = play == Play::Normal && (value == 0 || !has_no_formula);
            assert_eq!(
                answer["grundy"],
                json!(is_given.then_some(value)),
                "{command}"
            );
            let listed = serde_json::from_value(answer["winning_moves"].clone()).unwrap();
            assert_eq!(
                tidy(listed),
                tidy(solver.winning_moves(&piles).unwrap()),
                "{command}"
            );
        }
    }
}

const PAIRS: &[&[u64]] = &[&[0, 1], &[1, 1], &[2, 2], &[3, 5], &[9, 4]];
const TRIPLES: &[&[u64]] = &[&[1, 1, 1], &[1, 2, 3], &[4, 1, 7]];

fn on_piles(rules: impl Game<Position = Vec<u64>>) -> impl Fn(&Vec<u64>) -> Vec<Vec<u64>> {
    move |piles| rules.moves(piles.clone()).collect()
}

fn on_pairs(rules: impl Game<Position = (u64, u64)>) -> impl Fn(&Vec<u64>) -> Vec<Vec<u64>> {
    move |piles| {
        rules
            .moves((piles[0], piles[1]))
            .map(|(a, b)| vec![a, b])
            .collect()
    }
}

#[test]
fn games_of_piles_agree_with_a_search() {
    let piles = &[&[&[0, 0][..], &[7, 2]], TRIPLES].concat();
    check("nim", piles, on_piles(Nim));
    check("bash:2", piles, on_piles(Sum(Bash::new(2))));
    check(
        "subtract:1,3,4",
        piles,
        on_piles(HeapGame::subtraction(&[1, 3, 4]).unwrap()),
    );
    check(
        "subtract:2..3，7",
        &[&[8, 6]],
        on_piles(HeapGame::subtraction(&[2, 3, 7]).unwrap()),
    );
    check(
        "octal:0.137",
        PAIRS,
        on_piles(HeapGame::octal("0.137").unwrap()),
    );
    check("grundy", PAIRS, on_piles(HeapGame::grundys_game()));
    check("lasker", TRIPLES, on_piles(Lasker));
    check("one-from-each", TRIPLES, on_piles(OneFromEach));
    check("moore:2", TRIPLES, on_piles(Moore::new(2)));
}

#[test]
fn other_games_agree_with_a_search() {
    check("wythoff", PAIRS, on_pairs(Wythoff));
    check("euclid", PAIRS, on_pairs(Euclid));
    check("fibonacci-nim", PAIRS, on_pairs(FibonacciNim::classic()));
    check(
        "k-times:3",
        PAIRS,
        on_pairs(FibonacciNim::with_factor(3, 9).unwrap()),
    );
    check("staircase", TRIPLES, on_piles(Staircase));
    for (name, row) in [
        ("turtles", Row::Turtles),
        ("twins", Row::Twins),
        ("mock-turtles", Row::MockTurtles),
        ("ruler", Row::Ruler),
    ] {
        check(
            &format!("coins:{name}"),
            &[&[1, 2, 3], &[2, 5, 6]],
            |heads| {
                row.moves(heads.iter().copied().collect())
                    .map(Vec::from_iter)
                    .collect()
            },
        );
    }
}

#[test]
fn the_reason_is_in_the_positions_own_numbers() {
    for (position, reason) in [
        (
            "subtract:1,3,4 7",
            "G(6) = 2, G(4) = 2, G(3) = 1; the least value missing is 0",
        ),
        ("subtract:1,3,4 100", "G(100) = G(2) = 0"),
        (
            "octal:0.77 11",
            "the values 0 to 5; the least value missing is 6",
        ),
        ("fibonacci-nim 20", "20 = 13 + 5 + 2"),
        ("euclid 24 15", "24 * (24 - 15) = 216 < 225 = 15 * 15"),
        ("lasker 7", "G(7) = 8"),
        ("moore:2 3 5 6 7", "counts of ones are 3, 3, 3"),
        ("staircase 9 2 5 3", "stair 4  3 = 11"),
        ("one-from-each 2 7", "pile 2 has 7"),
        ("circle 5 --misere", "a row of 4 (P), a row of 3 (N)"),
        ("coins:ruler 12", "G(12) = 4"),
        ("wythoff 0 1 --misere", "0 0 (N)"),
    ] {
        gamelab(&format!("solve {position}"))
            .assert()
            .success()
            .stdout(contains(reason));
    }
}

#[test]
fn closed_forms_and_periods_answer_for_any_u64() {
    for (position, outcome, first_move) in [
        (format!("bash:{MAX} {MAX}"), "N", json!([0])),
        (format!("nim {MAX} {MAX}"), "P", json!(null)),
        (format!("misere-nim {MAX}"), "N", json!([1])),
        (format!("wythoff 1 {MAX}"), "N", json!([1, 2])),
        (format!("circle {MAX}"), "P", json!(null)),
        (format!("euclid {MAX} 1"), "N", json!([0, 1])),
        (format!("moore:2 {MAX} {MAX} {MAX}"), "P", json!(null)),
        (format!("staircase 0 {MAX}"), "N", json!([MAX, 0])),
        // The largest Fibonacci number of 64 bits.
        (
            "fibonacci-nim 12200160415121876738".into(),
            "P",
            json!(null),
        ),
        // Misère play leaves a remainder of 1.
        (format!("bash:{MAX} {MAX} --misere"), "N", json!([1])),
        (format!("subtract:1,3,4 {MAX} --misere"), "P", json!(null)),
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
fn a_coin_far_along_the_row_is_solved() {
    // Turtles is Nim, so the only win turns the far head into a second 5, which cancels the first.
    let answer = json_of(&format!("solve coins:turtles 5 {MAX}"));
    assert_eq!(answer["grundy"], json!(MAX ^ 5));
    assert_eq!(answer["winning_moves"], json!([[]]));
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
