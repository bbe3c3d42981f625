//! The page's logic, driven by messages. It is now private, so that screens can be added freely.

mod desk;
mod message;
mod net;
mod online;
mod route;
pub mod settings;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

pub use message::{Command, Message, Receipt};
pub use net::{NetCommand, NetEvent};
pub use route::{Contest, Opponent, Route};

use self::settings::Settings;
use super::language::Language;
use crate::engine::SetupError;
use crate::play::LiveGame;
use crate::ui;
pub use crate::ui::{
    Device, Fill, Focus, Input, Navigation, PadState, Phase, Pointer, SAVE_PREFIX, Tree as Node,
    Venue,
};
use crate::view::{ENGLISH_SOURCE, Locale, Picture, Strings};

pub type SharedGame = Rc<RefCell<LiveGame>>;

#[derive(Clone, Debug, Default)]
pub struct Environment {
    pub languages: Vec<String>,
    pub touch: bool,
    pub reduced_motion: bool,
    pub settings: Option<String>,
    pub saves: Vec<(String, String)>,
    pub address: String,
    pub utc_offset_minutes: i32,
    pub storage_denied: bool,
}

impl From<Environment> for ui::Browser {
    fn from(environment: Environment) -> Self {
        Self {
            languages: environment.languages,
            is_touch: environment.touch,
            reduces_motion: environment.reduced_motion,
            address: environment.address,
            time_zone: ui::TimeZone::Fixed(environment.utc_offset_minutes),
            denies_storage: environment.storage_denied,
            settings: environment.settings,
            saves: message::entries(environment.saves),
            progress: None,
        }
    }
}

/// An app now has every screen, whether it is given this or not.
#[derive(Debug)]
#[non_exhaustive]
pub struct Extras {}

impl Extras {
    pub const ALL: Option<&Self> = Some(&Self {});
}

pub struct App {
    current: ui::App,
    /// A copy of the game on screen, which the caller may change between updates.
    game: SharedGame,
    settings: Settings,
    strings: Strings,
    /// From a [`Message::Revisited`], for the address that follows it.
    save_id: Option<String>,
    /// The id of the replay last asked for, and that request.
    fetching: Option<(String, ui::RequestId)>,
    /// Whether the latest write, of which a [`Message::StoreFailed`] would tell, was of a game.
    was_saving: bool,
    desk: desk::LocalDesk,
    online: online::LocalOnline,
}

impl App {
    pub fn new(
        now: f64,
        environment: Environment,
        _extras: Option<&'static Extras>,
    ) -> Result<Self, SetupError> {
        let browser = ui::Browser::from(environment);
        let locale = browser.first_locale();
        let text_files = ui::TextFiles {
            is_translation_cut: false,
            english: Some(ENGLISH_SOURCE.to_owned()),
            translation: translation(locale).map(|source| (locale, source.to_owned())),
        };
        let current = ui::App::new(now, browser, text_files)?;
        Ok(Self {
            game: Rc::new(RefCell::new(current.game().clone())),
            settings: Settings::of(current.settings().clone()),
            strings: strings(current.strings().locale()),
            current,
            save_id: None,
            fetching: None,
            was_saving: false,
            desk: Default::default(),
            online: Default::default(),
        })
    }

    pub fn hand_over(&mut self) -> Vec<Option<String>> {
        let is_unsaved = self.current.has_failed_to_store();
        vec![is_unsaved.then(|| self.settings.document().to_string()), None, None, None]
    }

    pub fn take_over(parcel: Vec<Option<String>>) -> Vec<Message> {
        let Ok([settings, text, id, replay]) = <[_; 4]>::try_from(parcel) else {
            return Vec::new();
        };
        let settings = settings.map(|text| Message::SettingsChanged(Some(text)));
        let text = text.map(|text| Message::Opened(Ok(text)));
        [settings, text, id.map(|id| Message::Fetched(id, replay))].into_iter().flatten().collect()
    }

    pub fn set_date(&mut self, date: f64) {
        self.current.set_date(date);
        self.online.date = date as u64;
    }

    pub fn update(&mut self, at: f64, message: Message) -> Vec<Command> {
        let mut commands = Vec::new();
        let Some(message) = self.current_message(message, &mut commands) else { return commands };
        std::mem::swap(self.current.game_mut(), &mut self.game.borrow_mut());
        commands.extend(self.deliver(at, message));
        for message in self.online.tick(at, &mut commands) {
            commands.extend(self.deliver(at, message));
        }
        self.game.replace(self.current.game().clone());
        if !self.settings.stands_for(self.current.settings()) {
            self.settings = Settings::of(self.current.settings().clone());
        }
        if self.strings.locale() != self.current.strings().locale() {
            self.strings = strings(self.current.strings().locale());
        }
        commands
    }

    fn deliver(&mut self, at: f64, message: ui::Message) -> Vec<Command> {
        let mut commands = Vec::new();
        let mut messages = VecDeque::from_iter(match message {
            ui::Message::Worker(said) => self.on_worker(said, &mut commands),
            other => Some(other),
        });
        while let Some(message) = messages.pop_front() {
            for command in self.current.update(at, message) {
                self.online.on_command(&command, &mut commands);
                match &command {
                    ui::Command::AskDesk(order) => {
                        let replies = self.desk.on_order(order, &mut commands);
                        messages.extend(replies.into_iter().map(Some).map(ui::Message::Desk));
                    }
                    ui::Command::StartWorker | ui::Command::StopWorker => {
                        self.desk.give_up_worker()
                    }
                    _ => messages.extend(own_answer(&command)),
                }
                commands.extend(self.released_command(command));
            }
        }
        commands
    }

    pub fn page(&mut self) -> Option<Node> {
        self.current.page()
    }

    pub fn is_sparing(&self) -> bool {
        self.current.is_sparing()
    }

    pub fn pictures_changed(&mut self) -> bool {
        self.current.pictures_changed()
    }

    pub fn picture(&self, stage: &str, size: (i32, i32)) -> Option<Picture> {
        self.current.picture(stage, size)
    }

    pub fn screen_name(&self) -> &'static str {
        self.current.screen_name().into()
    }

    pub fn music(&self) -> Option<bool> {
        self.current.music()
    }

    pub fn game(&self) -> &SharedGame {
        &self.game
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn strings(&self) -> &Strings {
        &self.strings
    }
}

/// The answer to a command that a released caller does not know.
fn own_answer(command: &ui::Command) -> Option<ui::Message> {
    Some(match command {
        &ui::Command::FetchTranslation(locale) => {
            ui::Message::Translation { locale, source: translation(locale).map(str::to_owned) }
        }
        &ui::Command::FetchContent(content) => ui::Message::Content { content, text: None },
        ui::Command::GoBack(route) => ui::Message::Routed {
            fragment: route.to_string(),
            mark: Some(ui::Mark::default().text()),
        },
        ui::Command::Delete { id } => ui::Message::Deleted { id: id.clone(), replay: None },
        ui::Command::WakeSoon => ui::Message::Woken,
        _ => return None,
    })
}

fn translation(locale: Locale) -> Option<&'static str> {
    (locale.tag == "zh-Hans").then_some(include_str!("../../../www/lang/zh-Hans.ftl"))
}

fn strings(locale: Locale) -> Strings {
    let language = Language::of(locale);
    Strings::new(language).with(language.more())
}
