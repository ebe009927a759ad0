//! From a script's tree to the typed form, for the scripts that it can state exactly.

mod effects;
mod flow;
mod methods;
mod values;

pub use values::operation_of;

use crate::game::Entry;
use crate::interpreter::Globals;
use crate::syntax::tree::{self, Node, Tree};
use crate::typed::{Binary, Expr, Function, Program, Row, Type};

/// The error says what the typed form cannot state.
type Lowered<T> = Result<T, String>;

/// An expression and its type.
type Typed = (Expr, Type);

/// The same, where `None` says that it always jumps away.
type Flow = (Expr, Option<Type>);

const MOST_FUNCTIONS: usize = 200;

/// What becomes of a value.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    Value,
    Dropped,
    /// It is the result of `fn start`.
    Position,
}

/// What lowering reads.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub tree: &'a Tree,
    pub globals: &'a Globals,
    /// The types of a position.
    pub position: &'a [Type],
}

/// Lowers `function`, which plays the part of `entry`, for arguments of these types.
pub fn lower(
    source: Source,
    function: &tree::Function,
    entry: Entry,
    types: &[Type],
) -> Lowered<Program> {
    let mut functions = Functions {
        source,
        may_move: entry == Entry::Moves,
        list: Vec::new(),
        attempts: 0,
    };
    let result_use: Use = match entry {
        Entry::Moves => Use::Dropped,
        Entry::Start => Use::Position,
        Entry::Valid | Entry::Claim => Use::Value,
    };
    functions.instance(function, types, result_use)?;
    let functions = functions.list.into_iter().map(|instance| instance.function);
    Ok(Program {
        functions: functions.collect(),
    })
}

struct Instance {
    key: (String, Vec<Type>, Use),
    /// While it is being lowered, its result is only assumed.
    function: Function,
    is_called: bool,
}

struct Functions<'a> {
    source: Source<'a>,
    may_move: bool,
    list: Vec<Instance>,
    attempts: usize,
}

impl Functions<'_> {
    /// The index and the result of `function` for these arguments.
    fn instance(
        &mut self,
        function: &tree::Function,
        types: &[Type],
        result_use: Use,
    ) -> Lowered<(usize, Type)> {
        let key = (function.name.clone(), types.to_vec(), result_use);
        if let Some(index) = self.list.iter().position(|known| known.key == key) {
            self.list[index].is_called = true;
            return Ok((index, self.list[index].function.result));
        }
        // A function that calls itself needs the type of its result before that is known.
        let guesses: &[Type] = match result_use {
            Use::Value => &[Type::Number, Type::Bool, Type::List, Type::Word],
            Use::Dropped | Use::Position => &[Type::Nothing],
        };
        let index: usize = self.list.len();
        let mut first_refusal: Option<String> = None;
        for &result in guesses {
            self.attempts += 1;
            if self.attempts > MOST_FUNCTIONS {
                return Err("the script has too many functions".to_owned());
            }
            self.list.truncate(index);
            self.list.push(Instance {
                key: key.clone(),
                function: Function {
                    parameters: types.len(),
                    variables: types.to_vec(),
                    result,
                    body: Expr::Fail,
                },
                is_called: false,
            });
            let lowered: Lowered<Function> = Body::lower(self, function, types, result_use);
            let instance: &mut Instance = &mut self.list[index];
            match lowered {
                Ok(done) if done.result == result || !instance.is_called => {
                    instance.function = done;
                    return Ok((index, instance.function.result));
                }
                Err(why) if !instance.is_called => return Err(why),
                other => first_refusal = first_refusal.or(other.err()),
            }
        }
        Err(first_refusal
            .unwrap_or_else(|| format!("`fn {}` has results of several types", function.name)))
    }
}

/// What a name stands for.
#[derive(Clone)]
enum Binding {
    Variable(usize),
    /// A constant array of arrays, which a `for` can run through.
    Rows(Vec<Typed>),
}

/// The state of one function's lowering.
struct Body<'a, 'b> {
    functions: &'a mut Functions<'b>,
    variables: Vec<Type>,
    names: Vec<(String, Binding)>,
    /// Each assignment so far, by its variable.
    assigned: Vec<usize>,
    /// Within an operand, how many variables were made before it. It may not assign these.
    operand: Option<usize>,
    result_use: Use,
    result: Option<Type>,
}

impl Body<'_, '_> {
    fn lower(
        functions: &mut Functions,
        function: &tree::Function,
        types: &[Type],
        result_use: Use,
    ) -> Lowered<Function> {
        let names = function.parameters.iter().cloned();
        let mut body = Body {
            functions,
            variables: types.to_vec(),
            names: names.zip((0..).map(Binding::Variable)).collect(),
            assigned: Vec::new(),
            operand: None,
            result_use,
            result: None,
        };
        let (expr, tail) = body.flow(&function.body, result_use)?;
        Ok(Function {
            parameters: types.len(),
            result: unify(body.result, tail, &function.body)?.unwrap_or(Type::Nothing),
            variables: body.variables,
            body: expr,
        })
    }

    fn new_variable(&mut self, of: Type) -> usize {
        self.variables.push(of);
        self.variables.len() - 1
    }

    fn declare(&mut self, name: &str, of: Type) -> usize {
        let variable: usize = self.new_variable(of);
        self.names
            .push((name.to_owned(), Binding::Variable(variable)));
        variable
    }

    fn binding(&self, name: &str) -> Option<&Binding> {
        let mut names = self.names.iter().rev();
        names
            .find(|(known, _)| known == name)
            .map(|(_, binding)| binding)
    }

    /// What can stand for `value` more than once, after `before` has run.
    fn hold(&mut self, (value, of): Typed, before: &mut Vec<Expr>) -> Expr {
        if matches!(value, Expr::Number(_) | Expr::Items(_)) {
            return value;
        }
        let variable: usize = self.new_variable(of);
        before.push(assign(variable, value));
        Expr::Variable(variable)
    }
}

fn refuse<T>(node: &Node, what: &str) -> Lowered<T> {
    Err(format!("line {} has {what}", node.line()))
}

fn unify(one: Option<Type>, other: Option<Type>, node: &Node) -> Lowered<Option<Type>> {
    match (one, other) {
        (Some(one), Some(other)) if one != other => refuse(node, "values of several types"),
        _ => Ok(one.or(other)),
    }
}

fn binary(operation: Binary, left: Expr, right: Expr) -> Expr {
    let folded: Option<i64> = match (&left, &right) {
        (&Expr::Number(left), &Expr::Number(right)) => operation.apply(left, right),
        _ => None,
    };
    folded.map_or_else(
        || Expr::Binary(operation, Box::new([left, right])),
        Expr::Number,
    )
}

fn plus(expr: Expr, number: i64) -> Expr {
    binary(Binary::Add, expr, Expr::Number(number))
}

fn not(truth: Expr) -> Expr {
    binary(Binary::Equal, truth, Expr::Number(0))
}

fn row<const N: usize>(operation: Row, operands: [Expr; N]) -> Expr {
    Expr::Row(operation, operands.into())
}

fn assign(variable: usize, value: Expr) -> Expr {
    Expr::Assign(variable, Box::new(value))
}

fn choose(condition: Expr, then: Expr, otherwise: Expr) -> Expr {
    Expr::If(Box::new([condition, then, otherwise]))
}

fn nothing() -> Expr {
    Expr::Block(Vec::new())
}

/// `last`, after `before`.
fn after(mut before: Vec<Expr>, last: Expr) -> Expr {
    if before.is_empty() {
        return last;
    }
    before.push(last);
    Expr::Block(before)
}
