use std::fmt::Display;
use std::io;
use std::iter::Peekable;
use std::process::ExitCode;
use std::str::SplitWhitespace;

/// What is wrong with the input.
pub type Stop = String;

/// A run of numbers.
pub type Numbers<'a, 'b> = std::vec::IntoIter<u64>;

/// The rest of the input, and the answers so far.
pub struct Input<'a> {
    pub(crate) tokens: Peekable<SplitWhitespace<'a>>,
    pub(crate) answers: Vec<String>,
}

impl Input<'_> {
    /// The next number.
    pub fn number(&mut self, expected: &str) -> Result<u64, Stop> {
        let token: &str = self.tokens.next().unwrap_or("the end of the input");
        let problem = |_| format!("expected {expected}, found {token:.40}");
        token.parse().map_err(problem)
    }

    /// The next `count` numbers.
    pub fn list(&mut self, count: u64, expected: &str) -> Result<Vec<u64>, Stop> {
        (0..count).map(|_| self.number(expected)).collect()
    }

    /// The same as an iterator. Bad input ends the program.
    pub fn numbers(&mut self, count: u64, expected: &str) -> Numbers<'_, '_> {
        let list: Vec<u64> = self.list(count, expected).unwrap_or_else(|problem| {
            print!("{}", self.answers.concat());
            stop(problem)
        });
        list.into_iter()
    }
}

/// Reads the whole input, lets `cases` answer it, and prints the answers.
pub(crate) fn run(cases: impl FnOnce(&mut Input) -> Result<(), Stop>) -> ExitCode {
    let text = io::read_to_string(io::stdin()).unwrap_or_else(|error| stop(error));
    // Some editors mark the start and the end of a file with these.
    let text = text.trim_matches(['\u{feff}', '\x1a', '\r', '\n']);
    let (tokens, answers) = (text.split_whitespace().peekable(), Vec::new());
    let mut input = Input { tokens, answers };
    let is_empty: bool = input.tokens.peek().is_none();
    let ending = if is_empty { Ok(()) } else { cases(&mut input) };
    print!("{}", input.answers.concat());
    ending.map_or_else(|problem| stop(problem), |()| ExitCode::SUCCESS)
}

fn stop(problem: impl Display) -> ! {
    eprintln!("error: {problem}");
    std::process::exit(1)
}
