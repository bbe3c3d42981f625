//! What the app asks of a screen.

use crate::play::{Detected, LiveGame};
use crate::ui::action::Action;
use crate::ui::env::Env;
use crate::ui::input::Press;
use crate::ui::navigator::Bookmark;
use crate::ui::out::Out;
use crate::ui::stage::Canvas;
use crate::ui::{Command, FocusedControl, Input, Node, Pointer, Route, ScreenName};
use crate::view::{Picture, Postcard};

/// A screen owns its state, reads the [`Env`], and writes what it wants into the [`Out`].
pub trait Screen: Dispatch {
    fn name(&self) -> ScreenName;

    fn page(&self, env: &Env) -> Node;

    fn picture(&self, _canvas: Canvas, _env: &Env) -> Option<Picture> {
        None
    }

    /// The words of its result, to save as a picture.
    fn postcard(&self, _env: &Env) -> Option<Postcard> {
        None
    }

    /// What Back, Forward and a reload need to bring it back as it is. Taken whenever the page changes.
    fn bookmark(&self, _env: &Env) -> Option<Bookmark> {
        None
    }

    /// The player's game on it, which scripts may read and drive between messages.
    fn game(&self) -> Option<&LiveGame> {
        None
    }

    fn game_mut(&mut self) -> Option<&mut LiveGame> {
        None
    }

    /// `dt` milliseconds have passed. This comes before every message.
    fn advance(&mut self, _dt: f64, _env: &Env, _out: &mut Out) {}

    /// Offers it a key or button. Returns whether it took it; if not, the press works the menu.
    fn on_press(&mut self, _press: &Press, _env: &Env, _out: &mut Out) -> bool {
        false
    }

    /// Whether it wants a key that was pressed in a form control, which otherwise keeps its keys.
    fn claims_key(&self, _focused: &FocusedControl, _code: &str, _env: &Env) -> bool {
        false
    }

    /// Whether Ctrl+Z is to press its `undo`, whatever those keys are bound to.
    fn has_undo(&self) -> bool {
        false
    }

    fn on_release(&mut self, input: &Input) {
        if let Some(game) = self.game_mut() {
            game.release(&input.source());
        }
    }

    /// Lets go of every key and finger.
    fn release_all(&mut self) {}

    fn on_pointer(&mut self, _pointer: Pointer, _env: &Env, _out: &mut Out) {}

    /// Focus moved to the element with this id.
    fn on_focus(&mut self, _id: &str, _env: &Env, _out: &mut Out) {}

    /// The window lost focus, or was hidden.
    fn on_blur(&mut self) {}

    /// Offers it what was pasted or dropped on the page. Returns whether it took it.
    fn on_paste(&mut self, _pasted: &Detected, _env: &Env, _out: &mut Out) -> bool {
        false
    }

    /// The worker that it started said this, or with `None`, failed.
    fn on_worker(&mut self, _said: Option<&str>, _env: &Env, _out: &mut Out) {}

    /// The same for the desk's worker. One that fails after its screen has gone must not be asked again.
    fn on_desk(&mut self, said: Option<&str>, _env: &Env, out: &mut Out) {
        if said.is_none() {
            out.command(Command::StopDesk);
        }
    }

    /// The answer to a [`Command::FetchGame`](crate::ui::Command::FetchGame).
    fn on_stored_replay(&mut self, _id: &str, _replay: &str, _env: &Env, _out: &mut Out) {}

    /// One of Learn's files has come: its name, and from the next line on, its text if it could be had.
    fn on_content(&mut self, _given: String, _out: &mut Out) {}

    /// The online worker said this, or with `None`, failed.
    fn on_online(&mut self, _said: Option<&str>, _env: &Env, _out: &mut Out) {}

    /// Catches up with its games' events. This comes after every message.
    fn after_update(&mut self, _env: &Env, _out: &mut Out) {}

    /// The browser's Back or Forward was pressed. Returns whether it stays, to warn the player first.
    fn asks_before_leaving(&mut self, _out: &mut Out) -> bool {
        false
    }

    /// If it goes on unseen while the player is at `route`, the address that brings it back.
    fn address_while_at(&self, _route: &Route) -> Option<&Route> {
        None
    }

    /// It goes on unseen from now on, or is on show again.
    fn set_away(&mut self, _is_away: bool, _out: &mut Out) {}

    /// It is on show again, after waiting while the player visited the settings.
    fn on_return(&mut self, _env: &Env, _out: &mut Out) {}

    /// It is about to be dropped.
    fn before_close(&mut self, _env: &Env, _out: &mut Out) {}
}

/// What a screen's buttons and form controls ask of it.
pub trait Actions {
    type Button: Action;
    type Edit: Action;

    fn on_button(&mut self, _button: Self::Button, _env: &Env, _out: &mut Out) {}

    fn on_edit(&mut self, _edit: Self::Edit, _env: &Env, _out: &mut Out) {}
}

/// Reads the page's texts into a screen's own [`Actions`], whatever their types.
pub trait Dispatch {
    fn dispatch_button(&mut self, text: &str, env: &Env, out: &mut Out);

    fn dispatch_edit(&mut self, name: &str, value: &str, env: &Env, out: &mut Out);
}

impl<S: Actions> Dispatch for S {
    fn dispatch_button(&mut self, text: &str, env: &Env, out: &mut Out) {
        if let Some(button) = S::Button::from_button(text) {
            self.on_button(button, env, out);
        }
    }

    fn dispatch_edit(&mut self, name: &str, value: &str, env: &Env, out: &mut Out) {
        if let Some(edit) = S::Edit::parse(name, value) {
            self.on_edit(edit, env, out);
            out.redraw();
        }
    }
}

actions! {
    /// What the app does itself, on any screen.
    pub enum AnywhereAction {
        Go(Route) = "go",
        Back = "back",
        /// Go on with the saved game that has this id.
        Continue(String) = "saved",
        /// Close the notice with this index.
        Dismiss(usize) = "dismiss",
        /// Open the pasted thing with this index.
        Choose(usize) = "choose",
        ChooseNone = "choose-none",
        PickFile = "open",
        PickFolder = "open-folder",
        ToggleMute = "mute",
        SavePicture = "picture",
    }
}
