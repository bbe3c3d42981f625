//! The reader of version 1. Players hold such replays, so what it does never changes.

use super::file::{LONGEST_NAME, Lineup, MOST_ROUNDS, MatchBody};
use super::game::Head;
use crate::engine::{
    GameMode, GameSetup, Goal, GoalLines, Gravity, Habits, Levelling, Objective, Position, RuleSet,
    RuleSetName, TopOut,
};
use crate::formats::bits::Reader;
use crate::formats::codes::{PIECES, ROTATIONS};
use crate::rules::{HIDDEN_ROWS, MAX_HEIGHT};

pub(super) const VERSION: u32 = 1;

const MODES: [GameMode; 6] = [
    GameMode::Marathon,
    GameMode::Sprint,
    GameMode::Ultra,
    GameMode::Dig,
    GameMode::Zen,
    GameMode::Versus,
];

pub(super) fn read_head(reader: &mut Reader) -> Option<Head> {
    let is_practice = reader.flag()?;
    let mode = reader.choice(&MODES)?;
    let seed = reader.bits(32)?;
    let level = reader.number()?;
    let rules = read_rules(reader)?;
    let objective = Objective { goal: read_goal(reader)?, ..objective_of(mode) };
    let handling = reader.handling()?;
    let position = read_position(reader, RuleSet::WIDTH.check(rules.width).ok()?)?;
    let setup =
        GameSetup { objective, rules, seed, level, handling, habits: Habits::default(), position };
    Some(Head { setup, is_practice })
}

/// This version stored only the mode, so what each mode then meant is written out here.
fn objective_of(mode: GameMode) -> Objective {
    let mut objective = Objective {
        goal_lines: GoalLines::All,
        can_go_on: false,
        levelling: Levelling::Never,
        garbage_rows: 0,
        top_out: TopOut::Loses,
        ..mode.objective()
    };
    match mode {
        GameMode::Marathon => {
            objective.can_go_on = true;
            objective.levelling = Levelling::ByLines { lines: 10 };
        }
        GameMode::Dig => {
            objective.goal_lines = GoalLines::Garbage;
            objective.garbage_rows = 10;
        }
        GameMode::Zen => objective.top_out = TopOut::EmptiesBoard,
        GameMode::Versus => {
            objective.levelling = Levelling::ByTime { calm_ms: 120_000, step_ms: 20_000 };
        }
        _ => {}
    }
    objective
}

fn read_rules(reader: &mut Reader) -> Option<RuleSet> {
    let mut rules = RuleSetName::Standard.rules();
    rules.width = reader.number()?;
    rules.height = reader.number()?;
    rules.lock.delay_ms = reader.number()?;
    rules.lock.resets = reader.number()?;
    rules.previews = reader.number()?;
    rules.hold = reader.flag()?;
    rules.rotation = reader.choice(&ROTATIONS)?.into();
    rules.gravity = Gravity(reader.list(Gravity::MAX_LEVELS, Reader::number)?);
    Some(rules)
}

fn read_goal(reader: &mut Reader) -> Option<Option<Goal>> {
    match (reader.bits(2)?, reader.number()?) {
        (0, 0) => Some(None),
        (1, lines) => Some(Some(Goal::Lines(lines))),
        (2, ms) => Some(Some(Goal::TimeMs(ms))),
        _ => None,
    }
}

fn read_position(reader: &mut Reader, width: u32) -> Option<Position> {
    let read_row = |reader: &mut Reader| (0..width).map(|_| reader.cell()).collect();
    Some(Position {
        board: reader.list((MAX_HEIGHT + HIDDEN_ROWS) as usize, read_row)?,
        hold: reader.optional_piece()?,
        queue: reader.list(Position::MAX_QUEUE, |reader| reader.choice(&PIECES))?,
        active: if reader.flag()? { Some(reader.placement()?) } else { None },
    })
}

pub(super) fn read_match(reader: &mut Reader) -> Option<MatchBody> {
    let names = [reader.words(LONGEST_NAME)?, reader.words(LONGEST_NAME)?].into_iter().collect();
    let lineup = Lineup { names, first_to: reader.number()? };
    let read_round = |reader: &mut Reader| Some(vec![reader.digits()?, reader.digits()?]);
    Some(MatchBody { lineup, rounds: reader.list(MOST_ROUNDS, read_round)? })
}
