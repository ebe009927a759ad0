use crate::*;
use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn every_help_has_examples_that_name_its_command() {
    for command in ["solve", "table", "period", "play"] {
        let example = contains(format!("\n  gamelab {command} "));
        gamelab(&format!("{command} --help"))
            .assert()
            .success()
            .stdout(example.clone().and(contains("octal:0.137")));
        gamelab("--help").assert().success().stdout(example);
    }
}

#[test]
fn a_mistake_says_what_would_be_valid() {
    for (arguments, advice) in [
        ("solve nimm 1", "misere-nim"),
        ("solve bash 1", "bash:3"),
        ("solve bash:0 1", "from 1 to"),
        ("solve subtract:1,,2 1", "subtract:1,3,4"),
        ("solve subtract:5..2 1", "is empty"),
        ("solve subtract:1..999999999999 1", "bash:M"),
        ("solve coins 1", "coins:ruler"),
        ("solve coins:ruler 2 2", "twice"),
        ("solve coins:ruler 1000000000", "--steps N"),
        ("solve coins:mock-turtles 9223372036854775809", "2^64"),
        ("solve lasker 18446744073709551615", "2^64"),
        ("solve staircase 1 18446744073709551615", "at most"),
        ("solve wythoff 1000 1000 --misere --steps 1000", "--misere"),
        ("period octal:0.77 --misere", "--misere"),
        ("table staircase --svg out", "one or two numbers"),
        ("solve octal:0.8 1", "0 to 7"),
        ("solve nim -1", "from 0 to"),
        ("solve nim 18446744073709551616", "from 0 to"),
        ("solve wythoff 1", "two piles"),
        ("solve circle 1 2", "circle 8"),
        ("solve graph:missing a", "cannot read"),
        ("period wythoff", "one heap"),
        (
            "table grundy --to 1000000000000",
            "limit of 1000000; --limit",
        ),
        ("table wythoff --to 3000", "limit of 2000; --limit"),
        ("table wythoff --to 1000000 --limit 1000000", "memory"),
        (
            "solve octal:0.6 1000000000000000000 --limit 5000",
            "limit of 5000",
        ),
        ("table nim --svg LICENSE/a.svg", "cannot write"),
    ] {
        gamelab(arguments)
            .assert()
            .code(1)
            .stdout("")
            .stderr(contains(advice));
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    for format in [&[][..], &["--csv"], &["--json"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(BINARY);
        let output = command
            .args(["table", "nim", "--to", "100000"])
            .args(format)
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[cfg(unix)]
#[test]
fn colour_needs_a_terminal_and_yields_to_no_color() {
    use std::io::Read;
    for (no_color, coloured) in [("", true), ("1", false)] {
        let (mut screen, terminal) = testkit::terminal();
        let mut command = std::process::Command::new(BINARY);
        command
            .args(["solve", "nim", "1"])
            .env("TERM", "xterm")
            .env("NO_COLOR", no_color)
            .env_remove("CLICOLOR");
        assert!(command.stdout(terminal).status().unwrap().success());
        let mut first = [0];
        screen.read_exact(&mut first).unwrap();
        assert_eq!(first == [0x1b], coloured);
    }
    gamelab("solve nim 1")
        .env("CLICOLOR_FORCE", "1")
        .assert()
        .stdout(contains("\x1b").not());
}
