//! What was found, and how far to trust it.

use super::evidence::{Evidence, Proof, Source};
use crate::terminal::first_few;
use formula::{
    Formula, Guess, Kind, Language, Period, Position, Question, Table, Values, FEWEST_ROWS,
    LONGEST_LIST,
};
use itertools::Itertools;
use serde_json::json;

const ZEROS_SHOWN: usize = 12;
const NEGATIVES: &str = "the rules allow negative numbers, of which the formula says nothing";

pub struct Report {
    pub table: Table,
    pub guess: Guess,
    pub evidence: Evidence,
}

impl Report {
    /// For a table that has no rules behind it.
    pub fn of_table(table: Table, source: Source) -> Report {
        Report {
            guess: formula::guess(&table),
            evidence: Evidence::new(&table, source),
            table,
        }
    }

    pub fn words(&self) -> String {
        let mut lines: Vec<String> = Vec::new();
        for (question, formula) in self.questions() {
            match formula {
                Some(formula) => lines.extend(self.statement(formula)),
                None if question == Question::Losing => {
                    lines.push(format!(
                        "No formula was found for the losing positions: {}",
                        self.first_zeros()
                    ));
                    lines.extend(self.evidence.objections_to(question));
                }
                None => lines.extend(self.lack(question)),
            }
        }
        lines.extend(glossary(self.guess.formulas()));
        lines.push(String::new());
        lines.extend(self.standing(&self.guess.formulas().collect_vec()));
        lines.join("\n") + "\n"
    }

    pub fn code(&self, language: Language) -> String {
        let lacking = self
            .questions()
            .into_iter()
            .filter(|question| question.1.is_none());
        let mut notes: Vec<String> = lacking.flat_map(|question| self.lack(question.0)).collect();
        notes.extend(self.standing(&self.guess.formulas().collect_vec()));
        notes.extend(self.exactness(self.guess.formulas()));
        let comments: String = notes
            .iter()
            .map(|note| language.comment(note) + "\n")
            .collect();
        comments + self.guess.code(language).as_str()
    }

    /// The lines that head a program: `formula` in words, and how far it is trusted.
    pub fn heading(&self, formula: &Formula) -> Vec<String> {
        let mut lines: Vec<String> = self.statement(formula);
        lines.extend(glossary([formula].into_iter()));
        let proof: Option<&Proof> = self.evidence.proof_of(formula);
        let is_proved: bool = matches!(proof, Some(Ok(bounds)) if is_wide(bounds));
        let standing: Vec<String> = self.standing(&[formula]);
        // A proof leaves the other evidence nothing to add.
        lines.extend(
            standing
                .into_iter()
                .take(if is_proved { 1 } else { usize::MAX }),
        );
        lines.extend(self.exactness([formula].into_iter()));
        lines
    }

    pub fn json(&self) -> String {
        let text = |formula: &Option<Formula>| formula.as_ref().map(Formula::to_string);
        let objections = self
            .questions()
            .into_iter()
            .flat_map(|x| self.evidence.objections_to(x.0));
        let fields = json!({
            "losing": text(&self.guess.losing),
            "grundy": text(&self.guess.grundy),
            "score": text(&self.guess.score),
            "glossary": self.guess.formulas().flat_map(Formula::glossary).unique().collect_vec(),
            "checked": self.evidence.table.positions,
            "largest": self.evidence.table.largest(),
            "table": self.evidence.table.json(),
            "spot_checks": self.evidence.spot_checks.as_ref().map(|reach| reach.json()),
            "rejected": objections.collect_vec(),
            "proved": self.is_proved(),
            "proved_to": self.guess.answer().and_then(|x| self.evidence.proof_of(x)?.as_ref().ok()),
            "warning": self.evidence.has_negatives.then_some(NEGATIVES),
        });
        format!("{fields}\n")
    }

    /// What was sought, with what was found for it.
    fn questions(&self) -> Vec<(Question, Option<&Formula>)> {
        let losing = (Question::Losing, self.guess.losing.as_ref());
        match self.table.values() {
            Values::Grundy => vec![losing, (Question::Grundy, self.guess.grundy.as_ref())],
            Values::Outcomes => vec![losing],
            Values::Scores => vec![(Question::Score, self.guess.score.as_ref())],
        }
    }

    fn lack(&self, question: Question) -> Vec<String> {
        let subject: &str = match question {
            Question::Losing => "the losing positions",
            Question::Grundy => "the Grundy values",
            Question::Score => "the score",
        };
        let mut lines: Vec<String> = vec![format!("No formula was found for {subject}.")];
        lines.extend(self.evidence.objections_to(question));
        lines
    }

    /// A formula after its lead: on one line, or with its cases below.
    fn statement(&self, formula: &Formula) -> Vec<String> {
        let names: String = formula.parameters().iter().map(|x| &x.name).join(", ");
        let lead: String = match formula.question {
            Question::Losing => "Losing (P) exactly when".to_owned(),
            Question::Grundy => format!("Grundy value G({names}) ="),
            Question::Score if self.evidence.has_draws => {
                "Result (1 if First wins, 0 for a draw, -1 if Second wins) =".to_owned()
            }
            Question::Score => "Score =".to_owned(),
        };
        match &formula.lines()[..] {
            [only] if only == "always" => vec!["Every position is losing (P).".to_owned()],
            [only] if only == "never" => vec!["No position is losing (P).".to_owned()],
            [only] => vec![format!("{lead} {only}")],
            cases => [lead]
                .into_iter()
                .chain(cases.iter().map(|case| format!("    {case}")))
                .collect(),
        }
    }

    fn exactness<'a>(&self, formulas: impl Iterator<Item = &'a Formula>) -> Option<String> {
        let digits: u32 = formulas.map(Formula::exact_digits).min()?;
        let rows: String = if self.table.has_lists() {
            format!(", and lengths up to 10^{}", LONGEST_LIST.ilog10())
        } else {
            String::new()
        };
        Some(format!(
            "The arithmetic is exact for numbers up to 10^{digits}{rows}."
        ))
    }

    pub fn is_proved(&self) -> bool {
        self.guess.losing.is_some() && self.guess.formulas().all(|formula| formula.is_proved)
    }

    fn first_zeros(&self) -> String {
        let value = |at: &Position, index: usize| match self.table.parameters()[index].kind {
            Kind::Number => at.number(index).to_string(),
            Kind::Word => at
                .list(index)
                .iter()
                .map(|&letter| char::from(letter as u8))
                .collect(),
            Kind::List | Kind::Piles => format!("{:?}", at.list(index)),
        };
        let zeros = self.table.rows().iter().filter(|row| row.1 == 0);
        let written = zeros.map(|(at, _)| match self.table.parameters().len() {
            1 => value(at, 0),
            count => format!("({})", (0..count).map(|index| value(at, index)).join(", ")),
        });
        match first_few(written, ZEROS_SHOWN) {
            none if none.is_empty() => "the table has none.".to_owned(),
            some => some,
        }
    }

    /// Sentences that say what the result rests on.
    fn standing(&self, formulas: &[&Formula]) -> Vec<String> {
        let positions: usize = self.evidence.table.positions;
        let extent: String = format!(
            "{positions} positions, with {}",
            self.evidence.table.words()
        );
        let mut lines: Vec<String> = Vec::new();
        if let Some(Period { start, length }) = self.table.proved_period() {
            lines.push(format!(
                "Proved: the values have period {length} from {start} on."
            ));
        }
        match formulas.iter().map(|formula| formula.fitted_to).max() {
            Some(_) if self.is_proved() => lines.push("What is stated covers a whole period, so it is proved too.".to_owned()),
            Some(fitted_to) => {
                lines.extend(self.proofs(formulas));
                lines.push(if self.table.has_lists() {
                    format!("It was checked on {extent}.")
                } else {
                    format!("It was checked on {extent}; those up to {fitted_to} were enough to suggest it.")
                });
                lines.extend(self.beyond_the_table());
            }
            None if positions < FEWEST_ROWS => lines.push(format!(
                "A guess needs at least {FEWEST_ROWS} positions, and does best with thousands. The table has {positions}."
            )),
            None if self.evidence.objections.is_empty() => {
                lines.push(format!("No short formula both fits the {extent}, and has enough evidence in them."));
            }
            None => lines.push(format!("The table has {extent}.")),
        }
        lines.extend(
            self.evidence
                .has_negatives
                .then(|| format!("Warning: {NEGATIVES}.")),
        );
        lines
    }

    /// Whether `formulas` are proved: in one sentence, or in one for each if they differ.
    fn proofs(&self, formulas: &[&Formula]) -> Vec<String> {
        let names: Vec<String> = (self.table.parameters().iter())
            .map(|x| x.name.clone())
            .collect();
        let status = |proof: Option<&Proof>| match proof {
            Some(Ok(bounds)) if is_wide(bounds) => {
                format!("proved for {}.", proof::reach(&names, bounds))
            }
            Some(Ok(bounds)) => format!(
                "proved for {}, and unproved beyond.",
                proof::reach(&names, bounds)
            ),
            Some(Err(reason)) => format!("a conjecture, not a proof: {reason}."),
            None => "a conjecture, not a proof.".to_owned(),
        };
        let proofs = formulas
            .iter()
            .rev()
            .map(|formula| self.evidence.proof_of(formula));
        let proofs: Vec<Option<&Proof>> = proofs.collect();
        let bounds = proofs
            .iter()
            .map(|proof| proof.and_then(|proof| proof.as_ref().ok()));
        match proofs[..] {
            [losing, grundy] if !bounds.into_iter().all_equal() => vec![
                format!("The formula for who wins is {}", status(losing)),
                format!("That for the Grundy values is {}", status(grundy)),
            ],
            _ => vec![format!(
                "This is {}",
                status(proofs.first().copied().flatten())
            )],
        }
    }

    fn beyond_the_table(&self) -> Option<String> {
        Some(match (&self.evidence.source, &self.evidence.spot_checks) {
            (Source::File, _) => {
                "A table has no rules to test against, so nothing past its rows was checked."
                    .to_owned()
            }
            (Source::BuiltIn, _) => return None,
            (Source::Rules, Some(reach)) if reach.positions > 0 => {
                format!(
                    "It passed {} spot checks against the rules, with {}.",
                    reach.positions,
                    reach.words()
                )
            }
            (Source::Rules, _) => "No spot check could be made past the table.".to_owned(),
        })
    }
}

/// Whether a proof covers the numbers that problems usually allow.
fn is_wide(bounds: &[u64]) -> bool {
    bounds.iter().all(|&bound| bound >= 1_000_000_000)
}

fn glossary<'a>(formulas: impl Iterator<Item = &'a Formula>) -> Option<String> {
    let meanings: String = formulas.flat_map(Formula::glossary).unique().join("; ");
    (!meanings.is_empty()).then(|| format!("Here {meanings}."))
}
