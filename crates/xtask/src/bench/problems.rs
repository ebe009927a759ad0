//! The problems' binaries and files, and judgeio's reader, beside C and C++.

use super::stopwatch::{contestant, Contestant, Measure, Stopwatch, NO_INPUT};
use super::table::Table;
use crate::bundle::{bundle, Style};
use crate::generate::{largest_inputs, Generator};
use crate::to_c;
use crate::workspace::{Problem, Workspace};
use anyhow::Result;
use fastrand::Rng;
use itertools::Itertools;
use judgekit::{Framing, Shape};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

const SEED: u64 = 1901;
/// How much longer the input is that shows how time and memory grow.
const GROWTH: usize = 10;
/// judgeio's default build, and the one that any processor gets.
const BUILDS: [(&str, &str); 2] = [("bundle", ""), ("portable", "--cfg=portable")];

/// A row's title, the argument of the programs in `bench/reading`, and the numbers to draw.
const WORKLOADS: [(&str, &str, RangeInclusive<i128>); 6] = [
    (
        "20 digits in, short words out",
        "compare",
        0..=(1 << 64) - 1,
    ),
    ("20 digits in, 20 digits out", "xor", 0..=(1 << 64) - 1),
    ("3 digits in, short words out", "compare", 0..=999),
    ("3 digits in, long words out", "announce", 0..=999),
    ("3 digits in, numbers out", "xor", 0..=999),
    ("signed numbers in", "signed", -(1 << 31)..=(1 << 31) - 1),
];

pub fn all(workspace: &Workspace, watch: &Stopwatch) -> Result<()> {
    some(workspace, watch, &workspace.problems()?)
}

pub fn some(workspace: &Workspace, watch: &Stopwatch, problems: &[Problem]) -> Result<()> {
    let [mut long, mut grown, mut start, mut largest] = <[Table; 4]>::default();
    for problem in problems.iter().filter(|it| !it.folder.is_interactive) {
        let mut field: Vec<Contestant> = field(workspace, watch, problem)?;
        let race: Vec<Measure> = slowest(workspace, watch, problem, &field, None)?;
        let limit: f64 = problem.folder.time_limit_ms()?.unwrap_or(1000) as f64;
        let short: Measure = race[0];
        largest.row(problem.id, race).ratio("C++", "binary");
        largest
            .figure("short, % of limit", 100.0 * short.ms / limit)
            .figure("short MB", short.mb);
        let Some(shape) = long_shape(problem)? else {
            continue;
        };
        field.retain(|it| ["binary", "C", "C++"].contains(&it.0));
        for sample in problem.folder.sample_paths().iter().take(1) {
            let race: Vec<Measure> = watch.time(&field, sample, 20 * watch.runs)?;
            start.row(problem.id, race).ratio("binary", "C");
        }
        for (name, flags) in BUILDS {
            let text: String = bundle(workspace, problem, Style::Plain)?;
            field.push(contestant(
                name,
                watch.build(&format!("{name}.rs"), &text, flags)?,
                "",
            ));
        }
        let input: PathBuf = long_input(watch, &shape, watch.numbers, 1)?;
        watch.agree(&field, &input)?;
        let floor: PathBuf = watch.build("floor.c", include_str!("../../bench/floor.c"), "")?;
        field.push(contestant("floor", floor, ""));
        let race: Vec<Measure> = watch.time(&field, &input, watch.runs)?;
        let binary: Measure = race[0];
        long.row(problem.id, race).ratio("C++", "binary");
        long.ratio("C++", "bundle").ratio("C++", "portable");
        field.retain(|it| ["binary", "bundle"].contains(&it.0));
        let input: PathBuf = long_input(watch, &shape, watch.numbers, GROWTH)?;
        let race: Vec<Measure> = watch.time(&field, &input, watch.runs.div_ceil(3))?;
        let growth: f64 = race[0].ms / binary.ms;
        grown
            .row(problem.id, race)
            .peaks()
            .figure("binary MB before", binary.mb)
            .figure("growth of time", growth);
    }
    let iostream: &str = "#include <iostream>\nint main() { std::cin.peek(); }";
    let empty: [Contestant; 3] = [
        contestant("binary", watch.build("rust.rs", "fn main() {}", "")?, ""),
        contestant(
            "C",
            watch.build("c.c", "int main(void) { return 0; }", "")?,
            "",
        ),
        contestant("C++", watch.build("cpp.cpp", iostream, "")?, ""),
    ];
    start.row(
        "empty programs",
        watch.time(&empty, Path::new(NO_INPUT), 20 * watch.runs)?,
    );
    long.print(&format!("Beside tuned C++, on {} numbers", watch.numbers))?;
    grown.print(&format!("On {GROWTH} times that input"))?;
    start.print("Start-up, on a sample")?;
    largest.print("The slowest of the statement's largest inputs")
}

/// The short file first, and then whichever other programs the problem has.
fn field(workspace: &Workspace, watch: &Stopwatch, problem: &Problem) -> Result<Vec<Contestant>> {
    let mut programs: Vec<(&str, PathBuf)> = vec![
        (
            "short",
            watch.build("short.rs", &bundle(workspace, problem, Style::Short)?, "")?,
        ),
        ("binary", workspace.build(&["--package", problem.id])?),
    ];
    if let Some(file) = problem.folder.c_file() {
        programs.push(("C", watch.compile(&file, "textbook", "")?));
        // Not every compiler builds for 32 bits, as POJ's do.
        programs.extend(
            watch
                .compile(&file, "plain", "-m32 -O0")
                .map(|it| ("C -m32 -O0", it)),
        );
    }
    let tuned: PathBuf = problem.folder.path.join("tuned.cpp");
    if tuned.exists() {
        programs.push(("C++", watch.compile(&tuned, "tuned", "")?));
    }
    Ok(programs
        .into_iter()
        .map(|(name, program)| contestant(name, program, ""))
        .collect())
}

/// Each contestant's worst on the statement's largest inputs, or else the samples, and on `more`.
fn slowest(
    workspace: &Workspace,
    watch: &Stopwatch,
    problem: &Problem,
    field: &[Contestant],
    more: Option<PathBuf>,
) -> Result<Vec<Measure>> {
    let mut inputs: Vec<PathBuf> = Vec::new();
    for (index, text) in largest_inputs(workspace, problem)?.iter().enumerate() {
        inputs.push(watch.write(&format!("largest-{index}"), text)?);
    }
    if inputs.is_empty() {
        eprintln!(
            "note: {} has no bounds and no generator, so its samples are timed",
            problem.id
        );
        inputs = problem.folder.sample_paths();
    }
    let mut worst: Vec<Measure> = field
        .iter()
        .map(|&(name, _)| Measure {
            name,
            ms: 0.0,
            mb: 0.0,
        })
        .collect();
    for input in inputs.into_iter().chain(more) {
        for (worst, new) in worst.iter_mut().zip(watch.race(field, &input)?) {
            (worst.ms, worst.mb) = (worst.ms.max(new.ms), worst.mb.max(new.mb));
        }
    }
    Ok(worst)
}

/// The bounds of a problem that does little but read. It shows by having rivals in C and C++.
fn long_shape(problem: &Problem) -> Result<Option<Shape>> {
    let folder = &problem.folder;
    let has_rivals: bool = folder.c_file().is_some() && folder.path.join("tuned.cpp").exists();
    Ok(folder
        .shape()?
        .filter(|shape| has_rivals && shape.framing != Framing::Single))
}

/// `copies` times the same `numbers` numbers, in cases of the greatest size.
fn long_input(watch: &Stopwatch, shape: &Shape, numbers: usize, copies: usize) -> Result<PathBuf> {
    let mut generator = Generator::new(shape, SEED);
    let (mut body, mut cases, mut written) = (String::new(), 0, 0);
    while written < numbers {
        let case = generator.uniform(shape.lengths().1);
        shape.write_case(&case, &mut body);
        (cases, written) = (cases + 1, written + shape.size(&case));
    }
    let (start, end) = shape.frame(cases * copies);
    watch.write("input", &format!("{start}{}{end}", body.repeat(copies)))
}

pub fn generated_c(workspace: &Workspace, watch: &Stopwatch) -> Result<()> {
    if let Err(missing) = to_c::check_target() {
        eprintln!("note: the part generated-c is left out: {missing:#}");
        return Ok(());
    }
    let (mut table, numbers) = (Table::default(), watch.numbers.div_ceil(4));
    for problem in &workspace.problems()? {
        if problem.judge()?.is_none_or(|judge| judge.takes_rust) {
            continue;
        }
        let short: String = bundle(workspace, problem, Style::Short)?;
        let c: String = bundle(workspace, problem, Style::C)?;
        let mut field: Vec<Contestant> = vec![
            contestant("short", watch.build("short.rs", &short, "")?, ""),
            contestant("C", watch.build("generated.c", &c, "")?, ""),
        ];
        field.extend(
            watch
                .build("narrow.c", &c, "-m32")
                .map(|it| contestant("C -m32", it, "")),
        );
        let long = long_shape(problem)?.map(|shape| long_input(watch, &shape, numbers, 1));
        let race: Vec<Measure> = slowest(workspace, watch, problem, &field, long.transpose()?)?;
        table
            .row(problem.id, race)
            .ratio("C", "short")
            .ratio("C -m32", "short");
        let limit: String = problem.folder.memory_limit_kb()?.iter().join("");
        table.peaks().text("limit KB", limit).text("bytes", c.len());
    }
    table.print(&format!(
        "Generated C, on the largest inputs, and for the six on {numbers} numbers"
    ))
}

/// judgeio on numbers and answers that are longer than the six problems'.
pub fn reading(workspace: &Workspace, watch: &Stopwatch) -> Result<()> {
    let cpp: &str = include_str!("../../bench/reading/workloads.cpp");
    let mut programs: Vec<(&str, PathBuf)> = vec![("C++", watch.build("rival.cpp", cpp, "")?)];
    let library: PathBuf = workspace.root().join("crates/judgeio/src/lib.rs");
    let rust: &str = include_str!("../../bench/reading/workloads.rs");
    for (name, flags) in BUILDS {
        let as_library: String = format!("{flags} --crate-type=rlib --crate-name=judgeio");
        watch.compile(&library, "libjudgeio.rlib", &as_library)?;
        let flag: &str = "--extern=judgeio=libjudgeio.rlib";
        programs.push((name, watch.build(&format!("{name}.rs"), rust, flag)?));
    }
    let (mut table, cases) = (Table::default(), watch.numbers / 2);
    for (title, argument, range) in WORKLOADS {
        let mut rng = Rng::with_seed(SEED);
        let mut draw = || rng.i128(range.clone());
        let lines: String = (0..cases)
            .map(|_| format!("{} {}", draw(), draw()))
            .join("\n");
        let input: PathBuf = watch.write("input", &format!("{cases}\n{lines}\n"))?;
        let field = programs
            .iter()
            .map(|(name, it)| contestant(name, it, argument));
        table.row(title, watch.race(&field.collect_vec(), &input)?);
        table.ratio("C++", "bundle").ratio("C++", "portable");
    }
    table.print(&format!("Reading and writing {} numbers", watch.numbers))
}
