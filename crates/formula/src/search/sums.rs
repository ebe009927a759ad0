//! Grundy values of lists that are sums of their items, or of their runs.

use super::features;
use super::fitting::Found;
use super::goal::Goal;
use crate::expr::Expr;
use crate::lists::{Fold, Series, View};
use crate::position::{Kind, Numbers, Parameter, Position};
use crate::table::{Table, Values};
use rustc_hash::FxHashMap;

/// So many rows of several items must agree with the values of single items.
const FEWEST_SUMS: usize = 30;
/// A formula for one item that costs more is a function of its own.
const COSTLIEST_INLINE: u32 = 12;

/// The xor over a list of a formula that `find` finds for the rows in which it has one item.
pub fn find(goal: &Goal, find: &dyn Fn(&Table) -> Option<Found>) -> Option<Found> {
    let all = features::sources(goal.table)
        .into_iter()
        .flat_map(|source| {
            let views = source
                .values
                .iter()
                .map(|&value| source.items.then(&[View::RunsOf(value)]));
            let runs: Vec<Series> = views.chain([source.items.then(&[View::Runs])]).collect();
            [source.items].into_iter().chain(runs)
        });
    let (series, items): (Series, Table) = (all.into_iter())
        .find_map(|series| of_one_item(goal, &series).map(|items| (series, items)))?;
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
    (!is_constant).then(|| Found {
        expr: mapping.over(Fold::Xor, &series),
        fitted_to: 0,
    })
}

/// The values by an item and the other numbers, if their xors give all the rest.
fn of_one_item(goal: &Goal, series: &Series) -> Option<Table> {
    let others: Vec<usize> = goal.table.numbers();
    let key = |item: u64, at: &Position| {
        let numbers = [item]
            .into_iter()
            .chain(others.iter().map(|&index| at.number(index)));
        Position::of_numbers(&numbers.collect::<Vec<u64>>()).numbers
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
    let number = |index: usize| Parameter {
        name: format!("x{index}"),
        kind: Kind::Number,
    };
    let parameters: Vec<Parameter> = (0..=others.len()).map(number).collect();
    let rows = single
        .iter()
        .map(|(numbers, &value)| (Position::of_numbers(numbers), value));
    let table: Table = Table::of(&parameters, Values::Grundy, rows).ok()?;
    (sums >= FEWEST_SUMS).then(|| table.with_constants(goal.table.constants.clone()))
}
