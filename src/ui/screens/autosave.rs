//! Sees that a solo game is never lost: saved at each piece, and put in the history at its end.

use super::Route;
use crate::engine::GameSetup;
use crate::formats::{GameKind, GameRecord, ReplayFile};
use crate::play::LiveGame;
use crate::ui::env::Env;
use crate::ui::library::{LibraryRequest, Save, new_id};
use crate::ui::out::Out;
use crate::ui::{Command, SoloGame};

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
pub struct Autosave {
    id: String,
    route: Route,
    kind: GameKind,
    saved: Option<Progress>,
    /// The save that this game was resumed from, until its own takes that one's place.
    replaces: Option<String>,
}

impl Autosave {
    pub fn new(route: Route, live: &LiveGame, env: &Env) -> Self {
        let setup = live.game_setup();
        let usual = GameSetup::new(setup.objective.mode, setup.seed);
        let kind = match route {
            _ if live.is_practice() => GameKind::Practice,
            Route::Play { game: SoloGame::Daily, .. } => GameKind::Daily { day: env.today() },
            _ if *setup == (GameSetup { handling: setup.handling, ..usual }) => GameKind::Standard,
            _ => GameKind::Custom,
        };
        Self { id: new_id(env.date), route, kind, saved: None, replaces: None }
    }

    /// The saved game that the player came back for, paused. It gets a new id, because another tab
    /// may still be playing it.
    pub fn resume(id: &str, route: &Route, env: &Env, out: &mut Out) -> Option<(Self, LiveGame)> {
        let saves = &env.library.saves;
        let kind = saves.get(id).filter(|save| save.route == *route)?.record.kind;
        let file = saves.replay(id).and_then(|text| ReplayFile::parse(&text).ok());
        let Some(mut live) =
            file.and_then(|file| LiveGame::resume(file.last_game(), u32::MAX).ok())
        else {
            out.library(LibraryRequest::SetAside { id: id.to_owned() });
            return None;
        };
        live.release_all();
        live.set_paused(true);
        let is_unseeded =
            matches!(route, Route::Play { game: SoloGame::Mode(_) | SoloGame::Custom, seed: None });
        live.keep_seed(!is_unseeded);
        let fresh = Self::new(route.clone(), &live, env);
        Some((Self { kind, replaces: Some(id.to_owned()), ..fresh }, live))
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn kind(&self) -> GameKind {
        self.kind
    }

    pub fn record(&self, live: &LiveGame, env: &Env) -> GameRecord {
        let splits = live.stats().quarters(&live.game_setup().objective, live.game().time_ms());
        GameRecord { splits, ..GameRecord::of(live.game(), &self.id, env.date, self.kind) }
    }

    /// Saves the game if it has moved on.
    pub fn follow(&mut self, live: &LiveGame, env: &Env, out: &mut Out) {
        let progress = Progress::of(live);
        let has_begun = progress.pieces > 0 || live.game().time_ms() > 0;
        // Another tab may have taken the save of a game that is still open here.
        let is_safe = progress.is_over || env.library.saves.has(&self.id);
        if !has_begun || (self.saved == Some(progress) && is_safe) {
            return;
        }
        out.library(LibraryRequest::Save {
            save: Save { record: self.record(live, env), route: self.route.clone() },
            replay: live.replay(),
            replaces: self.replaces.take(),
        });
        if self.saved.replace(progress).is_none() {
            out.command(Command::MarkEntry { save_id: self.id.clone() });
            out.library(LibraryRequest::MakeRoomFor { id: self.id.clone() });
        }
        if progress.is_over {
            out.library(LibraryRequest::Archive { id: self.id.clone() });
        }
    }

    /// The game has gone back. A save's parts never change, so a new one takes the old one's place.
    pub fn rewind(&mut self, live: &LiveGame, env: &Env, out: &mut Out) {
        let old_id = std::mem::replace(&mut self.id, new_id(env.date));
        let was_saved = self.saved.take().is_some();
        if live.game().pieces() == 0 {
            out.library(LibraryRequest::DropSave { id: old_id });
        } else if was_saved {
            self.replaces = Some(old_id);
        }
    }

    /// Puts a game that was restarted into the history, and turns to the new one.
    pub fn restart(&mut self, abandoned: Option<LiveGame>, env: &Env, out: &mut Out) {
        if let Some(live) = abandoned.filter(|live| live.game().ending().is_none()) {
            self.follow(&live, env, out);
            out.library(LibraryRequest::Archive { id: self.id.clone() });
        }
        self.id = new_id(env.date);
        self.saved = None;
    }
}
