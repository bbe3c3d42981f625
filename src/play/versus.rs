//! Games that meet through garbage, and the rounds that make a match.

use std::borrow::BorrowMut;

use super::LiveGame;
use crate::engine::{Command, Ending, Game};
use crate::formats::{GameReplay, Lineup, ReplayFile};
use crate::rules::{PlayerId, Seats};

/// How long a round's result stands before the next countdown.
pub const INTERVAL_MS: u32 = 2000;

pub fn has_lost(game: &Game) -> bool {
    game.ending().is_some_and(Ending::is_loss)
}

/// Delivers the attacks that each game has made, and gives the last one standing its win.
pub fn trade_attacks<G: BorrowMut<LiveGame>>(games: &mut Seats<G>) {
    for attacker in games.players() {
        for rows in games[attacker].borrow_mut().take_attacks() {
            if let Some(target) = target_of(attacker, games) {
                games[target].borrow_mut().apply(Command::Garbage(rows));
            }
        }
    }
    let mut standing = games.players().filter(|&player| !has_lost(games[player].borrow().game()));
    if let (Some(last), None) = (standing.next(), standing.next()) {
        games[last].borrow_mut().apply(Command::Win);
    }
}

/// The aim moves on by one standing opponent with each piece, so that nobody is singled out.
fn target_of<G: BorrowMut<LiveGame>>(attacker: PlayerId, games: &Seats<G>) -> Option<PlayerId> {
    let is_standing = |&player: &PlayerId| !has_lost(games[player].borrow().game());
    let opponents: Vec<PlayerId> = games.after(attacker).filter(is_standing).collect();
    let pieces = games[attacker].borrow().game().pieces() as usize;
    Some(opponents[pieces.checked_rem(opponents.len())?])
}

/// How far a player got in a round. A later variant beats an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    LostAt { time_ms: u32 },
    Standing,
    Won,
}

impl Finish {
    pub fn new(ending: Option<Ending>, time_ms: u32) -> Self {
        match ending {
            Some(ending) if ending.is_loss() => Self::LostAt { time_ms },
            Some(Ending::Won) => Self::Won,
            _ => Self::Standing,
        }
    }

    pub fn of(game: &Game) -> Self {
        Self::new(game.ending(), game.time_ms())
    }

    /// Who got furthest. A tie for that is a draw.
    pub fn winner(finishes: &Seats<Self>) -> Option<PlayerId> {
        let best = finishes.values().iter().max()?;
        let mut leaders = finishes.players().filter(|&player| finishes[player] == *best);
        leaders.next().filter(|_| leaders.next().is_none())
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

impl Tally {
    pub(crate) fn add(&mut self, game: &Game, has_won: bool) {
        self.wins += u32::from(has_won);
        self.time_ms = self.time_ms.saturating_add(game.time_ms());
        self.pieces += game.pieces();
        self.attack += game.attack_made();
    }
}

/// A match so far.
#[derive(Clone, Debug)]
pub struct Standings {
    pub lineup: Lineup,
    /// Its finished rounds.
    pub rounds: Vec<Seats<GameReplay>>,
    /// Each player's totals over them.
    pub tallies: Seats<Tally>,
    /// Who won the latest of them, unless it was a draw.
    pub round_winner: Option<PlayerId>,
}

impl Standings {
    pub fn new(lineup: Lineup) -> Self {
        let tallies = lineup.names.map(|_| Tally::default());
        Self { lineup, rounds: Vec::new(), tallies, round_winner: None }
    }

    pub fn add_round(&mut self, games: &Seats<&LiveGame>) {
        self.round_winner = Finish::winner(&games.map(|live| Finish::of(live.game())));
        for (player, tally) in self.tallies.iter_mut() {
            tally.add(games[player].game(), self.round_winner == Some(player));
        }
        if let Some(replays) = games.values().iter().map(|live| live.game_replay()).collect() {
            self.rounds.push(replays);
        }
    }

    /// Who has won the match, if anyone has.
    pub fn winner(&self) -> Option<PlayerId> {
        self.tallies.players().find(|&player| self.tallies[player].wins >= self.lineup.first_to)
    }

    /// The match as URL-safe text.
    pub fn replay(&self) -> String {
        ReplayFile::match_text(&self.lineup, &self.rounds)
    }
}

/// A player's wins, and the most that any opponent has.
pub fn score_of(player: PlayerId, wins: &Seats<u32>) -> (u32, u32) {
    (wins[player], wins.after(player).map(|other| wins[other]).max().unwrap_or(0))
}
