//! Everything between two players, from their hello to their parting.

use super::SILENCE_MS;
use super::link::Link;
use super::lobby::{Lobby, Terms};
use super::round::Round;
use super::wishes::Wishes;
use crate::engine::{Event, Game, Habits, Memo, RuleSetName};
use crate::formats::Lineup;
use crate::formats::peer::{Cause, Item, PeerMessage, Secret};
use crate::play::room::hash;
use crate::play::{INTERVAL_MS, LiveGame, Standings};
use crate::rules::{PlayerId, Seats};

/// Outside a match a player may be in another app, sending the link.
const LOBBY_SILENCE_MS: u32 = 30_000;
/// The channel may lose any one message.
const FAREWELLS: usize = 3;

/// What a hello says of the standard rules. Every release says the same, so that they can meet.
const STANDARD_RULES: u32 = 0xefee_8fda;

/// How far two players have got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// They have played no match yet.
    Lobby,
    /// A round is being counted down to, or played.
    Round,
    /// A round is over, and another follows in so many milliseconds.
    Interval(u32),
    /// The match is over.
    Result,
}

/// Why a session ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parting {
    /// What happened.
    pub cause: Cause,
    /// Whether it was on our side. For an accusation, that is only what the peer says.
    pub is_ours: bool,
    /// Whether it cut a match short.
    pub broke_match: bool,
}

#[derive(Clone, Debug)]
struct Contest {
    /// With the host first, so that both sides write the same replay.
    standings: Standings,
    secrets: [Secret; 2],
    /// Our own first.
    wishes: [Wishes; 2],
    round: Round,
}

/// One side of a connection. The caller gives it time, the peer's messages and the player's own
/// game, which it replaces at each round; and sends what [`Self::outgoing`] returns.
#[derive(Clone, Debug)]
pub struct Session {
    seat: PlayerId,
    link: Link,
    lobby: Lobby,
    progress: Progress,
    contest: Option<Contest>,
    /// The matches and the rounds begun.
    begun: (u32, u32),
    /// How long the peer has had all that it needs from us to start the next round.
    peer_free_ms: u32,
    parting: Option<Parting>,
    farewells: Vec<String>,
    pub(crate) memo: Memo,
}

fn number([a, b, c, d, ..]: Secret) -> u32 {
    u32::from_le_bytes([a, b, c, d])
}

impl Session {
    /// Says hello. The host is the one who made the invite; `entropy` must be random.
    pub fn new(is_host: bool, name: &str, first_to: u32, entropy: Secret) -> Self {
        let mut link = Link::new();
        let mut lobby = Lobby::new(is_host, first_to, entropy);
        link.push(Item::Hello(STANDARD_RULES));
        lobby.rename(name, &mut link);
        if is_host {
            lobby.propose(first_to, RuleSetName::Standard, &mut link);
        }
        Self {
            seat: if is_host { PlayerId::FIRST } else { PlayerId::SECOND },
            link,
            lobby,
            progress: Progress::Lobby,
            contest: None,
            begun: (0, 0),
            peer_free_ms: 0,
            parting: None,
            farewells: Vec::new(),
            memo: Memo::default(),
        }
    }

    /// Changes the player's name, unless they are ready already.
    pub fn rename(&mut self, name: &str) {
        if !self.is_in_match() && !self.lobby.readiness()[0] {
            self.lobby.rename(name, &mut self.link);
        }
    }

    /// Asks for so many rounds to win, unless someone is ready already.
    pub fn propose(&mut self, first_to: u32) {
        self.propose_match(first_to, self.lobby.rules());
    }

    /// The same, with one of [`RuleSetName::FOR_MATCHES`].
    pub fn propose_match(&mut self, first_to: u32, rules: RuleSetName) {
        if !self.is_in_match() && RuleSetName::FOR_MATCHES.contains(&rules) {
            self.lobby.propose(first_to, rules, &mut self.link);
        }
    }

    /// Gives the habits that the player's games have, from the next time that they are ready.
    pub fn set_habits(&mut self, habits: Habits) {
        self.lobby.set_habits(habits);
    }

    /// The player is ready for a match, or a rematch.
    pub fn ready(&mut self) {
        if !self.is_in_match() {
            self.lobby.ready(&mut self.link);
        }
    }

    /// Lets `dt` milliseconds pass, for the player's game too.
    pub fn advance(&mut self, dt: u32, own: &mut LiveGame) {
        let limit = if self.is_in_match() { SILENCE_MS } else { LOBBY_SILENCE_MS };
        self.link.advance(dt);
        if dt > limit {
            self.part(Cause::Away, true, own);
        } else if self.link.silent_ms() > limit
            || (!self.is_in_match() && self.peer_free_ms > 2 * SILENCE_MS)
        {
            self.part(Cause::Silent, false, own);
        }
        let is_free = match (self.progress, &self.contest) {
            (Progress::Round, Some(contest)) => contest.round.has_reported_end(),
            _ => self.is_in_match() || self.lobby.readiness() == [true; 2],
        };
        self.peer_free_ms = if is_free { self.peer_free_ms + dt } else { 0 };
        let Some(Contest { round, .. }) = &mut self.contest else { return };
        let known = round.rival.game();
        round.shadow.know(known.time_ms(), known.ending().is_some());
        round.shadow.advance(dt);
        match self.progress {
            Progress::Round => match round.advance(dt, own, &self.link) {
                Ok(()) => self.report(false, own),
                Err(cause) => self.part(cause, false, own),
            },
            Progress::Interval(left) if dt >= left => self.next_round(own),
            Progress::Interval(left) => self.progress = Progress::Interval(left - dt),
            Progress::Lobby | Progress::Result => {}
        }
    }

    /// Takes in a message from the peer.
    pub fn on_message(&mut self, text: &str, own: &mut LiveGame) {
        if self.parting.is_some() {
            return;
        }
        let is_first = self.link.received() == 0;
        let heard = match PeerMessage::parse(text) {
            Ok(PeerMessage::Farewell(cause)) => {
                return self.part(cause, cause.is_accusation(), own);
            }
            Ok(PeerMessage::Packet(packet)) => self.link.on_packet(packet),
            Err(Cause::Version) if !is_first => Err(Cause::Malformed),
            Err(cause) => Err(cause),
        };
        let followed = heard.and_then(|items| {
            items
                .into_iter()
                .enumerate()
                .try_for_each(|(index, item)| self.follow(item, is_first && index == 0, own))
        });
        followed.unwrap_or_else(|cause| self.part(cause, false, own));
    }

    fn follow(&mut self, item: Item, is_first: bool, own: &mut LiveGame) -> Result<(), Cause> {
        if is_first {
            return if item == Item::Hello(STANDARD_RULES) { Ok(()) } else { Err(Cause::Rules) };
        }
        if let Progress::Interval(_) = self.progress {
            self.next_round(own);
        }
        match (&mut self.contest, self.progress, item) {
            (Some(contest), Progress::Round, item) => {
                contest.round.on_item(item, own, &self.link)?
            }
            (.., item) => {
                if let Some(terms) = self.lobby.on_item(item, &mut self.link)? {
                    self.begin_match(terms, own);
                }
            }
        }
        self.report(false, own);
        Ok(())
    }

    /// The messages to send now.
    pub fn outgoing(&mut self, own: &mut LiveGame) -> Vec<String> {
        if self.parting.is_some() {
            return std::mem::take(&mut self.farewells);
        }
        self.report(self.link.is_due(), own);
        if self.link.is_due() { vec![self.link.packet()] } else { Vec::new() }
    }

    /// The player leaves.
    pub fn leave(&mut self, own: &mut LiveGame) {
        self.part(Cause::Left, true, own);
    }

    /// The channel has closed.
    pub fn lose_channel(&mut self, own: &mut LiveGame) {
        self.part(Cause::Left, false, own);
    }

    /// The channel works again after a gap, though its messages may take a moment more.
    pub fn revive(&mut self) {
        self.link.revive();
    }

    fn begin_match(
        &mut self,
        Terms { mut names, first_to, wishes, mut secrets }: Terms,
        own: &mut LiveGame,
    ) {
        names.rotate_left(self.seat.0);
        secrets.rotate_left(self.seat.0);
        let round = self.new_round(&secrets, wishes, 0, own);
        let standings = Standings::new(Lineup { names: names.into_iter().collect(), first_to });
        self.contest = Some(Contest { standings, secrets, wishes, round });
        self.memo.forget();
    }

    fn next_round(&mut self, own: &mut LiveGame) {
        if let Some(contest) = self.contest.take() {
            let round = self.new_round(
                &contest.secrets,
                contest.wishes,
                contest.standings.rounds.len() as u32,
                own,
            );
            self.contest = Some(Contest { round, ..contest });
        }
    }

    fn new_round(
        &mut self,
        [first, second]: &[Secret; 2],
        wishes: [Wishes; 2],
        index: u32,
        own: &mut LiveGame,
    ) -> Round {
        self.progress = Progress::Round;
        self.begun = (self.begun.0 + u32::from(index == 0), self.begun.1 + 1);
        let seed = number(hash(&[first, second, &index.to_le_bytes()]));
        Round::new(seed, wishes, std::mem::take(&mut self.peer_free_ms), own)
    }

    fn report(&mut self, marks: bool, own: &mut LiveGame) {
        let (Progress::Round, Some(contest)) = (self.progress, &mut self.contest) else { return };
        contest.round.report(marks, own, &mut self.link);
        if contest.round.is_over() {
            contest.round.conclude(own);
            contest.score_round(self.seat, own);
            self.memo.forget();
            self.progress = contest
                .standings
                .winner()
                .map_or(Progress::Interval(INTERVAL_MS), |_| Progress::Result);
        }
    }

    fn part(&mut self, cause: Cause, is_ours: bool, own: &mut LiveGame) {
        if self.parting.is_some() {
            return;
        }
        self.parting = Some(Parting { cause, is_ours, broke_match: self.is_in_match() });
        // The peer may still lack the end of a match that is over here.
        self.farewells = vec![self.link.packet()];
        self.farewells.extend(vec![PeerMessage::Farewell(cause).text(); FAREWELLS]);
        if let Progress::Interval(_) = self.progress {
            self.next_round(own);
        }
        if let (Progress::Round, Some(contest)) = (self.progress, &mut self.contest) {
            // Whoever says farewell has gone, whatever they claim of us.
            contest.round.abandon(is_ours && !cause.is_accusation(), own);
            contest.score_round(self.seat, own);
            self.memo.forget();
            self.progress = Progress::Result;
        }
    }
}

impl Contest {
    fn score_round(&mut self, seat: PlayerId, own: &LiveGame) {
        let game_of = |player| if player == seat { own } else { &self.round.rival };
        let games: Seats<&LiveGame> = self.standings.tallies.players().map(game_of).collect();
        self.standings.add_round(&games);
    }
}

/// What can be seen of a session.
impl Session {
    /// The player's own seat. The host has the first.
    pub(crate) fn seat(&self) -> PlayerId {
        self.seat
    }

    /// Who is there, and who is ready.
    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    /// How far it has got.
    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// Whether a match has begun, and is not over.
    pub fn is_in_match(&self) -> bool {
        matches!(self.progress, Progress::Round | Progress::Interval(_))
    }

    /// Why it ended, if it has.
    pub fn parting(&self) -> Option<Parting> {
        self.parting
    }

    /// How many matches have begun, and how many rounds in all.
    pub fn begun(&self) -> (u32, u32) {
        self.begun
    }

    /// The latest match.
    pub(crate) fn standings(&self) -> Option<&Standings> {
        self.contest.as_ref().map(|contest| &contest.standings)
    }

    /// The milliseconds until the round is played.
    pub fn countdown_ms(&self) -> u32 {
        self.contest.as_ref().map_or(0, |contest| contest.round.countdown_ms())
    }

    /// The opponent's game as it is to be drawn, and its events in the latest [`Self::advance`].
    pub fn rival(&self) -> Option<(&Game, &[Event])> {
        self.contest
            .as_ref()
            .map(|contest| (&contest.round.shadow.game, &contest.round.shadow.events[..]))
    }

    /// The time for a message to go there and back.
    pub fn round_trip_ms(&self) -> Option<u32> {
        self.link.round_trip_ms()
    }

    /// How long the peer has been silent.
    pub fn silent_ms(&self) -> u32 {
        self.link.silent_ms()
    }

    /// Whether that is long enough to tell the player.
    pub fn is_hushed(&self) -> bool {
        self.link.is_hushed()
    }
}
