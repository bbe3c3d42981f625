//! Reads a fumen as an opener. A page that adds to the one before it is a follow-up, and any other
//! page is another way to begin.

use super::builds::Builds;
use super::opener::{Form, Stage};
use crate::bot::{HEIGHT, WIDTH};
use crate::formats::fumen::Page;
use crate::formats::learn::{Drawing, MOST_DRAWINGS, Mark};
use crate::rules::{Cell, Piece};

const MOST_PAGES: usize = 100;
/// A bag, and the piece that was held from the last.
const MOST_STAGE_PIECES: u32 = 8;
const BAG_PIECES: u32 = Piece::ALL.len() as u32;

/// Pages count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnOpenerError {
    /// Nothing says which piece goes where.
    NoColours,
    TooLarge,
    Unbuildable {
        page: usize,
    },
}

/// Its forms. If they begin on an empty board, each is followed by its mirror.
pub fn own_opener(pages: &[Page]) -> Result<Vec<Form>, OwnOpenerError> {
    if pages.len() > MOST_PAGES {
        return Err(OwnOpenerError::TooLarge);
    }
    let mut drafts: Vec<Vec<Drawing>> = Vec::new();
    for (number, page) in (1..).zip(pages) {
        let drawn = drawing_of(page).ok_or(OwnOpenerError::TooLarge)?;
        add_page(&mut drafts, drawn);
        let Some(newest) = drafts.last().and_then(|stages| stages.last()) else { continue };
        if newest.pieces() > MOST_STAGE_PIECES || 2 * drafts.len() > MOST_DRAWINGS {
            return Err(OwnOpenerError::TooLarge);
        }
        if !is_buildable(newest) {
            return Err(OwnOpenerError::Unbuildable { page: number });
        }
    }
    let base =
        drafts.first().map(|stages| trimmed_base(&stages[0])).ok_or(OwnOpenerError::NoColours)?;
    let forms = drafts.into_iter().map(form_of).flat_map(|form| [form.clone(), form.mirrored()]);
    Ok(forms.filter(|form| trimmed_base(&form.first) == base).collect())
}

fn drawing_of(page: &Page) -> Option<Drawing> {
    let mark = |cell| match cell {
        Some(Cell::Piece(piece)) => Mark::Piece(piece),
        Some(Cell::Garbage) => Mark::Filled,
        None => Mark::Empty,
    };
    let mut rows: Vec<[Mark; WIDTH]> = page.field.iter().map(|row| row.map(mark)).collect();
    if let Some(placement) = page.piece {
        for (x, y) in placement.cells() {
            *rows.get_mut(y as usize)?.get_mut(x as usize)? = Mark::Piece(placement.piece);
        }
    }
    rows.truncate(rows.iter().rposition(|&row| row != [Mark::Empty; WIDTH]).map_or(0, |y| y + 1));
    (rows.len() <= HEIGHT as usize).then(|| Drawing { rows }.without_cleared_rows())
}

fn add_page(drafts: &mut Vec<Vec<Drawing>>, drawn: Drawing) {
    let last = drafts.last().and_then(|stages| stages.last());
    // A fumen may or may not have taken the full rows away.
    let added = last.and_then(|last| {
        on_top_of(&settled(last), &drawn)
            .or_else(|| Some(on_top_of(last, &drawn)?.without_cleared_rows()))
    });
    match (drafts.last_mut(), added) {
        (Some(stages), Some(added)) => add_stage(stages, added),
        _ if drawn.pieces() > 0 => drafts.push(vec![drawn]),
        _ => {}
    }
}

/// Pages of one piece each make one stage, up to a bag or a clear.
fn add_stage(stages: &mut Vec<Drawing>, mut added: Drawing) {
    let is_open = |last: &mut Drawing| {
        last.pieces() < BAG_PIECES && settled(last).rows.len() == last.rows.len()
    };
    let is_single = added.pieces() == 1;
    if let Some(last) = stages.pop_if(|last| is_single && is_open(last)) {
        for (mark, earlier) in added.rows.iter_mut().flatten().zip(last.marks()) {
            *mark = if earlier == Mark::Empty { *mark } else { earlier };
        }
    }
    if added.pieces() > 0 {
        stages.push(added);
    }
}

/// A drawing once it is built, and its full rows are gone.
fn settled(drawing: &Drawing) -> Drawing {
    let rows = drawing.rows.iter().copied().filter(|row| row.contains(&Mark::Empty));
    Drawing { rows: rows.collect() }
}

/// What `drawn` adds to `built`, if it has all of that and adds only pieces.
fn on_top_of(built: &Drawing, drawn: &Drawing) -> Option<Drawing> {
    let mut added = Some(drawn.clone()).filter(|drawn| drawn.rows.len() >= built.rows.len())?;
    let under = built.marks().chain(std::iter::repeat(Mark::Empty));
    for (mark, under) in added.rows.iter_mut().flatten().zip(under) {
        match (under, *mark) {
            (Mark::Empty, Mark::Empty | Mark::Piece(_)) => {}
            (Mark::Empty, _) | (_, Mark::Empty) => return None,
            _ => *mark = Mark::Filled,
        }
    }
    Some(added)
}

fn is_buildable(drawing: &Drawing) -> bool {
    let cells = drawing.marks().filter_map(Mark::piece).count();
    cells % 4 == 0 && Builds::of(std::slice::from_ref(drawing)).is_possible()
}

fn trimmed_base(drawing: &Drawing) -> Vec<Vec<Option<Cell>>> {
    let mut base = drawing.base();
    while base.pop_if(|row| row.iter().all(Option::is_none)).is_some() {}
    base
}

fn form_of(stages: Vec<Drawing>) -> Form {
    let mut stages = stages.into_iter().map(with_spin);
    let first = stages.next().expect("a draft begins with a drawing");
    Form { first, then: stages.map(Stage::Shape).collect() }
}

/// A T that can be spun in to clear lines is surely meant to be.
fn with_spin(drawing: Drawing) -> Drawing {
    let spin = |mark| if mark == Mark::Piece(Piece::T) { Mark::Spin } else { mark };
    let spun = Drawing { rows: drawing.rows.iter().map(|row| row.map(spin)).collect() };
    let clears = |y: usize| spun.fills_row(y as i32) && spun.rows[y].contains(&Mark::Spin);
    if (0..spun.rows.len()).any(clears) && is_buildable(&spun) { spun } else { drawing }
}
