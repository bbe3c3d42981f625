//! Playing on from the moment on show: alone, or in a match of two, against the bot.

use super::ViewerScreen;
use crate::engine::{Handling, RuleSetName};
use crate::play::TranscriptPlayer;
use crate::ui::env::Env;
use crate::ui::go::Go;
use crate::ui::out::Out;

impl ViewerScreen {
    pub(super) fn take_over(&self, env: &Env, out: &mut Out) {
        let is_on = |game: &TranscriptPlayer| game.game().ending().is_none();
        let own = self.transport.followed();
        let go = match self.transport.games().values() {
            games @ [_, _] if suits_bot(own) => {
                games.iter().all(is_on).then(|| self.fight(env)).flatten()
            }
            _ => {
                own.take_over().ok().filter(|_| is_on(own)).map(|live| Go::TakeOver(Box::new(live)))
            }
        };
        match go {
            Some(go) => out.go(go),
            None => out.mention("viewer.over"),
        }
    }

    fn fight(&self, env: &Env) -> Option<Go> {
        let games = self.transport.games();
        let own = self.transport.followed();
        let rival = &games[games.after(self.transport.player).next()?];
        let mut setup = own.transcript().setup.clone();
        let rules = setup.rules.name;
        setup.handling = Handling::DEFAULT;
        setup.habits = Default::default();
        let bot = rival.start_here(setup.clone()).ok()?;
        env.settings.equip(&mut setup);
        Some(Go::Fight { games: vec![own.start_here(setup).ok()?, bot].into(), rules })
    }
}

fn suits_bot(game: &TranscriptPlayer) -> bool {
    let transcript = game.transcript();
    transcript.has_standard_board()
        && RuleSetName::FOR_MATCHES.contains(&transcript.setup.rules.name)
}
