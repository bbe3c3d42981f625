//! Settings that are looked up by their field, and hold `Json`.

use super::message::pairs;
use crate::compat::engine::Setup;
use crate::compat::json::{Json, from_value, to_value};
use crate::engine::Handling;
use crate::ui::settings as current;
pub use crate::ui::settings::{
    Bindings, Field, Kind, SEATS, STORAGE_KEY, Section, Unit, fields, parse_decimal,
};
use crate::view::{Look, Motion};

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// Its keys are out of date once the caller changes those below.
    current: current::Settings,
    /// What the player has set, to lend out.
    chosen: Vec<(&'static str, Json)>,
    pub bindings: Bindings,
    pub seats: [Bindings; 2],
}

impl Default for Settings {
    fn default() -> Self {
        Self::of(current::Settings::default())
    }
}

impl Settings {
    pub(super) fn of(current: current::Settings) -> Self {
        let all = fields::all();
        Self {
            chosen: all
                .filter_map(|field| Some((field.name, from_value(current.chosen(field)?))))
                .collect(),
            bindings: current.bindings.clone(),
            seats: current.seats.clone(),
            current,
        }
    }

    pub(super) fn stands_for(&self, settings: &current::Settings) -> bool {
        self.current == *settings
    }

    fn with_keys(&self) -> current::Settings {
        let mut settings = self.current.clone();
        settings.bindings = self.bindings.clone();
        settings.seats = self.seats.clone();
        settings
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut current::Settings) -> T) -> T {
        let mut settings = self.with_keys();
        let answer = change(&mut settings);
        *self = Self::of(settings);
        answer
    }

    pub fn keys(&self, seat: Option<usize>) -> &Bindings {
        seat.map_or(&self.bindings, |seat| &self.seats[seat])
    }

    pub fn keys_mut(&mut self, seat: Option<usize>) -> &mut Bindings {
        seat.map_or(&mut self.bindings, |seat| &mut self.seats[seat])
    }

    pub fn own(&self, field: &Field) -> Option<&Json> {
        self.chosen.iter().find(|&&(name, _)| name == field.name).map(|(_, value)| value)
    }

    pub fn set(&mut self, field: &Field, value: Option<Json>) {
        self.change(|settings| settings.set(field, value.as_ref().map(to_value)));
    }

    pub fn number(&self, field: &Field) -> u32 {
        self.current.value(field).as_u64().unwrap_or(0) as u32
    }

    pub fn is_on(&self, field: &Field) -> bool {
        self.current.value(field) == true
    }

    pub fn text(&self, field: &Field) -> &str {
        let default = || field.choices().first().copied().unwrap_or_default();
        self.own(field).and_then(Json::text).unwrap_or_else(default)
    }

    pub fn handling(&self) -> Handling {
        self.current.handling()
    }

    pub fn set_handling(&mut self, handling: Handling) {
        self.change(|settings| settings.set_handling(handling));
    }

    pub fn look(&self) -> Look {
        self.current.look()
    }

    pub fn motion(&self, reduced: bool) -> Motion {
        self.current.motion(reduced)
    }

    pub fn volumes(&self) -> [f32; 2] {
        self.current.volumes()
    }

    pub fn custom_game(&self) -> Setup {
        Setup::nearest(&self.current.custom_game(0))
    }

    pub fn read(text: &str) -> Self {
        Self::of(current::Settings::read(text))
    }

    pub fn merge(&mut self, document: &Json) -> bool {
        self.change(|settings| settings.merge(&to_value(document)))
    }

    pub fn fault(&self) -> Option<&'static str> {
        self.current.fault()
    }

    pub fn document(&self) -> Json {
        from_value(&self.with_keys().document())
    }

    pub fn to_store(&self) -> Option<Vec<(String, String)>> {
        self.with_keys().to_store().map(pairs)
    }
}

impl Field {
    pub fn accepts(&self, value: &Json) -> bool {
        self.takes(&to_value(value))
    }

    pub fn parse(&self, text: &str) -> Option<Json> {
        self.read(text).as_ref().map(from_value)
    }
}
