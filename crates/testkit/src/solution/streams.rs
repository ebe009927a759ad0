//! Typing by hand, pipes that close, and disks that are full.

use super::{Solution, PATIENCE};
use assert_cmd::assert::{Assert, OutputAssertExt};
use judgekit::Framing;
use predicates::str::starts_with;
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;

/// Starts the binary on the statement's sample and `extra`, and leaves its input open.
fn start(solution: &Solution, stdout: impl Into<Stdio>, extra: &str) -> Child {
    let mut command = Command::new(solution.binary);
    command.stdin(Stdio::piped()).stderr(Stdio::piped());
    let mut child: Child = command.stdout(stdout).spawn().unwrap();
    let input: String = solution.statement().0.join(" ") + "\n" + extra;
    write!(child.stdin.as_mut().unwrap(), "{input}").unwrap();
    child
}

fn finish(child: Child) -> Assert {
    without_hanging(|| child.wait_with_output().unwrap()).assert()
}

fn without_hanging<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || sender.send(work()));
    let result = receiver.recv_timeout(PATIENCE);
    result.expect("the program should not wait for more input")
}

pub fn answers_come_while_the_input_is_still_open(solution: &Solution) {
    let mut child = start(solution, Stdio::piped(), "");
    let (mut stdout, expected) = (child.stdout.take().unwrap(), solution.statement().1);
    let mut answers = vec![0; expected.len()];
    let answers = without_hanging(move || stdout.read_exact(&mut answers).map(|()| answers));
    assert_eq!(answers.unwrap(), expected.as_bytes());
    assert!(child.wait().unwrap().success());
}

pub fn a_token_after_the_last_case_is_reported_without_waiting(solution: &Solution) {
    let mut child = start(solution, Stdio::piped(), "more\n");
    let _open_input = child.stdin.take();
    let run = finish(child).stdout(solution.statement().1);
    if solution.framing() == Framing::UntilEnd {
        run.code(1).stderr(starts_with("error: line 2: "));
    } else {
        run.success()
            .stderr(starts_with("warning: line 2: ignored \"more\""));
    }
}

pub fn a_closed_pipe_ends_the_run_quietly(solution: &Solution) {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    finish(start(solution, writer, "")).success().stderr("");
}

#[cfg(target_os = "linux")]
pub fn any_other_failed_write_is_an_error(solution: &Solution) {
    use std::fs::File;
    for stdout in [File::create("/dev/full"), File::open("/dev/null")] {
        let run = finish(start(solution, stdout.unwrap(), "")).code(1);
        run.stderr(starts_with("error: cannot write"));
    }
}

#[cfg(unix)]
pub fn a_terminal_gets_a_hint(solution: &Solution) {
    let (mut keyboard, terminal) = crate::terminal();
    let (tokens, output) = solution.statement();
    write!(keyboard, "{}\n\x04", tokens.join("\n")).unwrap();
    let binary: &str = solution.binary;
    let run = without_hanging(move || Command::new(binary).stdin(terminal).assert());
    run.success().stdout(output).stderr(starts_with("input: "));
}
