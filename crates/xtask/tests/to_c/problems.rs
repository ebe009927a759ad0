//! Every problem's generated C against its Rust binary.

use crate::*;
use itertools::Itertools;
use judgekit::{Folder, Program, Referee};
use std::sync::Mutex;
use std::time::Duration;

const THE_SIX: [&str; 6] = [
    "hdu1846", "poj1067", "poj2234", "hdu2509", "poj2975", "poj2484",
];

fn assert_suits_old_compilers(id: &str, text: &str) {
    let (comment, code) = text.split_once("*/").unwrap();
    assert!(text.is_ascii() && comment.starts_with("/*") && comment.contains("fn main()"));
    // What stands in a string is the solution's own.
    let lines = code.lines().filter(|line| !line.contains("memcpy(M+"));
    let code = lines.format("\n").to_string();
    for banned in ["__", "%ll", "%I64", "float", "double", "//", "asm"] {
        assert!(!code.contains(banned), "{id} has {banned}");
    }
    let mut depth = 0;
    for character in code.chars() {
        depth += i32::from("({".contains(character)) - i32::from(")}".contains(character));
        assert!(depth < 100, "{id}");
    }
    assert!(text.lines().all(|line| line.len() < 16_000), "{id}");
    assert!(text.len() <= 16_000 || !THE_SIX.contains(&id), "{id}");
}

fn prove(folder: &Folder) {
    let (id, scratch) = (&folder.id, TempDir::new().unwrap());
    let mut bundle = xtask(root(), &format!("bundle {id} --c --out"));
    bundle.arg(scratch.path()).assert().success();
    let source = scratch.path().join(format!("{id}.c"));
    assert_suits_old_compilers(id, &fs::read_to_string(&source).unwrap());
    for (seed, compiler) in COMPILERS.into_iter().enumerate() {
        let mut stress = xtask(
            root(),
            &format!("stress {id} --seed {seed} --timeout 120 --"),
        );
        let run = stress.arg(compile(compiler, &source)).assert();
        run.append_context("compiler", compiler).success();
    }
    let referee = expect(Referee::of(folder, Path::new(env!("CARGO_TARGET_TMPDIR"))));
    let program = Program::new(compile(TCC, &source), Duration::from_secs(120));
    expect(referee.pass_samples(id, &program, &expect(folder.samples())));
    compile(MINGW, &source);
}

#[test]
#[ignore = "needs the wasm32 target"]
fn every_problem_agrees_with_its_binary_under_every_compiler() {
    let entries = fs::read_dir(root().join("problems")).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.join("src").is_dir());
    let folders = paths.map(|path| expect(Folder::open(&path))).collect_vec();
    assert!(THE_SIX
        .iter()
        .all(|id| folders.iter().any(|it| it.id == *id)));
    let waiting = Mutex::new(folders.iter());
    let next = || waiting.lock().unwrap().next();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().unwrap().get() {
            scope.spawn(|| std::iter::from_fn(next).for_each(prove));
        }
    });
}
