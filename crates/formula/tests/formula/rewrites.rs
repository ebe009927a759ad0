//! Plainer spellings keep a formula's values.

use formula::expr::Expr;
use formula::operators::Binary;
use formula::relation::Relation::{AtMost, Equal, Greater, Unequal};
use formula::rewrites::plainer;
use formula::Position;
use itertools::iproduct;

#[test]
fn arithmetic_that_hides_a_condition_is_rewritten_to_the_same_values() {
    let (a, b, constant) = (|| Expr::Number(0), || Expr::Number(1), Expr::Constant);
    let is_small = constant(1).binary(Binary::Excess, a().with(Binary::Excess, 3));
    for (x, relation, y) in [
        (a().binary(Binary::Multiply, b()), Unequal, constant(0)),
        (a().binary(Binary::Add, b()), Equal, constant(0)),
        (a().binary(Binary::Excess, b()), AtMost, constant(1)),
        (a().binary(Binary::Excess, b()), Greater, constant(2)),
        (is_small.clone(), Unequal, b().with(Binary::Remainder, 2)),
        (is_small, AtMost, b()),
        (
            a().binary(Binary::Multiply, b()).with(Binary::Remainder, 2),
            Equal,
            constant(0),
        ),
        (
            a().binary(Binary::Multiply, b()).with(Binary::Remainder, 2),
            Equal,
            constant(1),
        ),
        (
            a().binary(Binary::Divide, b().with(Binary::Add, 1)),
            Unequal,
            constant(2),
        ),
        (
            a().binary(Binary::Divide, b().with(Binary::Add, 1)),
            Greater,
            constant(1),
        ),
    ] {
        let old = x.clone().compare(relation, y);
        let new = plainer(&old).remove(0);
        assert!(!new.nodes().contains(&&x), "{new:?}");
        for (a, b) in iproduct!(0..7, 0..7) {
            let at = Position::of_numbers(&[a, b]);
            assert_eq!(new.value(&at), old.value(&at), "{new:?}");
        }
    }
}
