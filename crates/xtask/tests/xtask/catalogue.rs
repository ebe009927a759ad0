//! What is written by hand about the problems stays true.

use crate::*;

/// A new problem needs no row, so that adding one edits no other file.
#[test]
fn the_readme_lists_real_problems_with_the_six_first() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    let rows = readme
        .lines()
        .filter_map(|line| line.strip_prefix("| [")?.split_once("](problems/"));
    let mut ids = Vec::new();
    for (id, link) in rows {
        assert!(link.starts_with(&format!("{id}/README.md)")));
        let manifest =
            fs::read_to_string(root().join(format!("problems/{id}/Cargo.toml"))).unwrap();
        let url = manifest
            .lines()
            .find_map(|line| line.strip_prefix("url = "))
            .unwrap();
        let page = fs::read_to_string(root().join(format!("problems/{id}/README.md"))).unwrap();
        assert!(page.contains(url.trim_matches('"')), "{id}");
        ids.push(id);
    }
    assert_eq!(ids[..6], THE_SIX);
    assert!(ids.len() >= 15);
}
