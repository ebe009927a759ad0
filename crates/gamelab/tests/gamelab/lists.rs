//! Scripts with lists, words, sides, draws and scores.

use crate::*;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::json;

fn on(command: &str, example: &str, rest: &str) -> String {
    format!("{command} rules:examples/rules/lists/{example}.rhai {rest}")
}

#[test]
fn solve_takes_lists_and_words_and_gives_what_has_a_meaning() {
    for (example, position, expected) in [
        (
            "many-piles",
            "5,3,4",
            json!({"outcome": "N", "grundy": 2, "winning_moves": [[[1, 4, 5]]]}),
        ),
        (
            "many-piles",
            "1 1 1 --misere",
            json!({"outcome": "P", "grundy": null}),
        ),
        (
            "bash-piles",
            "7 3",
            json!({"grundy": 3, "winning_moves": [[[4], 3]]}),
        ),
        (
            "unlike-pair",
            "0010",
            json!({"outcome": "N", "winning_moves": [["00"]]}),
        ),
        (
            "middle-letter",
            "AAABBB",
            json!({"outcome": "P", "grundy": null}),
        ),
        ("middle-letter", "AAABBB --misere", json!({"outcome": "N"})),
        (
            "erase-xor",
            "1,2,3",
            json!({"outcome": "N", "grundy": null, "winning_moves": []}),
        ),
        ("row-of-cubes", "2 4", json!({"score": 3, "outcome": null})),
    ] {
        let answer = json_of(&on("solve", example, position));
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(&answer[key], value, "{example} {position}");
        }
    }
}

#[test]
fn a_list_may_start_below_zero() {
    let folder = folder_with(
        "fn input() { list(-9) } fn moves(a) { if a.len() == 1 { finish(a[0]) } to(a.without(1)) }",
    );
    let mut solve = gamelab("solve rules:g -3,4 --json");
    solve
        .current_dir(&folder)
        .assert()
        .stdout(contains("\"score\":-3"));
}

#[test]
fn a_word_may_start_like_a_flag() {
    let folder = folder_with(
        "fn input() { word(\"+-\") } fn moves(s) { if s.len() > 0 { to(s.without(0)) } }",
    );
    let mut solve = gamelab("solve rules:g -++ --json");
    solve
        .current_dir(&folder)
        .assert()
        .stdout(contains("[[\"++\"]]"));
}

#[test]
fn what_does_not_fit_the_game_is_refused_by_name() {
    for (command, example, rest, cause) in [
        (
            "solve",
            "many-piles",
            "3,0",
            "an item of a is 0, but must be at least 1",
        ),
        ("solve", "many-piles", "3,,4", "\"\" is not an integer"),
        ("solve", "bash-piles", "3 4 2", "write a list as 3,4,5"),
        ("solve", "unlike-pair", "012", "the letter '2'"),
        ("solve", "erase-xor", "1 --misere", "decided by its endings"),
        ("table", "row-of-cubes", "--misere", "decided by its scores"),
        ("table", "row-of-cubes", "--length 2", "--length is for"),
        ("table", "many-piles", "--to 2000000", "over 1000000 lines"),
    ] {
        gamelab(&on(command, example, rest))
            .assert()
            .code(1)
            .stderr(contains(cause));
    }
}

#[test]
fn a_table_lists_short_inputs_first() {
    gamelab(&on("table", "many-piles", "--to 2 --length 2 --csv"))
        .assert()
        .stdout("a,grundy,outcome\n1,1,N\n2,2,N\n\"1,1\",0,P\n\"1,2\",3,N\n\"2,2\",0,P\n");
    assert_eq!(
        json_of(&on("table", "middle-letter", "--to 1")),
        json!({"inputs": [["A"], ["B"]], "values": ["P", "P"], "names": ["s"]})
    );
    gamelab(&on("table", "row-of-cubes", "--to 2 --csv"))
        .assert()
        .stdout("red,blue,score\n1,1,0\n1,2,1\n2,1,1\n2,2,1\n");
}

#[test]
fn play_goes_on_to_a_win_a_draw_or_a_score() {
    gamelab(&on("play", "many-piles", "1,2"))
        .write_stdin("2,2\n1, 1\n0 0")
        .assert()
        .stderr(contains("Not a legal move").count(1))
        .stdout(contains("You win."));
    gamelab(&on("play", "round-down-sums", "1,1,1"))
        .write_stdin("2,1")
        .assert()
        .stdout(contains("Second is to move").and(contains("The score is 2.")));
    let folder =
        folder_with("fn moves(n) { if n == 0 { win() } if n == 1 { draw() } to(0); to(1) }");
    let mut play = gamelab("play rules:g 2 --second");
    play.current_dir(&folder)
        .assert()
        .stdout(contains("It is a draw."));
}
