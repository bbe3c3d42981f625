//! The small picture on a card: a piece over a stack that waits for it.

use super::Node;
use crate::rules::{Cell, Piece};
use crate::view::Palette;

/// Fills the slots `tinted`, `stack` and `emblem`.
pub fn with_emblem(node: Node, emblem: Piece, palette: &Palette) -> Node {
    node.style("tinted", "--tint", palette.color(Cell::Piece(emblem)))
        .attribute("stack", "d", stack_under(emblem))
        .attribute("emblem", "href", format!("#piece-{}", emblem.letter()))
}

/// A few rows of a stack that wait for a piece, each run of cells as a dashed line.
fn stack_under(emblem: Piece) -> &'static str {
    match emblem {
        Piece::I => "M0 4h1M0 5h1M5 5h1M0 6h4M5 6h1",
        Piece::O => "M0 3h1M0 4h2M4 4h1M0 5h2M4 5h2M0 6h6",
        Piece::T => "M5 3h1M0 4h1M4 4h2M0 5h2M3 5h3M1 6h5",
        Piece::S => "M5 3h1M0 4h1M4 4h2M0 5h1M3 5h3M0 6h5",
        Piece::Z => "M0 3h1M0 4h1M4 4h2M0 5h2M4 5h2M0 6h3M4 6h2",
        Piece::J => "M0 4h1M5 4h1M0 5h1M4 5h2M0 6h2M3 6h3",
        Piece::L => "M0 4h1M4 4h2M0 5h1M4 5h2M0 6h4M5 6h1",
    }
}
