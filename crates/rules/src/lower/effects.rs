//! Calls that do something: moves, endings, changes to a list, and the script's own functions.

use super::{after, assign, binary, choose, nothing, refuse, row, Body, Flow, Lowered, Typed, Use};
use crate::syntax::tree::{Form, Node, Tree};
use crate::typed::{Binary, Expr, Row, Type};
use itertools::Itertools;
use std::rc::Rc;

impl Body<'_, '_> {
    /// `None` if `node` is no such call.
    pub(super) fn effect(&mut self, node: &Node, usage: Use) -> Lowered<Option<Flow>> {
        let tree: &Tree = self.functions.source.tree;
        let name: &str = match (&node.form, tree.own(node)) {
            (Form::Call(_), Some(function)) => {
                let (arguments, types): (Vec<Expr>, Vec<Type>) =
                    self.operands(&node.parts)?.into_iter().unzip();
                let usage: Use = if usage == Use::Dropped {
                    usage
                } else {
                    Use::Value
                };
                let (index, result) = self.functions.instance(function, &types, usage)?;
                return Ok(Some((Expr::Call(index, arguments), Some(result))));
            }
            (_, Some(_)) => return refuse(node, "a method of the script's own"),
            (Form::Call(name) | Form::Method(name), None) => name,
            _ => return Ok(None),
        };
        if let Some((expr, of)) = self.change(name, node)? {
            return Ok(Some((expr, Some(of))));
        }
        if !self.functions.may_move {
            return Ok(None);
        }
        let end = |value: Expr| Ok(Some((Expr::End(Box::new(value)), None)));
        let listed: Expr = match (name, &node.parts[..]) {
            ("win", []) => return end(Expr::Number(1)),
            ("draw", []) => return end(Expr::Number(0)),
            ("lose", []) => return end(Expr::Number(-1)),
            ("finish", [points]) => return end(self.typed(points, Type::Number)?),
            ("first_wins", [holds]) => {
                let mover_wins: Expr =
                    binary(Binary::Equal, self.typed(holds, Type::Bool)?, Expr::First);
                return end(choose(mover_wins, Expr::Number(1), Expr::Number(-1)));
            }
            ("to", position) => self.move_to(None, position, node)?,
            ("gain", [points, position @ ..]) => self.move_to(Some(points), position, node)?,
            ("split", [parts]) if parts.form == Form::Array => {
                let mut before: Vec<Expr> = Vec::new();
                let parts = parts
                    .parts
                    .iter()
                    .map(|part| self.part(std::slice::from_ref(part), &mut before, node));
                let parts: Vec<Vec<Expr>> = parts.try_collect()?;
                after(before, Expr::Move(None, parts))
            }
            ("split", [parts]) if self.functions.source.position == [Type::Number] => {
                Expr::SplitInto(Box::new(self.typed(parts, Type::List)?))
            }
            _ => return Ok(None),
        };
        Ok(Some((listed, Some(Type::Nothing))))
    }

    pub(super) fn move_to(
        &mut self,
        gain: Option<&Node>,
        position: &[Node],
        node: &Node,
    ) -> Lowered<Expr> {
        let gain: Option<Expr> = gain
            .map(|points| self.typed(points, Type::Number))
            .transpose()?;
        let mut before: Vec<Expr> = Vec::new();
        let part: Vec<Expr> = self.part(position, &mut before, node)?;
        Ok(after(before, Expr::Move(gain.map(Box::new), vec![part])))
    }

    fn part(&mut self, values: &[Node], before: &mut Vec<Expr>, node: &Node) -> Lowered<Vec<Expr>> {
        let is_list: bool = self.functions.source.position == [Type::List];
        let values: Vec<Typed> = match values {
            [array] if array.form == Form::Array && array.parts.len() > 1 && !is_list => {
                self.operands(&array.parts)?
            }
            _ => self.operands(values)?,
        };
        self.spread(values, before, node)
    }

    /// The position that `values` give, where one list can stand for several numbers.
    pub(super) fn spread(
        &mut self,
        mut values: Vec<Typed>,
        before: &mut Vec<Expr>,
        node: &Node,
    ) -> Lowered<Vec<Expr>> {
        let wanted: &[Type] = self.functions.source.position;
        let given: Vec<Type> = values.iter().map(|value| value.1).collect();
        if given == wanted {
            return Ok(values.into_iter().map(|value| value.0).collect());
        }
        if given != [Type::List] || wanted.iter().any(|&each| each != Type::Number) {
            return refuse(node, "a position of the wrong types");
        }
        let (list, count) = (self.hold(values.remove(0), before), wanted.len() as i64);
        let fits: Expr = binary(
            Binary::Equal,
            row(Row::Length, [list.clone()]),
            Expr::Number(count),
        );
        before.push(choose(fits, nothing(), Expr::Fail));
        Ok((0..count)
            .map(|at| row(Row::Item, [list.clone(), Expr::Number(at)]))
            .collect())
    }

    /// A method that changes its list.
    fn change(&mut self, name: &str, node: &Node) -> Lowered<Option<Typed>> {
        const CHANGES: [&str; 12] = [
            "push", "append", "insert", "set", "pad", "sort", "reverse", "clear", "truncate",
            "pop", "shift", "remove",
        ];
        let ([target, operands @ ..], true) = (&node.parts[..], CHANGES.contains(&name)) else {
            return Ok(None);
        };
        let (variable, of) = self.changeable(target)?;
        let (mut operands, types): (Vec<Expr>, Vec<Type>) =
            self.operands(operands)?.into_iter().unzip();
        let (old, mut next) = (|| Expr::Variable(variable), || operands.remove(0));
        let Some(item) = of.item().filter(|_| of != Type::Word) else {
            return refuse(node, &format!("`{name}` on what is no list"));
        };
        let new: Expr = match (name, &types[..]) {
            ("push", &[given]) if given == item => row(Row::Pushed, [old(), next()]),
            ("append", &[given]) if given == of => row(Row::Joined, [old(), next()]),
            ("pad", &[Type::Number, given]) if given == item => {
                row(Row::Padded, [old(), next(), next()])
            }
            ("set", &[Type::Number, given]) if given == item => {
                row(Row::Changed, [old(), next(), next()])
            }
            ("insert", &[Type::Number, given]) if given == item => {
                let mut before: Vec<Expr> = Vec::new();
                let at: Expr = self.hold((next(), Type::Number), &mut before);
                let front: Expr = row(
                    Row::Pushed,
                    [
                        row(Row::Slice, [old(), Expr::Number(0), at.clone()]),
                        next(),
                    ],
                );
                let back: Expr = row(Row::Slice, [old(), at, Expr::Number(i64::MAX)]);
                after(before, row(Row::Joined, [front, back]))
            }
            ("sort", []) if of == Type::List => row(Row::Sorted, [old()]),
            ("reverse", []) => row(Row::Reversed, [old()]),
            ("clear", []) => Expr::Items(Rc::default()),
            ("truncate", [Type::Number]) => row(Row::Slice, [old(), Expr::Number(0), next()]),
            ("pop" | "shift", []) | ("remove", [Type::Number]) => {
                let mut before: Vec<Expr> = Vec::new();
                let at: Expr = match name {
                    "remove" => self.hold((next(), Type::Number), &mut before),
                    _ => Expr::Number(if name == "pop" { -1 } else { 0 }),
                };
                let taken: Expr =
                    self.hold((row(Row::Item, [old(), at.clone()]), item), &mut before);
                before.push(assign(variable, row(Row::Without, [old(), at])));
                return Ok(Some((after(before, taken), item)));
            }
            _ => return refuse(node, &format!("this call of `{name}`")),
        };
        Ok(Some((assign(variable, new), Type::Nothing)))
    }
}
