//! That the benchmark runs and checks its contestants. Its figures are not tested.
#![cfg(unix)]

use crate::*;
use predicates::str::contains;

#[test]
#[ignore = "slow"]
fn it_compares_only_contestants_that_agree() {
    let workspace = scratch_workspace();
    let bench = || xtask(workspace.path(), "bench poj2484 --numbers 50000 --runs 1").assert();
    bench().success().stdout(contains("C++ ÷ binary"));
    replace_in(
        &workspace.path().join("problems/poj2484/tuned.cpp"),
        "<= 2",
        "> 2",
    );
    bench().code(2).stderr(contains("print different answers"));
}
