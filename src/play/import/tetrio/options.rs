//! A game's options, under TETR.IO's own names. Times are in frames, and speeds in rows a frame.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::dealer::BagType;
use super::piece::SpinBonuses;
use super::support;
use crate::engine::OnEntry;
use crate::play::import::ImportError;
use crate::rules::Rotation;

/// In minutes from 1970: 6 May 2025, when cancelling an attack began to move the next hole.
const NEWER_HOLES_FROM: u32 = 29_109_300;
/// The same for 16 February 2025, when the opener phase grew by a piece.
const LONGER_OPENER_FROM: u32 = 28_994_400;

/// What a file leaves open. TETR.IO publishes no rules, its own have changed, and fans' accounts
/// of them differ in rare cases, so the file's totals decide between the readings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dialect {
    /// Whether to follow Triangle.js where it differs from other accounts: in some defaults, in a
    /// spin outlasting a shift, in a mini quad's attack, and in what a perfect clear adds to a chain.
    pub is_triangle: bool,
    pub has_newer_holes: bool,
    pub has_longer_opener: bool,
}

impl Dialect {
    /// The likeliest first, for a game played at this minute, or at 0, at an unknown one.
    pub fn candidates(minute: u32) -> [Self; 4] {
        let is_since = |from| minute == 0 || minute >= from;
        let dated = is_since(NEWER_HOLES_FROM);
        let has_longer_opener = is_since(LONGER_OPENER_FROM);
        [(false, dated), (true, dated), (false, !dated), (true, !dated)].map(
            |(is_triangle, has_newer_holes)| Self {
                is_triangle,
                has_newer_holes,
                has_longer_opener,
            },
        )
    }

    /// What a file's silence on an option means.
    fn defaults(self) -> Value {
        let mut defaults = json!({
            "boardwidth": 10, "boardheight": 20, "bagtype": "7-bag", "no_szo": false, "nextcount": 5,
            "kickset": "SRS+", "spinbonuses": "T-spins", "allow180": false, "allow_harddrop": true,
            "display_hold": true, "infinite_hold": false, "clutch": true, "handling": {},
            "room_handling": false, "room_handling_arr": 2, "room_handling_das": 10, "room_handling_sdf": 6,
            "g": 0.02, "gincrease": 0, "gmargin": 0, "gravitymay20g": true,
            "locktime": 30, "lockresets": 15, "infinite_movement": false,
            "levels": false, "startinglevel": 1, "levelspeed": 1, "levelstatic": false,
            "levelstaticspeed": 10, "levelgbase": 0.8, "levelgspeed": 0.007,
            "objective_type": "none", "objective_count": 40, "objective_time": 120_000,
        });
        let fight = json!({
            "combotable": "multiplier", "b2bchaining": false, "b2bcharging": false, "b2bcharge_at": 4,
            "b2bcharge_base": 0, "allclears": true, "allclear_garbage": 10, "allclear_b2b": 0,
            "allclear_b2b_dupes": true, "garbagespecialbonus": false, "openerphase": 0,
            "garbagemultiplier": 1, "garbagemargin": 0, "garbageincrease": 0, "roundmode": "down",
            "garbagespeed": 20, "garbagecap": 8, "garbagecapincrease": 0, "garbagecapmargin": 0,
            "garbagecapmax": 40, "garbageabsolutecap": 0, "garbageholesize": 1, "passthrough": "zero",
            "messiness_change": 1, "messiness_inner": 0, "messiness_nosame": false,
            "messiness_center": false, "messiness_timeout": 0,
        });
        let triangle = json!({
            "spinbonuses": "all-mini+", "allow180": true, "b2bcharge_base": 3, "allclear_garbage": 0,
            "garbagemargin": 10_800, "garbageincrease": 0.008,
        });
        overlay(&mut defaults, fight.as_object());
        overlay(&mut defaults, triangle.as_object().filter(|_| self.is_triangle));
        defaults
    }
}

fn overlay(options: &mut Value, others: Option<&Map<String, Value>>) {
    for (name, value) in others.into_iter().flatten().filter(|(_, value)| !value.is_null()) {
        options[name] = value.clone();
    }
}

/// Where the older layout has an option, and its name now.
const RENAMED: [(&str, &str); 6] = [
    ("/infinitemovement", "infinite_movement"),
    ("/gbase", "levelgbase"),
    ("/gspeed", "levelgspeed"),
    ("/objective/type", "objective_type"),
    ("/objective/count", "objective_count"),
    ("/objective/time", "objective_time"),
];

#[derive(Debug, Deserialize)]
pub struct Options {
    #[serde(skip)]
    pub dialect: Dialect,
    pub seed: f64,
    pub boardwidth: u32,
    pub boardheight: u32,
    pub bagtype: BagType,
    /// Whether the first piece is never S, Z or O.
    pub no_szo: bool,
    pub nextcount: u32,
    pub kickset: Kickset,
    pub spinbonuses: SpinBonuses,
    pub allow180: bool,
    pub allow_harddrop: bool,
    pub display_hold: bool,
    pub infinite_hold: bool,
    /// Whether a blocked piece moves up after a clear.
    pub clutch: bool,
    pub handling: Handling,

    pub g: f64,
    /// What gravity gains each second, after the margin.
    pub gincrease: f64,
    pub gmargin: f64,
    pub gravitymay20g: bool,
    pub locktime: f64,
    pub lockresets: u32,
    pub infinite_movement: bool,
    pub levels: bool,
    pub startinglevel: u32,
    pub levelspeed: f64,
    pub levelstatic: bool,
    pub levelstaticspeed: f64,
    pub levelgbase: f64,
    pub levelgspeed: f64,
    pub objective_type: ObjectiveType,
    pub objective_count: u32,
    /// In milliseconds.
    pub objective_time: u32,

    pub combotable: ComboTable,
    pub b2bchaining: bool,
    pub b2bcharging: bool,
    pub b2bcharge_at: u32,
    pub b2bcharge_base: u32,
    pub allclears: bool,
    pub allclear_garbage: u32,
    pub allclear_b2b: u32,
    /// Whether a perfect clear's step of the chain comes on top of a difficult clear's.
    pub allclear_b2b_dupes: bool,
    pub garbagespecialbonus: bool,
    pub openerphase: u32,
    pub garbagemultiplier: f64,
    pub garbagemargin: f64,
    pub garbageincrease: f64,
    pub roundmode: RoundMode,

    pub garbagespeed: f64,
    pub garbagecap: f64,
    pub garbagecapincrease: f64,
    pub garbagecapmargin: f64,
    pub garbagecapmax: f64,
    /// The most rows that can wait; 0 for any number.
    pub garbageabsolutecap: u32,
    pub garbageholesize: u32,
    /// A word, or in older files, a flag.
    pub passthrough: Value,
    /// The chance that the hole moves after an attack.
    pub messiness_change: f64,
    /// The same within one.
    pub messiness_inner: f64,
    pub messiness_nosame: bool,
    pub messiness_center: bool,
    pub messiness_timeout: f64,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Kickset {
    #[serde(rename = "SRS")]
    Srs,
    #[serde(rename = "SRS+")]
    SrsPlus,
}

impl From<Kickset> for Rotation {
    fn from(kickset: Kickset) -> Self {
        match kickset {
            Kickset::Srs => Self::Srs,
            Kickset::SrsPlus => Self::SrsPlus,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ObjectiveType {
    None,
    Lines,
    Timed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ComboTable {
    None,
    Multiplier,
    #[serde(rename = "classic guideline")]
    Classic,
    #[serde(rename = "modern guideline")]
    Modern,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RoundMode {
    Down,
    Rng,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default)]
pub struct Handling {
    pub arr: f64,
    pub das: f64,
    pub dcd: f64,
    /// Soft drop's multiple of gravity.
    pub sdf: f64,
    /// Whether a hard drop is ignored just after a piece has locked by itself.
    pub safelock: bool,
    /// Whether letting go of one direction uncharges the other.
    pub cancel: bool,
    /// Whether an instant soft drop comes before each step of a shift.
    pub may20g: bool,
    pub irs: OnEntry,
    pub ihs: OnEntry,
}

impl Handling {
    pub const INSTANT_SDF: f64 = 41.0;
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            arr: 2.0,
            das: 10.0,
            dcd: 0.0,
            sdf: 6.0,
            safelock: true,
            cancel: false,
            may20g: true,
            irs: OnEntry::Tap,
            ihs: OnEntry::Tap,
        }
    }
}

impl Options {
    pub fn read(given: &Map<String, Value>, dialect: Dialect) -> Result<Self, ImportError> {
        let mut all = dialect.defaults();
        if dialect.is_triangle {
            all["b2bchaining"] = (given.get("b2bcharging") != Some(&Value::Bool(true))).into();
        }
        overlay(&mut all, Some(given));
        for (older, name) in RENAMED {
            if let Some(value) = all.pointer(older).filter(|value| !value.is_null()).cloned() {
                all[name] = value;
            }
        }
        support::check(&all)?;
        if all["room_handling"] == true && all["handling"].is_object() {
            for name in ["arr", "das", "sdf"] {
                all["handling"][name] = all[format!("room_handling_{name}")].clone();
            }
        }
        Ok(Self { dialect, ..Self::deserialize(&all)? })
    }
}

/// A value that grows by the frame, as TETR.IO adds it up.
#[derive(Clone, Copy, Debug)]
pub struct Growing {
    pub value: f64,
    per_second: f64,
    after_frame: f64,
}

impl Growing {
    pub fn new(value: f64, per_second: f64, after_frame: f64) -> Self {
        Self { value, per_second, after_frame }
    }

    pub fn finish_frame(&mut self, frames: u32) {
        if f64::from(frames) > self.after_frame {
            self.value += self.per_second / 60.0;
        }
    }
}
