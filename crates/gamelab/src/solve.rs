//! `gamelab solve`.

use crate::boards::{outcome_name, Board, Start};
use crate::terminal::highlight;
use anyhow::Result;
use gamecore::Outcome;
use serde_json::json;
use std::io::Write;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamelab solve nim 3 4 5
  gamelab solve wythoff 165580140 267914295
  gamelab solve octal:0.77 1000000000000 12 --moves 3 --json
  gamelab solve graph:docs/maze.txt hall")]
pub struct Options {
    #[command(flatten)]
    start: Start,
    /// List at most N winning moves
    #[arg(long, value_name = "N", default_value_t = 20)]
    moves: usize,
    /// Print the outcome, the Grundy value and the winning moves as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let (board, position) = options.start.set_up()?;
    match options.json {
        true => write_json(&*board, &position, options.moves, out),
        false => write_text(&*board, &position, options.moves, out),
    }
}

/// Written piece by piece, since the list of moves may be longer than memory.
fn write_json(
    board: &dyn Board,
    position: &[u64],
    most: usize,
    out: &mut impl Write,
) -> Result<()> {
    let outcome = outcome_name(board.outcome(position));
    let grundy = json!(board.grundy(position).map(|value| value.0));
    write!(
        out,
        r#"{{"outcome":"{outcome}","grundy":{grundy},"winning_moves":["#
    )?;
    let mut moves = board.winning_moves(position);
    for (index, step) in moves.by_ref().take(most).enumerate() {
        write!(
            out,
            "{}{}",
            if index > 0 { "," } else { "" },
            board.to_json(&step.after)
        )?;
    }
    Ok(writeln!(
        out,
        r#"],"more_moves":{}}}"#,
        moves.next().is_some()
    )?)
}

fn write_text(
    board: &dyn Board,
    position: &[u64],
    most: usize,
    out: &mut impl Write,
) -> Result<()> {
    let outcome = board.outcome(position);
    let meaning = match outcome {
        Some(Outcome::N) => "the player to move wins",
        Some(Outcome::P) => "the player to move loses",
        None => "neither player can force a win",
    };
    writeln!(
        out,
        "{}: {meaning}.",
        highlight(outcome_name(outcome), true)
    )?;
    writeln!(out, "{}", board.reason(position))?;
    let mut moves = board.winning_moves(position).peekable();
    if moves.peek().is_some() {
        writeln!(out, "Winning moves:")?;
    }
    for step in moves.by_ref().take(most) {
        writeln!(
            out,
            "  {}, leaving {}",
            step.words,
            board.summary(&step.after)
        )?;
    }
    if moves.next().is_some() {
        writeln!(out, "  ... and more; --moves N lists up to N")?;
    }
    Ok(())
}
