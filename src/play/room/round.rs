//! One round: its boards and its ballot as the logs give them, and this machine's part in it.

use super::Aim;
use super::ballot::Ballot;
use super::boards::{Board, Boards};
use super::contestant::LEAD_IN_MS;
use super::logs::Logs;
use super::own_seat::OwnSeat;
use crate::engine::GameSetup;
use crate::formats::room::{Act, Cue, Entry, Play, Seal, Terms};
use crate::play::INTERVAL_MS;
use crate::rules::{PlayerId, Seats};

/// This is also how often the game in a hidden tab moves on.
const PACE_SPACING_MS: u32 = 100;

#[derive(Debug)]
pub struct Round {
    pub index: u32,
    /// Since the deal.
    pub clock_ms: u32,
    /// How much earlier than this machine the others can have been dealt it.
    pub head_start_ms: u32,
    /// How long it has been waiting for votes.
    pub stuck_ms: u32,
    /// The clock at which this machine's games are next told of it.
    pace_at_ms: u32,
    pub boards: Boards,
    pub ballot: Ballot,
    /// This machine, if it plays the round.
    pub own: Option<usize>,
    pub own_seats: Vec<OwnSeat>,
    are_bots: Seats<bool>,
}

impl Round {
    /// `are_playing` is by machine.
    pub fn new(
        index: u32,
        setups: Seats<GameSetup>,
        terms: &Terms,
        are_playing: &[bool],
        own: Option<usize>,
    ) -> Self {
        let board = |(seat, setup): (PlayerId, &GameSetup)| {
            let machine = terms.seats[seat.0].machine;
            let next = setups.after(seat).next().unwrap_or(seat);
            Board::new(setup.clone(), machine, next, !are_playing[machine])
        };
        let seats: Seats<Board> = setups.iter().map(board).collect();
        let own = own.filter(|&machine| are_playing[machine]);
        let own_seats = seats.iter().filter(|(_, board)| Some(board.machine) == own);
        Self {
            index,
            // No result comes before the first round.
            clock_ms: if index == 0 { INTERVAL_MS } else { 0 },
            head_start_ms: 0,
            stuck_ms: 0,
            pace_at_ms: 0,
            own_seats: own_seats
                .map(|(seat, board)| OwnSeat::new(seat, terms.seats[seat.0].bot_level(), board))
                .collect(),
            boards: Boards::new(seats, are_playing.len()),
            ballot: Ballot::new(are_playing),
            own,
            are_bots: terms.seats.iter().map(|seat| seat.bot_level().is_some()).collect(),
        }
    }

    /// The time that the games should be at.
    pub fn game_ms(&self) -> u32 {
        self.clock_ms.saturating_sub(LEAD_IN_MS)
    }

    /// The seat of this machine's player.
    pub fn page_seat(&self) -> Option<PlayerId> {
        self.own_seats.iter().find(|own| own.bot.is_none()).map(|own| own.seat)
    }

    /// This machine, while the round has not gone on without it and it has yet to seal.
    pub fn voter(&self) -> Option<usize> {
        self.own.filter(|&own| !self.ballot.is_out(own) && self.ballot.voters[own].seal.is_none())
    }

    pub fn is_standing(&self, seat: PlayerId) -> bool {
        let board = &self.boards.seats[seat];
        !board.is_ended && !self.ballot.is_out(board.machine)
    }

    pub fn rivals_of(&self, seat: PlayerId) -> impl Iterator<Item = PlayerId> {
        self.boards.seats.after(seat).filter(|&rival| self.is_standing(rival))
    }

    /// Takes up what is new in the logs.
    pub fn follow(&mut self, logs: &mut Logs) {
        logs.read_round(self.index, |machine, entry| match *entry {
            Entry::Play(play) => self.boards.push(machine, play),
            _ => self.ballot.on_entry(machine, entry),
        });
        // An attack from past the cut would be garbage that nobody sent.
        let ballot = &self.ballot;
        let hold = |machine: usize| ballot.voters[self.own?].holds[machine];
        self.boards.follow(|machine| {
            hold(machine).map_or(u32::MAX, |held| ballot.cut(machine).unwrap_or(0).max(held))
        });
    }

    /// Whether every play of a machine's that will count is here.
    pub fn is_settled(&self, machine: usize) -> bool {
        self.boards.has_ended(machine)
            || self.ballot.cut(machine).is_some_and(|cut| cut <= self.boards.held(machine))
    }

    pub fn machines(&self) -> std::ops::Range<usize> {
        0..self.ballot.voters.len()
    }

    /// The seal that decides the round. Two machines that both played it out need only one, since
    /// neither could decide it any other way alone.
    pub fn decision(&self) -> Option<Seal> {
        let voters = || self.ballot.voters.iter().filter(|voter| voter.is_playing);
        let is_played_out =
            voters().count() == 2 && self.machines().all(|machine| self.boards.has_ended(machine));
        let whole = is_played_out.then(|| self.boards.seal());
        let sealed = whole.filter(|whole| voters().any(|voter| voter.seal.as_ref() == Some(whole)));
        sealed.or(self.ballot.decision().cloned()).filter(|seal| self.boards.can_replay(seal))
    }

    /// What this machine should write now, but for its games' own plays.
    pub fn entries_due(&self, aim: Aim) -> Vec<Entry> {
        let Some(own) = self.voter() else { return Vec::new() };
        if self.machines().all(|machine| self.is_settled(machine)) {
            return vec![Entry::Seal(self.boards.seal())];
        }
        let lacks_hold = |&machine: &usize| {
            self.ballot.is_out(machine) && self.ballot.voters[own].holds[machine].is_none()
        };
        let holds = self
            .machines()
            .filter(lacks_hold)
            .map(|machine| Entry::Hold { machine, plays: self.boards.held(machine) });
        let aims = self
            .own_seats
            .iter()
            .filter(|_| self.boards.is_up_to_date(own))
            .filter_map(|own| self.new_aim(own, aim));
        self.suspicions_due(own).into_iter().chain(holds).chain(aims).collect()
    }

    fn new_aim(&self, own: &OwnSeat, aim: Aim) -> Option<Entry> {
        let board = &self.boards.seats[own.seat];
        let aim = if own.bot.is_some() { Aim::Even } else { aim };
        let rivals: Vec<PlayerId> = self.rivals_of(own.seat).collect();
        let target = aim.target(own.seat, &rivals, &self.boards.seats)?;
        let play = Play { seat: own.seat, time_ms: board.time_ms(), act: Act::Aim(target) };
        (!board.is_ended && target != board.target).then_some(Entry::Play(play))
    }

    /// Tells this machine's games of attacks, of how far they may run, and of their end.
    pub fn cue_own_seats(&mut self, logs: &Logs, page: &mut Vec<Cue>) {
        let is_pace_due = self.clock_ms >= self.pace_at_ms;
        if is_pace_due {
            self.pace_at_ms = self.clock_ms.saturating_add(PACE_SPACING_MS);
        }
        for index in 0..self.own_seats.len() {
            let seat = self.own_seats[index].seat;
            self.own_seats[index].hand_over_attacks(&mut self.boards.seats[seat], page);
            let pace = Cue::Pace { clock_ms: self.clock_ms, limit_ms: self.limit_ms(seat, logs) };
            let has_won = self.has_outlasted(seat, |_| true);
            let is_over = has_won || !self.is_standing(seat) || self.is_spare_bot(seat);
            let own = &mut self.own_seats[index];
            if is_pace_due {
                own.cue(pace, page);
            }
            if is_over {
                own.stop(has_won, page);
            }
        }
    }

    /// Whether a seat has played past the end of every other that `matters`.
    fn has_outlasted(&self, seat: PlayerId, matters: impl Fn(PlayerId) -> bool) -> bool {
        let boards = &self.boards.seats;
        boards.after(seat).filter(|&other| matters(other)).map(|other| &boards[other]).all(
            |other| {
                (other.is_ended || self.is_settled(other.machine))
                    && other.time_ms() < boards[seat].time_ms()
            },
        )
    }

    /// Nobody waits while bots fight on among themselves: the one that has attacked most wins.
    fn is_spare_bot(&self, seat: PlayerId) -> bool {
        let merit = |seat: PlayerId| (self.boards.seats[seat].live.game().attack_made(), seat);
        let is_running = |own: &&OwnSeat| !own.is_stopped && self.is_standing(own.seat);
        self.are_bots[seat]
            && self.has_outlasted(seat, |other| !self.are_bots[other])
            && self.own_seats.iter().filter(is_running).any(|other| merit(other.seat) > merit(seat))
    }
}
