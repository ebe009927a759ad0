//! Tests a formula at many inputs far outside its table.

use super::constants::Constants;
use super::cycles;
use super::draws::{Draws, Scale, TooCostly};
use super::look_ahead::{Claim, Look, LookAhead, Stretch};
use super::rows::{self, Input};
use anyhow::{bail, Result};
use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use rules::{Cycle, Script, Value};

/// Random inputs come in tiers: how many are drawn, and the steps that the moves from one may take.
const TIERS: [(usize, u64); 3] = [(30_000, 1_000), (6_000, 20_000), (1_000, 300_000)];
/// The steps for the moves from an input that holds one of the rules' own numbers. The moves are
/// all held in memory.
pub const MOST_STEPS_EACH: u64 = 2_500_000;
const LONGEST: i64 = 400;
const MOST_NOTABLE: usize = 600;
/// One check in this many also looks for a cycle, and at what the rules compare.
const THOROUGH_EVERY: usize = 8;
/// After a failure, this many inputs are drawn in search of a smaller one.
const SHRINKING_DRAWS: usize = 3_000;

pub struct SpotChecks<'a> {
    look_ahead: LookAhead<'a>,
    script: &'a Script,
    table: &'a IndexMap<Input, u64>,
    draws: Draws<'a>,
    /// No number is larger than this.
    largest: i64,
    too_costly: TooCostly,
    /// Inputs that earlier checks suggested.
    leads: Vec<Input>,
    pub passed: IndexSet<Input>,
    /// Each is smaller than the one before.
    pub failed: Vec<(Input, Look)>,
    constants: Constants,
}

impl<'a> SpotChecks<'a> {
    /// Checks for about `steps`. The only error is a cycle.
    pub fn run(
        look_ahead: LookAhead<'a>,
        table: &'a IndexMap<Input, u64>,
        steps: u64,
    ) -> Result<SpotChecks<'a>> {
        let script: &Script = look_ahead.solver.script();
        let mut checks = SpotChecks {
            largest: 10_i64.pow(look_ahead.claim.formula.exact_digits()),
            constants: Constants::of(script, look_ahead.budget, table.keys()),
            look_ahead,
            script,
            table,
            draws: Draws::new(script, 1),
            too_costly: TooCostly::default(),
            leads: Vec::new(),
            passed: IndexSet::new(),
            failed: Vec::new(),
        };
        checks.draws.notable = checks.constants.notable();
        let budget = checks.look_ahead.budget;
        let end: u64 = budget.spent().saturating_add(steps);
        for (tier, (count, steps_each)) in TIERS.into_iter().enumerate() {
            let share: u64 = end.saturating_sub(budget.spent()) / (TIERS.len() - tier) as u64;
            checks.at_random(count, share, steps_each)?;
            if !checks.failed.is_empty() {
                return checks.shrunk(steps / 4, steps_each);
            }
        }
        checks.at_constants(steps)?;
        checks.shrunk(steps / 4, TIERS[1].1)
    }

    /// A constant of the rules whose effect may lie beyond all that was checked.
    pub fn unreached(&self) -> Option<i64> {
        let checked = self.table.keys().chain(&self.passed);
        self.constants.unreached(checked, &self.too_costly)
    }

    fn shrunk(mut self, steps: u64, steps_each: u64) -> Result<SpotChecks<'a>> {
        let end: u64 = self.look_ahead.budget.spent().saturating_add(steps);
        for _ in 0..SHRINKING_DRAWS {
            let Some((input, _)) = self
                .failed
                .last()
                .filter(|_| self.look_ahead.budget.spent() < end)
            else {
                break;
            };
            let (input, extent) = (input.clone(), rows::extent(input));
            let largest: i64 = extent.iter().map(|x| x.0).fold(1, i64::max);
            let longest: usize = extent.iter().map(|x| x.1).fold(1, usize::max);
            let scale = Scale {
                largest: self.draws.any_size(largest),
                length: self.draws.random.usize(1..=longest),
            };
            let smaller: Input = self.draws.input(&input, scale);
            if rows::total(&smaller) < rows::total(&input) {
                self.check(smaller, steps_each, false)?;
            }
        }
        Ok(self)
    }

    fn table_input(&mut self) -> Input {
        let index: i64 = self.draws.any_size(self.table.len() as i64) - 1;
        self.table.keys()[index.max(0) as usize].clone()
    }

    fn at_random(&mut self, count: usize, steps: u64, steps_each: u64) -> Result<()> {
        let end: u64 = self.look_ahead.budget.spent().saturating_add(steps);
        let extents = self.table.keys().flat_map(|input| rows::extent(input));
        let edge: i64 = extents.map(|x| x.0).fold(1, i64::max).min(self.largest / 2);
        self.too_costly = TooCostly::default();
        for turn in 0..count {
            if self.look_ahead.budget.spent() >= end || !self.failed.is_empty() {
                break;
            }
            let input: Input = self.leads.pop().unwrap_or_else(|| {
                // Many are small, or just past the table, as only those may be within reach.
                let largest: i64 = match turn % 4 {
                    0 => self.draws.random.i64(edge..=2 * edge),
                    1 => self.draws.any_size(self.largest.isqrt()),
                    _ => self.draws.any_size(self.largest),
                };
                let length: usize = self.draws.any_size(LONGEST).max(1) as usize;
                let base: Input = self.table_input();
                self.draws.input(&base, Scale { largest, length })
            });
            let is_thorough: bool = self.draws.random.usize(..THOROUGH_EVERY) == 0;
            self.check(input, steps_each, is_thorough)?;
        }
        Ok(())
    }

    /// Each of the rules' own numbers, and those next to it, in each parameter and in all at once.
    fn at_constants(&mut self, steps: u64) -> Result<()> {
        const NEAR: [i64; 12] = [1, 0, 2, -1, 0, 1, 0, 3, 4, 5, 6, 7];
        let end: u64 = self.look_ahead.budget.spent().saturating_add(steps);
        let (count, constants): (usize, Vec<i64>) =
            (self.script.parameters().len(), self.constants.notable());
        self.too_costly = TooCostly::default();
        for (near, constant, index) in itertools::iproduct!(NEAR, constants, 0..=count) {
            let number: i64 = constant.saturating_add(near);
            let base: Input = self.table_input();
            let held = (0..count).filter(|&x| x == index || index == count);
            let input: Input = held.fold(base, |input, index| {
                self.draws.holding(input, index, number)
            });
            self.leads.clear();
            for input in [Some(input), None] {
                if self.look_ahead.budget.spent() >= end || !self.failed.is_empty() {
                    return Ok(());
                }
                if let Some(input) = input.or_else(|| self.leads.first().cloned()) {
                    self.check(input, MOST_STEPS_EACH, near <= 1)?;
                }
            }
        }
        Ok(())
    }

    fn check(&mut self, input: Input, steps: u64, is_thorough: bool) -> Result<()> {
        self.look_ahead.budget.allow(steps);
        let is_new = |input: &Input| {
            let is_within: bool = rows::extent(input).iter().all(|x| x.0 <= self.largest);
            is_within
                && !self.too_costly.covers(input)
                && !self.table.contains_key(input)
                && !self.passed.contains(input)
        };
        let Some(input) = self.draws.valid(input).filter(is_new) else {
            return Ok(());
        };
        match self.confirmed_look(&input, steps) {
            Err(error) if error.is::<Cycle>() => return Err(error),
            // Out here a script may also overflow through no fault of its author's.
            Err(_) => self.too_costly.add(&input),
            Ok(look) if look.agrees() => {
                // Losing positions may be rare, and this is one.
                self.leads.extend(
                    look.next
                        .filter(|_| look.implied > 0 && self.draws.random.bool()),
                );
                if is_thorough {
                    self.refuse_cycle(&input, steps)?;
                    self.follow_comparisons(&input, steps);
                }
                self.passed.insert(input);
            }
            Ok(look) => {
                self.refuse_cycle(&input, steps)?;
                self.failed.push((input, look));
            }
        }
        Ok(())
    }

    /// A formula may be wrong only where it was stretched, so a failure is checked without that.
    fn confirmed_look(&self, input: &[Value], steps: u64) -> Result<Look> {
        let look: Look = self.look_ahead.at(input, steps)?;
        if look.agrees() || self.look_ahead.claim.stretch == Stretch::None {
            return Ok(look);
        }
        let claim = &Claim {
            formula: self.look_ahead.claim.formula.clone(),
            stretch: Stretch::None,
        };
        Ok(LookAhead {
            claim,
            ..self.look_ahead
        }
        .at(input, steps)
        .unwrap_or(look))
    }

    fn refuse_cycle(&self, input: &[Value], steps: u64) -> Result<()> {
        self.look_ahead.budget.allow(steps.saturating_mul(4));
        let is_on_cycle = || {
            cycles::is_on_cycle(
                self.script,
                self.look_ahead.budget,
                &self.script.start(input)?,
            )
        };
        if is_on_cycle().unwrap_or(false) {
            bail!(
                "the moves have a cycle: they lead from {} back to it, so the game need not end",
                input.iter().join(" ")
            );
        }
        Ok(())
    }

    /// Notes the numbers that the rules compare at `input`, and moves it so that two of them may meet.
    fn follow_comparisons(&mut self, input: &Input, steps: u64) {
        self.look_ahead.budget.allow(steps);
        let compared = self
            .script
            .start(input)
            .map(|start| self.script.compared(&start));
        let compared: Vec<i64> = compared.unwrap_or_default();
        self.constants.note(&compared);
        for _ in 0..3 {
            let (Some(x), Some(y)) = (self.draws.one_of(&compared), self.draws.one_of(&compared))
            else {
                return;
            };
            let constant: Option<i64> = self.draws.one_of(&self.constants.all);
            let goal: i64 = constant.filter(|_| self.draws.random.bool()).unwrap_or(y);
            let index: usize = self.draws.random.usize(..input.len());
            let shift: i64 = goal.saturating_sub(x);
            let number: i64 = match input[index] {
                Value::Number(old) if self.draws.random.u8(..4) > 0 => old.saturating_add(shift),
                _ => x,
            };
            self.leads
                .push(self.draws.holding(input.clone(), index, number));
            let notable: &mut Vec<i64> = &mut self.draws.notable;
            if x > 0 && notable.len() < MOST_NOTABLE && !notable.contains(&x) {
                notable.push(x);
            }
        }
    }
}
