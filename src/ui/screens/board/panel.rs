//! The practice board's controls.

use super::{BoardAction, BoardScreen, Refused};
use crate::rules::{Cell, Piece};
use crate::ui::env::Env;
use crate::ui::{Device, Node};
use crate::view::{Strings, figures};

impl Refused {
    /// What a box holds, and what is said under it.
    fn or<'a>(refused: &'a Option<Self>, usual: &'a str) -> (&'a str, &'a str) {
        refused.as_ref().map_or((usual, ""), |refused| (&refused.text, &refused.problem))
    }
}

impl BoardScreen {
    pub(super) fn panel(&self, env: &Env) -> Node {
        let Self { editor, finder, .. } = self;
        let strings = &env.strings;
        let position = editor.position();
        let queue = figures::letters(position.queue);
        let (queue, queue_problem) = Refused::or(&self.refused_queue, &queue);
        let (fumen, fumen_problem) = Refused::or(&self.refused_fumen, "");
        let no_hold = Node::option("", strings.get("board.noHold"));
        let holds = Piece::ALL.map(|piece| Node::option(piece.letter(), piece.letter()));
        Node::new("practice")
            .attribute("undo", "aria-disabled", !editor.steps.can_undo())
            .attribute("redo", "aria-disabled", !editor.steps.can_redo())
            .children("finding", [finder.node(self.prompt(strings), &editor.live, strings)])
            .children("book", self.shelf.book().and_then(|book| book.node(strings)))
            .shown("fingers", env.device == Device::Touch)
            .shown("gestures", env.device == Device::Touch && editor.brush.is_none())
            .attribute("fingers", "aria-pressed", editor.brush.is_none())
            .children("brushes", self.brushes(env))
            .children("hold", [no_hold].into_iter().chain(holds))
            .value("hold", figures::letters(position.hold))
            .value("queue", queue)
            .text("queue-problem", queue_problem)
            .value("fumen", fumen)
            .text("fumen-problem", fumen_problem)
            .shown("copied", self.copied.is_some())
            .value("copied", self.copied.as_deref().unwrap_or_default())
            .children("odds", [finder.odds_node(&editor.live, strings)])
    }

    /// What the board says while the finder has nothing to.
    fn prompt(&self, strings: &Strings) -> String {
        if self.editor.live.game().ending().is_some() {
            return strings.get("board.blocked").to_owned();
        }
        let untried =
            self.challenge.as_ref().filter(|challenge| self.editor.is_at(&challenge.position));
        let task = strings.get("board.challenge");
        match untried.map(|challenge| challenge.situation.incoming) {
            None => String::new(),
            Some(0) => task.to_owned(),
            Some(rows) => {
                format!("{task} {}", strings.format("board.incoming", &[("rows", &rows)]))
            }
        }
    }

    fn brushes(&self, Env { device, look, strings, .. }: &Env) -> Vec<Node> {
        let chosen = self.editor.brush.or((*device != Device::Touch).then_some(Cell::Garbage));
        let brush = |cell: Cell| {
            let letter = Cell::letter(Some(cell)).to_string();
            let name = if cell == Cell::Garbage { strings.get("board.garbage") } else { &letter };
            Node::new("brush")
                .style("brush", "--tint", look.theme.palette.color(cell))
                .attribute(
                    "brush",
                    "aria-label",
                    strings.format("board.paint", &[("brush", &name)]),
                )
                .attribute("brush", "aria-pressed", chosen == Some(cell))
                .does("brush", BoardAction::Brush(letter))
        };
        [Cell::Garbage].into_iter().chain(Piece::ALL.map(Cell::Piece)).map(brush).collect()
    }
}
