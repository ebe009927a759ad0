//! One game solved one way, for the benchmark: `solvers squares grundy-solver`.
//!
//! It prints how many positions are P, or the sum of all their Grundy values.

use gamecore::{dense, GrundySolver, Outcome, Play, Rules, SolveError, Solver};
use std::collections::HashMap;
use std::error::Error;
use std::hash::Hash;

const LARGEST_PILE: usize = 100_000;
const SIDE: usize = 201;
const PINS: usize = 20;

/// Take a square number from a pile.
fn squares(pile: usize) -> impl Iterator<Item = usize> {
    (1..).map_while(move |root: usize| pile.checked_sub(root * root))
}

/// Wythoff's game.
fn queen((a, b): (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
    let straight = (0..a)
        .map(move |left| (left, b))
        .chain((0..b).map(move |left| (a, left)));
    straight.chain((0..a.min(b)).map(move |less| (a - less - 1, b - less - 1)))
}

/// Kayles on a set of pins: knock down one, or two neighbours.
fn pins(standing: usize) -> impl Iterator<Item = usize> {
    let knock = move |firsts: usize, shape: usize| {
        let mut left: usize = firsts;
        std::iter::from_fn(move || {
            let lowest: usize = left & left.wrapping_neg();
            left ^= lowest;
            (lowest != 0).then_some(standing ^ (lowest * shape))
        })
    };
    knock(standing, 0b1).chain(knock(standing & standing >> 1, 0b11))
}

/// Cut a sheet of paper in two, leaving no side below 2.
fn cuts(sheet: usize) -> impl Iterator<Item = [usize; 2]> {
    let (w, h): (usize, usize) = (sheet / SIDE, sheet % SIDE);
    let down = (2..w / 2 + 1).map(move |cut| [cut * SIDE + h, (w - cut) * SIDE + h]);
    down.chain((2..h / 2 + 1).map(move |cut| [w * SIDE + cut, w * SIDE + h - cut]))
}

/// The memoised recursions that a contestant writes.
struct Recursion<P, F> {
    moves: F,
    wins: HashMap<P, bool>,
    values: HashMap<P, usize>,
}

impl<P: Copy + Eq + Hash, I: Iterator<Item = P>, F: Fn(P) -> I> Recursion<P, F> {
    /// Unless it `STOPS` at a winning move, it tries every move, as `Solver` must to find cycles.
    fn wins<const STOPS: bool>(&mut self, position: P) -> bool {
        if let Some(&wins) = self.wins.get(&position) {
            return wins;
        }
        let mut wins: bool = false;
        for option in (self.moves)(position) {
            wins |= !self.wins::<STOPS>(option);
            if STOPS && wins {
                break;
            }
        }
        self.wins.insert(position, wins);
        wins
    }

    fn grundy(&mut self, position: P) -> usize {
        if let Some(&value) = self.values.get(&position) {
            return value;
        }
        let options: Vec<usize> = (self.moves)(position).map(|it| self.grundy(it)).collect();
        let mut seen: Vec<bool> = vec![false; options.len() + 1];
        options
            .iter()
            .for_each(|&value| seen[value.min(options.len())] = true);
        let value: usize = seen.iter().take_while(|&&seen| seen).count();
        self.values.insert(position, value);
        value
    }
}

fn by_hashing<P: Copy + Eq + Hash, I: Iterator<Item = P>>(
    method: &str,
    positions: impl Iterator<Item = P>,
    moves: impl Fn(P) -> I + Copy,
) -> Result<u64, Box<dyn Error>> {
    let rules = Rules::new(|&position: &P| moves(position));
    let mut solver = Solver::new(rules, Play::Normal, usize::MAX);
    let mut grundy_solver = GrundySolver::new(rules, usize::MAX);
    let (wins, values) = (HashMap::new(), HashMap::new());
    let mut recursion = Recursion {
        moves,
        wins,
        values,
    };
    let total: Result<u64, SolveError> = match method {
        "solver" => positions
            .map(|at| Ok(u64::from(solver.outcome(&at)? == Outcome::P)))
            .sum(),
        "grundy-solver" => positions.map(|at| Ok(grundy_solver.grundy(&at)?.0)).sum(),
        "recursion" => Ok(positions.filter(|&at| !recursion.wins::<false>(at)).count() as u64),
        "stopping-recursion" => {
            Ok(positions.filter(|&at| !recursion.wins::<true>(at)).count() as u64)
        }
        "grundy-recursion" => Ok(positions.map(|at| recursion.grundy(at) as u64).sum()),
        _ => return Err(format!("there is no method {method} for this game").into()),
    };
    Ok(total?)
}

fn by_array<I: Iterator<Item = usize>>(
    method: &str,
    count: usize,
    moves: impl Fn(usize) -> I,
) -> u64 {
    if method == "dense" {
        let outcomes: Vec<Outcome> = dense::outcomes(count, Play::Normal, moves);
        return outcomes.iter().filter(|it| !it.is_win()).count() as u64;
    }
    dense::grundy_values(count, moves)
        .iter()
        .map(|it| it.0)
        .sum()
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [game, method] = &arguments[..] else {
        return Err("give a game and a method, such as squares grundy-solver".into());
    };
    let (piles, cells, sets): (usize, usize, usize) = (LARGEST_PILE + 1, SIDE * SIDE, 1 << PINS);
    let pair = |cell: usize| (cell / SIDE, cell % SIDE);
    let total: u64 = match (&game[..], &method[..]) {
        ("squares", "dense" | "grundy-dense") => by_array(method, piles, squares),
        ("wythoff", "dense" | "grundy-dense") => by_array(method, cells, |cell| {
            queen(pair(cell)).map(|(a, b)| a * SIDE + b)
        }),
        ("subsets", "dense" | "grundy-dense") => by_array(method, sets, pins),
        ("paper", "grundy-dense") => dense::split_values(cells, cuts).iter().map(|it| it.0).sum(),
        ("squares", _) => by_hashing(method, 0..piles, squares)?,
        ("wythoff", _) => by_hashing(method, (0..cells).map(pair), queen)?,
        ("subsets", _) => by_hashing(method, 0..sets, pins)?,
        // The same game, on keys that differ only in their top bits.
        ("high-subsets", _) => {
            let shift: usize = usize::BITS as usize - PINS;
            by_hashing(method, (0..sets).map(|set| set << shift), pins)?
        }
        _ => return Err(format!("there is no game {game} for this method").into()),
    };
    println!("{total}");
    Ok(())
}
