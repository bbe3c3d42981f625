//! A replay that runs beside the player's game, on the same clock.

use crate::engine::{Ending, Game, GameSetup, Goal, Measure};
use crate::formats::{ReplayError, ReplayFile};
use crate::play::Replayer;
use crate::ui::env::Env;
use crate::ui::out::Out;
use crate::ui::stage::{Canvas, Stage};
use crate::view::{Picture, Strings, figures};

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

    /// The rival's game at its end.
    pub fn outcome(&self) -> &Game {
        self.rival.outcome()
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

    pub fn captions(&self, own: &Game, strings: &Strings) -> Vec<String> {
        let standing = match own.ending() {
            Some(_) => self.verdict(own, strings),
            None => in_words(self.lead, count(self.lead), ["race.ahead", "race.behind"], strings),
        };
        vec![standing, strings.get("race.rival").to_owned()]
    }

    /// How a game that is over stands to the whole of the rival's.
    fn verdict(&self, own: &Game, strings: &Strings) -> String {
        let keys = ["race.won", "race.lost"];
        let rival = self.outcome();
        if let (Some(own_ms), Some(rival_ms)) = (finish_ms(own), finish_ms(rival)) {
            let seconds = figures::ratio(own_ms.abs_diff(rival_ms).into(), 1000, 3);
            let margin = format!("{seconds} {}", strings.get("unit.seconds"));
            return in_words(i64::from(rival_ms) - i64::from(own_ms), margin, keys, strings);
        }
        let lead = progress(own) - progress(rival);
        in_words(lead, count(lead), keys, strings)
    }

    /// The verdict with the rival's own result.
    pub fn summary(&self, own: &Game, strings: &Strings) -> String {
        let rival = self.outcome();
        let result = match (finish_ms(rival), rival.objective().measure) {
            (Some(time_ms), _) => figures::time(time_ms, 3),
            (None, Measure::Score) => figures::count(rival.score()),
            (None, _) => strings.format("records.lines", &[("count", &rival.goal_lines())]),
        };
        strings
            .format("race.result", &[("verdict", &self.verdict(own, strings)), ("result", &result)])
    }

    pub fn picture(&self, canvas: Canvas, env: &Env) -> Picture {
        self.stage.picture(self.rival.game(), canvas, env)
    }
}

/// Lines past the goal put nobody ahead.
fn progress(game: &Game) -> i64 {
    match (game.objective().measure, game.objective().goal) {
        (Measure::Score, _) => game.score() as i64,
        (_, Some(Goal::Lines(goal))) => game.goal_lines().min(goal).into(),
        _ => game.goal_lines().into(),
    }
}

/// The time of a game that is against the clock, and reached its goal.
fn finish_ms(game: &Game) -> Option<u32> {
    let is_timed = game.objective().measure == Measure::Time;
    (is_timed && game.ending() == Some(Ending::Goal)).then(|| game.time_ms())
}

fn count(lead: i64) -> String {
    figures::count(lead.unsigned_abs())
}

fn in_words(lead: i64, amount: String, [ahead, behind]: [&str; 2], strings: &Strings) -> String {
    let key = match lead {
        0 => "race.level",
        1.. => ahead,
        _ => behind,
    };
    strings.format(key, &[("amount", &amount)])
}
