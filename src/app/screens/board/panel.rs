//! The practice board's controls.

use super::BoardScreen;
use crate::app::context::Context;
use crate::app::{Device, Node, Route};
use crate::rules::{Cell, Piece};
use crate::view::figures;

impl BoardScreen {
    pub(super) fn panel(&self, context: &Context) -> Node {
        let (strings, position) = (&context.strings, Self::position(context));
        let holds = Piece::ALL.map(|piece| Node::option(piece.letter(), piece.letter()));
        let [can_undo, can_redo] = self.editor.steps.ways();
        let live = context.live.borrow();
        let prompt = match &self.challenge {
            _ if live.game().ending().is_some() => strings.get("board.blocked").to_owned(),
            Some(challenge)
                if live.game().pieces() == 0 && live.setup().position == challenge.position =>
            {
                let rows = Some(challenge.situation.incoming).filter(|&rows| rows > 0);
                let threat =
                    rows.map(|rows| strings.fill("board.incoming", &[&figures::count(rows)]));
                format!("{} {}", strings.get("board.challenge"), threat.unwrap_or_default())
            }
            _ => String::new(),
        };
        Node::new("practice")
            .does(
                "back",
                "go",
                self.challenge.as_ref().map_or(&Route::Home, |challenge| &challenge.back),
            )
            .attribute("undo", "aria-disabled", !can_undo)
            .attribute("redo", "aria-disabled", !can_redo)
            .children("finding", [self.finder.node(&prompt, context)])
            .children("book", self.book.as_ref().and_then(|book| book.node(strings)))
            .shown("fingers", context.device == Device::Touch)
            .shown("gestures", context.device == Device::Touch && self.editor.brush.is_none())
            .attribute("fingers", "aria-pressed", self.editor.brush.is_none())
            .children("brushes", self.brushes(context))
            .children(
                "hold",
                [Node::option("", strings.get("board.noHold"))].into_iter().chain(holds),
            )
            .value("hold", figures::letters(position.hold))
            .value("queue", figures::letters(position.queue))
            .text("queue-problem", &self.problems[0])
            .text("fumen-problem", &self.problems[1])
            .shown("copied", self.copied.is_some())
            .value("copied", self.copied.as_deref().unwrap_or_default())
            .children("odds", [self.finder.odds_node(context)])
    }

    fn brushes(&self, context: &Context) -> Vec<Node> {
        let chosen =
            self.editor.brush.or((context.device != Device::Touch).then_some(Cell::Garbage));
        let brush = |cell: Cell| {
            let letter = Cell::letter(Some(cell)).to_string();
            let name =
                if cell == Cell::Garbage { context.strings.get("board.garbage") } else { &letter };
            Node::new("brush")
                .does("brush", "brush", &letter)
                .style("brush", "--tint", context.look.theme.palette.color(cell))
                .attribute("brush", "aria-label", context.strings.fill("board.paint", &[name]))
                .attribute("brush", "aria-pressed", chosen == Some(cell))
        };
        [Cell::Garbage].into_iter().chain(Piece::ALL.map(Cell::Piece)).map(brush).collect()
    }
}
