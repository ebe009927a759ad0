//! Typing by hand, pipes that close, and disks that are full.

use crate::{framing, statement, BINARY, PATIENCE};
use assert_cmd::assert::OutputAssertExt;
use predicates::str::starts_with;
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use testkit::judgekit::Framing;

/// Starts the binary on the statement's sample and `extra`, and leaves its input open.
fn start(stdout: impl Into<Stdio>, extra: &str) -> Child {
    let mut command = Command::new(BINARY);
    command
        .stdin(Stdio::piped())
        .stdout(stdout)
        .stderr(Stdio::piped());
    let input = statement().0.join(" ") + "\n" + extra;
    let mut child = command.spawn().unwrap();
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    child
}

fn without_hanging<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || sender.send(work()));
    receiver
        .recv_timeout(PATIENCE)
        .expect("the program should not wait for more input")
}

#[test]
fn answers_come_while_the_input_is_still_open() {
    let mut child = start(Stdio::piped(), "");
    let (mut stdout, expected) = (child.stdout.take().unwrap(), statement().1);
    let mut answers = vec![0; expected.len()];
    let answers = without_hanging(move || stdout.read_exact(&mut answers).map(|()| answers));
    assert_eq!(answers.unwrap(), expected.as_bytes());
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_token_after_the_last_case_is_reported_without_waiting() {
    let mut child = start(Stdio::piped(), "more\n");
    let _open_input = child.stdin.take();
    let run = without_hanging(move || child.wait_with_output().unwrap()).assert();
    let run = run.stdout(statement().1);
    if framing() == Framing::UntilEnd {
        run.code(1).stderr(starts_with("error: line 2: "));
    } else {
        run.success()
            .stderr(starts_with("warning: line 2: ignored \"more\""));
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    start(writer, "")
        .wait_with_output()
        .unwrap()
        .assert()
        .success()
        .stderr("");
}

#[cfg(target_os = "linux")]
#[test]
fn any_other_failed_write_is_an_error() {
    use std::fs::File;
    for stdout in [File::create("/dev/full"), File::open("/dev/null")] {
        let output = start(stdout.unwrap(), "").wait_with_output().unwrap();
        output
            .assert()
            .code(1)
            .stderr(starts_with("error: cannot write"));
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_a_hint() {
    let (mut keyboard, terminal) = testkit::terminal();
    let (tokens, output) = statement();
    write!(keyboard, "{}\n\x04", tokens.join("\n")).unwrap();
    let run = without_hanging(move || Command::new(BINARY).stdin(terminal).assert());
    run.success().stdout(output).stderr(starts_with("input: "));
}
