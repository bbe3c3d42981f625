//! One page, and the field that it leaves for the next.

use std::rc::Rc;

use serde_json::{Value, json};

use super::comment::LONGEST_COMMENT;
use super::quiz::Quiz;
use crate::engine::Position;
use crate::rules::{Cell, Piece, Placement};

/// The rows of a page's field.
pub const ROWS: usize = 23;

/// One row of it.
pub type Row = [Option<Cell>; 10];

const EMPTY: Row = [None; 10];

/// What each value of a cell, or of a piece, stands for.
pub(super) const CELLS: [Option<Cell>; 9] = {
    use Piece::*;
    const fn of(piece: Piece) -> Option<Cell> {
        Some(Cell::Piece(piece))
    }
    [None, of(I), of(L), of(O), of(Z), of(T), of(J), of(S), Some(Cell::Garbage)]
};

pub(super) fn value(cell: Option<Cell>) -> usize {
    CELLS.iter().position(|&known| known == cell).unwrap_or(0)
}

/// What happens between a page and the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flags {
    /// The garbage row rises.
    pub rise: bool,
    /// The field is flipped.
    pub mirror: bool,
    /// The guideline's colours are used. It counts on the first page only.
    pub colour: bool,
    /// None of that, nor does the piece lock.
    pub no_lock: bool,
}

/// One page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// The field before the piece lands, floor row first.
    pub field: [Row; ROWS],
    /// The row under the floor.
    pub garbage: Row,
    /// The piece that is placed.
    pub piece: Option<Placement>,
    /// Its comment, which is only ever text. Pages share one that does not change.
    pub comment: Rc<str>,
    /// What happens next.
    pub flags: Flags,
}

impl Page {
    /// A page with the lowest rows of a board that is ten wide.
    pub fn with_rows<'a>(rows: impl IntoIterator<Item = &'a [Option<Cell>]>) -> Self {
        let mut page = Self::default();
        for (own, row) in page.field.iter_mut().zip(rows) {
            *own = row.try_into().unwrap_or(EMPTY);
        }
        page
    }

    /// A position as a lone page. Its hold and queue are a quiz.
    pub fn of(Position { board, hold, queue, .. }: &Position) -> Self {
        // The brackets take 19 characters of a comment, once they are escaped.
        let queue = &queue[..queue.len().min(LONGEST_COMMENT - 20)];
        Self {
            comment: Quiz::of(*hold, queue).map(|quiz| quiz.to_string()).unwrap_or_default().into(),
            flags: Flags { colour: true, ..Flags::default() },
            ..Self::with_rows(board.iter().map(Vec::as_slice))
        }
    }

    /// The field's rows, from the floor to the highest filled one.
    pub fn rows(&self) -> Vec<Vec<Option<Cell>>> {
        let height = self.field.iter().rposition(|row| *row != EMPTY).map_or(0, |y| y + 1);
        self.field[..height].iter().map(|row| row.to_vec()).collect()
    }

    /// The held piece and the queue, if the comment is a quiz.
    pub fn quiz(&self) -> Option<(Option<Piece>, Vec<Piece>)> {
        Quiz::parse(&self.comment).map(|quiz| quiz.pieces())
    }

    /// Its comment, less any quiz.
    pub(crate) fn remark(&self) -> &str {
        let mut remark = &*self.comment;
        while self.quiz().is_some() && remark.starts_with("#Q=") {
            remark = remark.split_once(';').unwrap_or_default().1;
        }
        remark
    }

    /// The position on the first of some pages. With no quiz, its queue is the pieces that they place.
    pub fn position(pages: &[Self]) -> Position {
        let Some(first) = pages.first() else { return Position::default() };
        let placed = pages
            .iter()
            .enumerate()
            .filter(|&(index, page)| !page.flags.no_lock || index + 1 == pages.len());
        let placed =
            placed.filter_map(|(_, page)| Some(page.piece?.piece)).take(Position::MAX_QUEUE);
        let (hold, queue) = first.quiz().unwrap_or_else(|| (None, placed.collect()));
        Position { board: first.rows(), hold, queue, active: None }
    }

    /// It as `fourfall fumen` prints it.
    pub(crate) fn report(&self) -> Value {
        let letters =
            |row: &[Option<Cell>]| row.iter().copied().map(Cell::letter).collect::<String>();
        let piece = self.piece.map(|placement| {
            json!({ "type": placement.piece, "rotation": placement.facing, "cells": placement.cells() })
        });
        json!({
            "field": self.rows().iter().rev().map(|row| letters(row)).collect::<Vec<_>>(),
            "garbage_row": letters(&self.garbage),
            "piece": piece,
            "comment": *self.comment,
        })
    }

    /// The cells in the format's order: from the top left of so many rows to the garbage row's end.
    pub(super) fn cells_mut(&mut self, rows: usize) -> impl Iterator<Item = &mut Option<Cell>> {
        self.field[..rows].iter_mut().rev().flatten().chain(&mut self.garbage)
    }

    /// The next page, as it is if the data changes nothing.
    pub(super) fn carried(&self) -> Self {
        let mut next = Self { piece: None, flags: Flags::default(), ..self.clone() };
        let locked = self.piece.filter(|_| !self.flags.no_lock);
        if let Some(quiz) = Quiz::parse(&self.comment) {
            next.comment = quiz.after(locked.map(|placement| placement.piece)).into();
        }
        if !self.flags.no_lock {
            next.lock(locked, self.flags);
        }
        next
    }

    fn lock(&mut self, piece: Option<Placement>, flags: Flags) {
        for (placement, (x, y)) in
            piece.into_iter().flat_map(|placement| placement.cells().map(|cell| (placement, cell)))
        {
            if let Some(cell) =
                self.field.get_mut(y as usize).and_then(|row| row.get_mut(x as usize))
            {
                *cell = Some(Cell::Piece(placement.piece));
            }
        }
        let risen = flags.rise.then(|| std::mem::take(&mut self.garbage));
        let mut rows =
            risen.into_iter().chain(self.field.into_iter().filter(|row| row.contains(&None)));
        self.field.fill_with(|| rows.next().unwrap_or(EMPTY));
        if flags.mirror {
            self.field.iter_mut().for_each(|row| row.reverse());
        }
    }
}
