//! Joins a program to an interactor, and watches until the game is over.
//!
//! All that they say passes through queues here, so neither can block the other, and it is recorded.

use crate::exchange::{Exchange, Speaker};
use crate::processes::{pause, wait_for};
use crate::program::HELPERS_OUTPUT_LIMIT;
use crate::run::{Run, Running};
use crate::Program;
use anyhow::{Context, Result};
use std::io::Write;
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{channel, Receiver, Sender};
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
}

/// The two sides, and the queue to each one's input. An empty piece closes that.
struct Table {
    player: Running,
    judge: Running,
    to_player: Sender<Vec<u8>>,
    to_judge: Sender<Vec<u8>>,
}

pub fn interact(program: &Program, interactor: &Program) -> Result<Interaction> {
    let exchange = Arc::new(Mutex::new(Exchange::default()));
    let ((to_player, for_player), (to_judge, for_judge)) = (channel(), channel());
    let start = |speaker: Speaker, input: Receiver<Vec<u8>>, listener: Sender<Vec<u8>>| {
        let (command, limit) = match speaker {
            Speaker::Judge => (&interactor.command, HELPERS_OUTPUT_LIMIT),
            Speaker::Program => (&program.command, OUTPUT_LIMIT),
        };
        let exchange = Arc::clone(&exchange);
        let mut side = Running::start(command, Stdio::piped(), limit, move |piece| {
            let mut exchange = exchange.lock().expect("no holder panics");
            exchange.record(speaker, piece);
            // The listener may have ended.
            let _ = listener.send(piece.to_vec());
        })?;
        let mut stdin = side.process.child().stdin.take().context("no stdin")?;
        std::thread::spawn(move || {
            let mut pieces = input.iter().take_while(|piece| !piece.is_empty());
            pieces.try_for_each(|piece| stdin.write_all(&piece))
        });
        anyhow::Ok(side)
    };
    let judge = start(Speaker::Judge, for_judge, to_player.clone());
    let mut table = Table {
        judge: judge.context("the interactor did not run")?,
        player: start(Speaker::Program, for_player, to_judge.clone())?,
        to_player,
        to_judge,
    };
    let end: End = table.watch(program.timeout, interactor.timeout)?;
    // Finishing one side ends the other too.
    let (players, judges) = (table.player.status()?, table.judge.status()?);
    let (program, interactor) = (table.player.finish(players), table.judge.finish(judges));
    let exchange: String = exchange.lock().expect("no holder panics").to_string();
    Ok(Interaction {
        end,
        program,
        interactor,
        exchange,
    })
}

fn is_waiting(side: &mut Running) -> bool {
    crate::idle::is_waiting(side.process.child().id())
}

impl Table {
    /// Until one side ends, or a limit is reached.
    fn watch(&mut self, players_time: Duration, judges_time: Duration) -> Result<End> {
        let start = Instant::now();
        let (mut bytes, mut last_word, mut last_work) = (0, start, start);
        // The program is not charged for the time in which it waits for the interactor.
        let mut judges_share = Duration::ZERO;
        loop {
            let before = Instant::now();
            pause(start)?;
            if let Some(status) = self.judge.status()? {
                let players_share: Duration = start.elapsed() - judges_share;
                return self.after_judge(status, players_time.saturating_sub(players_share));
            } else if let Some(status) = self.player.status()? {
                return self.after_player(status, judges_time);
            }
            let total: usize = self.player.stdout.length() + self.judge.stdout.length();
            if total != bytes {
                (bytes, last_word) = (total, Instant::now());
            }
            if last_word.elapsed() < SILENCE || !is_waiting(&mut self.player) {
                last_work = Instant::now();
            } else if !is_waiting(&mut self.judge) {
                last_work = Instant::now();
                judges_share += before.elapsed();
            }
            if last_work.elapsed() > DEADLOCK {
                return Ok(End::Deadlock);
            } else if self.judge.stdout.overflowed() || judges_share > judges_time {
                return Ok(End::Judged);
            }
            // While both wait, the time-out would only hide the cause.
            let players_share = (last_work - start).saturating_sub(judges_share);
            if self.player.stdout.overflowed() || players_share > players_time {
                return Ok(End::Program);
            }
        }
    }

    /// A program that was accepted must still end well.
    fn after_judge(&mut self, verdict: ExitStatus, time_left: Duration) -> Result<End> {
        if !verdict.success() {
            return Ok(End::Judged);
        }
        wait_for(LAST_WORDS, || Ok(self.judge.stdout.has_ended()))?;
        let _ = self.to_player.send(Vec::new());
        wait_for(time_left, || self.player.is_over())?;
        match self.player.status()? {
            Some(status) if status.success() => Ok(End::Judged),
            _ => Ok(End::Program),
        }
    }

    fn after_player(&mut self, status: ExitStatus, judges_time: Duration) -> Result<End> {
        let judge: &mut Running = &mut self.judge;
        wait_for(LAST_WORDS, || Ok(self.player.stdout.has_ended()))?;
        if status.success() {
            let _ = self.to_judge.send(Vec::new());
            wait_for(judges_time, || Ok(judge.status()?.is_some()))?;
            return Ok(End::Judged);
        }
        // A program may crash on being refused. The interactor's input stays open, so that a
        // refusal is about what the program said, and not about its crash.
        let mut last_work = Instant::now();
        wait_for(LAST_WORDS, || {
            if !is_waiting(judge) {
                last_work = Instant::now();
            }
            Ok(judge.status()?.is_some() || last_work.elapsed() > 2 * SILENCE)
        })?;
        match judge.status()? {
            Some(verdict) if !verdict.success() => Ok(End::Judged),
            _ => Ok(End::Program),
        }
    }
}
