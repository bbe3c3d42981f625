//! Changing the practice board's position, by brush or at a stroke, and going back and forth in it.

use crate::bot::{HEIGHT, WIDTH};
use crate::engine::{Handling, Position, RuleSet, SetupError};
use crate::play::LiveGame;
use crate::play::practice::{Steps, draft_of, position_of, practice_game};
use crate::rules::{Cell, Piece, Point};
use crate::ui::{Phase, Pointer};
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
pub struct Editor {
    pub live: LiveGame,
    /// With none, fingers play, and the mouse paints garbage.
    pub brush: Option<Cell>,
    pub steps: Steps,
    stroke: Option<Stroke>,
    /// Whether the position has changed since [`Self::catch_up`] last said so.
    has_changed: bool,
}

fn is_paintable((x, y): Point) -> bool {
    (0..WIDTH as i32).contains(&x) && (0..HEIGHT).contains(&y)
}

impl Editor {
    /// `page` is the bookmark of the fumen's page that the position is from.
    pub fn new(
        position: Position,
        page: usize,
        rules: RuleSet,
        handling: Handling,
    ) -> Result<Self, SetupError> {
        let live = practice_game(position, rules, getrandom::u32().unwrap_or(0), handling)?;
        let mut steps = Steps::default();
        steps.begin(&live, page);
        Ok(Self { live, brush: None, steps, stroke: None, has_changed: false })
    }

    pub fn position(&self) -> Position {
        position_of(&self.live)
    }

    /// Whether no piece has been played since the board was set to this position.
    pub fn is_at(&self, position: &Position) -> bool {
        self.live.game().pieces() == 0 && self.live.game_setup().position == *position
    }

    fn show(&mut self, position: Position) -> Result<(), SetupError> {
        let setup = self.live.game_setup();
        self.live = practice_game(position, setup.rules.clone(), setup.seed, setup.handling)?;
        Ok(())
    }

    /// Goes to a position, as one step.
    pub fn set(&mut self, position: Position) {
        self.set_from_page(position, self.steps.bookmark());
    }

    /// The same, for the position on a page of the fumen.
    pub fn set_from_page(&mut self, position: Position, page: usize) {
        if self.show(position).is_ok() {
            self.commit(page);
        }
    }

    /// Changes a part of the position, as one step.
    pub fn edit(&mut self, change: impl FnOnce(Position) -> Position) {
        self.set(change(draft_of(&self.live)));
    }

    fn commit(&mut self, page: usize) {
        self.steps.begin(&self.live, page);
        self.stroke = None;
        self.has_changed = true;
    }

    /// Takes [`Steps::undo`] or [`Steps::redo`], unless a stroke is under way.
    pub fn travel(&mut self, step: fn(&mut Steps) -> Option<LiveGame>) {
        if self.stroke.is_none()
            && let Some(live) = step(&mut self.steps)
        {
            self.live = live;
            self.has_changed = true;
        }
    }

    /// Takes in what was played, a restart included. Returns whether the position has changed.
    pub fn catch_up(&mut self) -> bool {
        let is_restarted = self.live.take_abandoned().is_some();
        let has_played = self.live.game().pieces() > 0;
        if is_restarted || (has_played && self.stroke.is_some()) {
            self.commit(self.steps.bookmark());
        }
        let has_locked = self.steps.follow(&self.live);
        std::mem::take(&mut self.has_changed) || has_locked
    }

    /// By its letter in a board's text.
    pub fn choose_brush(&mut self, letter: &str) {
        let cell = |letter| Piece::from_letter(letter).map_or(Cell::Garbage, Cell::Piece);
        self.brush = letter.chars().next().map(cell);
    }

    pub fn paint(&mut self, pointer: Pointer) {
        let board = self.live.game().board();
        let at = Layout::new(pointer.canvas.0, pointer.canvas.1, board).cell_at(pointer.at);
        if pointer.phase == Phase::Down && self.stroke.is_none() && is_paintable(at) {
            let brush = Some(self.brush.unwrap_or(Cell::Garbage));
            let paint = brush.filter(|_| board.row(at.1)[at.0 as usize] != brush);
            self.stroke = Some(Stroke { id: pointer.id, paint, at });
        }
        let Some(stroke) = self.stroke.as_mut().filter(|stroke| stroke.id == pointer.id) else {
            return;
        };
        let mut position = draft_of(&self.live);
        stroke.draw_to(if pointer.phase == Phase::Cancel { stroke.at } else { at }, &mut position);
        _ = self.show(position);
        if matches!(pointer.phase, Phase::Up | Phase::Cancel) {
            self.commit(self.steps.bookmark());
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
