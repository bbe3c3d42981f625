//! What every screen can read. Only the app changes it.

use super::frames::Frames;
use super::input::{HeldKeys, KeyLabels};
use super::library::{Entry, Library};
use super::settings::{EffectsLevel, Settings};
use super::{Device, TextFiles};
use crate::view::{Locale, Look, Motion, Strings, figures};

pub const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// How many minutes the local time is ahead of UTC.
#[derive(Clone, Copy, Debug)]
pub enum TimeZone {
    Fixed(i32),
    /// By the date, since daylight saving changes it.
    Varying(fn(u64) -> i32),
}

impl Default for TimeZone {
    fn default() -> Self {
        Self::Fixed(0)
    }
}

/// What the browser says about itself at the start.
#[derive(Clone, Debug, Default)]
pub struct Browser {
    /// The player's languages, most wanted first.
    pub languages: Vec<String>,
    /// Whether the main pointer is a finger.
    pub is_touch: bool,
    /// Whether the system asks for less motion.
    pub reduces_motion: bool,
    /// The page's own address, without its fragment.
    pub address: String,
    pub time_zone: TimeZone,
    /// Whether local storage refused to be read.
    pub denies_storage: bool,
    /// The saved settings, if there are any.
    pub settings: Option<String>,
    /// The entries of local storage that hold saved games.
    pub saves: Vec<Entry>,
    /// Learn's, as it is stored.
    pub progress: Option<String>,
}

impl Browser {
    /// The language that the page will start in.
    pub fn first_locale(&self) -> Locale {
        self.locale_for(&Settings::stored(self.settings.as_deref()))
    }

    /// The language that the settings name, or else the first of the browser's own that we have.
    pub(super) fn locale_for(&self, settings: &Settings) -> Locale {
        Locale::best_for(
            [&settings.language].into_iter().chain(&self.languages).map(String::as_str),
        )
    }
}

#[derive(Debug)]
pub struct Env {
    /// In whole milliseconds, so that the game's clock never depends on how they were summed.
    pub now: f64,
    /// In milliseconds from 1970.
    pub date: u64,
    pub browser: Browser,
    pub frames: Frames,
    pub settings: Settings,
    pub text_files: TextFiles,
    /// What those files say.
    pub strings: Strings,
    /// The settings' theme and colours, worked out once.
    pub look: Look,
    /// What the player used last.
    pub device: Device,
    pub held: HeldKeys,
    pub labels: KeyLabels,
    pub library: Library,
}

impl Env {
    /// With the default settings, and no date yet.
    pub fn new(now: f64, browser: Browser, text_files: TextFiles, library: Library) -> Self {
        let settings = Settings::default();
        Self {
            now,
            date: 0,
            device: if browser.is_touch { Device::Touch } else { Device::Keyboard },
            browser,
            frames: Frames::new(now),
            look: settings.look(),
            settings,
            strings: text_files.strings(),
            text_files,
            held: HeldKeys::default(),
            labels: KeyLabels::default(),
            library,
        }
    }

    /// The UTC date, in days from 1970.
    pub fn today(&self) -> u32 {
        (self.date / DAY_MS) as u32
    }

    /// A date as the player's clock showed it, in milliseconds from 1970.
    pub fn local(&self, date: u64) -> u64 {
        let minutes = match self.browser.time_zone {
            TimeZone::Fixed(minutes) => minutes,
            TimeZone::Varying(minutes_at) => minutes_at(date),
        };
        date.saturating_add_signed(i64::from(minutes) * 60_000)
    }

    /// The player's own date, for the name of a file.
    pub fn date_text(&self) -> String {
        figures::date((self.local(self.date) / DAY_MS) as u32)
    }

    /// How much the player wants to move.
    pub fn motion(&self) -> Motion {
        self.settings.motion(self.browser.reduces_motion)
    }

    /// Whether the effects are left to us, and the device has lately been dropping frames.
    pub fn is_sparing(&self) -> bool {
        self.frames.is_strained() && self.settings.effects == EffectsLevel::Auto
    }
}
