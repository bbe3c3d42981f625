//! What every screen can read and ask for.

use std::cell::RefCell;
use std::rc::Rc;

use super::frames::Frames;
use super::input::{HeldKeys, KeyLabels};
use super::notices::Notices;
use super::records::{History, Saves};
use super::settings::{Settings, fields};
use super::{Command, Device, Extras, Route};
use crate::bot::Situation;
use crate::play::LiveGame;
use crate::view::{Language, Look, Motion, Strings};

pub(super) const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// The game on screen, which the page shares with scripts as `window.tetris`.
pub type SharedGame = Rc<RefCell<LiveGame>>;

/// What the browser says about itself at the start.
#[derive(Clone, Debug, Default)]
pub struct Environment {
    /// The player's languages, most wanted first.
    pub languages: Vec<String>,
    /// Whether the main pointer is a finger.
    pub touch: bool,
    /// Whether the system asks for less motion.
    pub reduced_motion: bool,
    /// The saved settings, if there are any.
    pub settings: Option<String>,
    /// The entries of local storage that hold saved games.
    pub saves: Vec<(String, String)>,
    /// The page's own address, without its fragment.
    pub address: String,
    /// How far the local time is ahead of UTC.
    pub utc_offset_minutes: i32,
    /// Whether local storage refused to be read.
    pub storage_denied: bool,
}

#[derive(Debug)]
pub(super) struct Context {
    /// In whole milliseconds, so that the game's clock never depends on how they were summed.
    pub now: f64,
    /// The date, in milliseconds from 1970.
    pub date: u64,
    pub frames: Frames,
    pub live: SharedGame,
    pub environment: Environment,
    pub settings: Settings,
    pub strings: Strings,
    pub look: Look,
    pub motion: Motion,
    /// What the player used last.
    pub device: Device,
    pub held: HeldKeys,
    pub labels: KeyLabels,
    pub notices: Notices,
    pub extras: Option<&'static Extras>,
    /// A backup or a fumen that waits for the extras.
    pub waiting_text: Option<String>,
    pub history: History,
    pub saves: Saves,
    /// The id of the saved game that the next route is to resume.
    pub resume: Option<String>,
    /// A game for the next screen to play on.
    pub handover: Option<LiveGame>,
    /// The latest replay from storage or a file, by its id.
    pub fetched: Option<(String, Option<String>)>,
    /// For screen readers.
    pub announcement: String,
    /// Whether the menus need drawing again.
    pub page_changed: bool,
    /// Whether the canvases do, apart from that.
    pub picture_changed: bool,
    /// Where a screen has asked to go.
    pub destination: Option<Route>,
    /// The address that the screen on show has asked to have.
    pub new_address: Option<Route>,
    /// The practice board as it was left.
    pub last_board: Route,
    /// A moment of a review for the practice board to set, and the way back to it.
    pub challenge: Option<(Situation, Route)>,
    pub commands: Vec<Command>,
}

impl Context {
    pub fn new(
        now: f64,
        mut environment: Environment,
        live: SharedGame,
        extras: Option<&'static Extras>,
    ) -> Self {
        let stored = environment.settings.take();
        let mut context = Self {
            now,
            date: 0,
            frames: Frames::new(now),
            live,
            settings: Settings::default(),
            strings: strings(Language::ENGLISH, extras),
            look: Look::default(),
            motion: Motion::Off,
            device: if environment.touch { Device::Touch } else { Device::Keyboard },
            environment,
            held: HeldKeys::default(),
            labels: KeyLabels::default(),
            notices: Notices::default(),
            extras,
            waiting_text: None,
            history: History::default(),
            saves: Saves::default(),
            resume: None,
            handover: None,
            fetched: None,
            announcement: String::new(),
            page_changed: true,
            picture_changed: true,
            destination: None,
            new_address: None,
            last_board: Route::Board(String::new()),
            challenge: None,
            commands: vec![Command::LoadRecords],
        };
        context.load_settings(stored.as_deref());
        if context.environment.storage_denied {
            context.notify("notice.storageDenied");
        }
        for (key, text) in std::mem::take(&mut context.environment.saves) {
            context.saves.set(key, Some(text));
        }
        context.tidy_saves();
        context
    }

    /// The UTC date, in days from 1970.
    pub fn today(&self) -> u32 {
        (self.date / DAY_MS) as u32
    }

    pub fn load_settings(&mut self, stored: Option<&str>) {
        self.settings = stored.map_or_else(Settings::default, Settings::read);
        self.apply_settings();
        if let Some(fault) = self.settings.fault() {
            self.notify(fault);
        }
    }

    /// Makes a change to the settings take effect at once, and saves it.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.apply_settings();
        match self.settings.to_store() {
            Some(entries) => self.commands.push(Command::Store(entries)),
            None => self.notify("notice.settingsNewer"),
        }
    }

    pub fn apply_settings(&mut self) {
        let preferred = self.environment.languages.iter().map(String::as_str);
        let language = Language::best_for(
            [self.settings.text(&fields::LANGUAGE)].into_iter().chain(preferred),
        );
        if language != self.strings.language() {
            self.strings = strings(language, self.extras);
        }
        self.look = self.settings.look();
        self.motion = self.settings.motion(self.environment.reduced_motion);
        self.page_changed = true;
    }

    /// Whether the effects are left to us, and the device has lately been dropping frames.
    pub fn is_sparing(&self) -> bool {
        self.frames.is_strained() && self.settings.text(&fields::EFFECTS) == "auto"
    }

    /// Shows the text with this key as a notice that waits to be seen.
    pub fn notify(&mut self, key: &str) {
        self.notices.add(self.strings.get(key).to_owned(), true);
        self.page_changed = true;
    }

    /// Shows it as one that soon goes by itself.
    pub fn mention(&mut self, key: &str) {
        self.mention_with(key, "");
    }

    pub fn mention_with(&mut self, key: &str, value: &str) {
        self.notices.add(self.strings.fill(key, &[value]), false);
        self.page_changed = true;
    }

    pub fn go(&mut self, route: Route) {
        self.destination = Some(route);
    }
}

fn strings(language: Language, extras: Option<&Extras>) -> Strings {
    Strings::new(language).with(extras.map_or("", |extras| (extras.texts)(language)))
}
