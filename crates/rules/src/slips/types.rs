//! Wrong types that the interpreter would pass over, and that show without a run.

use super::changes::gives_value;
use super::Slip;
use crate::interpreter::NO_RESULT;
use crate::syntax::tree::{Form, Node, Tree, COMPARISONS};
use crate::syntax::Mark;
use crate::typed::Type;
use crate::value::noun;
use itertools::Itertools;
use rhai::Token;

/// Uses of a function that never gives a result, other than a test for `()`.
pub fn missing_results(tree: &Tree) -> Vec<Slip> {
    let slip = |call: &Node| {
        let is_missing: bool = !gives_value(tree, &tree.own(call)?.body);
        is_missing.then(|| (call.line(), NO_RESULT.to_owned()))
    };
    let is_unit = |part: &Node| part.form == Form::Unit;
    let operands = |node: &Node| match &node.form {
        Form::Operator(sign) if sign == "??" || node.parts.iter().any(is_unit) => 0,
        Form::Operator(_) | Form::Array | Form::Index | Form::Other("`${}`") => node.parts.len(),
        Form::Switch => 1,
        _ => 0,
    };
    let used = tree.all().flat_map(|node| &node.parts[..operands(node)]);
    used.flat_map(Node::tails).filter_map(slip).collect()
}

/// A `switch` with a case that its value can never equal.
pub fn unlike_cases(tree: &Tree, marks: &[Mark]) -> Vec<Slip> {
    let slip = |switch: &Node| {
        let of: Type = plain_type(tree, &switch.parts[0], true)?;
        let value_ends = switch.parts[0].all().map(|node| node.place).max()?;
        let after = &marks[marks.partition_point(|mark| mark.place <= value_ends)..];
        let body = after.iter().skip_while(|it| it.token != Token::LeftBrace);
        let (mut braces, mut guarded_line): (usize, usize) = (0, 0);
        for (mark, next) in body.tuple_windows() {
            match mark.token {
                Token::LeftBrace | Token::MapStart => braces += 1,
                Token::RightBrace if braces == 1 => break,
                Token::RightBrace => braces -= 1,
                Token::If => guarded_line = mark.place.0,
                _ => {}
            }
            let case: Type = match mark.token {
                _ if braces > 1 || mark.place.0 == guarded_line => continue,
                Token::IntegerConstant(_) => Type::Number,
                Token::CharConstant(_) => Type::Letter,
                Token::StringConstant(_) => Type::Word,
                Token::True | Token::False => Type::Bool,
                _ => continue,
            };
            if next.token == Token::DoubleArrow && case != of {
                let (of, case) = (noun(of), noun(case));
                let cause: String = format!("{of} is compared with {case} in a `switch`");
                return Some((mark.place.0, cause));
            }
        }
        None
    };
    let switches = tree.all().filter(|node| node.form == Form::Switch);
    switches.filter_map(slip).collect()
}

/// The type of `node`, where its form tells that it is a truth value or a letter.
fn plain_type(tree: &Tree, node: &Node, may_follow_call: bool) -> Option<Type> {
    let is_test = |sign: &str| COMPARISONS.contains(&sign) || ["&&", "||", "!"].contains(&sign);
    let is_plain = |item: &Node| tree.built_in(item).is_none();
    let is_array = |node: &Node| node.form == Form::Array && node.parts.iter().all(is_plain);
    let has_lists = || !tree.calls(&["list", "piles"]).is_empty() || tree.all().any(is_array);
    match (&node.form, tree.own(node)) {
        (Form::Operator(sign), _) if is_test(sign) => Some(Type::Bool),
        (Form::Index, _) if !tree.calls(&["word"]).is_empty() && !has_lists() => Some(Type::Letter),
        (_, Some(own)) if may_follow_call => {
            let tails = own.body.tails().into_iter();
            let mut types = tails.map(|tail| plain_type(tree, tail, false));
            types.all_equal_value().ok()?
        }
        _ => None,
    }
}
