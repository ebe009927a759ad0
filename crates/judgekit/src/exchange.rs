//! What an interactor and a program said to each other.

use crate::excerpt::{excerpt, SHOWN_LINES};
use std::collections::VecDeque;
use std::fmt;

/// A turn shows so many of its lines.
const LINES_OF_A_TURN: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Speaker {
    Judge,
    Program,
}

/// The last turns: a turn is all that one side says before the other speaks.
#[derive(Default)]
pub struct Exchange {
    turns: VecDeque<(Speaker, Vec<u8>)>,
    is_cut: bool,
}

impl Exchange {
    pub fn record(&mut self, speaker: Speaker, bytes: &[u8]) {
        match self.turns.back_mut() {
            Some((last, said)) if *last == speaker => said.extend_from_slice(bytes),
            _ => self.turns.push_back((speaker, bytes.to_vec())),
        }
        if self.turns.len() > SHOWN_LINES {
            self.turns.pop_front();
            self.is_cut = true;
        }
    }
}

impl fmt::Display for Exchange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.turns.is_empty() {
            writeln!(f, "(nothing)")?;
        } else if self.is_cut {
            writeln!(f, "...")?;
        }
        for (speaker, said) in &self.turns {
            let name: &str = match speaker {
                Speaker::Judge => "judge:  ",
                Speaker::Program => "program:",
            };
            let said: String = excerpt(&String::from_utf8_lossy(said));
            let mut lines = said.lines();
            for line in lines.by_ref().take(LINES_OF_A_TURN) {
                writeln!(f, "{name} {line}")?;
            }
            if lines.next().is_some() {
                writeln!(f, "{name} ...")?;
            }
        }
        Ok(())
    }
}
