//! How a round goes on record, and how a match ends.

use super::Contest;
use crate::engine::{Command, Game};
use crate::formats::MOST_ROUNDS;
use crate::formats::peer::Cause;
use crate::formats::room::{Cue, Entry, Seal};
use crate::play::room::boards::Boards;
use crate::play::room::{Round, Stoppage};
use crate::play::{LiveGame, Standings};
use crate::rules::{PlayerId, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Someone did not join, so it never began.
    Void,
    /// With its winner, unless nobody stayed.
    Decided(Option<PlayerId>),
    Undecided(Stoppage),
}

impl Contest {
    pub(super) fn close_round(&mut self, seal: Seal) {
        let Some(round) = &self.round else { return };
        let Some(boards) = round.boards.replay(&seal) else {
            return self.give_up(Stoppage { machine: None, cause: Cause::Diverged });
        };
        if round.own.is_some_and(|own| round.ballot.voters[own].seal.is_none()) {
            self.logs.write(Entry::Seal(seal));
        }
        for machine in round.machines().filter(|&machine| !boards.has_ended(machine)) {
            self.departures[machine] = Some(round.ballot.why_out(machine));
        }
        let next = round.index + 1;
        self.record(boards.final_games());
        self.outcome = self.result().map(Outcome::Decided);
        if self.outcome.is_none() {
            self.deal(next);
        }
    }

    fn record(&mut self, games: Seats<LiveGame>) {
        self.cue_shadows();
        self.standings.add_round(&games.map(|live| live));
        if let Some(seat) = self.round.as_ref().and_then(Round::page_seat) {
            self.cues.push(Cue::Decided(games[seat].replay()));
        }
        self.last_games = Some(games);
    }

    /// Once it is over, its winner: by rounds, or as the one that stayed.
    fn result(&self) -> Option<Option<PlayerId>> {
        let has_stayed =
            |seat: &PlayerId| self.departures[self.terms.seats[seat.0].machine].is_none();
        let staying: Vec<PlayerId> = self.standings.tallies.players().filter(has_stayed).collect();
        match (self.standings.winner(), &staying[..]) {
            (Some(winner), _) | (None, &[winner]) => Some(Some(winner)),
            (None, []) => Some(None),
            (None, _) => (self.standings.rounds.len() == MOST_ROUNDS).then_some(None),
        }
    }

    /// The round goes on record as it stands, and counts for nobody.
    pub(super) fn give_up(&mut self, stoppage: Stoppage) {
        self.resign();
        if let Some(round) = &self.round {
            self.record(ended_as_they_stand(&round.boards, |_| Some(Command::Win)));
        }
        if let Some(seat) = self.standings.round_winner.take() {
            self.standings.tallies[seat].wins -= 1;
        }
        self.outcome = Some(Outcome::Undecided(stoppage));
    }

    pub(super) fn resign(&mut self) {
        if let Some(machine) = self.own {
            self.logs.write(Entry::Suspect { machine, cause: Cause::Silent });
        }
    }

    /// The match, and the player's last game, as they would stand if the player left now.
    pub fn if_left(&self) -> Option<(Standings, Game)> {
        let round = self.round.as_ref().filter(|_| self.is_ours())?;
        let own = round.page_seat()?;
        let is_duel = round.rivals_of(own).count() == 1;
        let ending = |seat| {
            if seat == own {
                Some(Command::Forfeit)
            } else {
                (is_duel && round.is_standing(seat)).then_some(Command::Win)
            }
        };
        let games = ended_as_they_stand(&round.boards, ending);
        let mut standings = self.standings.clone();
        standings.add_round(&games.map(|live| live));
        Some((standings, games[own].game().clone()))
    }
}

/// The games of a round that is cut short. Each that is still on gets the command that `ending` gives.
fn ended_as_they_stand(
    boards: &Boards,
    ending: impl Fn(PlayerId) -> Option<Command>,
) -> Seats<LiveGame> {
    let mut games = boards.seats.map(|board| board.live.clone());
    for (seat, live) in games.iter_mut() {
        if let Some(command) = ending(seat) {
            live.apply(command);
        }
    }
    games
}
