//! The table of settings: each one's name, default and limits, and the forms that show them.
#![expect(missing_docs, reason = "each setting is described by its label in www/lang")]

use strum::VariantNames;

use super::rule_fields::{CLASSIC_LEVEL, FURTHER, INVISIBLE, MASTER_LEVEL, RULE_SET};
use super::{EffectsLevel, Field, GoalKind, Kind, Section, TouchControls, Unit};
use crate::bot::Level;
use crate::engine::{GameSetup, Handling, Limit, OnEntry, RuleSet, RuleSetName};
use crate::formats::IceServer;
use crate::formats::peer::MOST_WINS;
use crate::rules::{Piece, RotationSystem};
use crate::ui::address::BOT_COUNTS;
use crate::view::{Figure, Locale, Skin, Theme};

pub const LANGUAGE: Field = hinted(choice("language", || {
    ["auto"].into_iter().chain(Locale::ALL.iter().map(|own| own.tag)).collect()
}));
pub const THEME: Field = choice("theme", || Theme::ALL.map(|theme| theme.name).into());
pub(crate) const SKIN: Field = choice("skin", || Skin::VARIANTS.into());
pub const EFFECTS: Field = hinted(choice("effects", || EffectsLevel::VARIANTS.into()));
pub const COUNTDOWN: Field = number("countdown", 0, 5, 3, SECONDS);
pub const HINTS: Field = toggle("hints", true);

const USUAL: Handling = Handling::DEFAULT;
pub const DAS: Field = hinted(limited("das", Handling::DAS, USUAL.das_ms, Unit::Ms));
pub const ARR: Field = hinted(limited("arr", Handling::ARR, USUAL.arr_ms, Unit::Ms));
pub const SOFT_DROP: Field =
    hinted(limited("softDrop", Handling::SOFT_DROP, USUAL.soft_drop, Unit::Other("unit.times")));
pub const DCD: Field = hinted(limited("dcd", Handling::DCD, USUAL.dcd_ms, Unit::Ms));
pub const DROP_GUARD: Field =
    hinted(limited("dropGuard", Handling::DROP_GUARD, USUAL.drop_guard_ms, Unit::Ms));

pub(super) const IRS: Field = hinted(choice("irs", || OnEntry::VARIANTS.into()));
pub(super) const IHS: Field = choice("ihs", || OnEntry::VARIANTS.into());
pub(super) const CANCEL_DAS: Field = hinted(toggle("cancelDas", false));
pub const PRESETS: [(&str, Handling); 3] = [
    (
        "beginner",
        Handling { das_ms: 200, arr_ms: 50, soft_drop: 10, dcd_ms: 0, drop_guard_ms: 200 },
    ),
    ("default", USUAL),
    ("expert", Handling { das_ms: 100, arr_ms: 0, soft_drop: 0, dcd_ms: 0, drop_guard_ms: 50 }),
];

pub const EFFECTS_VOLUME: Field = number("effectsVolume", 0, 100, 70, PERCENT);
pub const MUSIC_VOLUME: Field = number("musicVolume", 0, 100, 40, PERCENT);
pub const MUTE: Field = toggle("mute", false);

pub const GHOST: Field = toggle("ghost", true);
pub const GRID: Field = toggle("grid", true);
pub const DEBUG: Field = hinted(toggle("debug", false));
pub const COLOURS: [Field; 7] = [
    field("colourI", Kind::Colour(Piece::I)),
    field("colourO", Kind::Colour(Piece::O)),
    field("colourT", Kind::Colour(Piece::T)),
    field("colourS", Kind::Colour(Piece::S)),
    field("colourZ", Kind::Colour(Piece::Z)),
    field("colourJ", Kind::Colour(Piece::J)),
    field("colourL", Kind::Colour(Piece::L)),
];

pub const TOUCH: Field = choice("touch", || TouchControls::VARIANTS.into());
const DRAG_SENSITIVITY: Field = hinted(number("dragSensitivity", 50, 200, 100, PERCENT));
pub(crate) const BUTTON_LAYOUT: Field = field("buttonLayout", Kind::Text(|_| true));
pub const LEFT_HANDED: Field = toggle("leftHanded", false);
pub const HAPTICS: Field = toggle("haptics", true);

const STRICT_FINESSE: Field = hinted(toggle("strictFinesse", false));
pub(crate) const FIGURES: [Field; 5] =
    [figure("figure1"), figure("figure2"), figure("figure3"), figure("figure4"), figure("figure5")];
/// No form shows it.
pub(crate) const LAST_COURSES: Field = field("lastCourses", Kind::Text(|_| true));

pub const WIDTH: Field = limited("width", RuleSet::WIDTH, 10, Unit::None);
pub const HEIGHT: Field = limited("height", RuleSet::HEIGHT, 20, Unit::None);
pub const LEVEL: Field = limited("level", GameSetup::LEVEL, 1, Unit::None);
pub const SPEEDS: Field = hinted(field("speeds", Kind::Speeds));
pub const LOCK_DELAY: Field = number("lockDelay", 0, 5000, 500, Unit::Ms);
pub const PREVIEWS: Field = limited("previews", RuleSet::PREVIEWS, 5, Unit::None);
pub const HOLD: Field = toggle("hold", true);
pub const ROTATION: Field = choice("rotation", || RotationSystem::VARIANTS.into());
pub const GOAL: Field = choice("goal", || GoalKind::VARIANTS.into());
pub const GOAL_LINES: Field = number("goalLines", 1, 1000, 40, Unit::None);
pub const GOAL_SECONDS: Field = number("goalSeconds", 1, 3600, 120, SECONDS);

pub const BOT_LEVEL: Field = number("botLevel", 1, Level::ALL.len() as u32, 1, Unit::None);
pub const BOT_PACE: Field = hinted(number("botPace", 0, 600, 0, Unit::None));
const BOTS: Field = number("bots", *BOT_COUNTS.start(), *BOT_COUNTS.end(), 1, Unit::None);
const MATCH_RULES: Field = hinted(choice("matchRules", || {
    RuleSetName::FOR_MATCHES.iter().map(|set| set.name()).collect()
}));
pub const FIRST_TO: Field = number("firstTo", 1, MOST_WINS, 1, Unit::None);

pub const NAME: Field = field("name", Kind::Text(|_| true));
pub const ICE_SERVERS: Field =
    hinted(field("iceServers", Kind::Text(|urls| IceServer::list(urls, "", "").is_some())));
pub const TURN_USER: Field = field("turnUser", Kind::Text(|_| true));
pub const TURN_PASSWORD: Field = field("turnPassword", Kind::Text(|_| true));

/// The hosts of the site's servers that the player has agreed to contact. No form shows it.
pub(crate) const AGREED_HOSTS: Field = field("agreedHosts", Kind::Text(|_| true));

/// These are in no form of their own.
const PLAYER: Section =
    Section { name: "player", fields: &[NAME, LAST_COURSES, AGREED_HOSTS, BUTTON_LAYOUT] };

/// A player's own servers, in the online lobby.
pub const ONLINE: Section =
    Section { name: "online", fields: &[ICE_SERVERS, TURN_USER, TURN_PASSWORD] };

/// The screen before a match.
pub const MATCH: Section =
    Section { name: "match", fields: &[MATCH_RULES, BOT_PACE, BOTS, FIRST_TO] };

/// It has faces to choose from, and no form.
const LADDER: Section = Section { name: "match", fields: &[BOT_LEVEL] };

/// The settings screen.
pub const SECTIONS: [Section; 6] = [
    Section { name: "general", fields: &[LANGUAGE, THEME, SKIN, EFFECTS, COUNTDOWN, HINTS] },
    Section { name: "sound", fields: &[EFFECTS_VOLUME, MUSIC_VOLUME, MUTE] },
    Section {
        name: "handling",
        fields: &[DAS, ARR, SOFT_DROP, DCD, DROP_GUARD, IRS, IHS, CANCEL_DAS],
    },
    Section { name: "board", fields: &[GHOST, GRID, DEBUG] },
    Section { name: "colours", fields: &COLOURS },
    Section { name: "touch", fields: &[TOUCH, DRAG_SENSITIVITY, LEFT_HANDED, HAPTICS] },
];

/// It comes after those.
pub(crate) const TRAINING: Section = Section {
    name: "training",
    fields: &[FIGURES[0], FIGURES[1], FIGURES[2], FIGURES[3], FIGURES[4], STRICT_FINESSE],
};

/// The custom game's screen.
pub const CUSTOM: Section = Section {
    name: "custom",
    fields: &[
        RULE_SET,
        GOAL,
        GOAL_LINES,
        GOAL_SECONDS,
        WIDTH,
        HEIGHT,
        LEVEL,
        CLASSIC_LEVEL,
        MASTER_LEVEL,
        SPEEDS,
        LOCK_DELAY,
        PREVIEWS,
        HOLD,
        ROTATION,
        INVISIBLE,
    ],
};

/// Every section of every screen.
pub fn sections() -> impl Iterator<Item = &'static Section> {
    SECTIONS.iter().chain([&TRAINING, &CUSTOM, &MATCH, &LADDER, &PLAYER, &ONLINE]).chain(&FURTHER)
}

/// Every setting.
pub(crate) fn all() -> impl Iterator<Item = &'static Field> {
    sections().flat_map(|section| section.fields)
}

/// The setting with this name.
pub fn named(name: &str) -> Option<&'static Field> {
    all().find(|field| field.name == name)
}

const SECONDS: Unit = Unit::Other("unit.seconds");
const PERCENT: Unit = Unit::Other("unit.percent");

pub(super) const fn field(name: &'static str, kind: Kind) -> Field {
    Field { name, kind, hinted: false }
}

pub(super) const fn hinted(field: Field) -> Field {
    Field { hinted: true, ..field }
}

pub(super) const fn toggle(name: &'static str, default: bool) -> Field {
    field(name, Kind::Toggle(default))
}

pub(super) const fn choice(name: &'static str, names: fn() -> Vec<&'static str>) -> Field {
    field(name, Kind::Choice(names))
}

const fn figure(name: &'static str) -> Field {
    choice(name, || ["auto"].iter().chain(Figure::VARIANTS).copied().collect())
}

pub(super) const fn number(
    name: &'static str,
    min: u32,
    max: u32,
    default: u32,
    unit: Unit,
) -> Field {
    field(name, Kind::Number { min, max, default, unit })
}

pub(super) const fn limited(name: &'static str, limit: Limit, default: u32, unit: Unit) -> Field {
    number(name, limit.min, limit.max, default, unit)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::settings::Settings;
    use crate::view::Strings;

    #[test]
    fn every_setting_has_a_label_and_a_default_that_it_takes() {
        let strings = Strings::english();
        for field in all().filter(|field| {
            ![LAST_COURSES.name, AGREED_HOSTS.name, BUTTON_LAYOUT.name].contains(&field.name)
        }) {
            assert!(!strings.of("setting", field.name).contains('.'));
            let has_default = !matches!(field.kind, Kind::Colour(_));
            assert_eq!(
                field.takes(&Settings::default().value(field)),
                has_default,
                "{}",
                field.name
            );
            assert_eq!(named(field.name).map(std::ptr::from_ref), Some(field as *const _));
        }
    }
}
