//! A shape to build, as rows of letters. Its rows keep their places when some of them clear.

use serde::{Deserialize, Serialize};

use crate::bot::{HEIGHT, WIDTH};
use crate::rules::{Cell, Piece, Point};

/// One cell of a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// `.`
    Empty,
    /// `?`: filled or not.
    Either,
    /// `X`: filled, by no piece in particular.
    Filled,
    /// A capital letter.
    Piece(Piece),
    /// A small letter: the usual place of a piece that the shape can do without.
    Extra(Piece),
    /// `*`: a T that spins in, and clears its rows.
    Spin,
}

impl Mark {
    fn read(letter: char) -> Option<Self> {
        match letter {
            '.' => Some(Self::Empty),
            '?' => Some(Self::Either),
            'X' => Some(Self::Filled),
            '*' => Some(Self::Spin),
            _ if letter.is_lowercase() => Piece::from_letter(letter).map(Self::Extra),
            _ => Piece::from_letter(letter).map(Self::Piece),
        }
    }

    fn letter(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Either => '?',
            Self::Filled => 'X',
            Self::Spin => '*',
            Self::Piece(piece) => piece.letter(),
            Self::Extra(piece) => piece.letter().to_ascii_lowercase(),
        }
    }

    /// The piece that is to go here.
    pub fn piece(self) -> Option<Piece> {
        match self {
            Self::Piece(piece) | Self::Extra(piece) => Some(piece),
            Self::Spin => Some(Piece::T),
            _ => None,
        }
    }

    /// What is here once the shape is built.
    pub fn cell(self) -> Option<Cell> {
        self.piece().map(Cell::Piece).or((self == Self::Filled).then_some(Cell::Garbage))
    }

    fn mirrored(self) -> Self {
        match self {
            Self::Piece(piece) => Self::Piece(piece.twin()),
            Self::Extra(piece) => Self::Extra(piece.twin()),
            _ => self,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Drawing {
    /// Floor first.
    pub rows: Vec<[Mark; WIDTH]>,
}

impl Drawing {
    /// Reads lines, top row first.
    pub fn read(lines: &[impl AsRef<str>]) -> Option<Self> {
        let read_row = |line: &str| {
            let marks: Option<Vec<Mark>> = line.chars().map(Mark::read).collect();
            marks?.try_into().ok()
        };
        let rows: Option<Vec<_>> = lines.iter().rev().map(|line| read_row(line.as_ref())).collect();
        rows.filter(|rows| rows.len() <= HEIGHT as usize).map(|rows| Self { rows })
    }

    pub fn mark(&self, (x, y): Point) -> Mark {
        self.rows.get(y as usize).map_or(Mark::Empty, |row| row[x as usize])
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.rows.iter().flatten().copied()
    }

    /// How many pieces build it.
    pub fn pieces(&self) -> u32 {
        self.marks().filter_map(Mark::piece).count() as u32 / 4
    }

    /// Whether a row clears on the way.
    pub fn fills_row(&self, y: i32) -> bool {
        self.rows.get(y as usize).is_some_and(|row| row.iter().all(|mark| mark.cell().is_some()))
    }

    /// The lines that its T-spin clears, if it has one.
    pub fn spin_lines(&self) -> Option<u32> {
        let is_spun = |&y: &usize| self.rows[y].contains(&Mark::Spin) && self.fills_row(y as i32);
        Some((0..self.rows.len()).filter(is_spun).count() as u32).filter(|&lines| lines > 0)
    }

    /// The board that it is built on.
    pub fn base(&self) -> Vec<Vec<Option<Cell>>> {
        let cell = |&mark: &Mark| mark.cell().filter(|_| mark == Mark::Filled);
        self.rows.iter().map(|row| row.iter().map(cell).collect()).collect()
    }

    /// It without the rows that had cleared before it was begun.
    pub fn without_cleared_rows(&self) -> Self {
        let rows = self.rows.iter().copied().filter(|&row| row != [Mark::Filled; WIDTH]);
        Self { rows: rows.collect() }
    }

    pub fn mirrored(&self) -> Self {
        let mirror = |row: &[Mark; WIDTH]| std::array::from_fn(|x| row[WIDTH - 1 - x].mirrored());
        Self { rows: self.rows.iter().map(mirror).collect() }
    }
}

impl TryFrom<Vec<String>> for Drawing {
    type Error = &'static str;

    fn try_from(lines: Vec<String>) -> Result<Self, Self::Error> {
        Self::read(&lines).ok_or("a drawing has at most 20 rows of 10 letters")
    }
}

impl From<Drawing> for Vec<String> {
    fn from(Drawing { rows }: Drawing) -> Self {
        rows.iter().rev().map(|row| row.iter().map(|mark| mark.letter()).collect()).collect()
    }
}
