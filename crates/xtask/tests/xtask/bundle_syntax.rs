//! The bundler on `fixtures/tangle`, a workspace written to confuse it.

use crate::*;

#[test]
fn tangled_sources_with_crlf_bundle_and_behave_the_same() {
    let workspace = TempDir::new().unwrap();
    let at = |path: &str| workspace.path().join(path);
    copy_tree(&fixture("tangle"), workspace.path());
    // Under their own name, cargo would find these manifests when it installs from git.
    for package in ["", "problems/tangle", "crates/upper", "crates/lower"] {
        fs::rename(
            at(package).join("Cargo.toml.in"),
            at(package).join("Cargo.toml"),
        )
        .unwrap();
    }
    for file in ["problems/tangle/src/main.rs", "crates/upper/src/lib.rs"] {
        let text = fs::read_to_string(at(file)).unwrap().replace("\r\n", "\n");
        fs::write(at(file), format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    }

    let text = stdout(&mut xtask(workspace.path(), "bundle tangle"));
    assert!(text.is_ascii() && !text.contains('\r'));
    assert!(!text.to_lowercase().contains("unreached"), "{text}");
    assert!(text.contains("// Comments stay: \\u{535a}\\u{5f08}"));
    let expected = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17\n先手\\ 胜 a\n    b\n";
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .current_dir(at(""))
        .args(["run", "--quiet", "--target-dir", "target"]);
    cargo.assert().success().stdout(expected);
    fs::write(at("bundle.rs"), text).unwrap();
    for edition in ["2018", "2024"] {
        Command::new(rustc(&at("bundle.rs"), edition))
            .assert()
            .success()
            .stdout(expected);
    }
}
