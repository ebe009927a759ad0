//! The table of a script's game.

use super::boxes::{box_positions, only_cycle, Boxes, DEFAULT_STEPS};
use super::draws::{Draws, Scale, TooCostly};
use super::rows::{self, Input};
use super::starts;
use anyhow::{ensure, Context, Result};
use formula::{Table, Values, FEWEST_ROWS};
use indexmap::IndexMap;
use rules::{inputs, Budget, Kind, OutOfSteps, Parameter, Script, Solver, Value};

/// Constants above this are for the spot checks alone.
const LARGEST_CONSTANT: i64 = 1 << 20;

/// For lists: how many of the smallest inputs, and how many with a single item, are computed.
const SMALL_INPUTS: usize = 2_000;
const LONE_INPUTS: u64 = 3_000;
const LONGEST_LONE_WORD: u64 = 400;
/// How many inputs are looked at for each that is wanted, as `valid` may pass few.
const LOOKS_PER_INPUT: usize = 100;
/// Random inputs come in tiers: how many, and what share of the steps one of them may take.
const TIERS: [(usize, u64); 3] = [(2_500, 4_000), (1_500, 400), (600, 60)];
#[rustfmt::skip]
const LARGEST_ITEMS: [i64; 20] = [1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 10, 12, 16, 20, 30, 60, 200, 5_000, 1_000_000_000];
const LENGTHS: [usize; 20] = [
    1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10, 11, 13, 16, 21,
];

/// The inputs of a script that have been solved, with their values.
pub struct Solved<'a> {
    solver: &'a Solver,
    budget: &'a Budget,
    pub rows: IndexMap<Input, u64>,
}

impl<'a> Solved<'a> {
    pub fn new(solver: &'a Solver, budget: &'a Budget) -> Result<Solved<'a>> {
        let rows = IndexMap::new();
        let mut solved = Solved {
            solver,
            budget,
            rows,
        };
        let steps: u64 = budget.asked.unwrap_or(DEFAULT_STEPS);
        let parameters: &[Parameter] = solver.script().parameters();
        if parameters
            .iter()
            .all(|x| matches!(x.kind, Kind::Number { .. }))
        {
            solved.add_numbers(steps)?;
            return Ok(solved);
        }
        budget.watch(|| solved.add_small(steps / 2))?;
        for (tier, (count, share)) in TIERS.into_iter().enumerate() {
            budget.watch(|| solved.add_random(tier as u64, count, steps / 2, steps / share))?;
        }
        if rows::values(solver) == Values::Grundy {
            solved.add_lone(steps / 2)?;
        }
        Ok(solved)
    }

    pub fn table(&self) -> Result<Table> {
        let parameters = rows::parameters(self.solver.script().parameters())?;
        let row = |(input, &value): (&Input, &u64)| Some((rows::position(input)?, value));
        let rows = self.rows.iter().filter_map(row);
        let table: Table = Table::of(&parameters, rows::values(self.solver), rows)?;
        Ok(table.with_constants(self.constants()))
    }

    fn constants(&self) -> Vec<u64> {
        let constants = self.solver.script().constants().iter();
        let constants = constants.filter(|x| (1..=LARGEST_CONSTANT).contains(x));
        constants.map(|x| x.unsigned_abs()).collect()
    }

    fn value(&self, input: &[Value]) -> Result<Option<u64>> {
        if rows::position(input).is_none() || !self.solver.script().is_valid(input)? {
            return Ok(None);
        }
        Ok(Some(rows::value(
            self.solver.answer(input)?,
            rows::values(self.solver),
        )))
    }

    fn add(&mut self, input: Input) -> Result<()> {
        self.rows
            .extend(self.value(&input)?.map(|value| (input, value)));
        Ok(())
    }

    /// Adds what `fill` computes of the inputs that `input_of` makes of numbers.
    fn add_boxes(
        &mut self,
        input_of: &dyn Fn(&[u64]) -> Option<Input>,
        fill: &dyn Fn(&mut Boxes) -> Result<()>,
    ) -> Result<()> {
        let least = |parameter: &Parameter| match parameter.kind {
            Kind::Number { min, .. } | Kind::List { min, .. } | Kind::Piles { min, .. } => {
                min.max(0).unsigned_abs()
            }
            Kind::Word { .. } => 1,
        };
        let mut boxes = Boxes {
            value: &|numbers| input_of(numbers).map_or(Ok(None), |input| self.value(&input)),
            budget: self.budget,
            least: self
                .solver
                .script()
                .parameters()
                .iter()
                .map(least)
                .collect(),
            rows: Vec::new(),
        };
        let result: Result<()> = fill(&mut boxes);
        let rows: Vec<(Vec<u64>, u64)> = boxes.rows;
        self.rows.extend(
            rows.iter()
                .filter_map(|(numbers, value)| Some((input_of(numbers)?, *value))),
        );
        result
    }

    fn add_numbers(&mut self, steps: u64) -> Result<()> {
        let count: usize = self.solver.script().parameters().len();
        let feature: u64 = self.constants().last().copied().unwrap_or(0);
        let positions: u64 = box_positions(count, steps, feature)?;
        let input_of = |numbers: &[u64]| {
            numbers
                .iter()
                .map(|&x| x.try_into().ok().map(Value::Number))
                .collect()
        };
        self.add_boxes(&input_of, &|boxes| boxes.fill(steps, positions))
    }

    /// Lists of one item, and words of one letter repeated, of which other inputs may be sums.
    fn add_lone(&mut self, steps: u64) -> Result<()> {
        const LETTERS: usize = 2;
        let script: &Script = self.solver.script();
        for letter in 0..LETTERS {
            let value = |(parameter, &number): (&Parameter, &u64)| match &parameter.kind {
                Kind::Number { .. } => Some(Value::Number(number.try_into().ok()?)),
                Kind::Word { .. } if number > LONGEST_LONE_WORD => None,
                Kind::Word { letters } => Some(Value::Word(
                    letters.get(letter)?.to_string().repeat(number as usize),
                )),
                _ => Some(Value::List(vec![number.try_into().ok()?])),
            };
            let input_of =
                |numbers: &[u64]| script.parameters().iter().zip(numbers).map(value).collect();
            let result = self.add_boxes(&input_of, &|boxes| boxes.fill_box(steps / 2, LONE_INPUTS));
            only_cycle(result)?;
            if !script
                .parameters()
                .iter()
                .any(|x| matches!(x.kind, Kind::Word { .. }))
            {
                break;
            }
        }
        Ok(())
    }

    fn add_small(&mut self, steps: u64) -> Result<()> {
        self.budget.allow(steps);
        for input in
            inputs::small(self.solver.script().parameters()).take(SMALL_INPUTS * LOOKS_PER_INPUT)
        {
            match self.add(input) {
                _ if self.rows.len() == SMALL_INPUTS => break,
                Err(error) if error.is::<OutOfSteps>() && self.rows.len() >= FEWEST_ROWS => break,
                Err(error) if error.is::<OutOfSteps>() => {
                    let done: usize = self.rows.len();
                    return Err(error).context(format!(
                        "a guess needs {FEWEST_ROWS} positions, and half of its steps gave {done}"
                    ));
                }
                result => result?,
            }
        }
        ensure!(
            !self.rows.is_empty(),
            "`valid` is false for every position that was tried"
        );
        Ok(())
    }

    fn add_random(&mut self, seed: u64, count: usize, steps: u64, steps_each: u64) -> Result<()> {
        let mut draws = Draws::new(self.solver.script(), seed);
        draws.notable = self.constants().iter().map(|&x| x as i64).collect();
        let mut too_costly = TooCostly::default();
        let (enough, end) = (
            self.rows.len() + count,
            self.budget.spent().saturating_add(steps),
        );
        for _ in 0..count * LOOKS_PER_INPUT / 4 {
            if self.rows.len() >= enough || self.budget.spent() >= end {
                break;
            }
            self.budget.allow(steps_each);
            let scale = Scale {
                largest: draws.one_of(&LARGEST_ITEMS).unwrap_or(1),
                length: draws.one_of(&LENGTHS).unwrap_or(1),
            };
            let base: usize = draws.random.usize(..self.rows.len());
            let input: Input = draws.input(&self.rows.keys()[base], scale);
            let Some(input) = draws
                .valid(input)
                .filter(|x| !too_costly.covers(x) && !self.rows.contains_key(x))
            else {
                continue;
            };
            let result: Result<()> = self.add_with_best_option(input.clone());
            if result.is_err() {
                too_costly.add(&input);
            }
            only_cycle(result)?;
        }
        Ok(())
    }

    /// Losing positions may be rare, so the one that a winning move leads to is taken too.
    fn add_with_best_option(&mut self, input: Input) -> Result<()> {
        let script: &Script = self.solver.script();
        self.add(input.clone())?;
        let best = self.solver.best_moves(&script.start(&input)?)?.into_iter();
        let mut options = best.flat_map(|best| best.parts);
        let option = options.find_map(|option| {
            starts::input_for(script, &option).map(|x| starts::trimmed(script, x))
        });
        option.map_or(Ok(()), |option| self.add(option))
    }
}
