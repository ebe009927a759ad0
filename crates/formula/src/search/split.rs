//! Where some numbers take only a few values: a formula for each case of them.

use super::fitting::Found;
use super::goal::Goal;
use crate::expr::Expr;
use crate::operators::Binary;
use crate::position::{Parameter, Position};
use crate::relation::Relation;
use crate::table::Table;
use itertools::Itertools;

const MOST_VALUES: usize = 6;
const MOST_CASES: usize = 18;
/// The other numbers must have this many times as many values.
const CONTRAST: usize = 4;

/// The cases that share one formula, each as a position that has only the few-valued numbers.
type Group = (Expr, Vec<Position>);

pub fn find(goal: &Goal, find: &dyn Fn(&Table) -> Option<Found>) -> Option<Found> {
    let (table, count): (&Table, usize) = (goal.table, goal.numbers());
    let variety = |index: usize| {
        table
            .rows
            .iter()
            .map(|row| row.0.number(index))
            .unique()
            .count()
    };
    let varieties: Vec<usize> = (0..count).map(variety).collect();
    let most: usize = MOST_VALUES.min(varieties.iter().max()? / CONTRAST);
    let (few, free): (Vec<usize>, Vec<usize>) = (0..count).partition(|&x| varieties[x] <= most);
    if few.is_empty() {
        return None;
    }
    let case_of = |at: &Position| {
        let kept = |index: usize| {
            if few.contains(&index) {
                at.number(index)
            } else {
                0
            }
        };
        Position::of_numbers(&(0..count).map(kept).collect_vec())
    };
    let cases = table.rows.iter().into_group_map_by(|row| case_of(&row.0));
    if cases.len() > MOST_CASES {
        return None;
    }
    let parameters: Vec<Parameter> = free.iter().map(|&x| table.parameters[x].clone()).collect();
    let (mut groups, mut fitted_to): (Vec<Group>, u64) = (Vec::new(), 0);
    for (case, rows) in cases.into_iter().sorted_by_key(|case| case.0.clone()) {
        let wanted = |value: u64| {
            if goal.is_condition {
                (value == 0).into()
            } else {
                value
            }
        };
        let fits = |expr: &Expr| {
            rows.iter()
                .all(|(at, x)| expr.value(at) == Some(wanted(*x)))
        };
        if let Some(group) = groups.iter_mut().find(|group| fits(&group.0)) {
            group.1.push(case);
            continue;
        }
        let narrowed =
            |at: &Position| Position::of_numbers(&free.iter().map(|&x| at.number(x)).collect_vec());
        let rows = rows.iter().map(|(at, value)| (narrowed(at), *value));
        let constants = table.constants.iter().copied().chain(case.numbers);
        let part: Table = Table::of(&parameters, table.values, rows).ok()?;
        let found: Found = find(&part.with_constants(constants.unique().sorted().collect()))?;
        fitted_to = fitted_to.max(found.fitted_to);
        groups.push((widened(&found.expr, &free, count), vec![case]));
    }
    Some(Found {
        expr: joined(groups, &few)?,
        fitted_to,
    })
}

/// `expr`, which is of the `free` numbers alone, as a formula of all `count`.
fn widened(expr: &Expr, free: &[usize], count: usize) -> Expr {
    expr.changed(&|node| match node {
        Expr::Number(index) => Some(Expr::Number(free[*index])),
        Expr::Recur(moved) => {
            let mut numbers: Vec<Expr> = (0..count).map(Expr::Number).collect();
            for (&index, number) in free.iter().zip(moved) {
                numbers[index] = widened(number, free, count);
            }
            Some(Expr::Recur(numbers))
        }
        _ => None,
    })
}

/// One choice after another, each time of the group that the simplest condition picks out.
fn joined(mut groups: Vec<Group>, few: &[usize]) -> Option<Expr> {
    if groups.len() == 1 {
        return groups.pop().map(|group| group.0);
    }
    let conditions: Vec<Expr> = conditions(&groups, few);
    let picks = |condition: &Expr, index: usize| {
        let is_right = |(other, group): (usize, &Group)| {
            (group.1.iter()).all(|case| condition.value(case) == Some((other == index).into()))
        };
        groups.iter().enumerate().all(is_right)
    };
    let is_case = |case: &Position| {
        let each = few
            .iter()
            .map(|&index| Expr::Number(index).equals(case.number(index)));
        each.reduce(|x, y| Expr::And(x.into(), y.into()))
    };
    let listed = |group: &Group| match few {
        [only] => {
            Some(Expr::Number(*only).one_of(group.1.iter().map(|x| x.number(*only)).collect()))
        }
        _ => (group.1.iter().filter_map(is_case)).reduce(|x, y| Expr::Or(x.into(), y.into())),
    };
    let choices = groups.iter().enumerate().flat_map(|(index, group)| {
        let found = conditions
            .iter()
            .filter(move |condition| picks(condition, index));
        found
            .cloned()
            .chain(listed(group))
            .map(move |condition| (condition, index))
    });
    let (condition, index): (Expr, usize) = choices.min_by_key(|choice| choice.0.nodes().len())?;
    let (yes, _): Group = groups.remove(index);
    Some(condition.choose(yes, joined(groups, few)?))
}

fn conditions(groups: &[Group], few: &[usize]) -> Vec<Expr> {
    let mut all: Vec<Expr> = Vec::new();
    for &index in few {
        let cases = groups.iter().flat_map(|group| &group.1);
        for value in cases.map(|case| case.number(index)).unique() {
            let relations = [
                Relation::Equal,
                Relation::Unequal,
                Relation::AtMost,
                Relation::AtLeast,
            ];
            all.extend(relations.map(|x| Expr::Number(index).compare(x, Expr::Constant(value))));
        }
    }
    for [&x, &y] in few.iter().array_combinations() {
        let relations = [
            Relation::Equal,
            Relation::Unequal,
            Relation::Less,
            Relation::Greater,
        ];
        all.extend(relations.map(|relation| Expr::Number(x).compare(relation, Expr::Number(y))));
    }
    let pairs = all.iter().array_combinations().flat_map(|[x, y]| {
        [Expr::And, Expr::Or].map(|join| join(x.clone().into(), y.clone().into()))
    });
    all.extend(pairs.collect_vec());
    let parity = |&index: &usize| Expr::Number(index).with(Binary::Remainder, 2);
    all.extend(
        few.iter()
            .map(parity)
            .flat_map(|x| [x.clone().equals(0), x.equals(1)]),
    );
    all
}
