//! The home screen: one large Play button, and a card for each mode.

use super::Screen;
use crate::app::context::Context;
use crate::app::settings::fields;
use crate::app::{Node, Route};
use crate::engine::Mode;
use crate::rules::{Cell, Piece};

#[derive(Debug)]
pub struct HomeScreen;

/// The piece that stands for each of [`Mode::ALL`].
const EMBLEMS: [Piece; 5] = [Piece::T, Piece::I, Piece::Z, Piece::L, Piece::S];

impl Screen for HomeScreen {
    fn name(&self, _: &Context) -> &'static str {
        "home"
    }

    fn page(&self, context: &Context) -> Node {
        let modes = Mode::ALL.into_iter().zip(EMBLEMS).map(|(mode, emblem)| {
            card(mode.name(), emblem, Route::Play { mode: Some(mode), seed: None }, context)
        });
        Node::new("home")
            .children("modes", modes.chain([card("custom", Piece::O, Route::Custom, context)]))
            .attribute("mute", "aria-pressed", context.settings.is_on(&fields::MUTE))
    }
}

fn card(name: &str, emblem: Piece, route: Route, context: &Context) -> Node {
    Node::new("mode-card")
        .does("card", "go", route)
        .style("card", "--tint", context.look.theme.palette.color(Cell::Piece(emblem)))
        .attribute("emblem", "href", format!("#piece-{}", emblem.letter()))
        .text("name", context.strings.of("mode", name))
        .text("about", context.strings.of("about", name))
}
