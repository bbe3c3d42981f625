//! What Records shows of a course's results, and of each game.

use super::RecordsAction;
use super::listing::Run;
use crate::engine::{Ending, Ranking};
use crate::formats::{GameKind, GameRecord};
use crate::ui::env::{DAY_MS, Env};
use crate::ui::library::{figure_text, ranked_text, result_text};
use crate::ui::screens::bars::bars;
use crate::ui::screens::{home, naming};
use crate::ui::{Course, Node, ReplayName, Route, SoloGame};
use crate::view::{Strings, figures};

const MOST_POINTS: usize = 24;

pub fn best(course: Course, ranking: Ranking, attempts: usize, env: &Env) -> Option<Node> {
    let strings = &env.strings;
    let results = env.library.results(course, ranking, "");
    let best = results.top.first()?;
    let oldest_first: Vec<u64> = results.figures.iter().rev().copied().collect();
    let replay = ReplayName::Stored(best.id.clone());
    let mut figures: Vec<Node> =
        results.means().map(|(label, mean)| Node::figure(strings.get(label), mean)).collect();
    figures.push(Node::figure(strings.get("figure.attempts"), figures::count(attempts as u64)));
    let top = results.top.iter().map(|record| {
        Node::new("place")
            .leads_to("game", Route::Replay(ReplayName::Stored(record.id.clone())))
            .text("result", ranked_text(record, ranking, strings))
            .text("date", local_time(record.date, env))
    });
    let node = Node::new("best")
        .text("mode", course.title(strings))
        .text("result", ranked_text(best, ranking, strings))
        .children(
            "chart",
            (oldest_first.len() > 1).then(|| progress_chart(&oldest_first, ranking, &env.strings)),
        )
        .children("figures", figures)
        .children("top", top)
        .leads_to("watch", Route::Replay(replay.clone()))
        .leads_to("race", Route::play(SoloGame::Race(replay)));
    Some(node)
}

/// The results in order. Past [`MOST_POINTS`], each bar is the mean of a run of them.
fn progress_chart(results: &[u64], ranking: Ranking, strings: &Strings) -> Node {
    let mean = |run: &[u64]| {
        (run.iter().map(|&figure| figure as f64).sum::<f64>() / run.len() as f64) as u64
    };
    let points: Vec<u64> = results.chunks(results.len().div_ceil(MOST_POINTS)).map(mean).collect();
    let floor = points.iter().copied().min().unwrap_or(0) / 10 * 9;
    let (earlier, later) = results.split_at(results.len() / 2);
    let in_words = |figure| figure_text(figure, ranking);
    let sentence = strings.format(
        "records.progress",
        &[("earlier", &in_words(mean(earlier))), ("later", &in_words(mean(later)))],
    );
    let ends =
        [1, results.len()].map(|number| strings.format("records.game", &[("number", &number)]));
    bars(&points, floor, &in_words, ends, sentence)
}

/// The id of the element that opens a game.
pub fn element_id(id: &str) -> String {
    format!("game-{id}")
}

fn deletable(game: Node, record: &GameRecord) -> Node {
    Node::new("deletable")
        .children("game", [game])
        .attribute("delete", "aria-describedby", element_id(&record.id))
        .does("delete", RecordsAction::Delete(record.id.clone()))
}

pub fn save(record: &GameRecord, env: &Env) -> Node {
    let button = home::continuation(record, &env.strings);
    deletable(button.attribute("continue", "id", element_id(&record.id)), record)
}

pub fn row(&Run { record, attempts }: &Run, env: &Env) -> Node {
    let strings = &env.strings;
    let pace = figures::pace(record.pieces, record.time_ms);
    let mut outcome = format!("{} · {pace} {}", outcome(record, env), strings.get("figure.pace"));
    if record.notes.inexact.is_some() {
        outcome = format!("{} · {outcome}", strings.get("bring.inexact"));
    }
    if attempts > 1 {
        outcome =
            format!("{} · {outcome}", strings.format("records.attempts", &[("count", &attempts)]));
    }
    let row = Node::new("game-row")
        .attribute("game", "id", element_id(&record.id))
        .does("game", RecordsAction::Watch(record.id.clone()))
        .children("board", env.library.last_board(record))
        .text("title", title(record, env))
        .text("players", players(record, env).unwrap_or_default())
        .text("result", result_text(record, strings))
        .text("date", local_time(record.date, env))
        .text("outcome", outcome);
    deletable(row, record)
}

pub fn title(record: &GameRecord, env: &Env) -> String {
    let course = Course::of_record(record);
    match &record.notes.origin {
        Some(origin) => format!("{} · {origin}", course.title(&env.strings)),
        None => naming::title(course, record.kind, &env.strings),
    }
}

/// Who played a match.
fn players(record: &GameRecord, Env { library, strings, .. }: &Env) -> Option<String> {
    Some(match &library.players(record)?.names[..] {
        [first, second] => strings.format("records.pair", &[("first", first), ("second", second)]),
        [first, others @ ..] => {
            strings.format("records.crowd", &[("first", first), ("count", &others.len())])
        }
        [] => return None,
    })
}

fn outcome(record: &GameRecord, Env { library, strings, .. }: &Env) -> String {
    let winner = library.players(record).and_then(|players| players.winner.as_ref());
    let key = match (record.kind, record.ending, winner) {
        (GameKind::Disconnected { .. }, ..) => "records.disconnected",
        (_, None, _) => "records.left",
        (.., Some(name)) => return strings.format("match.wins", &[("name", name)]),
        // A forfeit decides a match, whoever was ahead.
        (GameKind::Match { .. }, Some(Ending::Forfeit), _) => "records.lost",
        (GameKind::Match { .. }, Some(Ending::Won), _) => "records.won",
        (GameKind::Match { won, lost }, ..) if won > lost => "records.won",
        (GameKind::Match { .. }, ..) => "records.lost",
        (_, Some(Ending::Goal | Ending::TimeLimit), _) => "result.finished",
        _ => "result.lost",
    };
    strings.get(key).to_owned()
}

fn local_time(date: u64, env: &Env) -> String {
    let local = env.local(date);
    let minutes = local % DAY_MS / 60_000;
    format!(
        "{} {:02}:{:02}",
        figures::local_date((local / DAY_MS) as u32),
        minutes / 60,
        minutes % 60
    )
}
