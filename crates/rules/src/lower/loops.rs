//! `for`, and what it runs through.

use super::build::{after, assign, count, plus, row, ONE, ZERO};
use super::{refuse, Body, Lowered, Typed};
use crate::syntax::tree::{Form, Node};
use crate::typed::{Expr, Row, Type};
use itertools::Itertools;

/// A loop over a longer constant list is not unrolled.
const MOST_UNROLLED: usize = 64;

impl Body<'_, '_> {
    pub(super) fn for_loop(&mut self, names: &[String], over: &Node, body: &Node) -> Lowered<Expr> {
        if let Some(range) = self.range(over)? {
            let [name] = names else {
                return refuse(over, "a counter over a range");
            };
            let named: usize = self.declare(name, Type::Number);
            let body: Expr = self.statement(body)?;
            if !self.assigned.contains(&named) {
                return Ok(count(named, range, body));
            }
            let counter: usize = self.new_variable(Type::Number);
            let copy: Expr = assign(named, Expr::Variable(counter));
            return Ok(count(counter, range, after(vec![copy], body)));
        }
        let (items, types): (Vec<Expr>, Vec<Type>) = self.listed(over)?.into_iter().unzip();
        if let ([name], Ok(&of)) = (names, types.iter().all_equal_value()) {
            let variable: usize = self.declare(name, of);
            return Ok(Expr::Each(variable, items, Box::new(self.statement(body)?)));
        }
        let over: Typed = match (self.source.tree.built_in(over), &over.parts[..]) {
            (Some("chars"), [word]) => (self.typed(word, Type::Word)?, Type::Word),
            _ => self.operand(over)?,
        };
        self.for_items(over, names, body, &|this, _| this.statement(body))
    }

    /// The items of a short array that is written out or constant. Anything else has none.
    fn listed(&mut self, over: &Node) -> Lowered<Vec<Typed>> {
        let typed = |&item: &i64| (Expr::Number(item), Type::Number);
        Ok(match (self.constant_rows(over), &over.form) {
            (Some(rows), _) => rows,
            (None, Form::Array) if over.parts.len() <= MOST_UNROLLED => {
                self.operands(&over.parts)?
            }
            (None, Form::Variable(_)) => match self.operand(over)? {
                (Expr::Items(items), Type::List) if items.len() <= MOST_UNROLLED => {
                    items.iter().map(typed).collect()
                }
                _ => Vec::new(),
            },
            _ => Vec::new(),
        })
    }

    /// A loop over a row, in which `names` are the item and perhaps its index. `body` gets the item.
    pub(super) fn for_items(
        &mut self,
        (whole, of): Typed,
        names: &[String],
        node: &Node,
        body: &dyn Fn(&mut Self, Expr) -> Lowered<Expr>,
    ) -> Lowered<Expr> {
        let (Some(item_type), 1 | 2) = (of.item(), names.len()) else {
            return refuse(node, "a loop over what is no list");
        };
        let (whole, counter) = (self.hold(whole, of), self.new_variable(Type::Number));
        let index = Expr::Variable(counter);
        let item: Expr = row(Row::Item, [whole.clone(), index.clone()]);
        let values: [Typed; 2] = [(item.clone(), item_type), (index, Type::Number)];
        let declare = |(name, (value, of)): (&String, Typed)| assign(self.declare(name, of), value);
        let named: Vec<Expr> = names.iter().zip(values).map(declare).collect();
        let round: Expr = after(named, body(self, item)?);
        let last: Expr = plus(row(Row::Length, [whole]), -1);
        Ok(count(counter, [ZERO, last, ONE], round))
    }

    /// The first number, the last and the step, if `node` is a range.
    pub(super) fn range(&mut self, node: &Node) -> Lowered<Option<[Expr; 3]>> {
        let name: Option<&str> = node.operator().or(self.source.tree.built_in(node));
        let (Some(".." | "..=" | "range"), [first, end, step @ ..]) = (name, &node.parts[..])
        else {
            return Ok(None);
        };
        let (first, end) = (self.number(first)?, self.number(end)?);
        let step: Expr = match step {
            [] => ONE,
            [step] => self.number(step)?,
            _ => return refuse(node, "this range"),
        };
        let last: Expr = match step {
            _ if name == Some("..=") => end,
            Expr::Number(..0) => plus(end, 1),
            _ => plus(end, -1),
        };
        Ok(Some([first, last, step]))
    }
}
