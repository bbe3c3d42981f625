//! A match in the library: saved whenever it stands still, and taken up again from its replay.

use super::MatchScreen;
use crate::formats::{ReplayFile, StoredGame};
use crate::play::{LiveGame, Standings};
use crate::rules::{PlayerId, Seats};
use crate::ui::env::Env;
use crate::ui::library::match_names;
use crate::ui::out::Out;
use crate::ui::screens::autosave::Autosave;
use crate::ui::screens::scoreboard::Scoreboard;

impl MatchScreen {
    /// Saves the rounds so far, and with them one under way in which a person has placed a piece.
    pub(super) fn save(&mut self, own: &LiveGame, env: &Env, out: &mut Out) {
        let mut standings = self.standings.clone();
        if self.since_scored_ms.is_none() && self.round.has_begun(own) {
            standings.add_round(&self.round.games(own));
        }
        let replay = standings.replay();
        if standings.rounds.is_empty() || self.saved_replay == replay {
            return;
        }
        let scoreboard = Scoreboard { standings: &standings, own_seat: PlayerId::FIRST };
        let mut record = scoreboard.record(own.game(), self.autosave.id(), env.date);
        record.notes.bot = self.rated_level();
        if self.round.table.is_shared {
            record.notes.players = Some(match_names(&standings.lineup, standings.winner()));
        }
        self.saved_replay = replay.clone();
        self.autosave.write(record, replay, env, out);
    }

    /// Saves the match, and puts it into the history as it stands.
    pub(super) fn keep(&mut self, own: &LiveGame, env: &Env, out: &mut Out) {
        self.save(own, env, out);
        self.autosave.archive(out);
    }

    /// Becomes a match that was kept: paused where it was, or at its result.
    pub(super) fn take_up(&mut self, saved: StoredGame, env: &Env) -> Option<()> {
        let file = ReplayFile::parse(&saved.replay).ok()?;
        let lineup = file.lineup.filter(|lineup| lineup.names.count() == self.seats.count())?;
        let mut standings = Standings::new(lineup);
        let mut last = None;
        for replays in &file.rounds {
            let resume = |replay| LiveGame::resume(replay, u32::MAX).ok();
            let games: Seats<LiveGame> =
                replays.values().iter().map(resume).collect::<Option<_>>()?;
            if games[PlayerId::FIRST].game().ending().is_some() {
                standings.add_round(&games.map(|live| live));
            }
            last = Some(games);
        }
        self.round.take_up(&last?);
        self.standings = standings;
        self.autosave = Autosave::of(&saved.record);
        self.saved_replay = saved.replay;
        if self.standings.winner().is_some() {
            self.since_scored_ms = Some(0.0);
        } else if self.round.table.live.game().ending().is_some() {
            self.pause_between_rounds(env);
        }
        Some(())
    }
}
