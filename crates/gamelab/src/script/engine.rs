//! Rhai, with `to` and `split` added, and with limits.

use super::{count_of_numbers, signed};
use crate::budget::{Budget, DEFAULT_STEPS};
use crate::search::Found;
use crate::terminal::tell;
use anyhow::{anyhow, Result};
use rhai::{Array, CallFnOptions, Dynamic, EvalAltResult, Scope, AST};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// One run of a function may take this share of the steps, so an endless loop is stopped early.
const RUNS_IN_A_BUDGET: u64 = 10;
/// An operation on a long array is a single step, so by default a run is also timed.
const LONGEST_RUN: Duration = Duration::from_secs(5);
const STEPS_BETWEEN_CHECKS: u64 = 256;
/// What calling a function from outside costs.
const STEPS_FOR_A_RUN: u64 = 10;
const LONGEST_ARRAY: usize = 1 << 20;
/// For calls and for expressions. It keeps Rhai's recursion within the stack.
const DEEPEST: usize = 100;

type RhaiResult<T> = Result<T, Box<EvalAltResult>>;

/// What the running function has done so far.
#[derive(Default)]
struct Run {
    /// How many numbers a position has.
    width: Cell<usize>,
    /// The parts that its moves leave, end to end.
    numbers: RefCell<Vec<u64>>,
    /// How many parts each move leaves.
    moves: RefCell<Vec<usize>>,
    steps: Cell<u64>,
    since: Cell<Option<Instant>>,
}

impl Run {
    fn to(&self, position: &[i64]) -> RhaiResult<()> {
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

    fn split(&self, function: &str, parts: &[Dynamic]) -> RhaiResult<()> {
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
    fn step(&self, most: u64, longest: Duration) -> Option<Dynamic> {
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

/// A compiled script.
pub struct Engine {
    file: String,
    rhai: rhai::Engine,
    ast: AST,
    run: Rc<Run>,
    budget: Rc<Budget>,
}

impl Engine {
    pub fn compile(file: &str, text: &str, budget: &Rc<Budget>) -> Result<Engine> {
        let run: Rc<Run> = Rc::default();
        let mut engine = Engine {
            file: file.to_owned(),
            rhai: new_rhai(&run, budget),
            ast: AST::empty(),
            run,
            budget: budget.clone(),
        };
        engine.ast = engine
            .bind_globals(text)
            .map_err(|error| engine.explain(*error))?;
        Ok(engine)
    }

    /// Rhai's functions cannot see what the top level defines, unless it is compiled into them.
    fn bind_globals(&self, text: &str) -> RhaiResult<AST> {
        let (mut globals, mut constants) = (Scope::new(), Scope::new());
        self.rhai.run_with_scope(&mut globals, text)?;
        for (name, _, value) in globals.iter().collect::<Vec<_>>() {
            constants.push_constant_dynamic(name, value);
        }
        let functions: AST = self.rhai.compile(text)?.clone_functions_only();
        Ok(self
            .rhai
            .optimize_ast(&constants, functions, rhai::OptimizationLevel::Simple))
    }

    /// The parameters of each function that is called `name`.
    pub fn parameters<'a>(&'a self, name: &'a str) -> impl Iterator<Item = Vec<String>> + 'a {
        let functions = self
            .ast
            .iter_functions()
            .filter(move |function| function.name == name);
        functions.map(|function| function.params.iter().map(ToString::to_string).collect())
    }

    pub fn expect_positions_of(&self, width: usize) {
        self.run.width.set(width);
    }

    /// Runs `function`, and leaves its steps unpaid.
    fn run(&self, function: &str, numbers: &[u64]) -> Result<Dynamic> {
        self.run.numbers.borrow_mut().clear();
        self.run.moves.borrow_mut().clear();
        self.run.steps.set(STEPS_FOR_A_RUN);
        self.run.since.set(None);
        let options = CallFnOptions::new().eval_ast(false);
        let arguments: Vec<i64> = signed(numbers).collect();
        self.rhai
            .call_fn_with_options(options, &mut Scope::new(), &self.ast, function, arguments)
            .map_err(|error| self.explain(*error))
    }

    pub fn call(&self, function: &str, numbers: &[u64]) -> Result<Dynamic> {
        let result: Dynamic = self.run(function, numbers)?;
        self.budget.spend(self.run.steps.get())?;
        Ok(result)
    }

    pub fn moves(&self, position: &[u64], found: &mut Found) -> Result<()> {
        let result: Dynamic = self.call("moves", position)?;
        let (numbers, moves) = (self.run.numbers.borrow(), self.run.moves.borrow());
        anyhow::ensure!(
            !result.is_array(),
            "{}: `fn moves` gave back an array; call to(...) for each move instead",
            self.file
        );
        let mut parts = numbers.chunks(position.len());
        for &count in moves.iter() {
            if count == 0 {
                found.to(&[])?;
            }
            for (part, left) in parts.by_ref().take(count).zip((0..count).rev()) {
                found.part(part, left == 0)?;
            }
        }
        Ok(())
    }

    /// The error's cause, after its file and line.
    fn explain(&self, mut error: EvalAltResult) -> anyhow::Error {
        let mut line: Option<usize> = error.take_position().line();
        while let EvalAltResult::ErrorInFunctionCall(_, _, inner, _) = error {
            error = *inner;
            line = error.take_position().line().or(line);
        }
        let cause: String = match error {
            EvalAltResult::ErrorRuntime(why, _) | EvalAltResult::ErrorTerminated(why, _) => {
                why.to_string()
            }
            EvalAltResult::ErrorFunctionNotFound(call, _) if call.starts_with("to (") => format!(
                "`to` takes {}, as `fn moves` does, but the call is {call}",
                count_of_numbers(self.run.width.get())
            ),
            EvalAltResult::ErrorFunctionNotFound(call, _) if call.starts_with("split (") => {
                format!(
                    "`split` takes one array of parts, as in split([2, 3]), but the call is {call}"
                )
            }
            EvalAltResult::ErrorStackOverflow(_) => {
                format!("calls are nested over {DEEPEST} deep; `fn moves` lists the next positions, and need not call itself")
            }
            other => other.to_string(),
        };
        match line {
            Some(line) => anyhow!("{}: line {line}: {cause}", self.file),
            None => anyhow!("{}: {cause}", self.file),
        }
    }
}

/// Rhai has no function for files, and this build of it has no `import`.
fn new_rhai(run: &Rc<Run>, budget: &Budget) -> rhai::Engine {
    let mut rhai = rhai::Engine::new();
    rhai.set_max_call_levels(DEEPEST)
        .set_max_expr_depths(DEEPEST, DEEPEST)
        .set_max_array_size(LONGEST_ARRAY)
        .set_max_map_size(LONGEST_ARRAY)
        .set_max_string_size(LONGEST_ARRAY)
        .disable_symbol("eval")
        .on_print(|text| tell(format_args!("{text}\n")))
        .on_debug(|text, _, _| tell(format_args!("{text}\n")))
        .register_fn("sleep", |_: i64| ())
        .register_fn("sleep", |_: f64| ());

    let most: u64 = budget.asked.unwrap_or(0).max(DEFAULT_STEPS) / RUNS_IN_A_BUDGET;
    let longest: Duration = budget.asked.map_or(LONGEST_RUN, |_| Duration::MAX);
    let [steps, one, two, three, four, array, split] = [(); 7].map(|()| run.clone());
    rhai.on_progress(move |_| steps.step(most, longest))
        .register_fn("to", move |a: i64| one.to(&[a]))
        .register_fn("to", move |a: i64, b: i64| two.to(&[a, b]))
        .register_fn("to", move |a: i64, b: i64, c: i64| three.to(&[a, b, c]))
        .register_fn("to", move |a: i64, b: i64, c: i64, d: i64| {
            four.to(&[a, b, c, d])
        })
        .register_fn("to", move |position: Array| {
            array.split("to", &[position.into()])
        })
        .register_fn("split", move |parts: Array| split.split("split", &parts));
    rhai
}
