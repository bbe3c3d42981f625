//! Learn's first page: all of a player's progress, and what to do next.

use strum::VariantArray;

use super::Place;
use super::lessons::next_lesson;
use super::openers::is_learned;
use super::words::{self, counted};
use crate::formats::learn::Theme;
use crate::play::learn::openers;
use crate::rules::Piece;
use crate::ui::desk::{Page, Surroundings};
use crate::ui::emblem::with_emblem;
use crate::ui::settings::Settings;
use crate::ui::{Node, PlainPage, Route};
use crate::view::Palette;

/// Fewer tries than this say nothing of a theme.
const TELLING_TRIES: usize = 3;

pub struct Hub;

/// A button with a picture, a name and a line under it.
struct Tile {
    emblem: Piece,
    label: String,
    note: String,
    route: Route,
}

fn tile(emblem: Piece, label: impl Into<String>, note: impl Into<String>, route: Route) -> Tile {
    Tile { emblem, label: label.into(), note: note.into(), route }
}

impl Tile {
    fn node(self, palette: &Palette) -> Node {
        with_emblem(Node::new("tile"), self.emblem, palette)
            .leads_to("tinted", self.route)
            .text("label", self.label)
            .text("note", self.note)
    }
}

fn emblem_of(theme: Theme) -> Piece {
    match theme {
        Theme::TSpin => Piece::T,
        Theme::Dig => Piece::L,
        Theme::PerfectClear => Piece::O,
        Theme::Combo => Piece::Z,
        Theme::Survive => Piece::S,
        Theme::BestAttack => Piece::I,
    }
}

fn section(
    title: &str,
    standing: String,
    done: Option<(usize, usize)>,
    tiles: Vec<Tile>,
    settings: &Settings,
) -> Node {
    let palette = settings.look().theme.palette;
    let (value, most) = done.unwrap_or((0, 1));
    Node::new("learn-section")
        .text("title", title)
        .text("standing", standing)
        .shown("bar", done.is_some())
        .attribute("bar", "max", most)
        .attribute("bar", "value", value)
        .children("tiles", tiles.into_iter().map(|tile| tile.node(&palette)))
}

impl Page for Hub {
    fn node(&mut self, around: &Surroundings) -> Node {
        let (advice, label, place) = suggestion(around);
        Node::new("learn")
            .text("advice", advice)
            .text("suggestion", label)
            .leads_to("suggestion", place.route())
            .children(
                "sections",
                [lessons(around), opener_section(around), puzzles(around), mistakes(around)],
            )
    }
}

/// Why, what, and where it is.
fn suggestion(around: &Surroundings) -> (String, String, Place) {
    let Surroundings { learner, strings, contents, .. } = around;
    let plain = |key| strings.get(key).to_owned();
    let due = learner.due_mistakes().len();
    let is_studying = contents.lessons.iter().any(|lesson| learner.has_done_lesson(&lesson.id));
    let is_new = learner.tally(None).tried == 0;
    let unlearned = openers()
        .into_iter()
        .find(|opener| learner.builds_of(&opener.id) > 0 && !is_learned(opener, learner));
    if due > 0 {
        (
            counted("nextUp.mistakes", due, strings),
            plain("mistakes.train"),
            Place::Mistakes(String::new()),
        )
    } else if let Some(lesson) = next_lesson(around).filter(|_| is_studying || is_new) {
        let advice = if is_studying { "nextUp.lesson" } else { "nextUp.first" };
        (plain(advice), strings.of("lesson", &lesson.id), Place::Lesson(lesson.id.clone()))
    } else if !learner.has_done_daily(learner.today()) {
        (plain("nextUp.daily"), plain("puzzles.daily"), Place::Daily)
    } else if let Some(opener) = unlearned {
        (
            plain("nextUp.opener"),
            opener.name,
            Place::Train { opener: opener.id, bag: String::new() },
        )
    } else if let Some(theme) = weakest_theme(around) {
        (plain("nextUp.theme"), words::theme(theme, strings), Place::Puzzles(Some(theme)))
    } else {
        (plain("nextUp.puzzles"), plain("puzzles.rated"), Place::Puzzles(None))
    }
}

fn weakest_theme(Surroundings { learner, .. }: &Surroundings) -> Option<Theme> {
    let tallies = Theme::VARIANTS.iter().map(|&theme| (theme, learner.tally(Some(theme))));
    let telling =
        tallies.filter(|(_, tally)| tally.tried >= TELLING_TRIES && tally.won < tally.tried);
    telling.min_by_key(|(_, tally)| 100 * tally.won / tally.tried).map(|(theme, _)| theme)
}

fn lessons(around: &Surroundings) -> Node {
    let Surroundings { learner, strings, contents, .. } = around;
    let total = contents.lessons.len();
    let done = contents.lessons.iter().filter(|lesson| learner.has_done_lesson(&lesson.id)).count();
    let next = next_lesson(around).map(|lesson| {
        tile(
            Piece::S,
            strings.get("lessons.next"),
            strings.of("lesson", &lesson.id),
            Place::Lesson(lesson.id.clone()).route(),
        )
    });
    let all = tile(
        Piece::J,
        strings.get("lessons.all"),
        strings.get("lessons.about"),
        Place::Lessons.route(),
    );
    let standing = strings.format("learn.done", &[("done", &done), ("total", &total)]);
    section(
        strings.get("lessons.title"),
        standing,
        Some((done, total)),
        next.into_iter().chain([all]).collect(),
        &around.settings,
    )
}

fn opener_section(Surroundings { learner, strings, settings, .. }: &Surroundings) -> Node {
    let openers = openers();
    let done = openers.iter().filter(|opener| is_learned(opener, learner)).count();
    let tiles = vec![
        tile(
            Piece::T,
            strings.get("openers.all"),
            strings.get("openers.about"),
            Place::Openers.route(),
        ),
        tile(
            Piece::O,
            strings.get("quiz.title"),
            strings.get("quiz.question"),
            Place::Quiz.route(),
        ),
    ];
    let standing = strings.format("learn.done", &[("done", &done), ("total", &openers.len())]);
    section(strings.get("openers.title"), standing, Some((done, openers.len())), tiles, settings)
}

fn puzzles(Surroundings { learner, strings, settings, .. }: &Surroundings) -> Node {
    let tallied = |theme| match learner.tally(theme) {
        tally if tally.tried == 0 => String::new(),
        tally => strings.format("puzzles.tally", &[("won", &tally.won), ("tried", &tally.tried)]),
    };
    let daily = match learner.daily_streak() {
        0 => strings.get("puzzles.dailyAbout").to_owned(),
        days => strings.format("daily.streak", &[("days", &days)]),
    };
    let tick = if learner.has_done_daily(learner.today()) { "✓ " } else { "" };
    let rush = match learner.best_rush() {
        0 => strings.get("rush.about").to_owned(),
        best => strings.format("records.best", &[("result", &best)]),
    };
    let mut tiles = vec![
        tile(Piece::S, strings.get("puzzles.rated"), tallied(None), Place::Puzzles(None).route()),
        tile(
            Piece::J,
            strings.get("puzzles.daily"),
            format!("{tick}{daily}"),
            Place::Daily.route(),
        ),
        tile(Piece::I, strings.get("rush.title"), rush, Place::Rush.route()),
    ];
    tiles.extend(Theme::VARIANTS.iter().map(|&theme| {
        tile(
            emblem_of(theme),
            words::theme(theme, strings),
            tallied(Some(theme)),
            Place::Puzzles(Some(theme)).route(),
        )
    }));
    section(
        strings.get("puzzles.title"),
        counted("puzzles.yourRating", learner.rating(), strings),
        None,
        tiles,
        settings,
    )
}

fn mistakes(Surroundings { learner, strings, settings, .. }: &Surroundings) -> Node {
    let (kept, due) = (learner.mistakes().len(), learner.due_mistakes().len());
    let train = tile(
        Piece::Z,
        strings.get("mistakes.train"),
        counted("mistakes.due", due, strings),
        Place::Mistakes(String::new()).route(),
    );
    let review = tile(
        Piece::L,
        strings.get("mistakes.review"),
        strings.get("mistakes.about"),
        Route::Page(PlainPage::Import),
    );
    let make = tile(
        Piece::O,
        strings.get("make.title"),
        strings.get("make.about"),
        Route::Board { fumen: String::new() },
    );
    let tiles = (kept > 0).then_some(train).into_iter().chain([review, make]).collect();
    section(
        strings.get("mistakes.section"),
        counted("mistakes.kept", kept, strings),
        None,
        tiles,
        settings,
    )
}
