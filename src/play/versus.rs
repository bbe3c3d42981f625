//! Two games that meet through garbage, and the rounds that make a match.

use std::cmp::Ordering;

use super::LiveGame;
use crate::engine::{Command, Ending, Game};
use crate::formats::MatchReplay;

/// How long a round's result stands before the next countdown.
pub const INTERVAL_MS: u32 = 2000;

/// Gives each game the other's attacks, and a win once the other has topped out.
pub fn exchange(first: &mut LiveGame, second: &mut LiveGame) {
    fn pass(from: &mut LiveGame, to: &mut LiveGame) {
        from.take_attacks().into_iter().for_each(|rows| to.apply(Command::Garbage(rows)));
        if from.game().ending().is_some_and(Ending::is_loss) {
            to.apply(Command::Win);
        }
    }
    pass(first, second);
    pass(second, first);
}

/// Who won a round, as 0 or 1: the earlier top-out in game time loses, and a tie is a draw.
pub fn round_winner(games: [&Game; 2]) -> Option<usize> {
    let [first, second] = games.map(|game| match game.ending() {
        Some(ending) if ending.is_loss() => (false, game.time_ms()),
        ending => (true, u32::from(ending == Some(Ending::Won))),
    });
    match first.cmp(&second) {
        Ordering::Greater => Some(0),
        Ordering::Less => Some(1),
        Ordering::Equal => None,
    }
}

/// One player's part in a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Rounds won.
    pub wins: u32,
    /// Time played.
    pub time_ms: u32,
    /// Pieces placed.
    pub pieces: u32,
    /// Rows of attack.
    pub attack: u32,
}

/// A match so far.
#[derive(Clone, Debug)]
pub struct Match {
    /// Its finished rounds.
    pub replay: MatchReplay,
    /// Each player's totals over them.
    pub tallies: [Tally; 2],
}

impl Match {
    /// A match that the first to win so many rounds wins.
    pub fn new(names: [String; 2], first_to: u32) -> Self {
        Self {
            replay: MatchReplay { names, first_to, rounds: Vec::new() },
            tallies: Default::default(),
        }
    }

    /// Adds a round, and returns its winner.
    pub fn add_round(&mut self, games: [&LiveGame; 2]) -> Option<usize> {
        let winner = round_winner(games.map(LiveGame::game));
        for (side, (tally, live)) in self.tallies.iter_mut().zip(games).enumerate() {
            tally.wins += u32::from(winner == Some(side));
            tally.time_ms = tally.time_ms.saturating_add(live.game().time_ms());
            tally.pieces += live.game().pieces();
            tally.attack += live.game().attack_made();
        }
        if let [Some(first), Some(second)] = games.map(LiveGame::recorded) {
            self.replay.rounds.push([first, second]);
        }
        winner
    }

    /// Who has won the match, if anyone has.
    pub fn winner(&self) -> Option<usize> {
        self.tallies.iter().position(|tally| tally.wins >= self.replay.first_to)
    }
}
