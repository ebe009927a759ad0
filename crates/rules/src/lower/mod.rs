//! From a script's tree to the typed form, for the scripts that it can state exactly.

mod build;
mod effects;
mod flow;
mod loops;
mod methods;
mod values;

pub use values::operation_of;

use crate::game::Entry;
use crate::interpreter::Globals;
use crate::syntax::tree::{Function as Written, Node, Tree};
use crate::typed::{Expr, Function, Program, Type};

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
pub fn lower(source: Source, function: &Written, entry: Entry, types: &[Type]) -> Lowered<Program> {
    let mut all = Functions {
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
    all.instance(function, types, result_use)?;
    let functions: Vec<Function> = all.list.into_iter().map(|it| it.function).collect();
    Ok(Program { functions })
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
        written: &Written,
        types: &[Type],
        usage: Use,
    ) -> Lowered<(usize, Type)> {
        let key = (written.name.clone(), types.to_vec(), usage);
        if let Some(index) = self.list.iter().position(|known| known.key == key) {
            self.list[index].is_called = true;
            return Ok((index, self.list[index].function.result));
        }
        // A function that calls itself needs the type of its result before that is known.
        let guesses: &[Type] = match usage {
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
            let lowered: Lowered<Function> = self.function(written, types, usage);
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
        let unlike = || format!("`fn {}` has results of several types", written.name);
        Err(first_refusal.unwrap_or_else(unlike))
    }

    fn function(&mut self, written: &Written, types: &[Type], usage: Use) -> Lowered<Function> {
        let names = written.parameters.iter().cloned();
        let mut body = Body {
            source: self.source,
            functions: self,
            before: Vec::new(),
            variables: types.to_vec(),
            names: names.zip((0..).map(Binding::Variable)).collect(),
            assigned: Vec::new(),
            operand: None,
            result_use: usage,
            result: None,
        };
        let (expr, tail) = body.flow(&written.body, usage)?;
        Ok(Function {
            parameters: types.len(),
            result: unify(body.result, tail, &written.body)?.unwrap_or(Type::Nothing),
            variables: body.variables,
            body: expr,
        })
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
    source: Source<'b>,
    functions: &'a mut Functions<'b>,
    /// What has to run before the node that is being lowered.
    before: Vec<Expr>,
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
        Some(&self.names.iter().rfind(|(known, _)| known == name)?.1)
    }

    /// What can stand for `value` more than once in the node that is being lowered.
    fn hold(&mut self, value: Expr, of: Type) -> Expr {
        if matches!(value, Expr::Number(_) | Expr::Items(_)) {
            return value;
        }
        let variable: usize = self.new_variable(of);
        self.before.push(build::assign(variable, value));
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
