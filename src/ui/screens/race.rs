//! A replay that runs beside the player's game, on the same clock.

use crate::engine::{Game, GameSetup, Measure};
use crate::formats::{ReplayError, ReplayFile};
use crate::play::Replayer;
use crate::ui::env::Env;
use crate::ui::out::Out;
use crate::ui::stage::{Canvas, Stage};
use crate::view::{Picture, Strings};

/// After a longer jump in time, the rival is put in its place with no effects.
const LONGEST_STEP_MS: u32 = 1000;

#[derive(Debug)]
pub struct Race {
    rival: Replayer,
    stage: Stage,
    /// The player's clock at the last look.
    time_ms: u32,
    /// How far ahead they were then.
    lead: i64,
}

impl Race {
    pub fn new(replay: &str) -> Result<Self, ReplayError> {
        let rival = Replayer::new(ReplayFile::parse(replay)?.last_game().clone())?;
        Ok(Self { rival, stage: Stage::default(), time_ms: 0, lead: 0 })
    }

    pub fn setup(&self) -> &GameSetup {
        &self.rival.replay().setup
    }

    pub fn follow(&mut self, own: &Game, env: &Env, out: &mut Out) {
        let mut events = Vec::new();
        if (self.time_ms..self.time_ms + LONGEST_STEP_MS).contains(&own.time_ms()) {
            self.rival.play_to(own.time_ms(), &mut events);
        } else {
            self.rival.seek(own.time_ms());
        }
        self.time_ms = own.time_ms();
        self.stage.show_beside(self.rival.game(), &events, env, out);
        let lead = progress(own) - progress(self.rival.game());
        out.page_changed |= std::mem::replace(&mut self.lead, lead) != lead;
    }

    pub fn captions(&self, strings: &Strings) -> Vec<String> {
        let key = match self.lead {
            0 => "race.level",
            1.. => "race.ahead",
            _ => "race.behind",
        };
        let standing = strings.format(key, &[("amount", &self.lead.unsigned_abs())]);
        vec![standing, strings.get("race.rival").to_owned()]
    }

    pub fn picture(&self, canvas: Canvas, env: &Env) -> Picture {
        self.stage.picture(self.rival.game(), canvas, env)
    }
}

fn progress(game: &Game) -> i64 {
    match game.objective().measure {
        Measure::Score => game.score() as i64,
        Measure::Time | Measure::Lines => game.goal_lines().into(),
    }
}
