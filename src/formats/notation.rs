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
    let lines = text.split(['\r', '\n']).filter(|line| !line.chars().all(is_blank));
    let mut rows = (1..)
        .zip(lines)
        .map(|(number, line)| parse_row(line, number))
        .collect::<Result<Vec<_>, _>>()?;
    rows.reverse();
    Ok(rows)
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
