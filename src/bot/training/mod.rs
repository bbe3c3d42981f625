//! Fits an evaluation by self-play. The same calls always give the same weights.

mod learner;
mod memory;
mod player;
mod subject;

use learner::Learner;
use player::Player;
pub use subject::Subject;

use super::evaluator::Evaluator;
use crate::rules::{Random, Stream};

/// The searches between two updates of the weights that play.
const ROUND: usize = 2000;
/// How often each search's line is learnt from, on average.
const LESSONS_PER_SEARCH: usize = 8;

/// How hard each position is searched, and how fast the weights follow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    /// Pieces looked ahead, from 1 to 7.
    pub depth: usize,
    /// Placements weighed.
    pub budget: usize,
    /// The size of each step of gradient descent.
    pub rate: f32,
}

/// One evaluation in training, and the games that teach it.
pub struct Training {
    random: Random,
    learner: Learner,
    players: Vec<Player>,
}

impl Training {
    /// Starts from nothing, or from a file of [`Self::weights`]. `None` if that is no such file.
    pub fn new(subject: Subject, seed: u32, weights: Option<&[u8]>) -> Option<Self> {
        let mut random = Random::new(seed, Stream::Pieces);
        let learner = match weights {
            Some(file) => Learner::resume(&Evaluator::read(file)?),
            None => Learner::new(&mut random),
        };
        let players =
            subject.briefs().into_iter().map(|brief| Player::new(brief, &mut random)).collect();
        Some(Self { random, learner, players })
    }

    /// Plays a round, and learns from it. Returns the mean squared error, in rows.
    pub fn round(&mut self, stage: Stage) -> f32 {
        let Self { random, learner, players } = self;
        let evaluator = learner.evaluator();
        let share = ROUND / players.len();
        for player in players.iter_mut() {
            (0..share).for_each(|_| player.explore(&evaluator, stage, random));
        }
        let batches = ROUND * LESSONS_PER_SEARCH / super::features::LANES;
        let learn = |player: &Player| learner.learn(&player.recall(&evaluator, random), stage.rate);
        let error: f32 = players.iter().cycle().take(batches).map(learn).sum();
        learner.settle();
        error / batches as f32
    }

    /// How each kind of game has gone since the last report.
    pub fn report(&mut self) -> String {
        self.players.iter_mut().map(Player::report).collect::<Vec<_>>().join("; ")
    }

    /// The weights as a file.
    pub fn weights(&self) -> Vec<u8> {
        self.learner.file()
    }
}
