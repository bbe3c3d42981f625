//! The screens. Each takes only its own input.

mod board;
mod controls;
mod countdown;
mod custom;
mod drill;
mod duel;
mod form;
mod hints;
mod home;
mod online;
mod play;
mod race;
mod records;
mod result;
mod review;
mod scoreboard;
mod seats;
mod settings;
mod share;
mod table;
mod unopened;
mod versus;
mod viewer;
mod walkthrough;

pub(super) use board::BoardScreen;
pub(super) use custom::CustomScreen;
pub(super) use drill::DrillScreen;
pub(super) use duel::MatchScreen;
pub(super) use home::HomeScreen;
pub(super) use online::OnlineScreen;
pub(super) use play::PlayScreen;
pub(super) use records::RecordsScreen;
pub(super) use review::ReviewScreen;
pub(super) use settings::SettingsScreen;
pub(super) use unopened::{Unopened, replay_problem};
pub(super) use versus::VersusScreen;
pub(super) use viewer::ViewerScreen;

use super::context::Context;
use super::{Input, Message, Node};
use crate::play::Control;
use crate::view::Picture;

/// A screen, or what stands in for it.
pub(super) type Opened = Result<Box<dyn Screen>, Unopened>;

/// What the app asks of the screen on show.
pub(super) trait Screen {
    /// Its name, which the page carries as `data-screen`.
    fn name(&self, context: &Context) -> &'static str;

    fn page(&self, context: &Context) -> Node;

    /// What its canvas with this `data-stage` shows at this size.
    fn picture(&self, _stage: &str, _size: (i32, i32), _context: &Context) -> Option<Picture> {
        None
    }

    /// `dt` milliseconds have passed. This comes before every message.
    fn advance(&mut self, _dt: f64, _context: &mut Context) {}

    /// Offers it a key or button that went down, or that the system repeated, with its binding.
    /// Returns whether it took it; if not, the input works the menu.
    fn press(&mut self, _press: &Press, _context: &mut Context) -> bool {
        false
    }

    fn release(&mut self, _input: &Input, _context: &mut Context) {}

    /// Lets go of every key.
    fn release_all(&mut self, _context: &mut Context) {}

    /// One of its buttons was pressed.
    fn button(&mut self, _verb: &str, _argument: &str, _context: &mut Context) {}

    /// Offers it text that was pasted or dropped on the page. Returns whether it took it.
    fn take_text(&mut self, _text: &str, _context: &mut Context) -> bool {
        false
    }

    /// Any message that the app has no rule of its own for.
    fn hear(&mut self, _message: &Message, _context: &mut Context) {}

    /// Catches up with its games' events. This comes after every message.
    fn settle(&mut self, _context: &mut Context) {}

    /// It is about to be dropped.
    fn leave(&mut self, _context: &mut Context) {}
}

/// A key or button going down.
pub(super) struct Press {
    pub input: Input,
    /// What it is bound to.
    pub control: Option<Control>,
    /// Whether this is only the system repeating it.
    pub is_repeat: bool,
}
