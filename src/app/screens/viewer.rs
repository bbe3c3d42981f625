//! The replay viewer, for a game or for a match.

use super::board::study;
use super::share::Share;
use super::{Press, Screen, Unopened};
use crate::app::context::Context;
use crate::app::stage::Stage;
use crate::app::{Contest, Message, Node, Route};
use crate::engine::{Action, Ending, Event, Mode};
use crate::formats::Recording;
use crate::play::{Playback, Review, round_winner};
use crate::view::{Picture, Strings, figures};

/// Each speed's label, and the milliseconds of the game that pass in one of the viewer's.
const SPEEDS: [(&str, f64); 6] =
    [("0.25", 0.25), ("0.5", 0.5), ("1", 1.0), ("2", 2.0), ("4", 4.0), ("8", 8.0)];
/// A key stays lit this long after its press, so that the briefest tap can be seen.
const LIT_MS: u32 = 80;
/// The width of the timeline's `viewBox`.
const TIMELINE: u64 = 500;
/// A longer gap between frames is a hidden tab, which plays nothing.
const LONGEST_STEP_MS: f64 = 250.0;

#[derive(Debug)]
pub struct ViewerScreen {
    text: String,
    back: Route,
    names: Option<[String; 2]>,
    /// The rounds that win a match. One that was left early has no winner.
    first_to: u32,
    /// Each round's games: one, or two in a match.
    rounds: Vec<Vec<Playback>>,
    round: usize,
    time_ms: f64,
    speed: usize,
    is_playing: bool,
    stages: [Stage; 2],
    /// The timeline's marks: plain clears, and grand ones.
    marks: [String; 2],
    lit_until: [u32; Action::ALL.len()],
    /// The tenth of a second, and the keys, that the page last showed.
    shown: (u32, [bool; Action::ALL.len()]),
    share: Share,
}

impl ViewerScreen {
    pub fn open(name: &str, back: Route, context: &mut Context) -> Result<Self, Unopened> {
        let (recording, mut rounds) = (context.recording(name)?, Vec::new());
        for games in recording.rounds() {
            rounds.push(games.iter().cloned().map(Playback::new).collect::<Result<Vec<_>, _>>()?);
        }
        let text = recording.text();
        context.live.replace(rounds[0][0].stand_in(text.clone()));
        let (names, first_to) = match recording {
            Recording::Match(replay) => (Some(replay.names), replay.first_to),
            Recording::Game(_) => (None, 0),
        };
        let mut viewer = Self {
            text,
            back,
            names,
            first_to,
            rounds,
            round: 0,
            time_ms: 0.0,
            speed: 2,
            is_playing: true,
            stages: Default::default(),
            marks: Default::default(),
            lit_until: Default::default(),
            shown: Default::default(),
            share: Share::default(),
        };
        viewer.go_to_round(0);
        Ok(viewer)
    }

    fn games(&self) -> &[Playback] {
        &self.rounds[self.round]
    }

    fn end_ms(&self) -> u32 {
        self.games().iter().map(|game| game.replay().end_ms).max().unwrap_or(0)
    }

    fn go_to_round(&mut self, round: usize) {
        self.round = round.min(self.rounds.len() - 1);
        self.share.focus.round = if self.names.is_some() { self.round as u32 + 1 } else { 0 };
        let (clears, end) = (&self.games()[0].stats().clears, u64::from(self.end_ms().max(1)));
        self.marks = [false, true].map(|is_grand| {
            let marks = clears.iter().filter(|mark| mark.is_grand == is_grand);
            let mut places: Vec<u64> =
                marks.map(|mark| u64::from(mark.time_ms) * TIMELINE / end).collect();
            places.dedup();
            places.into_iter().map(|x| format!("M{x} {}V9", if is_grand { 0 } else { 4 })).collect()
        });
        self.seek(0);
    }

    fn seek(&mut self, time_ms: u32) {
        let time_ms = time_ms.min(self.end_ms());
        self.rounds[self.round].iter_mut().for_each(|game| game.seek(time_ms));
        (self.time_ms, self.stages, self.lit_until) =
            (time_ms.into(), Default::default(), Default::default());
    }

    /// Goes to the next lock, or the one before.
    fn step(&mut self, forward: bool) {
        let first = &mut self.rounds[self.round][0];
        let (pieces, time_ms) = (first.game().pieces(), first.game().time_ms());
        let is_at_lock = first.game().last_lock().is_none_or(|lock| lock.time_ms == time_ms);
        let pieces = if forward { pieces + 1 } else { pieces.saturating_sub(is_at_lock.into()) };
        first.seek_piece(pieces);
        let time_ms = first.game().time_ms();
        self.seek(time_ms);
        self.rounds[self.round][0].seek_piece(pieces);
        self.is_playing = false;
    }

    fn toggle(&mut self) {
        let is_over = self.time_ms >= self.end_ms().into() && self.round + 1 == self.rounds.len();
        self.is_playing = !self.is_playing;
        if self.is_playing && is_over {
            self.go_to_round(0);
        }
    }

    fn lit_keys(&self) -> [bool; Action::ALL.len()] {
        let game = self.games()[0].game();
        Action::ALL
            .map(|action| game.is_down(action) || game.time_ms() < self.lit_until[action as usize])
    }

    fn title(&self, strings: &Strings) -> String {
        let replay = self.games()[0].replay();
        let mode = strings.of("mode", replay.setup.mode.name());
        let Some(names) = &self.names else {
            return if replay.is_practice {
                strings.fill("result.practice", &[&mode])
            } else {
                mode
            };
        };
        let wins = self.wins();
        let is_forfeit = |game: &Playback| game.outcome().ending() == Some(Ending::Forfeit);
        if self.rounds.iter().flatten().any(is_forfeit) {
            return format!("{} {} – {}", strings.get("match.forfeit"), wins[0], wins[1]);
        }
        match wins.iter().position(|&won| won >= self.first_to) {
            Some(side) => {
                let verdict = strings.fill("match.wins", &[&names[side]]);
                format!("{verdict} {} – {}", wins[side], wins[1 - side])
            }
            None => format!("{} {} – {}", strings.get("records.left"), wins[0], wins[1]),
        }
    }

    /// The rounds that each side won.
    fn wins(&self) -> [u32; 2] {
        let winner =
            |games: &Vec<Playback>| round_winner([games[0].outcome(), games.get(1)?.outcome()]);
        [0, 1].map(|side| {
            self.rounds.iter().filter(|games| winner(games) == Some(side)).count() as u32
        })
    }
}

impl Screen for ViewerScreen {
    fn name(&self, _: &Context) -> &'static str {
        "replay"
    }

    fn page(&self, Context { strings, .. }: &Context) -> Node {
        let speeds = SPEEDS
            .iter()
            .enumerate()
            .map(|(index, (label, _))| Node::option(index, format!("{label}×")));
        let rounds = (0..self.rounds.len()).map(|round| {
            Node::option(round, strings.fill("match.round", &[&(round + 1).to_string()]))
        });
        let keys = Action::ALL.into_iter().zip(self.lit_keys()).map(|(action, is_lit)| {
            let key =
                Node::new("lit-key").attribute("icon", "href", format!("#icon-{}", action.name()));
            key.attribute("key", "data-down", is_lit).attribute(
                "key",
                "title",
                strings.of("control", action.name()),
            )
        });
        let clock = format!(
            "{} / {}",
            figures::time(self.time_ms as u32, 3),
            figures::time(self.end_ms(), 3)
        );
        Node::new("viewer")
            .does("back", "go", &self.back)
            .text("title", self.title(strings))
            .attribute("viewer", "data-two", self.names.is_some())
            .children("boards", Stage::nodes(self.names.clone()))
            .attribute("plain", "d", &self.marks[0])
            .attribute("grand", "d", &self.marks[1])
            .attribute("time", "max", self.end_ms())
            .attribute("time", "aria-valuetext", &clock)
            .value("time", self.time_ms as u32)
            .text("clock", clock)
            .attribute(
                "toggle",
                "aria-label",
                strings.get(if self.is_playing { "control.pause" } else { "home.play" }),
            )
            .attribute(
                "toggle-icon",
                "href",
                if self.is_playing { "#icon-pause" } else { "#icon-play" },
            )
            .children("speed", speeds)
            .value("speed", self.speed)
            .children("round", rounds)
            .value("round", self.round)
            .shown("round", self.rounds.len() > 1)
            .shown("race", self.games()[0].replay().setup.mode != Mode::Versus)
            .children("keys", keys)
            .children("share", self.share.node())
    }

    fn picture(&self, stage: &str, size: (i32, i32), context: &Context) -> Option<Picture> {
        let side = usize::from(stage == Stage::NAMES[1]);
        Some(self.stages[side].picture(self.games().get(side)?.game(), size, context))
    }

    fn advance(&mut self, dt: f64, context: &mut Context) {
        let end = f64::from(self.end_ms());
        if self.is_playing {
            self.time_ms = (self.time_ms + dt.min(LONGEST_STEP_MS) * SPEEDS[self.speed].1).min(end);
        }
        for (side, (playback, stage)) in
            self.rounds[self.round].iter_mut().zip(&mut self.stages).enumerate()
        {
            let mut events = Vec::new();
            if self.is_playing {
                playback.play_to(self.time_ms as u32, &mut events);
            }
            for event in events.iter().filter(|_| side == 0) {
                if let Event::Pressed(action) = *event {
                    self.lit_until[action as usize] = self.time_ms as u32 + LIT_MS;
                }
            }
            let is_heard = side == 0 && SPEEDS[self.speed].1 <= 2.0;
            stage.show(playback.game(), &events, context);
            Stage::sound(if is_heard { &events } else { &[] }, context);
        }
        if self.is_playing && self.time_ms == end {
            context.page_changed = true;
            self.is_playing = self.round + 1 < self.rounds.len();
            if self.is_playing {
                self.go_to_round(self.round + 1);
            }
        }
    }

    fn press(&mut self, press: &Press, context: &mut Context) -> bool {
        match press.input.code.as_str() {
            "ArrowLeft" | "PadLB" => self.step(false),
            "ArrowRight" | "PadRB" => self.step(true),
            "KeyK" | "KeyP" if !press.is_repeat => self.toggle(),
            _ => return false,
        }
        context.page_changed = true;
        true
    }

    fn button(&mut self, verb: &str, _: &str, context: &mut Context) {
        match verb {
            "toggle" => self.toggle(),
            "previous" | "next" => self.step(verb == "next"),
            "take-over" if self.games()[0].game().ending().is_some() => {
                context.mention("viewer.over")
            }
            "take-over" => {
                let mut live = self.games()[0].play_on(true);
                live.release_all();
                context.handover = Some(live);
                context.go(Route::Play(Contest::Practice, None));
            }
            "study" => study(self.games()[0].game(), context),
            "fumen" => match Review::new(self.games()[0].replay().clone())
                .map(|mut review| review.fumen())
            {
                Ok(Some(fumen)) => self.share.offer(fumen, context),
                Ok(None) => context.mention("fumen.tooLarge"),
                Err(_) => context.mention("board.size"),
            },
            "race" => {
                let name = context.name_replay(self.text.clone(), None);
                context.go(Route::Play(Contest::Race(name), None));
            }
            _ => self.share.button(verb, self.text.clone(), None, "", context),
        }
    }

    fn hear(&mut self, message: &Message, context: &mut Context) {
        let Message::Edited { name, text } = message else { return };
        match (name.as_str(), text.parse::<u32>()) {
            ("time", Ok(time_ms)) => self.seek(time_ms),
            ("speed", Ok(index)) => self.speed = (index as usize).min(SPEEDS.len() - 1),
            ("round", Ok(round)) => self.go_to_round(round as usize),
            _ => {}
        }
        context.page_changed = true;
    }

    fn settle(&mut self, context: &mut Context) {
        self.games()[0].show_in(&mut context.live.borrow_mut());
        context.live.borrow_mut().set_paused(!self.is_playing);
        let shown = (self.time_ms as u32 / 100, self.lit_keys());
        context.page_changed |= std::mem::replace(&mut self.shown, shown) != shown;
    }
}
