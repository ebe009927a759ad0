//! Circular Kayles. A position is the ring's size, then two numbers for each move so far: its
//! first coin, and how many it took. Users count coins from 1.

use super::piles::numbers;
use super::{Board, Step, Steps};
use anyhow::{bail, ensure, Result};
use gamecore::circular_kayles::{Mirror, Ring, Take};
use gamecore::Nimber;
use itertools::Itertools;

/// Larger rings are listed by their rows.
const LARGEST_DRAWN: u64 = 40;

pub struct Circle;

fn history(position: &[u64]) -> impl Iterator<Item = Take> + '_ {
    let moves = position[1..].iter().copied().tuples();
    moves.map(|(coin, count)| {
        if count == 1 {
            Take::One(coin)
        } else {
            Take::Two(coin)
        }
    })
}

fn ring_of(position: &[u64]) -> Ring {
    let mut ring = Ring::new(position[0]);
    history(position).for_each(|take| ring.take(take).expect("only legal moves are recorded"));
    ring
}

/// The mirroring reply, if it is the second player's turn and that player has mirrored so far.
fn mirrored(position: &[u64]) -> Option<Take> {
    let (mut mirror, mut moves) = (Mirror::new(position[0])?, history(position));
    loop {
        let reply = mirror.reply(moves.next()?).ok()?;
        match moves.next() {
            None => return Some(reply),
            Some(played) if played != reply => return None,
            Some(_) => {}
        }
    }
}

fn describe(position: &[u64], take: Take) -> Step {
    let (noun, coins) = match take {
        Take::One(coin) => ("coin", vec![coin]),
        Take::Two(coin) => ("coins", vec![coin, (coin + 1) % position[0]]),
    };
    let shown = || coins.iter().map(|coin| coin + 1);
    Step {
        words: format!("take {noun} {}", shown().join(" and ")),
        typed: shown().join(" "),
        after: [position, &[coins[0], coins.len() as u64]].concat(),
    }
}

fn coins_left(position: &[u64]) -> u64 {
    position[0] - position.iter().skip(2).step_by(2).sum::<u64>()
}

/// The coins' numbers, clockwise round a rectangle, with a dot for each gap.
fn draw(ring: &Ring) -> String {
    let size = ring.size();
    let cell = |coin: u64| match ring.has(coin) {
        true => format!("{:>3}", coin + 1),
        false => "  .".to_owned(),
    };
    let side = size / 6;
    let top = (size - 2 * side).div_ceil(2);
    let bottom = size - 2 * side - top;
    let middle = (0..side).map(|row| {
        format!(
            "{}{}{}",
            cell(size - 1 - row),
            "   ".repeat(top as usize),
            cell(top + row)
        )
    });
    let indent = "   ".repeat((1 + top - bottom) as usize);
    let last = indent + &(top + side..top + side + bottom).rev().map(cell).join("");
    let first = format!("   {}", (0..top).map(cell).join(""));
    [first]
        .into_iter()
        .chain(middle)
        .chain([last])
        .join("\n")
        .trim_end()
        .to_owned()
}

impl Board for Circle {
    fn grundy(&self, position: &[u64]) -> Option<Nimber> {
        Some(ring_of(position).grundy())
    }

    fn reason(&self, position: &[u64]) -> String {
        match position[0] {
            0 => "There is no coin to take.".to_owned(),
            coins @ (1 | 2) => format!("A ring of {coins} can be taken in one move."),
            coins => format!(
                "The first move leaves a row of {} or {}. The reply takes its middle, which leaves two equal rows,\n\
                 and from then on every move is mirrored in the other row.",
                coins - 1,
                coins - 2
            ),
        }
    }

    fn winning_moves<'a>(&'a self, position: &'a [u64]) -> Steps<'a> {
        // A whole ring has one winning move at most, and play needs only one.
        let first = mirrored(position).or_else(|| ring_of(position).winning_moves().next());
        Box::new(first.into_iter().map(|take| describe(position, take)))
    }

    fn holding_move(&self, position: &[u64]) -> Option<Step> {
        ring_of(position)
            .legal_moves()
            .next()
            .map(|take| describe(position, take))
    }

    fn move_syntax(&self) -> &'static str {
        "a coin's number, or those of two coins that touch, as in `3 4`"
    }

    fn parse_move(&self, position: &[u64], line: &str) -> Result<Step> {
        let (ring, size) = (ring_of(position), position[0]);
        let coins = numbers(line, self.move_syntax())?;
        for &coin in &coins {
            ensure!(
                (1..=size).contains(&coin),
                "there is no coin {coin}; the coins are 1 to {size}"
            );
            ensure!(ring.has(coin - 1), "coin {coin} has been taken");
        }
        let take = match coins[..] {
            [coin] => Take::One(coin - 1),
            [a, b] if a == b => bail!("coin {a} can be taken only once"),
            [a, b] if a % size + 1 == b => Take::Two(a - 1),
            [a, b] if b % size + 1 == a => Take::Two(b - 1),
            [a, b] => bail!("coins {a} and {b} do not touch"),
            _ => bail!("type {}", self.move_syntax()),
        };
        Ok(describe(position, take))
    }

    fn picture(&self, position: &[u64]) -> String {
        let (ring, size) = (ring_of(position), position[0]);
        if size <= LARGEST_DRAWN {
            return draw(&ring);
        }
        let row = |&(first, length): &(u64, u64)| {
            let last = (u128::from(first) + u128::from(length) - 1) % u128::from(size);
            format!("a row of {length}: coins {} to {}", first + 1, last + 1)
        };
        match &ring.rows()[..] {
            [] => format!("a ring of {} coins", coins_left(position)),
            rows => rows.iter().map(row).join("\n"),
        }
    }

    fn summary(&self, position: &[u64]) -> String {
        coins_left(position).to_string()
    }

    fn to_json(&self, position: &[u64]) -> serde_json::Value {
        [coins_left(position)].into()
    }
}
