//! A board in its pieces' colours, for lists and choices.

use crate::formats::learn::{Drawing, Mark};
use crate::rules::{Cell, Piece, Point};
use crate::ui::Node;
use crate::ui::desk::diagram::squares;
use crate::view::Palette;

/// So that the first bags of most openers stand in frames of one size.
const LEAST_ROWS: usize = 6;

pub fn of_drawing(drawing: &Drawing, palette: &Palette) -> Node {
    let rows = drawing.rows.len().max(LEAST_ROWS) as i32;
    let points = || (0..rows).flat_map(|y| (0..10).map(move |x| (x, y)));
    let part = |cell: Cell, is_spin: bool| {
        let is_its = |&point: &Point| {
            let mark = drawing.mark(point);
            mark.cell() == Some(cell) && (mark == Mark::Spin) == is_spin
        };
        let path = squares(points().filter(is_its), rows);
        let node = Node::new("shape-part").attribute("part", "color", palette.color(cell));
        (!path.is_empty())
            .then(|| node.attribute("part", "data-spin", is_spin).attribute("cells", "d", path))
    };
    let cells = Piece::ALL.map(Cell::Piece).into_iter().chain([Cell::Garbage]);
    let parts = cells.map(|cell| part(cell, false)).chain([part(Cell::Piece(Piece::T), true)]);
    Node::new("shape")
        .attribute("shape", "viewBox", format!("0 0 10 {rows}"))
        .children("parts", parts.flatten())
}
