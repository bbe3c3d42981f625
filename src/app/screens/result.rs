//! The result of a game.

use super::Press;
use crate::app::context::Context;
use crate::app::{Device, Node};
use crate::engine::{Action, Ending, Game, Goal, Mode};
use crate::play::{Control, LiveGame};
use crate::view::{Readout, Strings, figures};

const PACE_SLICES: u32 = 16;
/// The size of the chart's `viewBox`.
const CHART: (u32, f64) = (300, 60.0);

/// The hard-drop key presses no button until it has been left alone this long.
const DROP_QUIET_MS: f64 = 1000.0;
/// Nor does a gamepad's turn button, for this long.
const PAD_QUIET_MS: f64 = 500.0;

/// Keeps the last presses of a game from landing on the result's buttons.
#[derive(Debug, Default)]
pub(super) struct ButtonGuard {
    ended_at: f64,
    last_drop_at: f64,
}

impl ButtonGuard {
    pub fn new(now: f64) -> Self {
        Self { ended_at: now, last_drop_at: now }
    }

    pub fn stops(&mut self, press: &Press, now: f64) -> bool {
        let activates =
            matches!(press.input.code.as_str(), "Space" | "Enter" | "NumpadEnter" | "PadA");
        if activates && press.control == Some(Control::Play(Action::HardDrop)) {
            let stopped = now - self.last_drop_at < DROP_QUIET_MS || press.is_repeat;
            self.last_drop_at = now;
            return stopped;
        }
        let is_stray = press.input.device == Device::Pad || press.control != Some(Control::Pause);
        is_stray && now - self.ended_at < PAD_QUIET_MS
    }
}

/// The one figure that the game was about.
fn headline(game: &Game) -> Readout {
    let is_race =
        game.mode() != Mode::Marathon && matches!(game.rules().goal, Some(Goal::Lines(_)));
    let (label, value) = match game.ending() {
        Some(Ending::Goal) if is_race => ("figure.time", figures::time(game.time_ms(), 3)),
        _ if is_race => ("figure.lines", figures::count(game.goal_lines())),
        _ => ("figure.score", figures::count(game.score())),
    };
    Readout { label, value }
}

fn verdict(game: &Game, strings: &Strings) -> (String, String) {
    let ending = game.ending().unwrap_or(Ending::Goal);
    let title = if ending.is_loss() { "result.lost" } else { "result.finished" };
    (strings.get(title).to_owned(), strings.of("ending", ending.name()))
}

/// The result as a sentence, for screen readers.
pub(super) fn summary(context: &Context) -> String {
    let (live, strings) = (context.live.borrow(), &context.strings);
    let ((title, cause), Readout { label, value }) =
        (verdict(live.game(), strings), headline(live.game()));
    strings.fill("result.summary", &[&title, &cause, strings.get(label), &value])
}

pub(super) fn page(mode: String, context: &Context) -> Node {
    let (live, strings) = (context.live.borrow(), &context.strings);
    let ((title, cause), headline) = (verdict(live.game(), strings), headline(live.game()));
    let details = details(&live).into_iter().filter(|&(label, _)| label != headline.label);
    Node::new("result")
        .text("mode", mode)
        .text("title", title)
        .text("cause", cause)
        .text("label", strings.get(headline.label))
        .text("headline", headline.value)
        .attribute("pace", "d", pace_path(&live))
        .children("figures", details.map(|(label, value)| Node::figure(strings.get(label), value)))
        .shown("continue", live.game().can_continue())
}

fn details(live: &LiveGame) -> Vec<(&'static str, String)> {
    let (game, stats) = (live.game(), live.stats());
    let [singles, doubles, triples, quads] = stats.plain_clears.map(figures::count);
    vec![
        ("figure.time", figures::time(game.time_ms(), 3)),
        ("figure.score", figures::count(game.score())),
        ("figure.lines", figures::count(game.lines())),
        ("figure.pieces", figures::count(game.pieces())),
        ("figure.pace", figures::pace(game.pieces(), game.time_ms())),
        ("figure.keysPerPiece", figures::ratio(stats.presses.into(), game.pieces().into(), 2)),
        ("clear.1", singles),
        ("clear.2", doubles),
        ("clear.3", triples),
        ("clear.4", quads),
        ("callout.full", figures::count(stats.spins)),
        ("figure.bestCombo", figures::count(stats.best_combo)),
        ("callout.perfect", figures::count(stats.perfect_clears)),
    ]
}

/// Pieces a second over the game, as the outline of an area.
fn pace_path(live: &LiveGame) -> String {
    // A slice with only a piece or two in it would show noise, not pace.
    let slices = (live.game().pieces() / 6).clamp(2, PACE_SLICES);
    let pace = live.stats().pace(live.game().time_ms(), slices);
    let (fastest, (width, height)) = (pace.iter().copied().fold(0.01, f64::max), CHART);
    let points = (0..).zip(pace).map(|(slice, pace)| {
        format!(
            "L{} {}",
            slice * width / (slices - 1),
            (height - pace / fastest * (height - 6.0)) as u32
        )
    });
    format!("M-9 99{}L{} 99", points.collect::<String>(), width + 9)
}
