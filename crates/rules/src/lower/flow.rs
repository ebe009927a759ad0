//! Statements: blocks, conditions, jumps and assignments.

use super::build::{after, assign, binary, choose, row, NOTHING, ZERO};
use super::{refuse, unify, Binding, Body, Flow, Lowered, Typed, Use};
use crate::syntax::tree::{Form, Node};
use crate::typed::{Binary, Expr, Row, Type};
use itertools::Itertools;

impl Body<'_, '_> {
    /// `node`, after what has to run [before](Body::before) it. Only a `let` leaves a name behind.
    pub(super) fn flow(&mut self, node: &Node, usage: Use) -> Lowered<Flow> {
        let (outer, names): (Vec<Expr>, usize) =
            (std::mem::take(&mut self.before), self.names.len());
        let lowered: Lowered<Flow> = self.form(node, usage);
        let before: Vec<Expr> = std::mem::replace(&mut self.before, outer);
        if !matches!(node.form, Form::Let { .. }) {
            self.names.truncate(names);
        }
        lowered.map(|(expr, of)| (after(before, expr), of))
    }

    fn form(&mut self, node: &Node, usage: Use) -> Lowered<Flow> {
        let is_jump: bool = matches!(node.form, Form::Break | Form::Continue | Form::Return);
        if is_jump && self.operand.is_some() {
            return refuse(node, "a jump within an expression");
        }
        let is_position: bool = usage == Use::Position && self.source.position != [Type::List];
        let statement: Expr = match (&node.form, &node.parts[..]) {
            (Form::Block, [others @ .., last]) => {
                self.before = others.iter().map(|it| self.statement(it)).try_collect()?;
                return self.flow(last, usage);
            }
            (Form::If, [condition, then, otherwise]) => {
                let condition: Expr = self.typed(condition, Type::Bool)?;
                let (then, otherwise) = (self.flow(then, usage)?, self.flow(otherwise, usage)?);
                let of: Option<Type> = unify(then.1, otherwise.1, node)?;
                return Ok((choose(condition, then.0, otherwise.0), of));
            }
            (Form::Break, []) => return Ok((Expr::Break, None)),
            (Form::Continue, []) => return Ok((Expr::Continue, None)),
            (Form::Return, value) => {
                let (value, of): Flow = match value {
                    [value] => self.flow(value, self.result_use)?,
                    _ => self.used(node, (NOTHING, Type::Nothing), self.result_use)?,
                };
                self.result = unify(self.result, of, node)?;
                return Ok((Expr::Return(Box::new(value)), None));
            }
            (Form::Array, items) if is_position => {
                let part: Vec<Expr> = self.part(items, node)?;
                return Ok((Expr::Move(None, vec![part]), Some(Type::Nothing)));
            }
            (Form::While, [condition, body]) => {
                let goes_on: Expr = self.typed(condition, Type::Bool)?;
                let rounds = Expr::Loop(choose(goes_on, self.statement(body)?, Expr::Break).into());
                if condition.form == Form::Bool(true) && body.all().all(|it| it.form != Form::Break)
                {
                    return Ok((rounds, None));
                }
                rounds
            }
            (Form::Block, []) => NOTHING,
            (Form::For(names), [over, body]) => self.for_loop(names, over, body)?,
            (Form::Let { name, .. }, [value]) => self.declaration(name, value)?,
            (Form::Assign(sign), [target, value]) => {
                self.assignment(sign.as_deref(), target, value)?
            }
            _ => {
                return match self.effect(node, usage)? {
                    Some((expr, Some(of))) => self.used(node, (expr, of), usage),
                    Some(ending) => Ok(ending),
                    None => self.plain(node).and_then(|it| self.used(node, it, usage)),
                }
            }
        };
        self.used(node, (statement, Type::Nothing), usage)
    }

    fn used(&mut self, node: &Node, (expr, of): Typed, usage: Use) -> Lowered<Flow> {
        match usage {
            Use::Value => Ok((expr, Some(of))),
            // The interpreter knows when that is an error.
            Use::Dropped if of.item().is_some() => refuse(node, "a list that is not used"),
            Use::Dropped => Ok((expr, Some(Type::Nothing))),
            Use::Position => {
                let part: Vec<Expr> = self.spread(vec![expr], &[of], node)?;
                Ok((Expr::Move(None, vec![part]), Some(Type::Nothing)))
            }
        }
    }

    pub(super) fn statement(&mut self, node: &Node) -> Lowered<Expr> {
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
            return Ok(NOTHING);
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

    fn assignment(&mut self, sign: Option<&str>, target: &Node, value: &Node) -> Lowered<Expr> {
        let (Form::Index, [whole, index]) = (&target.form, &target.parts[..]) else {
            let (variable, of) = self.changeable(target)?;
            let new: Expr = self.updated((Expr::Variable(variable), of), sign, value)?;
            return Ok(assign(variable, new));
        };
        let index: Expr = self.number(index)?;
        let index: Expr = self.hold(index, Type::Number);
        let (variable, of) = self.changeable(whole)?;
        let Some(item) = of.item() else {
            return refuse(target, "an index into a number");
        };
        // Rhai changes the wrong letter for a negative index.
        if of == Type::Word {
            let is_negative: Expr = binary(Binary::Less, index.clone(), ZERO);
            self.before.push(choose(is_negative, Expr::Fail, NOTHING));
        }
        let old: Expr = row(Row::Item, [Expr::Variable(variable), index.clone()]);
        let new: Expr = self.updated((old, item), sign, value)?;
        let changed: Expr = row(Row::Changed, [Expr::Variable(variable), index, new]);
        Ok(assign(variable, changed))
    }

    /// What an assignment with this `sign` before its `=` makes of `old`.
    fn updated(&mut self, (old, of): Typed, sign: Option<&str>, value: &Node) -> Lowered<Expr> {
        let (new, given): Typed = match (sign, self.operand(value)?) {
            (None, new) => new,
            (Some("+"), (item, given)) if of.item() == Some(given) => {
                (row(Row::Pushed, [old, item]), of)
            }
            (Some(sign), other) => super::values::operation(sign, (old, of), other, value)?,
        };
        unify(Some(of), Some(given), value).map(|_| new)
    }
}
