//! Chooses the cases to test, and solves them within a budget of steps.

use super::draw::{bounds, Dice, Size};
use super::layout::{items, length};
use super::problem::Problem;
use super::Case;
use crate::terminal::tell;
use anyhow::{ensure, Error, Result};
use itertools::Itertools;
use rules::{inputs, Answer, Kind, OutOfSteps, Parameter, Value};
use std::collections::HashMap;

const DEFAULT_STEPS: u64 = 60_000_000;
/// For the default steps, as are the next two.
const SMALL_CASES: u64 = 10_000;
const FAR_CASES: u64 = 12_000;
/// How many small inputs are looked at, as `valid` may pass few.
const SMALL_LOOKS: u64 = 300_000;
/// With fewer small cases than this, the search has failed.
const FEWEST_SMALL_CASES: usize = 10;
/// Among the first so many small cases, piles come in several orders.
const CASES_IN_SEVERAL_ORDERS: usize = 2000;
const LENGTHS: [usize; 18] = [
    1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 14, 17, 20, 33, 50, 100, 257,
];
/// How many cases a climb draws at each size: first few, to get far, and then more.
const DRAWS_PER_SIZE: [u64; 2] = [2, 24];
/// A game on numbers has only one length to climb, so it draws so many times more.
const MORE_DRAWS_OF_NUMBERS: u64 = 5;
const TRIES_PER_DRAW: usize = 30;
const NEIGHBOURS_TRIED: usize = 8;
/// No number is larger unless the rules bound it, since most statements stop here.
pub const USUAL_LARGEST: i64 = 1_000_000_000;
const LARGEST: i64 = 1_000_000_000_000_000_000;

pub struct Cases<'a> {
    pub problem: &'a Problem,
    /// The value of `--max`.
    max: Option<i64>,
    steps: u64,
    dice: Dice<'a>,
    answers: HashMap<Case, Answer>,
    /// Those that were found since they were last taken.
    found: Vec<Case>,
    has_warned: bool,
}

impl<'a> Cases<'a> {
    pub fn new(problem: &'a Problem, max: Option<i64>, seed: u64) -> Cases<'a> {
        let dice = Dice {
            parameters: &problem.format.layout.parameters,
            constants: problem.oracle.constants(),
            rng: fastrand::Rng::with_seed(seed),
        };
        Cases {
            problem,
            max,
            steps: problem.budget.asked.unwrap_or(DEFAULT_STEPS),
            dice,
            answers: HashMap::new(),
            found: Vec::new(),
            has_warned: false,
        }
    }

    /// `count` in proportion to the steps, up to ten times.
    fn scaled(&self, count: u64) -> usize {
        let steps: u64 = self.steps.clamp(DEFAULT_STEPS / 20, DEFAULT_STEPS * 10);
        (count * steps / DEFAULT_STEPS) as usize
    }

    /// Whether the judge could give `case`, which is within the kinds.
    fn is_allowed(&self, case: &Case) -> Result<bool> {
        let is_within = |max: i64| {
            let is_small = |value: &Value| items(value).iter().all(|it| (-max..=max).contains(it));
            case.iter()
                .all(|it| is_small(it) && length(it) as i64 <= max)
        };
        Ok(self.max.is_none_or(is_within)
            && self.problem.format.allows(case)
            && self.problem.oracle.is_valid(case)?)
    }

    /// Whether each number of `case` is usual, or else `--max`, `input` or `valid` sets it a limit.
    fn is_bounded(&self, case: &Case) -> bool {
        let is_bounded = |(at, parameter): (usize, &Parameter)| {
            let mut beyond: Case = case.clone();
            let items: &mut [i64] = match &mut beyond[at] {
                Value::Number(number) => std::slice::from_mut(number),
                Value::List(items) => items,
                Value::Word(_) => return true,
            };
            let (min, max) = bounds(&parameter.kind);
            let greatest = items.iter_mut().max().filter(|it| **it > USUAL_LARGEST);
            greatest.map(|it| *it = 2 * LARGEST).is_none()
                || max < i64::MAX
                || min > USUAL_LARGEST
                || matches!(self.problem.oracle.is_valid(&beyond), Ok(false))
        };
        self.max.is_some() || self.dice.parameters.iter().enumerate().all(is_bounded)
    }

    /// Whether the judge could give `case`, whose parts the shrinker has changed.
    pub fn allows(&self, case: &Case) -> bool {
        self.problem.budget.allow(self.steps / 100);
        self.answers.contains_key(case) || self.is_allowed(case).unwrap_or(false)
    }

    /// The answer for a case that was found, or that is quick to search.
    pub fn answer(&self, case: &Case) -> Result<Answer> {
        self.problem.budget.allow(self.steps / 20);
        let known: Option<Answer> = self.answers.get(case).copied();
        known.map_or_else(|| self.problem.oracle.answer(case), Ok)
    }

    /// Keeps `case` if it is new and allowed, and then gives its answer.
    fn add(&mut self, case: &Case) -> Result<Option<Answer>> {
        ensure!(!judgekit::is_interrupted(), "interrupted");
        if self.answers.contains_key(case) || !self.is_allowed(case)? || !self.is_bounded(case) {
            return Ok(None);
        }
        let answer: Answer = self.problem.oracle.answer(case)?;
        self.answers.insert(case.clone(), answer);
        self.found.push(case.clone());
        Ok(Some(answer))
    }

    /// All the cases up to some size, smallest first.
    pub fn small(&mut self) -> Result<Vec<Case>> {
        let problem: &Problem = self.problem;
        problem.budget.allow(self.steps / 4);
        match problem.budget.watch(|| self.add_small()) {
            Err(error) if !error.is::<OutOfSteps>() => Err(error),
            Err(error) if self.found.len() < FEWEST_SMALL_CASES => {
                Err(error.context("a quarter of the steps does not solve the smallest inputs"))
            }
            _ => Ok(std::mem::take(&mut self.found)),
        }
    }

    fn add_small(&mut self) -> Result<()> {
        for mut case in inputs::small(self.dice.parameters).take(self.scaled(SMALL_LOOKS)) {
            if self.found.len() >= self.scaled(SMALL_CASES) {
                break;
            }
            if self.found.len() < CASES_IN_SEVERAL_ORDERS {
                self.add(&case)?;
                self.add(&self.with_piles_reversed(&case))?;
            }
            self.dice.shuffle_piles(&mut case);
            self.add(&case)?;
        }
        Ok(())
    }

    fn with_piles_reversed(&self, case: &Case) -> Case {
        let reversed = |(parameter, value): (&Parameter, &Value)| match parameter.kind {
            Kind::Piles { .. } => Value::List(items(value).iter().rev().copied().collect()),
            _ => value.clone(),
        };
        self.dice
            .parameters
            .iter()
            .zip(case)
            .map(reversed)
            .collect()
    }

    /// Random cases of every length and magnitude that the search reaches, in random order.
    pub fn far(&mut self) -> Result<Vec<Case>> {
        let is_number = |each: &Parameter| matches!(each.kind, Kind::Number { .. });
        let (lengths, more): (&[usize], u64) = if self.dice.parameters.iter().all(is_number) {
            (&[1], MORE_DRAWS_OF_NUMBERS)
        } else {
            (&LENGTHS, 1)
        };
        let climbs = DRAWS_PER_SIZE
            .iter()
            .cartesian_product(lengths)
            .collect_vec();
        let end: u64 = self
            .problem
            .budget
            .spent()
            .saturating_add(self.steps / 4 * 3);
        // What a climb leaves of its share of the steps and cases goes to the later ones.
        for (done, &(draws, &length)) in climbs.iter().enumerate() {
            let left: usize = climbs.len() - done;
            let steps: u64 = end.saturating_sub(self.problem.budget.spent()) / left as u64;
            let cases: usize = self.scaled(FAR_CASES).saturating_sub(self.found.len()) / left;
            let draws: usize = self.scaled(draws * more).max(1);
            self.climb(length, draws, steps, cases)?;
        }
        self.dice.rng.shuffle(&mut self.found);
        Ok(std::mem::take(&mut self.found))
    }

    /// Draws cases of this `length` with ever larger numbers, until the `steps` are spent.
    fn climb(&mut self, length: usize, draws: usize, steps: u64, cases: usize) -> Result<()> {
        let budget = &self.problem.budget;
        let end: u64 = budget.spent().saturating_add(steps);
        let enough: usize = self.found.len() + cases;
        let mut size = Size { length, span: 1 };
        let largest: i64 = self.max.unwrap_or(LARGEST);
        loop {
            for _ in 0..draws {
                if budget.spent() >= end || self.found.len() >= enough {
                    return Ok(());
                }
                budget.allow((end - budget.spent()).min(steps / 2));
                if let Err(error) = budget.watch(|| self.draw(size)) {
                    self.excuse(error)?;
                }
            }
            if size.span >= largest {
                return Ok(());
            }
            // Where the search is cheap, the steps grow, so that few cases reach the largest size.
            let growth: i64 = if budget.spent() + steps < end + steps / 100 {
                1
            } else {
                3
            };
            let next: i64 = size.span.saturating_add(1 + size.span / growth);
            let is_past_usual: bool = size.span < USUAL_LARGEST && next > USUAL_LARGEST;
            size.span = if is_past_usual { USUAL_LARGEST } else { next }.min(largest);
        }
    }

    /// Far out, rules may overflow through no fault of their author's, so they get only a warning.
    fn excuse(&mut self, error: Error) -> Result<()> {
        if judgekit::is_interrupted() {
            return Err(error);
        }
        if !error.is::<OutOfSteps>() && !std::mem::replace(&mut self.has_warned, true) {
            tell(format_args!(
                "warning: some large cases are left out: {error:#}\n"
            ));
        }
        Ok(())
    }

    /// Adds a random case, and those on the border near it. One answer is often much the rarer, so
    /// that random cases alone would miss it.
    fn draw(&mut self, size: Size) -> Result<()> {
        for _ in 0..TRIES_PER_DRAW {
            let Some(case) = self.dice.case(size) else {
                continue;
            };
            let Some(answer) = self.add(&case)? else {
                continue;
            };
            let best = self.problem.oracle.best_move(&case)?;
            if let Some(option) = best.and_then(|best| self.dice.case_like(best.values)) {
                self.add(&option)?;
                if let Some(next) = self.dice.neighbour(&option) {
                    self.add(&next)?;
                }
            }
            return self.add_unlike_neighbour(&case, answer);
        }
        Ok(())
    }

    fn add_unlike_neighbour(&mut self, case: &Case, answer: Answer) -> Result<()> {
        let Problem { oracle, format, .. } = self.problem;
        for _ in 0..NEIGHBOURS_TRIED {
            let Some(next) = self.dice.neighbour(case) else {
                continue;
            };
            if self.is_allowed(&next)? && format.word(oracle.answer(&next)?) != format.word(answer)
            {
                return self.add(&next).map(drop);
            }
        }
        Ok(())
    }
}
