//! The limit on a search's work. It counts steps, so a result does not depend on the machine.

use anyhow::{ensure, Result};
use std::cell::{Cell, RefCell};
use std::fmt;
use std::time::{Duration, Instant};

const DEFAULT_STEPS: u64 = 100_000_000;
/// The interpreter's operation on a long array is one step, so by default the work is also timed.
const DEFAULT_TIME: Duration = Duration::from_secs(30);
/// One run of a function may take this share of the steps, so an endless loop is stopped early.
const RUNS_IN_A_BUDGET: u64 = 10;
const STEPS_BETWEEN_REPORTS: u64 = 1 << 16;

/// The error for work that has reached its limit. What it has computed stays valid.
#[derive(Debug)]
pub struct OutOfSteps(pub(crate) String);

impl fmt::Display for OutOfSteps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for OutOfSteps {}

/// What is told the steps spent, every so often.
type Meter = Box<dyn FnMut(u64)>;

/// A step is a move, an operation of the interpreter, or as much other work.
pub struct Budget {
    /// The value of `--steps`.
    pub asked: Option<u64>,
    spent: Cell<u64>,
    most: Cell<u64>,
    next_report: Cell<u64>,
    new_meter: fn(u64) -> Meter,
    watched: RefCell<Option<(Instant, Meter)>>,
}

impl Budget {
    /// A budget of so many steps, or else of the default steps and time.
    pub fn new(asked: Option<u64>) -> Budget {
        Budget {
            asked,
            spent: Cell::new(0),
            most: Cell::new(asked.unwrap_or(DEFAULT_STEPS)),
            next_report: Cell::new(0),
            new_meter: |_| Box::new(|_| ()),
            watched: RefCell::new(None),
        }
    }

    /// The same, where [`Budget::watch`] shows progress on a meter made for the steps allowed.
    pub fn shown_by(self, new_meter: fn(u64) -> Meter) -> Budget {
        Budget { new_meter, ..self }
    }

    /// The steps so far.
    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// From now on, `steps` more may be spent.
    pub fn allow(&self, steps: u64) {
        self.most.set(self.spent().saturating_add(steps));
    }

    pub(crate) fn left(&self) -> u64 {
        self.most.get().saturating_sub(self.spent())
    }

    pub(crate) fn most_for_a_run(&self) -> u64 {
        self.asked.unwrap_or(0).max(DEFAULT_STEPS) / RUNS_IN_A_BUDGET
    }

    /// Counts `steps`, and fails with [`OutOfSteps`] past the limit.
    #[inline]
    pub fn spend(&self, steps: u64) -> Result<()> {
        let spent: u64 = self.spent().saturating_add(steps);
        self.spent.set(spent);
        if spent > self.most.get() || spent >= self.next_report.get() {
            self.report()?;
        }
        Ok(())
    }

    #[cold]
    fn report(&self) -> Result<()> {
        let (spent, most): (u64, u64) = (self.spent(), self.most.get());
        ensure!(
            spent <= most,
            OutOfSteps(format!(
                "the limit of {most} steps ran out, so the game is endless or too large; --steps N raises the limit"
            ))
        );
        self.next_report
            .set(spent.saturating_add(STEPS_BETWEEN_REPORTS));
        if let Some((start, meter)) = &mut *self.watched.borrow_mut() {
            meter(spent);
            ensure!(
                self.asked.is_some() || start.elapsed() < DEFAULT_TIME,
                OutOfSteps(format!(
                    "time ran out after {} seconds; --steps N allows N steps, however long they take",
                    DEFAULT_TIME.as_secs()
                ))
            );
        }
        Ok(())
    }

    /// Does `work` against the clock, and shows the steps that it spends.
    pub fn watch<T>(&self, work: impl FnOnce() -> T) -> T {
        let meter: Meter = (self.new_meter)(self.most.get());
        self.watched.replace(Some((Instant::now(), meter)));
        let result: T = work();
        self.watched.take();
        result
    }
}
