//! Fingers on the board: drag to shift or lower, tap to turn, flick down to drop and up to hold.

use crate::engine::{Action, Game};
use crate::play::{Control, LiveGame};
use crate::ui::env::Env;
use crate::view::Layout;

// Distances are in board cells, so the piece keeps up with the finger.
const TAP_RADIUS: f64 = 0.6;
/// How far across a drag the finger must stray to change its direction.
const TURN_OFF: f64 = 1.6;
/// Further than any piece can move. A resize under a finger can make a drag of any length.
const LONGEST_DRAG: usize = 64;
const FLICK_DISTANCE: f64 = 1.5;
const FLICK_CELLS_PER_MS: f64 = 0.018;
const FLICK_WINDOW_MS: f64 = 120.0;

/// What a finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "named as pointer events are")]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

/// A finger on a board's canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// Which finger, or [`Self::MOUSE`].
    pub id: i32,
    /// What it did.
    pub phase: Phase,
    /// Where it is, in the canvas's pixels.
    pub at: (f64, f64),
    /// The canvas's width and height.
    pub canvas: (i32, i32),
}

impl Pointer {
    /// The mouse, which is reported only on a board that can be painted.
    pub const MOUSE: i32 = i32::MIN;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Drag {
    Across,
    Upright,
}

#[derive(Debug)]
struct Finger {
    id: i32,
    /// Where it was when it last moved the piece.
    anchor: (f64, f64),
    drag: Option<Drag>,
    /// Its recent times and heights, oldest first.
    track: Vec<(f64, f64)>,
    /// The piece it began on, by number. It must not drop a later one.
    piece: u32,
    /// The way in which it last shifted a piece.
    last_shift: Option<Action>,
}

#[derive(Debug, Default)]
pub struct Gestures {
    fingers: Vec<Finger>,
    /// The shifts that drags have made after their first, which took no further touch.
    pub free_shifts: u32,
}

impl Gestures {
    /// Follows a finger, and taps whatever it asks for.
    pub fn play(&mut self, pointer: Pointer, env: &Env, live: &mut LiveGame) {
        let sensitivity = f64::from(env.settings.drag_sensitivity) / 100.0;
        for action in self.follow(pointer, env.now, sensitivity, live.game()) {
            match action {
                Action::HardDrop => live.drop_piece("gesture"),
                _ => live.tap("gesture", Control::Play(action)),
            }
        }
    }

    fn follow(&mut self, pointer: Pointer, now: f64, sensitivity: f64, game: &Game) -> Vec<Action> {
        let layout = Layout::new(pointer.canvas.0, pointer.canvas.1, game.board());
        let cell = f64::from(layout.cell);
        let column = (pointer.at.0 - f64::from(layout.field.x)) / cell;
        let at = (column * sensitivity, pointer.at.1 / cell);
        let known = self.fingers.iter().position(|finger| finger.id == pointer.id);
        let mut finger = match (pointer.phase, known.map(|index| self.fingers.swap_remove(index))) {
            (Phase::Down, _) => Finger {
                id: pointer.id,
                anchor: at,
                drag: None,
                track: Vec::new(),
                piece: game.pieces(),
                last_shift: None,
            },
            (Phase::Cancel, _) | (_, None) => return Vec::new(),
            (_, Some(finger)) => finger,
        };
        let mut actions = finger.drag_to(at, now);
        for &shift in actions.iter().filter(|action| matches!(action, Action::Left | Action::Right))
        {
            self.free_shifts += u32::from(finger.last_shift.replace(shift) == Some(shift));
        }
        if pointer.phase == Phase::Up {
            let tap = match column < f64::from(game.board().width()) / 3.0 {
                _ if game.rule_set().hold && layout.is_on_hold(pointer.at) => Action::Hold,
                true => Action::Anticlockwise,
                false => Action::Clockwise,
            };
            actions.extend(finger.lift(tap));
        }
        if finger.piece != game.pieces() {
            actions.retain(|action| !matches!(action, Action::SoftDrop | Action::HardDrop));
        }
        if pointer.phase != Phase::Up {
            self.fingers.push(finger);
        }
        actions
    }
}

impl Finger {
    fn drag_to(&mut self, (x, y): (f64, f64), now: f64) -> Vec<Action> {
        // One sample from before the window stays, to measure from.
        let stale = self.track.iter().filter(|&&(at, _)| now - at > FLICK_WINDOW_MS).count();
        self.track.drain(..stale.saturating_sub(1));
        self.track.push((now, y));

        let (dx, dy) = (x - self.anchor.0, y - self.anchor.1);
        let needed = if self.drag.is_some() { TURN_OFF } else { TAP_RADIUS };
        if dx.abs().max(dy.abs()) > needed {
            self.drag = Some(if dx.abs() > dy.abs() { Drag::Across } else { Drag::Upright });
        }
        let (action, cells, anchor) = match self.drag {
            Some(Drag::Across) => {
                let action = if dx < 0.0 { Action::Left } else { Action::Right };
                (action, dx.abs() as usize, (self.anchor.0 + dx.trunc(), y))
            }
            Some(Drag::Upright) => (Action::SoftDrop, dy as usize, (x, self.anchor.1 + dy.trunc())),
            None => return Vec::new(),
        };
        if cells > 0 {
            self.anchor = anchor;
        }
        vec![action; cells.min(LONGEST_DRAG)]
    }

    fn lift(&self, tap: Action) -> Option<Action> {
        let (&(since, from), &(now, to)) = (self.track.first()?, self.track.last()?);
        let is_flick = to - from >= FLICK_DISTANCE.max(FLICK_CELLS_PER_MS * (now - since));
        match self.drag {
            None => Some(tap),
            Some(Drag::Upright) if is_flick => Some(Action::HardDrop),
            Some(Drag::Upright) if self.anchor.1 - to >= FLICK_DISTANCE => Some(Action::Hold),
            Some(_) => None,
        }
    }
}
