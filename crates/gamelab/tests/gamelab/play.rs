use crate::*;
use predicates::prelude::*;
use predicates::str::{contains, ends_with};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

/// Plays a whole game by asking for a hint and typing it, and returns the last line.
fn follow_hints(arguments: &str) -> String {
    let mut command = std::process::Command::new(BINARY);
    command
        .current_dir(root())
        .arg("play")
        .args(arguments.split(' '));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let (mut keyboard, screen) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let _ = writeln!(keyboard, "hint");
    let mut last = String::new();
    // A game that goes round in circles is cut off, and then has no result.
    for line in BufReader::new(screen).lines().take(5000) {
        last = line.unwrap();
        if let Some((_, typed)) = last.split_once("Type: ") {
            let _ = keyboard.write_all(format!("{typed}\nhint\n").as_bytes());
        }
    }
    drop(keyboard);
    child.wait().unwrap();
    last
}

#[test]
fn perfect_play_wins_exactly_the_won_positions() {
    let won = "nim 3 4 5|misere-nim 1 1|misere-nim 1 5 2|misere-nim 0|bash:3 10 5|wythoff 9 9|wythoff 20 30|circle 2|\
        subtract:1,3,4 20|octal:0.77 30|octal:0.137 9|grundy 30|graph:docs/maze.txt hall|graph:docs/maze.txt stairs exit|\
        staircase 1 2 3|one-from-each 1 2 3|fibonacci-nim 20|k-times:3 19|euclid 25 7|lasker 1 2 3|moore:2 3 4 5|coins:ruler 3 4 6|\
        rules:examples/rules/kayles.rhai 11|rules:examples/rules/fibonacci-nim.rhai 12|wythoff 1 2 --misere|\
        rules:examples/rules/kayles.rhai 8 --misere|circle 2 --misere|graph:docs/maze.txt exit --misere|\
        graph:docs/maze.txt stairs stairs --misere";
    let lost =
        "nim 1 2 3|nim 0|misere-nim 1 1 1|bash:3 12|wythoff 12 20|circle 3|circle 14|circle 45|\
        subtract:1,3,4 21|octal:0.137 8|grundy 20|graph:docs/maze.txt exit|\
        staircase 9 2 5 2|one-from-each 2 4|fibonacci-nim 21|euclid 24 15|lasker 1 2 4|moore:2 3 5 6 7|coins:turtles 1 2 3|\
        rules:examples/rules/wythoff.rhai 3 5|rules:examples/rules/kayles.rhai 9 --misere|octal:0.77 12 --misere|\
        bash:3 9 --misere|subtract:1,3,4 8 --misere|circle 1 --misere|graph:docs/maze.txt stairs --misere";
    // Hints and the computer choose their moves alike, so each position is played from one seat.
    for (positions, first_wins) in [(won, true), (lost, false)] {
        for (position, is_first) in positions.split('|').zip([true, false].into_iter().cycle()) {
            let seat = if is_first { "--first" } else { "--second" };
            let result = if is_first == first_wins {
                "You win"
            } else {
                "The computer wins"
            };
            assert_eq!(
                follow_hints(&format!("{position} {seat}")),
                format!("No move is left. {result}."),
                "{position}"
            );
        }
    }
}

#[test]
fn the_computer_mirrors_in_a_ring() {
    let game = stdout(gamelab("play circle 12").write_stdin("1\n2\n5 4\n"));
    let replies = game
        .lines()
        .filter_map(|line| line.strip_prefix("The computer: take "));
    assert!(replies.eq(["coin 7.", "coin 12.", "coins 9 and 10."]));

    // Here a row runs on past the last coin.
    let game = stdout(gamelab("play circle 100").write_stdin("20\n100 1\n"));
    assert!(game.contains("a row of 49: coins 71 to 19"), "{game}");
    assert!(
        game.contains("The computer: take coins 39 and 40."),
        "{game}"
    );
}

#[test]
fn a_win_on_a_cycle_makes_progress() {
    // From a, both b and z are P, but b leads back to a.
    let folder = folder_with("a b\nb a\na z\n");
    let run = gamelab("play graph:g a --second")
        .current_dir(&folder)
        .assert();
    run.stdout(ends_with("The computer wins.\n"));
}

#[test]
fn an_illegal_move_is_explained_and_asked_for_again() {
    for (position, illegal, reason, legal) in [
        ("nim 0 2", "3 1", "there is no pile 3", "2 2"),
        ("nim 0 2", "2 3", "pile 2 has only 2", "2 2"),
        ("nim 0 2", "2 0", "at least 1", "2,2"),
        ("nim 0 2", "0，1", "there is no pile 0", "2，2"),
        ("staircase 1 2", "1 1", "the bottom", "2 2"),
        ("one-from-each 1 1", "1 1", "only once", "1 2"),
        ("fibonacci-nim 2 2", "3", "has only 2", "2"),
        ("euclid 6 3", "1 4", "not a multiple of 3", "1 6"),
        ("lasker 2", "1 0 2", "smaller than the 2", "2"),
        ("moore:2 1 1 0", "1 1 2 1 3 1", "at most 2", "1 1, 2 1"),
        ("coins:twins 2", "2", "exactly two", "1 2"),
        ("coins:turtles 2", "0 2", "counted from 1", "2"),
        (
            "coins:mock-turtles 9 1000000000000",
            "1 2 9 1000000000000",
            "up to three",
            "9 1000000000000",
        ),
        ("coins:ruler 1 2 3", "1 3", "a run of", "3 2 1"),
        (
            "rules:examples/rules/kayles.rhai 2",
            "1 + 1",
            "has moves to `0 + 0`, `0 + 1`",
            "0+0",
        ),
        ("nim 2", "-1", "not a whole number", "2"),
        ("bash:2 4", "3", "at most 2", "1\n2"),
        ("wythoff 2 2", "both 3", "has only 2", "BOTH 2"),
        ("circle 2", "1 1", "only once", "2 1"),
        ("circle 4 --second", "2 4", "do not touch", "quit"),
        ("grundy 3", "0", "its moves are `1 1`", "2"),
        ("octal:0.77 2", "1 1 5", "smaller than the 1", "2"),
        ("subtract:1,2 2", "1 1 1", "type PILE COUNT,", "2"),
        (
            "graph:docs/maze.txt stairs",
            "hall",
            "no edge to hall",
            "exit",
        ),
    ] {
        let run = gamelab(&format!("play {position}"))
            .write_stdin(format!("{illegal}\r\n{legal}\r\n"))
            .assert();
        let run = run
            .success()
            .stderr(contains("Not a legal move").count(1).and(contains(reason)));
        if legal != "quit" {
            run.stdout(ends_with("You win.\n"));
        }
    }
}

#[test]
fn hint_and_why_give_the_reason() {
    let game = stdout(gamelab("play subtract:1,3,4 5").write_stdin("why\nhint\n"));
    for reason in [
        "G(4) = 2, G(2) = 0, G(1) = 1; the least value missing is 3",
        "Type: 1 3\nThat leaves 2, where the player to move loses",
    ] {
        assert!(game.contains(reason), "{game}");
    }
    let game = stdout(gamelab("play circle 12").write_stdin("1\nwhy\n"));
    assert_eq!(game.matches("G(row of 5)  4 = 100").count(), 2, "{game}");
}

#[test]
fn undo_takes_back_a_move_and_its_reply() {
    let run = gamelab("play bash:2 5")
        .write_stdin("undo\n1\r\n\nundo\r2\r2")
        .assert()
        .success();
    run.stdout(ends_with("You win.\n"))
        .stderr(contains("You have not moved yet").count(1));
}

#[test]
fn quit_and_the_end_of_input_end_a_game_of_any_size() {
    for game in ["nim", "circle", "octal:0.77"] {
        for input in ["", "quit\n1\n"] {
            let run = gamelab(&format!("play {game} {MAX} --second"))
                .write_stdin(input)
                .assert();
            run.success().stdout(contains("You").not());
        }
    }
}
