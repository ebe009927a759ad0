//! A rules file, compiled.

use crate::budget::Budget;
use crate::function::Function;
use crate::game::{Answer, Entry, Features, Move, Options, Position};
use crate::interpreter::{self, tell, Interpreter, Mode};
use crate::machine::Run;
use crate::outline;
use crate::parse::parse;
use crate::search::{Found, Rules};
use crate::shape::{encoded, Shape};
use crate::slips::BelowZero;
use crate::typed::{Program, Type};
use crate::value::{fields, show_call, Kind, Parameter, Value};
use anyhow::{anyhow, bail, ensure, Context, Result};
use itertools::Itertools;
use rhai::Dynamic;
use std::rc::Rc;

/// A game's rules.
pub struct Script {
    interpreter: Interpreter,
    /// For each [`Entry`], the function if the script has it.
    functions: Vec<Option<Function>>,
    parameters: Vec<Parameter>,
    has_input: bool,
    warnings: Vec<String>,
    position_names: Vec<String>,
    pub(crate) shape: Shape,
    features: Features,
    constants: Vec<i64>,
    below_zero: BelowZero,
    pub(crate) budget: Rc<Budget>,
}

impl Script {
    /// Compiles `text`, which messages call `file`. Warnings and `print` go to stderr.
    pub fn compile(file: &str, text: &str, budget: &Rc<Budget>) -> Result<Script> {
        let in_file = || file.to_owned();
        let (rhai, ast, tree, warnings) = parse(text).with_context(in_file)?;
        outline::check_tests(&tree).with_context(in_file)?;
        let features: Features = outline::features(&tree).with_context(in_file)?;
        for warning in &warnings {
            tell(&format!("warning: {file}: {warning}"));
        }
        let position_names: Vec<String> = outline::moves(&tree)?.parameters.clone();
        let interpreter = Interpreter::new(file, rhai, (ast, &tree), position_names.len(), budget)?;
        let kinds: Option<Vec<Kind>> = outline::kinds(&tree, &interpreter)?;
        let parameter = |(at, name): (usize, &String)| Parameter {
            name: name.clone(),
            kind: kinds.as_ref().map_or(
                Kind::Number {
                    min: 0,
                    max: i64::MAX,
                },
                |kinds| kinds[at].clone(),
            ),
        };
        let parameters: Vec<Parameter> = outline::inputs_of(&tree)?
            .parameters
            .iter()
            .enumerate()
            .map(parameter)
            .collect();
        let position_types: Vec<Type> = outline::position_types(&tree, &interpreter, &parameters)?;
        interpreter.shape(&position_types, features);

        let functions: Vec<Option<Function>> =
            Function::all(&tree, &interpreter, &parameters, &position_types, features)?;
        let constants: Vec<i64> = outline::constants(&tree, &interpreter.globals.borrow());
        // What `start` makes of the piles may have an order that matters.
        let kept: &[Parameter] = if functions[Entry::Start as usize].is_some() {
            &[]
        } else {
            &parameters
        };
        Ok(Script {
            shape: Shape::new(position_types, kept, features),
            below_zero: BelowZero::new(&tree, &position_names, &parameters, features),
            interpreter,
            functions,
            parameters,
            has_input: kinds.is_some(),
            warnings,
            position_names,
            features,
            constants,
            budget: budget.clone(),
        })
    }

    /// The same script on Rhai's interpreter alone, against which the fast evaluator is tested.
    pub fn interpreted(mut self) -> Script {
        for function in self.functions.iter_mut().flatten() {
            function.machine = None;
        }
        self
    }

    /// The warnings that compiling it gave.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The problem's input: the parameters of `start`, or else of `moves`.
    pub fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    /// Whether `fn input` states the kinds. Without it, a command may be given a negative number.
    pub fn has_input(&self) -> bool {
        self.has_input
    }

    /// The parameters of `moves`.
    pub fn position_names(&self) -> &[String] {
        &self.position_names
    }

    /// Their types.
    pub fn position_types(&self) -> &[Type] {
        &self.shape.types
    }

    /// What kind of game it is.
    pub fn features(&self) -> Features {
        self.features
    }

    /// The numbers in the rules, written out or computed from constants, in rising order.
    pub fn constants(&self) -> &[i64] {
        &self.constants
    }

    /// Whether the script has this function.
    pub fn has(&self, entry: Entry) -> bool {
        self.functions[entry as usize].is_some()
    }

    /// The function's typed form, or why it has none.
    pub fn typed(&self, entry: Entry) -> Result<&Program, &str> {
        let function = self.functions[entry as usize]
            .as_ref()
            .ok_or("the script has no such function")?;
        function.typed.as_ref().map_err(String::as_str)
    }

    /// The text that the top level gives this name, if it has the name.
    pub fn text_constant(&self, name: &str) -> Result<Option<String>> {
        let text = |value: &Dynamic| match value.as_immutable_string_ref() {
            Ok(text) => Ok(text.to_string()),
            Err(_) => bail!(
                "{}: {name} must be text in double quotes",
                self.interpreter.file
            ),
        };
        self.interpreter
            .globals
            .borrow()
            .get(name)
            .map(text)
            .transpose()
    }

    /// Whether `input` is of the kinds that `input` states, and `valid` holds.
    pub fn is_valid(&self, input: &[Value]) -> Result<bool> {
        let fits = |(parameter, value): (&Parameter, &Value)| parameter.check(value).is_ok();
        if self.has_input && !self.parameters.iter().zip(input).all(fits) {
            return Ok(false);
        }
        Ok(!self.has(Entry::Valid) || self.test(Entry::Valid, input)?)
    }

    /// Whether `fn claim` says that First wins.
    pub fn claim(&self, input: &[Value]) -> Result<bool> {
        self.test(Entry::Claim, input)
    }

    fn test(&self, entry: Entry, input: &[Value]) -> Result<bool> {
        let (name, input) = (entry.name(), self.tidied(input)?);
        let function = self.functions[entry as usize].as_ref();
        let function: &Function = function
            .with_context(|| format!("{}: there is no `fn {name}`", self.interpreter.file))?;
        let run = || -> Result<bool> {
            if let Some(truth) = function.run(
                &encoded(&input),
                true,
                Mode::Counted,
                &mut Found::new(&self.budget),
            )? {
                return Ok(truth != 0);
            }
            let result: Dynamic = self.interpreter.call(name, &input, Mode::Counted)?;
            result.as_bool().map_err(|kind| {
                anyhow!(
                    "{}: line {}: `fn {name}` must give true or false, not a value of type {kind}",
                    self.interpreter.file,
                    function.line
                )
            })
        };
        run().with_context(|| format!("in {}", show_call(name, &input)))
    }

    /// The position in which play starts.
    pub fn start(&self, input: &[Value]) -> Result<Position> {
        let input: Vec<Value> = self.tidied(input)?;
        let Some(function) = &self.functions[Entry::Start as usize] else {
            return Ok(Position {
                values: input,
                is_first: true,
            });
        };
        let run = || -> Result<Vec<Value>> {
            let mut found = Found::new(&self.budget);
            if function
                .run(&encoded(&input), true, Mode::Counted, &mut found)?
                .is_some()
            {
                return Ok(Value::decode(&self.shape.types, &found.numbers));
            }
            let result: Dynamic = self.interpreter.call("start", &input, Mode::Counted)?;
            let values = interpreter::position(&[&result], &self.shape.types);
            values.map_err(|why| {
                anyhow!(
                    "{}: line {}: `fn start` must give a position, but it gives {why}",
                    self.interpreter.file,
                    function.line
                )
            })
        };
        let values: Vec<Value> =
            run().with_context(|| format!("in {}", show_call("start", &input)))?;
        Ok(Position {
            values,
            is_first: true,
        })
    }

    /// `input` with its piles sorted, if it has the right types.
    fn tidied(&self, input: &[Value]) -> Result<Vec<Value>> {
        let types = self.parameters.iter().map(|each| each.kind.value_type());
        ensure!(
            types.eq(input.iter().map(Value::value_type)),
            "the input does not fit the script's parameters"
        );
        let mut input: Vec<Value> = input.to_vec();
        for (value, parameter) in input.iter_mut().zip(&self.parameters) {
            if let (Value::List(items), Kind::Piles { .. }) = (value, &parameter.kind) {
                items.sort_unstable();
            }
        }
        Ok(input)
    }

    /// What one run of `moves` says of `position`.
    pub fn options(&self, position: &Position) -> Result<Options> {
        self.options_in(Mode::Counted, position)
    }

    pub(crate) fn options_in(&self, mode: Mode, position: &Position) -> Result<Options> {
        let (key, mut found) = (self.shape.key(position)?, Found::new(&self.budget));
        self.run_moves(&key, mode, &mut found)
            .with_context(|| format!("at {}", self.show(&key)))?;
        if let Some(value) = found.ending {
            return Ok(Options::End(self.answer(value)));
        }
        let (mut moves, mut parts): (Vec<Move>, Vec<Position>) = (Vec::new(), Vec::new());
        for (key, is_last) in found.keys() {
            parts.extend((!key.is_empty()).then(|| self.shape.position(key)));
            if is_last {
                let gain: i64 = found.gains.get(moves.len()).copied().unwrap_or(0);
                moves.push(Move {
                    gain,
                    parts: std::mem::take(&mut parts),
                });
            }
        }
        Ok(Options::Moves(moves))
    }

    /// The numbers that the start of a run of `moves` compares, in rising order. A script without
    /// a typed form gives none.
    pub fn compared(&self, position: &Position) -> Vec<i64> {
        const MOST_STEPS: u64 = 20_000;
        let mut compared: Vec<i64> = Vec::new();
        let machine = self.functions[Entry::Moves as usize]
            .as_ref()
            .and_then(|moves| moves.machine.as_ref());
        if let (Some(machine), Ok(key)) = (machine, self.shape.key(position)) {
            let (found, steps) = (
                &mut Found::new(&self.budget),
                self.budget.left().min(MOST_STEPS),
            );
            machine.run(
                &key,
                &mut Run {
                    is_first: position.is_first,
                    found,
                    compared: Some(&mut compared),
                    steps,
                },
            );
        }
        compared.into_iter().sorted_unstable().dedup().collect()
    }

    /// What First's points, or the mover's 1, 0 or -1, mean.
    pub(crate) fn answer(&self, value: i64) -> Answer {
        match value {
            _ if self.features.has_scores => Answer::Score(value),
            1.. => Answer::Win,
            0 => Answer::Draw,
            _ => Answer::Lose,
        }
    }

    fn run_moves(&self, key: &[u64], mode: Mode, found: &mut Found) -> Result<()> {
        let is_first: bool = self.shape.is_first(key);
        let interpret = |mode: Mode, found: &mut Found| {
            self.interpreter.moves(
                &Value::decode(&self.shape.types, key),
                is_first,
                mode,
                found,
            )
        };
        let moves: &Function = self.functions[Entry::Moves as usize]
            .as_ref()
            .expect("every script has `moves`");
        if moves.run(key, is_first, mode, found)?.is_none() {
            interpret(mode, found)?;
        }
        if let Some((part, doubt)) =
            self.below_zero
                .doubt(fields(&self.shape.types, key), &self.shape.types, found)
        {
            // Only the interpreter knows the lines.
            if interpret(Mode::Trial, &mut Found::new(&self.budget)).is_ok() {
                let (file, line) = (&self.interpreter.file, self.interpreter.line_of(part));
                tell(&format!(
                    "warning: {file}: line {line}: {} {doubt}",
                    self.show(key)
                ));
            }
        }
        self.shape.sort_piles_of(found);
        Ok(())
    }
}

impl Rules for Script {
    fn moves(&self, key: &[u64], found: &mut Found) -> Result<()> {
        // `split([])` leaves this, which has no move.
        if key.is_empty() {
            return Ok(());
        }
        self.run_moves(key, Mode::Counted, found)?;
        // The search counts points for the player to move.
        if self.features.has_scores && !self.shape.is_first(key) {
            for points in found.gains.iter_mut().chain(&mut found.ending) {
                *points = points
                    .checked_neg()
                    .context("the score overflows 64 bits")?;
            }
        }
        Ok(())
    }

    fn show(&self, key: &[u64]) -> String {
        show_call("moves", &Value::decode(&self.shape.types, key))
    }
}
