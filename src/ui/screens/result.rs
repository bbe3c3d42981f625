//! The result of a game.

use super::bars::bars;
use crate::bot::Stack;
use crate::engine::{Demand, Ending, Game, Goal, LevelRule, Ranking};
use crate::formats::{GameKind, GameRecord};
use crate::play::LiveGame;
use crate::ui::env::Env;
use crate::ui::library::{figure_text, is_less_better, measured, merit, result_text};
use crate::ui::{Course, Node};
use crate::view::{Figure, Postcard, Readout, Strings, figures, own_measure};

const PACE_SLICES: u32 = 16;

/// The one figure that the game was about.
fn headline(game: &Game) -> Readout {
    let is_race = game.objective().ranking != Ranking::Score
        && matches!(game.objective().goal, Some(Goal::Lines(_)));
    let (label, value) = match game.ending() {
        _ if game.objective().ranking == Ranking::Endurance => {
            ("figure.time", figures::time(game.time_ms(), 3))
        }
        Some(Ending::Goal) if is_race => ("figure.time", figures::time(game.time_ms(), 3)),
        _ if is_race => ("figure.lines", figures::count(game.goal_lines())),
        _ => ("figure.score", figures::count(game.score())),
    };
    own_measure(game).filter(|own| own.label != label).unwrap_or(Readout { label, value })
}

fn verdict(game: &Game, strings: &Strings) -> (String, String) {
    let ending = game.ending().unwrap_or(Ending::Goal);
    let title = if ending.is_loss() { "result.lost" } else { "result.finished" };
    let cause = match (ending, game.objective().demand) {
        (Ending::Forfeit, demand) if demand != Demand::Nothing => {
            strings.of("broken", demand.into())
        }
        _ => strings.of("ending", ending.name()),
    };
    (strings.get(title).to_owned(), cause)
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
    game.pieces() > 0 && suits_review(game)
}

/// The review knows one size of board, and no mode's demand.
pub fn suits_review(game: &Game) -> bool {
    Stack::of(game.board()).is_some() && game.objective().demand == Demand::Nothing
}

/// How far it is from another, if there is one.
fn gap_text(figure: u64, other: Option<u64>, ranking: Ranking) -> String {
    let Some(other) = other else { return String::new() };
    let sign = if figure < other { '−' } else { '+' };
    let gap = figure_text(figure.abs_diff(other), ranking);
    format!("{sign}{}", gap.strip_prefix("0:0").or(gap.strip_prefix("0:")).unwrap_or(&gap))
}

fn is_new_best(record: &GameRecord, best: Option<&GameRecord>) -> bool {
    let ranking = record.mode.objective().ranking;
    merit(record, ranking) > best.and_then(|best| merit(best, ranking))
}

/// How a game stands against the best before it.
fn standing(record: &GameRecord, best: Option<&GameRecord>, strings: &Strings) -> String {
    let words = match best {
        _ if is_new_best(record, best) => strings.get("result.newBest").to_owned(),
        Some(best) => strings.format("records.best", &[("result", &result_text(best, strings))]),
        None => return String::new(),
    };
    let gap = measured(record)
        .map(|figure| gap_text(figure, best.and_then(measured), record.mode.objective().ranking));
    format!("{words} {}", gap.unwrap_or_default()).trim_end().to_owned()
}

fn splits(game: &Game, record: &GameRecord, best: Option<&GameRecord>) -> Vec<Node> {
    let split = |label, value| Node::new("split").text("label", label).text("value", value);
    if game.level_stop().is_some() {
        return game
            .sections()
            .map(|(level, ms)| split(level.to_string(), figures::time(ms, 1)))
            .collect();
    }
    let ranking = match record.mode.objective().ranking {
        Ranking::Feats => Ranking::Time,
        ranking => ranking,
    };
    let quarter = |(index, &own): (usize, &u64)| {
        let other = best.and_then(|best| best.splits.get(index)).copied();
        let is_ahead =
            other.is_some_and(|other| own != other && (own < other) == is_less_better(ranking));
        split(format!("{}%", 25 * (index + 1)), figure_text(own, ranking))
            .text("gap", gap_text(own, other, ranking))
            .attribute("gap", "data-better", is_ahead)
    };
    record.splits.iter().enumerate().map(quarter).collect()
}

pub fn page(mode: String, live: &LiveGame, record: &GameRecord, env: &Env) -> Node {
    let strings = &env.strings;
    let competes = matches!(record.kind, GameKind::Standard | GameKind::Daily { .. });
    let course = Course::of_record(record);
    let best = env.library.best(course, &record.id).filter(|_| competes);
    let (title, cause) = verdict(live.game(), strings);
    let headline = headline(live.game());
    let mut details = details(live);
    details.retain(|&(label, _)| label != headline.label);
    if competes {
        details.extend(env.library.results(course, live.game().objective().ranking, "").means());
    }
    let details = details.into_iter();
    Node::new("result")
        .text("mode", mode)
        .text("title", title)
        .text("cause", cause)
        .text("label", strings.get(headline.label))
        .text("headline", headline.value)
        .text("standing", standing(record, best, strings))
        .attribute("standing", "data-better", is_new_best(record, best))
        .children("splits", splits(live.game(), record, best))
        .children("pace", [pace_chart(live, strings)])
        .children("figures", details.map(|(label, value)| Node::figure(strings.get(label), value)))
        .shown("continue", live.game().can_continue())
}

fn details(live: &LiveGame) -> Vec<(&'static str, String)> {
    let game = live.game();
    let stats = live.stats();
    let shown = |figure: Figure| {
        let Readout { label, value } = figure.readout(game, Some(stats));
        (label, value)
    };
    let mut details = vec![
        ("figure.time", figures::time(game.time_ms(), 3)),
        shown(Figure::Score),
        ("figure.lines", figures::count(game.goal_lines())),
        shown(Figure::Pieces),
        shown(Figure::Pace),
    ];
    if game.objective().ranking == Ranking::Time {
        details.retain(|&(label, _)| label != "figure.score");
    }
    let clears = ["clear.1", "clear.2", "clear.3", "clear.4"]
        .into_iter()
        .zip(stats.plain_clears.map(figures::count));
    match game.rule_set().levels {
        LevelRule::Master => details.extend([Figure::Level, Figure::QuadRate].map(shown)),
        LevelRule::Classic => {
            details.extend([Figure::Level, Figure::QuadRate].map(shown));
            details.extend(
                game.transition_score().map(|score| ("figure.transition", figures::count(score))),
            );
            details.extend(clears);
        }
        LevelRule::Standard => {
            details.extend([Figure::KeysPerPiece, Figure::ExtraKeys].map(shown));
            details.extend(clears);
            details.push(("callout.full", figures::count(stats.spins)));
            details.push(("figure.bestCombo", figures::count(stats.best_combo)));
            details.extend(
                (stats.perfect_clears > 0)
                    .then(|| ("figure.perfectClears", figures::count(stats.perfect_clears))),
            );
        }
    }
    details
}

fn pace_chart(live: &LiveGame, strings: &Strings) -> Node {
    let time_ms = live.game().time_ms();
    // A slice with only a piece or two in it would show noise, not pace.
    let slices = (live.game().pieces() / 6).clamp(2, PACE_SLICES);
    let paces = live.stats().pace(time_ms, slices);
    let hundredths: Vec<u64> = paces.iter().map(|pace| (100.0 * pace) as u64).collect();
    let ends = [0, time_ms].map(|ms| figures::time(ms, 0));
    let sentence = format!("{} · {}", strings.get("result.pace"), strings.get("figure.pace"));
    bars(&hundredths, 0, &|pace| figures::ratio(pace, 100, 2), ends, sentence)
}

pub fn postcard(mode: String, live: &LiveGame, strings: &Strings) -> Postcard {
    let headline = headline(live.game());
    let details = details(live).into_iter().filter(|&(label, _)| label != headline.label);
    let figures = details.map(|(label, value)| (strings.get(label).to_owned(), value)).collect();
    Postcard { mode, title: verdict(live.game(), strings).0, headline: headline.value, figures }
}
