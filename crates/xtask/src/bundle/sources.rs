//! A problem's solution and the libraries under it, each as one text.

use super::flatten::flatten;
use super::reroot::{reroot, Roots};
use crate::workspace::{Problem, Workspace};
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{DependencyKind, Package, Target};
use std::collections::BTreeMap;
use std::path::Path;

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
pub struct Sources {
    pub solution: String,
    pub libraries: BTreeMap<String, String>,
}

impl Sources {
    /// With a `stand_in`, that takes the place of judgeio. Of two files of one name, the later counts.
    pub fn read(
        workspace: &Workspace,
        problem: &Problem,
        stand_in: Option<&[StandInFile]>,
    ) -> Result<Sources> {
        let folder = tempfile::tempdir()?;
        for (name, text) in stand_in.into_iter().flatten() {
            std::fs::write(folder.path().join(name), text)?;
        }
        let stand_in = stand_in.map(|_| folder.path().join("lib.rs"));
        let binaries = || {
            problem
                .package
                .targets
                .iter()
                .filter(|target| target.is_bin())
        };
        let main = binaries()
            .find(|target| target.name == problem.id)
            .or(binaries().next());
        let main = main.context("it has no binary")?;
        let mut libraries = BTreeMap::new();
        let solution = gather(
            workspace,
            problem.package,
            main,
            stand_in.as_deref(),
            &mut libraries,
        )?;
        Ok(Sources {
            solution,
            libraries,
        })
    }
}

/// The flat text of `target`, after adding that of every library it needs to `libraries`.
fn gather(
    workspace: &Workspace,
    package: &Package,
    target: &Target,
    stand_in: Option<&Path>,
    libraries: &mut BTreeMap<String, String>,
) -> Result<String> {
    let name = &package.name;
    let has_build_script = package.targets.iter().any(Target::is_custom_build);
    ensure!(
        !has_build_script,
        "{name} has a build script, which cannot be inlined"
    );
    ensure!(
        package.features.is_empty(),
        "{name} has cargo features, which cannot be inlined"
    );
    let mut needed = Vec::new();
    if target.is_bin() {
        needed.extend(
            package
                .targets
                .iter()
                .any(Target::is_lib)
                .then_some((package, None)),
        );
    }
    for dependency in package
        .dependencies
        .iter()
        .filter(|it| it.kind == DependencyKind::Normal)
    {
        let is_it = |other: &&Package| dependency.path.as_deref() == other.manifest_path.parent();
        let Some(library) = workspace.packages().iter().find(is_it) else {
            bail!(
                "{name} depends on {}, which cannot be inlined: it is not in this workspace",
                dependency.name
            );
        };
        needed.push((library, dependency.rename.as_ref()));
    }
    let mut roots = Roots {
        own_module: (!target.is_bin()).then(|| target.name.clone()),
        libraries: BTreeMap::new(),
    };
    for (library, rename) in needed {
        let root = library.targets.iter().find(|target| target.is_lib());
        let root = root.with_context(|| {
            format!(
                "{} cannot be inlined: it is not a plain library",
                library.name
            )
        })?;
        if !libraries.contains_key(&root.name) {
            // Taking the place first ends a cycle of dependencies.
            libraries.insert(root.name.clone(), String::new());
            let text = gather(workspace, library, root, stand_in, libraries)?;
            libraries.insert(root.name.clone(), text);
        }
        roots.libraries.insert(
            rename.unwrap_or(&root.name).replace('-', "_"),
            root.name.clone(),
        );
    }
    let root = stand_in.filter(|_| target.is_lib() && target.name == STOOD_IN_FOR);
    reroot(
        &flatten(root.unwrap_or(target.src_path.as_std_path()))?,
        &roots,
    )
}
