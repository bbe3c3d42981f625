//! The wire codes of the game's values: each is its place in one of these lists. They are kept
//! apart from the types' own orders, which may change; these may not.

use super::bits::{Reader, Writer};
use crate::engine::{Action, Goal, Gravity, Handling, Mode, Position, Rules, Setup};
use crate::rules::{Cell, Facing, HIDDEN_ROWS, MAX_HEIGHT, Piece, Placement, Rotation};

pub(super) const PIECES: [Piece; 7] = {
    use Piece::*;
    [I, O, T, S, Z, J, L]
};
pub(super) const ACTIONS: [Action; 8] = {
    use Action::*;
    [Left, Right, SoftDrop, HardDrop, Clockwise, Anticlockwise, Flip, Hold]
};
/// A new mode goes at the end. A ninth would need a fourth bit, and so a new version of the format.
const MODES: &[Mode] =
    &[Mode::Marathon, Mode::Sprint, Mode::Ultra, Mode::Dig, Mode::Zen, Mode::Versus];
const _: () = assert!(MODES.len() == Mode::ALL.len() && MODES.len() <= 8);
const FACINGS: [Facing; 4] = [Facing::North, Facing::East, Facing::South, Facing::West];
pub(super) const ROTATIONS: [Rotation; 2] = [Rotation::Srs, Rotation::SrsPlus];
/// The origin of a piece on the board can lie this far outside it.
const MARGIN: i32 = 2;

impl Writer {
    pub fn setup(&mut self, setup: &Setup) {
        self.choice(setup.mode, MODES);
        self.bits(setup.seed, 32);
        self.number(setup.level);
        self.rules(&setup.rules);
        self.handling(setup.handling);
        self.position(&setup.position);
    }

    fn rules(&mut self, rules: &Rules) {
        for number in
            [rules.width, rules.height, rules.lock_delay_ms, rules.lock_resets, rules.previews]
        {
            self.number(number);
        }
        self.flag(rules.hold);
        self.choice(rules.rotation, &ROTATIONS);
        self.list(&rules.gravity.0, |writer, &micros| writer.number(micros));
        let (kind, amount) = match rules.goal {
            None => (0_u8, 0),
            Some(Goal::Lines(lines)) => (1, lines),
            Some(Goal::TimeMs(ms)) => (2, ms),
        };
        self.bits(kind, 2);
        self.number(amount);
    }

    pub fn handling(
        &mut self,
        Handling { das_ms, arr_ms, soft_drop, dcd_ms, drop_guard_ms }: Handling,
    ) {
        for number in [das_ms, arr_ms, soft_drop, dcd_ms, drop_guard_ms] {
            self.number(number);
        }
    }

    fn position(&mut self, position: &Position) {
        self.list(&position.board, |writer, row| {
            for &cell in row {
                writer.flag(cell.is_some());
                match cell {
                    Some(Cell::Piece(piece)) => writer.optional_piece(Some(piece)),
                    Some(Cell::Garbage) => writer.optional_piece(None),
                    None => {}
                }
            }
        });
        self.optional_piece(position.hold);
        self.list(&position.queue, |writer, &piece| writer.choice(piece, &PIECES));
        self.flag(position.active.is_some());
        position.active.into_iter().for_each(|active| self.placement(active));
    }

    pub fn optional_piece(&mut self, piece: Option<Piece>) {
        match piece {
            Some(piece) => self.choice(piece, &PIECES),
            None => self.bits(7_u8, 3),
        }
    }

    pub fn placement(&mut self, placement: Placement) {
        self.choice(placement.piece, &PIECES);
        self.choice(placement.facing, &FACINGS);
        self.bits((placement.x + MARGIN) as u32, 5);
        self.bits((placement.y + MARGIN) as u32, 6);
    }
}

impl Reader<'_> {
    /// Its values have yet to be checked, by starting a game.
    pub fn setup(&mut self) -> Option<Setup> {
        let (mode, seed, level) = (self.choice(MODES)?, self.bits(32)?, self.number()?);
        let (rules, handling) = (self.rules()?, self.handling()?);
        let position = self.position(Rules::WIDTH.check(rules.width).ok()?)?;
        Some(Setup { mode, seed, level, rules, handling, position })
    }

    fn rules(&mut self) -> Option<Rules> {
        Some(Rules {
            width: self.number()?,
            height: self.number()?,
            lock_delay_ms: self.number()?,
            lock_resets: self.number()?,
            previews: self.number()?,
            hold: self.flag()?,
            rotation: self.choice(&ROTATIONS)?,
            gravity: Gravity(self.list(Gravity::MAX_LEVELS, Self::number)?),
            goal: match (self.bits(2)?, self.number()?) {
                (0, 0) => None,
                (1, lines) => Some(Goal::Lines(lines)),
                (2, ms) => Some(Goal::TimeMs(ms)),
                _ => return None,
            },
        })
    }

    pub fn handling(&mut self) -> Option<Handling> {
        Some(Handling {
            das_ms: self.number()?,
            arr_ms: self.number()?,
            soft_drop: self.number()?,
            dcd_ms: self.number()?,
            drop_guard_ms: self.number()?,
        })
    }

    fn position(&mut self, width: u32) -> Option<Position> {
        let row = |reader: &mut Self| (0..width).map(|_| reader.cell()).collect();
        Some(Position {
            board: self.list((MAX_HEIGHT + HIDDEN_ROWS) as usize, row)?,
            hold: self.optional_piece()?,
            queue: self.list(Position::MAX_QUEUE, |reader| reader.choice(&PIECES))?,
            active: if self.flag()? { Some(self.placement()?) } else { None },
        })
    }

    fn cell(&mut self) -> Option<Option<Cell>> {
        Some(if self.flag()? {
            Some(self.optional_piece()?.map_or(Cell::Garbage, Cell::Piece))
        } else {
            None
        })
    }

    pub fn optional_piece(&mut self) -> Option<Option<Piece>> {
        Some(PIECES.get(self.bits(3)? as usize).copied())
    }

    pub fn placement(&mut self) -> Option<Placement> {
        Some(Placement {
            piece: self.choice(&PIECES)?,
            facing: self.choice(&FACINGS)?,
            x: self.bits(5)? as i32 - MARGIN,
            y: self.bits(6)? as i32 - MARGIN,
        })
    }
}
