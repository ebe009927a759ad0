//! How many cases become one input.

use anyhow::{Context, Error, Result};
use std::str::FromStr;

/// How an input marks where its cases end. Each is a function of judgeio.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Framing {
    /// The number of cases comes first.
    Counted,
    /// Cases go on to the end of the input.
    UntilEnd,
    /// A lone 0 ends the input.
    UntilZero,
    /// A case of zeros, such as `0 0`, ends the input.
    UntilZeros,
    /// The input is one case.
    Single,
}

impl Framing {
    /// Each framing, its name in a flag or a file, and what it means.
    pub const ALL: [(Framing, &str, &str); 5] = [
        (
            Framing::Counted,
            "counted",
            "The number of cases comes first",
        ),
        (
            Framing::UntilEnd,
            "until-end",
            "Cases go on to the end of the input",
        ),
        (Framing::UntilZero, "until-zero", "A lone 0 ends the input"),
        (
            Framing::UntilZeros,
            "until-zeros",
            "A case of zeros, such as `0 0`, ends the input",
        ),
        (Framing::Single, "single", "The input is one case"),
    ];

    /// What stands before and after `count` cases, where a case of zeros has so many `zeros`.
    pub fn frame(self, count: usize, zeros: usize) -> (String, String) {
        match self {
            Framing::Counted => (format!("{count}\n"), String::new()),
            Framing::UntilZero => (String::new(), "0\n".to_owned()),
            Framing::UntilZeros => (String::new(), vec!["0"; zeros].join(" ") + "\n"),
            Framing::UntilEnd | Framing::Single => (String::new(), String::new()),
        }
    }
}

impl FromStr for Framing {
    type Err = Error;

    fn from_str(name: &str) -> Result<Framing> {
        let found = Framing::ALL.iter().find(|it| it.1 == name).map(|it| it.0);
        let names = || Framing::ALL.map(|it| it.1).join(", ");
        found.with_context(|| format!("the framing {name:?} is not one of {}", names()))
    }
}
