//! The files of a new problem.

use clap::ValueEnum;
use judgekit::Framing;

const TEMPLATES: [(&str, &str); 3] = [
    ("Cargo.toml", include_str!("../../template/Cargo.toml.in")),
    ("README.md", include_str!("../../template/README.md.in")),
    ("src/main.rs", include_str!("../../template/main.rs.in")),
];

const NUMBERS: &str = "numbers = [[1, 1000], [1, 1000]]";
const LIST: &str = "list = { length = [1, 100], values = [1, 1_000_000_000] }";

/// Whether a `manifest` still has the bounds of the Nim that a new problem starts with.
pub fn has_starting_bounds(manifest: &str) -> bool {
    let text: String = manifest.replace("\r\n", "\n");
    [
        format!("\n{NUMBERS}\n# {LIST}\n"),
        format!("\n# {NUMBERS}\n{LIST}\n"),
    ]
    .iter()
    .any(|bounds| text.contains(bounds))
}

/// The name and text of each file. `submit` is the command that makes the file to submit.
pub fn files(
    id: &str,
    judge: Option<&str>,
    framing: Framing,
    submit: &str,
) -> impl Iterator<Item = (&'static str, String)> {
    let text = |template: &str| fill(template, id, judge, framing).replace("@submit@", submit);
    TEMPLATES
        .map(|(name, template)| (name, text(template)))
        .into_iter()
}

fn fill(template: &str, id: &str, judge: Option<&str>, framing: Framing) -> String {
    let name = framing
        .to_possible_value()
        .map(|value| value.get_name().to_owned())
        .unwrap_or_default();
    let read_count = "        let count: u64 = input.number(\"the number of piles\")?;\n";
    let (format, arguments, read_count) = match framing {
        Framing::Counted => (
            "the number of cases, then n and n piles for each",
            "input",
            read_count,
        ),
        Framing::UntilEnd => (
            "n and n piles for each case, up to the end of the input",
            "input",
            read_count,
        ),
        Framing::UntilZero => ("n and n piles for each case; 0 ends", "count, input", ""),
        Framing::UntilZeros => ("`a b` for each case; `0 0` ends", "[a, b], _", ""),
        Framing::Single => ("n, then n piles", "input", read_count),
    };
    let judge = match judge {
        Some(judge) => format!("judge = \"{judge}\""),
        None => "# judge = \"a name from [workspace.metadata.judges]\"".to_owned(),
    };
    let max_cases = if framing == Framing::Counted {
        "max-cases = 100\n"
    } else {
        ""
    };
    let (case, piles) = match framing {
        Framing::UntilZeros => (format!("{NUMBERS}\n# {LIST}"), "[a, b]"),
        _ => (
            format!("# {NUMBERS}\n{LIST}"),
            "input.numbers(count, \"a pile\")",
        ),
    };
    template
        .replace("\r\n", "\n")
        .replace("@case@", &case)
        .replace("@piles@", piles)
        .replace("@id@", id)
        .replace("@judge@", &judge)
        .replace("@framing@", &name)
        .replace("@function@", &name.replace('-', "_"))
        .replace("@format@", format)
        .replace("@arguments@", arguments)
        .replace("@read-count@\n", read_count)
        .replace("@max-cases@\n", max_cases)
}
