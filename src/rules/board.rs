//! The field of locked cells.

use super::{Facing, Piece, Placement};

/// The widest board.
pub const MAX_WIDTH: u32 = 16;
/// The most visible rows a board can have.
pub const MAX_HEIGHT: u32 = 30;
/// Rows above the visible ones, on every board.
pub const HIDDEN_ROWS: u32 = 20;

const MAX_ROWS: usize = (MAX_HEIGHT + HIDDEN_ROWS) as usize;

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Part of a locked piece.
    Piece(Piece),
    /// Part of a garbage row.
    Garbage,
}

impl Cell {
    /// The character that stands for a cell, or for an empty one, in a board's text.
    pub fn letter(cell: Option<Self>) -> char {
        match cell {
            None => '.',
            Some(Self::Garbage) => 'X',
            Some(Self::Piece(piece)) => piece.letter(),
        }
    }
}

/// A set of row numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RowSet(u64);

impl RowSet {
    /// How many rows are in the set.
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether row `y` is in the set.
    pub fn contains(self, y: i32) -> bool {
        self.0 >> y & 1 == 1
    }

    /// The rows, lowest first.
    pub fn iter(self) -> impl Iterator<Item = i32> {
        (self.0.trailing_zeros()..u64::BITS - self.0.leading_zeros())
            .map(|y| y as i32)
            .filter(move |&y| self.contains(y))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Row {
    /// Bit `x` is set when `cells[x]` is filled, so that a full row is one comparison.
    filled: u16,
    cells: [Option<Cell>; MAX_WIDTH as usize],
}

/// The visible rows and the hidden ones above them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    width: i32,
    height: i32,
    rows: [Row; MAX_ROWS],
}

impl Board {
    /// An empty board with `height` visible rows.
    ///
    /// # Panics
    /// If it is larger than [`MAX_WIDTH`] by [`MAX_HEIGHT`].
    pub fn new(width: u32, height: u32) -> Self {
        assert!(width <= MAX_WIDTH && height <= MAX_HEIGHT, "board too large");
        Self { width: width as i32, height: height as i32, rows: [Row::default(); MAX_ROWS] }
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of visible rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    fn ceiling(&self) -> i32 {
        self.height + HIDDEN_ROWS as i32
    }

    fn contains(&self, x: i32, y: i32) -> bool {
        (0..self.width).contains(&x) && (0..self.ceiling()).contains(&y)
    }

    /// The number of rows from the floor to the highest filled cell.
    pub fn stack_height(&self) -> i32 {
        self.rows.iter().rposition(|row| row.filled != 0).map_or(0, |y| y as i32 + 1)
    }

    /// The cells of row `y`, from the left.
    pub fn row(&self, y: i32) -> &[Option<Cell>] {
        &self.rows[y as usize].cells[..self.width as usize]
    }

    /// Whether a piece is kept out of this cell, by the stack or by an edge of the board.
    pub fn is_solid(&self, x: i32, y: i32) -> bool {
        !self.contains(x, y) || self.rows[y as usize].filled >> x & 1 == 1
    }

    /// Whether a piece can be here.
    pub fn fits(&self, placement: Placement) -> bool {
        placement.cells().iter().all(|&(x, y)| !self.is_solid(x, y))
    }

    /// Whether any of a piece is above the last hidden row.
    pub(crate) fn is_above(&self, placement: Placement) -> bool {
        placement.cells()[3].1 >= self.ceiling()
    }

    /// Where a new piece appears: just above the visible rows, left of centre.
    pub fn spawn_point(&self, piece: Piece) -> Placement {
        Placement { piece, facing: Facing::North, x: (self.width - 1) / 2, y: self.height }
    }

    /// Whether a piece is under a roof, where no straight drop could have brought it.
    pub(crate) fn covers(&self, placement: Placement) -> bool {
        let top = self.stack_height();
        placement
            .cells()
            .into_iter()
            .any(|(x, y)| (y + 1..top).any(|above| self.is_solid(x, above)))
    }

    /// How many rows a piece can fall.
    pub fn drop_distance(&self, placement: Placement) -> i32 {
        let free_below = |(x, y)| (0..y).rev().take_while(|&y| !self.is_solid(x, y)).count() as i32;
        placement.cells().map(free_below).into_iter().min().unwrap_or(0)
    }

    /// Fills one cell, which must be on the board.
    pub fn fill(&mut self, x: i32, y: i32, cell: Cell) {
        debug_assert!(self.contains(x, y));
        let row = &mut self.rows[y as usize];
        row.filled |= 1 << x;
        row.cells[x as usize] = Some(cell);
    }

    /// Makes a piece part of the stack.
    pub fn place(&mut self, placement: Placement) {
        for (x, y) in placement.cells() {
            self.fill(x, y, Cell::Piece(placement.piece));
        }
    }

    /// The rows that have no gap.
    pub fn full_rows(&self) -> RowSet {
        let full = u16::MAX >> (MAX_WIDTH as i32 - self.width);
        let rows = self.rows.iter().enumerate();
        RowSet(rows.fold(0, |set, (y, row)| set | u64::from(row.filled == full) << y))
    }

    /// Takes rows out in one pass, and lets the rows above them down.
    pub fn remove_rows(&mut self, removed: RowSet) {
        let Some(lowest) = removed.iter().next() else { return };
        let top = self.stack_height() as usize;
        let mut kept = lowest as usize;
        for y in (kept..top).filter(|&y| !removed.contains(y as i32)) {
            self.rows[kept] = self.rows[y];
            kept += 1;
        }
        self.rows[kept..].fill(Row::default());
    }

    /// Undoes [`Self::remove_rows`], but for the cells of those rows.
    pub(crate) fn reopen_rows(&mut self, removed: RowSet) {
        for y in removed.iter().map(|y| y as usize) {
            self.rows.copy_within(y..MAX_ROWS - 1, y + 1);
            self.rows[y] = Row::default();
        }
    }

    /// Empties every cell but those of garbage.
    pub(crate) fn keep_only_garbage(&mut self) {
        for row in &mut self.rows {
            for (x, cell) in row.cells.iter_mut().enumerate() {
                if cell.take_if(|cell| *cell != Cell::Garbage).is_some() {
                    row.filled &= !(1 << x);
                }
            }
        }
    }

    /// Whether any cell of row `y` is garbage.
    pub fn has_garbage(&self, y: i32) -> bool {
        self.row(y).contains(&Some(Cell::Garbage))
    }

    /// The rows from the floor up that have garbage in them.
    pub(crate) fn garbage_rows(&self) -> u32 {
        (0..self.stack_height()).take_while(|&y| self.has_garbage(y)).count() as u32
    }

    /// Lifts the stack by a garbage row with one hole.
    /// Returns `false`, changing nothing, if that would push a cell past the last hidden row.
    #[must_use]
    pub fn raise_garbage(&mut self, hole: i32) -> bool {
        if self.stack_height() == self.ceiling() {
            return false;
        }
        self.force_garbage(hole, 1);
        true
    }

    /// Lifts the stack by a garbage row with a hole of any width. What passes the last row is lost.
    pub(crate) fn force_garbage(&mut self, hole: i32, hole_width: u32) {
        let rows = self.ceiling() as usize;
        self.rows.copy_within(..rows - 1, 1);
        self.rows[0] = Row::default();
        for x in (0..self.width).filter(|&x| x < hole || x.abs_diff(hole) >= hole_width) {
            self.fill(x, 0, Cell::Garbage);
        }
    }

    /// Locks a piece and removes full rows. Returns those, and how many had garbage in them.
    pub(crate) fn lock(&mut self, placement: Placement) -> (RowSet, u32) {
        self.place(placement);
        let rows = self.full_rows();
        let dug = rows.iter().filter(|&y| self.has_garbage(y)).count() as u32;
        self.remove_rows(rows);
        (rows, dug)
    }

    /// Empties every cell.
    pub fn empty(&mut self) {
        self.rows.fill(Row::default());
    }
}
