//! What the page shows.

use super::App;
use crate::play::LiveGame;
use crate::ui::chooser::Chooser;
use crate::ui::settings::Settings;
use crate::ui::stage::Canvas;
use crate::ui::{Device, Node, ScreenName, Tree};
use crate::view::{Motion, Picture, Scene, Strings};

impl App {
    /// The menus, if they may have changed since this was last called.
    pub fn page(&mut self) -> Option<Tree> {
        std::mem::take(&mut self.page_changed).then(|| self.whole_page().finish())
    }

    fn whole_page(&self) -> Node {
        let env = &self.env;
        let theme = &env.look.theme;
        let variables = theme.variables().into_iter();
        variables
            .fold(Node::new("page"), |page, (name, color)| page.style("root", name, color))
            .style("root", "color-scheme", theme.scheme)
            .attribute("root", "lang", env.strings.locale().tag)
            .attribute("root", "data-theme", theme.name)
            .attribute("root", "data-screen", self.screen_name())
            .attribute("root", "data-moving", env.motion() == Motion::Full)
            .attribute("root", "data-pad", env.device == Device::Pad)
            .attribute("theme-color", "content", theme.ground)
            .children("screen", [self.navigator.screen().page(env)])
            .children("chooser", self.chooser.as_ref().map(Chooser::node))
            .children("notices", self.notices.nodes())
            .text("announcement", &self.announcement)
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
