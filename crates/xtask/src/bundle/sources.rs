//! A problem's solution and the libraries under it, each as one text.

use super::flatten::flatten;
use super::reroot::Roots;
use crate::workspace::{Problem, Workspace};
use anyhow::{bail, Context, Result};
use cargo_metadata::{DependencyKind, Package, Target};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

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
#[derive(Default)]
pub struct Sources {
    pub solution: String,
    pub libraries: BTreeMap<String, String>,
}

impl Sources {
    /// The files of a `stand_in`, if any, take the place of judgeio. Of two of one name, the later counts.
    pub fn read(
        workspace: &Workspace,
        problem: &Problem,
        stand_in: &[StandInFile],
    ) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        for (name, text) in stand_in {
            std::fs::write(folder.path().join(name), text)?;
        }
        let stand_in: PathBuf = folder.path().join("lib.rs");
        let package: &Package = problem.package;
        let binaries = package.targets.iter().filter(|it| it.is_bin());
        let main = binaries.min_by_key(|it| it.name != problem.id);
        let main: &Target = main.context("it has no binary")?;
        let mut sources = Sources::default();
        sources.solution = sources.gather(workspace, package, main, &stand_in)?;
        Ok(sources)
    }

    /// The flat text of `target`, after adding that of every library that it needs.
    fn gather(
        &mut self,
        workspace: &Workspace,
        package: &Package,
        target: &Target,
        stand_in: &Path,
    ) -> Result<String> {
        let mut libraries: BTreeMap<String, String> = BTreeMap::new();
        for (library, rename) in needed_by(workspace, package, target)? {
            let Some(root) = library.targets.iter().find(|it| it.is_lib()) else {
                let name = &library.name;
                bail!("{name} cannot be inlined: it is not a plain library");
            };
            if !self.libraries.contains_key(&root.name) {
                // Taking the place first ends a cycle of dependencies.
                self.libraries.insert(root.name.clone(), String::new());
                let text: String = self.gather(workspace, library, root, stand_in)?;
                self.libraries.insert(root.name.clone(), text);
            }
            let name: String = rename.unwrap_or(&root.name).replace('-', "_");
            libraries.insert(name, root.name.clone());
        }
        let own_module: Option<String> = target.is_lib().then(|| target.name.clone());
        let root: &Path = match own_module.as_deref() {
            Some(STOOD_IN_FOR) if stand_in.exists() => stand_in,
            _ => target.src_path.as_ref(),
        };
        flatten(
            root,
            &Roots {
                own_module,
                libraries,
            },
        )
    }
}

/// The libraries that `target` can use, each with its other name there, if it has one.
fn needed_by<'a>(
    workspace: &'a Workspace,
    package: &'a Package,
    target: &Target,
) -> Result<Vec<(&'a Package, Option<&'a String>)>> {
    let name = &package.name;
    if package.targets.iter().any(Target::is_custom_build) {
        bail!("{name} has a build script, which cannot be inlined");
    } else if !package.features.is_empty() {
        bail!("{name} has cargo features, which cannot be inlined");
    }
    let has_own: bool = target.is_bin() && package.targets.iter().any(Target::is_lib);
    let mut needed = Vec::from_iter(has_own.then_some((package, None)));
    let dependencies = package.dependencies.iter();
    for dependency in dependencies.filter(|it| it.kind == DependencyKind::Normal) {
        let is_it = |other: &&Package| dependency.path.as_deref() == other.manifest_path.parent();
        let Some(library) = workspace.packages().iter().find(is_it) else {
            let other: &str = &dependency.name;
            bail!(
                "{name} depends on {other}, which cannot be inlined: it is not in this workspace"
            );
        };
        needed.push((library, dependency.rename.as_ref()));
    }
    Ok(needed)
}
