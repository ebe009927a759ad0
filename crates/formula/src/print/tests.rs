//! Printed code, compiled, computes what the search computed.

use crate::expr::Expr;
use crate::operators::{Binary, Property, Relation, Unary};
use crate::{Formula, Guess, Language};
use itertools::Itertools;
use std::path::Path;
use std::process::Command;

const POINTS: [u64; 14] = [
    0,
    1,
    2,
    3,
    4,
    8,
    12,
    13,
    49,
    97,
    1024,
    701_408_733,
    999_999_937,
    1_000_000_000,
];

/// Every operator, and every pair of infix ones on either side, as those need the right brackets.
fn samples() -> Vec<(Expr, bool)> {
    let (a, b) = (|| Expr::Number(0), || Expr::Number(1).with(Binary::Add, 1));
    let mut values = Unary::ALL.map(|op| Expr::Unary(op, a().into())).to_vec();
    for (outer, inner) in Binary::ALL.into_iter().cartesian_product(Binary::ALL) {
        values.push(a().binary(inner, b()).binary(outer, Expr::Constant(7)));
        values.push(Expr::Constant(1000).binary(outer, b().binary(inner, Expr::Constant(9))));
    }
    values.push(Expr::Lookup(
        a().with(Binary::Remainder, 30).into(),
        (5..35).collect(),
    ));
    values.push(Expr::Median);
    let mut tests = Property::ALL
        .map(|property| Expr::Is(property, a().into()))
        .to_vec();
    tests.push(a().one_of(vec![1, 4]));
    tests.push(a().binary(Binary::Xor, b()).compare(Relation::Less, b()));
    for (x, y) in tests.clone().into_iter().tuple_windows() {
        let either = Expr::Or(x.clone().into(), y.clone().negated().into());
        values.push(
            either
                .clone()
                .choose(a(), y.clone().choose(b(), Expr::Constant(3))),
        );
        tests.push(Expr::And(
            either.clone().into(),
            x.clone().choose(y, either.negated()).into(),
        ));
    }
    let all = values
        .into_iter()
        .map(|x| (x, false))
        .chain(tests.into_iter().map(|x| (x, true)));
    let is_total = |expr: &Expr| points().all(|at| expr.value(at).is_some());
    all.filter(|(expr, _)| is_total(expr)).collect()
}

fn points() -> impl Iterator<Item = [u64; 3]> {
    POINTS
        .into_iter()
        .cartesian_product(POINTS)
        .map(|(a, b)| [a, b, 5])
}

/// Each sample as a function `f0`, `f1`, ..., after the helpers.
fn functions(language: Language) -> String {
    let parts = samples()
        .into_iter()
        .enumerate()
        .flat_map(|(index, (expr, is_condition))| {
            let formula = Formula {
                expr,
                names: vec!["a".into(), "b".into(), "c".into()],
                is_condition,
                fitted_to: 0,
                is_proved: false,
            };
            let code = Guess {
                losing: Some(formula),
                grundy: None,
            }
            .code(language);
            let name = format!("f{index}(");
            let code = code.replace("losing(", &name).replace("grundy(", &name);
            code.trim().split("\n\n").map(str::to_owned).collect_vec()
        });
    parts.unique().join("\n")
}

fn check(program: &Path) {
    let output = Command::new(program).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let (samples, mut lines) = (samples(), text.lines());
    assert!(samples.len() > 250);
    for (at, (expr, _)) in points().cartesian_product(&samples) {
        assert_eq!(
            lines.next().unwrap().parse().ok(),
            expr.value(at),
            "{expr:?} at {at:?}"
        );
    }
}

#[test]
fn rust_is_exact_and_has_no_warnings() {
    let calls = (0..samples().len())
        .map(|i| format!("f{i}(a, b, 5) as u64"))
        .join(",");
    let main = format!("fn main() {{ for a in {POINTS:?} {{ for b in {POINTS:?} {{ for x in [{calls}] {{ println!(\"{{x}}\") }} }} }} }}");
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("main.rs"),
        functions(Language::Rust) + &main,
    )
    .unwrap();
    let mut rustc = Command::new("rustc");
    rustc
        .args(["main.rs", "--edition=2021", "-Dwarnings"])
        .current_dir(&folder);
    assert!(rustc.status().unwrap().success());
    check(&folder.path().join("main"));
}

#[test]
fn c_is_exact_and_has_no_warnings() {
    let Some(compiler) = testkit::c_compiler("the C of formulas") else {
        return;
    };
    let calls = (0..samples().len())
        .map(|i| format!("printf(\"%llu\\n\", (u64)f{i}(p[i / 14], p[i % 14], 5));"))
        .join("\n");
    let (code, points) = (functions(Language::C), POINTS.iter().join(","));
    let program = format!(
        "#include <stdio.h>\n{code}\nint main(void) {{ u64 p[] = {{{points}}}; int i; for (i = 0; i < 14 * 14; i++) {{ {calls} }} return 0; }}\n"
    );
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("main.c");
    std::fs::write(&source, program).unwrap();
    let flags = "-std=c89 -pedantic -Wall -Wextra -Werror -Wno-long-long -Wno-format";
    check(&testkit::expect(compiler.compile(
        &flags.split(' ').collect_vec(),
        &source,
        folder.path(),
    )));
}

#[test]
fn in_words_a_remainder_within_a_sum_is_bracketed() {
    let remainder = Expr::Number(0).with(Binary::Remainder, 3);
    let formula = Formula {
        expr: remainder.clone().binary(Binary::Add, remainder),
        names: vec!["n".into()],
        is_condition: false,
        fitted_to: 0,
        is_proved: false,
    };
    assert_eq!(formula.to_string(), "(n mod 3) + (n mod 3)");
}

#[test]
fn names_that_code_cannot_use_are_replaced() {
    let usable =
        |names: &[&str]| super::usable_names(&names.iter().map(|&x| x.into()).collect_vec());
    assert_eq!(usable(&["N", "max_take"]), ["n", "max_take"]);
    for bad in ["type", "int", "gcd", "N", "a b", "石子", "", "x);evil("] {
        assert_eq!(usable(&["n", bad]), ["a", "b"], "{bad}");
    }
}
