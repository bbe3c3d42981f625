//! One player's game as where each piece went, and what came of it.

use super::game::Head;
use super::v2;
use crate::engine::{Ending, GameSetup, MAX_TIME_MS};
use crate::formats::ReplayError;
use crate::formats::bits::{Reader, Writer};
use crate::formats::codes::{FACINGS, PIECES, SPINS};
use crate::rules::{Facing, Piece, Placement, Spin};

/// A piece that was moved about for longer shows only so much of it.
pub const MOST_WAYPOINTS: usize = 40;
const MOST_PIECES: usize = 1_000_000;
/// More than any board has.
const MOST_ROWS: u32 = 64;
/// Waypoints are timed in these steps.
const TICK_MS: u32 = 16;
const ENDINGS: [Option<Ending>; 6] = {
    use Ending::*;
    [None, Some(Goal), Some(Won), Some(BlockOut), Some(PushOut), Some(Forfeit)]
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlacedGame {
    /// The nearest of our rules, the player's handling, and the board at the start.
    pub setup: GameSetup,
    /// The player's place among the round's in the other game's file, from 1; 0 if they sat it out.
    pub place: u32,
    /// Whether these pieces give the totals that the file stored.
    pub is_exact: bool,
    /// The columns that each garbage row's hole spans.
    pub hole_width: u32,
    /// Every piece that was dealt or shown, in order.
    pub dealt: Vec<Piece>,
    pub pieces: Vec<PlacedPiece>,
    pub end_ms: u32,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlacedPiece {
    /// Garbage rows that were waiting as it entered.
    pub incoming: u32,
    pub has_held: bool,
    /// Where it was seen before it locked.
    pub way: Vec<Waypoint>,
    pub time_ms: u32,
    pub placement: Placement,
    pub spin: Spin,
    pub attack: u32,
    /// What was left of the attack after cancelling.
    pub sent: u32,
    /// The first column of the hole in each garbage row that rose after it.
    pub holes: Vec<u32>,
    pub presses: u32,
    pub extra_presses: Option<u32>,
}

/// Where a piece in play was, from some moment on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    pub time_ms: u32,
    pub placement: Placement,
}

/// What a piece's first waypoint is measured from.
fn first_waypoint(piece: Piece, time_ms: u32) -> Waypoint {
    Waypoint { time_ms, placement: Placement { piece, facing: Facing::North, x: 4, y: 21 } }
}

impl PlacedGame {
    pub fn text(&self) -> String {
        let mut writer = Writer::default();
        v2::write_head(&mut writer, Head { setup: self.setup.clone(), is_practice: false });
        for number in [self.place, self.hole_width, self.end_ms] {
            writer.number(number);
        }
        writer.flag(self.is_exact);
        writer.choice(self.ending, &ENDINGS);
        writer.list(&self.dealt, |writer, &piece| writer.choice(piece, &PIECES));
        let mut entered_ms = 0;
        writer.list(&self.pieces, |writer, piece| {
            piece.write(writer, entered_ms);
            entered_ms = piece.time_ms;
        });
        writer.finish()
    }

    /// Checks its form, but not that its pieces fit.
    pub fn read(text: &str) -> Result<Self, ReplayError> {
        let reader = &mut Reader::new(text, 0);
        let Head { setup, .. } = v2::read_head(reader)?;
        Self::read_body(reader, setup).filter(|_| reader.is_spent()).ok_or(ReplayError::Altered)
    }

    fn read_body(reader: &mut Reader, setup: GameSetup) -> Option<Self> {
        let mut entered_ms = 0;
        let game = Self {
            setup,
            place: reader.number()?,
            hole_width: reader.number()?,
            end_ms: reader.number()?,
            is_exact: reader.flag()?,
            ending: reader.choice(&ENDINGS)?,
            dealt: reader.list(2 * MOST_PIECES, |reader| reader.choice(&PIECES))?,
            pieces: reader.list(MOST_PIECES, |reader| {
                PlacedPiece::read(reader, entered_ms).inspect(|piece| entered_ms = piece.time_ms)
            })?,
        };
        (entered_ms..=MAX_TIME_MS).contains(&game.end_ms).then_some(game)
    }
}

impl PlacedPiece {
    fn write(&self, writer: &mut Writer, entered_ms: u32) {
        writer.choice(self.placement.piece, &PIECES);
        writer.number(self.time_ms - entered_ms);
        writer.count(self.way.len() as u32);
        let mut last = first_waypoint(self.placement.piece, entered_ms);
        for &Waypoint { time_ms, placement } in &self.way {
            let ticks = (time_ms - last.time_ms) / TICK_MS;
            writer.number_near(ticks, 2);
            writer.step_from(last.placement, placement);
            last = Waypoint { time_ms: last.time_ms + ticks * TICK_MS, placement };
        }
        writer.step_from(last.placement, self.placement);
        writer.flag(self.has_held);
        writer.choice(self.spin, &SPINS);
        let extra = self.extra_presses.map_or(0, |extra| extra + 1);
        for count in [self.incoming, self.attack, self.sent, self.presses, extra] {
            writer.count(count);
        }
        writer.count(self.holes.len() as u32);
        self.holes.iter().for_each(|&hole| writer.bits(hole, 4));
    }

    fn read(reader: &mut Reader, entered_ms: u32) -> Option<Self> {
        let mut last = first_waypoint(reader.choice(&PIECES)?, entered_ms);
        let time_ms = entered_ms.checked_add(reader.number()?)?;
        let mut way = Vec::new();
        for _ in 0..reader.count(MOST_WAYPOINTS as u32)? {
            last.time_ms =
                last.time_ms.saturating_add(reader.number_near(2)?.saturating_mul(TICK_MS));
            last.placement = reader.step_from(last.placement)?;
            way.push(last);
        }
        let mut piece = Self {
            way,
            time_ms,
            placement: reader.step_from(last.placement)?,
            has_held: reader.flag()?,
            spin: reader.choice(&SPINS)?,
            incoming: reader.count(Self::MOST_COUNTED)?,
            attack: reader.count(Self::MOST_COUNTED)?,
            sent: reader.count(Self::MOST_COUNTED)?,
            presses: reader.count(Self::MOST_COUNTED)?,
            extra_presses: reader.count(Self::MOST_COUNTED + 1)?.checked_sub(1),
            holes: Vec::new(),
        };
        for _ in 0..reader.count(MOST_ROWS)? {
            piece.holes.push(reader.bits(4)?);
        }
        Some(piece)
    }

    /// The most rows or keys that one piece counts, so that no game's sum can overflow.
    pub const MOST_COUNTED: u32 = 4000;
    /// The most garbage rows after one piece.
    pub const MOST_HOLES: usize = MOST_ROWS as usize;
}

impl Writer {
    /// A number that is most often 0.
    fn count(&mut self, count: u32) {
        self.number_near(count, 0);
    }

    fn step_from(&mut self, from: Placement, to: Placement) {
        self.choice(to.facing, &FACINGS);
        for change in [to.x - from.x, to.y - from.y] {
            self.count(2 * change.unsigned_abs() - u32::from(change < 0));
        }
    }
}

impl Reader<'_> {
    fn count(&mut self, most: u32) -> Option<u32> {
        self.number_near(0).filter(|&count| count <= most)
    }

    fn step_from(&mut self, from: Placement) -> Option<Placement> {
        let facing = self.choice(&FACINGS)?;
        let mut change = || {
            let code = self.count(2 * MOST_ROWS)?.cast_signed();
            Some(if code % 2 == 0 { code / 2 } else { -(code + 1) / 2 })
        };
        Some(Placement { facing, ..from }.moved(change()?, change()?))
    }
}
