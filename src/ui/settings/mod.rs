//! The player's settings. Code reads them as [`Values`]; [`fields`] has their forms and limits.

mod bindings;
mod custom;
mod field;
pub mod fields;
pub mod rule_fields;
mod speeds;
mod stored;
mod values;

use std::ops::Deref;

use serde_json::{Map, Value};

pub use bindings::{Bindings, SEATS};
pub use field::{Field, Kind, Section, Unit, parse_decimal};
pub use speeds::{parse_speeds, speed_texts};
pub use stored::STORAGE_KEY;
pub use values::{EffectsLevel, GoalKind, TouchControls, Values};

use crate::engine::{GameSetup, Habits, Handling};
use crate::formats::object;
use crate::view::{Color, Figure, Look, Motion, Theme};

/// Every setting's value. Each one is valid: a value is checked on its way in.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// Only what the player has set, so that a better default reaches everyone else.
    chosen: Map<String, Value>,
    /// The same, with the defaults for the rest.
    values: Values,
    /// Which keys and buttons do what.
    pub bindings: Bindings,
    /// The keys of two players at one keyboard.
    pub seats: [Bindings; 2],
    trouble: Option<stored::Trouble>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            values: values_with(&Map::new()),
            chosen: Map::new(),
            bindings: Bindings::default(),
            seats: [Some(0), Some(1)].map(Bindings::usual),
            trouble: None,
        }
    }
}

impl Deref for Settings {
    type Target = Values;

    fn deref(&self) -> &Values {
        &self.values
    }
}

fn values_with(chosen: &Map<String, Value>) -> Values {
    let mut all = Map::new();
    for field in fields::all() {
        let value = chosen.get(field.name).cloned().unwrap_or_else(|| field.default_value());
        all.insert(field.name.to_owned(), value);
    }
    object(&Value::Object(all)).expect("each value has a row, which checks its type")
}

impl Settings {
    /// The keys of a seat, or with none, of a solo player.
    pub fn keys(&self, seat: Option<usize>) -> &Bindings {
        seat.map_or(&self.bindings, |seat| &self.seats[seat])
    }

    /// The same, to change.
    pub fn keys_mut(&mut self, seat: Option<usize>) -> &mut Bindings {
        match seat {
            Some(seat) => &mut self.seats[seat],
            None => &mut self.bindings,
        }
    }

    /// A field's value, if the player has set one.
    pub fn chosen(&self, field: &Field) -> Option<&Value> {
        self.chosen.get(field.name)
    }

    /// A field's value, for its form.
    pub fn value(&self, field: &Field) -> Value {
        let value = self.chosen(field).cloned().or_else(|| self.usual_rule(field));
        value.unwrap_or_else(|| field.default_value())
    }

    /// A field's text; empty unless the player has set one.
    pub fn text(&self, field: &Field) -> &str {
        self.chosen(field).and_then(Value::as_str).unwrap_or_default()
    }

    pub fn is_on(&self, field: &Field) -> bool {
        self.value(field) == true
    }

    /// Sets a field, or with no value or a bad one, puts it back to its default.
    pub fn set(&mut self, field: &Field, value: Option<Value>) {
        match value.filter(|value| field.takes(value)) {
            Some(value) => _ = self.chosen.insert(field.name.to_owned(), value),
            None => self.forget(field.name),
        }
        self.values = values_with(&self.chosen);
    }

    /// `Map::remove` would add 2 KB to the first download.
    fn forget(&mut self, name: &str) {
        let chosen = std::mem::take(&mut self.chosen);
        self.chosen.extend(chosen.into_iter().filter(|(own, _)| own != name));
    }

    pub fn handling(&self) -> Handling {
        Handling {
            das_ms: self.das,
            arr_ms: self.arr,
            soft_drop: self.soft_drop,
            dcd_ms: self.dcd,
            drop_guard_ms: self.drop_guard,
        }
    }

    pub fn habits(&self) -> Habits {
        Habits { turn_on_entry: self.irs, hold_on_entry: self.ihs, cancels_das: self.cancel_das }
    }

    /// Gives a game that is about to start the player's handling.
    pub fn equip(&self, setup: &mut GameSetup) {
        setup.handling = self.handling();
        setup.habits = self.habits();
    }

    /// The figure that the player has put in each place beside the board, if any.
    pub fn figures(&self) -> impl Iterator<Item = Option<Figure>> {
        fields::FIGURES.iter().map(|field| self.text(field).parse().ok())
    }

    pub fn set_handling(&mut self, handling: Handling) {
        self.set(&fields::DAS, Some(handling.das_ms.into()));
        self.set(&fields::ARR, Some(handling.arr_ms.into()));
        self.set(&fields::SOFT_DROP, Some(handling.soft_drop.into()));
        self.set(&fields::DCD, Some(handling.dcd_ms.into()));
        self.set(&fields::DROP_GUARD, Some(handling.drop_guard_ms.into()));
    }

    pub(crate) fn set_habits(&mut self, habits: Habits) {
        self.set(&fields::IRS, Some(<&str>::from(habits.turn_on_entry).into()));
        self.set(&fields::IHS, Some(<&str>::from(habits.hold_on_entry).into()));
        self.set(&fields::CANCEL_DAS, Some(habits.cancels_das.into()));
    }

    /// How games are drawn. A piece's colour has no default of its own, but the theme's.
    pub fn look(&self) -> Look {
        let theme = Theme::ALL.into_iter().find(|theme| theme.name == self.theme);
        let mut theme = theme.unwrap_or(Theme::DARK);
        for (color, field) in theme.palette.pieces.iter_mut().zip(&fields::COLOURS) {
            let chosen = self.chosen(field).and_then(Value::as_str).and_then(Color::parse);
            *color = chosen.unwrap_or(*color);
        }
        Look { theme, ghost: self.ghost, grid: self.grid }
    }

    /// How much moves, given whether the system asks for less.
    pub fn motion(&self, is_reduced: bool) -> Motion {
        match self.effects {
            EffectsLevel::Off => Motion::Off,
            EffectsLevel::Auto if is_reduced => Motion::Off,
            EffectsLevel::Low => Motion::Low,
            EffectsLevel::Auto | EffectsLevel::Full => Motion::Full,
        }
    }

    /// The gains of the effects and of the music, from 0 to 1.
    pub fn volumes(&self) -> [f32; 2] {
        let gain = |percent| if self.mute { 0.0 } else { percent as f32 / 100.0 };
        [gain(self.effects_volume), gain(self.music_volume)]
    }
}
