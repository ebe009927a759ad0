//! Plays the user's program against the reference on one input.

use super::Options;
use crate::workspace::{Problem, Workspace};
use anyhow::{bail, Result};
use judgekit::{excerpt, Ending, Fault, Helper, Program, Referee, Run, Sample, Verdict};
use std::cell::Cell;
use std::time::{Duration, Instant};

/// The least time that a reference gets for one input.
const USERS_REFERENCE_TIME: Duration = Duration::from_secs(10);
const OWN_SOLUTION_TIME: Duration = Duration::from_secs(60);
/// How judgeio starts to say that it left some of the input unread.
const UNREAD_INPUT: &str = "warning: line ";

pub struct Arena {
    candidate: Program,
    reference: Program,
    /// What messages call the reference.
    role: &'static str,
    referee: Referee,
    has_answered: Cell<bool>,
    /// The judge's name, if it refuses blanks at a line's end.
    picky_judge: Option<String>,
    has_warned: Cell<bool>,
}

impl Arena {
    pub fn new(workspace: &Workspace, problem: &Problem, options: &Options) -> Result<Self> {
        let judges_limit = Duration::from_millis(problem.folder.time_limit_ms()?.unwrap_or(1000));
        let timeout: Duration = options.timeout.unwrap_or(2 * judges_limit);
        let (role, reference) = match &options.reference {
            Some(command) => (
                "the reference",
                command.within(timeout.max(USERS_REFERENCE_TIME)),
            ),
            None => {
                let solution = workspace.build(&["--package", problem.id])?;
                (
                    "the workspace's own solution",
                    Program::new(solution, OWN_SOLUTION_TIME),
                )
            }
        };
        let referee: Referee = match &options.checker {
            Some(command) => Referee {
                checker: Some(command.within(Helper::TIMEOUT)),
            },
            None => Referee::of(&problem.folder, &workspace.scratch())?,
        };
        let picky_judge = problem.judge()?.filter(|it| it.refuses_trailing_blanks);
        Ok(Arena {
            candidate: Program {
                command: options.command.clone(),
                timeout,
            },
            reference,
            role,
            referee,
            has_answered: Cell::new(false),
            picky_judge: picky_judge.map(|judge| judge.name.clone()),
            has_warned: Cell::new(false),
        })
    }

    /// Whether the user's program has printed an answer and ended well, on any input so far.
    pub fn has_answered(&self) -> bool {
        self.has_answered.get()
    }

    /// An error unless the reference itself passes `samples`.
    pub fn check_reference(&self, samples: &[Sample]) -> Result<()> {
        // This names the reference if it cannot run at all.
        samples
            .iter()
            .take(1)
            .try_for_each(|it| self.expected(&it.input).map(drop))?;
        let failure = self.referee.failed_sample(&self.reference, samples)?;
        failure.map_or(Ok(()), |report| bail!("{} failed: {report}", self.role))
    }

    /// The reference's answer.
    pub fn expected(&self, input: &str) -> Result<String> {
        self.answer_of(&self.reference, input)
    }

    fn answer_of(&self, reference: &Program, input: &str) -> Result<String> {
        let run: Run = reference.run_as(self.role, input)?;
        let how: String = match run.ending {
            Ending::TimedOut => format!(
                "needs more than {:?}; --max makes the inputs smaller",
                reference.timeout
            ),
            _ if run.exit_code() != Some(0) => format!("failed ({})", run.ending),
            _ if run.stderr.contains(UNREAD_INPUT) => {
                "does not read all of an input; is the input described rightly?".to_owned()
            }
            _ => return Ok(run.stdout),
        };
        let (input, stderr) = (excerpt(input), excerpt(&run.stderr));
        bail!(
            "{} {how}\ninput:\n{input}stderr:\n{}",
            self.role,
            stderr.trim_end()
        )
    }

    /// The failure of the user's program on `input`, if it fails.
    pub fn play(&self, input: String) -> Result<Option<Verdict>> {
        let expected: String = self.expected(&input)?;
        self.judge(&self.candidate, input, expected)
    }

    /// The same while a failure is in hand, which no later trouble may cost. A run that would
    /// pass the `deadline` is stopped, and counts as no failure.
    pub fn play_until(&self, deadline: Instant, input: String) -> Result<Option<Verdict>> {
        let hurried = |program: &Program| Program {
            command: program.command.clone(),
            timeout: program
                .timeout
                .min(deadline.saturating_duration_since(Instant::now())),
        };
        let play = || -> Result<Option<Verdict>> {
            let expected: String = self.answer_of(&hurried(&self.reference), &input)?;
            let candidate: Program = hurried(&self.candidate);
            let failure = self.judge(&candidate, input, expected)?;
            let had_its_time: bool = candidate.timeout == self.candidate.timeout;
            Ok(failure.filter(|it| had_its_time || it.fault != Some(Fault::TimeOut)))
        };
        play().or_else(|error| {
            if judgekit::is_interrupted() {
                Err(error)
            } else {
                Ok(None)
            }
        })
    }

    fn judge(
        &self,
        candidate: &Program,
        input: String,
        expected: String,
    ) -> Result<Option<Verdict>> {
        let verdict: Verdict = self.referee.judge(candidate, input, expected)?;
        let printed: &str = &verdict.run.stdout;
        if verdict.run.exit_code() == Some(0) && !printed.trim().is_empty() {
            self.has_answered.set(true);
        }
        let has_trailing_blank = || printed.lines().any(|line| line.ends_with([' ', '\t']));
        let picky_judge = self.picky_judge.as_ref().filter(|_| !self.has_warned.get());
        if let Some(judge) = picky_judge.filter(|_| has_trailing_blank()) {
            self.has_warned.set(true);
            eprintln!("warning: a line of your output ends with a blank, which {judge} probably refuses as a presentation error");
        }
        Ok(verdict.fault.is_some().then_some(verdict))
    }
}
