//! Sees that a solo game is never lost: saved at each piece, and put in the history at its end.

use crate::engine::Ranking;
use crate::formats::{GameKind, GameRecord, Moment};
use crate::play::LiveGame;
use crate::ui::env::Env;
use crate::ui::library::{LibraryRequest, measured};
use crate::ui::out::Out;
use crate::ui::screens::autosave::Autosave;
use crate::ui::{Course, Route};

/// What calls for a new save when it changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Progress {
    pieces: u32,
    is_paused: bool,
    is_over: bool,
}

impl Progress {
    fn of(live: &LiveGame) -> Self {
        Self {
            pieces: live.game().pieces(),
            is_paused: live.is_paused(),
            is_over: live.game().ending().is_some(),
        }
    }
}

#[derive(Debug)]
pub struct SoloLog {
    pub autosave: Autosave,
    pub route: Route,
    pub kind: GameKind,
    pub taken_over: Option<Moment>,
    saved: Option<Progress>,
}

impl SoloLog {
    pub fn new(route: Route, kind: GameKind, taken_over: Option<Moment>, env: &Env) -> Self {
        Self { autosave: Autosave::new(env), route, kind, taken_over, saved: None }
    }

    /// For a game that was read from the library.
    pub fn of(record: &GameRecord, route: Route, live: &LiveGame) -> Self {
        Self {
            autosave: Autosave::of(record),
            route,
            kind: record.kind,
            taken_over: record.notes.taken_over,
            saved: Some(Progress::of(live)),
        }
    }

    pub fn record(&self, live: &LiveGame, env: &Env) -> GameRecord {
        let game = live.game();
        let mut record = GameRecord::of(game, self.autosave.id(), env.date, self.kind);
        record.splits = live.stats().quarters(&live.game_setup().objective, game.time_ms());
        record.notes.taken_over = self.taken_over;
        record.notes.course = Course::of(game).note().filter(|_| self.kind != GameKind::Custom);
        if game.objective().ranking == Ranking::Time && measured(&record).is_some() {
            record.notes.tens = Some(live.stats().tens()).filter(|tens| *tens != record.splits);
        }
        record.notes.resume = game.ending().is_none().then(|| self.route.to_string());
        record
    }

    /// The pieces that were down before the player's first.
    pub fn first_piece(&self) -> u32 {
        self.taken_over.map_or(0, |moment| moment.pieces)
    }

    /// Saves the game if it has moved on.
    pub fn follow(&mut self, live: &LiveGame, env: &Env, out: &mut Out) {
        let progress = Progress::of(live);
        let has_begun =
            progress.pieces > 0 || live.game().time_ms() > 0 || self.taken_over.is_some();
        let is_missing = self.autosave.is_missing(env) && !progress.is_over;
        if !has_begun || (self.saved == Some(progress) && !is_missing) {
            return;
        }
        self.autosave.write(self.record(live, env), live.replay(), env, out);
        let before = self.saved.replace(progress);
        let is_first_piece = |pieces| pieces <= self.first_piece() && progress.pieces > pieces;
        if progress.is_over {
            self.autosave.archive(out);
        } else if before.is_none_or(|before| before.is_over || is_first_piece(before.pieces)) {
            out.library(LibraryRequest::MakeRoomFor { id: self.autosave.id().to_owned() });
        }
    }

    /// Puts a game that was restarted into the history, and turns to the new one.
    pub fn restart(&mut self, abandoned: Option<LiveGame>, env: &Env, out: &mut Out) {
        if let Some(live) = abandoned {
            self.follow(&live, env, out);
            if live.game().ending().is_none() {
                self.autosave.archive(out);
            }
        }
        self.autosave = Autosave::new(env);
        self.saved = None;
    }
}
