//! Constants, variables and operators.

use super::build::{binary, choose, negated, not, row, ONE, ZERO};
use super::{refuse, Binding, Body, Lowered, Typed};
use crate::syntax::tree::{Form, Node, COMPARISONS};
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

    pub(super) fn arguments(&mut self, nodes: &[Node]) -> Lowered<(Vec<Expr>, Vec<Type>)> {
        Ok(self.operands(nodes)?.into_iter().unzip())
    }

    pub(super) fn number(&mut self, node: &Node) -> Lowered<Expr> {
        self.typed(node, Type::Number)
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
            (Form::Variable(name), _) => self.variable(name, node)?,
            (Form::Array, items) => match array(self.operands(items)?) {
                Some(array) => array,
                None => return refuse(node, "a list of other things than numbers"),
            },
            (Form::Operator(sign), operands) if sign == "&&" || sign == "||" => {
                let truths = operands.iter().map(|each| self.typed(each, Type::Bool));
                let truths: Vec<Expr> = truths.try_collect()?;
                let join = |rest: Expr, first: Expr| match sign.as_str() {
                    "&&" => choose(first, rest, ZERO),
                    _ => choose(first, ONE, rest),
                };
                let joined: Option<Expr> = truths.into_iter().rev().reduce(join);
                (joined.unwrap_or(Expr::Fail), Type::Bool)
            }
            (Form::Operator(sign), [operand]) => match (sign.as_str(), self.operand(operand)?) {
                ("!", (truth, Type::Bool)) => (not(truth), Type::Bool),
                ("-", (number, Type::Number)) => (negated(number), Type::Number),
                _ => return refuse(node, &format!("`{sign}` on this type")),
            },
            (Form::Operator(sign), [left, right]) => {
                operation(sign, self.operand(left)?, self.operand(right)?, node)?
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

    fn variable(&self, name: &str, node: &Node) -> Lowered<Typed> {
        match self.binding(name) {
            Some(&Binding::Variable(at)) => Ok((Expr::Variable(at), self.variables[at])),
            Some(Binding::Rows(_)) => refuse(node, "a list of lists"),
            None => match self.source.globals.get(name).and_then(constant) {
                Some(value) => Ok(value),
                None => refuse(node, &format!("`{name}`, which is no number, list or word")),
            },
        }
    }

    fn index(&mut self, whole: &Node, index: &Node) -> Lowered<Typed> {
        let (whole, of) = self.operand(whole)?;
        match of.item() {
            Some(item) => Ok((row(Row::Item, [whole, self.number(index)?]), item)),
            None => refuse(index, "an index into a number"),
        }
    }

    /// The rows of a constant array of arrays.
    pub(super) fn constant_rows(&mut self, node: &Node) -> Option<Vec<Typed>> {
        let is_row = |inner: &Node| matches!(inner.form, Form::Array | Form::Text(_));
        let rows: Vec<Typed> = match &node.form {
            Form::Variable(name) => match self.binding(name) {
                Some(Binding::Rows(rows)) => rows.clone(),
                Some(Binding::Variable(_)) => return None,
                None => constants(self.source.globals.get(name)?)?,
            },
            Form::Array if node.parts.iter().all(is_row) => self.operands(&node.parts).ok()?,
            _ => return None,
        };
        let are_rows: bool = rows.iter().all(|row| matches!(row.0, Expr::Items(_)));
        (are_rows && !rows.is_empty()).then_some(rows)
    }
}

pub(super) fn operation(sign: &str, left: Typed, right: Typed, node: &Node) -> Lowered<Typed> {
    use Type::{Bool, Letter, Number, Word};
    let Some(operation) = operation_of(sign) else {
        return refuse(node, &format!("`{sign}`"));
    };
    let of: Type = match (left.1, right.1, sign) {
        (Number, Number, _) | (Letter, Letter, _) if COMPARISONS.contains(&sign) => Bool,
        (Bool, Bool, "==" | "!=" | "&" | "|" | "^") => Bool,
        (Number, Number, _) => Number,
        _ => {
            let as_row = |(expr, of): Typed| match of {
                Letter => (row(Row::Of, [expr]), Word),
                _ => (expr, of),
            };
            let ((left, of), (right, other)) = (as_row(left), as_row(right));
            return match (sign, of == other && of.item().is_some()) {
                ("==", true) => Ok((row(Row::Equal, [left, right]), Bool)),
                ("!=", true) => Ok((not(row(Row::Equal, [left, right])), Bool)),
                ("+", true) => Ok((row(Row::Joined, [left, right]), of)),
                _ => refuse(node, &format!("`{sign}` on these types")),
            };
        }
    };
    Ok((binary(operation, left.0, right.0), of))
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
    let letters: Vec<i64> = text.chars().map(code).collect();
    (Expr::Items(Rc::new(letters)), Type::Word)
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
    let array: Expr = match items.iter().map(number).collect() {
        Some(numbers) => Expr::Items(Rc::new(numbers)),
        None => Expr::Row(Row::Of, items.into_iter().map(|each| each.0).collect()),
    };
    Some((array, of))
}

/// The items of an array of the top level.
fn constants(value: &Dynamic) -> Option<Vec<Typed>> {
    value.as_array_ref().ok()?.iter().map(constant).collect()
}

/// A value of the top level.
fn constant(value: &Dynamic) -> Option<Typed> {
    if let Some(items) = constants(value) {
        return array(items);
    }
    let number = value.as_int().map(|number| (number, Type::Number));
    let truth = || value.as_bool().map(|truth| (truth.into(), Type::Bool));
    let letter = || value.as_char().map(|letter| (code(letter), Type::Letter));
    match number.or_else(|_| truth()).or_else(|_| letter()) {
        Ok((number, of)) => Some((Expr::Number(number), of)),
        Err(_) => value.as_immutable_string_ref().ok().map(|text| word(&text)),
    }
}
