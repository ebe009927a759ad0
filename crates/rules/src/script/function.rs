//! One of a script's entries, in the fastest form that it has.

use crate::game::{Entry, Features};
use crate::interpreter::Mode;
use crate::lower::{lower, Source};
use crate::machine::{Machine, Run};
use crate::search::Found;
use crate::syntax::tree::Function as Written;
use crate::typed::{Program, Type};
use anyhow::Result;

pub struct Function {
    pub line: usize,
    /// The typed form, or why there is none.
    pub typed: Result<Program, String>,
    pub machine: Option<Machine>,
}

impl Function {
    /// `written` in the part of `entry`, for arguments of these `types`.
    pub fn new(
        source: Source,
        written: &Written,
        entry: Entry,
        types: &[Type],
        features: Features,
    ) -> Function {
        let is_test: bool = matches!(entry, Entry::Valid | Entry::Claim);
        let typed: Result<Program, String> = match lower(source, written, entry, types) {
            Ok(typed) if is_test && typed.functions[0].result != Type::Bool => {
                Err(format!("`fn {}` gives no truth value", entry.name()))
            }
            other => other,
        };
        let compile = |program: &Program| Machine::new(program, source.position, features);
        Function {
            line: written.body.line(),
            machine: typed.as_ref().ok().and_then(compile),
            typed,
        }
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
        let mut run = Run::new(is_first, mode.most_steps(&found.budget), found);
        let result: Option<i64> = machine.run(key, &mut run);
        if mode == Mode::Counted {
            run.found.budget.spend(run.steps)?;
        }
        Ok(result)
    }
}
