//! Calls that do something: moves, endings, changes to a list, and the script's own functions.

use super::build::{assign, binary, choose, row, NOTHING, ONE, THE_END, ZERO};
use super::{refuse, Body, Flow, Lowered, Typed, Use};
use crate::syntax::tree::{Form, Node};
use crate::typed::{Binary, Expr, Row, Type};
use itertools::Itertools;
use std::rc::Rc;

/// The methods that change their list.
#[rustfmt::skip]
const CHANGES: [&str; 12] = [
    "push", "append", "insert", "set", "pad", "sort", "reverse", "clear", "truncate", "pop", "shift", "remove",
];

impl Body<'_, '_> {
    /// `None` if `node` is no such call.
    pub(super) fn effect(&mut self, node: &Node, usage: Use) -> Lowered<Option<Flow>> {
        let (expr, of): Typed = match (&node.form, self.source.tree.own(node)) {
            (Form::Call(_), Some(function)) => {
                let (arguments, types) = self.arguments(&node.parts)?;
                let usage: Use = match usage {
                    Use::Position => Use::Value,
                    other => other,
                };
                let (index, result) = self.functions.instance(function, &types, usage)?;
                (Expr::Call(index, arguments), result)
            }
            (_, Some(_)) => return refuse(node, "a method of the script's own"),
            (Form::Call(name) | Form::Method(name), None) => match &node.parts[..] {
                [list, rest @ ..] if CHANGES.contains(&name.as_str()) => {
                    self.change(name, list, rest)?
                }
                _ if self.functions.may_move => return self.move_or_ending(name, node),
                _ => return Ok(None),
            },
            _ => return Ok(None),
        };
        Ok(Some((expr, Some(of))))
    }

    fn move_or_ending(&mut self, name: &str, node: &Node) -> Lowered<Option<Flow>> {
        let end = |value: Expr| Ok(Some((Expr::End(Box::new(value)), None)));
        let listed: Expr = match (name, &node.parts[..]) {
            ("win", []) => return end(ONE),
            ("draw", []) => return end(ZERO),
            ("lose", []) => return end(Expr::Number(-1)),
            ("finish", [points]) => return end(self.number(points)?),
            ("first_wins", [holds]) => {
                let holds: Expr = self.typed(holds, Type::Bool)?;
                let mover_wins: Expr = binary(Binary::Equal, holds, Expr::First);
                return end(choose(mover_wins, ONE, Expr::Number(-1)));
            }
            ("to", position) => Expr::Move(None, vec![self.part(position, node)?]),
            ("gain", [points, position @ ..]) => {
                let points: Expr = self.number(points)?;
                Expr::Move(Some(Box::new(points)), vec![self.part(position, node)?])
            }
            ("split", [parts]) if parts.form == Form::Array => {
                let parts = parts.parts.chunks(1).map(|part| self.part(part, node));
                Expr::Move(None, parts.try_collect()?)
            }
            ("split", [parts]) if self.source.position == [Type::Number] => {
                Expr::SplitInto(Box::new(self.typed(parts, Type::List)?))
            }
            _ => return Ok(None),
        };
        Ok(Some((listed, Some(Type::Nothing))))
    }

    /// The position that `values` give, where one array can stand for them all.
    pub(super) fn part(&mut self, values: &[Node], node: &Node) -> Lowered<Vec<Expr>> {
        let is_list: bool = self.source.position == [Type::List];
        let values: &[Node] = match values {
            [array] if array.form == Form::Array && array.parts.len() > 1 && !is_list => {
                &array.parts
            }
            _ => values,
        };
        let (values, types) = self.arguments(values)?;
        self.spread(values, &types, node)
    }

    /// The same for values that are lowered, where one list can stand for several numbers.
    pub(super) fn spread(
        &mut self,
        mut values: Vec<Expr>,
        given: &[Type],
        node: &Node,
    ) -> Lowered<Vec<Expr>> {
        let wanted: &[Type] = self.source.position;
        if given == wanted {
            return Ok(values);
        }
        if given != [Type::List] || wanted.iter().any(|&each| each != Type::Number) {
            return refuse(node, "a position of the wrong types");
        }
        let (list, count) = (self.hold(values.remove(0), Type::List), wanted.len() as i64);
        let length: Expr = row(Row::Length, [list.clone()]);
        let fits: Expr = binary(Binary::Equal, length, Expr::Number(count));
        self.before.push(choose(fits, NOTHING, Expr::Fail));
        let item = |at: i64| row(Row::Item, [list.clone(), Expr::Number(at)]);
        Ok((0..count).map(item).collect())
    }

    fn change(&mut self, name: &str, list: &Node, arguments: &[Node]) -> Lowered<Typed> {
        use Type::Number;
        let (variable, of) = self.changeable(list)?;
        let (mut arguments, types) = self.arguments(arguments)?;
        let (old, mut next) = (|| Expr::Variable(variable), || arguments.remove(0));
        let Some(item) = of.item().filter(|_| of != Type::Word) else {
            return refuse(list, &format!("`{name}` on what is no list"));
        };
        let new: Expr = match name {
            "push" if types == [item] => row(Row::Pushed, [old(), next()]),
            "append" if types == [of] => row(Row::Joined, [old(), next()]),
            "pad" if types == [Number, item] => row(Row::Padded, [old(), next(), next()]),
            "set" if types == [Number, item] => row(Row::Changed, [old(), next(), next()]),
            "insert" if types == [Number, item] => {
                let at: Expr = self.hold(next(), Number);
                let front: Expr = row(Row::Slice, [old(), ZERO, at.clone()]);
                let back: Expr = row(Row::Slice, [old(), at, THE_END]);
                row(Row::Joined, [row(Row::Pushed, [front, next()]), back])
            }
            "sort" if types.is_empty() && of == Type::List => row(Row::Sorted, [old()]),
            "reverse" if types.is_empty() => row(Row::Reversed, [old()]),
            "clear" if types.is_empty() => Expr::Items(Rc::default()),
            "truncate" if types == [Number] => row(Row::Slice, [old(), ZERO, next()]),
            "pop" if types.is_empty() => return Ok(self.take(variable, Expr::Number(-1), item)),
            "shift" if types.is_empty() => return Ok(self.take(variable, ZERO, item)),
            "remove" if types == [Number] => return Ok(self.take(variable, next(), item)),
            _ => return refuse(list, &format!("this call of `{name}`")),
        };
        Ok((assign(variable, new), Type::Nothing))
    }

    /// Removes an item from the list in `variable`, and gives it.
    fn take(&mut self, variable: usize, at: Expr, item: Type) -> Typed {
        let operands: [Expr; 2] = [Expr::Variable(variable), self.hold(at, Type::Number)];
        let taken: Expr = self.hold(row(Row::Item, operands.clone()), item);
        let rest: Expr = row(Row::Without, operands);
        self.before.push(assign(variable, rest));
        (taken, item)
    }
}
