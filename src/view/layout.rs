//! Where the board and its side columns go on a canvas of any size.

use super::{Rect, within};
use crate::rules::{Board, Point};

/// Rows shown above the visible ones. A piece spawns in the first two and can turn in the third.
const SPAWN_ROWS: f64 = 2.2;
/// Room under the board for its frame and its nudge, in cells.
const FOOT: f64 = 0.4;

// The side columns are measured in units, the size of a cell on a standard board in this canvas.
const COLUMN_HEIGHT: f64 = 20.0;
const NARROWEST_COLUMN: f64 = 2.2;
const WIDEST_COLUMN: f64 = 4.8;
const NARROWEST_GAP: f64 = 0.25;
const WIDEST_GAP: f64 = 0.7;
/// A canvas this slim, such as a rival's on a phone, has no side columns.
const BARE_ASPECT: f64 = 0.3;

/// The places of things, in device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The whole canvas.
    pub canvas: Rect,
    /// The visible rows.
    pub field: Rect,
    /// The side of one cell.
    pub cell: i32,
    /// The column for hold, call-outs and figures.
    pub left: Rect,
    /// The column for the queue and the goal.
    pub right: Rect,
    /// The side of one cell of a held or queued piece.
    pub small_cell: i32,
    unit: f64,
}

impl Layout {
    /// Centres a board on a canvas, as large as fits.
    pub fn new(width: i32, height: i32, board: &Board) -> Self {
        Self::centred(width, height, board, f64::from(width) < BARE_ASPECT * f64::from(height))
    }

    /// The same, with no side columns.
    pub(crate) fn bare(width: i32, height: i32, board: &Board) -> Self {
        Self::centred(width, height, board, true)
    }

    fn centred(width: i32, height: i32, board: &Board, is_bare: bool) -> Self {
        let (canvas_w, canvas_h) = (f64::from(width), f64::from(height));
        let least_side =
            if is_bare { 2.0 * NARROWEST_GAP } else { NARROWEST_COLUMN + 2.0 * NARROWEST_GAP };
        let unit = (canvas_h / (COLUMN_HEIGHT + SPAWN_ROWS + FOOT))
            .min(canvas_w / (10.0 + 2.0 * least_side));
        let rows = f64::from(board.height()) + SPAWN_ROWS + FOOT;
        let across = (canvas_w - 2.0 * least_side * unit) / f64::from(board.width());
        // The allowance keeps a size that is whole on paper from rounding down.
        let cell = (((canvas_h / rows).min(across) + 1e-6) as i32).max(1);

        let (w, h) = (cell * board.width(), cell * board.height());
        let top = (canvas_h - rows * f64::from(cell)) / 2.0 + SPAWN_ROWS * f64::from(cell);
        let field = Rect { x: (width - w) / 2, y: top as i32, w, h };

        let side = f64::from(field.x);
        let gap = within(side * 0.09, NARROWEST_GAP * unit, WIDEST_GAP * unit);
        let w = if is_bare { 0 } else { (side - 2.0 * gap).min(WIDEST_COLUMN * unit) as i32 };
        let h = field.h.max((COLUMN_HEIGHT * unit.floor()) as i32);
        let y = (field.y + (field.h - h) / 2).min(height - h);
        Self {
            canvas: Rect { x: 0, y: 0, w: width, h: height },
            field,
            cell,
            left: Rect { x: field.x - gap as i32 - w, y, w, h },
            right: Rect { x: field.right() + gap as i32, y, w, h },
            small_cell: ((f64::from(w) / 4.6).min(0.8 * unit) as i32).max(1),
            unit,
        }
    }

    /// The left column and the right for words, which keep clear of the board's frame.
    pub(crate) fn word_columns(&self) -> (Rect, Rect) {
        let inset = self.units(0.16);
        let narrowed = |column: Rect| Rect { w: column.w - inset, ..column };
        (narrowed(self.left), Rect { x: self.right.x + inset, ..narrowed(self.right) })
    }

    /// Whether a pixel is on the hold's box, or near enough for a thumb.
    pub(crate) fn is_on_hold(&self, (x, y): (f64, f64)) -> bool {
        let bottom = self.left.y + self.units(2.0) + 4 * self.small_cell;
        self.left.w > 0 && x < f64::from(self.field.x) && y < f64::from(bottom)
    }

    /// The pixels of a board cell.
    pub fn cell_rect(&self, (x, y): Point) -> Rect {
        let (field, cell) = (self.field, self.cell);
        Rect { x: field.x + x * cell, y: field.bottom() - (y + 1) * cell, w: cell, h: cell }
    }

    /// The cell at a pixel, which may lie off the board, though not far.
    pub fn cell_at(&self, (x, y): (f64, f64)) -> Point {
        let cells =
            |pixels: f64| within(pixels / f64::from(self.cell), -100.0, 100.0).floor() as i32;
        (cells(x - f64::from(self.field.x)), cells(f64::from(self.field.bottom()) - y))
    }

    /// A length in cells as pixels.
    pub fn cells(&self, cells: f64) -> i32 {
        (cells * f64::from(self.cell)).round() as i32
    }

    /// A length in the side columns' units as pixels, and at least one.
    pub fn units(&self, units: f64) -> i32 {
        ((units * self.unit).round() as i32).max(1)
    }
}
