//! Figures as a Markdown table.

use super::stopwatch::Measure;
use crate::terminal::say;
use anyhow::Result;
use itertools::Itertools;

/// Rows of cells, each under the heading that it names.
#[derive(Default)]
pub struct Table {
    rows: Vec<Vec<(String, String)>>,
    /// Each column of ratios ends in their geometric mean.
    ratios: Vec<(String, f64)>,
    /// The race that the last row is about.
    race: Vec<Measure>,
}

impl Table {
    /// Starts a row with the times of a race.
    pub fn row(&mut self, title: &str, race: Vec<Measure>) -> &mut Table {
        eprintln!("timed {title}");
        self.rows.push(vec![(String::new(), title.to_owned())]);
        for measure in &race {
            self.figure(&format!("{} ms", measure.name), measure.ms);
        }
        self.race = race;
        self
    }

    pub fn text(&mut self, heading: &str, text: impl ToString) -> &mut Table {
        let row = self.rows.last_mut().expect("a row is started");
        row.push((heading.to_owned(), text.to_string().replace('|', "\\|")));
        self
    }

    pub fn figure(&mut self, heading: &str, figure: f64) -> &mut Table {
        let decimals: usize = if figure < 100.0 { 2 } else { 0 };
        self.text(heading, format_args!("{figure:.decimals$}"))
    }

    /// Adds the peak memory of all who took part.
    pub fn peaks(&mut self) -> &mut Table {
        for measure in self.race.clone() {
            self.figure(&format!("{} MB", measure.name), measure.mb);
        }
        self
    }

    /// Adds one's time over the other's, if both took part.
    pub fn ratio(&mut self, one: &str, other: &str) -> &mut Table {
        let ms = |name: &str| Some(self.race.iter().find(|it| it.name == name)?.ms);
        if let Some(ratio) = ms(one).zip(ms(other)).map(|(one, other)| one / other) {
            self.ratios.push((format!("{one} ÷ {other}"), ratio));
            self.figure(&format!("{one} ÷ {other}"), ratio);
        }
        self
    }

    pub fn print(mut self, title: &str) -> Result<()> {
        if self.rows.is_empty() {
            return Ok(());
        }
        if !self.ratios.is_empty() {
            self.rows
                .push(vec![(String::new(), "geometric mean".into())]);
        }
        for (heading, ratios) in self.ratios.drain(..).into_group_map() {
            let product: f64 = ratios.iter().product();
            self.figure(&heading, product.powf(1.0 / ratios.len() as f64));
        }
        let mut lines: Vec<String> = vec!["|".to_owned(); self.rows.len() + 2];
        for heading in self.rows.iter().flatten().map(|cell| &cell.0).unique() {
            let cells = self
                .rows
                .iter()
                .map(|row| row.iter().find(|it| it.0 == *heading));
            let cells = cells.map(|cell| cell.map_or("", |cell| &cell.1));
            let column: Vec<&str> = [heading, "--:"].into_iter().chain(cells).collect();
            let widths = column.iter().map(|cell| cell.chars().count());
            let width: usize = widths.fold(0, usize::max);
            for (line, cell) in lines.iter_mut().zip(column) {
                *line += &format!(" {cell:>width$} |");
            }
        }
        Ok(say(format_args!("{title}\n\n{}\n", lines.join("\n")))?)
    }
}
