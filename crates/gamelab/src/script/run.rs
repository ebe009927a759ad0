//! What one run of a script's function does: its moves, and its steps.

use super::count_of_numbers;
use rhai::{Dynamic, EvalAltResult};
use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

const STEPS_BETWEEN_CHECKS: u64 = 256;
/// What calling a function from outside costs.
const STEPS_FOR_A_RUN: u64 = 10;

pub type RhaiResult<T> = Result<T, Box<EvalAltResult>>;

/// What the running function has done so far.
#[derive(Default)]
pub struct Run {
    /// How many numbers a position has.
    pub width: Cell<usize>,
    /// The parts that its moves leave, end to end.
    pub numbers: RefCell<Vec<u64>>,
    /// How many parts each move leaves.
    pub moves: RefCell<Vec<usize>>,
    pub steps: Cell<u64>,
    since: Cell<Option<Instant>>,
}

impl Run {
    /// Forgets the last run.
    pub fn begin(&self) {
        self.numbers.borrow_mut().clear();
        self.moves.borrow_mut().clear();
        self.steps.set(STEPS_FOR_A_RUN);
        self.since.set(None);
    }

    pub fn to(&self, position: &[i64]) -> RhaiResult<()> {
        if position.len() != self.width.get() {
            return Err(format!(
                "`to` was given {}",
                mismatch(position.len(), self.width.get())
            )
            .into());
        }
        let numbers = position.iter().map(|number| number.cast_unsigned());
        self.numbers.borrow_mut().extend(numbers);
        self.moves.borrow_mut().push(1);
        Ok(())
    }

    pub fn split(&self, function: &str, parts: &[Dynamic]) -> RhaiResult<()> {
        let mut numbers: Vec<u64> = Vec::with_capacity(parts.len() * self.width.get());
        for part in parts {
            push_position(part, self.width.get(), &mut numbers)
                .map_err(|why| format!("`{function}` needs positions, but {why}"))?;
        }
        self.steps.set(self.steps.get() + numbers.len() as u64);
        self.numbers.borrow_mut().append(&mut numbers);
        self.moves.borrow_mut().push(parts.len());
        Ok(())
    }

    /// Counts a step, and says why the run must stop, if it must.
    pub fn step(&self, most: u64, longest: Duration) -> Option<Dynamic> {
        let steps: u64 = self.steps.get() + 1;
        self.steps.set(steps);
        if steps > most {
            return Some(format!(
                "one run took over {most} steps, which is a tenth of the limit, so a loop may be endless; \
                 --steps N raises the limit"
            ).into());
        }
        if !steps.is_multiple_of(STEPS_BETWEEN_CHECKS) {
            return None;
        }
        let since: Instant = self.since.get().unwrap_or_else(Instant::now);
        self.since.set(Some(since));
        (since.elapsed() > longest).then(|| {
            format!(
                "time ran out at the limit of {} seconds for one run, so a loop may be endless; \
                 --steps N allows N steps, however long they take",
                longest.as_secs()
            )
            .into()
        })
    }
}

fn mismatch(given: usize, width: usize) -> String {
    format!(
        "{}, where `fn moves` takes {width}",
        count_of_numbers(given)
    )
}

/// Appends a position of `width` numbers, written as a number or as an array of them.
pub fn push_position(value: &Dynamic, width: usize, numbers: &mut Vec<u64>) -> Result<(), String> {
    let array = value.as_array_ref();
    let items: &[Dynamic] = array
        .as_ref()
        .map_or(std::slice::from_ref(value), |array| array);
    for item in items {
        let number = item
            .as_int()
            .map_err(|kind| format!("it has a value of type {kind}, not an integer"))?;
        numbers.push(number.cast_unsigned());
    }
    if items.len() != width {
        return Err(format!("it has {}", mismatch(items.len(), width)));
    }
    Ok(())
}
