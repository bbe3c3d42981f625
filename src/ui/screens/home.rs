//! The home screen: one large Play button, any game to continue, and a card for each group of modes.

use strum::VariantArray;

use super::{Actions, AnywhereAction, PlainPage, Route, Screen, ScreenName, naming};
use crate::engine::ModeGroup;
use crate::formats::{GameRecord, ReplayFile};
use crate::play::Replayer;
use crate::rules::Piece;
use crate::ui::action::Nothing;
use crate::ui::emblem::with_emblem;
use crate::ui::env::Env;
use crate::ui::library::result_text;
use crate::ui::out::Out;
use crate::ui::stage::{Canvas, Stage};
use crate::ui::{Course, Node, SoloGame};
use crate::view::{Motion, Picture, Scene, Strings, figures};

/// One of the bot's games, which `examples/demo.rs` records.
const DEMO: &str = include_str!("../../../www/demo.fourfall");
/// After a longer gap the demo goes on from where it was, with no backlog of effects.
const LONGEST_STEP_MS: f64 = 100.0;

#[derive(Debug)]
pub struct HomeScreen {
    /// Where Practice leads.
    last_board: Route,
    demo: Option<Replayer>,
    demo_ms: u32,
    stage: Stage,
}

impl HomeScreen {
    pub fn new(last_board: Route) -> Self {
        let demo = ReplayFile::parse(DEMO).and_then(|demo| Replayer::new(demo.last_game().clone()));
        Self { last_board, demo: demo.ok(), demo_ms: 0, stage: Stage::default() }
    }
}

fn shows_demo(env: &Env) -> bool {
    env.motion() == Motion::Full && !env.browser.reduces_motion
}

impl Screen for HomeScreen {
    fn name(&self) -> ScreenName {
        ScreenName::Home
    }

    fn page(&self, env: &Env) -> Node {
        let is_newcomer =
            env.library.learning.stored.is_none() && env.library.games().next().is_none();
        let (offer, path) = if is_newcomer {
            ("home.firstLesson", "lesson/move")
        } else {
            ("home.dailyPuzzle", "daily")
        };
        Node::new("home")
            .leads_to("offer", Route::Learn(path.to_owned()))
            .attribute("offer", "data-text", offer)
            .text("offer", env.strings.get(offer))
            .children("demo", shows_demo(env).then(|| Node::new("demo")))
            .children(
                "saves",
                env.library.waiting().first().map(|save| continuation(save, &env.strings)),
            )
            .children(
                "modes",
                cards(self.last_board.clone(), env).into_iter().map(|card| card.node(env)),
            )
            .attribute("mute", "aria-pressed", env.settings.mute)
    }

    fn picture(&self, canvas: Canvas, env: &Env) -> Option<Picture> {
        let game = self.demo.as_ref()?.game();
        let scene = Scene { has_figures: false, ..Scene::of(game) };
        Some(self.stage.picture_of(&scene, game, canvas, env))
    }

    fn advance(&mut self, dt: f64, env: &Env, out: &mut Out) {
        let Some(demo) = self.demo.as_mut().filter(|_| shows_demo(env)) else { return };
        self.demo_ms += dt.min(LONGEST_STEP_MS) as u32;
        if self.demo_ms > demo.replay().end_ms {
            self.demo_ms = 0;
            demo.seek(0);
        }
        let mut events = Vec::new();
        demo.play_to(self.demo_ms, &mut events);
        self.stage.show(demo.game(), &events, env, out);
    }
}

impl Actions for HomeScreen {
    type Button = Nothing;
    type Edit = Nothing;
}

/// The button that goes on with a saved game.
pub fn continuation(record: &GameRecord, strings: &Strings) -> Node {
    let title = naming::title(Course::of_record(record), record.kind, strings);
    Node::new("continue")
        .text("about", format!("{title} · {}", figures::time(record.time_ms, 0)))
        .does("continue", AnywhereAction::Continue(record.id.clone()))
}

struct Card {
    /// Its usual words are the texts `mode.<name>` and `about.<name>`.
    name: &'static str,
    title: String,
    about: String,
    emblem: Piece,
    route: Route,
    /// How the player has done there.
    standing: Option<String>,
    /// Where its other modes are chosen.
    group: Option<ModeGroup>,
}

fn cards(last_board: Route, env: &Env) -> Vec<Card> {
    let strings = &env.strings;
    let mut cards: Vec<Card> = ModeGroup::VARIANTS
        .iter()
        .filter(|&&group| group != ModeGroup::Versus)
        .map(|&group| group_card(group, env))
        .collect();
    let daily = Card::plain("daily", Piece::J, Route::play(SoloGame::Daily), strings);
    cards.push(Card { standing: daily_standing(env), ..daily });
    cards.push(Card::plain("custom", Piece::O, Route::Page(PlainPage::Custom), strings));
    cards.push(Card::plain("board", Piece::T, last_board, strings));
    cards
}

/// It plays the last choice in the group.
fn group_card(group: ModeGroup, Env { library, settings, strings, .. }: &Env) -> Card {
    let course = Course::last_in(group, settings);
    let objective = course.mode.objective();
    let best = library.best(course, "").map(|best| result_text(best, strings));
    Card {
        name: course.mode.name(),
        title: course.title(strings),
        about: course.about(strings),
        emblem: objective.emblem,
        route: Route::play(SoloGame::Mode(course)),
        standing: best.map(|best| strings.format("records.best", &[("result", &best)])),
        group: Some(group),
    }
}

fn daily_standing(env: &Env) -> Option<String> {
    let days = Some(env.library.streak(env.today())).filter(|&days| days > 0)?;
    let streak = env.strings.format("daily.streak", &[("days", &days)]);
    Some(match env.library.daily(env.today()) {
        Some(today) => format!("{} · {streak}", result_text(today, &env.strings)),
        None => streak,
    })
}

impl Card {
    fn plain(name: &'static str, emblem: Piece, route: Route, strings: &Strings) -> Self {
        let (title, about) = (strings.of("mode", name), strings.of("about", name));
        Self { name, title, about, emblem, route, standing: None, group: None }
    }

    /// Its texts carry their keys too, so that the loader can translate the first paint.
    fn node(self, env: &Env) -> Node {
        let more = self.group.map(|group| {
            let modes: Vec<String> =
                group.modes().map(|mode| env.strings.of("mode", mode.name())).collect();
            let label = env.strings.format("home.more", &[("modes", &modes.join(" · "))]);
            Node::new("more")
                .leads_to("more", Route::Modes(group))
                .attribute("more", "aria-label", &label)
                .attribute("more", "title", label)
        });
        with_emblem(Node::new("mode-card"), self.emblem, &env.look.theme.palette)
            .attribute("card", "data-card", self.name)
            .leads_to("card", self.route)
            .attribute("name", "data-text", format!("mode.{}", self.name))
            .text("name", self.title)
            .attribute("about", "data-text", format!("about.{}", self.name))
            .text("about", self.about)
            .text("best", self.standing.unwrap_or_default())
            .children("more", more)
    }
}
