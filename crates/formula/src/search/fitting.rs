//! Fits a formula to a sample, checks it on the table, and learns from its mistakes.

use super::cases::Cases;
use super::goal::{Goal, Row};
use super::mask::Mask;
use super::sample::Sample;
use super::terms::{Leaf, Parts, Terms};
use super::{answers, conditions, evidence, exceptions, recurrences, tidy};
use crate::bounds::{is_exact, PROMISED};
use crate::expr::Expr;
use crate::numbers::scramble;
use crate::operators::Cost;
use itertools::Itertools;

/// Nothing that costs this much is searched for.
const TOO_COSTLY: Cost = 50;
const MOST_SURCHARGE: Cost = 10;
/// How many of a candidate's mistakes join the next sample.
const LESSONS: usize = 12;

/// One stage of the search.
pub struct Stage {
    pub parts: Parts,
    pub terms: usize,
    /// For joining cases, in glances at a mask.
    pub work: usize,
    /// How many samples it may draw.
    pub rounds: usize,
    /// A formula that costs no more is simple enough to skip the stage for.
    pub skipped_at: Cost,
}

#[derive(Clone)]
pub struct Found {
    pub expr: Expr,
    pub fitted_to: u64,
}

/// Whether a formula passes what is known beyond the table.
pub type Admits<'a> = &'a mut dyn FnMut(&Found) -> bool;

pub struct Fitting<'a> {
    pub goal: &'a Goal<'a>,
    pub best: Option<Found>,
    /// What a formula must weigh less than to take its place.
    pub to_beat: Cost,
    /// The indexes of rows that candidates got wrong.
    lessons: Vec<usize>,
    recurrences: Vec<Expr>,
    admits: Admits<'a>,
}

impl<'a> Fitting<'a> {
    pub fn new(goal: &'a Goal<'a>, admits: Admits<'a>) -> Fitting<'a> {
        Fitting {
            goal,
            best: None,
            to_beat: Cost::MAX,
            lessons: Vec::new(),
            recurrences: recurrences::all(goal),
            admits,
        }
    }

    /// Whether a formula has been found that costs no more than this.
    pub fn has_within(&self, cost: Cost) -> bool {
        (self.best.as_ref()).is_some_and(|best| best.expr.cost() <= cost)
    }

    /// Tries to build a better formula from `leaves`.
    pub fn run(&mut self, stage: &Stage, leaves: &[Leaf]) {
        // A stage starts from the fitted rows, so that the most are left to check what it finds.
        self.lessons.retain(|&index| index < self.goal.fitted);
        for _ in 0..stage.rounds {
            if self.has_within(stage.skipped_at) || !self.round(stage, leaves) {
                break;
            }
        }
    }

    /// What a formula must cost less than to be of use.
    fn bound(&self, parts: Parts) -> Cost {
        let best: Cost = self.to_beat;
        let bound: Cost = match parts {
            Parts::Arithmetic => best,
            Parts::All => best.div_ceil(2).max(best.saturating_sub(MOST_SURCHARGE)),
        };
        bound.min(TOO_COSTLY)
    }

    /// Tries one sample. True if it taught something for the next.
    fn round(&mut self, stage: &Stage, leaves: &[Leaf]) -> bool {
        let (goal, lessons): (&Goal, usize) = (self.goal, self.lessons.len());
        let Some(sample) = Sample::draw(goal, &self.lessons) else {
            return false;
        };
        let bound: Cost = self.bound(stage.parts);
        let recurrences: &[Expr] = match stage.parts {
            Parts::All => &self.recurrences,
            Parts::Arithmetic => &[],
        };
        let terms = Terms::enumerate(goal, &sample, leaves, stage.parts, stage.terms, bound);
        let conditions =
            conditions::enumerate(goal, &sample, &terms, recurrences, stage.terms, bound);
        let answers =
            (!goal.is_condition).then(|| answers::enumerate(goal, &sample, &terms, recurrences));
        let cases = Cases {
            terms: &terms,
            conditions: &conditions,
            answers: answers.as_ref().unwrap_or(&conditions),
            want: Mask::of(|lane| !goal.is_condition || sample.rows[lane].value != 0),
        };
        for care in [sample.large, sample.distinct].into_iter().dedup() {
            if let Some(expr) = cases.solve(care, self.bound(stage.parts), stage.work / 2) {
                self.consider(expr, sample.reach);
            } else if care == sample.large {
                // More rows cannot be easier.
                break;
            }
        }
        self.lessons.len() > lessons
    }

    /// Accepts `expr`, with small exceptions if need be, or else learns from it.
    pub fn consider(&mut self, expr: Expr, fitted_to: u64) {
        let goal: &Goal = self.goal;
        let (small, large): (Vec<usize>, Vec<usize>) = goal
            .mistakes(&expr)
            .partition(|&index| goal.is_small(&goal.rows[index]));
        if large.is_empty() {
            let mistakes: Vec<Row> = small.iter().map(|&index| goal.rows[index]).collect();
            let mended =
                exceptions::mend(goal, expr, &mistakes).map(|expr| tidy::prune(goal, expr));
            if let Some(expr) = mended.filter(|expr| evidence::is_enough(goal, expr, fitted_to)) {
                self.accept(expr, fitted_to);
            }
            return;
        }
        let learnable = large.into_iter().filter(|&index| index < goal.learnable);
        let lessons: Vec<usize> = learnable
            .filter(|index| !self.lessons.contains(index))
            .k_smallest_by_key(LESSONS, |&index| {
                (index >= goal.fitted, scramble(index as u64))
            })
            .collect();
        let is_fitted = |index: &usize| *index < goal.fitted;
        let stays_within: bool = lessons.first().is_some_and(is_fitted);
        self.lessons.extend(
            lessons
                .into_iter()
                .filter(|index| is_fitted(index) || !stays_within),
        );
    }

    /// Keeps `expr` if it is right, safe to compute, and better than the best so far.
    pub fn accept(&mut self, expr: Expr, fitted_to: u64) {
        // Where a period is proved, a formula that ignores it has only been fitted to too few rows.
        let heeds_period: bool = self.goal.table.period.is_none() || self.goal.table.proves(&expr);
        let is_better: bool = heeds_period && weight(&expr) < self.to_beat;
        if is_better && is_exact(&expr, PROMISED) && self.goal.is_met_by(&expr) {
            let found = Found { expr, fitted_to };
            if (self.admits)(&found) {
                self.to_beat = weight(&found.expr);
                self.best = Some(found);
            }
        }
    }
}

/// Cost, with a surcharge on going beyond arithmetic, so that a plain formula beats a clever one.
fn weight(expr: &Expr) -> Cost {
    let cost: Cost = expr.cost();
    if expr.is_arithmetic() {
        cost
    } else {
        cost + cost.min(MOST_SURCHARGE)
    }
}
