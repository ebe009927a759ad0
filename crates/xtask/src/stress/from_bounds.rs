//! Inputs that are made from the bounds in a problem's manifest.

use super::arena::Arena;
use super::{shrink, sweep, Finding, Options};
use crate::generate::{pack, tiny, Generator};
use crate::terminal::progress;
use anyhow::Result;
use judgekit::{Case, Sample, Shape};
use std::iter::repeat_with;

#[derive(Clone, Copy)]
enum Stage {
    Tiny,
    Landmarks,
    Borderline,
    Random,
    Sweep,
    Largest,
}

const FIRST_ROUND: [Stage; 6] = [
    Stage::Tiny,
    Stage::Landmarks,
    Stage::Borderline,
    Stage::Random,
    Stage::Sweep,
    Stage::Largest,
];
const LATER_ROUND: [Stage; 2] = [Stage::Borderline, Stage::Random];

/// An input's text, and its cases unless it is a sample that the bounds do not describe.
type Trial = (String, Option<Vec<Case>>);

pub fn run(
    arena: &Arena,
    shape: &Shape,
    samples: Vec<Sample>,
    seed: u64,
    options: &Options,
) -> Result<Finding> {
    let mut passed: usize = 0;
    let mut play = |stage: &str, trials: Vec<Trial>| -> Result<Option<Finding>> {
        let bar = progress(trials.len());
        for (text, cases) in bar.wrap_iter(trials.into_iter()) {
            bar.set_message(format!("{stage}; {passed} cases passed"));
            let Some(mut failure) = arena.play(text)? else {
                passed += cases.map_or(1, |cases| cases.len());
                continue;
            };
            bar.finish_and_clear();
            if let Some(cases) = cases {
                failure = shrink::shrink(arena, shape, cases, failure)?;
            }
            return Ok(Some(Finding::Failed(failure, stage.to_owned())));
        }
        Ok(None)
    };
    let samples = samples
        .iter()
        .map(|it| (it.input.clone(), shape.parse(&it.input)));
    if let Some(finding) = play("samples", samples.collect())? {
        return Ok(finding);
    }
    let mut generator = Generator::new(shape, seed);
    let later_rounds = (1..options.rounds).flat_map(|_| LATER_ROUND);
    for stage in FIRST_ROUND.into_iter().chain(later_rounds) {
        let inputs = stage.inputs(arena, shape, &mut generator)?.into_iter();
        let trials = inputs.map(|cases| (shape.render(&cases), Some(cases)));
        if let Some(finding) = play(stage.name(), trials.collect())? {
            return Ok(finding);
        }
    }
    Ok(Finding::Passed(passed, "cases"))
}

impl Stage {
    fn name(self) -> &'static str {
        match self {
            Stage::Tiny => "tiny cases",
            Stage::Landmarks | Stage::Borderline => "borderline cases",
            Stage::Random => "random cases",
            Stage::Sweep => "cases for each value",
            Stage::Largest => "largest inputs",
        }
    }

    fn inputs(
        self,
        arena: &Arena,
        shape: &Shape,
        generator: &mut Generator,
    ) -> Result<Vec<Vec<Case>>> {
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
            Stage::Sweep => pack(shape, sweep::cases(arena, shape, generator)?).collect(),
            Stage::Largest => generator.largest_inputs(),
        })
    }
}
