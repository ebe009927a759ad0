//! The names within one printed function.

use crate::expr::Expr;
use crate::language::is_free;
use crate::lists::Series;
use crate::position::Parameter;
use itertools::Itertools;

pub struct Scope<'a> {
    pub parameters: Vec<Parameter>,
    /// In code, each feature and each lookup's list has a variable. Inner ones come first.
    pub variables: Vec<(&'a Expr, String)>,
    /// And so has each list that views make.
    pub lists: Vec<(&'a Series, String)>,
    pub item: String,
    pub place: String,
    taken: Vec<String>,
}

impl<'a> Scope<'a> {
    pub fn new(expr: &'a Expr, parameters: Vec<Parameter>) -> Scope<'a> {
        let mut scope = Scope {
            variables: Vec::new(),
            lists: Vec::new(),
            item: String::new(),
            place: String::new(),
            taken: parameters.iter().map(|x| x.name.clone()).collect(),
            parameters,
        };
        scope.item = scope.take("x");
        scope.place = scope.take("i");
        let mut named: Vec<&Expr> = expr.nodes().into_iter().unique().collect();
        named.retain(|node| node.is_feature() || matches!(node, Expr::Lookup(..)));
        named.sort_by_cached_key(|node| nesting(node));
        for node in named {
            let name: String = match node {
                Expr::Lookup(key, _) if matches!(**key, Expr::Number(_)) => {
                    scope.take("first").to_uppercase()
                }
                Expr::Lookup(..) => scope.take("cycle").to_uppercase(),
                Expr::Fold(fold, ..) => scope.take(fold.declared().variable),
                Expr::Pick(pick, _) => scope.take(pick.declared().name),
                Expr::Length(_) => scope.take("len"),
                _ => scope.take("count"),
            };
            scope.variables.push((node, name));
        }
        for series in expr.nodes().into_iter().filter_map(Expr::series) {
            if !series.views.is_empty() && scope.lists.iter().all(|list| list.0 != series) {
                let name: String = scope.take("row");
                scope.lists.push((series, name));
            }
        }
        scope
    }

    /// `wanted`, with a number after it if the name is in use.
    pub fn spare(&self, wanted: &str) -> String {
        let mut name: String = wanted.to_owned();
        for number in 2.. {
            if is_free(&name) && !self.taken.contains(&name) {
                break;
            }
            name = format!("{wanted}_{number}");
        }
        name
    }

    fn take(&mut self, wanted: &str) -> String {
        let name: String = self.spare(wanted);
        self.taken.push(name.clone());
        name
    }

    pub fn variable(&self, node: &Expr) -> &str {
        let found = self.variables.iter().find(|variable| variable.0 == node);
        found.map_or("", |variable| &variable.1)
    }

    pub fn list(&self, series: &Series) -> &str {
        let found = self.lists.iter().find(|list| list.0 == series);
        found.map_or(&self.parameters[series.parameter].name, |list| &list.1)
    }
}

/// How many features `node` holds, if it is one.
fn nesting(node: &Expr) -> u64 {
    let features = node.nodes().into_iter().filter(|x| x.is_feature());
    features.count() as u64 * u64::from(node.is_feature())
}
