//! One of a script's entries, in the fastest form that it has.

use crate::budget::Budget;
use crate::game::{Entry, Features};
use crate::interpreter::{Interpreter, Mode};
use crate::lower::{lower, Source};
use crate::machine::{Machine, Run};
use crate::outline;
use crate::search::Found;
use crate::syntax::tree::Tree;
use crate::typed::{Program, Type};
use crate::value::Parameter;
use anyhow::Result;

pub struct Function {
    pub line: usize,
    /// The typed form, or why there is none.
    pub typed: Result<Program, String>,
    pub machine: Option<Machine>,
}

impl Function {
    /// For each [`Entry`], the function if the script has it.
    pub fn all(
        tree: &Tree,
        interpreter: &Interpreter,
        parameters: &[Parameter],
        position: &[Type],
        features: Features,
    ) -> Result<Vec<Option<Function>>> {
        let source = Source {
            tree,
            globals: &interpreter.globals.borrow(),
            position,
        };
        let input: Vec<Type> = parameters
            .iter()
            .map(|each| each.kind.value_type())
            .collect();
        let function = |entry: Entry| {
            let Some(written) = outline::entry(tree, entry)? else {
                return Ok(None);
            };
            let types: &[Type] = if entry == Entry::Moves {
                position
            } else {
                &input
            };
            let is_test: bool = matches!(entry, Entry::Valid | Entry::Claim);
            let typed: Result<Program, String> = match lower(source, written, entry, types) {
                Ok(typed) if is_test && typed.functions[0].result != Type::Bool => {
                    Err(format!("`fn {}` gives no truth value", entry.name()))
                }
                other => other,
            };
            let machine = typed
                .as_ref()
                .ok()
                .and_then(|program| Machine::new(program, position, features));
            Ok(Some(Function {
                line: written.body.line(),
                typed,
                machine,
            }))
        };
        Entry::ALL.into_iter().map(function).collect()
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
