//! One player's game, played again from its events.

use super::attack::Streaks;
use super::dealer::Dealer;
use super::events::{Happening, Key};
use super::garbage::Garbage;
use super::keys::Keys;
use super::options::{Growing, Handling, ObjectiveType, Options};
use super::piece::Falling;
use super::setup::SAFE_LOCK_FRAMES;
use super::{Stream, milliseconds};
use crate::engine::{Action, OnEntry};
use crate::play::import::scribe::Scribe;
use crate::rules::{MAX_PREVIEWS, Piece, Spin, Turn};

/// A piece that locks by itself as the game ends does so within this many frames of the last event.
const FRAMES_AFTER_END: u32 = 2;
/// Far more than the longest real game, and few enough to keep.
const MOST_PIECES: u32 = 500_000;

pub struct Game<'a> {
    options: &'a Options,
    /// Only a match has attacks.
    is_match: bool,
    scribe: Scribe,
    dealer: Dealer,
    keys: Keys,
    garbage: Garbage<'a>,
    streaks: Streaks,
    gravity: Growing,
    level: u32,
    /// The lines cleared at this level.
    level_lines: f64,
    frame: u32,
    /// How much of the frame has been played.
    subframe: f64,
    piece: Falling,
    hold: Option<Piece>,
    can_hold: bool,
    /// For how many more steps of time a hard drop is ignored.
    guard: u32,
    is_over: bool,
}

impl<'a> Game<'a> {
    pub fn play(options: &'a Options, stream: &Stream, is_match: bool) -> Scribe {
        let mut game = Self::new(options, is_match);
        for event in &stream.events {
            game.run_to(event.frame);
            match event.what {
                _ if game.is_over => break,
                Happening::Key(key) => game.on_key(key),
                Happening::Announced(attack) => game.garbage.announce(attack),
                Happening::Confirmed(attack) => game.garbage.confirm(attack, event.frame),
                Happening::Target(target) => game.garbage.target = target,
                Happening::End => break,
            }
        }
        if stream.totals.is_some_and(|totals| totals.pieces > game.scribe.totals.pieces) {
            game.run_to(game.frame + FRAMES_AFTER_END);
        }
        (0..MAX_PREVIEWS).for_each(|_| game.scribe.note_dealt(game.dealer.deal()));
        game.scribe
    }

    fn new(options: &'a Options, is_match: bool) -> Self {
        let scribe = Scribe::new(options.setup(is_match), options.garbageholesize);
        let mut game = Self {
            options,
            is_match,
            piece: Falling::enter(Piece::O, scribe.board()),
            scribe,
            dealer: Dealer::new(options),
            keys: Keys::new(options.handling),
            garbage: Garbage::new(options),
            streaks: Streaks::default(),
            gravity: Growing::new(options.g, options.gincrease, options.gmargin),
            level: options.startinglevel.clamp(1, 1000),
            level_lines: 0.0,
            frame: 0,
            subframe: 0.0,
            hold: None,
            can_hold: true,
            guard: 0,
            is_over: false,
        };
        game.count_level_lines(0);
        game.enter_next();
        game
    }

    fn time_ms(&self) -> u32 {
        milliseconds(f64::from(self.frame) + self.subframe)
    }

    fn run_to(&mut self, frame: u32) {
        while self.frame < frame && !self.is_over {
            let rest = 1.0 - std::mem::take(&mut self.subframe);
            self.frame += 1;
            self.pass(rest);
            self.gravity.finish_frame(self.frame);
            self.garbage.finish_frame(self.frame);
        }
    }

    /// Lets part of a frame pass.
    fn pass(&mut self, frames: f64) {
        let repeats = self.keys.repeats(frames).min(self.options.boardwidth);
        _ = (0..repeats).all(|_| self.shift());
        self.guard = self.guard.saturating_sub(1);
        self.fall(frames);
        self.scribe.note_place(self.time_ms(), self.piece.at);
    }

    fn on_key(&mut self, Key { action, is_down, subframe, is_hoisted }: Key) {
        if subframe > self.subframe {
            self.pass(subframe - self.subframe);
            self.subframe = subframe;
        }
        let Some(action) = action.filter(|_| !self.is_over) else { return };
        if !is_down {
            return self.keys.release(action);
        }
        self.keys.press(action, is_hoisted);
        self.scribe.note_press(action);
        match action {
            Action::Left | Action::Right => _ = self.shift(),
            Action::Clockwise => self.turn(Turn::Clockwise),
            Action::Anticlockwise => self.turn(Turn::Anticlockwise),
            Action::Flip if self.options.allow180 => self.turn(Turn::Half),
            Action::HardDrop if self.options.allow_harddrop && self.guard == 0 => {
                self.piece.land(self.scribe.board(), self.options);
                self.lock(true);
            }
            Action::Hold => self.swap_hold(),
            _ => {}
        }
        self.scribe.note_place(self.time_ms(), self.piece.at);
    }

    /// Whether a piece falls to the floor between any two steps.
    fn is_20g(&self) -> bool {
        let Handling { sdf, may20g, .. } = self.options.handling;
        let height = f64::from(self.options.boardheight);
        let by_gravity = self.gravity.value > height && self.options.gravitymay20g;
        let is_instant = sdf == Handling::INSTANT_SDF || self.gravity.value * sdf > height;
        if self.keys.is_down(Action::SoftDrop) {
            is_instant && (may20g || by_gravity)
        } else {
            by_gravity
        }
    }

    fn shift(&mut self) -> bool {
        self.piece.shift(self.keys.direction(), self.is_20g(), self.scribe.board(), self.options)
    }

    fn turn(&mut self, turn: Turn) {
        if self.piece.turn(turn, self.scribe.board(), self.options) && self.piece.is_against_wall {
            self.keys.cut();
        }
    }

    /// The rows that gravity and soft drop ask for in so much of a frame.
    fn rows_due(&self, frames: f64) -> f64 {
        let sdf = self.options.handling.sdf;
        let rows = self.gravity.value * frames;
        match self.keys.is_down(Action::SoftDrop) {
            false => rows,
            true if sdf == Handling::INSTANT_SDF => 400.0 * frames,
            true => (rows * sdf).max(0.05 * sdf),
        }
    }

    fn fall(&mut self, frames: f64) {
        let (board, options) = (self.scribe.board(), self.options);
        let must_lock =
            self.piece.is_out_of_resets(options) && !board.fits(self.piece.at.moved(0, -1));
        let mut rows = if must_lock {
            1.0
        } else {
            self.rows_due(frames) + self.piece.extra_gravity(options) * frames
        };
        while rows > 0.0 && self.piece.fall(rows.min(1.0), board, options) {
            rows -= 1.0;
        }
        if rows <= 0.0 {
            return;
        }
        self.piece.rested += frames;
        if self.piece.rested > options.locktime || self.piece.is_out_of_resets(options) {
            if options.handling.safelock {
                self.guard = SAFE_LOCK_FRAMES;
            }
            self.lock(false);
        }
    }

    fn lock(&mut self, is_hard_drop: bool) {
        let earlier_pieces = self.scribe.totals.pieces;
        let removed = self.scribe.lock(self.time_ms(), self.piece.at, self.piece.spin);
        if removed.lines == 0 {
            self.streaks.clears = 0;
            self.garbage
                .rise(self.frame, is_hard_drop)
                .into_iter()
                .for_each(|hole| self.scribe.raise(hole));
        } else {
            let earned = self.streaks.clear(removed, self.piece.spin, self.options);
            let (attack, sent) = self.garbage.attack(earned, earlier_pieces);
            if self.is_match {
                self.scribe.note_attack(attack, sent);
            }
            self.count_level_lines(removed.lines);
        }
        self.can_hold = true;
        self.enter_next();
        self.piece.spin = Spin::None;
        let is_race = self.options.objective_type == ObjectiveType::Lines;
        self.is_over |= is_race && self.scribe.totals.lines >= self.options.objective_count;
        self.is_over |= earlier_pieces == MOST_PIECES;
    }

    fn count_level_lines(&mut self, lines: u32) {
        let options = self.options;
        if !options.levels {
            return;
        }
        let by_level = (f64::from(self.level) * options.levelspeed * 5.0).ceil();
        let needed = if options.levelstatic { options.levelstaticspeed } else { by_level };
        self.level_lines += f64::from(lines);
        if lines > 0 && self.level_lines >= needed {
            self.level_lines -= needed;
            self.level += 1;
        }
        let steps = f64::from(self.level - 1);
        let seconds_per_row =
            (options.levelgbase - steps * options.levelgspeed).max(0.0).powf(steps);
        self.gravity.value = (1.0 / 60.0 / seconds_per_row).min(20.0);
    }

    fn deal(&mut self) -> Piece {
        let piece = self.dealer.deal();
        self.scribe.note_dealt(piece);
        piece
    }

    fn enter_next(&mut self) {
        self.scribe.note_incoming(self.garbage.incoming());
        let piece = self.deal();
        self.enter(piece);
        let holds = self.options.handling.ihs == OnEntry::Hold && self.keys.is_down(Action::Hold);
        if holds && !self.is_over { self.swap_hold() } else { self.settle_in() }
    }

    fn swap_hold(&mut self) {
        if !self.can_hold || !self.options.display_hold {
            return;
        }
        self.can_hold = self.options.infinite_hold;
        self.scribe.note_hold();
        let piece = self.hold.replace(self.piece.at.piece).unwrap_or_else(|| self.deal());
        self.enter(piece);
        self.settle_in();
    }

    fn enter(&mut self, piece: Piece) {
        if self.piece.is_against_wall {
            self.keys.cut();
        }
        let board = self.scribe.board();
        self.piece = Falling::enter(piece, board);
        if self.options.clutch && self.streaks.clears > 0 {
            self.piece.climb(board);
        }
        self.is_over |= !board.fits(self.piece.at);
    }

    /// What held keys and gravity do to a piece as it enters.
    fn settle_in(&mut self) {
        let turns = self.options.handling.irs == OnEntry::Hold && !self.is_over;
        if let Some(turn) = self.keys.held_turn().filter(|_| turns) {
            self.turn(turn);
        }
        if self.is_20g() {
            self.piece.land(self.scribe.board(), self.options);
        }
    }
}
