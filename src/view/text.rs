//! The text renderer: a scene as lines of coloured characters, two to a cell.

use super::{Color, Hud, Readout, Scene, Strings, Theme};
use crate::rules::{Cell, Piece, Placement, Point};

/// The width of each side column, in characters.
const SIDE: usize = 12;
/// Rows drawn above the board, where a piece enters.
const SPAWN_ROWS: i32 = 2;

/// Some characters of one colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// The characters. Shapes differ without their colour too.
    pub text: String,
    /// Their colour, unless it is the terminal's own.
    pub color: Option<Color>,
}

/// A line of text.
pub type TextLine = Vec<Span>;

fn plain(text: impl Into<String>) -> Span {
    Span { text: text.into(), color: None }
}

fn block(cell: Cell) -> Span {
    let text = if cell == Cell::Garbage { "▒▒" } else { "██" };
    Span { text: text.into(), color: Some(Theme::DARK.palette.color(cell)) }
}

/// Draws a scene. Every line is as wide as the others.
pub fn text_lines(scene: &Scene, strings: &Strings) -> Vec<TextLine> {
    text_lines_with(scene, &Hud::default(), strings)
}

/// The same, with what a scene has no room for.
pub(crate) fn text_lines_with(scene: &Scene, hud: &Hud, strings: &Strings) -> Vec<TextLine> {
    let (mut left, mut right) = (
        left_column(scene, hud, strings).into_iter(),
        right_column(scene, hud, strings).into_iter(),
    );
    let (mut field, width) = (field(scene).into_iter(), 2 * scene.board.width() as usize + 2);
    let blank = |width| vec![plain(" ".repeat(width))];
    (0..field.len().max(left.len()).max(right.len()))
        .map(|_| {
            let sides = [left.next(), right.next()].map(|side| side.unwrap_or_else(|| blank(SIDE)));
            let [left, right] = sides;
            [left, field.next().unwrap_or_else(|| blank(width)), right].concat()
        })
        .collect()
}

fn field(scene: &Scene) -> Vec<TextLine> {
    let (width, height) = (scene.board.width(), scene.board.height());
    let color = scene.in_danger.then_some(Theme::DARK.danger);
    let frame = |text: &str| Span { text: text.into(), color };
    let row = |y| {
        let wall = frame(if y < height { "│" } else { " " });
        let cells = (0..width).map(|x| cell(scene, (x, y)));
        [wall.clone()].into_iter().chain(cells).chain([wall]).collect()
    };
    let floor = vec![frame(&format!("└{}┘", "──".repeat(width as usize)))];
    (0..height + SPAWN_ROWS).rev().map(row).chain([floor]).collect()
}

fn cell(scene: &Scene, (x, y): Point) -> Span {
    let covering = |piece: Option<Placement>| {
        piece
            .filter(|piece| piece.cells().contains(&(x, y)))
            .map(|placed| Cell::Piece(placed.piece))
    };
    match (covering(scene.active).or(scene.board.row(y)[x as usize]), covering(scene.ghost)) {
        (Some(cell), _) => block(cell),
        (None, Some(ghost)) => Span { text: "[]".into(), ..block(ghost) },
        _ if y < scene.board.height() => Span { text: " .".into(), color: Some(Theme::DARK.line) },
        _ => plain("  "),
    }
}

fn words(text: &str) -> TextLine {
    vec![plain(format!("{text:^SIDE$}"))]
}

fn readout(Readout { label, value }: &Readout, strings: &Strings) -> [TextLine; 3] {
    [words(""), words(strings.get(label)), words(value)]
}

fn small_piece(piece: Option<Piece>, is_usable: bool, hud: &Hud) -> [TextLine; 2] {
    [1, 0].map(|y| {
        let cell = |x| match piece.filter(|&piece| hud.shape(piece).contains(&(x, y))) {
            Some(piece) => block(if is_usable { Cell::Piece(piece) } else { Cell::Garbage }),
            None => plain("  "),
        };
        (-2..SIDE as i32 / 2 - 2).map(cell).collect()
    })
}

fn left_column(scene: &Scene, hud: &Hud, strings: &Strings) -> Vec<TextLine> {
    let mut lines =
        vec![words(""), words(if scene.has_hold { strings.get("figure.hold") } else { "" })];
    lines.extend(small_piece(scene.hold, scene.can_hold, hud));
    lines.extend(scene.figures.iter().flat_map(|figure| readout(figure, strings)));
    lines
}

fn right_column(scene: &Scene, hud: &Hud, strings: &Strings) -> Vec<TextLine> {
    let mut lines = vec![words(""), words(strings.get("figure.next"))];
    for &piece in &scene.next {
        lines.extend(small_piece(Some(piece), true, hud));
        lines.push(words(""));
    }
    for detail in &hud.details {
        lines.push(words(strings.get(detail.label)));
        lines.extend(detail.values.iter().map(|value| words(value)));
    }
    lines.extend(readout(&scene.goal, strings));
    lines
}
