use super::*;
use itertools::Itertools;

fn parameters(kinds: &str, names: &str) -> Vec<Parameter> {
    let text =
        format!("fn input() {{ {kinds} }} fn moves({names}) {{ if false {{ to({names}) }} }}");
    compile(&text).unwrap().parameters().to_vec()
}

fn shown(inputs: impl Iterator<Item = Vec<Value>>) -> String {
    inputs.map(|input| input.iter().join("/")).join(" ")
}

#[test]
fn small_inputs_come_once_and_by_size() {
    for (kinds, names, first) in [
        ("list(1)", "a", "1 2 1,1 3 1,2 2,1 1,1,1 4"),
        ("piles(0, 1)", "a", "0 1 0,0 0,1 0,0,0 1,1 0,0,1 0,0,0,0"),
        ("word(\"xy\")", "s", "x y xx xy yx xxx yy xxy"),
        (
            "[number(5, 6), number(-1)]",
            "a, b",
            "5/0 5/1 6/0 5/-1 6/1 5/2 6/-1 5/3",
        ),
    ] {
        let parameters = parameters(kinds, names);
        assert_eq!(shown(inputs::small(&parameters).take(8)), first);
        assert!(inputs::small(&parameters).take(2000).all_unique());
    }
    assert_eq!(
        shown(inputs::small(&parameters("number(1, 3)", "n"))),
        "1 2 3"
    );
}

#[test]
fn a_box_has_every_input_in_order() {
    let both = parameters("[piles(1), number(2)]", "a, m");
    assert_eq!(
        shown(inputs::within(&both, 2, 2)),
        "1/2 2/2 1,1/2 1,2/2 2,2/2"
    );
    assert_eq!(
        inputs::within(&parameters("list(0)", "a"), 3, 3).count(),
        4 + 16 + 64
    );
    assert_eq!(inputs::within(&parameters("list(5)", "a"), 3, 3).count(), 0);
}

#[test]
fn small_inputs_lie_around_zero() {
    for (kind, order) in [
        ("number(-1000000000)", "0 1 -1 2 -2 3"),
        ("number(-1, 3)", "0 1 -1 2 3"),
        ("number(-4, 1)", "0 1 -1 -2 -3 -4"),
        ("number(-9, -7)", "-7 -8 -9"),
        ("piles(-9)", "0 1 0,0 -1 0,1 0,0,0"),
    ] {
        let parameters = parameters(kind, "n");
        let inputs = inputs::small(&parameters).take(6);
        assert_eq!(inputs.map(|it| it[0].to_string()).join(" "), order);
    }
}
