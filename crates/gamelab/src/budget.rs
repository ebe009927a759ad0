//! The limit on a search's work. It counts steps, so a result does not depend on the machine.

use crate::terminal::Progress;
use anyhow::{ensure, Result};
use std::cell::{Cell, RefCell};
use std::fmt;
use std::time::Duration;

pub const DEFAULT_STEPS: u64 = 100_000_000;
/// A script's operation on a long array is one step, so by default the work is also timed.
const DEFAULT_TIME: Duration = Duration::from_secs(30);
const STEPS_BETWEEN_REPORTS: u64 = 1 << 16;

/// The error for a search that has used all its steps. What it has computed stays valid.
#[derive(Debug)]
pub struct OutOfSteps(u64);

impl fmt::Display for OutOfSteps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "the limit of {} steps ran out, so the game is endless or too large; --steps N raises the limit",
            self.0
        )
    }
}

impl std::error::Error for OutOfSteps {}

/// A step is one operation of a script, or as much other work.
pub struct Budget {
    /// The value of `--steps`.
    pub asked: Option<u64>,
    spent: Cell<u64>,
    most: Cell<u64>,
    next_report: Cell<u64>,
    progress: RefCell<Option<Progress>>,
}

impl Budget {
    pub fn new(asked: Option<u64>) -> Budget {
        Budget {
            asked,
            spent: Cell::new(0),
            most: Cell::new(asked.unwrap_or(DEFAULT_STEPS)),
            next_report: Cell::new(0),
            progress: RefCell::new(None),
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// From now on, `steps` more may be spent.
    pub fn allow(&self, steps: u64) {
        self.most.set(self.spent().saturating_add(steps));
    }

    #[inline]
    pub fn spend(&self, steps: u64) -> Result<()> {
        let spent: u64 = self.spent().saturating_add(steps);
        self.spent.set(spent);
        ensure!(spent <= self.most.get(), OutOfSteps(self.most.get()));
        if spent >= self.next_report.get() {
            self.report()?;
        }
        Ok(())
    }

    #[cold]
    fn report(&self) -> Result<()> {
        self.next_report
            .set(self.spent().saturating_add(STEPS_BETWEEN_REPORTS));
        if let Some(progress) = &mut *self.progress.borrow_mut() {
            progress.set(self.spent());
            ensure!(
                self.asked.is_some() || progress.elapsed() < DEFAULT_TIME,
                "time ran out after {} seconds; --steps N allows N steps, however long they take",
                DEFAULT_TIME.as_secs()
            );
        }
        Ok(())
    }

    /// Does `work` with a progress bar for the steps that it spends.
    pub fn watch<T>(&self, work: impl FnOnce() -> T) -> T {
        let bar = Progress::new(self.most.get(), "steps allowed");
        self.progress.replace(Some(bar));
        let result: T = work();
        self.progress.take();
        result
    }
}
