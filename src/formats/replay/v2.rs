//! Version 2: which tag stands for which value. A new option is one more line in [`head_fields`].
//!
//! A tag keeps its meaning for good. An even tag changes how the game plays, so a release that does
//! not know it refuses the replay as newer. An odd tag is a note, which such a release passes over.

use super::file::{Lineup, MOST_ROUNDS, MatchBody};
use super::game::Head;
use super::tagged::{self, Field};
use crate::engine::{GameMode, GameSetup, Habits, Handling, Objective, Position, RuleSetName};
use crate::formats::ReplayError;
use crate::formats::bits::{Reader, Writer};
use crate::rules::{MOST_SEATS, Seats};

pub(super) const VERSION: u32 = 2;

fn head_fields(Head { setup, is_practice }: &mut Head) -> Vec<Field<'_>> {
    let GameSetup { objective, rules, seed, level, handling, habits, position } = setup;
    vec![
        (0, &mut objective.mode),
        (2, seed),
        (4, level),
        (6, is_practice),
        (8, handling),
        (10, &mut position.board),
        (12, &mut position.hold),
        (14, &mut position.queue),
        (16, &mut position.active),
        (18, &mut objective.goal),
        (20, &mut objective.goal_lines),
        (22, &mut objective.can_go_on),
        (24, &mut objective.levelling),
        (26, &mut objective.garbage_rows),
        (28, &mut objective.top_out),
        (30, &mut rules.name),
        (32, &mut rules.width),
        (34, &mut rules.height),
        (36, &mut rules.randomiser),
        (38, &mut rules.previews),
        (40, &mut rules.hold),
        (42, &mut rules.steps_down_at_spawn),
        (44, &mut rules.rotation),
        (46, &mut rules.gravity.0),
        (48, &mut rules.soft_drop_base_micros),
        (50, &mut rules.lock.delay_ms),
        (52, &mut rules.lock.resets),
        (54, &mut rules.lock.ends_above_board),
        (56, &mut rules.delays.clear_ms),
        (58, &mut rules.delays.entry_ms),
        (60, &mut rules.clock),
        (62, &mut rules.spins),
        (64, &mut rules.score.plain),
        (66, &mut rules.score.mini),
        (68, &mut rules.score.spin),
        (70, &mut rules.score.perfect),
        (72, &mut rules.score.back_to_back_perfect_quad),
        (74, &mut rules.score.back_to_back_percent),
        (76, &mut rules.score.combo),
        (78, &mut rules.score.soft_drop),
        (80, &mut rules.score.hard_drop),
        (82, &mut rules.attack.plain),
        (84, &mut rules.attack.mini),
        (86, &mut rules.attack.spin),
        (88, &mut rules.attack.combo),
        (90, &mut rules.attack.back_to_back),
        (92, &mut rules.attack.perfect),
        (94, &mut rules.garbage.travel_ms),
        (96, &mut rules.garbage.cap),
        (98, &mut rules.garbage.repeats_holes),
        (100, &mut rules.blocked_spawn),
        (102, &mut rules.half_turns),
        (104, &mut rules.hard_drop),
        (106, &mut rules.ghost),
        (108, &mut rules.levels),
        (110, &mut rules.curve),
        (112, &mut rules.scoring),
        (114, &mut rules.attack.perfect_chains),
        (116, &mut rules.attack.garbage_bonus),
        (118, &mut rules.attack.combo_rule),
        (120, &mut rules.attack.chain_rule),
        (122, &mut rules.attack.growth_after_ms),
        (124, &mut rules.attack.growth),
        (126, &mut rules.garbage.opener_pieces),
        (128, &mut objective.rise_ms),
        (130, &mut objective.demand),
        (132, &mut objective.is_invisible),
        (134, &mut habits.turn_on_entry),
        (136, &mut habits.hold_on_entry),
        (138, &mut habits.cancels_das),
    ]
}

fn lineup_fields(Lineup { names, first_to }: &mut Lineup) -> Vec<Field<'_>> {
    vec![(0, names), (2, first_to)]
}

/// What each field is when a replay leaves it out. The values that play no part come from `mode`.
fn blank_head(mode: GameMode) -> Head {
    let plain = Objective::plain(mode);
    let setup = GameSetup {
        objective: Objective {
            goal: plain.goal,
            goal_lines: plain.goal_lines,
            can_go_on: plain.can_go_on,
            levelling: plain.levelling,
            garbage_rows: plain.garbage_rows,
            rise_ms: plain.rise_ms,
            demand: plain.demand,
            top_out: plain.top_out,
            ..mode.objective()
        },
        rules: RuleSetName::Standard.rules(),
        seed: 0,
        level: 1,
        handling: Handling { das_ms: 0, arr_ms: 0, soft_drop: 0, dcd_ms: 0, drop_guard_ms: 0 },
        habits: Habits::default(),
        position: Position::default(),
    };
    Head { setup, is_practice: false }
}

fn blank_lineup() -> Lineup {
    Lineup { names: std::iter::empty().collect(), first_to: 1 }
}

pub(super) fn write_head(writer: &mut Writer, mut head: Head) {
    let mut blank = blank_head(GameMode::Marathon);
    tagged::write(writer, &head_fields(&mut head), &head_fields(&mut blank));
}

pub(super) fn read_head(reader: &mut Reader) -> Result<Head, ReplayError> {
    let stored = tagged::read(reader)?;
    let filled = |mode| {
        let mut head = blank_head(mode);
        tagged::fill(&mut head_fields(&mut head), &stored).map(|()| head)
    };
    // Which blank to start from depends on one of the fields.
    filled(filled(GameMode::Marathon)?.setup.objective.mode)
}

pub(super) fn write_match<Game>(
    writer: &mut Writer,
    mut lineup: Lineup,
    rounds: &[Seats<Game>],
    body: fn(&Game) -> &str,
) {
    tagged::write(writer, &lineup_fields(&mut lineup), &lineup_fields(&mut blank_lineup()));
    writer.list(rounds, |writer, games| {
        writer.list(games.values(), |writer, game| writer.digits(body(game)));
    });
}

pub(super) fn read_match(reader: &mut Reader) -> Result<MatchBody, ReplayError> {
    let mut lineup = blank_lineup();
    tagged::fill(&mut lineup_fields(&mut lineup), &tagged::read(reader)?)?;
    let rounds = reader.list(MOST_ROUNDS, |reader| reader.list(MOST_SEATS, Reader::digits));
    Ok(MatchBody { lineup, rounds: rounds.ok_or(ReplayError::Altered)? })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{
        BlockedSpawn, Clock, Demand, Ghost, Goal, GoalLines, LevelRule, Levelling, OnEntry,
        Scoring, SpeedCurve, TopOut,
    };
    use crate::rules::{
        Board, Cell, ChainRule, ComboRule, Piece, Randomiser, RotationSystem, SpinRule,
    };

    fn written(setup: &GameSetup) -> String {
        let mut writer = Writer::default();
        write_head(&mut writer, Head { setup: setup.clone(), is_practice: true });
        writer.finish()
    }

    fn read(text: &str) -> Result<GameSetup, ReplayError> {
        read_head(&mut Reader::new(text, 0)).map(|head| head.setup)
    }

    /// A head with one field, which holds a word.
    fn with_field(tag: u32, word: &str) -> String {
        let mut field = Writer::default();
        field.words(word);
        let mut writer = Writer::default();
        writer.list(&[field.finish()], |writer, bits| {
            writer.number(tag);
            writer.digits(bits);
        });
        writer.finish()
    }

    /// No value that has a choice is the blank one, and no two numbers are the same.
    fn unusual() -> GameSetup {
        let mut setup = GameSetup::new(GameMode::Ultra, u32::MAX);
        let GameSetup { objective, rules, position, level, habits, .. } = &mut setup;
        position.board = vec![vec![Some(Cell::Garbage), None, Some(Cell::Piece(Piece::S))]];
        position.hold = Some(Piece::Z);
        position.queue = vec![Piece::I, Piece::L];
        position.active = Some(Board::new(10, 20).spawn_point(Piece::T));
        objective.goal = Some(Goal::TimeMs(9000));
        objective.goal_lines = GoalLines::Garbage;
        objective.can_go_on = true;
        objective.levelling = Levelling::ByTime { calm_ms: 7000, step_ms: 8000 };
        objective.top_out = TopOut::EmptiesBoard;
        rules.hold = false;
        rules.steps_down_at_spawn = false;
        objective.demand = Demand::SpinDoubles;
        objective.is_invisible = true;
        *habits =
            Habits { turn_on_entry: OnEntry::Tap, hold_on_entry: OnEntry::Hold, cancels_das: true };
        rules.name = RuleSetName::League;
        rules.randomiser = Randomiser::History;
        rules.blocked_spawn = BlockedSpawn::Clutch;
        rules.rotation = RotationSystem::SrsPlus;
        rules.half_turns = false;
        rules.hard_drop = false;
        rules.ghost = Ghost::FirstSection;
        rules.levels = LevelRule::Classic;
        rules.curve = SpeedCurve::League;
        rules.spins = SpinRule::AllMini;
        rules.scoring = Scoring::Master;
        rules.attack.perfect_chains = true;
        rules.attack.combo_rule = ComboRule::Multiplied;
        rules.attack.chain_rule = ChainRule::Chaining;
        rules.gravity.0 = vec![5000, 4000];
        rules.lock.ends_above_board = false;
        rules.clock = Clock::Classic;
        rules.garbage.repeats_holes = true;
        let (score, attack) = (&mut rules.score, &mut rules.attack);
        let tables = [&mut score.plain, &mut score.mini, &mut score.spin, &mut score.perfect];
        let attacks = [&mut attack.plain, &mut attack.mini, &mut attack.spin];
        let singles = [
            level,
            &mut objective.garbage_rows,
            &mut rules.width,
            &mut rules.height,
            &mut rules.previews,
            &mut rules.soft_drop_base_micros,
            &mut rules.lock.delay_ms,
            &mut rules.lock.resets,
            &mut rules.delays.clear_ms,
            &mut rules.delays.entry_ms,
            &mut score.back_to_back_perfect_quad,
            &mut score.back_to_back_percent,
            &mut score.combo,
            &mut score.soft_drop,
            &mut score.hard_drop,
            &mut attack.back_to_back,
            &mut attack.perfect,
            &mut rules.garbage.travel_ms,
            &mut rules.garbage.cap,
            &mut rules.garbage.opener_pieces,
            &mut attack.garbage_bonus,
            &mut attack.growth_after_ms,
            &mut attack.growth,
            &mut objective.rise_ms,
        ];
        let listed = tables.into_iter().chain(attacks).flatten().chain(&mut attack.combo);
        listed.chain(singles).zip(101..).for_each(|(number, value)| *number = value);
        setup
    }

    #[test]
    fn every_mode_comes_back_as_it_was() {
        for &mode in GameMode::ALL {
            let setup = GameSetup::new(mode, 7);
            assert_eq!(read(&written(&setup)), Ok(setup));
        }
    }

    #[test]
    fn every_tag_keeps_its_meaning() {
        let pinned = include_str!("../../../tests/fixtures/head-v2.txt");
        assert_eq!(read(&written(&unusual())), Ok(unusual()));
        assert_eq!(read(pinned.trim()), Ok(unusual()), "{}", written(&unusual()));
    }

    #[test]
    fn no_two_fields_share_a_tag() {
        let mut head = blank_head(GameMode::Zen);
        let tags: Vec<u32> = head_fields(&mut head).iter().map(|&(tag, _)| tag).collect();
        assert!(tags.is_sorted_by(|earlier, later| earlier < later));
    }

    #[test]
    fn a_later_releases_rule_is_refused_as_newer_and_its_note_is_passed_over() {
        assert_eq!(read(&with_field(1000, "rule")), Err(ReplayError::Newer));
        assert_eq!(read(&with_field(0, "chess")), Err(ReplayError::Newer));
        assert_eq!(read(&with_field(2, "a seed of another shape")), Err(ReplayError::Newer));
        assert_eq!(read(&with_field(1001, "note")), Ok(blank_head(GameMode::Marathon).setup));
    }
}
