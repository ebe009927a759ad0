//! The search: fit a formula to a sample, check it on the table, and learn from its mistakes.

mod answers;
mod cases;
mod conditions;
mod evidence;
mod exceptions;
mod goal;
mod hints;
mod mask;
mod periods;
mod recurrences;
mod sample;
mod terms;
mod tidy;

pub use goal::Goal;

use crate::bounds::{is_exact, PROMISED};
use crate::expr::Expr;
use crate::numbers::scramble;
use crate::operators::Cost;
use crate::table::{size, FEWEST_ROWS};
use cases::Cases;
use goal::Row;
use itertools::Itertools;
use mask::Mask;
use sample::Sample;
use terms::{Parts, Terms};

/// Nothing that costs this much is searched for.
const TOO_COSTLY: Cost = 50;
const MOST_SURCHARGE: Cost = 10;
/// How many of a candidate's mistakes join the next sample.
const LESSONS: usize = 12;

/// One stage of the search.
struct Stage {
    parts: Parts,
    terms: usize,
    /// For joining cases, in glances at a mask.
    work: usize,
    /// How many samples it may draw.
    rounds: usize,
    /// A formula that costs no more is simple enough to skip the stage for.
    skipped_at: Cost,
    /// Whether the terms that the table hints at are cheap.
    takes_hints: bool,
}

#[rustfmt::skip]
const STAGES: [Stage; 6] = [
    Stage { parts: Parts::Arithmetic, terms: 1_000, work: 20_000_000, rounds: 8, skipped_at: 0, takes_hints: false },
    Stage { parts: Parts::All, terms: 1_500, work: 20_000_000, rounds: 8, skipped_at: 0, takes_hints: false },
    Stage { parts: Parts::Arithmetic, terms: 8_000, work: 50_000_000, rounds: 4, skipped_at: 8, takes_hints: true },
    Stage { parts: Parts::All, terms: 12_000, work: 50_000_000, rounds: 4, skipped_at: 8, takes_hints: true },
    Stage { parts: Parts::Arithmetic, terms: 30_000, work: 100_000_000, rounds: 2, skipped_at: 30, takes_hints: true },
    Stage { parts: Parts::All, terms: 80_000, work: 100_000_000, rounds: 2, skipped_at: 30, takes_hints: true },
];

pub struct Found {
    pub expr: Expr,
    pub fitted_to: u64,
}

/// How many of the stages to run.
#[derive(Clone, Copy)]
pub enum Effort {
    Brief = 4,
    Full = STAGES.len() as isize,
}

/// The simplest formula found for `goal`.
pub fn find(goal: &Goal, effort: Effort) -> Option<Found> {
    if goal.rows.len() < FEWEST_ROWS {
        return None;
    }
    let mut search = Search {
        goal,
        best: None,
        to_beat: Cost::MAX,
        lessons: Vec::new(),
    };
    if goal.numbers() > 1 {
        for expr in periods::of_grid(goal) {
            search.consider(expr, size(goal.rows[goal.fitted - 1].0));
        }
    } else if let Some((expr, fitted_to)) = periods::of_sequence(goal) {
        search.accept(expr, fitted_to);
    }
    let hinted: Vec<Expr> = hints::of(goal);
    for stage in &STAGES[..effort as usize] {
        let hints: &[Expr] = if stage.takes_hints { &hinted } else { &[] };

        // A stage starts from the fitted rows, so that the most are left to check what it finds.
        search.lessons.retain(|&index| index < goal.fitted);
        for _ in 0..stage.rounds {
            let is_simple = |best: &Found| best.expr.cost() <= stage.skipped_at;
            if search.best.as_ref().is_some_and(is_simple) || !search.round(stage, hints) {
                break;
            }
        }
    }
    search.best.map(|found| Found {
        expr: tidy::tidy(goal, found.expr),
        ..found
    })
}

struct Search<'a> {
    goal: &'a Goal<'a>,
    best: Option<Found>,
    /// What a formula must weigh less than to take its place.
    to_beat: Cost,
    /// The indexes of rows that candidates got wrong.
    lessons: Vec<usize>,
}

impl Search<'_> {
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
    fn round(&mut self, stage: &Stage, hints: &[Expr]) -> bool {
        let (goal, lessons): (&Goal, usize) = (self.goal, self.lessons.len());
        let Some(sample) = Sample::draw(goal, &self.lessons) else {
            return false;
        };
        let terms: Terms = Terms::enumerate(
            goal,
            &sample,
            hints,
            stage.parts,
            stage.terms,
            self.bound(stage.parts),
        );
        let conditions =
            conditions::enumerate(goal, &sample, &terms, stage.terms, self.bound(stage.parts));
        let answers = (!goal.is_condition).then(|| answers::enumerate(goal, &sample, &terms));
        let cases = Cases {
            terms: &terms,
            conditions: &conditions,
            answers: answers.as_ref().unwrap_or(&conditions),
            want: Mask::of(|lane| !goal.is_condition || sample.rows[lane].1 != 0),
        };
        for care in [sample.large, sample.distinct] {
            if let Some(expr) = cases.solve(care, self.bound(stage.parts), stage.work / 2) {
                self.consider(expr, sample.reach);
            } else if care == sample.large {
                // More rows cannot be easier.
                break;
            }
        }
        self.lessons.len() > lessons
    }

    fn consider(&mut self, expr: Expr, fitted_to: u64) {
        let goal: &Goal = self.goal;
        let (small, large): (Vec<usize>, Vec<usize>) = goal
            .mistakes(&expr)
            .partition(|&index| goal.is_small(goal.rows[index].0));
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
    fn accept(&mut self, expr: Expr, fitted_to: u64) {
        // Where a period is proved, a formula that ignores it has only been fitted to too few rows.
        let heeds_period: bool = self.goal.table.period.is_none() || self.goal.table.proves(&expr);
        let is_better: bool = heeds_period && weight(&expr) < self.to_beat;
        if is_better && is_exact(&expr, PROMISED) && self.goal.is_met_by(&expr) {
            self.to_beat = weight(&expr);
            self.best = Some(Found { expr, fitted_to });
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
