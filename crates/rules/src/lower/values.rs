//! Constants, variables and operators.

use super::{binary, choose, not, refuse, row, Binding, Body, Lowered, Typed};
use crate::syntax::tree::{Form, Node};
use crate::typed::{Binary, Expr, Row, Type};
use itertools::Itertools;
use rhai::Dynamic;
use std::rc::Rc;

impl Body<'_, '_> {
    /// A value within a larger expression. The interpreter evaluates those in an order of its own,
    /// so one that changes a variable is not lowered.
    pub(super) fn operand(&mut self, node: &Node) -> Lowered<Typed> {
        let outer: Option<usize> = self.operand.replace(self.variables.len());
        let value: Lowered<Typed> = self.whole_value(node);
        self.operand = outer;
        value
    }

    pub(super) fn operands(&mut self, nodes: &[Node]) -> Lowered<Vec<Typed>> {
        nodes.iter().map(|node| self.operand(node)).collect()
    }

    pub(super) fn typed(&mut self, node: &Node, wanted: Type) -> Lowered<Expr> {
        match self.operand(node)? {
            (expr, of) if of == wanted => Ok(expr),
            _ => refuse(node, "a value of the wrong type"),
        }
    }

    /// An expression that only gives a value.
    pub(super) fn plain(&mut self, node: &Node) -> Lowered<Typed> {
        Ok(match (&node.form, &node.parts[..]) {
            (&Form::Number(number), _) => (Expr::Number(number), Type::Number),
            (&Form::Bool(truth), _) => (Expr::Number(truth.into()), Type::Bool),
            (&Form::Letter(letter), _) => (Expr::Number(code(letter)), Type::Letter),
            (Form::Text(text), _) => word(text),
            (Form::Variable(name), _) => match self.binding(name) {
                Some(&Binding::Variable(variable)) => {
                    (Expr::Variable(variable), self.variables[variable])
                }
                Some(Binding::Rows(_)) => return refuse(node, "a list of lists"),
                None => match self.functions.source.globals.get(name).and_then(constant) {
                    Some(value) => value,
                    None => {
                        return refuse(node, &format!("`{name}`, which is no number, list or word"))
                    }
                },
            },
            (Form::Array, items) => match array(self.operands(items)?) {
                Some(array) => array,
                None => return refuse(node, "a list of other things than numbers"),
            },
            (Form::Operator(sign), operands) if sign == "&&" || sign == "||" => {
                let operands: Vec<Expr> = operands
                    .iter()
                    .map(|each| self.typed(each, Type::Bool))
                    .try_collect()?;
                let join = |rest: Expr, first: Expr| match sign.as_str() {
                    "&&" => choose(first, rest, Expr::Number(0)),
                    _ => choose(first, Expr::Number(1), rest),
                };
                (
                    operands
                        .into_iter()
                        .rev()
                        .reduce(join)
                        .unwrap_or(Expr::Fail),
                    Type::Bool,
                )
            }
            (Form::Operator(sign), [operand]) => match (sign.as_str(), self.operand(operand)?) {
                ("!", (truth, Type::Bool)) => (not(truth), Type::Bool),
                ("-", (number, Type::Number)) => (
                    binary(Binary::Subtract, Expr::Number(0), number),
                    Type::Number,
                ),
                _ => return refuse(node, &format!("`{sign}` on this type")),
            },
            (Form::Operator(sign), [left, right]) => {
                let (left, right) = (self.operand(left)?, self.operand(right)?);
                self.operation(sign, left, right, node)?
            }
            (Form::Index, [whole, index]) => self.index(whole, index)?,
            (Form::Call(name) | Form::Method(name) | Form::Property(name), _) => {
                self.built_in(name, node)?
            }
            (Form::Other(what), _) => return refuse(node, what),
            (Form::Switch, _) => return refuse(node, "`switch`"),
            _ => return refuse(node, "an expression that only the interpreter knows"),
        })
    }

    fn index(&mut self, whole: &Node, index: &Node) -> Lowered<Typed> {
        let (whole, of) = self.operand(whole)?;
        match of.item() {
            Some(item) => Ok((
                row(Row::Item, [whole, self.typed(index, Type::Number)?]),
                item,
            )),
            None => refuse(index, "an index into a number"),
        }
    }

    pub(super) fn operation(
        &mut self,
        sign: &str,
        left: Typed,
        right: Typed,
        node: &Node,
    ) -> Lowered<Typed> {
        use Type::{Bool, Letter, Number, Word};
        let Some(operation) = operation_of(sign) else {
            return refuse(node, &format!("`{sign}`"));
        };
        let is_equality: bool = matches!(operation, Binary::Equal | Binary::NotEqual);
        let is_comparison: bool = crate::interpreter::COMPARISONS.contains(&sign);
        let is_logic: bool = matches!(operation, Binary::And | Binary::Or | Binary::Xor);
        let as_word = |(expr, of): Typed| {
            if of == Letter {
                row(Row::Of, [expr])
            } else {
                expr
            }
        };
        let is_text = |of: Type| of == Letter || of == Word;
        let are_rows: bool =
            left.1 == right.1 && left.1.item().is_some() || is_text(left.1) && is_text(right.1);
        Ok(match (left.1, right.1) {
            (Number, Number) | (Letter, Letter) if is_comparison => {
                (binary(operation, left.0, right.0), Bool)
            }
            (Bool, Bool) if is_equality || is_logic => (binary(operation, left.0, right.0), Bool),
            (Number, Number) => (binary(operation, left.0, right.0), Number),
            _ if are_rows && is_equality => {
                let equal: Expr = row(Row::Equal, [as_word(left), as_word(right)]);
                (
                    if operation == Binary::Equal {
                        equal
                    } else {
                        not(equal)
                    },
                    Bool,
                )
            }
            (of, _) if are_rows && operation == Binary::Add => (
                row(Row::Joined, [as_word(left), as_word(right)]),
                if of == Letter { Word } else { of },
            ),
            _ => return refuse(node, &format!("`{sign}` on these types")),
        })
    }

    /// The rows of a constant array of arrays.
    pub(super) fn constant_rows(&mut self, node: &Node) -> Option<Vec<Typed>> {
        let rows: Vec<Typed> = match (node.variable(), &node.form) {
            (Some(name), _) => match self.binding(name) {
                Some(Binding::Rows(rows)) => rows.clone(),
                Some(Binding::Variable(_)) => return None,
                None => {
                    let rows = self
                        .functions
                        .source
                        .globals
                        .get(name)?
                        .as_array_ref()
                        .ok()?;
                    rows.iter().map(constant).collect::<Option<_>>()?
                }
            },
            (_, Form::Array)
                if node
                    .parts
                    .iter()
                    .all(|inner| matches!(inner.form, Form::Array | Form::Text(_))) =>
            {
                self.operands(&node.parts).ok()?
            }
            _ => return None,
        };
        let are_rows: bool = rows.iter().all(|row| matches!(row.0, Expr::Items(_)));
        (are_rows && !rows.is_empty()).then_some(rows)
    }
}

pub fn operation_of(sign: &str) -> Option<Binary> {
    Some(match sign {
        "+" => Binary::Add,
        "-" => Binary::Subtract,
        "*" => Binary::Multiply,
        "/" => Binary::Divide,
        "%" => Binary::Remainder,
        "**" => Binary::Power,
        "<<" => Binary::ShiftLeft,
        ">>" => Binary::ShiftRight,
        "&" => Binary::And,
        "|" => Binary::Or,
        "^" => Binary::Xor,
        "==" => Binary::Equal,
        "!=" => Binary::NotEqual,
        "<" => Binary::Less,
        "<=" => Binary::LessOrEqual,
        ">" => Binary::Greater,
        ">=" => Binary::GreaterOrEqual,
        _ => return None,
    })
}

fn code(letter: char) -> i64 {
    u32::from(letter).into()
}

fn word(text: &str) -> Typed {
    (
        Expr::Items(Rc::new(text.chars().map(code).collect())),
        Type::Word,
    )
}

/// The type of an array of these.
pub(super) fn array_of(item: Type) -> Option<Type> {
    [Type::List, Type::Flags]
        .into_iter()
        .find(|array| array.item() == Some(item))
}

fn array(items: Vec<Typed>) -> Option<Typed> {
    let item: Type = items.first().map_or(Type::Number, |first| first.1);
    let of: Type = array_of(item).filter(|_| items.iter().all(|each| each.1 == item))?;
    let number = |(expr, _): &Typed| match *expr {
        Expr::Number(number) => Some(number),
        _ => None,
    };
    Some(match items.iter().map(number).collect() {
        Some(numbers) => (Expr::Items(Rc::new(numbers)), of),
        None => (
            Expr::Row(Row::Of, items.into_iter().map(|each| each.0).collect()),
            of,
        ),
    })
}

/// A value of the top level.
fn constant(value: &Dynamic) -> Option<Typed> {
    if let Ok(items) = value.as_array_ref() {
        return array(items.iter().map(constant).collect::<Option<_>>()?);
    }
    let number = value.as_int().map(|number| (number, Type::Number));
    let truth = || value.as_bool().map(|truth| (truth.into(), Type::Bool));
    let letter = || value.as_char().map(|letter| (code(letter), Type::Letter));
    match number.or_else(|_| truth()).or_else(|_| letter()) {
        Ok((number, of)) => Some((Expr::Number(number), of)),
        Err(_) => value.as_immutable_string_ref().ok().map(|text| word(&text)),
    }
}
