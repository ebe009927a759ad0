//! What the picture of each kind of table shows.

use super::plot::{Axis, Plot};
use crate::values::{Grid, Heaps, Node, Scale, Table};
use anyhow::{bail, ensure, Result};
use gamecore::Outcome;

const RED: &str = "#d1342f";
const BLUE: &str = "#2b6cb0";
const GREY: &str = "#8a8f98";
const GOLD: &str = "#e0a800";
const LOSES: &str = "P: the player to move loses";
const WINS: &str = "N: the player to move wins";

/// An SVG document.
pub fn draw(table: &Table, game: &str) -> Result<String> {
    let plot = match table {
        Table::Heaps(heaps) if matches!(heaps.scale, Scale::Grundy | Scale::Misere) => scatter(heaps, game),
        Table::Grid(grid) if grid.scale.has_winners() => losing_cells(grid, game)?,
        Table::Nodes(nodes) => graph_nodes(nodes, game),
        _ => bail!("--svg draws the Grundy values of one number, or the P-positions of two, and this game has neither"),
    };
    Ok(plot.finish())
}

fn scatter(heaps: &Heaps, game: &str) -> Plot {
    let largest = heaps.values().map(|(_, value)| value).max().unwrap_or(0);
    let axes = [
        Axis::numbers(&heaps.name, heaps.last),
        Axis::numbers("Grundy value", largest),
    ];
    let mut plot = Plot::new(&format!("Grundy values: {game}"), 720.0, 400.0, axes);
    plot.dots(WINS, BLUE, heaps.values().filter(|&(_, value)| value != 0));
    plot.dots(LOSES, RED, heaps.values().filter(|&(_, value)| value == 0));
    plot
}

fn losing_cells(grid: &Grid, game: &str) -> Result<Plot> {
    ensure!(
        grid.names.len() == 2,
        "--svg draws a game of one or two numbers, and this has {}; a rules file can fix the others in `fn start`",
        grid.names.len()
    );
    let last: u64 = grid.side as u64 - 1;
    let plot_of = |title: &str, x: &str, y: &str| {
        Plot::new(
            title,
            480.0,
            480.0,
            [Axis::numbers(x, last), Axis::numbers(y, last)],
        )
    };
    let mut plot: Plot = if grid.is_wythoffs {
        let mut plot: Plot = plot_of("P-positions of Wythoff's game", "first pile", "second pile");
        // Only the guide lines use floating point.
        let (long, short) = (last as f64, last as f64 * 2.0 / (1.0 + 5f64.sqrt()));
        plot.rays("slopes φ and 1/φ", GOLD, &[(long, short), (short, long)]);
        plot
    } else {
        plot_of(
            &format!("P-positions: {game}"),
            &grid.names[0],
            &grid.names[1],
        )
    };
    let losing = grid.cells().filter(|cell| cell.1 == 0);
    plot.dots(LOSES, RED, losing.map(|([a, b, ..], _)| (a, b)));
    Ok(plot)
}

fn graph_nodes(nodes: &[Node], game: &str) -> Plot {
    let largest = nodes
        .iter()
        .filter_map(|node| node.grundy)
        .max()
        .unwrap_or(0);
    let mut heights: Vec<String> = (0..=largest).map(|value| value.to_string()).collect();
    if nodes.iter().any(|node| node.grundy.is_none()) {
        heights.push("cycle".to_owned());
    }
    let names = nodes.iter().map(|node| node.name.clone()).collect();
    let axes = [
        Axis::names("node", names, 40),
        Axis::names("Grundy value", heights, 20),
    ];
    let mut plot = Plot::new(&format!("Grundy values: {game}"), 720.0, 400.0, axes);
    for (legend, colour, outcome) in [
        (WINS, BLUE, Some(Outcome::N)),
        (LOSES, RED, Some(Outcome::P)),
        ("draw", GREY, None),
    ] {
        let matching = (0..).zip(nodes).filter(|(_, node)| node.outcome == outcome);
        plot.dots(
            legend,
            colour,
            matching.map(|(x, node)| (x, node.grundy.unwrap_or(largest + 1))),
        );
    }
    plot
}
