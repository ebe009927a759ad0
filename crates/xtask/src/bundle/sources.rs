//! A problem's solution and the libraries under it, each as one text.

use super::flatten::flatten;
use super::reroot::Roots;
use crate::workspace::{Problem, Workspace};
use anyhow::{bail, Context, Result};
use cargo_metadata::{Dependency, DependencyKind, Package, Target};
use std::collections::BTreeMap;
use std::path::PathBuf;
use tempfile::TempDir;

/// The library that a stand-in replaces.
pub const STOOD_IN_FOR: &str = "judgeio";

/// A file of a stand-in: its name and its text.
pub type StandInFile = (&'static str, &'static str);

/// The stand-in of the short files.
pub const STAND_IN: [StandInFile; 5] = [
    ("lib.rs", include_str!("../../stand-in/lib.rs")),
    ("answer.rs", include_str!("../../stand-in/answer.rs")),
    ("framing.rs", include_str!("../../stand-in/framing.rs")),
    ("streams.rs", include_str!("../../stand-in/streams.rs")),
    ("words.rs", include_str!("../../stand-in/words.rs")),
];

/// What generated C has in place of the stand-in's own streams.
pub const C_STREAMS: StandInFile = ("streams.rs", include_str!("../../stand-in/wasm/streams.rs"));

/// Texts whose paths work once each library is a module beside the solution.
pub struct Sources<'a> {
    pub solution: String,
    pub libraries: BTreeMap<String, String>,
    workspace: &'a Workspace,
    /// Holds the files that take the place of judgeio, if any do.
    stand_in: TempDir,
}

impl<'a> Sources<'a> {
    /// Of two files of one name in the `stand_in`, the later counts.
    pub fn read(problem: &Problem<'a>, stand_in: &[StandInFile]) -> Result<Self> {
        let mut sources = Sources {
            solution: String::new(),
            libraries: BTreeMap::new(),
            workspace: problem.workspace,
            stand_in: TempDir::new()?,
        };
        for (name, text) in stand_in {
            std::fs::write(sources.stand_in.path().join(name), text)?;
        }
        let binaries = problem.package.targets.iter().filter(|it| it.is_bin());
        let main = binaries.min_by_key(|it| it.name != problem.id);
        sources.solution = sources.gather(problem.package, main.context("it has no binary")?)?;
        Ok(sources)
    }

    /// The flat text of `target`, after adding that of every library that it needs.
    fn gather(&mut self, package: &'a Package, target: &Target) -> Result<String> {
        let own_module: Option<String> = target.is_lib().then(|| target.name.clone());
        let mut roots = Roots {
            own_module,
            libraries: BTreeMap::new(),
        };
        let has_own: bool = target.is_bin() && package.targets.iter().any(Target::is_lib);
        let own = has_own.then_some((package, None));
        for (library, rename) in own.into_iter().chain(self.dependencies(package)?) {
            let Some(root) = library.targets.iter().find(|it| it.is_lib()) else {
                let name = &library.name;
                bail!("{name} cannot be inlined: it is not a plain library");
            };
            if !self.libraries.contains_key(&root.name) {
                // Taking the place first ends a cycle of dependencies.
                self.libraries.insert(root.name.clone(), String::new());
                let text: String = self.gather(library, root)?;
                self.libraries.insert(root.name.clone(), text);
            }
            let name: String = rename.unwrap_or(&root.name).replace('-', "_");
            roots.libraries.insert(name, root.name.clone());
        }
        let stand_in: PathBuf = self.stand_in.path().join("lib.rs");
        match roots.own_module.as_deref() {
            Some(STOOD_IN_FOR) if stand_in.exists() => flatten(&stand_in, &roots),
            _ => flatten(target.src_path.as_ref(), &roots),
        }
    }

    /// Each with its other name in `package`, if it has one.
    fn dependencies(&self, package: &'a Package) -> Result<Vec<(&'a Package, Option<&'a String>)>> {
        let name = &package.name;
        if package.targets.iter().any(Target::is_custom_build) {
            bail!("{name} has a build script, which cannot be inlined");
        } else if !package.features.is_empty() {
            bail!("{name} has cargo features, which cannot be inlined");
        }
        let find = |dependency: &'a Dependency| {
            let is_it = |it: &&Package| dependency.path.as_deref() == it.manifest_path.parent();
            let (library, other) = (
                self.workspace.packages().iter().find(is_it),
                &dependency.name,
            );
            let library = library.context(format!(
                "{name} depends on {other}, which cannot be inlined: it is not in this workspace"
            ))?;
            Ok((library, dependency.rename.as_ref()))
        };
        let is_normal = |it: &&Dependency| it.kind == DependencyKind::Normal;
        package
            .dependencies
            .iter()
            .filter(is_normal)
            .map(find)
            .collect()
    }
}
