//! Who wins a scripted game.

use crate::game::{Answer, Features, Move, Options, Position};
use crate::interpreter::Mode;
use crate::script::Script;
use crate::search::{Found, Rule, Rules, Search};
use crate::value::Value;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

/// A memoised search of a script's game.
pub struct Solver {
    script: Rc<Script>,
    is_misere: bool,
    search: Rc<Search>,
    /// The parts of a misère position are not independent, so they are searched together.
    together: Option<(Rc<Sums>, Search)>,
}

impl Solver {
    /// Fails for misère play of a game that the last move does not decide.
    pub fn new(script: Rc<Script>, is_misere: bool) -> Result<Solver> {
        let features: Features = script.features();
        ensure!(
            !(is_misere && (features.has_endings || features.has_scores)),
            "--misere lets the last move lose, but this game is decided by its {}; change them in the rules instead",
            if features.has_scores { "scores" } else { "endings" }
        );
        let has_sums: bool = is_misere && features.has_splits;
        let (rule, stuck): (Rule, i64) = if features.is_impartial() {
            (Rule::Mex, (is_misere && !has_sums).into())
        } else if features.has_scores {
            (Rule::Best, 0)
        } else {
            (Rule::Best, if is_misere { 1 } else { -1 })
        };
        let search = Rc::new(Search::new(script.clone(), rule, stuck, &script.budget));
        let together = has_sums.then(|| {
            let sums = Rc::new(Sums {
                script: script.clone(),
                search: search.clone(),
                moves: RefCell::default(),
            });
            let whole = Search::new(sums.clone(), Rule::Mex, 1, &script.budget);
            (sums, whole)
        });
        Ok(Solver {
            script,
            is_misere,
            search,
            together,
        })
    }

    /// The rules.
    pub fn script(&self) -> &Rc<Script> {
        &self.script
    }

    /// Whether the last move loses.
    pub fn is_misere(&self) -> bool {
        self.is_misere
    }

    /// The answer for one of the problem's inputs.
    pub fn answer(&self, input: &[Value]) -> Result<Answer> {
        self.answer_at(&[self.script.start(input)?])
    }

    /// The answer for a position, or for several side by side in a game that can split.
    pub fn answer_at(&self, parts: &[Position]) -> Result<Answer> {
        let features: Features = self.script.features();
        let is_xored: bool = features.is_impartial() && !self.is_misere;
        ensure!(
            parts.len() == 1 || is_xored || features.has_splits,
            "this game's positions cannot be added"
        );
        let (mut value, mut indices): (u64, Vec<u64>) = (0, Vec::new());
        for part in parts {
            let key: Vec<u64> = self.script.shape.key(part)?;
            value ^= self.search.value(&key)?;
            indices.extend(self.together.as_ref().map(|_| self.search.index(&key)));
        }
        if let Some((sums, search)) = &self.together {
            let value: Result<u64> = search.value(&sums.key(indices)?);
            let value: u64 = value.context("--misere needs a search of this game")?;
            return Ok(Answer::Misere(value));
        }
        Ok(match value.cast_signed() {
            _ if is_xored => Answer::Grundy(value),
            _ if features.is_impartial() => Answer::Misere(value),
            points if features.has_scores && !parts[0].is_first => Answer::Score(-points),
            value => self.script.answer(value),
        })
    }

    /// What the rules say of a position, which is solved first. Asking again costs no steps.
    pub fn options(&self, position: &Position) -> Result<Options> {
        let key: Vec<u64> = self.script.shape.key(position)?;
        self.search.value(&key)?;
        self.script.options_at(&key, Mode::Replay)
    }

    /// Its moves with the mover's best gain first, and of those that leave the same only one.
    pub fn moves(&self, position: &Position) -> Result<Vec<Move>> {
        let Options::Moves(mut moves) = self.options(position)? else {
            return Ok(Vec::new());
        };
        moves.sort_by_key(|it| if position.is_first { !it.gain } else { it.gain });
        let left = |each: &Move| each.parts.iter().cloned().sorted().collect_vec();
        Ok(moves.into_iter().unique_by(left).collect())
    }

    /// Whether `made`, from a position with this `answer`, wins, holds the draw or reaches the score.
    pub fn is_best(&self, answer: Answer, made: &Move) -> Result<bool> {
        Ok(match (answer, self.answer_at(&made.parts)?) {
            (Answer::Score(score), Answer::Score(rest)) => {
                rest.checked_add(made.gain) == Some(score)
            }
            (_, after) => after.sign() != Some(1) && after.sign().map(|it| -it) == answer.sign(),
        })
    }

    /// The moves that are [best](Solver::is_best). A lost position has none.
    pub fn best_moves(&self, position: &Position) -> Result<Vec<Move>> {
        let answer: Answer = self.answer_at(std::slice::from_ref(position))?;
        let mut best: Vec<Move> = Vec::new();
        if answer.sign() != Some(-1) {
            for each in self.moves(position)? {
                best.extend(self.is_best(answer, &each)?.then_some(each));
            }
        }
        Ok(best)
    }
}

/// The moves of one part, each as the indices of the parts that it leaves.
type PartMoves = Rc<Vec<Vec<u64>>>;

/// Rules for several parts at once. A key is the sorted indices of those that have a move.
struct Sums {
    script: Rc<Script>,
    search: Rc<Search>,
    moves: RefCell<HashMap<u64, PartMoves>>,
}

impl Sums {
    fn key(&self, parts: Vec<u64>) -> Result<Vec<u64>> {
        let mut key: Vec<u64> = Vec::new();
        for part in parts {
            key.extend((!self.moves_of(part)?.is_empty()).then_some(part));
        }
        key.sort_unstable();
        Ok(key)
    }

    fn moves_of(&self, part: u64) -> Result<PartMoves> {
        if let Some(known) = self.moves.borrow().get(&part) {
            return Ok(known.clone());
        }
        let key: Vec<u64> = self.search.position_at(part);
        let index = |part: &Position| anyhow::Ok(self.search.index(&self.script.shape.key(part)?));
        let mut moves: Vec<Vec<u64>> = Vec::new();
        if let Options::Moves(listed) = self.script.options_at(&key, Mode::Replay)? {
            for Move { parts, .. } in listed {
                moves.push(parts.iter().map(index).try_collect()?);
            }
        }
        let moves: PartMoves = Rc::new(moves);
        self.moves.borrow_mut().insert(part, moves.clone());
        Ok(moves)
    }
}

impl Rules for Sums {
    fn moves(&self, parts: &[u64], found: &mut Found) -> Result<()> {
        for (at, &part) in parts.iter().enumerate().dedup_by(|a, b| a.1 == b.1) {
            for left in self.moves_of(part)?.iter() {
                let mut after: Vec<u64> = self.key(left.clone())?;
                after.extend(parts[..at].iter().chain(&parts[at + 1..]));
                after.sort_unstable();
                found.to(&after)?;
            }
        }
        Ok(())
    }

    fn show(&self, parts: &[u64]) -> String {
        let show = |&part: &u64| self.script.show(&self.search.position_at(part));
        parts.iter().map(show).join(" + ")
    }
}
