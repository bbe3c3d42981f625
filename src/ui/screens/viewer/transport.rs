//! The clock of the viewer: which round and moment is on show, and how fast it moves.

use crate::engine::Event;
use crate::play::{Transcript, TranscriptPlayer};
use crate::rules::{PlayerId, Seats};
use crate::ui::navigator::ViewerPlace;

/// A longer gap between frames is a hidden tab, which plays nothing.
const LONGEST_STEP_MS: f64 = 250.0;

/// The milliseconds of the game that pass in one of the viewer's.
#[derive(Clone, Copy, Debug)]
pub struct Speed {
    pub label: &'static str,
    pub factor: f64,
}

pub const SPEEDS: [Speed; 6] = [
    Speed { label: "0.25×", factor: 0.25 },
    Speed { label: "0.5×", factor: 0.5 },
    Speed { label: "1×", factor: 1.0 },
    Speed { label: "2×", factor: 2.0 },
    Speed { label: "4×", factor: 4.0 },
    Speed { label: "8×", factor: 8.0 },
];
const REAL_TIME: usize = 2;

#[derive(Debug)]
pub struct Transport {
    /// There is at least one.
    rounds: Vec<Seats<TranscriptPlayer>>,
    pub round: usize,
    /// Whose game the keys, the steps and the buttons are about.
    pub player: PlayerId,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    pub is_playing: bool,
    time_ms: f64,
}

impl Transport {
    pub fn new(rounds: Vec<Seats<TranscriptPlayer>>) -> Self {
        let mut transport = Self {
            rounds,
            round: 0,
            player: PlayerId::FIRST,
            speed: REAL_TIME,
            is_playing: true,
            time_ms: 0.0,
        };
        transport.seek(0);
        transport
    }

    pub fn rounds(&self) -> &[Seats<TranscriptPlayer>] {
        &self.rounds
    }

    /// The games of the round on show.
    pub fn games(&self) -> &Seats<TranscriptPlayer> {
        &self.rounds[self.round]
    }

    pub fn followed(&self) -> &TranscriptPlayer {
        &self.games()[self.player]
    }

    pub fn follow(&mut self, seat: usize) {
        self.player = PlayerId(seat.min(self.games().count() - 1));
    }

    pub fn transcript(&self) -> &Transcript {
        self.followed().transcript()
    }

    pub fn time_ms(&self) -> u32 {
        self.time_ms as u32
    }

    pub fn end_ms(&self) -> u32 {
        self.games().values().iter().map(|game| game.transcript().end.time_ms).max().unwrap_or(0)
    }

    pub fn is_at_round_end(&self) -> bool {
        self.time_ms() >= self.end_ms()
    }

    pub fn is_last_round(&self) -> bool {
        self.round + 1 == self.rounds.len()
    }

    /// While it plays, to the second, since each change is written to the browser's history.
    pub fn place(&self) -> ViewerPlace {
        let time_ms = if self.is_playing { self.time_ms() / 1000 * 1000 } else { self.time_ms() };
        ViewerPlace {
            round: self.round,
            player: self.player.0,
            time_ms,
            pieces: (!self.is_playing).then(|| self.followed().game().pieces()),
            speed: self.speed,
        }
    }

    pub fn go_to(&mut self, place: ViewerPlace) {
        self.follow(place.player);
        self.go_to_round(place.round);
        self.seek(place.time_ms);
        if let Some(pieces) =
            place.pieces.filter(|&pieces| pieces < self.followed().game().pieces())
        {
            self.stop_at_piece(pieces);
        }
        self.speed = place.speed.min(SPEEDS.len() - 1);
        self.is_playing = place.pieces.is_none();
    }

    pub fn go_to_round(&mut self, round: usize) {
        self.round = round.min(self.rounds.len() - 1);
        self.seek(0);
    }

    pub fn seek(&mut self, time_ms: u32) {
        let time_ms = time_ms.min(self.end_ms());
        for (_, game) in self.rounds[self.round].iter_mut() {
            game.seek(time_ms);
        }
        self.time_ms = time_ms.into();
    }

    pub fn step_forward(&mut self) {
        self.stop_at_piece(self.followed().game().pieces() + 1);
    }

    /// Goes to the last lock, or from there, to the one before.
    pub fn step_back(&mut self) {
        let own = self.followed();
        self.stop_at_piece(own.game().pieces().saturating_sub(own.is_at_lock().into()));
    }

    fn stop_at_piece(&mut self, pieces: u32) {
        self.rounds[self.round][self.player].seek_piece(pieces);
        self.seek(self.followed().game().time_ms());
        // Several pieces can share a millisecond.
        self.rounds[self.round][self.player].seek_piece(pieces);
        self.is_playing = false;
    }

    /// Lets `dt` pass, and gives each game's events.
    pub fn advance(&mut self, dt: f64) -> Seats<Vec<Event>> {
        let mut events = self.games().map(|_| Vec::new());
        if self.is_playing {
            let step_ms = dt.min(LONGEST_STEP_MS) * SPEEDS[self.speed].factor;
            self.time_ms = (self.time_ms + step_ms).min(self.end_ms().into());
            let time_ms = self.time_ms();
            for (player, game) in self.rounds[self.round].iter_mut() {
                game.play_to(time_ms, &mut events[player]);
            }
        }
        events
    }
}
