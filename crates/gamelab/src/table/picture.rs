//! What the picture of each kind of table shows.

use super::data::{cells, Heaps, Node, Table};
use super::plot::{Axis, Plot};
use gamecore::Outcome;

const RED: &str = "#d1342f";
const BLUE: &str = "#2b6cb0";
const GREY: &str = "#8a8f98";
const GOLD: &str = "#e0a800";
const LOSES: &str = "P: the player to move loses";
const WINS: &str = "N: the player to move wins";

/// An SVG document.
pub fn draw(table: &Table, game: &str) -> String {
    let plot = match table {
        Table::Heaps(heaps) => scatter(heaps, game),
        Table::Grid(rows) => golden_rays(rows),
        Table::Nodes(nodes) => graph_nodes(nodes, game),
    };
    plot.finish()
}

fn scatter(heaps: &Heaps, game: &str) -> Plot {
    let largest = heaps.values().map(|(_, value)| value).max().unwrap_or(0);
    let axes = [
        Axis::numbers("heap", heaps.last),
        Axis::numbers("Grundy value", largest),
    ];
    let mut plot = Plot::new(&format!("Grundy values: {game}"), 720.0, 400.0, axes);
    plot.dots(WINS, BLUE, heaps.values().filter(|&(_, value)| value != 0));
    plot.dots(LOSES, RED, heaps.values().filter(|&(_, value)| value == 0));
    plot
}

fn golden_rays(rows: &[Vec<u64>]) -> Plot {
    let last = rows.len() as u64 - 1;
    let axes = [
        Axis::numbers("first pile", last),
        Axis::numbers("second pile", last),
    ];
    let mut plot = Plot::new("P-positions of Wythoff's game", 480.0, 480.0, axes);
    // Only the guide lines use floating point.
    let (long, short) = (last as f64, last as f64 * 2.0 / (1.0 + 5f64.sqrt()));
    plot.rays("slopes φ and 1/φ", GOLD, &[(long, short), (short, long)]);
    plot.dots(
        LOSES,
        RED,
        cells(rows)
            .filter(|cell| cell.2 == 0)
            .map(|(a, b, _)| (a, b)),
    );
    plot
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
