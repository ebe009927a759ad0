mod agreement;
mod enumeration;
mod games;
mod slips;

use crate::*;
use std::rc::Rc;

fn compile(text: &str) -> anyhow::Result<Script> {
    Script::compile("g", text, &Rc::new(Budget::new(None)))
}

/// The same script, with nothing left to the machine.
fn interpreted(text: &str) -> Script {
    let mut script = compile(text).unwrap();
    for function in script.functions.iter_mut().flatten() {
        function.machine = None;
    }
    script
}

fn solver(text: &str) -> Solver {
    Solver::new(Rc::new(compile(text).unwrap()), false).unwrap()
}
