//! Circular Kayles. Users count coins from 1.

use crate::misere;
use crate::numbers::numbers;
use crate::periodicity::Repetition;
use crate::position::{Position, Step, Steps};
use crate::reasons;
use crate::setup::Setup;
use crate::theory::{named, on_demand, Theory};
use crate::values::Table;
use anyhow::{bail, ensure, Result};
use gamecore::circular_kayles::{self, Mirror, Ring, Take};
use gamecore::heap::HeapGame;
use gamecore::{Game as _, Nimber};
use itertools::{chain, Itertools};
use rules::search::Found;
use std::rc::Rc;

/// Larger rings are listed by their rows.
const LARGEST_DRAWN: u64 = 40;
/// A key is the lengths of the rows, or for a whole ring this and its size.
const WHOLE: u64 = 0;

pub fn open(_: &str, _: &Setup) -> Result<Rc<dyn Theory>> {
    Ok(Rc::new(Circle))
}

struct Circle;

impl Theory for Circle {
    fn position(&self, numbers: &[u64]) -> Result<Rc<dyn Position>> {
        let &[coins] = numbers else {
            bail!("a position of circle is one number of coins, as in: circle 8");
        };
        let mirror = Mirror::new(coins).map_or(Mirroring::Off, Mirroring::Ready);
        Ok(Rc::new(Coins {
            ring: Ring::new(coins),
            mirror,
        }))
    }

    fn names(&self) -> Result<Vec<String>> {
        named(&["heap"])
    }

    fn value(&self, coins: &[u64]) -> Result<u64> {
        Ok(circular_kayles::grundy(coins[0]).0)
    }

    fn table(self: Rc<Self>, last: u64, setup: &Setup) -> Result<Table> {
        on_demand(self, last, setup)
    }

    fn known_period(&self) -> Option<Repetition> {
        Some(circular_kayles::PERIOD.into())
    }

    fn misere(self: Rc<Self>, setup: &Setup) -> Option<Rc<dyn Theory>> {
        let kayles: HeapGame = HeapGame::octal("0.77").ok()?;
        let rules = move |key: &[u64], found: &mut Found| match *key {
            [WHOLE, coins] => {
                let row = |take: u64| Vec::from_iter((coins > take).then_some(coins - take));
                found.each((1..=coins.min(2)).map(row))
            }
            _ => found.each(kayles.moves(key.to_vec())),
        };
        misere::by_search(self, rules, setup)
    }
}

/// The second player's strategy, for as long as that player has kept to it.
#[derive(Clone)]
enum Mirroring {
    /// The first player is to move.
    Ready(Mirror),
    /// This is the reply, and the mirror has made it already.
    Replies(Take, Mirror),
    Off,
}

impl Mirroring {
    fn after(self, take: Take) -> Mirroring {
        match self {
            Mirroring::Ready(mut mirror) => match mirror.reply(take) {
                Ok(reply) => Mirroring::Replies(reply, mirror),
                Err(_) => Mirroring::Off,
            },
            Mirroring::Replies(reply, mirror) if reply == take => Mirroring::Ready(mirror),
            Mirroring::Replies(..) | Mirroring::Off => Mirroring::Off,
        }
    }
}

struct Coins {
    ring: Ring,
    mirror: Mirroring,
}

impl Coins {
    fn describe(&self, take: Take) -> Step {
        let (noun, coins) = match take {
            Take::One(coin) => ("coin", vec![coin]),
            Take::Two(coin) => ("coins", vec![coin, (coin + 1) % self.ring.size()]),
        };
        let shown = || coins.iter().map(|coin| coin + 1);
        let mut ring: Ring = self.ring.clone();
        ring.take(take).expect("only legal moves are described");
        Step {
            words: format!("take {noun} {}", shown().join(" and ")),
            typed: shown().join(" "),
            after: Rc::new(Coins {
                ring,
                mirror: self.mirror.clone().after(take),
            }),
        }
    }

    fn is_whole(&self) -> bool {
        self.ring == Ring::new(self.ring.size())
    }

    fn lengths(&self) -> Vec<u64> {
        self.ring.rows().iter().map(|row| row.1).sorted().collect()
    }

    fn coins_left(&self) -> u64 {
        if self.is_whole() {
            self.ring.size()
        } else {
            self.lengths().iter().sum()
        }
    }
}

/// A row is a ring that has lost one coin.
fn value_of_row(length: u64) -> u64 {
    let mut ring = Ring::new(length + 1);
    ring.take(Take::One(0)).expect("the ring has a coin");
    ring.grundy().0
}

/// The coins' numbers, clockwise round a rectangle, with a dot for each gap.
fn draw(ring: &Ring) -> String {
    let size = ring.size();
    let cell = |coin: u64| {
        if ring.has(coin) {
            format!("{:>3}", coin + 1)
        } else {
            "  .".to_owned()
        }
    };
    let side = size / 6;
    let top = (size - 2 * side).div_ceil(2);
    let bottom = size - 2 * side - top;
    let blanks = |cells: u64| "   ".repeat(cells as usize);
    let first: String = blanks(1) + (0..top).map(cell).join("").as_str();
    let middle =
        (0..side).map(|row| cell(size - 1 - row) + blanks(top).as_str() + cell(top + row).as_str());
    let back = (top + side..top + side + bottom).rev();
    let last: String = blanks(1 + top - bottom) + back.map(cell).join("").as_str();
    let drawing: String = chain!([first], middle, [last]).join("\n");
    drawing.trim_end().to_owned()
}

impl Position for Coins {
    fn numbers(&self) -> Vec<u64> {
        vec![self.coins_left()]
    }

    fn key(&self) -> Vec<u64> {
        if self.is_whole() {
            vec![WHOLE, self.ring.size()]
        } else {
            self.lengths()
        }
    }

    fn grundy(&self) -> Option<Nimber> {
        Some(self.ring.grundy())
    }

    fn reason(&self) -> String {
        match self.coins_left() {
            0 => "There is no coin to take.".to_owned(),
            _ if !self.is_whole() => {
                let row = |length: u64| (format!("G(row of {length})"), value_of_row(length));
                format!(
                    "Each row is a game of Kayles (octal:0.77), and equal rows cancel.\n{}",
                    reasons::sum(self.lengths().into_iter().map(row).collect())
                )
            }
            coins @ (1 | 2) => format!("A ring of {coins} can be taken in one move."),
            coins => format!(
                "The first move leaves a row of {} or {}. The reply takes its middle, which leaves two equal rows,\n\
                 and from then on every move is mirrored in the other row.",
                coins - 1,
                coins - 2
            ),
        }
    }

    fn moves(&self) -> Steps<'_> {
        Box::new(self.ring.legal_moves().map(|take| self.describe(take)))
    }

    fn winning_moves(&self) -> Steps<'_> {
        // A whole ring has one winning move at most, and play needs only one.
        let first: Option<Take> = match self.mirror {
            Mirroring::Replies(reply, _) => Some(reply),
            Mirroring::Ready(_) | Mirroring::Off => self.ring.winning_moves().next(),
        };
        Box::new(first.into_iter().map(|take| self.describe(take)))
    }

    fn move_syntax(&self) -> &'static str {
        "a coin's number, or those of two coins that touch, as in `3 4`"
    }

    fn parse_move(&self, line: &str) -> Result<Step> {
        let (ring, size) = (&self.ring, self.ring.size());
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
        Ok(self.describe(take))
    }

    fn summary(&self) -> String {
        match &self.lengths()[..] {
            [] => self.coins_left().to_string(),
            [length] => format!("a row of {length}"),
            lengths => format!("rows of {}", lengths.iter().join(" + ")),
        }
    }

    fn picture(&self) -> String {
        let (ring, size) = (&self.ring, self.ring.size());
        if size <= LARGEST_DRAWN {
            return draw(ring);
        }
        let row = |&(first, length): &(u64, u64)| {
            let last = (u128::from(first) + u128::from(length) - 1) % u128::from(size);
            format!("a row of {length}: coins {} to {}", first + 1, last + 1)
        };
        match &ring.rows()[..] {
            [] => format!("a ring of {} coins", self.coins_left()),
            rows => rows.iter().map(row).join("\n"),
        }
    }
}
