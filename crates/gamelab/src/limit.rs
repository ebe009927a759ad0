//! How far a heap game's values are computed.

use crate::terminal::Progress;
use anyhow::{ensure, Result};
use gamecore::heap::{GrundyTable, HeapGame};
use std::time::Duration;

const DEFAULT_HEAPS: u64 = 1_000_000;
/// A heap can cost nanoseconds or milliseconds, so a search that may be in vain is also timed.
const DEFAULT_SEARCH: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Limit {
    /// Compute heaps up to N, however long that takes [default: 1000000, and at most 5 seconds
    /// in search of a period]
    #[arg(long, value_name = "N")]
    pub limit: Option<u64>,
}

impl Limit {
    pub fn heaps(&self) -> u64 {
        self.limit.unwrap_or(DEFAULT_HEAPS)
    }

    /// A table that knows every heap up to `heap`, by computing them or by proving a period.
    pub fn table_for(&self, game: HeapGame, heap: u64) -> Result<GrundyTable> {
        let table = match heap <= self.heaps() {
            true => compute(game, heap, Duration::MAX)?,
            false => self.search_period(game)?,
        };
        ensure!(
            table.grundy(heap).is_some(),
            "heap {heap} is past the limit of {}, and no period was proved up to heap {}; \
             --limit N raises the limit",
            self.heaps(),
            table.computed() - 1
        );
        Ok(table)
    }

    /// A table that has a period, or else has come to the limit.
    pub fn search_period(&self, game: HeapGame) -> Result<GrundyTable> {
        compute(
            game,
            self.heaps(),
            self.limit.map_or(DEFAULT_SEARCH, |_| Duration::MAX),
        )
    }
}

fn compute(game: HeapGame, last: u64, time: Duration) -> Result<GrundyTable> {
    let mut table = GrundyTable::new(game);
    let mut progress = Progress::new(last, "heaps");
    let mut step: u64 = 16;
    while table.grundy(last).is_none() && (table.computed() == 0 || progress.elapsed() < time) {
        let before = progress.elapsed();
        table.extend_to(last.min(table.computed() + step))?;
        progress.set(table.computed());
        // Steps of about a twentieth of a second keep the bar moving, at no cost.
        let was_quick = progress.elapsed() - before < Duration::from_millis(50);
        step = if was_quick {
            step * 2
        } else {
            step.div_ceil(2)
        };
    }
    Ok(table)
}
