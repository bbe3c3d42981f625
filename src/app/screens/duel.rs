//! A match on one machine: against the bot, or between two people.

use super::countdown::{Countdown, Phase};
use super::seats::Seats;
use super::share::Share;
use super::table::Table;
use super::{Press, Screen, Unopened, scoreboard};
use crate::app::bot_link::BotLink;
use crate::app::context::Context;
use crate::app::input::HeldKeys;
use crate::app::records::new_id;
use crate::app::settings::fields;
use crate::app::stage::Stage;
use crate::app::{Command, Input, Message, Node, Opponent};
use crate::bot::Level;
use crate::engine::{Event, Mode, SetupError};
use crate::formats::Options;
use crate::play::{Control, INTERVAL_MS, LiveGame, Match, exchange};
use crate::view::Picture;

#[derive(Debug)]
pub struct MatchScreen {
    seed: Option<u32>,
    id: String,
    score: Match,
    table: Table,
    rival: LiveGame,
    rival_stage: Stage,
    bot: Option<BotLink>,
    /// Once a round is over: its winner, and the time since.
    ended: Option<(Option<usize>, f64)>,
    /// Whether the window lost focus between rounds, when there was no game to pause.
    is_away: bool,
    seats: Seats,
    share: Share,
}

impl MatchScreen {
    pub fn start(
        opponent: Opponent,
        seed: Option<u32>,
        context: &mut Context,
    ) -> Result<Self, Unopened> {
        let Context { settings, strings, .. } = &*context;
        let player = |number| strings.fill("match.player", &[number]);
        let (names, level) = match opponent {
            Opponent::Local => ([player("1"), player("2")], None),
            Opponent::Bot(level) => {
                let number = level.unwrap_or(settings.number(&fields::BOT_LEVEL));
                let mut level = Level::ALL[number as usize - 1];
                level.pace = Some(settings.number(&fields::BOT_PACE))
                    .filter(|&pace| pace > 0)
                    .unwrap_or(level.pace);
                (
                    [
                        strings.get("match.human").to_owned(),
                        strings.fill("match.bot", &[&number.to_string()]),
                    ],
                    Some(level),
                )
            }
        };
        let score = Match::new(names, settings.number(&fields::FIRST_TO));
        let rival = deal(seed, context)?;
        Ok(Self {
            seed,
            id: new_id(context),
            score,
            table: lay_table(level.is_none(), context),
            rival,
            rival_stage: Stage::default(),
            bot: level.map(|level| BotLink::start(level, context)),
            ended: None,
            is_away: false,
            seats: Seats::default(),
            share: Share::default(),
        })
    }

    fn next_round(&mut self, context: &mut Context) {
        let round = self.score.replay.rounds.len() as u32;
        if let Ok(rival) = deal(self.seed.map(|seed| seed.wrapping_add(round)), context) {
            (self.rival, self.rival_stage, self.ended) = (rival, Stage::default(), None);
            self.table = lay_table(self.bot.is_none(), context);
            self.bot.iter_mut().for_each(BotLink::new_round);
            context.live.borrow_mut().set_paused(std::mem::take(&mut self.is_away));
        }
    }

    /// A restart is a new match. Returns whether there was one.
    fn follow_restart(&mut self, context: &mut Context) -> bool {
        let restarted = self.table.is_restarted(context);
        if restarted {
            let abandoned = context.live.borrow_mut().take_abandoned();
            abandoned.iter().for_each(|own| self.abandon(own, context));
            self.score = Match::new(self.score.replay.names.clone(), self.score.replay.first_to);
            (self.id, self.share, self.is_away) = (new_id(context), Share::default(), false);
            self.next_round(context);
        }
        restarted
    }

    /// Runs both boards a millisecond at a time, so that each attack arrives when it was made.
    fn play(&mut self, dt: f64, own: &mut LiveGame) {
        for step in 0..=dt as u32 {
            _ = own.tick(if step == 0 { 0.0 } else { 1.0 });
            _ = self
                .rival
                .tick(own.game().time_ms().saturating_sub(self.rival.game().time_ms()).into());
            self.bot.iter_mut().for_each(|bot| bot.steer(&mut self.rival));
            exchange(own, &mut self.rival);
            if own.game().ending().is_some() {
                return;
            }
        }
    }

    fn abandon(&mut self, own: &LiveGame, context: &mut Context) {
        if self.ended.is_none() && own.game().pieces() > 0 {
            self.end_round(own, context);
        }
    }

    /// Scores a round, and keeps the match as it now stands.
    fn end_round(&mut self, own: &LiveGame, context: &mut Context) {
        self.ended = Some((self.score.add_round([own, &self.rival]), 0.0));
        let record = scoreboard::record(&self.score, 0, own.game(), &self.id, context.date);
        context.keep(record, self.score.replay.text());
    }
}

fn lay_table(is_shared: bool, context: &Context) -> Table {
    let mut table = Table::new(Countdown::start(context), context);
    table.is_shared = is_shared;
    table
}

/// Puts a new game into `context`, and returns its twin.
fn deal(seed: Option<u32>, context: &Context) -> Result<LiveGame, SetupError> {
    let mut options = Options::new(Mode::Versus, seed);
    options.setup.handling = context.settings.handling();
    let own = LiveGame::new(options)?;
    let twin = LiveGame::new(Options::new(Mode::Versus, Some(own.setup().seed)));
    context.live.replace(own);
    twin
}

impl Screen for MatchScreen {
    fn name(&self, context: &Context) -> &'static str {
        match self.table.phase(context) {
            Phase::Result if self.score.winner().is_none() => "interval",
            phase => phase.name(),
        }
    }

    fn page(&self, context: &Context) -> Node {
        let strings = &context.strings;
        let captions = [0, 1].map(|side| scoreboard::caption(&self.score, side));
        let is_stalled = self.bot.as_ref().is_some_and(|bot| !bot.is_ready())
            && self.table.phase(context).is_running();
        let loading = is_stalled.then(|| {
            Node::new("countdown").text("mode", strings.get("match.loading")).text("seconds", "")
        });
        self.table.page(
            strings.of("mode", "versus"),
            Some(captions),
            self.ended
                .map(|(winner, _)| scoreboard::page(&self.score, winner, &self.share, strings))
                .or(loading),
            context,
        )
    }

    fn picture(&self, stage: &str, size: (i32, i32), context: &Context) -> Option<Picture> {
        Some(match stage == Stage::NAMES[1] {
            true => self.rival_stage.picture(self.rival.game(), size, context),
            false => self.table.picture(size, context),
        })
    }

    fn advance(&mut self, dt: f64, context: &mut Context) {
        self.bot.iter_mut().for_each(|bot| bot.watch(dt, context));
        if self.follow_restart(context) {
            return;
        }
        if self.bot.is_none() {
            // Those were noted by the keys of a solo game.
            context.held = HeldKeys::default();
        }
        // Nobody plays while the bot cannot, but a script's own ticks are followed.
        let runs = self.table.phase(context).is_running()
            && self.bot.as_ref().is_none_or(BotLink::is_ready);
        let played = if runs { self.table.countdown.run(dt, context) } else { 0.0 };
        if self.table.phase(context) == Phase::Playing
            || self.table.phase(context) == Phase::Result && self.ended.is_none()
        {
            self.play(played, &mut context.live.borrow_mut());
        }
        if let (Some((_, since)), None) = (&mut self.ended, self.score.winner()) {
            *since += dt;
            if *since >= INTERVAL_MS.into() {
                self.next_round(context);
            }
        }
    }

    fn press(&mut self, press: &Press, context: &mut Context) -> bool {
        let seat =
            if self.bot.is_some() { (0, press.control) } else { self.seats.of(press, context) };
        match (seat, self.table.phase(context)) {
            // One slip of a finger must not throw a match away.
            ((_, Some(Control::Restart)), phase)
                if phase != Phase::Paused && self.score.winner().is_none() =>
            {
                true
            }
            ((1, Some(control @ Control::Play(_))), Phase::Playing) => {
                if !press.is_repeat {
                    self.rival.press(&press.input.source(), control);
                }
                true
            }
            ((_, control), _) => self.table.press(press, control, context),
        }
    }

    fn release(&mut self, input: &Input, context: &mut Context) {
        context.live.borrow_mut().release(&input.source());
        self.rival.release(&input.source());
    }

    fn release_all(&mut self, context: &mut Context) {
        self.table.release_all(context);
        self.rival.release_all();
    }

    fn button(&mut self, verb: &str, _: &str, context: &mut Context) {
        Table::button(verb, context);
        if self.score.winner().is_some() {
            self.share.button(verb, self.score.replay.text(), Some(&self.id), "", context);
        }
    }

    fn hear(&mut self, message: &Message, context: &mut Context) {
        self.table.hear(message, context);
        self.is_away |= *message == Message::Left && self.ended.is_some();
        if let (Message::Worker(said), Some(bot)) = (message, &mut self.bot) {
            bot.hear(said.as_deref(), context);
        }
    }

    fn settle(&mut self, context: &mut Context) {
        self.advance(0.0, context);
        let events: Vec<Event> = self.rival.drain_events().collect();
        match &mut self.bot {
            Some(bot) => {
                self.rival_stage.show_beside(self.rival.game(), &events, context);
                bot.ask(self.rival.game(), context);
            }
            None => {
                self.rival_stage.show(self.rival.game(), &events, context);
                self.rival.set_handling(context.settings.handling());
                Stage::sound(&events, context);
            }
        }
        if self.table.settle(context) == Some(Phase::Result) && self.ended.is_none() {
            self.end_round(&context.live.clone().borrow(), context);
            context.announcement = scoreboard::summary(
                &self.score,
                self.ended.and_then(|(winner, _)| winner),
                &context.strings,
            );
        }
    }

    fn leave(&mut self, context: &mut Context) {
        self.abandon(&context.live.clone().borrow(), context);
        context.commands.push(Command::StopWorker);
    }
}
