//! The player's settings. [`fields`] is the one table behind their form, checks and storage.

mod bindings;
mod field;
pub mod fields;
mod stored;

pub use bindings::{Bindings, SEATS};
pub use field::{Field, Kind, Section, Unit, parse_decimal};
pub use stored::STORAGE_KEY;

use crate::engine::{Goal, Gravity, Handling, Mode, Rules, Setup};
use crate::formats::Json;
use crate::rules::Rotation;
use crate::view::{Color, Look, Motion, Theme};

/// Every setting's value. Each one is valid: a value is checked on its way in.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// Only what the player has set, so that a better default reaches everyone else.
    values: Vec<(&'static str, Json)>,
    /// Which keys and buttons do what.
    pub bindings: Bindings,
    /// The keys of two players at one keyboard.
    pub seats: [Bindings; 2],
    trouble: Option<stored::Trouble>,
}

impl Default for Settings {
    fn default() -> Self {
        let seats = [Some(0), Some(1)].map(Bindings::usual);
        Self { values: Vec::new(), bindings: Bindings::default(), seats, trouble: None }
    }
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
    pub fn own(&self, field: &Field) -> Option<&Json> {
        self.values.iter().find(|&&(name, _)| name == field.name).map(|(_, value)| value)
    }

    /// Sets a field, or with no value or a bad one, puts it back to its default.
    pub fn set(&mut self, field: &Field, value: Option<Json>) {
        self.values.retain(|&(name, _)| name != field.name);
        self.values
            .extend(value.filter(|value| field.accepts(value)).map(|value| (field.name, value)));
    }

    /// A number field's value.
    pub fn number(&self, field: &Field) -> u32 {
        let default = if let Kind::Number { default, .. } = field.kind { default } else { 0 };
        self.own(field).and_then(Json::whole).unwrap_or(default)
    }

    /// A toggle's value.
    pub fn is_on(&self, field: &Field) -> bool {
        self.own(field).and_then(Json::bool).unwrap_or(matches!(field.kind, Kind::Toggle(true)))
    }

    /// The value of a choice, or of any other text, which is empty by default.
    pub fn text(&self, field: &Field) -> &str {
        let default = || field.choices().first().copied().unwrap_or_default();
        self.own(field).and_then(Json::text).unwrap_or_else(default)
    }

    /// The handling.
    pub fn handling(&self) -> Handling {
        Handling {
            das_ms: self.number(&fields::DAS),
            arr_ms: self.number(&fields::ARR),
            soft_drop: self.number(&fields::SOFT_DROP),
            dcd_ms: self.number(&fields::DCD),
            drop_guard_ms: self.number(&fields::DROP_GUARD),
        }
    }

    /// Sets all of the handling at once.
    pub fn set_handling(&mut self, handling: Handling) {
        for (field, value) in [
            (&fields::DAS, handling.das_ms),
            (&fields::ARR, handling.arr_ms),
            (&fields::SOFT_DROP, handling.soft_drop),
            (&fields::DCD, handling.dcd_ms),
            (&fields::DROP_GUARD, handling.drop_guard_ms),
        ] {
            self.set(field, Some(value.into()));
        }
    }

    /// How games are drawn.
    pub fn look(&self) -> Look {
        let name = self.text(&fields::THEME);
        let mut theme =
            Theme::ALL.into_iter().find(|theme| theme.name == name).unwrap_or(Theme::DARK);
        for (color, field) in theme.palette.pieces.iter_mut().zip(&fields::COLOURS) {
            *color = Color::parse(self.text(field)).unwrap_or(*color);
        }
        Look { theme, ghost: self.is_on(&fields::GHOST), grid: self.is_on(&fields::GRID) }
    }

    /// How much moves, given whether the system asks for less.
    pub fn motion(&self, reduced: bool) -> Motion {
        match self.text(&fields::EFFECTS) {
            "off" => Motion::Off,
            "auto" if reduced => Motion::Off,
            "low" => Motion::Low,
            _ => Motion::Full,
        }
    }

    /// The gains of the effects and of the music, from 0 to 1.
    pub fn volumes(&self) -> [f32; 2] {
        let muted = self.is_on(&fields::MUTE);
        [&fields::EFFECTS_VOLUME, &fields::MUSIC_VOLUME]
            .map(|field| if muted { 0.0 } else { self.number(field) as f32 / 100.0 })
    }

    /// The custom game. It is a Marathon, so that it climbs its speed table.
    pub fn custom_game(&self) -> Setup {
        let rotation = self.text(&fields::ROTATION);
        let rules = Rules {
            width: self.number(&fields::WIDTH),
            height: self.number(&fields::HEIGHT),
            rotation: Rotation::ALL
                .into_iter()
                .find(|own| own.name() == rotation)
                .unwrap_or_default(),
            gravity: field::parse_speeds(self.text(&fields::SPEEDS))
                .unwrap_or_else(Gravity::guideline),
            goal: match self.text(&fields::GOAL) {
                "lines" => Some(Goal::Lines(self.number(&fields::GOAL_LINES))),
                "time" => Some(Goal::TimeMs(self.number(&fields::GOAL_SECONDS) * 1000)),
                _ => None,
            },
            lock_delay_ms: self.number(&fields::LOCK_DELAY),
            previews: self.number(&fields::PREVIEWS),
            hold: self.is_on(&fields::HOLD),
            ..Rules::of(Mode::Marathon)
        };
        Setup { level: self.number(&fields::LEVEL), rules, ..Setup::new(Mode::Marathon, 0) }
    }
}
