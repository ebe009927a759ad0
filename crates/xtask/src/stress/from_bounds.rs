//! Inputs that are made from the bounds in a problem's manifest.

use super::reference::Reference;
use super::sweep;
use super::trial::{Finding, Trial};
use crate::generate::{pack, tiny, Generator};
use crate::terminal::progress;
use anyhow::Result;
use judgekit::{Case, Failure, Parts, Sample, Shape, Statement};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::iter::repeat_with;
use std::time::Duration;

type Inputs = Vec<Vec<Case>>;

/// What a report calls some inputs, and how they are made.
type Stage = (&'static str, fn(&Bounded, &mut Generator) -> Result<Inputs>);

const BORDERLINE: Stage = ("borderline cases", |it, generator| {
    it.packed(repeat_with(|| generator.borderline()), it.runs())
});
const RANDOM: Stage = ("random cases", |it, generator| {
    it.packed(repeat_with(|| generator.random()), it.runs() / 2)
});
const FIRST_ROUND: [Stage; 8] = [
    ("tiny cases", |it, _| {
        let most: usize = it.shape.max_cases().saturating_mul(it.runs()).min(5000);
        it.packed(tiny(it.shape, most), usize::MAX)
    }),
    (BORDERLINE.0, |it, generator| {
        it.packed(generator.landmarks(), 2 * it.runs())
    }),
    BORDERLINE,
    RANDOM,
    ("cases for each value", |it, generator| {
        it.packed(sweep::cases(it.reference, it.shape, generator)?, usize::MAX)
    }),
    ("cases for too narrow an integer", |it, generator| {
        it.packed(generator.past_narrow_integers(), usize::MAX)
    }),
    ("cases for too short an array or table", |it, generator| {
        it.packed(generator.past_short_arrays(), usize::MAX)
    }),
    ("largest inputs", |_, generator| {
        Ok(generator.largest_inputs())
    }),
];

/// The statement, as far as a manifest and a reference tell it.
struct Bounded<'a> {
    shape: &'a Shape,
    reference: &'a Reference,
}

impl Bounded<'_> {
    /// Starting the program is the main cost, so a stage is sized by its number of inputs.
    fn runs(&self) -> usize {
        if self.shape.max_cases() < 100 {
            40
        } else {
            15
        }
    }

    fn packed(&self, cases: impl IntoIterator<Item = Case>, most: usize) -> Result<Inputs> {
        Ok(pack(self.shape, cases).take(most).collect())
    }
}

pub fn run(trial: &Trial, shape: &Shape) -> Result<Finding> {
    let (arena, reference) = (&trial.arena, &trial.reference);
    let statement = Bounded { shape, reference };
    let shrunk = |failure: Failure<Case>, place: &str| {
        let smallest: Failure<Case> = arena.shrink(&statement, failure)?;
        Ok(Finding::Failed(smallest.verdict, place.to_owned()))
    };
    if let Some(verdict) = trial.play_samples()? {
        return match shape.parse(&verdict.input) {
            Some(cases) => shrunk(Failure { cases, verdict }, "samples"),
            None => Ok(Finding::Failed(verdict, "samples".to_owned())),
        };
    }
    let count = |sample: &Sample| shape.parse(&sample.input).map_or(1, |cases| cases.len());
    let mut passed: usize = trial.samples.iter().map(count).sum();
    let mut generator = Generator::new(shape, trial.seed);
    let later_rounds = (1..trial.options.rounds).flat_map(|_| [BORDERLINE, RANDOM]);
    let (hasher, mut seen) = (RandomState::new(), HashSet::<u64>::new());
    for (stage, make) in FIRST_ROUND.into_iter().chain(later_rounds) {
        let mut inputs: Inputs = make(&statement, &mut generator)?;
        inputs.retain(|cases| seen.insert(hasher.hash_one(cases)));
        let bar = progress(inputs.len());
        for cases in bar.wrap_iter(inputs.into_iter()) {
            bar.set_message(format!("{stage}; {passed} cases passed"));
            passed += cases.len();
            if let Some(failure) = arena.test(&statement, cases)? {
                bar.finish_and_clear();
                return shrunk(failure, stage);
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
        self.reference.answer_within(input, time)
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
