//! What both sources of inputs work with, and what they find.

use super::options::Options;
use super::reference::Reference;
use anyhow::Result;
use judgekit::{Arena, Sample, Verdict};

pub struct Trial<'a> {
    pub arena: Arena,
    pub reference: Reference,
    pub samples: Vec<Sample>,
    pub seed: u64,
    pub options: &'a Options,
}

/// How a run ends.
pub enum Finding {
    /// So many of what.
    Passed(usize, &'static str),
    /// The smallest failure, and among what the first one was found.
    Failed(Verdict, String),
}

impl Trial<'_> {
    /// The failure of the user's program on `input`, if it fails.
    pub fn play(&self, input: String) -> Result<Option<Verdict>> {
        let expected: String = self.reference.answer(&input)?;
        self.arena.play(input, expected)
    }
}
