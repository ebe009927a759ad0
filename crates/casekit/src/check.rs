//! For checkers.

use std::process::ExitCode;
use std::str::{FromStr, SplitAsciiWhitespace};

/// The rest of one of a checker's three files.
pub struct Tokens<'a> {
    file: &'static str,
    rest: SplitAsciiWhitespace<'a>,
}

impl Tokens<'_> {
    /// The next token as a `T`, such as `u64` or `String`.
    pub fn read<T: FromStr>(&mut self) -> Result<T, String> {
        let file: &str = self.file;
        let token: &str = self.rest.next().ok_or(format!("the {file} ends early"))?;
        let problem = |_| format!("the {file} has {token:?} where it should not");
        token.parse().map_err(problem)
    }

    /// The next `count` tokens.
    pub fn list<T: FromStr>(&mut self, count: usize) -> Result<Vec<T>, String> {
        (0..count).map(|_| self.read()).collect()
    }
}

/// Refuses the output with `objection`, unless `holds`.
pub fn require(holds: bool, objection: &str) -> Result<(), String> {
    holds.then_some(()).ok_or_else(|| objection.to_owned())
}

/// A checker's `main`: gives `judge` the input, the output and the answer that the arguments name.
///
/// The output is accepted if `judge` has no objection and has read all of it. The exit codes are
/// testlib's: 0 to accept, 1 to refuse, and 3 if the files cannot be read.
pub fn check(
    judge: impl FnOnce(&mut Tokens, &mut Tokens, &mut Tokens) -> Result<(), String>,
) -> ExitCode {
    let paths = std::env::args_os().skip(1);
    let texts: std::io::Result<Vec<String>> = paths.map(std::fs::read_to_string).collect();
    let Ok([input, output, answer]) = texts.as_deref() else {
        eprintln!("error: the arguments are three text files: input, output and answer");
        return ExitCode::from(3);
    };
    let [mut input, mut output, mut answer] =
        [("input", input), ("output", output), ("answer", answer)].map(|(file, text)| Tokens {
            file,
            rest: text.split_ascii_whitespace(),
        });
    let verdict = judge(&mut input, &mut output, &mut answer)
        .and_then(|()| require(output.rest.next().is_none(), "the output is too long"));
    let Err(objection) = verdict else {
        return ExitCode::SUCCESS;
    };
    eprintln!("{objection}");
    ExitCode::FAILURE
}
