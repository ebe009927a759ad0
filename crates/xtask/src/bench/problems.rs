//! The problems' binaries and bundles beside C and C++.

use super::field::{race, Field};
use super::inputs::{is_quick, largest_inputs, repeatable_shape, write_long_inputs};
use super::stopwatch::{Contestant, Measure, Stopwatch};
use super::{geometric_mean, table};
use crate::terminal::say;
use crate::workspace::{Problem, Workspace};
use anyhow::Result;
use itertools::Itertools;
use judgekit::Shape;
use std::path::{Path, PathBuf};

const COLUMNS: [&str; 5] = ["problem", "binary", "bundle", "textbook C", "tuned C++"];

#[derive(Default)]
struct Report {
    speed: Vec<Vec<String>>,
    growth: Vec<Vec<String>>,
    start_up: Vec<Vec<String>>,
    largest: Vec<Vec<String>>,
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
        let field = Field::build(workspace, stopwatch, problem)?;
        if let Some(shape) = repeatable_shape(problem)? {
            if field.tuned.is_some() || is_quick(stopwatch, &shape, &field.binary)? {
                report.add_long_inputs(stopwatch, problem.id, &shape, &field, numbers)?;
            }
        }
        report.add_start_up(stopwatch, problem, &field)?;
        report.add_largest_inputs(workspace, stopwatch, problem, &field)?;
    }
    report.add_baselines(stopwatch)?;
    Ok(report.print(numbers)?)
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
        id: &str,
        shape: &Shape,
        field: &Field,
        numbers: usize,
    ) -> Result<()> {
        let [input, longer] = write_long_inputs(stopwatch, shape, numbers)?;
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
            .push(row(id, times.map(ms).into_iter().chain(leads)));
        // The mean is over the classic problems, which are those with a C file.
        if field.textbook.is_some() {
            self.leads
                .iter_mut()
                .zip(leads)
                .for_each(|(all, lead)| all.extend(lead));
        }
        let peaks = times[..4]
            .iter()
            .chain(&grown)
            .map(|it| it.map(|measure| measure.peak_mb));
        self.growth
            .push(row(id, peaks.chain([ratio(grown[0], binary)])));
        Ok(())
    }

    fn add_start_up(
        &mut self,
        stopwatch: &Stopwatch,
        problem: &Problem,
        field: &Field,
    ) -> Result<()> {
        let [binary, bundle, textbook, _] = field.all();
        let samples: Vec<PathBuf> = problem.folder.sample_paths();
        let (Some(sample), Some(_)) = (samples.first(), textbook) else {
            return Ok(());
        };
        let entries = [binary, bundle, textbook].map(|it| (it, &**sample));
        let times = race(stopwatch, entries, 20 * stopwatch.runs)?;
        let figures = times.map(ms).into_iter().chain([ratio(times[0], times[2])]);
        self.start_up.push(row(problem.id, figures));
        Ok(())
    }

    fn add_largest_inputs(
        &mut self,
        workspace: &Workspace,
        stopwatch: &Stopwatch,
        problem: &Problem,
        field: &Field,
    ) -> Result<()> {
        let (mut slowest, mut peak_mb): ([Option<f64>; 4], f64) = ([None; 4], 0.0);
        let [binary, bundle, _, tuned] = field.all();
        for text in largest_inputs(workspace, problem)? {
            let input: PathBuf = stopwatch.write("largest", &text)?;
            field.check_agreement(stopwatch, &input)?;
            let entries = [binary, bundle, tuned, Some(&field.short)].map(|it| (it, &*input));
            let times = race(stopwatch, entries, stopwatch.runs)?;
            slowest = std::array::from_fn(|entry| {
                Some(times[entry]?.ms.max(slowest[entry].unwrap_or(0.0)))
            });
            peak_mb = peak_mb.max(times[3].map_or(0.0, |short| short.peak_mb));
        }
        let limit: f64 = problem.folder.time_limit_ms()?.unwrap_or(1000) as f64;
        let share: Option<f64> = slowest[3].map(|short| 100.0 * short / limit);
        self.largest.push(row(
            problem.id,
            slowest.into_iter().chain([share, Some(peak_mb)]),
        ));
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
        let heading = [
            &COLUMNS[..3],
            &["tuned C++", "short file", "% of limit", "peak MB"],
        ]
        .concat();
        say(table(
            "Median ms on the statement's largest input",
            &heading,
            &self.largest,
        ))?;
        if !self.start_up.is_empty() {
            let heading = [&COLUMNS[..4], &["binary/C"]].concat();
            say(table("Median ms on the sample", &heading, &self.start_up))?;
        }
        let baselines = self.baselines.join(", ");
        say(format_args!(
            "Empty programs in Rust, C, and C++ with iostream: {baselines} ms\n"
        ))
    }
}
