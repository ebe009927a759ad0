//! Rhai, with `to` and `split` added, and with limits.

use super::run::Run;
use super::{count_of_numbers, habits, shift, signed};
use crate::budget::{Budget, DEFAULT_STEPS};
use crate::search::Found;
use crate::terminal::tell;
use anyhow::{anyhow, ensure, Result};
use rhai::{Array, CallFnOptions, Dynamic, EvalAltResult, ParseError, Scope, AST};
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

/// One run of a function may take this share of the steps, so an endless loop is stopped early.
const RUNS_IN_A_BUDGET: u64 = 10;
/// An operation on a long array is a single step, so by default a run is also timed.
const LONGEST_RUN: Duration = Duration::from_secs(5);
const LONGEST_ARRAY: usize = 1 << 20;
/// For calls and for expressions. It keeps Rhai's recursion within the stack.
const DEEPEST: usize = 100;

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
        let mut rhai: rhai::Engine = new_rhai(&run, budget);
        let checked: String = shift::check_in(text, &mut rhai);
        let ast: AST = rhai.compile(checked).map_err(|ParseError(cause, place)| {
            let line: usize = place.line().unwrap_or(1);
            let remedy = text.lines().nth(line - 1).and_then(habits::remedy);
            let remedy: String = remedy.map_or_else(String::new, |remedy| format!("; {remedy}"));
            anyhow!("{file}: line {line}: Syntax error: {cause}{remedy}")
        })?;
        Ok(Engine {
            file: file.to_owned(),
            rhai,
            ast,
            run,
            budget: budget.clone(),
        })
    }

    /// Runs what stands outside the functions, in a game whose positions are `width` numbers.
    pub fn run_top_level(&mut self, width: usize) -> Result<()> {
        self.run.width.set(width);
        // The top level may itself call a function that reads a constant.
        let constants = self.ast.iter_literal_variables(true, false);
        self.share(
            constants
                .map(|(name, _, value)| (name.to_owned(), value))
                .collect(),
        );
        let mut scope = Scope::new();
        self.rhai
            .run_ast_with_scope(&mut scope, &self.ast)
            .map_err(|error| self.explain(*error))?;
        self.share(
            scope
                .into_iter()
                .map(|(name, value, _)| (name, value))
                .collect(),
        );
        Ok(())
    }

    /// Rhai's functions cannot see the top level, so it is handed to them, read-only, wherever
    /// they have no variable of the name.
    fn share(&mut self, mut globals: HashMap<String, Dynamic>) {
        if globals.is_empty() {
            return;
        }
        for value in globals.values_mut() {
            // Shared, so that reading an item does not copy its array.
            *value = value.take().flatten().into_read_only().into_shared();
        }
        // Rhai marks this hook as deprecated only to say that it may change.
        #[allow(deprecated)]
        self.rhai.on_var(move |name, _, context| {
            Ok(globals
                .get(name)
                .filter(|_| !context.scope().contains(name))
                .cloned())
        });
    }

    /// The parameters of each function that is called `name`.
    pub fn parameters<'a>(&'a self, name: &'a str) -> impl Iterator<Item = Vec<String>> + 'a {
        let functions = self
            .ast
            .iter_functions()
            .filter(move |function| function.name == name);
        functions.map(|function| function.params.iter().map(ToString::to_string).collect())
    }

    pub fn call(&self, function: &str, numbers: &[u64]) -> Result<Dynamic> {
        self.run.begin();
        let options = CallFnOptions::new().eval_ast(false);
        let arguments: Vec<i64> = signed(numbers).collect();
        let result: Dynamic = self
            .rhai
            .call_fn_with_options(options, &mut Scope::new(), &self.ast, function, arguments)
            .map_err(|error| self.explain(*error))?;
        self.budget.spend(self.run.steps.get())?;
        Ok(result)
    }

    pub fn moves(&self, position: &[u64], found: &mut Found) -> Result<()> {
        let result: Dynamic = self.call("moves", position)?;
        let (numbers, moves) = (self.run.numbers.borrow(), self.run.moves.borrow());
        ensure!(
            !moves.is_empty() || !result.as_array_ref().is_ok_and(|array| !array.is_empty()),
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
            EvalAltResult::ErrorFunctionNotFound(call, _) if call.starts_with(['&', '|', '^']) => {
                format!(
                    "Function not found: {call}; comparisons come first, so write `(n & 1) == 0`"
                )
            }
            EvalAltResult::ErrorFunctionNotFound(call, _)
                if call.starts_with(char::is_alphabetic) =>
            {
                format!("Function not found: {call}; Rhai has few functions for integers, so write it as a `fn` of your own")
            }
            EvalAltResult::ErrorMismatchDataType(wanted, found, _) if wanted == "bool" => {
                format!("a condition must be true or false, not a value of type {found}; compare it, as in `n != 0`")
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
