//! A match at one machine: against up to seven bots, or between two people.

mod devices;
mod keeping;
mod round;

use super::autosave::{Autosave, report_damage};
use super::ladder;
use super::scoreboard::{Footer, Scoreboard};
use super::share::{Share, ShareAction, Shared};
use super::table::{Status, TableAction, Trimmings, banner};
use super::{Actions, Screen, ScreenName, Unopened};
use crate::bot::Level;
use crate::engine::RuleSetName;
use crate::formats::{Lineup, StoredGame};
use crate::play::{Control, INTERVAL_MS, LiveGame, Standings};
use crate::rules::{PlayerId, Seats};
use crate::ui::action::Nothing;
use crate::ui::bot_link::BotLink;
use crate::ui::env::Env;
use crate::ui::input::Press;
use crate::ui::navigator::Bookmark;
use crate::ui::out::Out;
use crate::ui::stage::Canvas;
use crate::ui::{Command, Course, Focus, Input, Node, Opponents, Pointer};
use crate::view::{Picture, Postcard, Scene};
use devices::Devices;
use round::{Occupant, Round};

actions! {
    pub enum MatchAction {
        ..Table(TableAction),
        ..Share(ShareAction),
    }
}

#[derive(Debug)]
pub struct MatchScreen {
    seats: Seats<Occupant>,
    rules: RuleSetName,
    /// That of the first round.
    seed: Option<u32>,
    autosave: Autosave,
    /// The match as it was last saved.
    saved_replay: String,
    standings: Standings,
    round: Round,
    /// Once the round has been scored, the time since.
    since_scored_ms: Option<f64>,
    /// Whether the window lost focus between rounds, when there was no game to pause.
    is_away: bool,
    bots: Option<BotLink>,
    devices: Devices,
    share: Share,
}

/// Who sits in each seat, and their names.
fn fill_seats(
    opponents: Opponents,
    Env { settings, strings, .. }: &Env,
) -> Vec<(Occupant, String)> {
    let Opponents::Bots { level, count } = opponents else {
        let name =
            |player: PlayerId| strings.format("match.player", &[("number", &player.number())]);
        return [PlayerId::FIRST, PlayerId::SECOND]
            .map(|seat| (Occupant::Device, name(seat)))
            .into();
    };
    let level_number = level.unwrap_or(settings.bot_level);
    let mut level = ladder::level(level_number);
    if settings.bot_pace > 0 {
        level.pace = settings.bot_pace;
    }
    let name = |number: u32| match count {
        1 => ladder::title(level_number, strings),
        _ => strings.format("match.numberedBot", &[("number", &number)]),
    };
    let person = (Occupant::Device, strings.get("match.human").to_owned());
    [person]
        .into_iter()
        .chain((1..=count).map(|number| (Occupant::Bot(level), name(number))))
        .collect()
}

impl MatchScreen {
    pub fn open(
        opponents: Opponents,
        rules: RuleSetName,
        seed: Option<u32>,
        saved: Option<StoredGame>,
        env: &Env,
        out: &mut Out,
    ) -> Result<Self, Unopened> {
        let filled = fill_seats(opponents, env);
        let seats = filled.iter().map(|&(occupant, _)| occupant).collect();
        let names = filled.into_iter().map(|(_, name)| name).collect();
        let mut screen = Self {
            round: Round::deal(&seats, rules, seed, env)?,
            seats,
            rules,
            seed,
            autosave: Autosave::new(env),
            saved_replay: String::new(),
            standings: Standings::new(Lineup { names, first_to: env.settings.first_to }),
            since_scored_ms: None,
            is_away: false,
            bots: (opponents != Opponents::Local).then(|| BotLink::start(out)),
            devices: Devices::default(),
            share: Share::default(),
        };
        if let Some(saved) = saved {
            let id = saved.record.id.clone();
            if screen.take_up(saved, env).is_none() {
                report_damage(&id, out);
            }
        }
        Ok(screen)
    }

    /// One round against the bot, from where a replay stood.
    pub fn take_over(
        games: &Seats<LiveGame>,
        rules: RuleSetName,
        env: &Env,
        out: &mut Out,
    ) -> Result<Self, Unopened> {
        let mut screen = Self::open(Opponents::CHOSEN_BOT, rules, None, None, env, out)?;
        screen.standings.lineup.first_to = 1;
        screen.round.take_up(games);
        Ok(screen)
    }

    fn scoreboard(&self) -> Scoreboard<'_> {
        Scoreboard { standings: &self.standings, own_seat: PlayerId::FIRST }
    }

    fn bot(&self) -> Option<Level> {
        match self.seats[PlayerId::SECOND] {
            Occupant::Bot(level) => Some(level),
            Occupant::Device => None,
        }
    }

    /// The number of the one opponent, if it plays as it did when it was rated, and from the start.
    fn rated_level(&self) -> Option<u32> {
        let is_taken_over = !self.round.table.live.game_setup().position.queue.is_empty();
        let bot = self.bot().filter(|_| self.seats.count() == 2 && !is_taken_over)?;
        (1..).zip(Level::ALL).find(|&(_, level)| level == bot).map(|(number, _)| number)
    }

    fn status(&self) -> Status {
        self.round.table.status()
    }

    fn are_bots_ready(&self) -> bool {
        self.bots.as_ref().is_none_or(BotLink::is_ready)
    }

    fn next_round(&mut self, env: &Env) {
        let seed = self.seed.map(|seed| seed.wrapping_add(self.standings.rounds.len() as u32));
        if let Ok(round) = Round::deal(&self.seats, self.rules, seed, env) {
            self.round = round;
            self.since_scored_ms = None;
            self.round.table.live.set_paused(std::mem::take(&mut self.is_away));
        }
    }

    /// A restart is a new match.
    fn restart(&mut self, env: &Env, out: &mut Out) {
        if let Some(own) = self.round.table.live.take_abandoned() {
            self.keep(&own, env, out);
        }
        self.standings = Standings::new(self.standings.lineup.clone());
        self.autosave = Autosave::new(env);
        self.saved_replay.clear();
        self.share = Share::default();
        self.is_away = false;
        self.next_round(env);
    }

    /// Scores a round, and keeps the match as it now stands.
    fn score_round(&mut self, env: &Env, out: &mut Out) {
        let own = self.round.table.live.clone();
        self.standings.add_round(&self.round.games(&own));
        self.since_scored_ms = Some(0.0);
        self.round.table.is_between_rounds = self.standings.winner().is_none();
        self.keep(&own, env, out);
        let scoreboard = self.scoreboard();
        out.announce(format!("{} {}", scoreboard.verdict(&env.strings), scoreboard.score()));
    }

    /// There is no game to pause, so the next begins paused.
    fn pause_between_rounds(&mut self, env: &Env) {
        self.is_away = true;
        self.next_round(env);
    }

    fn wait_for_next_round(&mut self, dt: f64, env: &Env) {
        if self.standings.winner().is_none()
            && let Some(since_ms) = &mut self.since_scored_ms
        {
            *since_ms += dt;
            if *since_ms >= INTERVAL_MS.into() {
                self.next_round(env);
            }
        }
    }

    fn overlay(&self, env: &Env) -> Option<Node> {
        let strings = &env.strings;
        let scoreboard = self.scoreboard();
        match (self.since_scored_ms, self.standings.winner()) {
            (None, _) => {
                let is_stalled = !self.are_bots_ready() && self.status().is_running();
                is_stalled.then(|| banner(strings.get("match.loading"), ""))
            }
            (Some(_), None) => Some(scoreboard.interval(strings)),
            (Some(_), Some(_)) => {
                let footer = Footer {
                    note: self
                        .rated_level()
                        .and_then(|_| ladder::standing(env))
                        .unwrap_or_default(),
                    action: TableAction::Restart.to_string(),
                    label_key: "match.rematch",
                    is_enabled: true,
                };
                Some(scoreboard.result(scoreboard.verdict(strings), &footer, &self.share, strings))
            }
        }
    }
}

impl Screen for MatchScreen {
    fn name(&self) -> ScreenName {
        match self.status() {
            Status::Over if self.standings.winner().is_none() => ScreenName::Interval,
            status => status.screen_name(),
        }
    }

    fn page(&self, env: &Env) -> Node {
        let title = Course::of(self.round.table.live.game()).title(&env.strings);
        let captions = self.scoreboard().captions();
        let face = self.bot().map(ladder::face);
        let has_score = self.seats.count() == 2;
        let score = Node::new("play")
            .text("score", if has_score { self.scoreboard().score() } else { String::new() });
        let trimmings =
            Trimmings { title, captions, face, overlay: self.overlay(env), offer: None };
        self.round.table.page(trimmings, env).changed_by(&score.finish())
    }

    fn postcard(&self, env: &Env) -> Option<Postcard> {
        Some(self.scoreboard().postcard(&env.strings))
    }

    /// It is there from the start, since a match may first be saved as the page closes.
    fn bookmark(&self, env: &Env) -> Option<Bookmark> {
        Some(self.autosave.bookmark(env))
    }

    fn picture(&self, canvas: Canvas, env: &Env) -> Option<Picture> {
        let canvas = canvas.among(self.seats.count());
        Some(match self.round.rival(PlayerId(canvas.index)) {
            Some(rival) => {
                let game = rival.live.game();
                let scene = Scene { has_figures: self.bot().is_none(), ..Scene::of(game) };
                rival.stage.picture_of(&scene, game, canvas, env)
            }
            None => self.round.table.picture(canvas, env),
        })
    }

    fn game(&self) -> Option<&LiveGame> {
        Some(&self.round.table.live)
    }

    fn game_mut(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.round.table.live)
    }

    fn advance(&mut self, dt: f64, env: &Env, out: &mut Out) {
        if let Some(bots) = &mut self.bots {
            bots.advance(dt, out);
        }
        if self.round.table.is_restarted() {
            return self.restart(env, out);
        }
        // Nobody plays while the bots cannot, but a script's own ticks are followed.
        let is_running = self.status().is_running() && self.are_bots_ready();
        let played_ms = if is_running { self.round.table.count_down(dt, env, out) } else { 0.0 };
        let is_unscored = self.status() == Status::Over && self.since_scored_ms.is_none();
        if self.status() == Status::Playing || is_unscored {
            self.round.play(played_ms);
        }
        self.wait_for_next_round(dt, env);
    }

    fn on_press(&mut self, press: &Press, env: &Env, _: &mut Out) -> bool {
        let (player, control) = if self.round.table.is_shared {
            self.devices.owner(press, &env.settings)
        } else {
            (PlayerId::FIRST, press.control)
        };
        if self.round.table.is_between_rounds && control == Some(Control::Pause) && !press.is_repeat
        {
            self.pause_between_rounds(env);
            return true;
        }
        let status = self.status();
        let is_undecided = self.standings.winner().is_none();
        match (control, self.round.rival_mut(player)) {
            // One slip of a finger must not throw a match away.
            (Some(Control::Restart), _) if status != Status::Paused && is_undecided => true,
            (Some(control @ Control::Play(_)), Some(rival)) if status == Status::Playing => {
                if !press.is_repeat {
                    rival.live.press(&press.input.source(), control);
                }
                true
            }
            _ => self.round.table.on_press(press, control, env),
        }
    }

    fn on_release(&mut self, input: &Input) {
        self.round.table.live.release(&input.source());
        for rival in &mut self.round.rivals {
            rival.live.release(&input.source());
        }
    }

    fn release_all(&mut self) {
        self.round.table.release_all();
        for rival in &mut self.round.rivals {
            rival.live.release_all();
        }
    }

    fn on_pointer(&mut self, pointer: Pointer, env: &Env, _: &mut Out) {
        self.round.table.on_pointer(pointer, env);
    }

    fn on_blur(&mut self) {
        self.round.table.live.set_paused(true);
        self.is_away |= self.since_scored_ms.is_some();
    }

    fn on_worker(&mut self, said: Option<&str>, _: &Env, out: &mut Out) {
        if let Some(answer) = self.bots.as_mut().and_then(|bots| bots.on_message(said, out)) {
            for pilot in self.round.rivals.iter_mut().filter_map(|rival| rival.pilot.as_mut()) {
                pilot.on_answer(&answer);
            }
        }
    }

    fn after_update(&mut self, env: &Env, out: &mut Out) {
        self.advance(0.0, env, out);
        self.round.follow_rivals(self.bots.as_mut(), env, out);
        match self.round.table.after_update(env, out) {
            Some(Status::Over) if self.since_scored_ms.is_none() => self.score_round(env, out),
            Some(Status::Paused) => self.save(&self.round.table.live.clone(), env, out),
            _ => {}
        }
    }

    fn before_close(&mut self, env: &Env, out: &mut Out) {
        self.keep(&self.round.table.live.clone(), env, out);
        out.command(Command::StopWorker);
    }
}

impl Actions for MatchScreen {
    type Button = MatchAction;
    type Edit = Nothing;

    fn on_button(&mut self, button: MatchAction, env: &Env, out: &mut Out) {
        match button {
            MatchAction::Table(TableAction::Pause) if self.round.table.is_between_rounds => {
                self.pause_between_rounds(env);
            }
            MatchAction::Table(action) => self.round.table.on_button(action, out),
            MatchAction::Share(action) if self.standings.winner().is_some() => {
                let replay = self.standings.replay();
                let shared = Shared {
                    replay,
                    id: Some(self.autosave.id()),
                    words: None,
                    focus: Focus::default(),
                };
                self.share.on_button(action, shared, env, out);
            }
            MatchAction::Share(_) => {}
        }
    }
}
