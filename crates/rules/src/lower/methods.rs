//! The built-in functions that only give a value.

use super::values::array_of;
use super::{after, assign, binary, choose, not, nothing, plus, refuse, row, Body, Lowered, Typed};
use crate::syntax::tree::{Form, Node};
use crate::typed::{Binary, Expr, Row, Type};
use std::rc::Rc;

const PROPERTIES: [&str; 4] = ["len", "is_empty", "is_odd", "is_even"];

impl Body<'_, '_> {
    pub(super) fn built_in(&mut self, name: &str, node: &Node) -> Lowered<Typed> {
        use Type::{Bool, Letter, List, Number, Word};
        if matches!(node.form, Form::Property(_)) && !PROPERTIES.contains(&name) {
            return refuse(node, &format!("`.{name}`"));
        }
        if let Some(value) = self.with_range_or_closure(name, node)? {
            return Ok(value);
        }
        let (mut operands, types): (Vec<Expr>, Vec<Type>) =
            self.operands(&node.parts)?.into_iter().unzip();
        let mut next = || operands.remove(0);
        let mut before: Vec<Expr> = Vec::new();
        let item: Option<Type> = types.first().and_then(|first| first.item());
        let zero = || Expr::Number(0);
        let (expr, of): Typed = match (name, &types[..], item) {
            ("first", [], _) if self.functions.may_move => (Expr::First, Bool),
            ("min", [Number, Number], _) => (binary(Binary::Min, next(), next()), Number),
            ("max", [Number, Number], _) => (binary(Binary::Max, next(), next()), Number),
            ("abs", [Number], _) => {
                let number: Expr = self.hold((next(), Number), &mut before);
                (
                    binary(
                        Binary::Max,
                        number.clone(),
                        binary(Binary::Subtract, zero(), number),
                    ),
                    Number,
                )
            }
            ("is_odd", [Number], _) => (binary(Binary::And, next(), Expr::Number(1)), Bool),
            ("is_even", [Number], _) => (not(binary(Binary::And, next(), Expr::Number(1))), Bool),
            ("to_int", [Letter | Number], _) => (next(), Number),
            ("to_string", [Letter], _) => (row(Row::Of, [next()]), Word),
            ("len", [_], Some(_)) => (row(Row::Length, [next()]), Number),
            ("is_empty", [_], Some(_)) => (not(row(Row::Length, [next()])), Bool),
            ("sum", [List], _) => (row(Row::Sum, [next()]), Number),
            ("xor", [List], _) => (row(Row::Xor, [next()]), Number),
            ("min", [List | Word], Some(item)) => (row(Row::Min, [next()]), item),
            ("max", [List | Word], Some(item)) => (row(Row::Max, [next()]), item),
            ("sorted", &[of @ (List | Word)], _) => (row(Row::Sorted, [next()]), of),
            ("reversed", &[of], Some(_)) => (row(Row::Reversed, [next()]), of),
            ("without", &[of, Number], Some(_)) => (row(Row::Without, [next(), next()]), of),
            ("changed", &[of, Number, new], Some(item)) if new == item => {
                (row(Row::Changed, [next(), next(), next()]), of)
            }
            ("index_of", &[_, sought], Some(item)) if sought == item => {
                (row(Row::IndexOf, [next(), next()]), Number)
            }
            ("contains", &[_, sought], Some(item)) if sought == item => (
                binary(
                    Binary::GreaterOrEqual,
                    row(Row::IndexOf, [next(), next()]),
                    zero(),
                ),
                Bool,
            ),
            ("extract", &[of, Number], Some(_)) | ("sub_string", &[of @ Word, Number], _) => (
                row(Row::Slice, [next(), next(), Expr::Number(i64::MAX)]),
                of,
            ),
            ("extract", &[of, Number, Number], Some(_))
            | ("sub_string", &[of @ Word, Number, Number], _) => {
                let (whole, from) = (next(), self.hold((next(), Number), &mut before));
                (
                    row(
                        Row::Slice,
                        [whole, from.clone(), binary(Binary::Add, from, next())],
                    ),
                    of,
                )
            }
            _ => return refuse(node, &format!("this call of `{name}`")),
        };
        Ok((after(before, expr), of))
    }

    fn with_range_or_closure(&mut self, name: &str, node: &Node) -> Lowered<Option<Typed>> {
        let mut before: Vec<Expr> = Vec::new();
        let (expr, of): Typed = match (name, &node.parts[..]) {
            (_, [whole, closure, rest @ ..]) if matches!(closure.form, Form::Closure(_)) => {
                return self.with_closure(name, whole, closure, rest).map(Some)
            }
            ("contains", [range, number]) if range.operator().is_some() => {
                let Some([first, last, _]) = self.range(range)? else {
                    return Ok(None);
                };
                let number: Typed = (self.typed(number, Type::Number)?, Type::Number);
                let number: Expr = self.hold(number, &mut before);
                let above: Expr = binary(Binary::LessOrEqual, first, number.clone());
                (
                    binary(
                        Binary::And,
                        above,
                        binary(Binary::LessOrEqual, number, last),
                    ),
                    Type::Bool,
                )
            }
            ("extract" | "sub_string", [whole, range]) if range.operator().is_some() => {
                let Some([first, last, _]) = self.range(range)? else {
                    return Ok(None);
                };
                let (whole, of) = self.operand(whole)?;
                if of.item().is_none() || name == "sub_string" && of != Type::Word {
                    return refuse(node, &format!("this call of `{name}`"));
                }
                (row(Row::Slice, [whole, first, plus(last, 1)]), of)
            }
            _ => return Ok(None),
        };
        Ok(Some((after(before, expr), of)))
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
        if over.1 == Type::Word || body.all().any(is_receiver) {
            return refuse(closure, "a closure that reads its own list");
        }
        let result: usize = self.new_variable(over.1);
        let so_far = || Expr::Variable(result);
        let (outer, mut names) = (self.names.len(), &names[..]);
        let start: Typed = match (name, rest, names) {
            ("filter" | "map", [], _) => (Expr::Items(Rc::default()), over.1),
            ("some" | "all", [], _) => (Expr::Number((name == "all").into()), Type::Bool),
            ("reduce", [start], [total, others @ ..]) => {
                let start: Typed = self.operand(start)?;
                self.names
                    .push((total.clone(), super::Binding::Variable(result)));
                names = others;
                start
            }
            _ => return refuse(closure, &format!("`{name}` with a closure")),
        };
        self.variables[result] = start.1;
        let rounds: Expr = self.for_items(over, names, closure, |this, (item, _)| {
            let (value, of) = this.operand(body)?;
            let push = |item: Expr| assign(result, row(Row::Pushed, [so_far(), item]));
            let stop =
                |answer: i64| Expr::Block(vec![assign(result, Expr::Number(answer)), Expr::Break]);
            Ok(match (name, array_of(of)) {
                ("filter", _) if of == Type::Bool => choose(value, push(item), nothing()),
                ("some", _) if of == Type::Bool => choose(value, stop(1), nothing()),
                ("all", _) if of == Type::Bool => choose(value, nothing(), stop(0)),
                ("reduce", _) if of == start.1 => assign(result, value),
                ("map", Some(array)) => {
                    this.variables[result] = array;
                    push(value)
                }
                _ => return refuse(body, "a closure with a result of the wrong type"),
            })
        })?;
        self.names.truncate(outer);
        Ok((
            Expr::Block(vec![assign(result, start.0), rounds, so_far()]),
            self.variables[result],
        ))
    }
}
