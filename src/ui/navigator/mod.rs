//! The screen on show, and the way from one to the next.

mod journey;
mod mark;
mod trail;

pub use mark::{Bookmark, Mark, RecordsPlace, StoredChallenge, ViewerPlace};

use super::env::Env;
use super::go::{Go, NamedReplay, OPENED};
use super::out::{Out, Request};
use super::screens::{self, Arrival, PlainPage, Screen, Unopened};
use super::{Command, Entry, RequestId, Route, ScreenName};
use crate::play::LiveGame;
use journey::{Journey, Wait};
use trail::Trail;

/// How many long replays Back can return to where storage is denied.
const MOST_REMEMBERED: usize = 4;

struct Place {
    route: Route,
    screen: Box<dyn Screen>,
}

pub struct Navigator {
    here: Place,
    pub trail: Trail,
    /// The game that waits, paused, while its player visits the settings.
    parked: Option<Place>,
    /// The room that the player stays in, while they watch a replay or play the bot.
    unseen: Option<Box<dyn Screen>>,
    journey: Option<Journey>,
    last_request: RequestId,
    /// The latest replays that were too long for their addresses, newest first.
    long_replays: Vec<NamedReplay>,
    /// The practice board as it was left.
    last_board: Route,
    /// The game last shown, which stands in while the screen has none.
    last_game: LiveGame,
}

impl Navigator {
    pub fn new(idle_game: LiveGame) -> Self {
        Self {
            here: Place { route: Route::HOME, screen: Box::new(Unopened::Loading) },
            parked: None,
            unseen: None,
            trail: Trail::default(),
            journey: None,
            last_request: RequestId::default(),
            long_replays: Vec::new(),
            last_board: Route::Board { fumen: String::new() },
            last_game: idle_game,
        }
    }

    pub fn route(&self) -> &Route {
        &self.here.route
    }

    /// Whether any screen has been asked for yet.
    pub fn has_begun(&self) -> bool {
        self.journey.is_some() || self.here.screen.name() != ScreenName::Loading
    }

    pub fn screen(&self) -> &dyn Screen {
        &*self.here.screen
    }

    pub fn screen_mut(&mut self) -> &mut dyn Screen {
        &mut *self.here.screen
    }

    /// The screen whose worker is running. A parked match keeps its own.
    pub fn worker_owner(&mut self) -> &mut dyn Screen {
        &mut *self.parked.as_mut().unwrap_or(&mut self.here).screen
    }

    /// The screen whose online worker is running.
    pub fn online_owner(&mut self) -> &mut dyn Screen {
        &mut **self.unseen.as_mut().unwrap_or(&mut self.here.screen)
    }

    /// The player's game on screen, or else the last that was.
    pub fn game(&self) -> &LiveGame {
        self.parked.as_ref().unwrap_or(&self.here).screen.game().unwrap_or(&self.last_game)
    }

    pub fn game_mut(&mut self) -> &mut LiveGame {
        let place = self.parked.as_mut().unwrap_or(&mut self.here);
        place.screen.game_mut().unwrap_or(&mut self.last_game)
    }

    /// Gives the screen on show another address.
    pub fn set_address(&mut self, route: Route, out: &mut Out) {
        if let Route::Board { .. } = route {
            self.last_board = route.clone();
        }
        self.here.route = route.clone();
        out.command(Command::ReplaceRoute(route));
    }

    /// Takes the bookmark of the screen on show. One that is still opening has none yet.
    pub fn note_bookmark(&mut self, env: &Env) {
        if self.journey.is_none() {
            self.trail.note(self.here.screen.bookmark(env));
        }
    }

    pub fn go_back(&mut self, env: &Env, out: &mut Out) {
        self.note_bookmark(env);
        self.trail.go_back(&self.here.route, env.now, out);
    }

    /// Lets go of the screen on show, on the way to `route`. The address is already the new one.
    pub fn leave_for(&mut self, route: &Route, env: &Env, out: &mut Out) {
        let screen = &mut self.here.screen;
        screen.release_all();
        if let Some(game) = screen.game_mut() {
            game.set_paused(true);
        }
        screen.after_update(env, out);
        out.requests.retain(|request| !matches!(request, Request::SetAddress(_)));

        let loading = Place { route: self.here.route.clone(), screen: Box::new(Unopened::Loading) };
        let mut left = std::mem::replace(&mut self.here, loading);
        if let Some(mut unseen) =
            self.unseen.take_if(|unseen| unseen.address_while_at(route).is_none())
        {
            unseen.before_close(env, out);
        }
        if left.screen.address_while_at(route).is_some() {
            left.screen.set_away(true, out);
            self.unseen = Some(left.screen);
            return;
        }
        let is_settings = matches!(route, Route::Page(PlainPage::Settings | PlainPage::Buttons));
        let is_exercise = left.route.is_learning() && left.screen.game().is_some();
        if is_settings && (left.route.is_game() || is_exercise) {
            self.parked = Some(left);
            return;
        }
        self.close(left, env, out);
        if let Some(parked) = self.parked.take_if(|parked| parked.route != *route && !is_settings) {
            self.close(parked, env, out);
        }
    }

    fn close(&mut self, mut place: Place, env: &Env, out: &mut Out) {
        place.screen.before_close(env, out);
        if let Some(game) = place.screen.game_mut() {
            std::mem::swap(&mut self.last_game, game);
        }
    }

    /// Opens the next screen, after [`Self::leave_for`]. It may have to wait for storage.
    pub fn arrive(&mut self, go: Go, env: &Env, out: &mut Out) {
        let route = go.route();
        self.journey = None;
        if let Some(parked) = self.parked.take_if(|parked| parked.route == route) {
            self.here = parked;
            return self.here.screen.on_return(env, out);
        }
        if let Some(mut screen) =
            self.unseen.take_if(|unseen| unseen.address_while_at(&route) == Some(&route))
        {
            screen.set_away(false, out);
            self.here = Place { route, screen };
            return;
        }
        if let Some(replay) = go.replay() {
            self.remember(replay, out);
        }
        self.here.route = route;
        self.trail.note(go.bookmark().cloned());
        self.journey = Some(Journey::new(go));
        self.proceed(env, out);
    }

    fn remember(&mut self, replay: &NamedReplay, out: &mut Out) {
        let Some(id) = replay.id() else { return };
        let is_new = self.long_replays.iter().all(|known| known.name != replay.name);
        if is_new && id.starts_with(OPENED) {
            out.command(Command::KeepOpened(Entry {
                key: id.to_owned(),
                text: replay.text.clone(),
            }));
        }
        self.long_replays.retain(|known| known.name != replay.name);
        self.long_replays.insert(0, replay.clone());
        self.long_replays.truncate(MOST_REMEMBERED);
    }

    pub fn on_replay(&mut self, request: RequestId, text: Option<String>) {
        if let Some(journey) = &mut self.journey {
            journey.on_replay(request, text);
        }
    }

    /// The English texts could not be fetched.
    pub fn give_up_on_texts(&mut self, out: &mut Out) {
        if self.journey.take_if(|journey| journey.has_asked_for_texts).is_some() {
            self.here.screen = Box::new(Unopened::Refused("fault.load"));
            out.redraw();
        }
    }

    /// Opens the screen that is waited for, if all that it needs has come.
    pub fn proceed(&mut self, env: &Env, out: &mut Out) {
        let missing = env.text_files.missing();
        let lacks_texts =
            missing.iter().any(Option::is_some) && !self.here.route.has_texts_built_in();
        if let Some(journey) = self.journey.as_mut().filter(|_| lacks_texts) {
            if !std::mem::replace(&mut journey.has_asked_for_texts, true) {
                for locale in missing.into_iter().flatten() {
                    out.command(Command::FetchTranslation(locale));
                }
            }
            return;
        }
        let Some(mut journey) = self.journey.take() else { return };
        let replay = journey.replay(&self.long_replays, &env.library);
        match replay.and_then(|replay| Ok((replay, journey.game(&env.library)?))) {
            Ok((replay, game)) => {
                let arrival = Arrival { replay, game, last_board: &self.last_board };
                let opened = screens::open(journey.go, arrival, env, out);
                self.here.screen = opened.unwrap_or_else(|unopened| Box::new(unopened));
                return out.redraw();
            }
            Err(Wait::Replay(id)) => {
                self.last_request.0 += 1;
                journey.ask(self.last_request, id.clone());
                out.command(Command::FetchReplay { request: self.last_request, id });
            }
            Err(Wait::Storage) => {}
        }
        self.journey = Some(journey);
    }
}
