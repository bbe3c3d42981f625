//! What the page shows.

use super::App;
use super::backdrop::level_step;
use crate::play::LiveGame;
use crate::ui::chooser::Chooser;
use crate::ui::env::DAY_MS;
use crate::ui::settings::Settings;
use crate::ui::stage::Canvas;
use crate::ui::{Command, Device, Node, Route, ScreenName, Tree};
use crate::view::sound::Tune;
use crate::view::{Motion, Picture, Postcard, Scene, Strings, Theme, figures};

impl App {
    /// The menus, if they may have changed since this was last called.
    pub fn page(&mut self) -> Option<Tree> {
        std::mem::take(&mut self.page_changed).then(|| self.whole_page().finish())
    }

    /// With the accent of the game on show.
    fn theme(&self) -> Theme {
        let theme = self.env.look.theme;
        self.backdrop.emblem.map_or(theme, |emblem| theme.with_accent_of(emblem))
    }

    /// The command that saves the result on show as a picture.
    pub(super) fn postcard(&self) -> Option<Command> {
        let (screen, env) = (self.navigator.screen(), &self.env);
        let board = screen.picture(Canvas::named("main", Postcard::BOARD), env)?;
        let date = figures::local_date((env.local(env.date) / DAY_MS) as u32);
        let picture = Box::new(screen.postcard(env)?.around(board, &self.theme(), &date));
        Some(Command::SavePicture {
            name: format!("fourfall-{}.png", env.date_text()),
            picture,
            skin: env.settings.skin,
        })
    }

    fn whole_page(&self) -> Node {
        let env = &self.env;
        let theme = self.theme();
        let variables = theme.variables().into_iter();
        variables
            .fold(self.backdrop.fill(Node::new("page")), |page, (name, color)| {
                page.style("root", name, color)
            })
            .style("root", "color-scheme", theme.scheme)
            .attribute("root", "lang", env.strings.locale().tag)
            .attribute("root", "data-theme", theme.name)
            .attribute("root", "data-moving", env.motion() == Motion::Full)
            .attribute("root", "data-embed", matches!(self.navigator.route(), Route::Embed(_)))
            .attribute("whole-game", "href", self.navigator.route().unembedded())
            .attribute("root", "data-pad", env.device == Device::Pad)
            .attribute("theme-color", "content", theme.ground)
            .children("screen", [self.navigator.screen().page(env)])
            .children("chooser", self.chooser.as_ref().map(Chooser::node))
            .children("notices", self.notices.nodes())
            .text("announcement", &self.announcement)
            // Last, so that whoever waits for it finds the screen whole.
            .attribute("root", "data-screen", self.screen_name())
    }

    /// Whether the device is short of time, and a frame should do as little as it can.
    pub fn is_sparing(&self) -> bool {
        self.env.is_sparing()
    }

    /// Whether any picture may have changed since this was last called.
    pub fn pictures_changed(&mut self) -> bool {
        std::mem::take(&mut self.picture_changed)
    }

    /// What the canvas with this `data-stage` shows, at a size in device pixels.
    pub fn picture(&self, stage: &str, size: (i32, i32)) -> Option<Picture> {
        self.navigator.screen().picture(Canvas::named(stage, size), &self.env)
    }

    pub fn screen_name(&self) -> ScreenName {
        self.navigator.screen().name()
    }

    pub(super) fn is_playing(&self) -> bool {
        matches!(self.screen_name(), ScreenName::Countdown | ScreenName::Playing)
    }

    /// While there should be music, whether it should hurry.
    pub fn music(&self) -> Option<bool> {
        let is_playing = self.screen_name() == ScreenName::Playing;
        is_playing.then(|| Scene::is_dangerous(self.game().game()))
    }

    /// The tune for the game on show, and the level that it is played at.
    pub fn tune(&self) -> (Tune, u32) {
        let game = self.game().game();
        (Tune::for_group(game.objective().group), game.level() / level_step(game))
    }

    /// The player's game on screen, which scripts reach as `window.tetris`.
    pub fn game(&self) -> &LiveGame {
        self.navigator.game()
    }

    pub fn game_mut(&mut self) -> &mut LiveGame {
        self.navigator.game_mut()
    }

    pub fn settings(&self) -> &Settings {
        &self.env.settings
    }

    /// The texts of the language in force.
    pub fn strings(&self) -> &Strings {
        &self.env.strings
    }
}
