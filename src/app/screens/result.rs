//! The result of a game.

use super::Press;
use crate::app::context::Context;
use crate::app::records::{measured, result_text};
use crate::app::{Device, Node};
use crate::engine::{Action, Ending, Game, Goal, Measure, Mode};
use crate::formats::{Occasion, Record};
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

/// What a game is called.
pub(super) fn title(mode: Mode, occasion: Occasion, strings: &Strings) -> String {
    let name = strings.of("mode", mode.name());
    match occasion {
        Occasion::Standard | Occasion::Match(..) | Occasion::Disconnected(..) => name,
        Occasion::Daily(day) => format!("{} {}", strings.get("mode.daily"), figures::date(day)),
        Occasion::Custom => strings.get("mode.custom").to_owned(),
        Occasion::Practice => strings.fill("result.practice", &[&name]),
    }
}

/// A time or a score, with how far it is from another.
fn against(figure: u64, other: Option<u64>, mode: Mode) -> [String; 2] {
    let write = |figure: u64| match mode.spec().measure {
        Measure::Time => figures::time(figure as u32, 3),
        _ => figures::count(figure),
    };
    let gap = other.map(|other| {
        let sign = if figure < other { '−' } else { '+' };
        format!(
            "{sign}{}",
            write(figure.abs_diff(other)).trim_start_matches("0:0").trim_start_matches("0:")
        )
    });
    [write(figure), gap.unwrap_or_default()]
}

fn is_better(figure: u64, other: u64, mode: Mode) -> bool {
    if mode.spec().measure == Measure::Time { figure < other } else { figure > other }
}

/// How a game stands against the best before it, and whether it is the new best.
fn standing(record: &Record, best: Option<&Record>, strings: &Strings) -> (String, bool) {
    let (figure, other) = (measured(record), best.and_then(measured));
    let gap =
        figure.map(|figure| against(figure, other, record.mode)[1].clone()).unwrap_or_default();
    match best {
        _ if figure.is_some_and(|figure| {
            other.is_none_or(|other| is_better(figure, other, record.mode))
        }) =>
        {
            (format!("{} {gap}", strings.get("result.newBest")), true)
        }
        Some(best) => (
            format!("{} {gap}", strings.fill("records.best", &[&result_text(best, strings)])),
            false,
        ),
        None => (String::new(), false),
    }
}

fn splits<'a>(record: &'a Record, best: Option<&'a Record>) -> impl Iterator<Item = Node> + 'a {
    record.splits.iter().enumerate().map(move |(index, &split)| {
        let other = best.and_then(|best| best.splits.get(index)).copied();
        let [value, gap] = against(split, other, record.mode);
        Node::new("split")
            .text("label", format!("{}%", 25 * (index + 1)))
            .text("value", value)
            .text("gap", gap)
            .attribute(
                "gap",
                "data-better",
                other.is_some_and(|other| is_better(split, other, record.mode)),
            )
    })
}

pub(super) fn page(mode: String, record: &Record, context: &Context) -> Node {
    let competes = matches!(record.occasion, Occasion::Standard | Occasion::Daily(_));
    let best = context.history.best(record.mode, &record.id).filter(|_| competes);
    let (standing, is_best) = standing(record, best, &context.strings);
    let (live, strings) = (context.live.borrow(), &context.strings);
    let ((title, cause), headline) = (verdict(live.game(), strings), headline(live.game()));
    let details = details(&live).into_iter().filter(|&(label, _)| label != headline.label);
    Node::new("result")
        .text("mode", mode)
        .text("title", title)
        .text("cause", cause)
        .text("label", strings.get(headline.label))
        .text("headline", headline.value)
        .text("standing", standing.trim_end())
        .attribute("standing", "data-better", is_best)
        .children("splits", splits(record, best))
        .attribute("pace", "d", pace_path(&live))
        .children("figures", details.map(|(label, value)| Node::figure(strings.get(label), value)))
        .shown("continue", live.game().can_continue())
}

fn details(live: &LiveGame) -> Vec<(&'static str, String)> {
    let (game, stats) = (live.game(), live.stats());
    let [singles, doubles, triples, quads] = stats.plain_clears.map(figures::count);
    let mut details = vec![
        ("figure.time", figures::time(game.time_ms(), 3)),
        ("figure.score", figures::count(game.score())),
        ("figure.lines", figures::count(game.lines())),
        ("figure.pieces", figures::count(game.pieces())),
        ("figure.pace", figures::pace(game.pieces(), game.time_ms())),
        ("figure.keysPerPiece", figures::ratio(stats.presses.into(), game.pieces().into(), 2)),
        ("figure.extraKeys", figures::count(stats.finesse.total())),
        ("clear.1", singles),
        ("clear.2", doubles),
        ("clear.3", triples),
        ("clear.4", quads),
        ("callout.full", figures::count(stats.spins)),
        ("figure.bestCombo", figures::count(stats.best_combo)),
    ];
    details.extend(
        (stats.perfect_clears > 0)
            .then(|| ("callout.perfect", figures::count(stats.perfect_clears))),
    );
    details
}

/// Pieces a second over the game, as the outline of an area.
fn pace_path(live: &LiveGame) -> String {
    // A slice with only a piece or two in it would show noise, not pace.
    let slices = (live.game().pieces() / 6).clamp(2, PACE_SLICES);
    chart(live.stats().pace(live.game().time_ms(), slices))
}

/// Two values or more, from 0 up, as the outline of an area.
pub(super) fn chart(values: Vec<f64>) -> String {
    let steps = values.len() as u32;
    let (highest, (width, height)) = (values.iter().copied().fold(0.01, f64::max), CHART);
    let points = (0..).zip(values).map(|(step, value)| {
        format!(
            "L{} {}",
            step * width / (steps - 1),
            (height - value / highest * (height - 6.0)) as u32
        )
    });
    format!("M-9 99{}L{} 99", points.collect::<String>(), width + 9)
}
