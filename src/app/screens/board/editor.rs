//! Changing the practice board's position, by brush or at a stroke, and going back and forth in it.

use crate::app::context::Context;
use crate::app::{Phase, Pointer};
use crate::bot::{HEIGHT, WIDTH};
use crate::engine::{Position, Rules, SetupError};
use crate::play::practice::{Steps, draft_of, still_game};
use crate::rules::{Cell, Piece, Point};
use crate::view::Layout;

/// A finger or the mouse, while it paints.
#[derive(Debug)]
struct Stroke {
    id: i32,
    /// Nothing, if it began on a cell that had the brush's colour already.
    paint: Option<Cell>,
    at: Point,
}

#[derive(Debug)]
pub(super) struct Editor {
    /// With none, fingers play, and the mouse paints garbage.
    pub brush: Option<Cell>,
    pub steps: Steps,
    stroke: Option<Stroke>,
    rules: Rules,
    seed: u32,
    /// Whether the position has changed since [`Self::follow`] last said so.
    has_changed: bool,
}

fn is_paintable((x, y): Point) -> bool {
    (0..WIDTH as i32).contains(&x) && (0..HEIGHT).contains(&y)
}

impl Editor {
    pub fn new(
        position: Position,
        page: usize,
        rules: Rules,
        context: &mut Context,
    ) -> Result<Self, SetupError> {
        let seed = getrandom::u32().unwrap_or(0);
        let mut editor = Self {
            brush: None,
            steps: Steps::default(),
            stroke: None,
            rules,
            seed,
            has_changed: false,
        };
        editor.show(position, context)?;
        editor.steps.begin(&context.live.borrow(), page);
        Ok(editor)
    }

    fn show(&self, position: Position, context: &mut Context) -> Result<(), SetupError> {
        context.live.replace(still_game(
            position,
            self.rules.clone(),
            self.seed,
            context.settings.handling(),
        )?);
        context.picture_changed = true;
        Ok(())
    }

    /// Goes to a position, as one step. It may be that of another page of a fumen.
    pub fn set(&mut self, position: Position, page: Option<usize>, context: &mut Context) {
        if self.show(position, context).is_ok() {
            self.commit(page, context);
        }
    }

    fn commit(&mut self, page: Option<usize>, context: &Context) {
        self.steps.begin(&context.live.borrow(), page.unwrap_or(self.steps.bookmark()));
        (self.stroke, self.has_changed) = (None, true);
    }

    pub fn travel(&mut self, forward: bool, context: &mut Context) {
        if let Some(live) = self.stroke.is_none().then(|| self.steps.travel(forward)).flatten() {
            context.live.replace(live);
            self.has_changed = true;
        }
    }

    /// Takes in what was played, a restart included. Returns whether the position has changed.
    pub fn follow(&mut self, context: &mut Context) -> bool {
        let is_restarted = context.live.borrow_mut().take_abandoned().is_some();
        let has_played = context.live.borrow().game().pieces() > 0;
        if is_restarted || (has_played && self.stroke.is_some()) {
            self.commit(None, context);
        }
        self.steps.follow(&context.live.borrow()) | std::mem::take(&mut self.has_changed)
    }

    /// By its letter in a board's text.
    pub fn choose_brush(&mut self, letter: &str) {
        self.brush = letter
            .chars()
            .next()
            .map(|letter| Piece::from_letter(letter).map_or(Cell::Garbage, Cell::Piece));
    }

    pub fn paint(&mut self, pointer: Pointer, context: &mut Context) {
        let live = context.live.borrow();
        let board = live.game().board();
        let at = Layout::new(pointer.canvas.0, pointer.canvas.1, board).cell_at(pointer.at);
        if pointer.phase == Phase::Down && self.stroke.is_none() && is_paintable(at) {
            let brush = Some(self.brush.unwrap_or(Cell::Garbage));
            self.stroke = Some(Stroke {
                id: pointer.id,
                paint: brush.filter(|_| board.row(at.1)[at.0 as usize] != brush),
                at,
            });
        }
        let Some(stroke) = self.stroke.as_mut().filter(|stroke| stroke.id == pointer.id) else {
            return;
        };
        let mut position = draft_of(&live);
        drop(live);
        stroke.draw_to(if pointer.phase == Phase::Cancel { stroke.at } else { at }, &mut position);
        _ = self.show(position, context);
        if matches!(pointer.phase, Phase::Up | Phase::Cancel) {
            self.commit(None, context);
        }
    }
}

impl Stroke {
    /// A quick hand is reported only every few cells, so those between are painted too.
    fn draw_to(&mut self, to: Point, position: &mut Position) {
        let from = std::mem::replace(&mut self.at, to);
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let steps = dx.abs().max(dy.abs()).max(1);
        let cells =
            (0..=steps).map(|step| (from.0 + dx * step / steps, from.1 + dy * step / steps));
        for (x, y) in cells.filter(|&cell| is_paintable(cell)) {
            position.board.resize(position.board.len().max(y as usize + 1), vec![None; WIDTH]);
            position.board[y as usize][x as usize] = self.paint;
        }
    }
}
