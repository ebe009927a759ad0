//! The files of a new problem.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use judgekit::Framing;

const MANIFEST: &str = include_str!("../../template/Cargo.toml.in");
const README: &str = include_str!("../../template/README.md.in");
const BATCH: &str = include_str!("../../template/main.rs.in");
const INTERACTIVE: &str = include_str!("../../template/interactive.rs.in");
const INTERACTOR: &str = include_str!("../../template/interactor.rs.in");

/// What `--framing` chooses.
#[derive(Clone, Copy)]
pub enum Kind {
    Batch(Framing),
    Interactive,
}

pub fn kinds() -> impl TypedValueParser<Value = Kind> {
    let framings = Framing::ALL.map(|(_, name, help)| PossibleValue::new(name).help(help));
    let interactive = PossibleValue::new("interactive").help("The judge answers each move");
    PossibleValuesParser::new(framings.into_iter().chain([interactive]))
        .map(|name| name.parse().map_or(Kind::Interactive, Kind::Batch))
}

/// The name and text of each file. `submit` is the command that makes the file to submit.
pub fn files(
    id: &str,
    judge: Option<&str>,
    kind: Kind,
    submit: &str,
) -> Vec<(&'static str, String)> {
    let mut templates: Vec<(&str, &str)> = vec![("Cargo.toml", MANIFEST), ("README.md", README)];
    let (framing, run): (Framing, &str) = match kind {
        Kind::Batch(framing) => {
            templates.push(("src/main.rs", BATCH));
            (
                framing,
                "cargo run -p @id@ < problems/@id@/samples/statement.in",
            )
        }
        Kind::Interactive => {
            templates.extend([("src/main.rs", INTERACTIVE), ("interactor.rs", INTERACTOR)]);
            templates.push(("samples/statement.in", "3\n3 4 5\n"));
            (Framing::Single, "cargo test -p @id@")
        }
    };
    let judge: String = match judge {
        Some(judge) => format!("judge = \"{judge}\""),
        None => "# judge = \"a name from [workspace.metadata.judges]\"".to_owned(),
    };
    let fill = |&(name, template): &(&'static str, &str)| {
        let text: String = framed(template, framing)
            .replace("@run@", run)
            .replace("@submit@", submit)
            .replace("@judge@", &judge)
            .replace("@id@", id);
        (name, text)
    };
    templates.iter().map(fill).collect()
}

fn framed(template: &str, framing: Framing) -> String {
    let read_count = "        let count: u64 = input.number(\"the number of piles\")?;\n";
    let list = "input.numbers(count, \"a pile\")";
    let (arguments, read_count, piles) = match framing {
        Framing::UntilZero => ("count, input", "", list),
        Framing::UntilZeros => ("[a, b], _", "", "[a, b]"),
        _ => ("input", read_count, list),
    };
    let format: &str = match framing {
        Framing::Counted => "the number of cases, then n and n piles for each",
        Framing::UntilEnd => "n and n piles for each case, up to the end of the input",
        Framing::UntilZero => "n and n piles for each case; 0 ends",
        Framing::UntilZeros => "`a b` for each case; `0 0` ends",
        Framing::Single => "n, then n piles",
    };
    let name: &str = Framing::ALL
        .iter()
        .find(|it| it.0 == framing)
        .map_or("", |it| it.1);
    template
        .replace("\r\n", "\n")
        .replace("@piles@", piles)
        .replace("@framing@", name)
        .replace("@function@", &name.replace('-', "_"))
        .replace("@format@", format)
        .replace("@arguments@", arguments)
        .replace("@read-count@\n", read_count)
}
