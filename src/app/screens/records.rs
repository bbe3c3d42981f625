//! The history of games, with each mode's best and progress.

use super::{Screen, home, result};
use crate::app::context::{Context, DAY_MS};
use crate::app::records::{measured, result_text};
use crate::app::{Command, Contest, Node, Route};
use crate::engine::{Ending, Mode};
use crate::formats::{Occasion, Record};
use crate::view::figures;

const GAMES_PER_PAGE: usize = 20;
const MOST_POINTS: usize = 60;

#[derive(Debug)]
pub struct RecordsScreen {
    /// The mode on show, or all of them.
    mode: Option<Mode>,
    page: usize,
    /// Fifty restarts would otherwise bury the one game that was finished.
    hides_unfinished: bool,
}

impl RecordsScreen {
    pub fn new(context: &mut Context) -> Self {
        // Another tab may have played since.
        context.commands.push(Command::LoadRecords);
        Self { mode: None, page: 0, hides_unfinished: false }
    }

    fn tab(&self, mode: Option<Mode>, context: &Context) -> Node {
        let name = mode.map_or("all", Mode::name);
        let tab = Node::new("pill")
            .does("pill", "mode", name)
            .text("pill", context.strings.of("mode", name));
        tab.attribute("pill", "aria-pressed", mode == self.mode)
    }
}

impl Screen for RecordsScreen {
    fn name(&self, _: &Context) -> &'static str {
        "records"
    }

    fn page(&self, context: &Context) -> Node {
        let Context { history, strings, .. } = context;
        let is_shown = |mode| self.mode.is_none_or(|own| own == mode);
        let games: Vec<&Record> = history
            .all()
            .iter()
            .filter(|record| {
                is_shown(record.mode) && (record.ending.is_some() || !self.hides_unfinished)
            })
            .collect();
        let first = self.page * GAMES_PER_PAGE;
        let count = match games.len() {
            _ if !history.is_loaded => strings.get("app.loading").to_owned(),
            0 => strings.get("records.empty").to_owned(),
            all => {
                let [from, to, all] = [first + 1, all.min(first + GAMES_PER_PAGE), all]
                    .map(|n| figures::count(n as u32));
                strings.fill("records.range", &[&from, &to, &all])
            }
        };
        let modes = Mode::solo().filter(|&mode| is_shown(mode));
        Node::new("records")
            .children(
                "tabs",
                [None].into_iter().chain(Mode::ALL.map(Some)).map(|mode| self.tab(mode, context)),
            )
            .children("saves", home::continuations(context))
            .children("bests", modes.filter_map(|mode| best(mode, context)))
            .attribute("finished", "aria-pressed", self.hides_unfinished)
            .text("count", count)
            .children(
                "games",
                games.iter().skip(first).take(GAMES_PER_PAGE).map(|record| row(record, context)),
            )
            .shown("pager", games.len() > GAMES_PER_PAGE)
            .does("newer", "page", self.page.saturating_sub(1))
            .does(
                "older",
                "page",
                (self.page + 1).min(games.len().saturating_sub(1) / GAMES_PER_PAGE),
            )
    }

    fn button(&mut self, verb: &str, argument: &str, context: &mut Context) {
        match verb {
            "mode" => (self.mode, self.page) = (Mode::from_name(argument), 0),
            "finished" => (self.hides_unfinished, self.page) = (!self.hides_unfinished, 0),
            "page" => self.page = argument.parse().unwrap_or(0),
            "export" => context.commands.push(Command::FetchAll),
            _ => {}
        }
    }
}

fn best(mode: Mode, Context { history, strings, .. }: &Context) -> Option<Node> {
    let best = history.best(mode, "")?;
    let results: Vec<u64> = history
        .all()
        .iter()
        .rev()
        .filter(|record| record.mode == mode)
        .filter_map(measured)
        .collect();
    let mean =
        |run: &[u64]| run.iter().map(|&figure| figure as f64).sum::<f64>() / run.len() as f64;
    let mut points: Vec<f64> =
        results.chunks(results.len().div_ceil(MOST_POINTS)).map(mean).collect();
    points.resize(points.len().max(2), points[0]);
    // From zero, the gains of a good player would be too small to see.
    let floor = 0.9 * points.iter().copied().fold(f64::MAX, f64::min);
    points.iter_mut().for_each(|point| *point -= floor);
    let name = format!("@{}", best.id);
    Some(
        Node::new("best")
            .text("mode", strings.of("mode", mode.name()))
            .text("result", result_text(best, strings))
            .attribute("chart", "d", result::chart(points))
            .text(
                "caption",
                strings.fill("records.progress", &[&figures::count(results.len() as u32)]),
            )
            .does("watch", "go", Route::Replay(name.clone()))
            .does("race", "go", Route::Play(Contest::Race(name), None)),
    )
}

fn row(record: &Record, context: &Context) -> Node {
    let (strings, offset) = (&context.strings, i64::from(context.environment.utc_offset_minutes));
    let local = record.date.saturating_add_signed(offset * 60_000);
    let minute = local % DAY_MS / 60_000;
    let outcome = match (record.occasion, record.ending) {
        (Occasion::Disconnected(..), _) => "records.disconnected",
        (_, None) => "records.left",
        (Occasion::Match(own, other), _) if own > other => "records.won",
        (Occasion::Match(..), _) => "records.lost",
        (_, Some(Ending::Goal | Ending::TimeLimit)) => "result.finished",
        _ => "result.lost",
    };
    let pace =
        format!("{} {}", figures::pace(record.pieces, record.time_ms), strings.get("figure.pace"));
    Node::new("game-row")
        .does("game", "go", Route::Replay(format!("@{}", record.id)))
        .text("title", result::title(record.mode, record.occasion, strings))
        .text("result", result_text(record, strings))
        .text(
            "date",
            format!(
                "{} {:02}:{:02}",
                figures::date((local / DAY_MS) as u32),
                minute / 60,
                minute % 60
            ),
        )
        .text("outcome", format!("{} · {pace}", strings.get(outcome)))
}
