//! A board as a picture that does not move: a move on it, and the pieces that would follow, numbered.

use crate::rules::{Board, Cell, Piece, Point};
use crate::ui::Node;
use crate::view::Palette;

/// A piece of a plan, on the board as that begins.
pub type Drawn = (Piece, [Point; 4]);

/// A low stack is drawn in only so many rows, or a phone's first screen would show an empty well.
const FEW_ROWS: i32 = 11;

/// The rows that a picture of some pieces needs.
pub fn rows_for<'a>(board: &Board, pieces: impl Iterator<Item = &'a Drawn>) -> i32 {
    let tops = pieces.map(|(_, cells)| cells[3].1 + 1);
    let top = tops.fold(board.stack_height(), i32::max);
    if top < FEW_ROWS { FEW_ROWS } else { top.clamp(board.height(), board.height() + 4) }
}

pub fn squares(cells: impl Iterator<Item = Point>, rows: i32) -> String {
    cells.map(|(x, y)| format!("M{x}.05 {}.05h.9v.9h-.9z", rows - 1 - y)).collect()
}

/// The edges of a piece's cells that no two of them share.
fn outline(cells: &[Point], rows: i32) -> String {
    let mut path = String::new();
    for &(x, y) in cells {
        let top = rows - 1 - y;
        let edges = [
            ((0, 1), x, top, "h"),
            ((0, -1), x, top + 1, "h"),
            ((-1, 0), x, top, "v"),
            ((1, 0), x + 1, top, "v"),
        ];
        for ((dx, dy), left, top, direction) in edges {
            if !cells.contains(&(x + dx, y + dy)) {
                path += &format!("M{left} {top}{direction}1");
            }
        }
    }
    path
}

fn planned(number: usize, &(piece, cells): &Drawn, rows: i32, palette: &Palette) -> Node {
    // A plan can reach into garbage that has yet to rise.
    let cells: Vec<Point> = cells.into_iter().filter(|&(_, y)| (0..rows).contains(&y)).collect();
    let (x, y) = cells.get(cells.len() / 2).copied().unwrap_or((0, -2));
    Node::new("planned")
        .attribute("piece", "color", palette.pieces[piece as usize])
        .attribute("piece", "data-first", number == 1)
        .attribute("cells", "d", squares(cells.iter().copied(), rows))
        .attribute("outline", "d", outline(&cells, rows))
        .attribute("number", "x", format!("{x}.5"))
        .attribute("number", "y", format!("{}.78", rows - 1 - y))
        .text("number", number.to_string())
}

pub fn diagram(board: &Board, incoming: u32, plan: &[Drawn], rows: i32, palette: &Palette) -> Node {
    let cells = |is_garbage: bool| {
        let all = (0..board.stack_height().min(rows))
            .flat_map(|y| (0..board.width()).map(move |x| (x, y)));
        let is_kind = move |cell: Cell| (cell == Cell::Garbage) == is_garbage;
        squares(all.filter(move |&(x, y)| board.row(y)[x as usize].is_some_and(is_kind)), rows)
    };
    // The move itself is drawn last, over the others.
    let pieces = plan
        .iter()
        .enumerate()
        .rev()
        .map(|(index, piece)| planned(index + 1, piece, rows, palette));
    Node::new("diagram")
        .attribute("diagram", "viewBox", format!("-.5 -.1 10.6 {}.1", rows + 1))
        .attribute("well", "d", format!("M0 {}h10V{rows}H0z", (rows - board.height()).max(0)))
        .attribute("stack", "d", cells(false))
        .attribute("garbage", "d", cells(true))
        .attribute("incoming", "d", format!("M-.28 {rows}v-{}", incoming.min(rows as u32)))
        .attribute("columns", "y", format!("{rows}.8"))
        .children("plan", pieces)
}

pub fn piece_icon(piece: Piece, palette: &Palette) -> Node {
    Node::new("piece-icon")
        .attribute("icon", "aria-label", piece.letter())
        .attribute("shape", "href", format!("#piece-{}", piece.letter()))
        .attribute("shape", "stroke", palette.pieces[piece as usize])
}
