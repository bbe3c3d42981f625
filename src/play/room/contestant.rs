//! A game that runs on this machine, kept to its round's clock and reported to the room.

use crate::engine::{Command, Game};
use crate::formats::peer::CHECKSUM_BITS;
use crate::formats::room::{Act, Cue, Play};
use crate::play::{INTERVAL_MS, LiveGame};
use crate::rules::PlayerId;

const COUNTDOWN_MS: u32 = 3000;
/// From a round's deal to its start: the last round's result, and then the countdown.
pub const LEAD_IN_MS: u32 = INTERVAL_MS + COUNTDOWN_MS;
/// With no key pressed, the game's time is reported this often.
const MARK_SPACING_MS: u32 = 100;
/// The room's clock is taken on only if it is further ahead than a message's way to the page.
const CLOCK_SLACK_MS: u32 = 60;

pub fn short_checksum(game: &Game) -> u32 {
    game.checksum() as u32 & !(u32::MAX << CHECKSUM_BITS)
}

#[derive(Clone, Debug)]
pub struct Contestant {
    pub seat: PlayerId,
    /// Since the deal.
    pub clock_ms: u32,
    limit_ms: u32,
    marked_ms: u32,
    has_reported_end: bool,
}

impl Contestant {
    pub fn new(seat: PlayerId, live: &mut LiveGame) -> Self {
        live.journal = Some(Vec::new());
        Self { seat, clock_ms: 0, limit_ms: 0, marked_ms: 0, has_reported_end: false }
    }

    pub fn on_cue(&mut self, cue: &Cue, live: &mut LiveGame) {
        match *cue {
            Cue::Pace { clock_ms, limit_ms } => {
                if clock_ms > self.clock_ms.saturating_add(CLOCK_SLACK_MS) {
                    self.clock_ms = clock_ms;
                }
                self.limit_ms = limit_ms;
            }
            Cue::Garbage(rows) => live.apply(Command::Garbage(rows)),
            Cue::Stop { has_won } => {
                live.apply(if has_won { Command::Win } else { Command::Forfeit })
            }
            _ => {}
        }
    }

    /// The time that the game should be at.
    pub fn due_ms(&self) -> u32 {
        self.clock_ms.saturating_sub(LEAD_IN_MS).min(self.limit_ms)
    }

    /// Whether the game is waiting for news of the others.
    pub fn is_held_up(&self) -> bool {
        self.clock_ms.saturating_sub(LEAD_IN_MS) > self.limit_ms
    }

    /// What the game has done since the last call.
    pub fn report(&mut self, live: &mut LiveGame) -> Vec<Play> {
        let play = |time_ms, act| Play { seat: self.seat, time_ms, act };
        let journal = live.journal.iter_mut().flat_map(std::mem::take);
        // Who has won is for the round to say.
        let commands =
            journal.filter(|(_, command)| !matches!(command, Command::Win | Command::Forfeit));
        let mut plays: Vec<Play> =
            commands.map(|(time_ms, command)| play(time_ms, Act::Command(command))).collect();

        let has_attacked = !live.take_attacks().is_empty();
        let game = live.game();
        if game.ending().is_some() {
            if !std::mem::replace(&mut self.has_reported_end, true) {
                plays.push(play(game.time_ms(), Act::End));
            }
        } else if has_attacked || game.time_ms() >= self.marked_ms + MARK_SPACING_MS {
            self.marked_ms = game.time_ms();
            plays.push(play(game.time_ms(), Act::Mark(short_checksum(game))));
        }
        plays
    }
}
