//! Guesses for a built-in game, which gives values but no moves.

use super::boxes::{box_positions, Boxes, DEFAULT_STEPS};
use super::evidence::{Objection, Source};
use super::report::Report;
use crate::theory::Theory;
use anyhow::Result;
use formula::{Guess, Period, Table, Values};
use rules::Budget;

/// With no moves to test against, the table must go well past its constants.
pub fn report(game: &dyn Theory, budget: &Budget) -> Result<Report> {
    const MARGIN: u64 = 3;
    let mut report: Report = Report::of_table(table(game, budget)?, Source::BuiltIn);
    let constant: u64 = game.largest_constant();
    if constant > report.evidence.table.largest() / MARGIN && !report.is_proved() {
        let guess: Guess = std::mem::take(&mut report.guess);
        let objections = guess
            .formulas()
            .map(|x| (x.clone(), Objection::Unreached(constant)));
        report.evidence.objections.extend(objections);
    }
    Ok(report)
}

fn table(game: &dyn Theory, budget: &Budget) -> Result<Table> {
    let names: Vec<String> = game.names()?;
    let period: Option<Period> = game.known_period().and_then(|known| {
        Some(Period {
            start: known.preperiod,
            length: known.period.try_into().ok()?,
        })
    });
    let steps: u64 = budget.asked.unwrap_or(DEFAULT_STEPS);
    let feature: u64 = period.map_or(game.largest_constant(), |period| {
        period.start.saturating_add(period.length)
    });
    let mut boxes = Boxes {
        value: &|numbers| {
            game.is_valid(numbers)?
                .then(|| game.value(numbers))
                .transpose()
        },
        budget,
        least: vec![0; names.len()],
        rows: Vec::new(),
    };
    boxes.fill(steps, box_positions(names.len(), steps, feature)?)?;
    let values: Values = if game.is_misere() {
        Values::Outcomes
    } else {
        Values::Grundy
    };
    Ok(Table::new(&names, values, boxes.rows)?.with_proved_period(period))
}
