//! Boards and queues as text.

use crate::engine::SetupError;
use crate::rules::{Board, Cell, Piece};

/// A board's rows as letters, from the highest filled row down to the floor.
pub fn board_rows(board: &Board) -> Vec<String> {
    let row = |y| board.row(y).iter().copied().map(Cell::letter).collect();
    (0..board.stack_height()).rev().map(row).collect()
}

/// One row of a board. `number` counts from the top, for the error.
pub(super) fn parse_row(text: &str, number: usize) -> Result<Vec<Option<Cell>>, SetupError> {
    let cell = |letter| match letter {
        '.' | '_' => Ok(None),
        'X' | 'x' | '#' => Ok(Some(Cell::Garbage)),
        _ => Piece::from_letter(letter).map(|piece| Some(Cell::Piece(piece))).ok_or_else(|| {
            SetupError::new("board", format!("row {number} has \"{letter}\", which is no cell"))
        }),
    };
    text.trim_matches(is_blank).chars().map(cell).collect()
}

/// A board as lines of text, top row first. The rows come back floor first.
pub fn parse_board(text: &str) -> Result<Vec<Vec<Option<Cell>>>, SetupError> {
    Ok(FieldText::parse(text)?.rows)
}

/// A board as people write one, and as solution-finder's field file has it.
#[derive(Debug)]
pub(crate) struct FieldText {
    /// The lines to clear, if a first line gives them.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "only `cli` reads it"))]
    pub height: Option<u32>,
    /// Floor row first.
    pub rows: Vec<Vec<Option<Cell>>>,
}

impl FieldText {
    pub fn parse(text: &str) -> Result<Self, SetupError> {
        let lines = text.split(['\r', '\n']).map(|line| line.trim_matches(is_blank));
        let mut lines = lines.filter(|line| !line.is_empty() && !is_remark(line)).peekable();
        let height = lines.peek().and_then(|line| line.parse().ok());
        let row = |(number, line): (usize, &str)| parse_row(&line.replace(['G', 'g'], "X"), number);
        let numbered = (1..).zip(lines.skip(height.iter().len()));
        let mut rows = numbered.map(row).collect::<Result<Vec<_>, _>>()?;
        rows.reverse();
        Ok(Self { height, rows })
    }
}

/// A comment, or the fence that a chat puts around a block. A lone `#` is a cell.
fn is_remark(line: &str) -> bool {
    line.starts_with("# ") || line.starts_with("```")
}

/// Piece letters, in either case and however they are spaced.
pub fn parse_pieces(option: &str, text: &str) -> Result<Vec<Piece>, SetupError> {
    let piece = |letter| {
        Piece::from_letter(letter).ok_or_else(|| {
            SetupError::new(option, format!("has \"{letter}\", which is none of IOTSZJL"))
        })
    };
    text.chars().filter(|&letter| !is_blank(letter)).map(piece).collect()
}

/// White space, and the invisible marks that editors and chat programs add to pasted text.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{ad}')
}
