//! Inputs that are made from the bounds in a problem's manifest.

use super::reference::Reference;
use super::sweep;
use super::trial::{Finding, Trial};
use crate::generate::{pack, tiny, Generator};
use crate::terminal::progress;
use anyhow::Result;
use judgekit::{Case, Failure, Parts, Shape, Statement};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::iter::repeat_with;
use std::time::Duration;

#[derive(Clone, Copy)]
enum Stage {
    Tiny,
    Landmarks,
    Borderline,
    Random,
    Sweep,
    NarrowIntegers,
    ShortArrays,
    Largest,
}

const FIRST_ROUND: [Stage; 8] = [
    Stage::Tiny,
    Stage::Landmarks,
    Stage::Borderline,
    Stage::Random,
    Stage::Sweep,
    Stage::NarrowIntegers,
    Stage::ShortArrays,
    Stage::Largest,
];
const LATER_ROUND: [Stage; 2] = [Stage::Borderline, Stage::Random];

/// The statement, as far as a manifest and a reference tell it.
struct Bounded<'a> {
    shape: &'a Shape,
    reference: &'a Reference,
}

pub fn run(trial: &Trial, shape: &Shape) -> Result<Finding> {
    let (arena, reference) = (&trial.arena, &trial.reference);
    let statement = Bounded { shape, reference };
    let shrunk = |failure: Failure<Case>, place: &str| {
        let smallest: Failure<Case> = arena.shrink(&statement, failure)?;
        Ok(Finding::Failed(smallest.verdict, place.to_owned()))
    };
    let mut passed: usize = 0;
    for sample in &trial.samples {
        match (
            trial.play(sample.input.clone())?,
            shape.parse(&sample.input),
        ) {
            (None, cases) => passed += cases.map_or(1, |cases| cases.len()),
            (Some(verdict), Some(cases)) => return shrunk(Failure { cases, verdict }, "samples"),
            (Some(verdict), None) => return Ok(Finding::Failed(verdict, "samples".to_owned())),
        }
    }
    let mut generator = Generator::new(shape, trial.seed);
    let later_rounds = (1..trial.options.rounds).flat_map(|_| LATER_ROUND);
    let (hasher, mut seen) = (RandomState::new(), HashSet::<u64>::new());
    for stage in FIRST_ROUND.into_iter().chain(later_rounds) {
        let mut inputs: Vec<Vec<Case>> = stage.inputs(&statement, &mut generator)?;
        inputs.retain(|cases| seen.insert(hasher.hash_one(cases)));
        let bar = progress(inputs.len());
        for cases in bar.wrap_iter(inputs.into_iter()) {
            bar.set_message(format!("{}; {passed} cases passed", stage.name()));
            passed += cases.len();
            if let Some(failure) = arena.test(&statement, cases)? {
                bar.finish_and_clear();
                return shrunk(failure, stage.name());
            }
        }
    }
    Ok(Finding::Passed(passed, "cases"))
}

impl Statement for Bounded<'_> {
    type Case = Case;

    fn input(&self, cases: &[Case]) -> Option<String> {
        self.shape.allows(cases).then(|| self.shape.render(cases))
    }

    fn expected(&self, _: &[Case], input: &str, time: Duration) -> Result<String> {
        self.reference.answer(input, time)
    }

    fn parts(&self, case: &Case) -> Parts {
        let numbers = case.numbers.iter().map(|&it| vec![it.into()]);
        let list: Vec<i128> = case.list.iter().map(|&it| it.into()).collect();
        numbers.chain([list]).collect()
    }

    fn case_of(&self, mut parts: Parts) -> Option<Case> {
        let narrow = |values: Vec<i128>| values.into_iter().map(|it| it as u64).collect();
        let list: Vec<u64> = narrow(parts.pop()?);
        let numbers: Vec<u64> = narrow(parts.concat());
        (numbers.len() == self.shape.numbers.len()).then_some(Case { numbers, list })
    }

    /// A program that always fails needs no search, and a fault at a sharp position often shows at
    /// a smaller one.
    fn leaps(&self, cases: &[Case]) -> Vec<Vec<Case>> {
        let size = |case: &Case| {
            let greatest = case.numbers.iter().chain(&case.list).max();
            (case.list.len(), greatest.copied())
        };
        let mut leaps: Vec<Vec<Case>> = vec![tiny(self.shape, 1)];
        if let [only] = cases {
            let mut landmarks: Vec<Case> = Generator::new(self.shape, 0).landmarks();
            landmarks.retain(|case| size(case) < size(only));
            landmarks.sort_by_cached_key(size);
            leaps.extend(pack(self.shape, landmarks));
        }
        leaps
    }
}

impl Stage {
    fn name(self) -> &'static str {
        match self {
            Stage::Tiny => "tiny cases",
            Stage::Landmarks | Stage::Borderline => "borderline cases",
            Stage::Random => "random cases",
            Stage::Sweep => "cases for each value",
            Stage::NarrowIntegers => "cases for too narrow an integer",
            Stage::ShortArrays => "cases for too short an array or table",
            Stage::Largest => "largest inputs",
        }
    }

    fn inputs(self, statement: &Bounded, generator: &mut Generator) -> Result<Vec<Vec<Case>>> {
        let Bounded { shape, reference } = *statement;
        // Starting the program is the main cost, so each stage is sized by its number of inputs.
        let inputs: usize = if shape.max_cases() < 100 { 40 } else { 15 };
        let tiny_cases: usize = shape.max_cases().saturating_mul(inputs).min(5000);
        Ok(match self {
            Stage::Tiny => pack(shape, tiny(shape, tiny_cases)).collect(),
            Stage::Landmarks => pack(shape, generator.landmarks())
                .take(2 * inputs)
                .collect(),
            Stage::Borderline => pack(shape, repeat_with(|| generator.borderline()))
                .take(inputs)
                .collect(),
            Stage::Random => pack(shape, repeat_with(|| generator.random()))
                .take(inputs / 2)
                .collect(),
            Stage::Sweep => pack(shape, sweep::cases(reference, shape, generator)?).collect(),
            Stage::NarrowIntegers => pack(shape, generator.past_narrow_integers()).collect(),
            Stage::ShortArrays => pack(shape, generator.past_short_arrays()).collect(),
            Stage::Largest => generator.largest_inputs(),
        })
    }
}
