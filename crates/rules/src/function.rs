//! One of a script's entries, in the fastest form that it has.

use crate::budget::Budget;
use crate::game::Features;
use crate::interpreter::Mode;
use crate::machine::{Machine, Run};
use crate::search::Found;
use crate::typed::{Program, Type};
use anyhow::Result;

pub struct Function {
    /// The typed form, or why there is none.
    pub typed: Result<Program, String>,
    pub machine: Option<Machine>,
}

impl Function {
    pub fn new(typed: Result<Program, String>, position: &[Type], features: Features) -> Function {
        let machine = typed
            .as_ref()
            .ok()
            .and_then(|program| Machine::new(program, position, features));
        Function { typed, machine }
    }

    /// The result of a run on the machine, or `None` if the interpreter has to do it.
    pub fn run(
        &self,
        key: &[u64],
        is_first: bool,
        mode: Mode,
        found: &mut Found,
    ) -> Result<Option<i64>> {
        let Some(machine) = &self.machine else {
            return Ok(None);
        };
        let steps: u64 = mode.most_steps(&found.budget);
        let mut run = Run {
            is_first,
            found,
            compared: None,
            steps,
        };
        let result: Option<i64> = machine.run(key, &mut run);
        if mode == Mode::Counted {
            let budget: &Budget = &run.found.budget;
            budget.spend(run.steps)?;
        }
        Ok(result)
    }
}
