//! The numbers that a script mentions, written out or computed, as `3 ** 8` is.
//!
//! Rhai evaluates them piece by piece, as its optimiser does not fold the checked `<<`.

use super::source::Token;
use rhai::{Engine, Scope};

const ARITHMETIC: [&str; 10] = ["+", "-", "*", "/", "%", "**", "<<", ">>", "(", ")"];
/// The most tokens in a computed constant.
const LONGEST: usize = 16;

/// The largest constant outside `fn valid`. It may be too large, as `n % 9 * 9` counts as 81.
pub fn largest(tokens: &[Token]) -> u64 {
    let words: Vec<&str> = outside_valid(tokens);
    let mut constants = Constants {
        rhai: Engine::new_raw(),
        named: Scope::new(),
    };
    // Names come first, as a function may stand above the constant that it uses.
    for statement in words.split(|&word| word == ";") {
        constants.define(statement);
    }
    let runs = words.split(|word| !constants.is_part(word));
    let pieces = runs.flat_map(|run| (1..=LONGEST).flat_map(|length| run.windows(length)));
    let values = pieces.filter_map(|piece| constants.value(piece));
    values.map(i64::unsigned_abs).max().unwrap_or(0)
}

struct Constants {
    rhai: Engine,
    named: Scope<'static>,
}

impl Constants {
    /// Notes the name, if `statement` ends by giving it a constant value.
    fn define(&mut self, statement: &[&str]) {
        let start: Option<usize> = statement
            .iter()
            .rposition(|word| ["const", "let"].contains(word));
        if let Some([_, name, "=", formula @ ..]) = start.map(|start| &statement[start..]) {
            if let Some(value) = self.value(formula) {
                self.named.push(*name, value);
            }
        }
    }

    fn is_part(&self, word: &str) -> bool {
        word.starts_with(|c: char| c.is_ascii_digit())
            || ARITHMETIC.contains(&word)
            || self.named.contains(word)
    }

    fn value(&self, words: &[&str]) -> Option<i64> {
        if !words.iter().all(|word| self.is_part(word)) {
            return None;
        }
        let mut scope = Scope::new();
        for &word in words {
            if let Some(value) = self.named.get_value::<i64>(word) {
                scope.push(word, value);
            }
        }
        self.rhai
            .eval_expression_with_scope(&mut scope, &words.join(" "))
            .ok()
    }
}

fn outside_valid<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    let mut words: Vec<&str> = Vec::new();
    let (mut depth, mut is_in_valid) = (0, false);
    for token in tokens {
        match token.text {
            "valid" if depth == 0 => is_in_valid = true,
            "{" => depth += 1,
            "}" => {
                depth -= 1;
                is_in_valid &= depth > 0;
            }
            _ => {}
        }
        if !is_in_valid {
            words.push(token.text);
        }
    }
    words
}
