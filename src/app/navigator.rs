//! Which screen a route opens.

use super::context::Context;
use super::screens::{
    CustomScreen, HomeScreen, Opened, PlayScreen, Screen, SettingsScreen, Unopened,
};
use super::{Command, Route};

struct Place {
    route: Route,
    screen: Box<dyn Screen>,
}

pub(super) struct Navigator {
    here: Place,
    /// The game that waits, paused, while its player visits the settings.
    parked: Option<Place>,
}

impl Default for Navigator {
    fn default() -> Self {
        Self {
            here: Place { route: Route::Home, screen: Box::new(Unopened::Loading) },
            parked: None,
        }
    }
}

impl Navigator {
    pub fn screen(&mut self) -> &mut dyn Screen {
        &mut *self.here.screen
    }

    pub fn shown(&self) -> &dyn Screen {
        &*self.here.screen
    }

    /// Goes where the address says. One that makes no sense leaves the player where they are.
    pub fn follow(&mut self, fragment: &str, context: &mut Context) {
        match Route::parse(fragment) {
            Ok(route) => self.open(route, context),
            Err(problem) => {
                context.mention(problem);
                context.commands.push(Command::ReplaceRoute(self.here.route.clone()));
                self.retry(context);
            }
        }
    }

    /// Gives the screen on show another address.
    pub fn rename(&mut self, route: Route, context: &mut Context) {
        self.here.route = route.clone();
        context.commands.push(Command::ReplaceRoute(route));
    }

    /// Whether the present route is that of the replay with this id.
    pub fn awaits(&self, id: &str) -> bool {
        matches!(&self.here.route, Route::Replay(name) | Route::Review(name, _) if name.strip_prefix('@') == Some(id))
    }

    /// Opens the present route again, if it was waiting for something.
    pub fn retry(&mut self, context: &mut Context) {
        if self.shown().name(context) == Unopened::LOADING {
            self.open(self.here.route.clone(), context);
        }
    }

    pub fn open(&mut self, route: Route, context: &mut Context) {
        self.screen().release_all(context);
        context.live.borrow_mut().set_paused(true);
        self.screen().settle(context);
        context.announcement.clear();
        context.page_changed = true;
        let parks = route == Route::Settings && self.here.route.is_game();
        if !parks {
            self.screen().leave(context);
        }
        let screen = match self.parked.take() {
            Some(parked) if parked.route == route => parked.screen,
            parked => {
                parked.into_iter().for_each(|mut parked| parked.screen.leave(context));
                self.new_screen(&route, context).unwrap_or_else(|unopened| Box::new(unopened))
            }
        };
        if screen.name(context) != Unopened::LOADING {
            context.resume = None;
        }
        let left = std::mem::replace(&mut self.here, Place { route, screen });
        self.parked = parks.then_some(left);
    }

    fn new_screen(&self, route: &Route, context: &mut Context) -> Opened {
        let from = &self.here.route;
        Ok(match (route, context.extras) {
            (Route::Home, _) => Box::<HomeScreen>::default(),
            (Route::Custom, _) => Box::<CustomScreen>::default(),
            (Route::Play(contest, seed), _) => {
                Box::new(PlayScreen::start(contest, *seed, context)?)
            }
            (Route::Settings, _) => Box::new(SettingsScreen::new(if from.is_game() {
                from.clone()
            } else {
                Route::Home
            })?),
            (_, Some(extras)) => (extras.open)(route, from, context)?,
            (_, None) => {
                context.commands.push(Command::LoadExtras);
                return Err(Unopened::Loading);
            }
        })
    }
}
