//! The problems' binaries and bundles beside C and C++.

use super::inputs::{write_long_inputs, SEED};
use super::stopwatch::{Contestant, Measure, Stopwatch};
use super::{geometric_mean, table};
use crate::bundle::{bundle, Style};
use crate::generate::Generator;
use crate::shape::Framing;
use crate::terminal::say;
use crate::workspace::{Problem, Workspace};
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::path::Path;

const COLUMNS: [&str; 5] = ["problem", "binary", "bundle", "textbook C", "tuned C++"];

struct Field {
    binary: Contestant,
    bundle: Contestant,
    textbook: Option<Contestant>,
    tuned: Option<Contestant>,
}

#[derive(Default)]
struct Report {
    speed: Vec<Vec<String>>,
    growth: Vec<Vec<String>>,
    small: Vec<Vec<String>>,
    baselines: Vec<String>,
    /// The tuned C++'s time over the binary's, and over the bundle's.
    leads: [Vec<f64>; 2],
}

pub fn run(
    workspace: &Workspace,
    stopwatch: &Stopwatch,
    problems: &[Problem],
    numbers: usize,
) -> Result<()> {
    let mut report = Report::default();
    for (done, problem) in problems.iter().enumerate() {
        eprintln!("[{}/{}] {}", done + 1, problems.len(), problem.id);
        let tuned = Some(problem.folder.join("tuned.cpp")).filter(|path| path.exists());
        let field = Field {
            binary: vec![workspace.build(&["--package", problem.id])?.into()],
            bundle: stopwatch.compile(
                &stopwatch.write("bundle.rs", &bundle(workspace, problem, Style::Plain)?)?,
                "bundle",
            )?,
            textbook: problem
                .twin()
                .map(|twin| stopwatch.compile(&twin, "textbook"))
                .transpose()?,
            tuned: tuned
                .map(|tuned| stopwatch.compile(&tuned, "tuned"))
                .transpose()?,
        };
        if problem.facts.input.framing != Framing::Single {
            report.add_long_inputs(stopwatch, problem, &field, numbers)?;
        }
        report.add_small_inputs(stopwatch, problem, &field)?;
    }
    report.add_baselines(stopwatch)?;
    Ok(report.print(numbers)?)
}

impl Field {
    /// Binary, bundle, textbook and tuned, where there is one.
    fn all(&self) -> [Option<&Contestant>; 4] {
        [
            Some(&self.binary),
            Some(&self.bundle),
            self.textbook.as_ref(),
            self.tuned.as_ref(),
        ]
    }

    fn check_agreement(&self, stopwatch: &Stopwatch, input: &Path) -> Result<()> {
        let expected = stopwatch.capture(&self.binary, input)?;
        for other in self.all().into_iter().flatten().skip(1) {
            let agrees = stopwatch.capture(other, input)? == expected;
            ensure!(
                agrees,
                "{other:?} and {:?} print different answers",
                self.binary
            );
        }
        Ok(())
    }
}

/// Races the entries that exist, and leaves the gaps in place.
fn race<const N: usize>(
    stopwatch: &Stopwatch,
    entries: [(Option<&Contestant>, &Path); N],
    runs: usize,
) -> Result<[Option<Measure>; N]> {
    let present = entries
        .iter()
        .filter_map(|&(contestant, input)| Some((contestant?, input)));
    let mut measures = stopwatch.race(&present.collect_vec(), runs)?.into_iter();
    Ok(entries.map(|(contestant, _)| contestant.and_then(|_| measures.next())))
}

fn cell(figure: Option<f64>) -> String {
    figure.map_or("-".to_owned(), |figure| format!("{figure:.2}"))
}

fn row(id: &str, figures: impl IntoIterator<Item = Option<f64>>) -> Vec<String> {
    [id.to_owned()]
        .into_iter()
        .chain(figures.into_iter().map(cell))
        .collect()
}

fn ms(measure: Option<Measure>) -> Option<f64> {
    measure.map(|measure| measure.ms)
}

fn ratio(slower: Option<Measure>, faster: Option<Measure>) -> Option<f64> {
    Some(slower?.ms / faster?.ms)
}

impl Report {
    fn add_long_inputs(
        &mut self,
        stopwatch: &Stopwatch,
        problem: &Problem,
        field: &Field,
        numbers: usize,
    ) -> Result<()> {
        let [input, longer] = write_long_inputs(stopwatch, &problem.facts.input, numbers)?;
        field.check_agreement(stopwatch, &input)?;
        let floor: Contestant = vec![stopwatch.path("floor").into()];
        let [binary, bundle, textbook, tuned] = field.all();
        let entries = [binary, bundle, textbook, tuned, Some(&floor)].map(|it| (it, &*input));
        let times = race(stopwatch, entries, stopwatch.runs)?;
        let grown = race(
            stopwatch,
            [(binary, &*longer), (bundle, &*longer)],
            stopwatch.runs.div_ceil(3),
        )?;
        let [binary, bundle, _, tuned, _] = times;
        let leads = [ratio(tuned, binary), ratio(tuned, bundle)];
        self.speed
            .push(row(problem.id, times.map(ms).into_iter().chain(leads)));
        self.leads
            .iter_mut()
            .zip(leads)
            .for_each(|(all, lead)| all.extend(lead));
        let peaks = times[..4]
            .iter()
            .chain(&grown)
            .map(|it| it.map(|measure| measure.peak_mb));
        self.growth
            .push(row(problem.id, peaks.chain([ratio(grown[0], binary)])));
        Ok(())
    }

    fn add_small_inputs(
        &mut self,
        stopwatch: &Stopwatch,
        problem: &Problem,
        field: &Field,
    ) -> Result<()> {
        let shape = &problem.facts.input;
        let [binary, bundle, textbook, _] = field.all();
        let mut start_up = [None; 3];
        if let Some(sample) = problem.samples().first() {
            start_up = race(
                stopwatch,
                [binary, bundle, textbook].map(|it| (it, &**sample)),
                20 * stopwatch.runs,
            )?;
        }
        let mut slowest: f64 = 0.0;
        for cases in Generator::new(shape, SEED).largest_inputs() {
            let input = stopwatch.write("largest", &shape.render(&cases))?;
            field.check_agreement(stopwatch, &input)?;
            let times = race(
                stopwatch,
                [binary, bundle].map(|it| (it, &*input)),
                stopwatch.runs,
            )?;
            slowest = times.into_iter().filter_map(ms).fold(slowest, f64::max);
        }
        let figures = [ratio(start_up[0], start_up[2]), Some(slowest)];
        self.small
            .push(row(problem.id, start_up.map(ms).into_iter().chain(figures)));
        Ok(())
    }

    /// What each language costs before a solution does anything.
    fn add_baselines(&mut self, stopwatch: &Stopwatch) -> Result<()> {
        let sources = [
            ("rs", "fn main() {}"),
            ("c", "int main(void) { return 0; }"),
            (
                "cpp",
                "#include <iostream>\nint main() { std::cin.peek(); }",
            ),
        ];
        let compile = |(end, text): &(&str, &str)| {
            stopwatch.compile(&stopwatch.write(&format!("empty.{end}"), text)?, end)
        };
        let programs: Vec<Contestant> = sources.iter().map(compile).try_collect()?;
        let entries = programs
            .iter()
            .map(|it| (it, Path::new("/dev/null")))
            .collect_vec();
        let times = stopwatch.race(&entries, 20 * stopwatch.runs)?;
        self.baselines = times.iter().map(|time| cell(Some(time.ms))).collect();
        Ok(())
    }

    fn print(&self, numbers: usize) -> std::io::Result<()> {
        if !self.speed.is_empty() {
            let heading = [&COLUMNS[..], &["floor", "C++/binary", "C++/bundle"]].concat();
            let title = format!("Median ms on {numbers} numbers");
            say(table(&title, &heading, &self.speed))?;
            if !self.leads[0].is_empty() {
                let [binary, bundle] = self.leads.each_ref().map(|leads| geometric_mean(leads));
                say(format_args!("Lead over tuned C++, by geometric mean: binary {binary:.2}x, bundle {bundle:.2}x\n"))?;
            }
            let heading = [&COLUMNS[..], &["binary 10x", "bundle 10x", "time 10x/1x"]].concat();
            say(table(
                "Peak MB, and growth on ten times the input",
                &heading,
                &self.growth,
            ))?;
        }
        let heading = [&COLUMNS[..4], &["binary/C", "largest input"]].concat();
        say(table(
            "Median ms on the sample, and on the statement's largest input",
            &heading,
            &self.small,
        ))?;
        let baselines = self.baselines.join(", ");
        say(format_args!(
            "Empty programs in Rust, C, and C++ with iostream: {baselines} ms\n"
        ))
    }
}
