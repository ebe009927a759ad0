//! For interactors.

use fastrand::Rng;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, Cursor, Read};
use std::ops::RangeInclusive;
use std::process::ExitCode;

/// No word or number of a move is longer, so a flood without blanks ends here.
const LONGEST_TOKEN: usize = 1000;

/// Why an interactor does not accept, with the details in words.
pub enum Refusal {
    /// The solution broke the rules.
    Illegal(String),
    /// It kept them, and lost.
    Lost(String),
    /// It said something that is no move at all.
    WrongFormat(String),
    /// It stopped before the game was over.
    EarlyEnd(String),
    /// The interactor's own input is bad.
    BadInput(String),
}

/// What is still to come from the interactor's input file, or from the solution.
pub struct Source {
    bytes: Box<dyn BufRead>,
    is_solution: bool,
}

impl Source {
    /// The next token as a number. One outside `range` is an illegal move.
    pub fn number(&mut self, range: RangeInclusive<u64>, what: &str) -> Result<u64, Refusal> {
        let token: String = self.word(what)?;
        let number: i128 = token.parse().map_err(|_| self.unexpected(what, &token))?;
        let allowed = u64::try_from(number).ok().filter(|it| range.contains(it));
        let (least, greatest) = range.into_inner();
        let problem = || format!("{what} must be from {least} to {greatest}, and is {number}");
        allowed.ok_or_else(|| self.blame(Refusal::Illegal, problem()))
    }

    /// The next token, which must be one of `words`.
    pub fn choice<'a>(&mut self, words: &[&'a str]) -> Result<&'a str, Refusal> {
        let what: String = words.join(" or ");
        let token: String = self.word(&what)?;
        let word: Option<&str> = words.iter().copied().find(|&word| word == token);
        word.ok_or_else(|| self.unexpected(&what, &token))
    }

    /// The next token, whatever it is.
    pub fn word(&mut self, what: &str) -> Result<String, Refusal> {
        let bytes = self.bytes.by_ref().bytes().map_while(Result::ok);
        let token = bytes
            .skip_while(u8::is_ascii_whitespace)
            .take_while(|it| !it.is_ascii_whitespace());
        let token: Vec<u8> = token.take(LONGEST_TOKEN + 1).collect();
        match token.len() {
            0 => Err(self.blame(Refusal::EarlyEnd, format!("expected {what}, found the end"))),
            1..=LONGEST_TOKEN => Ok(String::from_utf8_lossy(&token).into_owned()),
            _ => Err(self.blame(
                Refusal::WrongFormat,
                format!("expected {what}, found a very long word"),
            )),
        }
    }

    fn unexpected(&self, what: &str, token: &str) -> Refusal {
        let details: String = format!("expected {what}, found {token:?}");
        self.blame(Refusal::WrongFormat, details)
    }

    fn blame(&self, refusal: fn(String) -> Refusal, details: String) -> Refusal {
        if self.is_solution {
            refusal(details)
        } else {
            Refusal::BadInput(details)
        }
    }
}

/// An interactor's `main`: gives `play` the input file that the first argument names, the solution,
/// and random numbers that follow from that file. `play` speaks with `println!`, which flushes.
///
/// A solution that is refused is told `farewell`. The exit codes are testlib's.
pub fn interact(
    farewell: &str,
    play: impl FnOnce(&mut Source, &mut Source, &mut Rng) -> Result<(), Refusal>,
) -> ExitCode {
    let Some(Ok(text)) = std::env::args_os().nth(1).map(std::fs::read_to_string) else {
        eprintln!("error: the first argument is the input, a text file");
        return ExitCode::from(3);
    };
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let mut input = Source {
        bytes: Box::new(Cursor::new(text.replace('\u{feff}', ""))),
        is_solution: false,
    };
    let mut solution = Source {
        bytes: Box::new(std::io::stdin().lock()),
        is_solution: true,
    };
    let mut rng = Rng::with_seed(hasher.finish());
    let (code, kind, details) = match play(&mut input, &mut solution, &mut rng) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Refusal::Illegal(details)) => (1, "illegal move", details),
        Err(Refusal::Lost(details)) => (1, "lost game", details),
        Err(Refusal::WrongFormat(details)) => (2, "wrong format", details),
        Err(Refusal::BadInput(details)) => (3, "bad input file", details),
        Err(Refusal::EarlyEnd(details)) => (8, "early end", details),
    };
    eprintln!("{kind}: {details}");
    // The solution may be gone, which is no reason to panic.
    let _ = std::io::Write::write_all(&mut std::io::stdout(), format!("{farewell}\n").as_bytes());
    ExitCode::from(code)
}
