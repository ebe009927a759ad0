//! The GAME argument.

use crate::graph_file::NamedGraph;
use crate::terminal::quote;
use anyhow::{anyhow, bail, ensure, Context, Result};
use gamecore::heap::HeapGame;
use itertools::Itertools;

pub const GAMES: &str = "Games:
  bash:M          take 1 to M from one pile
  wythoff         two piles: take any number from one, or equally from both
  nim             take any number from one pile
  misere-nim      the same, but the last move loses
  circle          take one coin, or two that touch, from a ring
  subtract:1,3,4  take one of these numbers from one pile
  octal:0.137     the take-and-break game with this octal code
  grundy          split a pile into two unequal piles
  graph:FILE      move a token along an edge; FILE has `from to` on each line";

pub enum Game {
    Bash(u64),
    Wythoff,
    Nim,
    MisereNim,
    Circle,
    Heap(HeapGame),
    Graph(NamedGraph),
}

impl Game {
    pub fn parse(text: &str) -> Result<Game> {
        Ok(match text.split_once(':').unwrap_or((text, "")) {
            ("wythoff", "") => Game::Wythoff,
            ("nim", "") => Game::Nim,
            ("misere-nim", "") => Game::MisereNim,
            ("circle", "") => Game::Circle,
            ("grundy", "") => Game::Heap(HeapGame::grundys_game()),
            ("bash", limit) => Game::Bash(positive(limit).context("write bash:M, as in bash:3")?),
            ("subtract", list) => {
                Game::Heap(subtraction(list).context("write the moves as in subtract:1,3,4")?)
            }
            ("octal", code) => {
                Game::Heap(HeapGame::octal(code).context("write the code as in octal:0.137")?)
            }
            ("graph", path) if !path.is_empty() => Game::Graph(NamedGraph::read(path)?),
            _ => bail!("{} is not a game\n\n{GAMES}", quote(text)),
        })
    }
}

fn subtraction(list: &str) -> Result<HeapGame> {
    let moves: Vec<u64> = list
        .split(',')
        .map(|take| positive(take.trim()))
        .try_collect()?;
    Ok(HeapGame::subtraction(&moves)?)
}

pub fn number(word: &str) -> Result<u64> {
    word.parse().map_err(|_| {
        anyhow!(
            "{} is not a whole number from 0 to {}",
            quote(word),
            u64::MAX
        )
    })
}

fn positive(word: &str) -> Result<u64> {
    let value = number(word).unwrap_or(0);
    ensure!(
        value > 0,
        "{} is not a whole number from 1 to {}",
        quote(word),
        u64::MAX
    );
    Ok(value)
}
