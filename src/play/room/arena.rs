//! A round as the page has it: the player's own game, and a shadow of every other.

use super::Shadow;
use super::contestant::{Contestant, LEAD_IN_MS};
use crate::engine::{Game, GameSetup};
use crate::formats::room::{Act, Cue, Play, PlayReport};
use crate::formats::{GameOptions, GameReplay, ReplayFile};
use crate::play::{INTERVAL_MS, LiveGame, has_lost};
use crate::rules::PlayerId;

#[derive(Debug, Default)]
pub struct Arena {
    deal: u32,
    /// `None` for a spectator.
    contestant: Option<Contestant>,
    /// By seat.
    pub shadows: Vec<Shadow>,
}

fn read(replay: &str) -> Option<GameReplay> {
    Some(ReplayFile::parse(replay).ok()?.last_game().clone())
}

impl Arena {
    pub fn own_seat(&self) -> Option<PlayerId> {
        self.contestant.as_ref().map(|contestant| contestant.seat)
    }

    /// The milliseconds until the player's game starts.
    pub fn lead_in_ms(&self) -> u32 {
        self.contestant
            .as_ref()
            .map_or(0, |contestant| LEAD_IN_MS.saturating_sub(contestant.clock_ms))
    }

    pub fn is_held_up(&self) -> bool {
        self.contestant.as_ref().is_some_and(Contestant::is_held_up)
    }

    /// `own` is the player's game, which each deal with a seat for them replaces.
    pub fn on_cue(&mut self, cue: &Cue, own: &mut LiveGame) -> Option<()> {
        match cue {
            Cue::Deal { number, own_seat, games } => {
                *self = Self { deal: *number, ..Self::default() };
                for (index, game) in games.iter().enumerate() {
                    self.deal_seat(
                        read(game)?.setup,
                        own_seat.filter(|seat| seat.0 == index),
                        own,
                    )?;
                }
            }
            Cue::Plays(plays) => plays.iter().try_for_each(|&play| self.show(play))?,
            Cue::Decided(replay) => {
                // A player who topped out last had won by then.
                let decided = LiveGame::resume(&read(replay)?, u32::MAX).ok()?;
                if has_lost(decided.game()) != has_lost(own.game()) || own.game().ending().is_none()
                {
                    *own = decided;
                }
                own.journal = Some(Vec::new());
            }
            _ => self.contestant.as_mut()?.on_cue(cue, own),
        }
        Some(())
    }

    fn deal_seat(
        &mut self,
        setup: GameSetup,
        own_seat: Option<PlayerId>,
        own: &mut LiveGame,
    ) -> Option<()> {
        self.shadows.push(Shadow::new(Game::start(&setup).ok()?));
        if let Some(seat) = own_seat {
            *own = LiveGame::begin(GameOptions::exactly(setup)).ok()?;
            self.contestant.insert(Contestant::new(seat, own)).clock_ms = INTERVAL_MS;
        }
        Some(())
    }

    fn show(&mut self, play: Play) -> Option<()> {
        let shadow = self.shadows.get_mut(play.seat.0)?;
        shadow.know(play.time_ms, play.act == Act::End);
        if let Act::Command(command) = play.act {
            shadow.commands.push_back((play.time_ms, command));
        }
        Some(())
    }

    /// Lets `dt` milliseconds pass, for the player's game too.
    pub fn advance(&mut self, dt: u32, own: &mut LiveGame) {
        self.shadows.iter_mut().for_each(|shadow| shadow.advance(dt));
        if let Some(contestant) = &mut self.contestant {
            contestant.clock_ms = contestant.clock_ms.saturating_add(dt);
            own.advance_to(contestant.due_ms());
        }
    }

    /// What the player's game has done since the last call, if anything.
    pub fn report(&mut self, own: &mut LiveGame) -> Option<PlayReport> {
        let plays = self.contestant.as_mut()?.report(own);
        (!plays.is_empty()).then_some(PlayReport { deal: self.deal, plays })
    }
}
