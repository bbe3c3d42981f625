//! The ladder of opponents. A lower one sees fewer pieces, plays slower and misdrops more often;
//! none makes a random move. Each both beats the one below it, and is judged more accurate.

use strum::IntoStaticStr;

use super::Situation;
use super::aim::Aim;
use super::brief::Brief;
use super::hands::{Grip, Hands};
use super::problem::Problem;
use crate::engine::{Game, Skill};

/// The pieces that an opener player knows by heart.
const OPENING_PIECES: u32 = 21;
/// With this many garbage rows, a player for attack thinks of the garbage too.
const BURIED_ROWS: u32 = 4;

/// How an opponent likes to fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub(crate) enum Temper {
    Beginner,
    Stacker,
    Digger,
    Opener,
    Spinner,
    Combo,
    Complete,
}

/// How well and how fast the bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    name: &'static str,
    pub(crate) temper: Temper,
    rating: u32,
    /// How many pieces it sees, the one in play included.
    sees: usize,
    holds: bool,
    /// From this height on, with the waiting garbage, a player for spins or combos minds the danger.
    wary_from: u32,
    /// The pieces in a thousand that get one key too many.
    pub(crate) misdrops: u32,
    /// Placements weighed for each move.
    pub budget: u32,
    /// Its pace, in pieces a minute.
    pub pace: u32,
}

impl Level {
    /// Levels 1 to 10.
    #[rustfmt::skip]
    pub const ALL: [Self; 10] = {
        use Temper::*;
        [
            Self { name: "Pip",     temper: Beginner, rating: 400,  sees: 1, holds: false, wary_from: 20, misdrops: 60, budget: 0,      pace: 25 },
            Self { name: "Brick",   temper: Stacker,  rating: 760,  sees: 1, holds: false, wary_from: 20, misdrops: 90, budget: 0,      pace: 30 },
            Self { name: "Mole",    temper: Digger,   rating: 1120, sees: 2, holds: false, wary_from: 20, misdrops: 35, budget: 100,    pace: 60 },
            Self { name: "Spark",   temper: Opener,   rating: 1480, sees: 2, holds: false, wary_from: 20, misdrops: 12, budget: 60,     pace: 82 },
            Self { name: "Atlas",   temper: Stacker,  rating: 1840, sees: 3, holds: true,  wary_from: 20, misdrops: 16, budget: 100,    pace: 128 },
            Self { name: "Twirl",   temper: Spinner,  rating: 2200, sees: 3, holds: true,  wary_from: 16, misdrops: 10, budget: 220,    pace: 84 },
            Self { name: "Ripple",  temper: Combo,    rating: 2560, sees: 4, holds: true,  wary_from: 7,  misdrops: 5,  budget: 900,    pace: 88 },
            Self { name: "Vortex",  temper: Spinner,  rating: 2920, sees: 5, holds: true,  wary_from: 12, misdrops: 6,  budget: 900,    pace: 122 },
            Self { name: "Torrent", temper: Combo,    rating: 3280, sees: 6, holds: true,  wary_from: 5,  misdrops: 1,  budget: 5000,   pace: 134 },
            Self { name: "Apex",    temper: Complete, rating: 3640, sees: 8, holds: true,  wary_from: 0,  misdrops: 0,  budget: 60_000, pace: 180 },
        ]
    };

    /// The opponent's name, which is the same in every language.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Its Elo rating. The levels are tuned, by games against their neighbours, to these even steps.
    pub fn rating(self) -> u32 {
        self.rating
    }

    /// What it makes of a game, as far as the standard rules and board can say.
    pub fn situation(self, game: &Game) -> Option<Situation> {
        let problem =
            self.problem(game, Hands::UNHURRIED, Some(Grip::of(game, Hands::UNHURRIED, 0)?));
        problem.brief.has_standard_size().then(|| problem.situation())
    }

    /// An opener player starts as a far better one would, and twice as fast as it goes on.
    pub(crate) fn for_piece(self, game: &Game) -> Self {
        if self.temper != Temper::Opener || game.pieces() >= OPENING_PIECES {
            return self;
        }
        Self { sees: 7, holds: true, misdrops: 0, budget: 10_000, pace: 2 * self.pace, ..self }
    }

    /// What it makes of a game, under that game's rules.
    pub(crate) fn problem(self, game: &Game, hands: Hands, grip: Option<Grip>) -> Problem {
        let Self { sees, holds, budget, .. } = self.for_piece(game);
        let mut problem = Problem::of(game, self.brief(game, hands), grip);
        problem.shorten_sight(sees);
        problem.can_hold &= holds;
        problem.looks_past_queue = sees > problem.queue.len();
        problem.budget = budget;
        problem
    }

    pub(crate) fn brief(self, game: &Game, hands: Hands) -> Brief {
        let demand = game.objective().demand;
        Brief { demand, ..Brief::new(game.rule_set(), self.aim(game), hands) }
    }

    /// Its temper shows in a fight. In any other game it plays for what that game asks.
    fn aim(self, game: &Game) -> Aim {
        let asked = Aim::of(game.objective(), game.rule_set());
        let is_fight = game.objective().skill == Skill::Fighting;
        let is_buried = game.board().garbage_rows() >= BURIED_ROWS;
        let is_wary = is_buried
            || game.board().stack_height() as u32 + game.incoming().min(20) >= self.wary_from;
        match self.temper {
            Temper::Beginner => Aim::Novice,
            _ if !is_fight => asked,
            Temper::Stacker if is_buried => Aim::Tidy,
            Temper::Stacker => Aim::Quads,
            Temper::Digger if is_buried => Aim::Survive,
            Temper::Digger => Aim::Tidy,
            Temper::Opener if game.pieces() < OPENING_PIECES => Aim::Score,
            Temper::Opener => Aim::Tidy,
            Temper::Spinner if !is_wary => Aim::Score,
            Temper::Combo if !is_wary => Aim::Solo,
            _ => asked,
        }
    }
}
