//! The options of `new Tetris(options)`, read so that every error names its option.

mod errors;
mod given;

use serde_json::Value;

use super::notation::{parse_pieces, parse_row};
use super::{json_object, object};
use crate::engine::{
    GameMode, GameSetup, Goal, Gravity, Habits, Handling, Position, RuleSet, RuleSetName,
    SetupError, SpeedCurve,
};
use crate::rules::{Piece, Placement};
use errors::refusal;

type Result<T> = std::result::Result<T, SetupError>;

/// The options that hold others, and those that may be null.
const GROUPS: [&str; 4] = ["rules", "rules.goal", "handling", "active"];
const NULLABLE: [&str; 3] = ["hold", "active", "rules.goal"];

/// A game as a caller asked for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameOptions {
    /// The game. Its seed means nothing unless `is_seeded` is set.
    pub setup: GameSetup,
    /// Whether the caller chose the seed, which a restart then keeps.
    pub is_seeded: bool,
}

impl GameOptions {
    /// A mode's standard game.
    pub fn new(mode: GameMode, seed: Option<u32>) -> Self {
        Self { setup: GameSetup::new(mode, seed.unwrap_or(0)), is_seeded: seed.is_some() }
    }

    /// A mode's game by any rule set.
    pub fn under(rule_set: RuleSetName, mode: GameMode, seed: Option<u32>) -> Self {
        Self {
            setup: GameSetup::under(rule_set, mode, seed.unwrap_or(0)),
            is_seeded: seed.is_some(),
        }
    }

    /// Reads the class's options from JSON text.
    ///
    /// ```
    /// use fourfall::formats::GameOptions;
    ///
    /// let error = GameOptions::from_json(r#"{ "mode": "classic", "level": 500 }"#).unwrap_err();
    /// assert_eq!(error.to_string(), "level must be a whole number from 0 to 29");
    /// ```
    pub fn from_json(text: &str) -> Result<Self> {
        Self::read(&super::read_json(text).ok_or_else(|| refusal("options"))?)
    }

    /// Exactly this game, seed and all.
    pub(crate) fn exactly(setup: GameSetup) -> Self {
        Self { setup, is_seeded: true }
    }

    /// Reads an options object.
    pub(crate) fn read(value: &Value) -> Result<Self> {
        check_each("", value).map_err(|error| with_own_levels(error, value))?;
        let given: given::Options = object(value).map_err(|_| refusal("options"))?;
        let mode = given.mode.unwrap_or_default();
        let mut options =
            Self::under(given.rules.set.unwrap_or(mode.objective().rule_set), mode, given.seed);
        let setup = &mut options.setup;
        check_sense(&given, setup)?;
        setup.level = given.level.unwrap_or(setup.level);
        setup.objective.is_invisible = given.invisible.unwrap_or(false);
        setup.habits = Habits {
            turn_on_entry: given.handling.irs.unwrap_or_default(),
            hold_on_entry: given.handling.ihs.unwrap_or_default(),
            cancels_das: given.handling.cancel_das.unwrap_or(false),
        };
        change_rules(&mut setup.rules, &given.rules)?;
        // A goal of null takes the mode's away.
        if value["rules"].get("goal").is_some() {
            setup.objective.goal = given.rules.goal.as_ref().map(read_goal).transpose()?;
        }
        setup.handling = changed_handling(setup.handling, &given.handling);
        setup.position = read_position(&given)?;
        setup.check_values()?;
        Ok(options)
    }
}

/// Refuses what would make a mode another game.
fn check_sense(given: &given::Options, setup: &GameSetup) -> Result<()> {
    let objective = &setup.objective;
    let bans_hold = setup.rules.name == objective.rule_set && !setup.rules.hold;
    let option = if bans_hold && given.rules.hold == Some(true) {
        "rules.hold"
    } else if bans_hold && given.hold.is_some() {
        "hold"
    } else if objective.is_match && given.invisible == Some(true) {
        "invisible"
    } else {
        return Ok(());
    };
    Err(SetupError::new(option, format!("makes no sense in mode {}", objective.mode)))
}

/// The levels that an error states are those of the rules that were asked for.
fn with_own_levels(error: SetupError, value: &Value) -> SetupError {
    let of_mode = || Some(value["mode"].as_str()?.parse::<GameMode>().ok()?.objective().rule_set);
    let set = value["rules"]["set"].as_str().and_then(|name| name.parse().ok()).or_else(of_mode);
    match set {
        Some(set) if error.option == GameSetup::LEVEL.option => set.rules().levels.starts().error(),
        _ => error,
    }
}

/// Tries each option by itself, so that an error can name it. It also refuses what serde would let
/// through: a list in place of an object, and null for "not given".
fn check_each(group: &str, value: &Value) -> Result<()> {
    let is_root = group.is_empty();
    let fields =
        value.as_object().ok_or_else(|| refusal(if is_root { "options" } else { group }))?;
    for (name, value) in fields {
        let option = if is_root { name.clone() } else { format!("{group}.{name}") };
        match value {
            _ if name.contains('.') => return Err(SetupError::new(&option, "is not an option")),
            Value::Null if NULLABLE.contains(&&*option) => {}
            Value::Null => return Err(refusal(&option)),
            _ if GROUPS.contains(&&*option) => check_each(&option, value)?,
            _ => check_alone(&option, value)?,
        }
    }
    Ok(())
}

fn check_alone(option: &str, value: &Value) -> Result<()> {
    object::<given::Options, _>(&nested(option, value)).map(drop).map_err(|_| refusal(option))
}

/// An object that has only this value, at a path such as `rules.goal`.
fn nested(path: &str, value: &Value) -> Value {
    json_object([match path.split_once('.') {
        Some((name, rest)) => (name, nested(rest, value)),
        None => (path, value.clone()),
    }])
}

fn change_rules(rules: &mut RuleSet, given: &given::Rules) -> Result<()> {
    rules.width = given.width.unwrap_or(rules.width);
    rules.height = given.height.unwrap_or(rules.height);
    rules.rotation = given.rotation.unwrap_or(rules.rotation);
    rules.lock.delay_ms = given.lock_delay_ms.unwrap_or(rules.lock.delay_ms);
    rules.lock.resets = given.lock_resets.unwrap_or(rules.lock.resets);
    rules.previews = given.previews.unwrap_or(rules.previews);
    rules.hold = given.hold.unwrap_or(rules.hold);
    if let Some(speeds) = &given.gravity_ms {
        rules.curve = SpeedCurve::Table;
        rules.gravity = read_gravity(speeds).ok_or_else(Gravity::error)?;
    }
    Ok(())
}

fn changed_handling(usual: Handling, given: &given::Handling) -> Handling {
    Handling {
        das_ms: given.das_ms.unwrap_or(usual.das_ms),
        arr_ms: given.arr_ms.unwrap_or(usual.arr_ms),
        soft_drop: given.soft_drop.unwrap_or(usual.soft_drop),
        dcd_ms: given.dcd_ms.unwrap_or(usual.dcd_ms),
        drop_guard_ms: given.drop_guard_ms.unwrap_or(usual.drop_guard_ms),
    }
}

fn read_gravity(speeds: &Value) -> Option<Gravity> {
    let levels = speeds.as_array().map_or(std::slice::from_ref(speeds), Vec::as_slice);
    Gravity::from_ms(levels.iter().map(Value::as_f64).collect::<Option<_>>()?)
}

fn read_goal(goal: &given::Goal) -> Result<Goal> {
    match (goal.lines, goal.time_ms) {
        (Some(lines), None) => Ok(Goal::Lines(lines)),
        (None, Some(ms)) => Ok(Goal::TimeMs(ms)),
        _ => Err(refusal("rules.goal")),
    }
}

fn read_position(given: &given::Options) -> Result<Position> {
    let from_floor = given.board.iter().enumerate().rev();
    Ok(Position {
        board: from_floor.map(|(index, row)| parse_row(row, index + 1)).collect::<Result<_>>()?,
        hold: given.hold.as_deref().map(|letter| read_piece("hold", letter)).transpose()?,
        queue: parse_pieces("queue", &given.queue)?,
        active: given.active.as_ref().map(read_active).transpose()?,
    })
}

fn read_active(active: &given::Active) -> Result<Placement> {
    let piece = read_piece("active.piece", &active.piece)?;
    let facing = active.facing.ok_or_else(|| refusal("active.facing"))?;
    let cells: Vec<_> = active.cells.iter().map(|&(x, y)| (x.into(), y.into())).collect();
    let placement =
        cells.try_into().ok().and_then(|cells| Placement::covering(piece, facing, cells));
    placement.ok_or_else(|| refusal("active.cells"))
}

fn read_piece(option: &str, letter: &str) -> Result<Piece> {
    match parse_pieces(option, letter)?[..] {
        [piece] => Ok(piece),
        _ => Err(refusal(option)),
    }
}
