//! On which open cells of a grid can the token be set, so that the player who steps first loses?

use gamecore::geography;
use judgeio::Answer;
use std::process::ExitCode;

fn main() -> ExitCode {
    judgeio::single("`N M`, then N rows of M cells, each `.` or `#`", |input| {
        let side = |length: u64| (1..=1000).contains(&length).then_some(length as usize);
        let height: usize = input.checked("a height N from 1 to 1000", side)?;
        let width: usize = input.checked("a width M from 1 to 1000", side)?;
        let mut is_open: Vec<bool> = Vec::new();
        for _ in 0..height {
            let row: Vec<u8> = input.row(width, ".#", "a row of M cells, each . or #")?;
            is_open.extend(row.iter().map(|&cell| cell == b'.'));
        }
        let wins: Vec<bool> = geography::winning_starts(&geography::grid(width, &is_open));
        let starts: Vec<Answer> = (0..is_open.len())
            .filter(|&cell| is_open[cell] && !wins[cell])
            .map(|cell| Answer::list([cell / width + 1, cell % width + 1]))
            .collect();
        let verdict: Answer = Answer::either(!starts.is_empty(), "WIN", "LOSE");
        Ok(Answer::lines([verdict, Answer::lines(starts)]))
    })
}
