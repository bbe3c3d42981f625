//! The player's settings. Code reads them as [`Values`]; [`fields`] has their forms and limits.

mod bindings;
mod field;
pub mod fields;
mod speeds;
mod stored;
mod values;

use std::ops::Deref;

use serde::Deserialize;
use serde_json::{Map, Value};

pub use bindings::{Bindings, SEATS};
pub use field::{Field, Kind, Section, Unit, parse_decimal};
pub use speeds::parse_speeds;
pub use stored::STORAGE_KEY;
pub use values::{EffectsLevel, GoalKind, TouchControls, Values};

use crate::engine::{GameMode, GameSetup, Goal, Gravity, Handling};
use crate::view::{Color, Look, Motion, Theme};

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
    for field in fields::sections().flat_map(|section| section.fields) {
        let value = chosen.get(field.name).cloned().unwrap_or_else(|| field.default_value());
        all.insert(field.name.to_owned(), value);
    }
    Values::deserialize(&Value::Object(all)).expect("each value has a row, which checks its type")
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
        self.chosen(field).cloned().unwrap_or_else(|| field.default_value())
    }

    /// Sets a field, or with no value or a bad one, puts it back to its default.
    pub fn set(&mut self, field: &Field, value: Option<Value>) {
        match value.filter(|value| field.takes(value)) {
            Some(value) => self.chosen.insert(field.name.to_owned(), value),
            None => self.chosen.remove(field.name),
        };
        self.values = values_with(&self.chosen);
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

    pub fn set_handling(&mut self, handling: Handling) {
        self.set(&fields::DAS, Some(handling.das_ms.into()));
        self.set(&fields::ARR, Some(handling.arr_ms.into()));
        self.set(&fields::SOFT_DROP, Some(handling.soft_drop.into()));
        self.set(&fields::DCD, Some(handling.dcd_ms.into()));
        self.set(&fields::DROP_GUARD, Some(handling.drop_guard_ms.into()));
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

    /// The custom game. It is a Marathon, so that it climbs its speed table.
    pub fn custom_game(&self, seed: u32) -> GameSetup {
        let mut setup = GameSetup::new(GameMode::Marathon, seed);
        setup.level = self.level;
        setup.objective.goal = match self.goal {
            GoalKind::Lines => Some(Goal::Lines(self.goal_lines)),
            GoalKind::Time => Some(Goal::TimeMs(self.goal_seconds * 1000)),
            GoalKind::None => None,
        };
        let rules = &mut setup.rules;
        rules.width = self.width;
        rules.height = self.height;
        rules.rotation = self.rotation;
        rules.gravity = parse_speeds(&self.speeds).unwrap_or_else(Gravity::guideline);
        rules.lock.delay_ms = self.lock_delay;
        rules.previews = self.previews;
        rules.hold = self.hold;
        setup
    }
}
