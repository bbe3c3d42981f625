//! The figures beside the board: which ones a game shows, and how each reads.

use strum::{EnumString, VariantNames};

use super::{Readout, figures};
use crate::engine::{Demand, Game, Goal, LevelRule, Ranking};
use crate::play::Stats;
use crate::rules::{ChainRule, Facing, Piece, Point, Rank};

/// A figure that a player can put beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "camelCase")]
pub enum Figure {
    Score,
    Level,
    Lines,
    Time,
    Pace,
    Pieces,
    KeysPerPiece,
    ExtraKeys,
    Attack,
    AttackRate,
    BackToBack,
    Surge,
    QuadRate,
    Drought,
    Burn,
}

/// What is shown of a game beyond its [`Scene`](super::Scene).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hud {
    pub details: Vec<Detail>,
    /// Whether pieces enter flat side up, and so are shown so in the queue.
    is_flat_side_up: bool,
    /// Back-to-back clears in a row.
    pub(super) streak: u32,
    /// Whether the board stands to the right of the one that it fights.
    pub faces_left: bool,
}

impl Hud {
    pub fn of(game: &Game) -> Self {
        let entering = game.rule_set().rotation.spawn_point(game.board(), Piece::T);
        Self {
            details: details(game),
            is_flat_side_up: entering.facing == Facing::South,
            streak: game.back_to_back_count(),
            faces_left: false,
        }
    }

    /// A queued piece's cells as it will enter, with the lowest at `y = 0`.
    pub(super) fn shape(&self, piece: Piece) -> [Point; 4] {
        let cells = piece.shape(if self.is_flat_side_up { Facing::South } else { Facing::North });
        cells.map(|(x, y)| (x, y - cells[0].1))
    }
}

/// A heading with its figures, under the queue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detail {
    /// The key of its heading's text.
    pub label: &'static str,
    pub values: Vec<String>,
    /// Whether it is good news or bad, if it is either.
    pub is_good: Option<bool>,
}

impl From<Readout> for Detail {
    fn from(Readout { label, value }: Readout) -> Self {
        Self { label, values: vec![value], is_good: None }
    }
}

/// Running figures change ten times a second, which is all that an eye can follow.
pub(super) fn shown_time_ms(game: &Game) -> u32 {
    if game.ending().is_some() { game.time_ms() } else { game.time_ms() / 100 * 100 }
}

/// Whether nothing in a game turns on its time.
pub fn is_unhurried(game: &Game) -> bool {
    let objective = game.objective();
    objective.ranking == Ranking::Score
        && !objective.is_match
        && !matches!(objective.goal, Some(Goal::TimeMs(_)))
        && game.incoming() == 0
}

/// Gives a running clock whole seconds, and the pace as it was at the last piece.
pub(super) fn calm(readout: &mut Readout, game: &Game) {
    match (readout.label, game.last_lock()) {
        ("figure.time", _) => readout.value = figures::time(game.time_ms(), 0),
        ("figure.pace", Some(lock)) if game.ending().is_none() => {
            readout.value = figures::pace(game.pieces(), lock.time_ms)
        }
        _ => {}
    }
}

fn counted(label: &'static str, count: impl Into<u64>) -> Readout {
    Readout { label, value: figures::count(count.into()) }
}

impl Figure {
    /// Without `stats`, no key counts.
    pub fn readout(self, game: &Game, stats: Option<&Stats>) -> Readout {
        let time_ms = shown_time_ms(game);
        let counts = game.counts();
        let (label, value) = match self {
            Self::Score => return counted("figure.score", game.score()),
            Self::Lines => return counted("figure.lines", game.lines()),
            Self::Pieces => return counted("figure.pieces", game.pieces()),
            Self::ExtraKeys => {
                return counted("figure.extraKeys", stats.map_or(0, |stats| stats.finesse.total()));
            }
            Self::Attack => return counted("figure.attack", game.attack_made()),
            Self::BackToBack => return counted("figure.backToBack", game.back_to_back_count()),
            Self::Surge => return counted("figure.surge", game.surge()),
            Self::Drought => return counted("figure.drought", counts.drought),
            Self::Burn => return counted("figure.burn", counts.burn),
            Self::Level => match game.level_stop() {
                Some(stop) => ("figure.level", format!("{}/{stop}", game.level())),
                None => return counted("figure.level", game.level()),
            },
            Self::Time => ("figure.time", figures::time(time_ms, 1)),
            Self::Pace => ("figure.pace", figures::pace(game.pieces(), time_ms)),
            Self::AttackRate => {
                ("figure.attackRate", figures::per_minute(game.attack_made(), time_ms))
            }
            Self::KeysPerPiece => {
                let presses = stats.map_or(0, |stats| stats.presses);
                ("figure.keysPerPiece", figures::ratio(presses.into(), game.pieces().into(), 2))
            }
            Self::QuadRate => {
                let percent = (100 * u64::from(counts.quad_lines)).checked_div(game.lines().into());
                ("figure.quadRate", format!("{}%", percent.unwrap_or(0)))
            }
        };
        Readout { label, value }
    }
}

/// The five figures of a player who has chosen none.
pub(super) fn usual_figures(game: &Game) -> [Readout; 5] {
    let rules = game.rule_set();
    let first = if game.objective().is_match { Figure::AttackRate } else { Figure::Score };
    let [second, third] = match (rules.attack.chain_rule, rules.levels) {
        (ChainRule::Charging | ChainRule::Chaining, _) => [Figure::BackToBack, Figure::Surge],
        (_, LevelRule::Classic) if game.objective().goal.is_none() => {
            [Figure::Lines, Figure::Pieces]
        }
        _ => [Figure::Level, Figure::Lines],
    };
    let mut readouts =
        [first, second, third, Figure::Time, Figure::Pace].map(|figure| figure.readout(game, None));
    if let Some(score) = game.grade().and_then(Rank::next_score) {
        readouts[2] = counted("figure.nextGrade", score);
    }
    readouts
}

/// The figure that a game is ranked by, if that is none of its score, its lines and its time to a goal.
pub fn own_measure(game: &Game) -> Option<Readout> {
    let objective = game.objective();
    let label = match objective.demand {
        Demand::Combo => "figure.bestCombo",
        Demand::SpinDoubles => "figure.spinDoubles",
        Demand::PerfectClears => "figure.perfectClears",
        _ if objective.ranking == Ranking::Endurance => {
            return Some(Figure::Time.readout(game, None));
        }
        _ if objective.goal.is_some() => return None,
        _ => return Some(Readout { label: "figure.grade", value: game.grade()?.to_string() }),
    };
    Some(counted(label, game.counts().feats))
}

/// The figure that the mode is about.
pub(super) fn goal_readout(game: &Game) -> Readout {
    own_measure(game).unwrap_or_else(|| match (game.objective().goal, game.lines_left()) {
        (_, Some(lines)) => counted("figure.linesLeft", lines),
        (Some(Goal::TimeMs(ms)), _) => {
            let left = ms.saturating_sub(game.time_ms()).next_multiple_of(1000);
            Readout { label: "figure.timeLeft", value: figures::time(left, 0) }
        }
        _ if game.objective().is_match => Figure::Attack.readout(game, None),
        _ if game.rule_set().levels == LevelRule::Classic => Figure::Level.readout(game, None),
        _ => Figure::Pieces.readout(game, None),
    })
}

/// What the players of a game's rules watch besides.
fn details(game: &Game) -> Vec<Detail> {
    let mut details = Vec::new();
    if game.objective().demand == Demand::PerfectClears {
        let left = Demand::PIECES_PER_PERFECT.saturating_sub(game.counts().since_perfect);
        details.push(counted("figure.piecesLeft", left).into());
    }
    if game.rule_set().levels == LevelRule::Classic {
        for figure in [Figure::QuadRate, Figure::Drought, Figure::Burn] {
            details.push(figure.readout(game, None).into());
        }
        let value = game.transition_score().map_or("-".to_owned(), figures::count);
        details.push(Readout { label: "figure.transition", value }.into());
    }
    if game.level_stop().is_some() {
        details.push(Detail {
            label: "figure.sections",
            values: section_lines(game),
            is_good: None,
        });
    }
    details
}

/// Each section's time, and last the time so far of the one under way.
fn section_lines(game: &Game) -> Vec<String> {
    let mut lines = Vec::new();
    let mut left_ms = shown_time_ms(game);
    for (_, ms) in game.sections() {
        lines.push(figures::time(ms, 1));
        left_ms = left_ms.saturating_sub(ms);
    }
    if game.level() < LevelRule::LAST {
        lines.push(figures::time(left_ms, 1));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{GameMode, GameSetup};

    #[test]
    fn a_queued_piece_is_shown_as_it_will_enter() {
        for &mode in GameMode::ALL {
            let game = Game::start(&GameSetup::new(mode, 0)).unwrap();
            for piece in Piece::ALL {
                let entering = game.rule_set().rotation.spawn_point(game.board(), piece);
                let cells = entering.moved(-entering.x, -entering.bottom()).cells();
                assert_eq!(Hud::of(&game).shape(piece), cells, "{mode} {piece:?}");
            }
        }
    }
}
