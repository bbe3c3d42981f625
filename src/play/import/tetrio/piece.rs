//! The piece in play. TETR.IO keeps its height as a fraction, which decides when it next falls.

use serde::Deserialize;

use super::options::Options;
use crate::rules::{Board, Cells, Facing, Piece, Placement, Rotation, Spin, Turn, Turned};

/// Past the lock resets by this many turns, kicks no longer lift a piece within its row.
const SPARE_TURNS: u32 = 15;

/// Which locks are spins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SpinBonuses {
    None,
    #[serde(rename = "T-spins")]
    TSpins,
    /// Here and below, a plus makes a mini of a T that cannot move and has too few corners.
    #[serde(rename = "T-spins+")]
    TSpinsPlus,
    All,
    #[serde(rename = "all+")]
    AllPlus,
    AllMini,
    #[serde(rename = "all-mini+")]
    AllMiniPlus,
    MiniOnly,
    /// Any turn on the ground.
    Stupid,
}

impl SpinBonuses {
    fn judge(self, board: &Board, turned: Turned) -> Spin {
        let at = turned.placement;
        let is_resting = !board.fits(at.moved(0, -1));
        let if_trapped = |spin| if board.traps(at) { spin } else { Spin::None };
        // The last kick makes a full spin only on its way down, which leaves the T upright.
        let is_upright = matches!(at.facing, Facing::East | Facing::West);
        let by_corners =
            Spin::judge(board, if is_upright { turned } else { Turned { kick: 0, ..turned } });
        match (self, at.piece) {
            _ if !is_resting => Spin::None,
            (Self::None, _) => Spin::None,
            (Self::Stupid, _) => Spin::Full,
            (Self::MiniOnly, _) => if_trapped(Spin::Mini),
            (Self::TSpinsPlus | Self::AllPlus | Self::AllMiniPlus, Piece::T)
                if by_corners == Spin::None =>
            {
                if_trapped(Spin::Mini)
            }
            (_, Piece::T) | (Self::TSpins | Self::TSpinsPlus, _) => by_corners,
            (Self::All | Self::AllPlus, _) => if_trapped(Spin::Full),
            (Self::AllMini | Self::AllMiniPlus, _) => if_trapped(Spin::Mini),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Falling {
    pub at: Placement,
    /// One more than its origin's row, with the fraction that it has yet to fall through.
    height: f64,
    /// The least whole height that it has had.
    lowest: f64,
    /// The verdict if it locked now.
    pub spin: Spin,
    /// The frames that it has rested for.
    pub rested: f64,
    /// Shifts and turns since it last fell to a new low, and the turns among those.
    resets: u32,
    turn_resets: u32,
    turns: u32,
    /// Whether its last shift was blocked.
    pub is_against_wall: bool,
}

impl Falling {
    pub fn enter(piece: Piece, board: &Board) -> Self {
        let is_even = matches!(piece, Piece::I | Piece::O);
        let x = if is_even { board.width() / 2 - 1 } else { (board.width() - 1) / 2 };
        let lowest = f64::from(board.height() + 2);
        Self {
            at: Placement { piece, facing: Facing::North, x, y: board.height() + 1 },
            height: lowest + 0.04,
            lowest,
            spin: Spin::None,
            rested: 0.0,
            resets: 0,
            turn_resets: 0,
            turns: 0,
            is_against_wall: false,
        }
    }

    fn at_height(&self, height: f64) -> Placement {
        Placement { y: height.floor() as i32 - 1, ..self.at }
    }

    /// Lifts a blocked piece to the first free place, if there is one.
    pub fn climb(&mut self, board: &Board) {
        let below_ceiling = (0..).take_while(|&rows| !board.is_above(self.at.moved(0, rows)));
        if let Some(rows) = { below_ceiling }.find(|&rows| board.fits(self.at.moved(0, rows))) {
            self.at.y += rows;
            self.height += f64::from(rows);
            self.lowest += f64::from(rows);
        }
    }

    pub fn is_out_of_resets(&self, options: &Options) -> bool {
        !options.infinite_movement && self.resets >= options.lockresets
    }

    /// A piece that is kept up by turning falls faster, by so many rows a frame.
    pub fn extra_gravity(&self, options: &Options) -> f64 {
        let excess =
            self.turn_resets.saturating_sub(options.lockresets.saturating_add(SPARE_TURNS));
        if options.infinite_movement { 0.0 } else { 0.5 * f64::from(excess) }
    }

    /// Falls by up to a row, if the whole row below is free.
    pub fn fall(&mut self, rows: f64, board: &Board, options: &Options) -> bool {
        // A height is never left whole, so that its row is never in doubt.
        let nudged =
            |height: f64, by: f64| if height.fract() == 0.0 { height + by } else { height };
        let height = nudged(((self.height - rows) * 1e6).round() / 1e6, -1e-6);
        let row_below = nudged(self.height - 1.0, 2e-6);
        if !board.fits(self.at_height(height)) || !board.fits(self.at_height(row_below)) {
            return false;
        }
        if height < self.lowest || options.infinite_movement {
            self.resets = 0;
            self.turn_resets = 0;
        }
        self.lowest = self.lowest.min(height.floor());
        self.at = self.at_height(height);
        self.height = height;
        if options.spinbonuses != SpinBonuses::Stupid {
            self.spin = Spin::None;
        }
        true
    }

    pub fn land(&mut self, board: &Board, options: &Options) {
        while self.fall(1.0, board, options) {}
    }

    /// With `lands`, gravity is so strong that it falls to the floor at once.
    pub fn shift(&mut self, dx: i32, lands: bool, board: &Board, options: &Options) -> bool {
        self.is_against_wall = !board.fits(self.at.moved(dx, 0));
        if self.is_against_wall {
            return false;
        }
        self.at.x += dx;
        self.resets = (self.resets + 1).min(31);
        if !options.dialect.is_triangle {
            self.spin = Spin::None;
        }
        if lands {
            self.land(board, options);
        }
        self.restart_rest(options);
        true
    }

    pub fn turn(&mut self, turn: Turn, board: &Board, options: &Options) -> bool {
        let Some(turned) = Rotation::from(options.kickset).turn(board, self.at, turn) else {
            return false;
        };
        if turned.kick > 0 {
            let is_spent = !options.infinite_movement
                && self.turns > options.lockresets.saturating_add(SPARE_TURNS);
            let height = if is_spent { self.height } else { self.height.ceil() - 0.1 };
            self.height = height + f64::from(turned.placement.y - self.at.y);
        }
        self.at = turned.placement;
        self.spin = options.spinbonuses.judge(board, turned);
        self.resets = (self.resets + 1).min(31);
        self.turn_resets = (self.turn_resets + 1).min(63);
        self.turns += 1;
        self.restart_rest(options);
        true
    }

    fn restart_rest(&mut self, options: &Options) {
        if !self.is_out_of_resets(options) {
            self.rested = 0.0;
        }
    }
}
