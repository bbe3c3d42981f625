//! A replay that runs beside the player's game, on the same clock.

use crate::engine::{Ending, Game, GameSetup, Goal, Ranking};
use crate::formats::{GameKind, GameRecord, ReplayError, ReplayFile};
use crate::play::Replayer;
use crate::ui::env::Env;
use crate::ui::library::result_text;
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
            let sooner = i64::from(rival_ms) - i64::from(own_ms);
            let is_endurance = own.objective().ranking == Ranking::Endurance;
            return in_words(if is_endurance { -sooner } else { sooner }, margin, keys, strings);
        }
        let lead = progress(own) - progress(rival);
        in_words(lead, count(lead), keys, strings)
    }

    /// The verdict with the rival's own result.
    pub fn summary(&self, own: &Game, strings: &Strings) -> String {
        let result =
            result_text(&GameRecord::of(self.outcome(), "", 0, GameKind::Standard), strings);
        strings
            .format("race.result", &[("verdict", &self.verdict(own, strings)), ("result", &result)])
    }

    pub fn picture(&self, canvas: Canvas, env: &Env) -> Picture {
        self.stage.picture(self.rival.game(), canvas, env)
    }
}

/// Lines past the goal put nobody ahead.
fn progress(game: &Game) -> i64 {
    match (game.objective().ranking, game.objective().goal) {
        (Ranking::Score | Ranking::Grade, _) => game.score() as i64,
        (Ranking::Feats, _) => game.counts().feats.into(),
        (_, Some(Goal::Lines(goal))) => game.goal_lines().min(goal).into(),
        _ => game.goal_lines().into(),
    }
}

/// The time of a game, if that is what decides it.
fn finish_ms(game: &Game) -> Option<u32> {
    let is_timed = match game.objective().ranking {
        Ranking::Time | Ranking::Feats => game.ending() == Some(Ending::Goal),
        ranking => ranking == Ranking::Endurance,
    };
    is_timed.then(|| game.time_ms())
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
