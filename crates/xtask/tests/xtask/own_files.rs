//! The mark by which every tool knows its own files.

use judgekit::{write_own, Comment};
use std::fs;

#[test]
fn only_unedited_output_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (fresh, path) = (folder.path().join("new/a"), folder.path().join("b"));
    let files = [&fresh, &path].map(|it| (it.clone(), "new\n".to_owned()));
    for comment in [Comment::Rust, Comment::C, Comment::Svg] {
        let own = comment.marked("one\ntwo\n");
        let edited = [
            own.replace("two", "2"),
            format!("{own}note"),
            format!("note\n{own}"),
        ];
        for users in edited.into_iter().chain(["notes".to_owned()]) {
            fs::write(&path, &users).unwrap();
            let error = write_own(&files, comment).unwrap_err().to_string();
            assert!(error.starts_with(path.to_str().unwrap()), "{error}");
            assert_eq!(fs::read_to_string(&path).unwrap(), users);
            assert!(!fresh.exists());
        }
        let resaved = format!("\u{feff}{}", own.replace('\n', "\r\n"));
        for replaceable in [&own, &resaved, "new\r\n", ""] {
            fs::write(&path, replaceable).unwrap();
            write_own(&files, comment).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), comment.marked("new"));
        }
        fs::remove_file(&fresh).unwrap();
    }
}
