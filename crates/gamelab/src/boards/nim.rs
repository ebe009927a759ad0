//! Nim, misère Nim, and Bash's game, which is Nim with a limit on a move.

use super::piles::{parse_take, sum_reason, take_one, take_step, xor_table, TAKE_SYNTAX};
use super::{Board, Step, Steps};
use anyhow::Result;
use gamecore::bash::Bash;
use gamecore::{misere_nim, nim, Nimber, Outcome};

pub struct Nim {
    pub misere: bool,
}

impl Board for Nim {
    fn grundy(&self, piles: &[u64]) -> Option<Nimber> {
        (!self.misere).then(|| piles.iter().copied().map(Nimber).sum())
    }

    fn outcome(&self, piles: &[u64]) -> Option<Outcome> {
        Some(match self.misere {
            true => misere_nim::outcome(piles.iter().copied()),
            false => nim::outcome(piles.iter().copied()),
        })
    }

    fn reason(&self, piles: &[u64]) -> String {
        let sum = nim::nim_sum(piles.iter().copied());
        let rule = if !self.misere {
            "A position loses exactly when the xor of its piles is 0".to_owned()
        } else if piles.iter().any(|&pile| pile > 1) {
            "Some pile exceeds 1, so, as in Nim, the position loses exactly when the xor is 0"
                .to_owned()
        } else {
            let (ones, parity) = (
                piles.iter().sum::<u64>(),
                if sum == 0 { "even" } else { "odd" },
            );
            format!("No pile exceeds 1, so an odd number of stones loses, and {ones} is {parity}")
        };
        let rows = (1..)
            .zip(piles)
            .map(|(index, &size)| (format!("pile {index}"), size));
        format!("{rule}:\n{}", xor_table(rows))
    }

    fn winning_moves<'a>(&'a self, piles: &'a [u64]) -> Steps<'a> {
        let describe = |step| take_step(piles, step);
        match self.misere {
            true => Box::new(misere_nim::winning_moves(piles).map(describe)),
            false => Box::new(nim::winning_moves(piles).map(describe)),
        }
    }

    fn holding_move(&self, piles: &[u64]) -> Option<Step> {
        take_one(piles)
    }

    fn move_syntax(&self) -> &'static str {
        TAKE_SYNTAX
    }

    fn parse_move(&self, piles: &[u64], line: &str) -> Result<Step> {
        parse_take(piles, line, u64::MAX, TAKE_SYNTAX)
    }
}

pub struct BashPiles {
    pub max_take: u64,
}

impl BashPiles {
    fn value(&self, pile: u64) -> Nimber {
        Bash::new(self.max_take).grundy(pile)
    }

    fn total(&self, piles: &[u64]) -> Nimber {
        piles.iter().map(|&pile| self.value(pile)).sum()
    }
}

impl Board for BashPiles {
    fn grundy(&self, piles: &[u64]) -> Option<Nimber> {
        Some(self.total(piles))
    }

    fn reason(&self, piles: &[u64]) -> String {
        let round = u128::from(self.max_take) + 1;
        let parts = piles
            .iter()
            .map(|&pile| (format!("{pile} mod {round}"), self.value(pile).0));
        let rule = format!(
            "A move and its reply can always add up to {round}, so only the remainder counts."
        );
        format!("{rule}\n{}", sum_reason(parts.collect()))
    }

    fn winning_moves<'a>(&'a self, piles: &'a [u64]) -> Steps<'a> {
        let total = self.total(piles);
        Box::new(piles.iter().enumerate().filter_map(move |(pile, &size)| {
            let leave = Bash::new(self.max_take).move_to(size, total ^ self.value(size))?;
            Some(take_step(piles, nim::Move { pile, leave }))
        }))
    }

    fn holding_move(&self, piles: &[u64]) -> Option<Step> {
        take_one(piles)
    }

    fn move_syntax(&self) -> &'static str {
        TAKE_SYNTAX
    }

    fn parse_move(&self, piles: &[u64], line: &str) -> Result<Step> {
        parse_take(piles, line, self.max_take, TAKE_SYNTAX)
    }
}
