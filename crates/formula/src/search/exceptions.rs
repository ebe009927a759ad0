//! Mends a formula that is wrong at a few small positions.

use super::goal::{Goal, Row};
use crate::expr::Expr;
use crate::operators::Binary;
use crate::relation::Relation;
use itertools::Itertools;

const MOST_LISTED: usize = 6;

/// The simplest formula that is `main` but for its `mistakes`, which are all small.
pub fn mend(goal: &Goal, main: Expr, mistakes: &[Row]) -> Option<Expr> {
    let Some(last) = mistakes.last() else {
        return Some(main);
    };
    let corner: &[Row] = &goal.rows[..goal.rows.partition_point(|row| row.rank <= last.rank)];
    let is_in_corner: Expr = Expr::of_all(Binary::Max, goal.numbers())
        .compare(Relation::AtMost, Expr::Constant(last.rank));
    let by_rule = corner_rules(goal, corner)
        .filter(|rule| {
            corner
                .iter()
                .all(|row| rule.value(row.at) == Some(row.value))
        })
        .map(|rule| is_in_corner.clone().choose(rule, main.clone()));
    let by_list = (mistakes.len() <= MOST_LISTED).then(|| listed(goal, mistakes, main.clone()));
    by_rule.chain(by_list).min_by_key(Expr::cost)
}

/// `main`, except at the positions of `rows`.
pub fn listed(goal: &Goal, rows: &[Row], main: Expr) -> Expr {
    let values = rows.iter().map(|row| row.value).sorted().rev().dedup();
    values.fold(main, |rest, value| {
        let positions = rows
            .iter()
            .filter(|row| row.value == value)
            .map(|row| row.at.numbers);
        let is_listed: Expr = if goal.numbers() == 1 {
            Expr::Number(0).one_of(positions.map(|at| at[0]).collect())
        } else {
            positions.rfold(Expr::Truth(false), |others, at| {
                let is_here = (0..goal.numbers()).rfold(Expr::Truth(true), |all, i| {
                    Expr::Number(i)
                        .one_of(vec![at[i]])
                        .choose(all, Expr::Truth(false))
                });
                is_here.choose(Expr::Truth(true), others)
            })
        };
        is_listed.choose(goal.constant(value), rest)
    })
}

/// Simple rules for a corner of the table. The corner is checked whole, so any that fits is true.
fn corner_rules(goal: &Goal, corner: &[Row]) -> impl Iterator<Item = Expr> {
    let count: usize = goal.numbers();
    let ops = [Binary::Add, Binary::Xor, Binary::Min, Binary::Max];
    let plain = (0..count)
        .map(Expr::Number)
        .chain(ops.map(|op| Expr::of_all(op, count)));
    let terms = plain.flat_map(|term| {
        [
            term.clone(),
            term.clone().with(Binary::Remainder, 2),
            term.with(Binary::Xor, 1),
        ]
    });
    let mut rules: Vec<Expr> = vec![goal.constant(corner[0].value)];
    if goal.is_condition {
        let relations = [
            Relation::Equal,
            Relation::Unequal,
            Relation::AtMost,
            Relation::Greater,
        ];
        for (term, relation, bound) in itertools::iproduct!(terms, relations, 0..=goal.small) {
            rules.push(term.compare(relation, Expr::Constant(bound)));
        }
    } else {
        rules.extend(terms);
    }
    rules.into_iter()
}
