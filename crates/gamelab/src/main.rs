//! `gamelab`: ask who wins, see the pattern, play it out.

mod claim;
mod games;
mod graph_file;
mod guess;
mod heaps;
mod like_nim;
mod limit;
mod misere;
mod numbers;
mod period;
mod periodicity;
mod piles;
mod play;
mod position;
mod reasons;
mod scripted;
mod setup;
mod solve;
mod start;
mod table;
mod terminal;
mod theory;
mod tokens;
mod values;
mod verdict;

use clap::{CommandFactory, FromArgMatches, Parser};
use std::ffi::OsString;
use std::io::{BufWriter, ErrorKind, Write};
use std::process::ExitCode;

/// Impartial games: ask who wins, see the pattern, play it out
#[derive(Parser)]
#[command(
    version,
    after_help = "Examples:
  gamelab solve nim 3 4 5
  gamelab table subtract:1,3,4 --to 27
  gamelab period octal:0.137
  gamelab play circle 8"
)]
enum Command {
    /// Say who wins a position, why, and with which moves
    Solve(solve::Options),
    /// Show Grundy values and P-positions, laid out so that the pattern shows
    Table(table::Options),
    /// Prove that a game's Grundy values repeat
    Period(period::Options),
    /// Find a formula for the losing positions and the Grundy values
    Guess(guess::Options),
    /// Read a judge's input from stdin, and print the judge's output
    Answer(verdict::answer::Options),
    /// Test a program in any language, or a script's claim, against the rules
    Check(verdict::check::Options),
    /// Play against a perfect opponent
    Play(play::Options),
}

/// The command line. In a position, a list such as `-1,2` is put in brackets, and a word such as `-++-` in quotes,
/// or they would pass for flags.
fn arguments() -> impl Iterator<Item = OsString> {
    let is_list =
        |word: &str| word.contains(',') && word.split(',').all(|item| item.parse::<i64>().is_ok());
    let is_signs = |word: &str| word.len() > 1 && !word.contains(char::is_alphanumeric);
    let command: Option<OsString> = std::env::args_os().nth(1);
    let mut is_own: bool = command.is_some_and(|name| name == "solve" || name == "play");
    std::env::args_os().map(move |argument| {
        is_own &= argument != "--";
        match argument
            .to_str()
            .filter(|word| is_own && word.starts_with('-'))
        {
            Some(list) if is_list(list) => format!("[{list}]").into(),
            Some(word) if is_signs(word) => format!("\"{word}\"").into(),
            _ => argument,
        }
    })
}

fn parse_command() -> Command {
    let list_games = |command: clap::Command| {
        let examples = command
            .get_after_help()
            .map(ToString::to_string)
            .unwrap_or_default();
        command
            .after_help(format!("{}\n\n{examples}", games::help()))
            .color(terminal::help_colour())
    };
    let command = list_games(Command::command()).mut_subcommands(list_games);
    Command::from_arg_matches(&command.get_matches_from(arguments()))
        .unwrap_or_else(|error| error.exit())
}

/// The exit code tells a pass, a difference, and that nothing could be tested.
fn check(options: &verdict::check::Options, out: &mut impl Write) -> ExitCode {
    match verdict::check::run(options, out) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            terminal::tell(format_args!("error: {error:#}\n"));
            ExitCode::from(2)
        }
    }
}

fn main() -> ExitCode {
    let command = parse_command();
    let out = &mut BufWriter::new(terminal::stdout());
    let result = match command {
        Command::Solve(options) => solve::run(&options, out),
        Command::Table(options) => table::run(&options, out),
        Command::Period(options) => period::run(&options, out),
        Command::Guess(options) => guess::run(&options, out),
        Command::Answer(options) => verdict::answer::run(&options, out),
        Command::Check(options) => return check(&options, out),
        Command::Play(options) => play::run(&options, out),
    };
    let Err(error) = result.and_then(|()| Ok(out.flush()?)) else {
        return ExitCode::SUCCESS;
    };
    let cause = error.downcast_ref::<std::io::Error>();
    if cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    terminal::tell(format_args!("error: {error:#}\n"));
    ExitCode::FAILURE
}
