//! The programs that race on one problem.

use super::stopwatch::{Contestant, Measure, Stopwatch};
use crate::bundle::{bundle, Style};
use crate::workspace::{Problem, Workspace};
use anyhow::{bail, Result};
use itertools::Itertools;
use std::path::Path;

pub struct Field {
    pub binary: Contestant,
    pub bundle: Contestant,
    pub short: Contestant,
    pub textbook: Option<Contestant>,
    pub tuned: Option<Contestant>,
}

impl Field {
    pub fn build(workspace: &Workspace, stopwatch: &Stopwatch, problem: &Problem) -> Result<Field> {
        let tuned = Some(problem.folder.path.join("tuned.cpp")).filter(|path| path.exists());
        let compile_bundle = |style: Style, name: &str| {
            let text: String = bundle(workspace, problem, style)?;
            stopwatch.compile(&stopwatch.write("bundle.rs", &text)?, name)
        };
        Ok(Field {
            binary: vec![workspace.build(&["--package", problem.id])?.into()],
            bundle: compile_bundle(Style::Plain, "bundle")?,
            short: compile_bundle(Style::Short, "short")?,
            textbook: problem
                .folder
                .c_file()
                .map(|twin| stopwatch.compile(&twin, "textbook"))
                .transpose()?,
            tuned: tuned
                .map(|tuned| stopwatch.compile(&tuned, "tuned"))
                .transpose()?,
        })
    }

    /// Binary, bundle, textbook and tuned, where there is one.
    pub fn all(&self) -> [Option<&Contestant>; 4] {
        [
            Some(&self.binary),
            Some(&self.bundle),
            self.textbook.as_ref(),
            self.tuned.as_ref(),
        ]
    }

    pub fn check_agreement(&self, stopwatch: &Stopwatch, input: &Path) -> Result<()> {
        let others = self
            .all()
            .into_iter()
            .flatten()
            .skip(1)
            .chain([&self.short]);
        if let Some(other) = stopwatch.dissenter(&self.binary, others, input)? {
            bail!("{other:?} and {:?} print different answers", self.binary);
        }
        Ok(())
    }
}

/// Races the entries that exist, and leaves the gaps in place.
pub fn race<const N: usize>(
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
