//! The screen on show, and the way from one to the next.

use super::env::Env;
use super::go::{Go, NamedReplay};
use super::out::{Out, Request};
use super::screens::{self, Arrival, PlainPage, Screen, Unopened};
use super::{Command, ReplayName, RequestId, Route};
use crate::play::LiveGame;

/// How many long replays Back can return to.
const MOST_REMEMBERED: usize = 4;

struct Place {
    route: Route,
    screen: Box<dyn Screen>,
}

/// A journey that is held up until storage has found its replay.
struct Waiting {
    request: RequestId,
    go: Go,
    from: Route,
}

pub struct Navigator {
    here: Place,
    /// The game that waits, paused, while its player visits the settings.
    parked: Option<Place>,
    waiting: Option<Waiting>,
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
            waiting: None,
            last_request: RequestId::default(),
            long_replays: Vec::new(),
            last_board: Route::Board { fumen: String::new() },
            last_game: idle_game,
        }
    }

    pub fn route(&self) -> &Route {
        &self.here.route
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
        let left = std::mem::replace(&mut self.here, loading);
        let is_settings = *route == Route::Page(PlainPage::Settings);
        if is_settings && left.route.is_game() {
            self.parked = Some(left);
            return;
        }
        self.close(left, env, out);
        if let Some(parked) = self.parked.take_if(|parked| parked.route != *route) {
            self.close(parked, env, out);
        }
    }

    fn close(&mut self, mut place: Place, env: &Env, out: &mut Out) {
        place.screen.before_close(env, out);
        if let Some(game) = place.screen.game_mut() {
            std::mem::swap(&mut self.last_game, game);
        }
    }

    /// Opens the next screen, after [`Self::leave_for`]. It may have to wait for its replay.
    pub fn arrive(&mut self, go: Go, env: &Env, out: &mut Out) {
        let route = go.route();
        let from = std::mem::replace(&mut self.here.route, route.clone());
        self.waiting = None;
        if let Some(parked) = self.parked.take_if(|parked| parked.route == route) {
            self.here = parked;
            return;
        }
        let replay = match (go.replay(), route.replay_name()) {
            (Some(replay), _) => Some(self.remember(replay.clone())),
            (None, Some(ReplayName::Text(text))) => Some(text.clone()),
            (None, Some(ReplayName::Stored(id))) => return self.fetch(id, go, from, out),
            (None, None) => None,
        };
        self.open(go, from, replay, env, out);
    }

    /// Returns the replay's text.
    fn remember(&mut self, replay: NamedReplay) -> String {
        if let ReplayName::Stored(_) = replay.name {
            self.long_replays.retain(|known| known.name != replay.name);
            self.long_replays.insert(0, replay.clone());
            self.long_replays.truncate(MOST_REMEMBERED);
        }
        replay.text
    }

    fn fetch(&mut self, id: &str, go: Go, from: Route, out: &mut Out) {
        self.last_request.0 += 1;
        let request = self.last_request;
        out.command(Command::FetchReplay { request, id: id.to_owned() });
        self.waiting = Some(Waiting { request, go, from });
    }

    /// Takes storage's answer, unless the player has gone elsewhere since.
    pub fn on_replay(
        &mut self,
        request: RequestId,
        text: Option<String>,
        env: &Env,
        out: &mut Out,
    ) {
        let Some(Waiting { go, from, .. }) = self.waiting.take_if(|own| own.request == request)
        else {
            return;
        };
        let replay = text.or_else(|| self.unstored_replay(self.here.route.replay_name()?, env));
        self.open(go, from, replay, env, out);
    }

    /// A replay that the history lacks may have come from a file, or still be a save.
    fn unstored_replay(&self, name: &ReplayName, env: &Env) -> Option<String> {
        let ReplayName::Stored(id) = name else { return None };
        let remembered = self.long_replays.iter().find(|replay| replay.name == *name);
        remembered.map(|replay| replay.text.clone()).or_else(|| env.library.saves.replay(id))
    }

    fn open(&mut self, go: Go, from: Route, replay: Option<String>, env: &Env, out: &mut Out) {
        let arrival = Arrival { from, replay, last_board: &self.last_board };
        let opened = screens::open(go, arrival, env, out);
        self.here.screen = opened.unwrap_or_else(|unopened| Box::new(unopened));
        out.redraw();
    }
}
