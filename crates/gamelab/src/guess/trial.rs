//! Holds each formula that the search finds against the rules.

use super::boxes::DEFAULT_STEPS;
use super::evidence::{Evidence, Objection, Proof, Reach};
use super::look_ahead::{Claim, Look, LookAhead, Stretch};
use super::proofs;
use super::report::Report;
use super::rows::{self, Input};
use super::spot_checks::{SpotChecks, MOST_STEPS_EACH};
use super::starts;
use super::tabulate::Solved;
use anyhow::Result;
use formula::{Formula, Guess, Position, Question, Referee, Ruling, Table, Values};
use indexmap::IndexMap;
use itertools::Itertools;
use proof::{Counterexample, Verdict};
use rules::{Answer, Budget, Options, Script, Solver, Value};

/// Spot checks get half the steps of the table, but at least this many.
const FEWEST_STEPS: u64 = 4_000_000;
/// On this many of the table's first inputs, the best way to stretch a formula is found.
const STRETCH_TRIALS: usize = 400;
const STEPS_PER_TRIAL: u64 = 2_000;
/// How many of the failures of one formula are kept to test later ones.
const WITNESSES: usize = 3;

struct Trial<'a> {
    solver: &'a Solver,
    budget: &'a Budget,
    table: IndexMap<Input, u64>,
    steps: u64,
    /// Inputs at which earlier formulas failed.
    witnesses: Vec<Input>,
    /// The Grundy values, once they stand.
    grundy: Option<Claim>,
    evidence: Evidence,
    cycle: Option<anyhow::Error>,
}

/// The table of a script's game, the formulas that survive, and the evidence for them.
pub fn report(solver: &Solver, budget: &Budget) -> Result<Report> {
    rows::parameters(solver.script().parameters())?;
    let solved = Solved::new(solver, budget)?;
    let mut table: Table = solved.table()?;
    let mut trial = Trial {
        solver,
        budget,
        table: solved.rows,
        steps: (budget.asked.unwrap_or(DEFAULT_STEPS) / 2).max(FEWEST_STEPS),
        witnesses: Vec::new(),
        grundy: None,
        evidence: Evidence::of_rules(&table, solver.script()),
        cycle: None,
    };
    let guess: Guess = formula::guess_before(&mut trial, &mut table);
    if let Some(cycle) = trial.cycle {
        return Err(cycle);
    }
    Ok(Report {
        table,
        guess,
        evidence: trial.evidence,
    })
}

impl Referee for Trial<'_> {
    fn admits(&mut self, formula: &Formula) -> bool {
        if self.witnesses.is_empty() {
            return true;
        }
        let claim: Claim = self.stretched(formula);
        let look = |input: &Input| self.look_ahead(&claim).at(input, MOST_STEPS_EACH);
        self.witnesses
            .iter()
            .filter_map(|input| look(input).ok())
            .all(|look| look.agrees())
    }

    fn test(&mut self, formula: &Formula) -> Ruling {
        let claim: Claim = self.stretched(formula);
        let run = || SpotChecks::run(self.look_ahead(&claim), &self.table, self.steps);
        let (unreached, passed, failed) = match self.budget.watch(run) {
            Ok(checks) => (checks.unreached(), checks.passed, checks.failed),
            Err(cycle) => {
                self.cycle = Some(cycle);
                return Ruling::Hopeless;
            }
        };
        if !failed.is_empty() {
            return self.refute(&claim, failed);
        }
        let grundy: Option<&Formula> = self.grundy.as_ref().map(|grundy| &grundy.formula);
        let proof: Proof = match proofs::prove(self.solver, formula, grundy) {
            Verdict::Proved(bounds) => Ok(bounds),
            Verdict::Unproved(reason) => Err(reason),
            Verdict::Refuted(counterexample) => return self.disprove(&claim, counterexample),
        };
        let is_covered = |constant: &u64| {
            proof
                .as_ref()
                .is_ok_and(|bounds| bounds.iter().all(|x| x >= constant))
        };
        if let Some(constant) = unreached.map(i64::unsigned_abs).filter(|x| !is_covered(x)) {
            self.evidence
                .objections
                .push((formula.clone(), Objection::Unreached(constant)));
            return Ruling::Hopeless;
        }
        self.evidence.proofs.push((formula.question, proof));
        let positions: Vec<Position> = passed
            .iter()
            .filter_map(|input| rows::position(input))
            .collect();
        self.evidence.spot_checks = Some(Reach::of(formula.parameters(), positions.iter()));
        if formula.question == Question::Grundy {
            self.grundy = Some(claim);
        }
        Ruling::Stands
    }
}

impl Trial<'_> {
    fn look_ahead<'a>(&'a self, claim: &'a Claim) -> LookAhead<'a> {
        LookAhead {
            solver: self.solver,
            budget: self.budget,
            claim,
            grundy: self.grundy.as_ref(),
        }
    }

    /// `formula`, stretched past the valid inputs in the first way that the table bears out.
    fn stretched(&self, formula: &Formula) -> Claim {
        let claim = |stretch: Stretch| Claim {
            formula: formula.clone(),
            stretch,
        };
        let holds = |claim: &Claim| {
            let inputs = self.table.keys().take(STRETCH_TRIALS);
            let mut looks =
                inputs.filter_map(|input| self.look_ahead(claim).at(input, STEPS_PER_TRIAL).ok());
            looks.all(|look| look.agrees())
        };
        let mut claims = [Stretch::Trimmed, Stretch::Whole].map(claim).into_iter();
        claims.find(holds).unwrap_or_else(|| claim(Stretch::None))
    }

    /// Records the smallest failure, and solves what it can of them for the table.
    fn refute(&mut self, claim: &Claim, failed: Vec<(Input, Look)>) -> Ruling {
        let failed: Vec<(Input, Look)> = failed.into_iter().rev().take(WITNESSES).collect();
        self.budget.allow(self.steps);
        let inputs = failed
            .iter()
            .flat_map(|(input, _)| self.with_options(input));
        let answers = inputs.map_while(|input| {
            self.solver
                .answer(&input)
                .ok()
                .map(|answer| (input, answer))
        });
        let wrong =
            answers.filter(|(input, answer)| claim.value_for(input) != Some(claim.worth(*answer)));
        let wrong = wrong.take(WITNESSES * 4).collect_vec();
        let objection: Objection = match wrong.iter().min_by_key(|wrong| rows::total(&wrong.0)) {
            Some((input, answer)) => Objection::False {
                input: input.clone(),
                truth: claim.worth(*answer),
            },
            None => Objection::Inconsistent {
                input: failed[0].0.clone(),
                implied: failed[0].1.implied,
            },
        };
        self.evidence
            .objections
            .push((claim.formula.clone(), objection));
        self.witnesses
            .extend(failed.into_iter().map(|failure| failure.0));
        let values = rows::values(self.solver);
        let row = |(input, answer): (Input, _)| {
            Some((rows::position(&input)?, rows::value(answer, values)))
        };
        Ruling::Refuted(wrong.into_iter().filter_map(row).collect())
    }

    /// Records the prover's counterexample.
    fn disprove(
        &mut self,
        claim: &Claim,
        Counterexample { input, answer, .. }: Counterexample,
    ) -> Ruling {
        let input: Input = input.into_iter().map(Value::Number).collect();
        let values: Values = rows::values(self.solver);
        // That the mover wins is no Grundy value.
        let at =
            rows::position(&input).filter(|_| values != Values::Grundy || answer != Answer::Win);
        self.witnesses.push(input.clone());
        let truth: i64 = claim.worth(answer);
        self.evidence
            .objections
            .push((claim.formula.clone(), Objection::False { input, truth }));
        Ruling::Refuted(
            at.map(|at| (at, rows::value(answer, values)))
                .into_iter()
                .collect(),
        )
    }

    /// `input`, and the valid inputs that a move from it leads to.
    fn with_options(&self, input: &[Value]) -> Vec<Input> {
        let script: &Script = self.solver.script();
        let mut inputs: Vec<Input> = vec![input.to_vec()];
        if let Ok(Options::Moves(moves)) =
            script.start(input).and_then(|start| script.options(&start))
        {
            let options = moves.iter().flat_map(|choice| &choice.parts);
            let options = options.filter_map(|option| starts::input_for(script, option));
            let options = options.map(|option| starts::trimmed(script, option));
            inputs.extend(options.filter(|option| script.is_valid(option).unwrap_or(false)));
        }
        inputs
    }
}
