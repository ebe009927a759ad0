//! The features of lists, in words.

use super::notation::{escaped, item_text, Notation};
use crate::expr::Expr;
use crate::language::Style;
use crate::lists::{Fold, Series, View};
use crate::relation::Relation;

impl Notation<'_> {
    pub fn feature(&self, feature: &Expr) -> String {
        let x: &str = &self.scope.item;
        match feature {
            Expr::Length(series) => format!("len({})", self.series(series)),
            Expr::Pick(pick, series) => {
                format!("{}({})", pick.declared().name, self.series(series))
            }
            Expr::Occurrences(word, letters) => {
                let word: &str = &self.scope.parameters[*word].name;
                format!("count(\"{}\" in {word})", escaped(letters, Style::Words))
            }
            Expr::Fold(fold, series, mapping) => {
                let (name, list): (&str, String) = (fold.declared().words, self.series(series));
                let item = Some((x, series));
                let inner = |expr: &Expr| Notation { item, ..*self }.whole(expr);
                match (&**mapping, series.views.split_last()) {
                    (Expr::Compare(Relation::Equal, v, w), Some((View::Distinct, views)))
                        if (*fold, &**v, &**w) == (Fold::Leading, &Expr::Item, &Expr::Place) =>
                    {
                        format!(
                            "mex({})",
                            self.series(&Series::new(series.parameter, views))
                        )
                    }
                    (Expr::Item, _) => format!("{name}({list})"),
                    (Expr::If(test, yes, no), _) if **no == Expr::Constant(0) => {
                        let (test, yes): (String, String) = (inner(test), inner(yes));
                        format!("{name}({yes} for {x} in {list} if {test})")
                    }
                    (test, _) if fold.takes_condition() => {
                        format!("{name}({x} in {list} with {})", inner(test))
                    }
                    (mapping, _) => format!("{name}({} for {x} in {list})", inner(mapping)),
                }
            }
            _ => self.whole(feature),
        }
    }

    fn series(&self, series: &Series) -> String {
        let mut list: String = self.scope.parameters[series.parameter].name.clone();
        for (index, view) in series.views.iter().enumerate() {
            let name: &str = view.declared().name;
            list = match *view {
                View::Letters(_) => list,
                View::Alternate(from) => format!("{name}({list}, {from})"),
                View::RunsOf(x) | View::PlacesOf(x) => {
                    format!("{name}({list}, {})", item_text(&series.views[..index], x))
                }
                _ => format!("{name}({list})"),
            };
        }
        list
    }
}
