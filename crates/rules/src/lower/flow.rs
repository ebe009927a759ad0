//! Statements: blocks, conditions, loops and assignments.

use super::{after, assign, binary, choose, nothing, plus, refuse, row, unify};
use super::{Binding, Body, Flow, Lowered, Typed, Use};
use crate::syntax::tree::{Form, Node};
use crate::typed::{Binary, Expr, For, Row, Type};
use itertools::Itertools;

/// A loop over a longer constant list is not unrolled.
const MOST_UNROLLED: usize = 64;

impl Body<'_, '_> {
    pub(super) fn flow(&mut self, node: &Node, usage: Use) -> Lowered<Flow> {
        let is_jump: bool = matches!(node.form, Form::Break | Form::Continue | Form::Return);
        if is_jump && self.operand.is_some() {
            return refuse(node, "a jump within an expression");
        }
        let (expr, of): Flow = match (&node.form, &node.parts[..]) {
            (Form::Block, [before @ .., last]) => {
                let names: usize = self.names.len();
                let before: Vec<Expr> = before
                    .iter()
                    .map(|each| self.statement(each))
                    .try_collect()?;
                let (last, of) = self.flow(last, usage)?;
                self.names.truncate(names);
                return Ok((after(before, last), of));
            }
            (Form::If, [condition, then, otherwise]) => {
                let condition: Expr = self.typed(condition, Type::Bool)?;
                let (then, otherwise) = (self.flow(then, usage)?, self.flow(otherwise, usage)?);
                let of: Option<Type> = unify(then.1, otherwise.1, node)?;
                return Ok((choose(condition, then.0, otherwise.0), of));
            }
            (Form::Block, []) => (nothing(), Some(Type::Nothing)),
            (Form::Break, []) => (Expr::Break, None),
            (Form::Continue, []) => (Expr::Continue, None),
            (Form::Return, value) => {
                let (value, of): Flow = match value {
                    [value] => self.flow(value, self.result_use)?,
                    _ => self.used(node, (nothing(), Type::Nothing), self.result_use)?,
                };
                self.result = unify(self.result, of, node)?;
                (Expr::Return(Box::new(value)), None)
            }
            (Form::While, [condition, body]) => {
                let is_endless: bool = condition.form == Form::Bool(true)
                    && !body.all().any(|inner| inner.form == Form::Break);
                let round: Expr = choose(
                    self.typed(condition, Type::Bool)?,
                    self.statement(body)?,
                    Expr::Break,
                );
                (
                    Expr::Loop(Box::new(round)),
                    (!is_endless).then_some(Type::Nothing),
                )
            }
            (Form::For(names), [over, body]) => {
                (self.for_loop(names, over, body)?, Some(Type::Nothing))
            }
            (Form::Let { name, .. }, [value]) => {
                (self.declaration(name, value)?, Some(Type::Nothing))
            }
            (Form::Assign(sign), [target, value]) => (
                self.assignment(node, sign.as_deref(), target, value)?,
                Some(Type::Nothing),
            ),
            (Form::Array, items)
                if usage == Use::Position && self.functions.source.position != [Type::List] =>
            {
                return Ok((self.move_to(None, items, node)?, Some(Type::Nothing)))
            }
            _ => match self.effect(node, usage)? {
                Some(flow) => flow,
                None => self.plain(node).map(|(expr, of)| (expr, Some(of)))?,
            },
        };
        match of {
            Some(of) => self.used(node, (expr, of), usage),
            None => Ok((expr, None)),
        }
    }

    fn used(&mut self, node: &Node, (expr, of): Typed, usage: Use) -> Lowered<Flow> {
        match usage {
            Use::Value => Ok((expr, Some(of))),
            // The interpreter knows when that is an error.
            Use::Dropped if of.item().is_some() => refuse(node, "a list that is not used"),
            Use::Dropped => Ok((expr, Some(Type::Nothing))),
            Use::Position => {
                let mut before: Vec<Expr> = Vec::new();
                let part: Vec<Expr> = self.spread(vec![(expr, of)], &mut before, node)?;
                Ok((
                    after(before, Expr::Move(None, vec![part])),
                    Some(Type::Nothing),
                ))
            }
        }
    }

    fn statement(&mut self, node: &Node) -> Lowered<Expr> {
        Ok(self.flow(node, Use::Dropped)?.0)
    }

    /// A value that is no operand, and so may change variables.
    pub(super) fn whole_value(&mut self, node: &Node) -> Lowered<Typed> {
        match self.flow(node, Use::Value)? {
            (_, None | Some(Type::Nothing)) => refuse(node, "an expression without a value"),
            (expr, Some(of)) => Ok((expr, of)),
        }
    }

    fn declaration(&mut self, name: &str, value: &Node) -> Lowered<Expr> {
        if let Some(rows) = self.constant_rows(value) {
            self.names.push((name.to_owned(), Binding::Rows(rows)));
            return Ok(nothing());
        }
        let (value, of) = self.whole_value(value)?;
        Ok(assign(self.declare(name, of), value))
    }

    /// The variable that `target` names, if it may be assigned here.
    pub(super) fn changeable(&mut self, target: &Node) -> Lowered<(usize, Type)> {
        match target.variable().and_then(|name| self.binding(name)) {
            Some(&Binding::Variable(variable)) if variable >= self.operand.unwrap_or(0) => {
                self.assigned.push(variable);
                Ok((variable, self.variables[variable]))
            }
            _ => refuse(target, "a change within an expression, or to an inner list"),
        }
    }

    fn assignment(
        &mut self,
        node: &Node,
        sign: Option<&str>,
        target: &Node,
        value: &Node,
    ) -> Lowered<Expr> {
        let mut before: Vec<Expr> = Vec::new();
        let (whole, index): (&Node, Option<Expr>) = match (&target.form, &target.parts[..]) {
            (Form::Index, [whole, index]) => {
                let index: Typed = (self.typed(index, Type::Number)?, Type::Number);
                (whole, Some(self.hold(index, &mut before)))
            }
            _ => (target, None),
        };
        let (variable, of) = self.changeable(whole)?;
        // Rhai changes the wrong letter for a negative index.
        if let (Some(index), Type::Word) = (&index, of) {
            let is_negative: Expr = binary(Binary::Less, index.clone(), Expr::Number(0));
            before.push(choose(is_negative, Expr::Fail, nothing()));
        }
        let old: Typed = match (&index, of.item()) {
            (None, _) => (Expr::Variable(variable), of),
            (Some(index), Some(item)) => (
                row(Row::Item, [Expr::Variable(variable), index.clone()]),
                item,
            ),
            (Some(_), None) => return refuse(node, "an index into a number"),
        };
        let wanted: Type = old.1;
        let (new, given): Typed = match (sign, self.operand(value)?) {
            (None, value) => value,
            (Some("+"), (item, given)) if wanted.item() == Some(given) => {
                (row(Row::Pushed, [old.0, item]), wanted)
            }
            (Some(sign), value) => self.operation(sign, old, value, node)?,
        };
        unify(Some(wanted), Some(given), node)?;
        let new: Expr = match index {
            Some(index) => row(Row::Changed, [Expr::Variable(variable), index, new]),
            None => new,
        };
        Ok(after(before, assign(variable, new)))
    }

    fn for_loop(&mut self, names: &[String], over: &Node, body: &Node) -> Lowered<Expr> {
        let outer: usize = self.names.len();
        let lowered: Expr = match (names, self.range(over)?) {
            ([name], Some([first, last, step])) => {
                let named: usize = self.declare(name, Type::Number);
                let (mut variable, mut body) = (named, self.statement(body)?);
                if self.assigned.contains(&named) {
                    variable = self.new_variable(Type::Number);
                    body = after(vec![assign(named, Expr::Variable(variable))], body);
                }
                Expr::For(Box::new(For {
                    variable,
                    first,
                    last,
                    step,
                    body,
                }))
            }
            (_, Some(_)) => return refuse(over, "a counter over a range"),
            (_, None) => match (names, self.listed(over)?) {
                ([name], Some((items, of))) => {
                    let variable: usize = self.declare(name, of);
                    Expr::Each(variable, items, Box::new(self.statement(body)?))
                }
                _ => {
                    let over: Typed =
                        match (self.functions.source.tree.built_in(over), &over.parts[..]) {
                            (Some("chars"), [word]) => (self.typed(word, Type::Word)?, Type::Word),
                            _ => self.operand(over)?,
                        };
                    self.for_items(over, names, body, |this, _| this.statement(body))?
                }
            },
        };
        self.names.truncate(outer);
        Ok(lowered)
    }

    /// The items of a short array that is written out or constant, and their type.
    fn listed(&mut self, over: &Node) -> Lowered<Option<(Vec<Expr>, Type)>> {
        let items: Vec<Typed> = match self.constant_rows(over) {
            Some(rows) => rows,
            None if over.form == Form::Array && over.parts.len() <= MOST_UNROLLED => {
                self.operands(&over.parts)?
            }
            None if over.variable().is_some() => match self.operand(over)? {
                (Expr::Items(items), Type::List) if items.len() <= MOST_UNROLLED => items
                    .iter()
                    .map(|&item| (Expr::Number(item), Type::Number))
                    .collect(),
                _ => return Ok(None),
            },
            None => return Ok(None),
        };
        let of: Option<Type> = items.iter().map(|item| item.1).all_equal_value().ok();
        Ok(of.map(|of| (items.into_iter().map(|item| item.0).collect(), of)))
    }

    /// A loop over a row, in which `names` are the item and perhaps its index. `body` gets the item.
    pub(super) fn for_items(
        &mut self,
        over: Typed,
        names: &[String],
        node: &Node,
        body: impl FnOnce(&mut Self, Typed) -> Lowered<Expr>,
    ) -> Lowered<Expr> {
        let (Some(item_type), 1 | 2) = (over.1.item(), names.len()) else {
            return refuse(node, "a loop over what is no list");
        };
        let mut before: Vec<Expr> = Vec::new();
        let whole: Expr = self.hold(over, &mut before);
        let variable: usize = self.new_variable(Type::Number);
        let item: Expr = row(Row::Item, [whole.clone(), Expr::Variable(variable)]);
        let outer: usize = self.names.len();
        let values: [Typed; 2] = [
            (item.clone(), item_type),
            (Expr::Variable(variable), Type::Number),
        ];
        let named = names.iter().zip(values);
        let named: Vec<Expr> = named
            .map(|(name, (value, of))| assign(self.declare(name, of), value))
            .collect();
        let body: Expr = after(named, body(self, (item, item_type))?);
        self.names.truncate(outer);
        let (first, step) = (Expr::Number(0), Expr::Number(1));
        let last: Expr = plus(row(Row::Length, [whole]), -1);
        Ok(after(
            before,
            Expr::For(Box::new(For {
                variable,
                first,
                last,
                step,
                body,
            })),
        ))
    }

    /// The first number, the last and the step, if `node` is a range.
    pub(super) fn range(&mut self, node: &Node) -> Lowered<Option<[Expr; 3]>> {
        let name: Option<&str> = node
            .operator()
            .or(self.functions.source.tree.built_in(node));
        let (Some(name @ (".." | "..=" | "range")), [first, end, step @ ..]) =
            (name, &node.parts[..])
        else {
            return Ok(None);
        };
        let (first, end) = (
            self.typed(first, Type::Number)?,
            self.typed(end, Type::Number)?,
        );
        let step: Expr = match step {
            [] => Expr::Number(1),
            [step] => self.typed(step, Type::Number)?,
            _ => return refuse(node, "this range"),
        };
        let last: Expr = match step {
            _ if name == "..=" => end,
            Expr::Number(..0) => plus(end, 1),
            _ => plus(end, -1),
        };
        Ok(Some([first, last, step]))
    }
}
