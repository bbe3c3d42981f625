//! The replay viewer, for a game or for a match.

mod handling;
mod panel;
mod take_over;
mod transport;

pub use handling::handling_in_words;

use super::board::study;
use super::share::{Share, ShareAction, Shared};
use super::{Actions, Screen, ScreenName, Unopened};
use crate::engine::{Action, Event};
use crate::play::{LiveGame, Source, TranscriptPlayer, detect};
use crate::rules::{PlayerId, Seats};
use crate::ui::env::Env;
use crate::ui::go::{Go, NamedReplay};
use crate::ui::input::Press;
use crate::ui::navigator::Bookmark;
use crate::ui::out::Out;
use crate::ui::stage::{Canvas, Stage};
use crate::ui::{Focus, FocusedControl, Node};
use crate::view::Picture;
use panel::Marks;
use transport::{SPEEDS, Transport};

/// A key stays lit this long after its press, so that the briefest tap can be seen.
const LIT_MS: u32 = 80;
const FASTEST_HEARD: f64 = 2.0;
/// What the ids of its form controls begin with.
const CONTROL_PREFIX: &str = "viewer-";

actions! {
    pub enum ViewerAction {
        PlayOrPause = "toggle",
        PreviousPiece = "previous",
        NextPiece = "next",
        TakeOver = "take-over",
        Race = "race",
        Study = "study",
        CopyFumen = "fumen",
        TakeHandling = "handling",
        ..Share(ShareAction),
    }
}

actions! {
    pub enum ViewerEdit {
        Time(u32) = "time",
        Speed(usize) = "speed",
        Round(usize) = "round",
        Player(usize) = "player",
    }
}

/// What of the moving parts the page last showed.
#[derive(Debug, Default, PartialEq)]
struct Shown {
    tenths_of_seconds: u32,
    lit_keys: [bool; Action::ALL.len()],
}

#[derive(Debug)]
pub struct ViewerScreen {
    replay: NamedReplay,
    source: Source,
    transport: Transport,
    /// What scripts see as `window.tetris`.
    stand_in: LiveGame,
    stages: Seats<Stage>,
    marks: Marks,
    lit_until_ms: [u32; Action::ALL.len()],
    shown: Shown,
    /// Whether the timeline or a list has the focus, where Space presses no button.
    is_in_control: bool,
    share: Share,
}

impl ViewerScreen {
    pub fn open(
        replay: NamedReplay,
        bookmark: Option<Bookmark>,
        env: &Env,
    ) -> Result<Self, Unopened> {
        let refuse = |error| Unopened::for_source(error, &env.strings);
        let source = Source::new(detect(replay.text.as_bytes())).map_err(refuse)?;
        let rounds = source.transcripts().map_err(refuse)?.into_iter();
        let players = |games: Seats<_>| games.into_iter().map(TranscriptPlayer::new).collect();
        let mut transport = Transport::new(rounds.map(players).collect());
        if let Some(Bookmark::Viewer(place)) = bookmark {
            transport.go_to(place);
        }
        Ok(Self {
            replay: NamedReplay { text: source.text(), ..replay },
            stand_in: LiveGame::stand_in(&transport.transcript().setup, source.text())?,
            stages: transport.games().map(|_| Stage::default()),
            marks: Marks::of(&transport),
            transport,
            source,
            lit_until_ms: Default::default(),
            shown: Shown::default(),
            is_in_control: false,
            share: Share::default(),
        })
    }

    /// Moves to another moment, with no effect or lit key left over from this one.
    fn jump(&mut self, jump: impl FnOnce(&mut Transport)) {
        let shown = (self.transport.round, self.transport.player);
        jump(&mut self.transport);
        if (self.transport.round, self.transport.player) != shown {
            self.marks = Marks::of(&self.transport);
        }
        self.stages = self.transport.games().map(|_| Stage::default());
        self.lit_until_ms = Default::default();
    }

    fn play_or_pause(&mut self) {
        let transport = &mut self.transport;
        transport.is_playing = !transport.is_playing;
        if transport.is_playing && transport.is_at_round_end() && transport.is_last_round() {
            self.jump(|transport| transport.go_to_round(0));
        }
    }

    fn is_lit(&self, action: Action) -> bool {
        let game = self.transport.followed().game();
        game.is_down(action) || game.time_ms() < self.lit_until_ms[action as usize]
    }

    fn light_keys(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Pressed(action) = *event {
                self.lit_until_ms[action as usize] = self.transport.time_ms() + LIT_MS;
            }
        }
    }

    fn copy_fumen(&mut self, out: &mut Out) {
        let transcript = self.transport.transcript();
        if !transcript.has_standard_board() {
            return out.mention("board.size");
        }
        match transcript.fumen() {
            Some(fumen) => self.share.offer(fumen, out),
            None => out.mention("fumen.tooLarge"),
        }
    }

    fn share(&mut self, action: ShareAction, env: &Env, out: &mut Out) {
        let Transport { round, player, .. } = self.transport;
        let of_match = |number: usize| self.source.lineup().map_or(0, |_| number as u32);
        let focus =
            Focus { round: of_match(round + 1), player: of_match(player.number()), piece: 0 };
        let replay = match (&self.source, &action) {
            // A whole match with its pieces' ways is too long for most chats.
            (Source::Imported(file), ShareAction::CopyLink | ShareAction::CopyEmbed) => {
                file.round_text(round)
            }
            _ => self.replay.text.clone(),
        };
        let shared = Shared { replay, id: self.replay.id(), words: None, focus };
        self.share.on_button(action, shared, env, out);
    }
}

impl Screen for ViewerScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Replay
    }

    fn page(&self, env: &Env) -> Node {
        self.panel(env)
    }

    fn bookmark(&self, _: &Env) -> Option<Bookmark> {
        Some(Bookmark::Viewer(self.transport.place()))
    }

    /// Up and Down still work a list, and Page Up and Page Down the timeline.
    fn claims_key(&self, focused: &FocusedControl, code: &str, _: &Env) -> bool {
        let plays = code == "Space" && (focused.name == "time" || focused.was_clicked);
        !focused.name.is_empty()
            && (plays || matches!(code, "ArrowLeft" | "ArrowRight" | "KeyK" | "KeyP"))
    }

    fn on_focus(&mut self, id: &str, _: &Env, _: &mut Out) {
        self.is_in_control = id.starts_with(CONTROL_PREFIX);
    }

    fn picture(&self, canvas: Canvas, env: &Env) -> Option<Picture> {
        let player = PlayerId(canvas.index);
        let game = self.transport.games().get(player)?.game();
        Some(self.stages[player].picture(game, canvas.among(self.stages.count()), env))
    }

    fn game(&self) -> Option<&LiveGame> {
        Some(&self.stand_in)
    }

    fn game_mut(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.stand_in)
    }

    fn advance(&mut self, dt: f64, env: &Env, out: &mut Out) {
        let events = self.transport.advance(dt);
        for (player, stage) in self.stages.iter_mut() {
            stage.show(self.transport.games()[player].game(), &events[player], env, out);
        }
        self.light_keys(&events[self.transport.player]);
        if SPEEDS[self.transport.speed].factor <= FASTEST_HEARD {
            Stage::sound(&events[self.transport.player], out);
        }
        if self.transport.is_playing && self.transport.is_at_round_end() {
            if self.transport.is_last_round() {
                self.transport.is_playing = false;
            } else {
                self.jump(|transport| transport.go_to_round(transport.round + 1));
            }
            out.redraw();
        }
    }

    fn on_press(&mut self, press: &Press, _: &Env, out: &mut Out) -> bool {
        match press.input.code.as_str() {
            "ArrowLeft" | "PadLB" => self.jump(Transport::step_back),
            "ArrowRight" | "PadRB" => self.jump(Transport::step_forward),
            "KeyK" | "KeyP" if !press.is_repeat => self.play_or_pause(),
            "Space" if self.is_in_control && !press.is_repeat => self.play_or_pause(),
            _ => return false,
        }
        out.redraw();
        true
    }

    fn after_update(&mut self, _: &Env, out: &mut Out) {
        self.stand_in.mirror(self.transport.followed().game());
        self.stand_in.set_paused(!self.transport.is_playing);
        let shown = Shown {
            tenths_of_seconds: self.transport.time_ms() / 100,
            lit_keys: Action::ALL.map(|action| self.is_lit(action)),
        };
        out.page_changed |= self.shown != shown;
        self.shown = shown;
    }

    fn before_close(&mut self, _: &Env, _: &mut Out) {
        self.stand_in.set_paused(true);
    }
}

impl Actions for ViewerScreen {
    type Button = ViewerAction;
    type Edit = ViewerEdit;

    fn on_button(&mut self, button: ViewerAction, env: &Env, out: &mut Out) {
        match button {
            ViewerAction::PlayOrPause => self.play_or_pause(),
            ViewerAction::PreviousPiece => self.jump(Transport::step_back),
            ViewerAction::NextPiece => self.jump(Transport::step_forward),
            ViewerAction::TakeOver => self.take_over(env, out),
            ViewerAction::TakeHandling => {
                handling::take_on(&self.transport.transcript().setup, env, out)
            }
            ViewerAction::Race => {
                out.go(Go::Race(NamedReplay::new(self.replay.text.clone(), self.replay.id())))
            }
            ViewerAction::Study => study(self.transport.followed().game(), out),
            ViewerAction::CopyFumen => self.copy_fumen(out),
            ViewerAction::Share(action) => self.share(action, env, out),
        }
    }

    fn on_edit(&mut self, edit: ViewerEdit, _: &Env, _: &mut Out) {
        match edit {
            ViewerEdit::Time(time_ms) => self.jump(|transport| transport.seek(time_ms)),
            ViewerEdit::Speed(index) => self.transport.speed = index.min(SPEEDS.len() - 1),
            ViewerEdit::Round(round) => self.jump(|transport| transport.go_to_round(round)),
            ViewerEdit::Player(seat) => self.jump(|transport| transport.follow(seat)),
        }
    }
}
