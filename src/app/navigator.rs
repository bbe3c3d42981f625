//! Which screen a route opens.

use super::context::Context;
use super::screens::{CustomScreen, HomeScreen, PlayScreen, Screen, SettingsScreen};
use super::{Command, Route};
use crate::engine::SetupError;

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
        Self { here: Place { route: Route::Home, screen: Box::new(HomeScreen) }, parked: None }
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
                context.notify(problem);
                context.commands.push(Command::ReplaceRoute(self.here.route.clone()));
            }
        }
    }

    pub fn open(&mut self, route: Route, context: &mut Context) {
        self.screen().release_all(context);
        context.live.borrow_mut().set_paused(true);
        context.announcement.clear();
        context.page_changed = true;
        let parked = self.parked.take().filter(|parked| parked.route == route);
        let screen =
            parked.map_or_else(|| self.new_screen(&route, context), |parked| Ok(parked.screen));
        match screen {
            Ok(screen) => {
                let left = std::mem::replace(&mut self.here, Place { route, screen });
                let parks =
                    self.here.route == Route::Settings && matches!(left.route, Route::Play { .. });
                self.parked = parks.then_some(left);
            }
            Err(error) => context.notices.add(error.to_string()),
        }
    }

    fn new_screen(
        &self,
        route: &Route,
        context: &mut Context,
    ) -> Result<Box<dyn Screen>, SetupError> {
        Ok(match *route {
            Route::Home => Box::new(HomeScreen),
            Route::Custom => Box::<CustomScreen>::default(),
            Route::Play { mode, seed } => Box::new(PlayScreen::start(mode, seed, context)?),
            Route::Settings => {
                let from_game = matches!(self.here.route, Route::Play { .. });
                Box::new(SettingsScreen::new(if from_game {
                    self.here.route.clone()
                } else {
                    Route::Home
                })?)
            }
        })
    }
}
