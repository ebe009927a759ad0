//! What is written by hand about the problems stays true.
//!
//! A new problem needs no row, so that adding one edits no other file.

use crate::*;

#[test]
fn the_readme_lists_the_six_alone_with_their_files() {
    let ids: Vec<String> = listed_in("README.md").into_iter().map(|it| it.id).collect();
    assert_eq!(ids, THE_SIX);
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    for (id, end) in itertools::iproduct!(THE_SIX, ["rs", "c"]) {
        assert!(
            readme.contains(&format!("(problems/{id}/{id}.{end})")),
            "{id}.{end}"
        );
    }
    let main = fs::read_to_string(root().join("problems/hdu1846/src/main.rs")).unwrap();
    assert!(readme.contains(&main), "the README shows an older main.rs");
}

#[test]
fn each_listed_problem_has_its_address_on_its_page_and_opts_into_every_test() {
    for folder in catalogued() {
        let page = fs::read_to_string(folder.path.join("README.md")).unwrap();
        assert!(
            page.contains(&expect(folder.url()).unwrap()),
            "{}",
            folder.id
        );
        let rules = fs::read_to_string(folder.path.join("tests/rules.rs")).unwrap();
        let manifest = fs::read_to_string(folder.path.join("Cargo.toml")).unwrap();
        let is_strict = (manifest + &rules).contains("../../tests/strict.rs");
        assert!(folder.is_interactive || is_strict, "{}", folder.id);
    }
}
