//! A Jstris game, action by action.

use super::Settings;
use super::actions::Act;
use super::dealer::Dealer;
use crate::engine::{Action, Ending, GameMode, GameSetup, Goal, GoalLines};
use crate::formats::PlacedGame;
use crate::play::import::scribe::Scribe;
use crate::rules::{MAX_PREVIEWS, Piece, Placement, Rotation, Spin, Turn, Turned};

/// The rows of one fall during a soft drop, by `softDropId`. Any faster one reaches the floor.
const SOFT_DROP_ROWS: [i32; 4] = [1, 1, 2, 3];

struct Game {
    scribe: Scribe,
    dealer: Dealer,
    piece: Placement,
    hold: Option<Piece>,
    can_hold: bool,
    /// The verdict if it locked where it is.
    spin: Spin,
    is_soft_dropping: bool,
    soft_drop_rows: i32,
}

/// The file stores no totals, so only a race can be exact: by reaching its goal on its last drop.
pub fn play(setup: GameSetup, settings: &Settings, actions: &[(u32, Act)]) -> PlacedGame {
    let objective = setup.objective;
    let mut game = Game::new(setup, settings);
    let is_at_goal = |game: &Game| {
        let totals = game.scribe.totals;
        let lines =
            if objective.goal_lines == GoalLines::Garbage { totals.dug } else { totals.lines };
        matches!(objective.goal, Some(Goal::Lines(goal)) if lines >= goal)
    };
    let mut rest = actions;
    while !is_at_goal(&game)
        && game.fits(game.piece)
        && let Some(&(time_ms, act)) = rest.split_off_first()
    {
        game.act(time_ms, act);
        game.scribe.note_place(time_ms, game.piece);
    }
    let is_exact = is_at_goal(&game) && rest.iter().all(|&(_, act)| act != Act::HardDrop);
    let ending = match is_at_goal(&game) {
        true => Some(Ending::Goal),
        false => (!game.fits(game.piece)).then_some(Ending::BlockOut),
    };
    (0..MAX_PREVIEWS).for_each(|_| game.scribe.note_dealt(game.dealer.deal()));
    game.scribe.finish(actions.last().map_or(0, |&(time_ms, _)| time_ms), ending, is_exact)
}

impl Game {
    fn new(setup: GameSetup, settings: &Settings) -> Self {
        let dealer = Dealer::new(&settings.seed, setup.objective.mode == GameMode::Sprint);
        let scribe = Scribe::new(setup, 1);
        let mut game = Self {
            piece: scribe.board().spawn_point(Piece::O),
            scribe,
            dealer,
            hold: None,
            can_hold: true,
            spin: Spin::None,
            is_soft_dropping: false,
            soft_drop_rows: SOFT_DROP_ROWS.get(settings.soft_drop_id).copied().unwrap_or(i32::MAX),
        };
        game.enter(None);
        game
    }

    fn fits(&self, placement: Placement) -> bool {
        self.scribe.board().fits(placement)
    }

    /// The held piece, or else the next, in the top visible row or just above it.
    fn enter(&mut self, held: Option<Piece>) {
        let piece = held.unwrap_or_else(|| {
            let piece = self.dealer.deal();
            self.scribe.note_dealt(piece);
            piece
        });
        self.piece = self.scribe.board().spawn_point(piece);
        self.spin = Spin::None;
        self.slide(0, -1, 1);
    }

    /// Moves the piece by up to so many steps.
    fn slide(&mut self, dx: i32, dy: i32, steps: i32) {
        for _ in 0..steps {
            if !self.fits(self.piece.moved(dx, dy)) {
                return;
            }
            self.piece = self.piece.moved(dx, dy);
            self.spin = Spin::None;
        }
    }

    fn act(&mut self, time_ms: u32, act: Act) {
        if let Some(action) = self.key_of(act) {
            self.scribe.note_press(action);
        }
        match act {
            Act::Tap(dx) | Act::Repeat(dx) => self.slide(dx, 0, 1),
            Act::ToWall(dx) => self.slide(dx, 0, i32::MAX),
            Act::Turn(turn) => self.turn(turn),
            Act::HardDrop => self.hard_drop(time_ms),
            Act::ToggleSoftDrop => self.is_soft_dropping ^= true,
            Act::Fall => {
                self.slide(0, -1, if self.is_soft_dropping { self.soft_drop_rows } else { 1 })
            }
            Act::Hold => self.swap_hold(),
            Act::Garbage { rows, hole } => (0..rows).for_each(|_| self.raise(hole)),
            Act::Nothing => {}
        }
    }

    /// The key that went down for it, if one did.
    fn key_of(&self, act: Act) -> Option<Action> {
        Some(match act {
            Act::Tap(-1) => Action::Left,
            Act::Tap(_) => Action::Right,
            Act::Turn(Turn::Clockwise) => Action::Clockwise,
            Act::Turn(Turn::Anticlockwise) => Action::Anticlockwise,
            Act::Turn(Turn::Half) => Action::Flip,
            Act::HardDrop => Action::HardDrop,
            Act::ToggleSoftDrop if !self.is_soft_dropping => Action::SoftDrop,
            Act::Hold => Action::Hold,
            _ => return None,
        })
    }

    fn turn(&mut self, turn: Turn) {
        let board = self.scribe.board();
        let turned = if turn == Turn::Half {
            // Every piece has the one kick that SRS+ gives the I.
            let unkicked = Placement { facing: self.piece.facing.turned(turn), ..self.piece };
            let kicks = Rotation::SrsPlus.kicks(Piece::I, self.piece.facing, turn).iter();
            let mut tries = kicks.map(|&(dx, dy)| unkicked.moved(dx, dy));
            tries.find(|&at| board.fits(at)).map(|placement| Turned { placement, turn, kick: 0 })
        } else {
            Rotation::Srs.turn(board, self.piece, turn)
        };
        if let Some(turned) = turned {
            self.piece = turned.placement;
            self.spin = Spin::judge(board, turned);
        }
    }

    fn hard_drop(&mut self, time_ms: u32) {
        self.slide(0, -1, i32::MAX);
        self.scribe.lock(time_ms, self.piece, self.spin);
        self.can_hold = true;
        self.enter(None);
    }

    fn swap_hold(&mut self) {
        if std::mem::take(&mut self.can_hold) {
            self.scribe.note_hold();
            let held = self.hold.replace(self.piece.piece);
            self.enter(held);
        }
    }

    fn raise(&mut self, hole: u32) {
        self.scribe.raise(hole);
        if !self.fits(self.piece) {
            self.piece.y += 1;
        }
    }
}
