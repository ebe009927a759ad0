//! Grundy values of lists that are sums of their items, or of their runs.

use super::features::{self, Source};
use super::goal::Goal;
use crate::expr::Expr;
use crate::formula::Formula;
use crate::lists::{Fold, Series, View};
use crate::position::{Numbers, Parameter, Position};
use crate::table::{Table, Values};
use rustc_hash::FxHashMap;

/// So many rows of several items must agree with the values of single items.
const FEWEST_SUMS: usize = 30;
/// A formula for one item that costs more is a function of its own.
const COSTLIEST_INLINE: u32 = 12;

/// The xor over a list of a formula that `find` finds for the rows in which it has one item.
pub fn find(goal: &Goal, find: &dyn Fn(&Table) -> Option<Formula>) -> Option<Expr> {
    let mut all: Vec<Series> = Vec::new();
    for Source { items, values, .. } in features::sources(goal.table) {
        all.push(items.clone());
        all.extend(values.iter().map(|&x| items.then(&[View::RunsOf(x)])));
        all.push(items.then(&[View::Runs]));
    }
    let (series, items) = all.iter().find_map(|x| Some((x, of_one_item(goal, x)?)))?;
    let value: Expr = find(&items)?.expr;
    let others = goal.table.numbers().into_iter().map(Expr::Number);
    let numbers: Vec<Expr> = [Expr::Item].into_iter().chain(others).collect();
    let is_long = |node: &Expr| matches!(node, Expr::If(..) | Expr::Lookup(..) | Expr::Recur(_));
    let mapping: Expr = if value.cost() > COSTLIEST_INLINE || value.nodes().into_iter().any(is_long)
    {
        Expr::Call(value.into(), numbers)
    } else {
        value.changed(&|node| match node {
            Expr::Number(index) => Some(numbers[*index].clone()),
            _ => None,
        })
    };
    let is_constant: bool = !mapping.nodes().contains(&&Expr::Item);
    (!is_constant).then(|| mapping.over(Fold::Xor, series))
}

/// The values by an item and the other numbers, if their xors give all the rest.
fn of_one_item(goal: &Goal, series: &Series) -> Option<Table> {
    let others: Vec<usize> = goal.table.numbers();
    let key = |item: u64, at: &Position| {
        let mut numbers = Numbers::default();
        numbers[0] = item;
        for (number, &index) in numbers[1..].iter_mut().zip(&others) {
            *number = at.numbers[index];
        }
        numbers
    };
    let mut single: FxHashMap<Numbers, u64> = FxHashMap::default();
    for row in &goal.rows {
        if let [item] = series.items(row.at)[..] {
            if *single.entry(key(item, row.at)).or_insert(row.value) != row.value {
                return None;
            }
        }
    }
    let mut sums: usize = 0;
    for row in &goal.rows {
        let items = series.items(row.at);
        let sum =
            (items.iter()).try_fold(0, |sum, &item| Some(sum ^ single.get(&key(item, row.at))?));
        if sum.is_some_and(|sum| sum != row.value) {
            return None;
        }
        sums += usize::from(sum.is_some() && items.len() > 1);
    }
    let parameters: Vec<Parameter> = vec![Parameter::number("x"); 1 + others.len()];
    let rows = single.iter().map(|(at, &x)| (Position::of_numbers(at), x));
    let mut table: Table = Table::of(parameters, Values::Grundy, rows.collect()).ok()?;
    table.constants = goal.table.constants.clone();
    (sums >= FEWEST_SUMS).then_some(table)
}
