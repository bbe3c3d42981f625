//! A match's way into the player's history: after each round, and ahead of time in case they leave.

use super::outbox::Outbox;
use super::result::title;
use crate::engine::{Ending, Game};
use crate::formats::{GameKind, GameRecord, StoredGame};
use crate::play::Standings;
use crate::play::room::{Contest, Outcome};
use crate::rules::PlayerId;
use crate::ui::env::Env;
use crate::ui::library::new_id;
use crate::ui::screens::online::messages::Errand;
use crate::ui::screens::scoreboard::Scoreboard;

/// How often the page is given the match as it would stand if the player left.
const FORFEIT_SPACING_MS: u32 = 2000;

#[derive(Debug, Default)]
pub struct Keeping {
    /// That of the latest match in the history.
    pub id: String,
    contest: Option<u32>,
    /// Its rounds and its outcome at the last look.
    progress: (usize, Option<Outcome>),
    forfeit_in_ms: u32,
}

impl Keeping {
    /// Returns whether a match has begun or ended.
    pub fn follow(&mut self, dt: u32, contest: &Contest, env: &Env, outbox: &mut Outbox) -> bool {
        let is_new = self.contest != Some(contest.terms.id);
        if is_new {
            *self =
                Self { id: new_id(env.date), contest: Some(contest.terms.id), ..Self::default() };
        }
        let progress = (contest.standings.rounds.len(), contest.outcome);
        let has_moved_on = std::mem::replace(&mut self.progress, progress) != progress;
        if has_moved_on {
            self.forfeit_in_ms = 0;
            self.keep(contest, env, outbox);
        }
        self.forfeit_in_ms = self.forfeit_in_ms.saturating_sub(dt);
        if self.forfeit_in_ms == 0
            && let (Some((standings, own)), Some(seat)) = (contest.if_left(), contest.own_seat())
        {
            self.forfeit_in_ms = FORFEIT_SPACING_MS;
            let record = GameRecord {
                ending: Some(Ending::Forfeit),
                ..self.record(&standings, seat, &own, env)
            };
            outbox
                .send(Errand::KeepIfLeft(StoredGame { record, replay: standings.replay() }.text()));
        }
        is_new || (has_moved_on && contest.outcome.is_some())
    }

    fn record(
        &self,
        standings: &Standings,
        own_seat: PlayerId,
        own: &Game,
        env: &Env,
    ) -> GameRecord {
        Scoreboard { standings, own_seat }.record(own, &self.id, env.date)
    }

    fn keep(&self, contest: &Contest, env: &Env, outbox: &mut Outbox) {
        if contest.outcome == Some(Outcome::Void) {
            return outbox.out.mention("online.void");
        }
        outbox.out.announce(title(contest, &env.strings));
        let (Some(seat), Some(games)) = (contest.own_seat(), &contest.last_games) else { return };
        let own = games[seat].game();
        let mut record = self.record(&contest.standings, seat, own, env);
        match (contest.outcome, record.kind) {
            (Some(Outcome::Decided(winner)), _) if winner == Some(seat) => {
                record.ending = Some(Ending::Won)
            }
            (Some(Outcome::Decided(_)), _) => {
                record.ending =
                    own.ending().filter(|ending| ending.is_loss()).or(Some(Ending::Forfeit))
            }
            (Some(_), GameKind::Match { won, lost }) => {
                record.kind = GameKind::Disconnected { won, lost };
                record.ending = own.ending();
            }
            _ => {}
        }
        // Before the result, so that leaving just then cannot put a loss in its place.
        outbox.send(Errand::KeepIfLeft(String::new()));
        outbox.send(Errand::Keep(StoredGame { record, replay: contest.standings.replay() }.text()));
    }
}
