//! Rhai's errors, in the words of a game.

use rhai::EvalAltResult;

/// For calls and for expressions. It keeps Rhai's recursion within the stack.
pub const DEEPEST: usize = 100;

pub const NO_RESULT: &str = "a result is used, but the function gave none; end a function with its \
    result, and use `sorted` or `reversed` for a new list, since `sort`, `reverse` and `push` give nothing";

/// How the functions that a script is given are called.
#[rustfmt::skip]
const USAGE: [(&[&str], &str); 8] = [
    (&["to"], "`to` takes the position that the move leaves"),
    (&["split"], "`split` takes one array of parts, as in split([2, 3])"),
    (&["gain"], "`gain` takes the points as a number, and then the position"),
    (&["finish"], "`finish` takes the points as a number"),
    (&["first_wins"], "`first_wins` takes a condition"),
    (&["number", "list", "piles"], "a kind takes its least value and perhaps its greatest, as in list(1, 9)"),
    (&["word"], "`word` takes the letters, as in word(\"AB\")"),
    (&["changed", "without"], "write a.changed(index, item) or a.without(index)"),
];

/// The line of the error, and its cause.
pub fn explain(mut error: EvalAltResult) -> (Option<usize>, String) {
    let mut line: Option<usize> = error.take_position().line();
    while let EvalAltResult::ErrorInFunctionCall(_, _, inner, _) = error {
        error = *inner;
        line = error.take_position().line().or(line);
    }
    let cause: String = match error {
        EvalAltResult::ErrorRuntime(why, _) | EvalAltResult::ErrorTerminated(why, _) => why.to_string(),
        EvalAltResult::ErrorFunctionNotFound(call, _) => not_found(&call),
        EvalAltResult::ErrorMismatchDataType(_, found, _) if found == "()" => NO_RESULT.to_owned(),
        EvalAltResult::ErrorMismatchDataType(wanted, found, _) if wanted == "bool" => {
            format!("a condition must be true or false, not a value of type {found}; compare it, as in `n != 0`")
        }
        EvalAltResult::ErrorStackOverflow(_) => {
            format!("calls are nested over {DEEPEST} deep; `fn moves` lists the next positions, and need not call itself")
        }
        EvalAltResult::ErrorDataRace(..) => {
            "a closure cannot read the list whose method runs it; read it before, as in `let least = a.min();`".to_owned()
        }
        other => other.to_string(),
    };
    (line, cause)
}

fn not_found(call: &str) -> String {
    let (name, arguments) = call.split_once(" (").unwrap_or((call, ""));
    let usage = USAGE.iter().find(|(names, _)| names.contains(&name));
    let remedy: &str = match usage {
        _ if arguments.contains("()") => NO_RESULT,
        Some((_, usage)) => return format!("{usage}, but the call is {call}"),
        None if ["&", "|", "^"].contains(&name) => {
            "comparisons come first, so write `(n & 1) == 0`"
        }
        None if name == "!" => "a number is no truth value, so write `n == 0`",
        None if name.starts_with(char::is_alphabetic) => {
            "Rhai has few functions built in, so write it as a `fn` of your own"
        }
        None if arguments.contains("bool") => {
            "a truth value is no number, so write `if b { 1 } else { 0 }`"
        }
        None => "the types do not fit",
    };
    format!("Function not found: {call}; {remedy}")
}
