//! Where the right answers come from.

use super::options::Options;
use crate::workspace::Problem;
use anyhow::{bail, ensure, Result};
use judgekit::{excerpt, Ending, Program, Referee, Run, Sample};
use std::time::Duration;

/// The least time that a reference gets for one input.
const USERS_REFERENCE_TIME: Duration = Duration::from_secs(10);
const OWN_SOLUTION_TIME: Duration = Duration::from_secs(60);
/// How judgeio starts to say that it left some of the input unread.
const UNREAD_INPUT: &str = "warning: line ";

pub enum Reference {
    /// With what messages call it.
    Program(Program, &'static str),
    /// It judges alone, and needs no answer.
    Interactor,
}

impl Reference {
    /// `timeout` is that of the program under test.
    pub fn new(problem: &Problem, options: &Options, timeout: Duration) -> Result<Reference> {
        if problem.folder.is_interactive {
            let refusal: &str = "--reference has no use here: the interactor judges";
            ensure!(options.reference.is_none(), refusal);
            return Ok(Reference::Interactor);
        }
        if let Some(mut program) = options.reference.clone() {
            program.timeout = timeout.max(USERS_REFERENCE_TIME);
            return Ok(Reference::Program(program, "the reference"));
        }
        let solution = problem.workspace.build(&["--package", problem.id])?;
        let program = Program::new(solution, OWN_SOLUTION_TIME);
        Ok(Reference::Program(program, "the workspace's own solution"))
    }

    /// An error unless the reference itself passes `samples`.
    pub fn check(&self, referee: &Referee, samples: &[Sample]) -> Result<()> {
        let (Reference::Program(program, role), Some(first)) = (self, samples.first()) else {
            return Ok(());
        };
        // This names the reference if it cannot run at all.
        self.answer(&first.input)?;
        referee.pass_samples(role, program, samples)
    }

    /// Its answer to `input`.
    pub fn answer(&self, input: &str) -> Result<String> {
        self.answer_within(input, Duration::MAX)
    }

    /// The same, for which it has at most `time`.
    pub fn answer_within(&self, input: &str, time: Duration) -> Result<String> {
        let Reference::Program(program, role) = self else {
            return Ok(String::new());
        };
        let run: Run = program.hurried(time).run_as(role, input)?;
        let how: String = match run.ending {
            Ending::TimedOut => format!(
                "needs more than {:?}; --max makes the inputs smaller",
                program.timeout
            ),
            _ if run.exit_code() != Some(0) => format!("failed ({})", run.ending),
            _ if run.stderr.contains(UNREAD_INPUT) => {
                "does not read all of an input; is the input described rightly?".to_owned()
            }
            _ => return Ok(run.stdout),
        };
        let (input, stderr) = (excerpt(input), excerpt(&run.stderr));
        bail!(
            "{role} {how}\ninput:\n{input}stderr:\n{}",
            stderr.trim_end()
        )
    }
}
