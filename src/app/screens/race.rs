//! A replay that runs beside the player's game, on the same clock.

use crate::app::context::Context;
use crate::app::stage::Stage;
use crate::engine::{Game, Measure, Setup};
use crate::formats::{Recording, ReplayError};
use crate::play::Playback;
use crate::view::{Picture, Strings, figures};

#[derive(Debug)]
pub(super) struct Race {
    playback: Playback,
    stage: Stage,
    /// The player's clock, and their lead, at the last look.
    seen: (u32, i64),
}

impl Race {
    pub fn new(recording: &Recording) -> Result<Self, ReplayError> {
        let playback = Playback::new(recording.last_game().clone())?;
        Ok(Self { playback, stage: Stage::default(), seen: (0, 0) })
    }

    pub fn setup(&self) -> &Setup {
        &self.playback.replay().setup
    }

    pub fn follow(&mut self, own: &Game, context: &mut Context) {
        let mut events = Vec::new();
        if (self.seen.0..self.seen.0 + 1000).contains(&own.time_ms()) {
            self.playback.play_to(own.time_ms(), &mut events);
        } else {
            self.playback.seek(own.time_ms());
        }
        self.stage.show_beside(self.playback.game(), &events, context);
        let lead = progress(own) - progress(self.playback.game());
        context.page_changed |= std::mem::replace(&mut self.seen, (own.time_ms(), lead)).1 != lead;
    }

    pub fn captions(&self, strings: &Strings) -> [String; 2] {
        let amount = figures::count(self.seen.1.unsigned_abs());

        let standing = match self.seen.1 {
            0 => "race.level",
            1.. => "race.ahead",
            _ => "race.behind",
        };
        [strings.fill(standing, &[&amount]), strings.get("race.rival").to_owned()]
    }

    pub fn picture(&self, size: (i32, i32), context: &Context) -> Picture {
        self.stage.picture(self.playback.game(), size, context)
    }
}

fn is_for_score(game: &Game) -> bool {
    game.mode().spec().measure == Measure::Score
}

fn progress(game: &Game) -> i64 {
    if is_for_score(game) { game.score() as i64 } else { game.goal_lines().into() }
}
