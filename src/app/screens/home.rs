//! The home screen: one large Play button, any game to continue, and a card for each way to play.

use super::{Screen, result};
use crate::app::context::Context;
use crate::app::records::{Save, result_text};
use crate::app::settings::fields;
use crate::app::stage::Stage;
use crate::app::{Contest, Node, Route};
use crate::engine::Mode;
use crate::formats::Recording;
use crate::play::Playback;
use crate::rules::{Cell, Piece};
use crate::view::{Motion, Picture, figures};

/// One of the bot's games, which `examples/demo.rs` records.
const DEMO: &str = include_str!("../../../www/demo.fourfall");
#[derive(Debug)]
pub struct HomeScreen {
    demo: Option<Playback>,
    demo_ms: u32,
    stage: Stage,
}

impl Default for HomeScreen {
    fn default() -> Self {
        let demo = Recording::parse(DEMO).and_then(|demo| Playback::new(demo.last_game().clone()));
        Self { demo: demo.ok(), demo_ms: 0, stage: Stage::default() }
    }
}

fn shows_demo(context: &Context) -> bool {
    context.motion == Motion::Full && !context.environment.reduced_motion
}

impl Screen for HomeScreen {
    fn name(&self, _: &Context) -> &'static str {
        "home"
    }

    fn page(&self, context: &Context) -> Node {
        Node::new("home")
            .children("demo", shows_demo(context).then(|| Node::new("demo")))
            .children("saves", continuations(context).take(1))
            .children("modes", cards(context))
            .does("practice", "go", &context.last_board)
            .attribute("mute", "aria-pressed", context.settings.is_on(&fields::MUTE))
    }

    fn picture(&self, _: &str, size: (i32, i32), context: &Context) -> Option<Picture> {
        Some(self.stage.picture(self.demo.as_ref()?.game(), size, context))
    }

    fn advance(&mut self, dt: f64, context: &mut Context) {
        let Some(demo) = self.demo.as_mut().filter(|_| shows_demo(context)) else { return };
        let mut events = Vec::new();
        // After a gap it goes on from where it was, with no backlog of effects.
        self.demo_ms += dt.min(100.0) as u32;
        if self.demo_ms > demo.replay().end_ms {
            self.demo_ms = 0;
            demo.seek(0);
        }
        demo.play_to(self.demo_ms, &mut events);
        self.stage.show(demo.game(), &events, context);
    }
}

/// A button for each game that can be continued, newest first.
pub(super) fn continuations(context: &Context) -> impl Iterator<Item = Node> {
    let saves = context.saves.list().into_iter().filter(|save| save.record.ending.is_none());
    saves.map(|save| continuation(&save, context))
}

fn continuation(Save { record, .. }: &Save, Context { strings, .. }: &Context) -> Node {
    let about = format!(
        "{} · {}",
        result::title(record.mode, record.occasion, strings),
        figures::time(record.time_ms, 0)
    );
    Node::new("continue").does("continue", "saved", &record.id).text("about", about)
}

fn cards(context: &Context) -> Vec<Node> {
    let Context { history, strings, .. } = context;
    let solo = Mode::solo().map(|mode| {
        let best = history
            .best(mode, "")
            .map(|best| strings.fill("records.best", &[&result_text(best, strings)]));
        card(mode.name(), mode.spec().emblem, Route::Play(Contest::Mode(mode), None), best, context)
    });
    let today = history.daily(context.today()).map(|record| result_text(record, strings) + " · ");
    let streak = Some(history.streak(context.today())).filter(|&days| days > 0);
    let daily = streak.map(|days| {
        today.unwrap_or_default() + &strings.fill("daily.streak", &[&days.to_string()])
    });
    let others = [
        card("versus", Mode::Versus.spec().emblem, Route::Versus, None, context),
        card("daily", Piece::I, Route::Play(Contest::Daily, None), daily, context),
        card("custom", Piece::O, Route::Custom, None, context),
    ];
    solo.chain(others).collect()
}

fn card(name: &str, emblem: Piece, route: Route, best: Option<String>, context: &Context) -> Node {
    Node::new("mode-card")
        .does("card", "go", route)
        .style("card", "--tint", context.look.theme.palette.color(Cell::Piece(emblem)))
        .attribute("emblem", "href", format!("#piece-{}", emblem.letter()))
        .text("name", context.strings.of("mode", name))
        .text("about", context.strings.of("about", name))
        .text("best", best.unwrap_or_default())
}
