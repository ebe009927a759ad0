//! What was found, and how far to trust it.

use crate::terminal::first_few;
use formula::{Formula, Guess, Language, Period, Table, Values, FEWEST_ROWS};
use itertools::Itertools;
use serde_json::json;

const ZEROS_SHOWN: usize = 12;

pub struct Report {
    pub table: Table,
    pub guess: Guess,
    /// The largest number that the rules mention.
    pub largest_constant: u64,
}

impl Report {
    pub fn words(&self) -> String {
        let head: String = format!("G({})", self.table.names().join(", "));
        let mut lines: Vec<String> = Vec::new();
        lines.extend(match &self.guess.losing {
            Some(formula) => match &formula.lines()[..] {
                [only] if only == "always" => vec!["Every position is losing (P).".to_owned()],
                [only] if only == "never" => vec!["No position is losing (P).".to_owned()],
                cases => statement("Losing (P) exactly when", cases),
            },
            None => vec![format!(
                "No formula was found for the losing positions: {}",
                self.first_zeros()
            )],
        });
        lines.extend(match (&self.guess.grundy, self.table.values()) {
            (Some(formula), _) => statement(&format!("Grundy value {head} ="), &formula.lines()),
            (None, Values::Grundy) => {
                vec!["No formula was found for the Grundy values.".to_owned()]
            }
            (None, Values::Outcomes) => Vec::new(),
        });
        let glossary: String = self
            .formulas()
            .flat_map(Formula::glossary)
            .unique()
            .join("; ");
        if !glossary.is_empty() {
            lines.push(format!("Here {glossary}."));
        }
        lines.push(String::new());
        lines.extend(self.standing());
        lines.join("\n") + "\n"
    }

    pub fn code(&self, language: Language) -> String {
        let mut notes: Vec<String> = Vec::new();
        if self.guess.losing.is_none() {
            notes.push("No formula was found for the losing positions.".to_owned());
        }
        if self.guess.grundy.is_none() && self.table.values() == Values::Grundy {
            notes.push("No formula was found for the Grundy values.".to_owned());
        }
        notes.extend(self.standing());
        if self.guess.losing.is_some() {
            notes.push(format!(
                "The arithmetic is exact for numbers up to 10^{}.",
                self.guess.exact_digits()
            ));
        }
        let comments: String = notes
            .iter()
            .map(|note| language.comment(note) + "\n")
            .collect();
        comments + self.guess.code(language).as_str()
    }

    pub fn json(&self) -> String {
        let text = |formula: &Option<Formula>| formula.as_ref().map(Formula::to_string);
        let fields = json!({
            "losing": text(&self.guess.losing),
            "grundy": text(&self.guess.grundy),
            "checked": self.table.positions(),
            "largest": self.table.largest(),
            "proved": self.is_proved(),
            "warning": self.warning(),
        });
        format!("{fields}\n")
    }

    fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.guess.losing.iter().chain(&self.guess.grundy)
    }

    fn is_proved(&self) -> bool {
        self.guess.losing.is_some() && self.formulas().all(|formula| formula.is_proved)
    }

    fn first_zeros(&self) -> String {
        let written = self.table.zeros().map(|numbers| match numbers {
            [only] => only.to_string(),
            _ => format!("({})", numbers.iter().format(", ")),
        });
        match first_few(written, ZEROS_SHOWN) {
            none if none.is_empty() => "the table has none.".to_owned(),
            some => some,
        }
    }

    /// Sentences that say what the result rests on.
    fn standing(&self) -> Vec<String> {
        let (positions, largest) = (self.table.positions(), self.table.largest());
        let extent: String = format!("{positions} positions, with numbers up to {largest}");
        let mut lines: Vec<String> = Vec::new();
        if let Some(Period { start, length }) = self.table.proved_period() {
            lines.push(format!(
                "Proved: the values have period {length} from {start} on."
            ));
        }
        match self.formulas().map(|formula| formula.fitted_to).max() {
            Some(_) if self.is_proved() => lines.push("What is stated covers a whole period, so it is proved too.".to_owned()),
            Some(fitted_to) => lines.extend([
                "This is a conjecture, not a proof.".to_owned(),
                format!("It was checked on {extent}; those up to {fitted_to} were enough to suggest it."),
            ]),
            None if positions < FEWEST_ROWS => lines.push(format!(
                "A guess needs at least {FEWEST_ROWS} positions, and does best with thousands. The table has {positions}."
            )),
            None => lines.push(format!("No short formula both fits the {extent}, and has enough evidence in them.")),
        }
        lines.extend(self.warning().map(|warning| format!("Warning: {warning}.")));
        lines
    }

    fn warning(&self) -> Option<String> {
        let is_short: bool = self.largest_constant > self.table.largest() / 3;
        (is_short && self.guess.losing.is_some() && !self.is_proved()).then(|| {
            format!(
                "the rules mention {}, and the table may stop too soon to show its effect; make it a parameter, or raise --steps",
                self.largest_constant
            )
        })
    }
}

/// `lead` and a formula: on one line, or with its cases below.
fn statement(lead: &str, cases: &[String]) -> Vec<String> {
    match cases {
        [only] => vec![format!("{lead} {only}")],
        _ => [lead.to_owned()]
            .into_iter()
            .chain(cases.iter().map(|case| format!("    {case}")))
            .collect(),
    }
}
