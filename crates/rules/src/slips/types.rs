//! Wrong types that the interpreter would pass over, and that show without a run.

use super::changes::gives_value;
use super::Slip;
use crate::interpreter::{COMPARISONS, NO_RESULT};
use crate::syntax::tree::{Form, Node, Tree};
use crate::syntax::Mark;
use crate::typed::Type;
use crate::value::noun;
use itertools::Itertools;
use rhai::Token;

/// Uses of a function that never gives a result, other than a test for `()`.
pub fn missing_results(tree: &Tree) -> Vec<Slip> {
    let is_missing = |part: &&Node| {
        tree.own(part)
            .is_some_and(|own| !gives_value(tree, &own.body))
    };
    let operands = |node: &'_ Node| match &node.form {
        Form::Operator(sign)
            if sign == "??" || node.parts.iter().any(|part| part.form == Form::Unit) =>
        {
            0
        }
        Form::Operator(_) | Form::Array | Form::Index | Form::Other("`${}`") => node.parts.len(),
        Form::Switch => 1,
        _ => 0,
    };
    let used = tree.all().flat_map(|node| &node.parts[..operands(node)]);
    used.flat_map(Node::tails)
        .filter(is_missing)
        .map(|call| (call.line(), NO_RESULT.to_owned()))
        .collect()
}

/// A `switch` with a case that its value can never equal.
pub fn unlike_cases(tree: &Tree, marks: &[Mark]) -> Vec<Slip> {
    let slip = |switch: &Node| {
        let of: Type = plain_type(tree, &switch.parts[0], true)?;
        let value_ends = switch.parts[0].all().map(|node| node.place).max()?;
        let after = &marks[marks.partition_point(|mark| mark.place <= value_ends)..];
        let mut braces: usize = 0;
        for (mark, next) in after
            .iter()
            .skip_while(|mark| mark.token != Token::LeftBrace)
            .tuple_windows()
        {
            let case: Type = match mark.token {
                Token::LeftBrace | Token::MapStart => {
                    braces += 1;
                    continue;
                }
                Token::RightBrace => {
                    braces = Some(braces - 1).filter(|&open| open > 0)?;
                    continue;
                }
                Token::IntegerConstant(_) => Type::Number,
                Token::CharConstant(_) => Type::Letter,
                Token::StringConstant(_) => Type::Word,
                Token::True | Token::False => Type::Bool,
                _ => continue,
            };
            let line_has_guard: bool = after.iter().any(|other| {
                other.token == Token::If
                    && other.place.0 == mark.place.0
                    && other.place < mark.place
            });
            if braces == 1 && next.token == Token::DoubleArrow && !line_has_guard && case != of {
                return Some((
                    mark.place.0,
                    format!("{} is compared with {} in a `switch`", noun(of), noun(case)),
                ));
            }
        }
        None
    };
    tree.all()
        .filter(|node| node.form == Form::Switch)
        .filter_map(slip)
        .collect()
}

/// The type of `node`, where its form tells that it is a truth value or a letter.
fn plain_type(tree: &Tree, node: &Node, may_follow_call: bool) -> Option<Type> {
    let calls = |name: &str| tree.all().any(|node| tree.built_in(node) == Some(name));
    match (&node.form, tree.own(node)) {
        (Form::Operator(sign), _)
            if COMPARISONS.contains(&sign.as_str())
                || ["&&", "||", "!"].contains(&sign.as_str()) =>
        {
            Some(Type::Bool)
        }
        (Form::Index, _) if calls("word") && !calls("list") && !calls("piles") => {
            let is_array = |node: &Node| {
                node.form == Form::Array
                    && node.parts.iter().all(|item| tree.built_in(item).is_none())
            };
            (!tree.all().any(is_array)).then_some(Type::Letter)
        }
        (_, Some(own)) if may_follow_call => {
            let mut types = own
                .body
                .tails()
                .into_iter()
                .map(|tail| plain_type(tree, tail, false));
            types.all_equal_value().ok()?
        }
        _ => None,
    }
}
