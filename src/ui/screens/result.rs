//! The result of a game.

use crate::bot::Stack;
use crate::engine::{Ending, Game, GameMode, Goal, Measure};
use crate::formats::{GameKind, GameRecord};
use crate::play::LiveGame;
use crate::ui::Node;
use crate::ui::env::Env;
use crate::ui::library::{measured, result_text};
use crate::view::{Readout, Strings, figures};

const PACE_SLICES: u32 = 16;
// The size of a chart's `viewBox`.
const CHART_WIDTH: u32 = 300;
const CHART_HEIGHT: f64 = 60.0;

/// The one figure that the game was about.
fn headline(game: &Game) -> Readout {
    let is_race = game.objective().measure != Measure::Score
        && matches!(game.objective().goal, Some(Goal::Lines(_)));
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
pub fn summary(game: &Game, strings: &Strings) -> String {
    let (title, cause) = verdict(game, strings);
    let Readout { label, value } = headline(game);
    strings.format(
        "result.summary",
        &[("title", &title), ("cause", &cause), ("label", &strings.get(label)), ("value", &value)],
    )
}

/// Whether the bot would have anything to say about a game.
pub fn can_review(game: &Game) -> bool {
    game.pieces() > 0 && Stack::of(game.board()).is_some()
}

/// A time or a score, as the mode measures it.
fn figure_text(figure: u64, mode: GameMode) -> String {
    match mode.objective().measure {
        Measure::Time => figures::time(figure as u32, 3),
        Measure::Score | Measure::Lines => figures::count(figure),
    }
}

/// How far it is from another, if there is one.
fn gap_text(figure: u64, other: Option<u64>, mode: GameMode) -> String {
    let Some(other) = other else { return String::new() };
    let sign = if figure < other { '−' } else { '+' };
    let gap = figure_text(figure.abs_diff(other), mode);
    format!("{sign}{}", gap.trim_start_matches("0:0").trim_start_matches("0:"))
}

fn is_better(figure: u64, other: u64, mode: GameMode) -> bool {
    if mode.objective().measure == Measure::Time { figure < other } else { figure > other }
}

fn is_new_best(record: &GameRecord, best: Option<&GameRecord>) -> bool {
    let beats =
        |figure| best.and_then(measured).is_none_or(|best| is_better(figure, best, record.mode));
    measured(record).is_some_and(beats)
}

/// How a game stands against the best before it.
fn standing(record: &GameRecord, best: Option<&GameRecord>, strings: &Strings) -> String {
    let words = match best {
        _ if is_new_best(record, best) => strings.get("result.newBest").to_owned(),
        Some(best) => strings.format("records.best", &[("result", &result_text(best, strings))]),
        None => return String::new(),
    };
    let gap = measured(record).map(|figure| gap_text(figure, best.and_then(measured), record.mode));
    format!("{words} {}", gap.unwrap_or_default()).trim_end().to_owned()
}

fn splits(record: &GameRecord, best: Option<&GameRecord>) -> impl Iterator<Item = Node> {
    record.splits.iter().enumerate().map(move |(index, &split)| {
        let other = best.and_then(|best| best.splits.get(index)).copied();
        let is_ahead = other.is_some_and(|other| is_better(split, other, record.mode));
        Node::new("split")
            .text("label", format!("{}%", 25 * (index + 1)))
            .text("value", figure_text(split, record.mode))
            .text("gap", gap_text(split, other, record.mode))
            .attribute("gap", "data-better", is_ahead)
    })
}

pub fn page(mode: String, live: &LiveGame, record: &GameRecord, env: &Env) -> Node {
    let strings = &env.strings;
    let competes = matches!(record.kind, GameKind::Standard | GameKind::Daily { .. });
    let best = env.library.best(record.mode, &record.id).filter(|_| competes);
    let (title, cause) = verdict(live.game(), strings);
    let headline = headline(live.game());
    let details = details(live).into_iter().filter(|&(label, _)| label != headline.label);
    Node::new("result")
        .text("mode", mode)
        .text("title", title)
        .text("cause", cause)
        .text("label", strings.get(headline.label))
        .text("headline", headline.value)
        .text("standing", standing(record, best, strings))
        .attribute("standing", "data-better", is_new_best(record, best))
        .children("splits", splits(record, best))
        .attribute("pace", "d", pace_path(live))
        .children("figures", details.map(|(label, value)| Node::figure(strings.get(label), value)))
        .shown("continue", live.game().can_continue())
}

fn details(live: &LiveGame) -> Vec<(&'static str, String)> {
    let game = live.game();
    let stats = live.stats();
    let [singles, doubles, triples, quads] = stats.plain_clears.map(figures::count);
    let mut details = vec![
        ("figure.time", figures::time(game.time_ms(), 3)),
        ("figure.score", figures::count(game.score())),
        ("figure.lines", figures::count(game.goal_lines())),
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
    if stats.perfect_clears > 0 {
        details.push(("callout.perfect", figures::count(stats.perfect_clears)));
    }
    details
}

/// Pieces a second over the game, as the outline of an area.
fn pace_path(live: &LiveGame) -> String {
    // A slice with only a piece or two in it would show noise, not pace.
    let slices = (live.game().pieces() / 6).clamp(2, PACE_SLICES);
    chart(live.stats().pace(live.game().time_ms(), slices))
}

/// Two values or more, from 0 up, as the outline of an area.
pub fn chart(values: Vec<f64>) -> String {
    let steps = values.len() as u32;
    let highest = values.iter().copied().fold(0.01, f64::max);
    let points = (0..).zip(values).map(|(step, value)| {
        let x = step * CHART_WIDTH / (steps - 1);
        let y = CHART_HEIGHT - value / highest * (CHART_HEIGHT - 6.0);
        format!("L{x} {}", y as u32)
    });
    // The outline closes outside the box, so that only its top is stroked.
    format!("M-9 99{}L{} 99", points.collect::<String>(), CHART_WIDTH + 9)
}
