//! The built-in functions that only give a value.

use super::build::{assign, binary, choose, negated, not, plus, row};
use super::build::{NOTHING, ONE, THE_END, ZERO};
use super::values::array_of;
use super::{refuse, Binding, Body, Lowered, Typed};
use crate::syntax::tree::{Form, Node};
use crate::typed::{Binary, Expr, Row, Type};
use std::rc::Rc;
use Type::{Bool, Letter, List, Number, Word};

const PROPERTIES: [&str; 4] = ["len", "is_empty", "is_odd", "is_even"];

/// The operation and its result, for a method of a row that takes its arguments as they are.
fn on_row(name: &str, types: &[Type]) -> Option<(Row, Type)> {
    let (&of, rest) = types.split_first()?;
    let item: Type = of.item()?;
    Some(match (name, of, rest) {
        ("len", _, []) => (Row::Length, Number),
        ("sum", List, []) => (Row::Sum, Number),
        ("xor", List, []) => (Row::Xor, Number),
        ("min", List | Word, []) => (Row::Min, item),
        ("max", List | Word, []) => (Row::Max, item),
        ("sorted", List | Word, []) => (Row::Sorted, of),
        ("reversed", _, []) => (Row::Reversed, of),
        ("without", _, [Number]) => (Row::Without, of),
        ("changed", ..) if rest == [Number, item] => (Row::Changed, of),
        ("index_of", ..) if rest == [item] => (Row::IndexOf, Number),
        _ => return None,
    })
}

/// Whether `name` takes a slice of a value of this type.
fn slices(name: &str, of: Type) -> bool {
    name == "extract" && of.item().is_some() || name == "sub_string" && of == Word
}

impl Body<'_, '_> {
    pub(super) fn built_in(&mut self, name: &str, node: &Node) -> Lowered<Typed> {
        if matches!(node.form, Form::Property(_)) && !PROPERTIES.contains(&name) {
            return refuse(node, &format!("`.{name}`"));
        }
        let is_range = |node: &Node| matches!(node.operator(), Some(".." | "..="));
        match &node.parts[..] {
            [whole, closure, rest @ ..] if matches!(closure.form, Form::Closure(_)) => {
                self.with_closure(name, whole, closure, rest)
            }
            [range, number] if name == "contains" && is_range(range) => {
                self.in_range(range, number)
            }
            [whole, range] if is_range(range) => match (self.range(range)?, self.operand(whole)?) {
                (Some([first, last, _]), (whole, of)) if slices(name, of) => {
                    Ok((row(Row::Slice, [whole, first, plus(last, 1)]), of))
                }
                _ => refuse(node, &format!("this call of `{name}`")),
            },
            _ => self.with_values(name, node),
        }
    }

    fn with_values(&mut self, name: &str, node: &Node) -> Lowered<Typed> {
        let (mut arguments, types) = self.arguments(&node.parts)?;
        if let Some((operation, of)) = on_row(name, &types) {
            return Ok((Expr::Row(operation, arguments), of));
        }
        let mut next = || arguments.remove(0);
        Ok(match (name, &types[..]) {
            ("first", []) if self.functions.may_move => (Expr::First, Bool),
            ("min", [Number, Number]) => (binary(Binary::Min, next(), next()), Number),
            ("max", [Number, Number]) => (binary(Binary::Max, next(), next()), Number),
            ("abs", [Number]) => {
                let number: Expr = self.hold(next(), Number);
                (binary(Binary::Max, number.clone(), negated(number)), Number)
            }
            ("is_odd", [Number]) => (binary(Binary::And, next(), ONE), Bool),
            ("is_even", [Number]) => (not(binary(Binary::And, next(), ONE)), Bool),
            ("to_int", [Letter | Number]) => (next(), Number),
            ("to_string", [Letter]) => (row(Row::Of, [next()]), Word),
            ("is_empty", [of]) if of.item().is_some() => (not(row(Row::Length, [next()])), Bool),
            ("contains", &[of, sought]) if of.item() == Some(sought) => {
                let index: Expr = row(Row::IndexOf, [next(), next()]);
                (binary(Binary::GreaterOrEqual, index, ZERO), Bool)
            }
            (_, &[of, Number]) if slices(name, of) => {
                (row(Row::Slice, [next(), next(), THE_END]), of)
            }
            (_, &[of, Number, Number]) if slices(name, of) => {
                let (whole, from) = (next(), self.hold(next(), Number));
                let end: Expr = binary(Binary::Add, from.clone(), next());
                (row(Row::Slice, [whole, from, end]), of)
            }
            _ => return refuse(node, &format!("this call of `{name}`")),
        })
    }

    fn in_range(&mut self, range: &Node, number: &Node) -> Lowered<Typed> {
        let (Some([first, last, _]), number) = (self.range(range)?, self.number(number)?) else {
            return refuse(range, "this range");
        };
        let number: Expr = self.hold(number, Number);
        let above: Expr = binary(Binary::LessOrEqual, first, number.clone());
        let below: Expr = binary(Binary::LessOrEqual, number, last);
        Ok((binary(Binary::And, above, below), Bool))
    }

    /// `filter`, `map`, `some`, `all` and `reduce`, as loops.
    fn with_closure(
        &mut self,
        name: &str,
        whole: &Node,
        closure: &Node,
        rest: &[Node],
    ) -> Lowered<Typed> {
        let (Form::Closure(names), [body]) = (&closure.form, &closure.parts[..]) else {
            return refuse(closure, "this closure");
        };
        let mut receiver: &Node = whole;
        while let (Form::Method(_) | Form::Index, [inner, ..]) =
            (&receiver.form, &receiver.parts[..])
        {
            receiver = inner;
        }
        let is_receiver = |inner: &Node| inner.variable().is_some() && inner.form == receiver.form;
        let over: Typed = self.operand(whole)?;
        if over.1 == Word || body.all().any(is_receiver) {
            return refuse(closure, "a closure that reads its own list");
        }
        let result: usize = self.new_variable(over.1);
        let so_far = || Expr::Variable(result);
        let mut names: &[String] = names;
        let start: Typed = match (name, rest, names) {
            ("filter" | "map", [], _) => (Expr::Items(Rc::default()), over.1),
            ("some" | "all", [], _) => (Expr::Number((name == "all").into()), Bool),
            ("reduce", [start], [total, others @ ..]) => {
                let start: Typed = self.operand(start)?;
                self.names.push((total.clone(), Binding::Variable(result)));
                names = others;
                start
            }
            _ => return refuse(closure, &format!("`{name}` with a closure")),
        };
        self.variables[result] = start.1;
        let rounds: Expr = self.for_items(over, names, closure, &|this, item| {
            let (value, of) = this.operand(body)?;
            let push = |item: Expr| assign(result, row(Row::Pushed, [so_far(), item]));
            let stop =
                |answer: i64| Expr::Block(vec![assign(result, Expr::Number(answer)), Expr::Break]);
            Ok(match (name, array_of(of)) {
                ("filter", _) if of == Bool => choose(value, push(item), NOTHING),
                ("some", _) if of == Bool => choose(value, stop(1), NOTHING),
                ("all", _) if of == Bool => choose(value, NOTHING, stop(0)),
                ("reduce", _) if of == start.1 => assign(result, value),
                ("map", Some(array)) => {
                    this.variables[result] = array;
                    push(value)
                }
                _ => return refuse(body, "a closure with a result of the wrong type"),
            })
        })?;
        let steps: Vec<Expr> = vec![assign(result, start.0), rounds, so_far()];
        Ok((Expr::Block(steps), self.variables[result]))
    }
}
