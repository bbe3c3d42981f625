//! The options of `new Tetris(options)`, read so that every error names its option.

use super::Json;

use super::notation::{parse_pieces, parse_row};
use crate::engine::{Goal, Gravity, Handling, Limit, Mode, Position, Rules, Setup, SetupError};
use crate::rules::{Cell, Facing, Piece, Placement, Point, Rotation};

type Result<T> = std::result::Result<T, SetupError>;

/// A game as a caller asked for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// The game. Its seed means nothing unless `seeded` is set.
    pub setup: Setup,
    /// Whether the caller chose the seed, which a restart then keeps.
    pub seeded: bool,
}

impl Options {
    /// A mode's standard game.
    pub fn new(mode: Mode, seed: Option<u32>) -> Self {
        Self { setup: Setup::new(mode, seed.unwrap_or(0)), seeded: seed.is_some() }
    }

    /// Reads an options object.
    ///
    /// ```
    /// use fourfall::formats::{Json, Options};
    ///
    /// let options = Json::parse(r#"{ "rules": { "width": 3 } }"#).unwrap();
    /// let error = Options::parse(&options).unwrap_err();
    /// assert_eq!(error.to_string(), "rules.width must be a whole number from 4 to 16");
    /// ```
    pub fn parse(value: &Json) -> Result<Self> {
        let fields = fields("options", value)?;
        // The mode comes first, because it gives the other options their defaults.
        let mode = value.get("mode").map(|mode| named("mode", mode, &Mode::ALL, Mode::name));
        let mut setup = Setup::new(mode.transpose()?.unwrap_or_default(), 0);
        let Position { board, hold, queue, active } = &mut setup.position;
        for (name, value) in fields {
            match name.as_str() {
                "mode" => {}
                "seed" => setup.seed = whole(Setup::SEED, value)?,
                "level" => setup.level = whole(Setup::LEVEL, value)?,
                "rules" => read_rules(&mut setup.rules, value)?,
                "handling" => read_handling(&mut setup.handling, value)?,
                "board" => *board = read_board(value)?,
                "hold" => *hold = nullable(value, |value| piece("hold", value))?,
                "queue" => *queue = parse_pieces("queue", text("queue", value)?)?,
                "active" => *active = nullable(value, read_active)?,
                _ => return Err(unknown("", name)),
            }
        }
        Ok(Self { setup, seeded: value.get("seed").is_some() })
    }
}

fn read_rules(rules: &mut Rules, value: &Json) -> Result<()> {
    for (name, value) in fields("rules", value)? {
        match name.as_str() {
            "width" => rules.width = whole(Rules::WIDTH, value)?,
            "height" => rules.height = whole(Rules::HEIGHT, value)?,
            "rotation" => {
                rules.rotation = named("rules.rotation", value, &Rotation::ALL, Rotation::name)?;
            }
            "gravityMs" => rules.gravity = read_gravity(value).ok_or_else(Gravity::error)?,
            "goal" => rules.goal = nullable(value, read_goal)?,
            "lockDelayMs" => rules.lock_delay_ms = whole(Rules::LOCK_DELAY, value)?,
            "lockResets" => rules.lock_resets = whole(Rules::LOCK_RESETS, value)?,
            "previews" => rules.previews = whole(Rules::PREVIEWS, value)?,
            "hold" => {
                rules.hold = value.bool().ok_or_else(|| must_be("rules.hold", "true or false"))?;
            }
            _ => return Err(unknown("rules.", name)),
        }
    }
    Ok(())
}

fn read_handling(handling: &mut Handling, value: &Json) -> Result<()> {
    for (name, value) in fields("handling", value)? {
        match name.as_str() {
            "dasMs" => handling.das_ms = whole(Handling::DAS, value)?,
            "arrMs" => handling.arr_ms = whole(Handling::ARR, value)?,
            "softDrop" => handling.soft_drop = whole(Handling::SOFT_DROP, value)?,
            "dcdMs" => handling.dcd_ms = whole(Handling::DCD, value)?,
            "dropGuardMs" => handling.drop_guard_ms = whole(Handling::DROP_GUARD, value)?,
            _ => return Err(unknown("handling.", name)),
        }
    }
    Ok(())
}

fn read_gravity(value: &Json) -> Option<Gravity> {
    let levels = value.list().unwrap_or(std::slice::from_ref(value));
    Gravity::from_ms(levels.iter().map(Json::number).collect::<Option<Vec<_>>>()?)
}

fn read_goal(value: &Json) -> Result<Goal> {
    let fields = fields("rules.goal", value)?;
    only("rules.goal.", fields, &["lines", "timeMs"])?;
    match (value.get("lines"), value.get("timeMs")) {
        (Some(lines), None) => whole(Goal::LINES, lines).map(Goal::Lines),
        (None, Some(ms)) => whole(Goal::TIME, ms).map(Goal::TimeMs),
        _ => Err(must_be("rules.goal", "{ lines }, { timeMs } or null")),
    }
}

fn read_board(value: &Json) -> Result<Vec<Vec<Option<Cell>>>> {
    let not_rows = || must_be("board", "a list of strings");
    let rows = value.list().ok_or_else(not_rows)?.iter().enumerate().rev();
    rows.map(|(index, row)| parse_row(row.text().ok_or_else(not_rows)?, index + 1)).collect()
}

fn read_active(value: &Json) -> Result<Placement> {
    only("active.", fields("active", value)?, &["piece", "facing", "cells"])?;
    let piece = piece("active.piece", &value["piece"])?;
    let facing = named("active.facing", &value["facing"], &Facing::ALL, Facing::name)?;
    read_cells(&value["cells"])
        .and_then(|cells| Placement::covering(piece, facing, cells))
        .ok_or_else(|| {
            let (letter, facing) = (piece.letter(), facing.name());
            must_be("active.cells", &format!("the four [x, y] of {letter} facing {facing}"))
        })
}

fn read_cells(value: &Json) -> Option<[Point; 4]> {
    let coordinate = |value| Json::whole(value).and_then(|n| u8::try_from(n).ok()).map(i32::from);
    let point = |value| match Json::list(value)? {
        [x, y] => coordinate(x).zip(coordinate(y)),
        _ => None,
    };
    value.list()?.iter().map(point).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn piece(option: &str, value: &Json) -> Result<Piece> {
    match parse_pieces(option, text(option, value)?)?.as_slice() {
        &[piece] => Ok(piece),
        _ => Err(must_be(option, "one letter of IOTSZJL")),
    }
}

fn named<T: Copy>(option: &str, value: &Json, all: &[T], name: fn(T) -> &'static str) -> Result<T> {
    all.iter().copied().find(|&choice| value.text() == Some(name(choice))).ok_or_else(|| {
        let names: Vec<_> = all.iter().copied().map(name).collect();
        must_be(option, &format!("one of {}", names.join(", ")))
    })
}

fn whole(limit: Limit, value: &Json) -> Result<u32> {
    limit.check(Json::whole(value).ok_or_else(|| limit.error())?)
}

fn text<'a>(option: &str, value: &'a Json) -> Result<&'a str> {
    value.text().ok_or_else(|| must_be(option, "a string"))
}

fn fields<'a>(option: &str, value: &'a Json) -> Result<&'a [(String, Json)]> {
    value.fields().ok_or_else(|| must_be(option, "an object"))
}

fn only(prefix: &str, fields: &[(String, Json)], known: &[&str]) -> Result<()> {
    let stranger = fields.iter().map(|(name, _)| name).find(|name| !known.contains(&name.as_str()));
    stranger.map_or(Ok(()), |name| Err(unknown(prefix, name)))
}

fn nullable<T>(value: &Json, read: impl FnOnce(&Json) -> Result<T>) -> Result<Option<T>> {
    if *value == Json::Null { Ok(None) } else { read(value).map(Some) }
}

fn must_be(option: &str, what: &str) -> SetupError {
    SetupError::new(option, format!("must be {what}"))
}

fn unknown(prefix: &str, name: &str) -> SetupError {
    SetupError::new(&format!("{prefix}{name}"), "is not an option")
}
