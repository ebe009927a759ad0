//! The right answer for a case, and the move that shows it.

use crate::games::Game;
use crate::position::Position as Solved;
use crate::theory::Theory;
use anyhow::Result;
use gamecore::Outcome;
use itertools::Itertools;
use rules::{Answer, Move, Position, Solver, Value};
use std::rc::Rc;

/// A best move.
pub struct Best {
    /// What it leaves, in words.
    pub leaves: String,
    /// The same as values, which need not be a case.
    pub values: Vec<Value>,
}

fn solved(game: &dyn Theory, case: &[Value]) -> Result<Rc<dyn Solved>> {
    let words: Vec<String> = case
        .iter()
        .flat_map(Value::items)
        .map(i64::to_string)
        .collect();
    game.position(&game.read(&words)?)
}

impl Game {
    pub fn is_valid(&self, case: &[Value]) -> Result<bool> {
        match self {
            Game::Rules(solver) => solver.script().is_valid(case),
            Game::BuiltIn(_) => Ok(true),
        }
    }

    pub fn answer(&self, case: &[Value]) -> Result<Answer> {
        match self {
            Game::Rules(solver) => solver.answer(case),
            Game::BuiltIn(game) => Ok(match solved(&**game, case)?.outcome() {
                Some(Outcome::N) => Answer::Win,
                Some(Outcome::P) => Answer::Lose,
                None => Answer::Draw,
            }),
        }
    }

    /// The numbers that the rules mention.
    pub fn constants(&self) -> &[i64] {
        match self {
            Game::Rules(solver) => solver.script().constants(),
            Game::BuiltIn(_) => &[],
        }
    }

    /// A move that wins, holds the draw or reaches the score, if there is one.
    pub fn best_move(&self, case: &[Value]) -> Result<Option<Best>> {
        match self {
            Game::Rules(solver) => {
                let moves: Vec<Move> = solver.best_moves(&solver.script().start(case)?)?;
                let values = |best: &Move| best.parts.first().map(|it| it.values.clone());
                Ok(moves.first().map(|best| Best {
                    leaves: leaves(solver, best),
                    values: values(best).unwrap_or_default(),
                }))
            }
            Game::BuiltIn(game) => {
                let step = solved(&**game, case)?.winning_moves().next();
                Ok(step.map(|step| Best {
                    leaves: step.after.summary(),
                    values: shaped_like(case, &step.after.numbers()),
                }))
            }
        }
    }

    /// The first `most` moves from a lost case, each by what it and the winning reply leave.
    /// There is no reply where the move ends the game, or leaves several parts.
    pub fn replies(&self, case: &[Value], most: usize) -> Result<Vec<(String, Option<String>)>> {
        match self {
            Game::Rules(solver) => {
                let moves: Vec<Move> = solver.moves(&solver.script().start(case)?)?;
                let with_reply = |made: &Move| {
                    let replies: Vec<Move> = match &made.parts[..] {
                        [only] => solver.best_moves(only)?,
                        _ => Vec::new(),
                    };
                    let reply = replies.first().map(|reply| leaves(solver, reply));
                    Ok((leaves(solver, made), reply))
                };
                moves.iter().take(most).map(with_reply).collect()
            }
            Game::BuiltIn(game) => {
                let start: Rc<dyn Solved> = solved(&**game, case)?;
                let replies = start.moves().take(most).map(|made| {
                    let reply = made.after.winning_moves().next();
                    (made.after.summary(), reply.map(|it| it.after.summary()))
                });
                Ok(replies.collect())
            }
        }
    }
}

/// As in `a = 1,2 and m = 3`.
fn leaves(solver: &Solver, made: &Move) -> String {
    let part = |part: &Position| {
        let named = solver.script().position_names().iter().zip(&part.values);
        named
            .map(|(name, it)| format!("{name} = {it}"))
            .join(" and ")
    };
    match &made.parts[..] {
        [] => "nothing".to_owned(),
        [only] => part(only),
        parts => parts.iter().map(|it| format!("({})", part(it))).join(" + "),
    }
}

fn shaped_like(case: &[Value], numbers: &[u64]) -> Vec<Value> {
    let numbers = numbers.iter().map(|number| number.cast_signed());
    match case {
        [Value::List(_)] => vec![Value::List(numbers.collect())],
        _ => numbers.map(Value::Number).collect(),
    }
}
