//! The history of games, with each mode's best and progress.

use super::{Actions, Route, Screen, ScreenName, home, result};
use crate::engine::{Ending, GameMode};
use crate::formats::{GameKind, GameRecord};
use crate::ui::action::Nothing;
use crate::ui::env::{DAY_MS, Env};
use crate::ui::library::{measured, result_text};
use crate::ui::out::Out;
use crate::ui::{Command, Node, ReplayName, SoloGame};
use crate::view::figures;

const GAMES_PER_PAGE: usize = 20;
const MOST_POINTS: usize = 60;

actions! {
    pub enum RecordsAction {
        ShowAll = "all-modes",
        ShowMode(GameMode) = "mode",
        ToggleUnfinished = "finished",
        TurnTo(usize) = "page",
        Export = "export",
    }
}

#[derive(Debug)]
pub struct RecordsScreen {
    /// The mode on show, or all of them.
    mode: Option<GameMode>,
    page: usize,
    /// Fifty restarts would otherwise bury the one game that was finished.
    hides_unfinished: bool,
}

impl RecordsScreen {
    pub fn new(out: &mut Out) -> Self {
        // Another tab may have played since.
        out.command(Command::LoadRecords);
        Self { mode: None, page: 0, hides_unfinished: false }
    }

    fn shows_mode(&self, mode: GameMode) -> bool {
        self.mode.is_none_or(|own| own == mode)
    }

    fn shows(&self, record: &GameRecord) -> bool {
        self.shows_mode(record.mode) && (record.ending.is_some() || !self.hides_unfinished)
    }

    fn tab(&self, mode: Option<GameMode>, env: &Env) -> Node {
        let label = env.strings.of("mode", mode.map_or("all", GameMode::name));
        Node::pill(label, mode.map_or(RecordsAction::ShowAll, RecordsAction::ShowMode)).attribute(
            "pill",
            "aria-pressed",
            mode == self.mode,
        )
    }

    /// Which of so many games are on this page, in words.
    fn range(&self, count: usize, Env { library, strings, .. }: &Env) -> String {
        let first = self.page * GAMES_PER_PAGE + 1;
        let last = count.min((self.page + 1) * GAMES_PER_PAGE);
        match count {
            _ if !library.history.is_loaded => strings.get("app.loading").to_owned(),
            0 => strings.get("records.empty").to_owned(),
            _ => strings
                .format("records.range", &[("first", &first), ("last", &last), ("count", &count)]),
        }
    }
}

impl Screen for RecordsScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Records
    }

    fn page(&self, env: &Env) -> Node {
        let games: Vec<&GameRecord> =
            env.library.history.all().iter().filter(|record| self.shows(record)).collect();
        let on_page = games.iter().skip(self.page * GAMES_PER_PAGE).take(GAMES_PER_PAGE);
        let last_page = games.len().saturating_sub(1) / GAMES_PER_PAGE;
        let tabs = [None].into_iter().chain(GameMode::ALL.iter().copied().map(Some));
        let modes = GameMode::solo().filter(|&mode| self.shows_mode(mode));
        Node::new("records")
            .children("tabs", tabs.map(|mode| self.tab(mode, env)))
            .children("saves", home::continuations(env))
            .children("bests", modes.filter_map(|mode| best(mode, env)))
            .attribute("finished", "aria-pressed", self.hides_unfinished)
            .text("count", self.range(games.len(), env))
            .children("games", on_page.map(|record| row(record, env)))
            .shown("pager", last_page > 0)
            .does("newer", RecordsAction::TurnTo(self.page.saturating_sub(1)))
            .does("older", RecordsAction::TurnTo(last_page.min(self.page + 1)))
    }
}

impl Actions for RecordsScreen {
    type Button = RecordsAction;
    type Edit = Nothing;

    fn on_button(&mut self, button: RecordsAction, _: &Env, out: &mut Out) {
        match button {
            RecordsAction::ShowAll => *self = Self { mode: None, page: 0, ..*self },
            RecordsAction::ShowMode(mode) => *self = Self { mode: Some(mode), page: 0, ..*self },
            RecordsAction::ToggleUnfinished => {
                *self = Self { hides_unfinished: !self.hides_unfinished, page: 0, ..*self };
            }
            RecordsAction::TurnTo(page) => self.page = page,
            RecordsAction::Export => out.command(Command::FetchAllReplays),
        }
    }
}

fn best(mode: GameMode, Env { library, strings, .. }: &Env) -> Option<Node> {
    let best = library.history.best(mode, "")?;
    let oldest_first = library.history.all().iter().rev();
    let results: Vec<u64> =
        oldest_first.filter(|record| record.mode == mode).filter_map(measured).collect();
    let replay = ReplayName::Stored(best.id.clone());
    let node = Node::new("best")
        .text("mode", strings.of("mode", mode.name()))
        .text("result", result_text(best, strings))
        .attribute("chart", "d", result::chart(progress_points(&results)))
        .text("caption", strings.format("records.progress", &[("count", &results.len())]))
        .leads_to("watch", Route::Replay(replay.clone()))
        .leads_to("race", Route::play(SoloGame::Race(replay)));
    Some(node)
}

/// One result or more, as two points or more.
fn progress_points(results: &[u64]) -> Vec<f64> {
    let mean =
        |run: &[u64]| run.iter().map(|&figure| figure as f64).sum::<f64>() / run.len() as f64;
    let mut points: Vec<f64> =
        results.chunks(results.len().div_ceil(MOST_POINTS)).map(mean).collect();
    points.resize(points.len().max(2), points[0]);
    // From zero, the gains of a good player would be too small to see.
    let floor = 0.9 * points.iter().copied().fold(f64::MAX, f64::min);
    points.into_iter().map(|point| point - floor).collect()
}

fn row(record: &GameRecord, env: &Env) -> Node {
    let strings = &env.strings;
    let pace = figures::pace(record.pieces, record.time_ms);
    let outcome = strings.get(outcome_key(record));
    Node::new("game-row")
        .leads_to("game", Route::Replay(ReplayName::Stored(record.id.clone())))
        .text("title", result::title(record.mode, record.kind, strings))
        .text("result", result_text(record, strings))
        .text("date", local_time(record.date, env))
        .text("outcome", format!("{outcome} · {pace} {}", strings.get("figure.pace")))
}

fn outcome_key(record: &GameRecord) -> &'static str {
    match (record.kind, record.ending) {
        (GameKind::Disconnected { .. }, _) => "records.disconnected",
        (_, None) => "records.left",
        (GameKind::Match { won, lost }, _) if won > lost => "records.won",
        (GameKind::Match { .. }, _) => "records.lost",
        (_, Some(Ending::Goal | Ending::TimeLimit)) => "result.finished",
        _ => "result.lost",
    }
}

fn local_time(date: u64, env: &Env) -> String {
    let local = date.saturating_add_signed(i64::from(env.browser.utc_offset_minutes) * 60_000);
    let minutes = local % DAY_MS / 60_000;
    format!("{} {:02}:{:02}", figures::date((local / DAY_MS) as u32), minutes / 60, minutes % 60)
}
