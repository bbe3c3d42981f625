//! Playback and reviews of our own replays alone, and matches of exactly two.

use super::engine::{Mode, Rules, Setup, nearest_mode};
use super::formats::{Json, MatchReplay, Options, Replay, pair, pairs};
use super::json::{from_value, json_of};
use crate::bot::{Key, Move, Situation, Style, Verdict};
use crate::engine::{Event, Game, Lock, SetupError};
use crate::formats::{Answer, ReplayError, State};
use crate::play::online::Session;
use crate::play::review::{GameReview, PlayerReview, style_for};
use crate::play::{
    Finish, LiveGame, Pilot, Replayer, ReviewError, SourceError, Stats, Tally, Transcript,
    trade_attacks,
};
use crate::rules::{Placement, Seats};

impl LiveGame {
    #[deprecated(note = "use `LiveGame::begin`")]
    pub fn new(options: Options) -> Result<Self, SetupError> {
        Self::begin(options.into())
    }

    #[deprecated(note = "use `LiveGame::begin` or `LiveGame::begin_practice`")]
    pub fn start(options: Options, is_practice: bool) -> Result<Self, SetupError> {
        if is_practice { Self::begin_practice(options.into()) } else { Self::new(options) }
    }

    #[deprecated(note = "use `LiveGame::game_setup`")]
    pub fn setup(&self) -> &Setup {
        self.memo.get_or_make(|| Setup::nearest(self.game_setup()))
    }

    #[deprecated(note = "use `LiveGame::state_json`")]
    pub fn state(&self) -> Json {
        json_of(&State::of(self.game(), self.is_paused()))
    }

    #[deprecated(note = "use `ReplayFile::parse` on `LiveGame::replay`")]
    pub fn recorded(&self) -> Option<Replay> {
        self.game_replay().map(Replay::of)
    }

    #[deprecated(note = "use `LiveGame::resume`")]
    pub fn from_replay(replay: &Replay, time_ms: u32) -> Result<Self, ReplayError> {
        Self::resume(&replay.current(), time_ms)
    }
}

impl Pilot {
    #[deprecated(note = "use `Pilot::on_answer`")]
    pub fn hear(&mut self, answer: Answer) {
        self.on_answer(&answer);
    }
}

impl Stats {
    #[deprecated(note = "use `LiveGame::stats`")]
    pub fn new(rules: &Rules) -> Self {
        Self::under(&rules.into())
    }

    #[deprecated(note = "splits belong to the page's records")]
    pub fn splits(&self, setup: &Setup, time_ms: u32) -> Vec<u64> {
        self.quarters(&crate::engine::GameSetup::from(setup).objective, time_ms)
    }
}

#[deprecated(note = "use `LiveGame::resume`")]
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    replayer: Replayer,
}

impl Playback {
    pub fn new(replay: Replay) -> Result<Self, ReplayError> {
        Ok(Self { replayer: Replayer::new(replay.current())?, replay })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn game(&self) -> &Game {
        self.replayer.game()
    }

    pub fn outcome(&self) -> &Game {
        self.replayer.outcome()
    }

    pub fn stats(&self) -> &Stats {
        self.replayer.stats()
    }

    pub fn play_to(&mut self, time_ms: u32, events: &mut Vec<Event>) {
        self.replayer.play_to(time_ms, events);
    }

    pub fn seek(&mut self, time_ms: u32) {
        self.replayer.seek(time_ms);
    }

    pub fn seek_piece(&mut self, pieces: u32) {
        self.replayer.seek_piece(pieces);
    }

    pub fn play_on(&self, as_practice: bool) -> LiveGame {
        self.replayer.play_on(as_practice)
    }

    pub fn resume_at(&mut self, pieces: u32) -> LiveGame {
        self.replayer.resume_at(pieces)
    }

    pub fn stand_in(&self, text: String) -> LiveGame {
        LiveGame::stand_in(&self.replayer.replay().setup, text).expect("it started once already")
    }

    pub fn show_in(&self, stand_in: &mut LiveGame) {
        stand_in.mirror(self.game());
    }
}

#[deprecated(note = "use `fourfall review --json`")]
pub fn style_of(mode: Mode) -> Style {
    style_for(mode.spec().skill)
}

#[deprecated(note = "use `fourfall review --json`")]
#[derive(Clone, Debug)]
pub struct Review {
    review: GameReview,
    replayer: Replayer,
    locks: Vec<Lock>,
    verdicts: Vec<Verdict>,
}

impl Review {
    pub fn new(replay: Replay) -> Result<Self, ReviewError> {
        let transcript =
            Transcript::from_replay(replay.current()).map_err(|error| match error {
                SourceError::Replay(error) => error,
                _ => ReplayError::TooLarge,
            })?;
        let locks = transcript.steps.iter().map(|step| step.lock).collect();
        let replayer = Replayer::new(replay.current())?;
        Ok(Self { review: GameReview::new(transcript)?, replayer, locks, verdicts: Vec::new() })
    }

    pub fn mode(&self) -> Mode {
        nearest_mode(self.review.transcript().setup.objective.mode)
    }

    pub fn locks(&self) -> &[Lock] {
        &self.locks
    }

    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    pub fn game_before(&mut self, index: usize) -> &Game {
        self.replayer.seek_piece(index as u32);
        self.replayer.game()
    }

    pub fn situation(&mut self, index: usize) -> Option<Situation> {
        Some(self.review.problem(index)?.situation())
    }

    pub fn question(&mut self) -> Option<(Situation, Move)> {
        self.review.question().map(|(problem, played)| (problem.situation(), played))
    }

    pub fn hear(&mut self, verdict: Verdict) {
        self.review.add(verdict.into());
        let added = &self.review.appraisals()[self.verdicts.len()..];
        self.verdicts.extend(added.iter().map(|appraisal| appraisal.verdict.clone()));
    }

    pub fn accuracy(&self) -> u32 {
        self.review.accuracy()
    }

    pub fn moments(&self) -> Vec<usize> {
        self.review.moments(None)
    }

    pub fn finesse(&self, index: usize) -> Option<(u32, Vec<Key>)> {
        self.review.finesse(index)
    }

    pub fn extra_keys(&self) -> u32 {
        self.review.extra_keys()
    }

    pub fn best(&self, index: usize) -> Placement {
        self.review.best(index)
    }

    pub fn json(&self) -> Json {
        from_value(&PlayerReview { game: &self.review, chances: None }.report())
    }

    pub fn fumen(&mut self) -> Option<String> {
        self.review.transcript().fumen()
    }
}

#[deprecated(note = "matches belong to the page")]
pub fn exchange(first: &mut LiveGame, second: &mut LiveGame) {
    trade_attacks(&mut Seats::from_iter([first, second]));
}

#[deprecated(note = "matches belong to the page")]
pub fn round_winner(games: [&Game; 2]) -> Option<usize> {
    Finish::winner(&Seats::from_iter(games.map(Finish::of))).map(|player| player.0)
}

#[deprecated(note = "matches belong to the page")]
#[derive(Clone, Debug)]
pub struct Match {
    pub replay: MatchReplay,
    pub tallies: [Tally; 2],
}

impl Match {
    pub fn new(names: [String; 2], first_to: u32) -> Self {
        let replay = MatchReplay { names, first_to, rounds: Vec::new() };
        Self { replay, tallies: Default::default() }
    }

    pub fn add_round(&mut self, games: [&LiveGame; 2]) -> Option<usize> {
        let winner = round_winner(games.map(LiveGame::game));
        for (side, live) in games.into_iter().enumerate() {
            self.tallies[side].add(live.game(), winner == Some(side));
        }
        if let [Some(first), Some(second)] = games.map(LiveGame::recorded) {
            self.replay.rounds.push([first, second]);
        }
        winner
    }

    pub fn winner(&self) -> Option<usize> {
        self.tallies.iter().position(|tally| tally.wins >= self.replay.first_to)
    }
}

impl Session {
    #[deprecated(note = "use `Session::on_message`")]
    pub fn hear(&mut self, text: &str, own: &mut LiveGame) {
        self.on_message(text, own);
    }

    #[deprecated(note = "matches belong to the page")]
    pub fn side(&self) -> usize {
        self.seat().0
    }

    #[deprecated(note = "matches belong to the page")]
    pub fn score(&self) -> Option<(&Match, Option<usize>)> {
        let standings = self.standings()?;
        let score = self.memo.get_or_make(|| Match {
            replay: MatchReplay {
                names: pair(&standings.lineup.names, String::clone),
                first_to: standings.lineup.first_to,
                rounds: pairs(&standings.rounds),
            },
            tallies: pair(&standings.tallies, Tally::clone),
        });
        Some((score, standings.round_winner.map(|player| player.0)))
    }
}
