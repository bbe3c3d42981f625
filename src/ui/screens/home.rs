//! The home screen: one large Play button, any game to continue, and a card for each way to play.

use super::{Actions, AnywhereAction, PlainPage, Route, Screen, ScreenName, naming};
use crate::engine::GameMode;
use crate::formats::{GameRecord, ReplayFile};
use crate::play::Replayer;
use crate::rules::{Cell, Piece};
use crate::ui::action::Nothing;
use crate::ui::env::Env;
use crate::ui::library::result_text;
use crate::ui::out::Out;
use crate::ui::stage::{Canvas, Stage};
use crate::ui::{Node, SoloGame};
use crate::view::{Motion, Picture, Strings, figures};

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
        Node::new("home")
            .children("demo", shows_demo(env).then(|| Node::new("demo")))
            .children(
                "saves",
                env.library.waiting().first().map(|save| continuation(save, &env.strings)),
            )
            .children("modes", cards(env).into_iter().map(|card| card.node(env)))
            .leads_to("practice", self.last_board.clone())
            .attribute("mute", "aria-pressed", env.settings.mute)
    }

    fn picture(&self, canvas: Canvas, env: &Env) -> Option<Picture> {
        Some(self.stage.picture(self.demo.as_ref()?.game(), canvas, env))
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
    let title = naming::title(record.mode, record.kind, strings);
    Node::new("continue")
        .text("about", format!("{title} · {}", figures::time(record.time_ms, 0)))
        .does("continue", AnywhereAction::Continue(record.id.clone()))
}

struct Card {
    /// Its words are the texts `mode.<name>` and `about.<name>`.
    name: &'static str,
    emblem: Piece,
    route: Route,
    /// How the player has done there.
    standing: Option<String>,
}

fn cards(env: &Env) -> Vec<Card> {
    let daily = Card {
        name: "daily",
        emblem: Piece::I,
        route: Route::play(SoloGame::Daily),
        standing: daily_standing(env),
    };
    let custom = Card {
        name: "custom",
        emblem: Piece::O,
        route: Route::Page(PlainPage::Custom),
        standing: None,
    };
    GameMode::ALL.iter().map(|&mode| mode_card(mode, env)).chain([daily, custom]).collect()
}

fn mode_card(mode: GameMode, Env { library, strings, .. }: &Env) -> Card {
    let objective = mode.objective();
    let best = library.best(mode, "").map(|best| result_text(best, strings));
    Card {
        name: mode.name(),
        emblem: objective.emblem,
        route: if objective.is_match {
            Route::Page(PlainPage::Versus)
        } else {
            Route::play(SoloGame::Mode(mode))
        },
        standing: best.map(|best| strings.format("records.best", &[("result", &best)])),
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
    /// Its texts carry their keys too, so that the loader can translate the first paint.
    fn node(self, env: &Env) -> Node {
        Node::new("mode-card")
            .leads_to("card", self.route)
            .attribute("emblem", "stroke", env.look.theme.palette.color(Cell::Piece(self.emblem)))
            .attribute("emblem", "href", format!("#piece-{}", self.emblem.letter()))
            .attribute("name", "data-text", format!("mode.{}", self.name))
            .text("name", env.strings.of("mode", self.name))
            .attribute("about", "data-text", format!("about.{}", self.name))
            .text("about", env.strings.of("about", self.name))
            .text("best", self.standing.unwrap_or_default())
    }
}
