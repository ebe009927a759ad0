//! The games: a file for each, and a line in [`REGISTRY`].

mod circle;
mod coins;
mod euclid;
mod fibonacci_nim;
mod graph;
mod lasker;
mod moore;
mod nim;
mod one_from_each;
mod staircase;
mod take_and_break;
mod wythoff;

use crate::setup::Setup;
use crate::terminal::quote;
use crate::theory::Theory;
use crate::{misere, scripted};
use anyhow::{bail, Result};
use itertools::Itertools;
use rules::Solver;
use std::rc::Rc;

/// Makes a game from the text after its colon.
type Open = fn(&str, &Setup) -> Result<Rc<dyn Theory>>;

/// How a game is written, what makes it, and its line of help.
type Entry = (&'static str, Open, &'static str);

#[rustfmt::skip]
const REGISTRY: &[Entry] = &[
    ("bash:M", nim::open_bash, "take 1 to M from one pile"),
    ("wythoff", wythoff::open, "two piles: take any number from one, or equally from both"),
    ("nim", nim::open, "take any number from one pile"),
    ("misere-nim", nim::open_misere, "the same, but the last move loses"),
    ("circle", circle::open, "take one coin, or two that touch, from a ring"),
    ("subtract:1,3,4", take_and_break::subtract, "take one of these numbers from one pile; 2..5 is 2,3,4,5"),
    ("octal:0.137", take_and_break::octal, "the take-and-break game with this octal code"),
    ("grundy", take_and_break::grundy, "split a pile into two unequal piles"),
    ("staircase", staircase::open, "move any number of balls from one stair down to the next"),
    ("one-from-each", one_from_each::open, "take one from each of any choice of piles"),
    ("fibonacci-nim", fibonacci_nim::open, "one pile: take at most twice the last take, and at first not all"),
    ("k-times:K", fibonacci_nim::open_k_times, "the same, with K times the last take"),
    ("euclid", euclid::open, "two piles: take a multiple of one from the other, until one is empty"),
    ("lasker", lasker::open, "take any number from one pile, or split it in two"),
    ("moore:K", moore::open, "take any numbers from 1 to K piles"),
    ("coins:RULE", coins::open, "turn coins, the last from heads; turtles, twins, mock-turtles or ruler"),
    ("graph:FILE", graph::open, "move a token along an edge; FILE has `from to` on each line"),
];

/// What a GAME argument names.
pub enum Game {
    /// `rules:FILE`.
    Rules(Rc<Solver>),
    BuiltIn(Rc<dyn Theory>),
}

/// The list of games, for help and for errors.
pub fn help() -> String {
    let own: &str = "your own game; FILE is a Rhai script with `fn moves`";
    let built_in = REGISTRY.iter().map(|it| (it.0, it.2));
    let all = built_in.chain([("rules:FILE", own)]);
    let line = |(usage, about): (&str, &str)| format!("  {usage:16}{about}");
    format!("Games:\n{}", all.map(line).join("\n"))
}

/// A GAME argument's name, and the text after its colon.
pub fn split(text: &str) -> (&str, &str) {
    text.split_once([':', '：']).unwrap_or((text, ""))
}

/// The game that a GAME argument names, under misère play if `setup` says so.
pub fn open(text: &str, setup: &Setup) -> Result<Game> {
    let (name, argument) = split(text);
    if name == "rules" {
        return scripted::open(argument, setup).map(Game::Rules);
    }
    let fits =
        |(usage, ..): &&Entry| split(usage).0 == name && (*usage != name || argument.is_empty());
    let Some((_, open, _)) = REGISTRY.iter().find(fits) else {
        bail!("{} is not a game\n\n{}", quote(text), help());
    };
    let game: Rc<dyn Theory> = open(argument, setup)?;
    if !setup.misere || game.is_misere() {
        return Ok(Game::BuiltIn(game));
    }
    let by_theorem: Option<Rc<dyn Theory>> = game.misere(setup);
    let by_search = || misere::by_search(game, setup);
    Ok(Game::BuiltIn(by_theorem.unwrap_or_else(by_search)))
}
