//! Joins a program to an interactor, and watches until the game is over.
//!
//! All that they say passes through queues here, so neither can block the other, and it is recorded.

use crate::capture::Capture;
use crate::exchange::{Exchange, Speaker};
use crate::idle::is_waiting;
use crate::processes::{pause, Process};
use crate::program::{HELPERS_OUTPUT_LIMIT, STDERR_LIMIT};
use crate::{Ending, Program, Run};
use anyhow::{Context, Result};
use std::io::Write;
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{channel, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// What a program may say in one game.
const OUTPUT_LIMIT: usize = 64 << 20;
/// After so long without a word, it is worth asking the system who waits.
const SILENCE: Duration = Duration::from_millis(20);
/// When both have waited for so long, neither will speak again.
const DEADLOCK: Duration = Duration::from_millis(500);
/// The most time that one side gets to act on the other's last words.
const LAST_WORDS: Duration = Duration::from_secs(2);

/// Why the watch ended.
#[derive(Clone, Copy)]
pub enum End {
    /// The interactor gave its verdict. If that accepts, the program has ended well too.
    Judged,
    /// The program crashed, or was stopped, before the interactor could refuse it.
    Program,
    /// Each waited for the other.
    Deadlock,
}

pub struct Interaction {
    pub end: End,
    pub program: Run,
    pub interactor: Run,
    pub exchange: String,
    /// Whether the program had said nothing, and still ran, when the interactor ended.
    pub was_unheard: bool,
}

/// An empty piece closes the listener's input.
type Queue = Sender<Vec<u8>>;

struct Side {
    process: Process,
    /// To its own input.
    input: Queue,
}

impl Side {
    fn start(program: &Program) -> Result<Side> {
        let mut process = Process::start(&program.command, Stdio::piped())?;
        let mut stdin = process.child().stdin.take().context("no stdin")?;
        let (input, pieces) = channel::<Vec<u8>>();
        std::thread::spawn(move || {
            let mut pieces = pieces.iter().take_while(|piece| !piece.is_empty());
            pieces.try_for_each(|piece| stdin.write_all(&piece))
        });
        Ok(Side { process, input })
    }

    /// Sends what this side says to `listener`, and returns its stdout and stderr.
    fn join(
        &mut self,
        speaker: Speaker,
        listener: &Side,
        exchange: &Arc<Mutex<Exchange>>,
    ) -> Result<[Capture; 2]> {
        let (stdout, stderr) = self.process.outputs()?;
        let (queue, exchange) = (listener.input.clone(), Arc::clone(exchange));
        let limit: usize = match speaker {
            Speaker::Judge => HELPERS_OUTPUT_LIMIT,
            Speaker::Program => OUTPUT_LIMIT,
        };
        let stdout = Capture::passing_on(stdout, limit, move |piece| {
            exchange
                .lock()
                .expect("no holder panics")
                .record(speaker, piece);
            // The listener may have ended.
            let _ = queue.send(piece.to_vec());
        });
        Ok([stdout, Capture::start(stderr, STDERR_LIMIT)])
    }

    fn close_input(&self) {
        let _ = self.input.send(Vec::new());
    }

    fn is_waiting(&mut self) -> bool {
        is_waiting(self.process.child().id())
    }
}

/// The two sides, and what each has said.
struct Table<'a> {
    player: Side,
    judge: Side,
    players_words: &'a Capture,
    judges_words: &'a Capture,
}

pub fn interact(program: &Program, interactor: &Program) -> Result<Interaction> {
    let mut judge = Side::start(interactor).context("the interactor did not run")?;
    let mut player = Side::start(program)?;
    let exchange = Arc::new(Mutex::new(Exchange::default()));
    let players: [Capture; 2] = player.join(Speaker::Program, &judge, &exchange)?;
    let judges: [Capture; 2] = judge.join(Speaker::Judge, &player, &exchange)?;
    let mut table = Table {
        player,
        judge,
        players_words: &players[0],
        judges_words: &judges[0],
    };
    let end: End = table.watch(program.timeout, interactor.timeout)?;
    let statuses = [
        table.player.process.status()?,
        table.judge.process.status()?,
    ];
    drop(table);
    let program: Run = finish(statuses[0], players);
    let interactor: Run = finish(statuses[1], judges);
    let exchange: String = exchange.lock().expect("no holder panics").to_string();
    Ok(Interaction {
        end,
        was_unheard: statuses[0].is_none() && program.stdout.is_empty(),
        program,
        interactor,
        exchange,
    })
}

fn finish(status: Option<ExitStatus>, [stdout, stderr]: [Capture; 2]) -> Run {
    let ((stdout, overflowed), (stderr, _)) = (stdout.finish(), stderr.finish());
    let ending: Ending = match status {
        _ if overflowed => Ending::TooMuchOutput,
        Some(status) => Ending::Exited(status),
        None => Ending::TimedOut,
    };
    Run {
        ending,
        stdout,
        stderr,
    }
}

impl Table<'_> {
    /// Until one side ends, or a limit is reached.
    fn watch(&mut self, players_time: Duration, judges_time: Duration) -> Result<End> {
        let start = Instant::now();
        let (mut bytes, mut last_word, mut last_work) = (0, start, start);
        // The program is not charged for the time in which it waits for the interactor.
        let mut judges_share = Duration::ZERO;
        loop {
            let before = Instant::now();
            pause(start)?;
            if let Some(status) = self.judge.process.status()? {
                let players_share: Duration = start.elapsed() - judges_share;
                return self.after_judge(status, players_time.saturating_sub(players_share));
            } else if let Some(status) = self.player.process.status()? {
                return self.after_player(status, judges_time);
            }
            let total: usize = self.players_words.length() + self.judges_words.length();
            if total != bytes {
                (bytes, last_word) = (total, Instant::now());
            }
            if last_word.elapsed() < SILENCE || !self.player.is_waiting() {
                last_work = Instant::now();
            } else if !self.judge.is_waiting() {
                last_work = Instant::now();
                judges_share += before.elapsed();
            }
            if last_work.elapsed() > DEADLOCK {
                return Ok(End::Deadlock);
            } else if self.judges_words.overflowed() || judges_share > judges_time {
                return Ok(End::Judged);
            }
            // While both wait, the time-out would only hide the cause.
            let players_share = (last_work - start).saturating_sub(judges_share);
            if self.players_words.overflowed() || players_share > players_time {
                return Ok(End::Program);
            }
        }
    }

    /// A program that was accepted must still end well.
    fn after_judge(&mut self, verdict: ExitStatus, time_left: Duration) -> Result<End> {
        if !verdict.success() {
            return Ok(End::Judged);
        }
        wait_for(LAST_WORDS, || Ok(self.judges_words.has_ended()))?;
        self.player.close_input();
        wait_for(time_left, || {
            Ok(self.player.process.status()?.is_some() || self.players_words.overflowed())
        })?;
        let has_ended_well: bool = self.player.process.status()?.is_some_and(|it| it.success());
        Ok(if has_ended_well {
            End::Judged
        } else {
            End::Program
        })
    }

    fn after_player(&mut self, status: ExitStatus, judges_time: Duration) -> Result<End> {
        let judge: &mut Side = &mut self.judge;
        wait_for(LAST_WORDS, || Ok(self.players_words.has_ended()))?;
        if status.success() {
            judge.close_input();
            wait_for(judges_time, || Ok(judge.process.status()?.is_some()))?;
            return Ok(End::Judged);
        }
        // A program may crash on being refused. The interactor's input stays open, so that a
        // refusal is about what the program said, and not about its crash.
        let mut last_work = Instant::now();
        wait_for(LAST_WORDS, || {
            if !judge.is_waiting() {
                last_work = Instant::now();
            }
            Ok(judge.process.status()?.is_some() || last_work.elapsed() > 2 * SILENCE)
        })?;
        let was_refused: bool = judge.process.status()?.is_some_and(|it| !it.success());
        Ok(if was_refused {
            End::Judged
        } else {
            End::Program
        })
    }
}

fn wait_for(time: Duration, mut is_done: impl FnMut() -> Result<bool>) -> Result<()> {
    let start = Instant::now();
    while !is_done()? && start.elapsed() < time {
        pause(start)?;
    }
    Ok(())
}
