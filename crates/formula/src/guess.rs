//! From a table to formulas: search, let a referee test what is found, and search again.

use crate::expr::Expr;
use crate::formula::{Formula, Guess, Question};
use crate::position::Position;
use crate::search::{self, Effort, Found};
use crate::table::{Table, Values};

/// How many formulas for one question may be refuted before the search gives up.
const ATTEMPTS: usize = 4;

/// Knows more than the table does, and so can refute a formula that fits it.
pub trait Referee {
    /// Whether `formula` is right where others were refuted. It is asked often.
    fn admits(&mut self, formula: &Formula) -> bool;

    /// Tests `formula` thoroughly. Grundy values come before the losing positions.
    fn test(&mut self, formula: &Formula) -> Ruling;
}

/// What came of a test.
pub enum Ruling {
    /// Nothing speaks against the formula.
    Stands,
    /// It is false. These rows, if there are any, join the table.
    Refuted(Vec<(Position, u64)>),
    /// No formula can be true.
    Hopeless,
}

struct Nobody;

impl Referee for Nobody {
    fn admits(&mut self, _: &Formula) -> bool {
        true
    }

    fn test(&mut self, _: &Formula) -> Ruling {
        Ruling::Stands
    }
}

/// Searches for the simplest formulas that `table` gives enough evidence for.
pub fn guess(table: &Table) -> Guess {
    guess_before(&mut Nobody, &mut table.clone())
}

/// The same, but only for formulas that `referee` lets stand. Counterexamples join the table.
pub fn guess_before(referee: &mut dyn Referee, table: &mut Table) -> Guess {
    let mut trial = Trial {
        table,
        referee,
        is_hopeless: false,
    };
    let mut guess = Guess::default();
    match trial.table.values {
        Values::Scores => guess.score = trial.settle(Question::Score, Effort::Full),
        Values::Outcomes => guess.losing = trial.settle(Question::Losing, Effort::Full),
        Values::Grundy => (guess.grundy, guess.losing) = trial.settle_both(),
    }
    guess
}

struct Trial<'a> {
    table: &'a mut Table,
    referee: &'a mut dyn Referee,
    is_hopeless: bool,
}

impl Trial<'_> {
    fn settle(&mut self, question: Question, effort: Effort) -> Option<Formula> {
        let first: Option<Formula> = self.propose(question, effort);
        self.defend(first, effort)
    }

    /// The Grundy values and the losing positions.
    fn settle_both(&mut self) -> (Option<Formula>, Option<Formula>) {
        if self.table.has_lists() {
            let grundy: Option<Formula> = self.settle(Question::Grundy, Effort::Full);
            let losing: Option<Formula> = match &grundy {
                Some(grundy) => self.zeros_of(grundy, grundy.expr.clone()),
                None => self.settle(Question::Losing, Effort::Full),
            };
            return (grundy, losing);
        }
        let losing: Option<Formula> = self.propose(Question::Losing, Effort::Full);
        // The values are seldom simpler than their zeros, so they get less time where those had no formula.
        let effort: Effort = if losing.is_some() {
            Effort::Full
        } else {
            Effort::Brief
        };
        let grundy: Option<Formula> = self.settle(Question::Grundy, effort);
        let losing: Option<Formula> = self.defend(losing, Effort::Full).or_else(|| {
            let grundy: &Formula = grundy.as_ref()?;
            let numbers = (0..grundy.parameters.len()).map(Expr::Number).collect();
            self.zeros_of(grundy, Expr::Call(grundy.expr.clone().into(), numbers))
        });
        (grundy, losing)
    }

    fn zeros_of(&mut self, grundy: &Formula, value: Expr) -> Option<Formula> {
        let found = Found {
            expr: value.equals(0),
            fitted_to: grundy.fitted_to,
        };
        let losing: Formula = formula(self.table, Question::Losing, found);
        self.stands(&losing).then_some(losing)
    }

    fn propose(&mut self, question: Question, effort: Effort) -> Option<Formula> {
        if self.is_hopeless {
            return None;
        }
        let (table, referee): (&Table, &mut dyn Referee) = (self.table, self.referee);
        let mut admits = |found: &Found| referee.admits(&formula(table, question, found.clone()));
        let found: Found = search::find(table, question, effort, &mut admits)?;
        Some(formula(table, question, found))
    }

    /// `candidate` if it stands, or else the first of its successors that does.
    fn defend(&mut self, mut candidate: Option<Formula>, effort: Effort) -> Option<Formula> {
        for attempt in 1..=ATTEMPTS {
            let formula: Formula = candidate.take()?;
            if self.stands(&formula) {
                return Some(formula);
            }
            if attempt < ATTEMPTS {
                // Numbers have had their long search, and a counterexample makes nothing simpler.
                let has_lists: bool = self.table.has_lists();
                let effort: Effort = if has_lists { effort } else { Effort::Brief };
                candidate = self.propose(formula.question, effort);
            }
        }
        None
    }

    fn stands(&mut self, formula: &Formula) -> bool {
        if self.is_hopeless {
            return false;
        }
        match self.referee.test(formula) {
            Ruling::Stands => return true,
            Ruling::Refuted(rows) => self.table.learn(rows),
            Ruling::Hopeless => self.is_hopeless = true,
        }
        false
    }
}

fn formula(table: &Table, question: Question, found: Found) -> Formula {
    Formula {
        question,
        is_proved: table.proves(&found.expr),
        expr: found.expr,
        parameters: table.parameters.clone(),
        fitted_to: found.fitted_to,
    }
}
