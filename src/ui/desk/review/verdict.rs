//! The piece on show: its grade and reason, and the move that was played beside the better one.

use super::Sitting;
use super::panel::piece_name;
use crate::bot::{Appraisal, Grade, Planned};
use crate::play::Step;
use crate::rules::Placement;
use crate::ui::Node;
use crate::ui::desk::Surroundings;
use crate::ui::desk::diagram::{Drawn, diagram, piece_icon, rows_for};
use crate::ui::screens::keys_in_words;
use crate::view::{Palette, Strings, coach, figures};

/// One of the two boards.
struct Side<'a> {
    label_key: &'static str,
    first: Placement,
    plan: &'a [Planned],
}

impl Side<'_> {
    fn drawn(&self) -> Vec<Drawn> {
        let later =
            self.plan.iter().skip(1).map(|planned| (planned.step.placement.piece, planned.cells));
        [(self.first.piece, self.first.cells())].into_iter().chain(later).collect()
    }
}

impl Sitting {
    fn step(&self) -> &Step {
        &self.game().steps()[self.index]
    }

    fn appraisal(&self) -> Option<&Appraisal> {
        self.game().appraisals().get(self.index)
    }

    pub(super) fn chosen_move(
        &self,
        Surroundings { strings, settings, .. }: &Surroundings,
    ) -> Node {
        let palette = &settings.look().theme.palette;
        let grade = self.appraisal().map(|appraisal| appraisal.grade().name());
        let (label, comment) = match grade {
            None => (String::new(), strings.get("review.pending").to_owned()),
            Some(grade) => {
                let label = self.game().book(self.index).map_or(grade, |_| "book");
                (strings.of("grade", label), coach::comment(self.review(), self.index, strings))
            }
        };
        let before = &self.step().before;
        let has_kicks = self.game().transcript().setup.rules.rotation.kick_tables().is_some();
        Node::new("move")
            .text("piece", piece_name(self.index, strings))
            .text("time", figures::time(self.step().lock.time_ms, 1))
            .text("grade", label)
            .attribute("grade", "data-grade", grade.unwrap_or_default())
            .text("comment", comment)
            .children("hold", before.hold.map(|piece| piece_icon(piece, palette)))
            .children("queue", before.queue.iter().map(|&piece| piece_icon(piece, palette)))
            .children("sides", self.sides(palette, strings))
            .text("finesse", self.finesse(strings))
            .shown("practice", has_kicks)
            .shown(
                "train",
                self.appraisal().is_some_and(|appraisal| appraisal.grade() > Grade::Good),
            )
    }

    fn sides(&self, palette: &Palette, strings: &Strings) -> Vec<Node> {
        let played = self.appraisal().map_or(&[][..], |appraisal| &appraisal.played);
        let mut sides = vec![Side {
            label_key: "review.played",
            first: self.step().lock.placement,
            plan: played,
        }];
        if let Some(appraisal) =
            self.appraisal().filter(|appraisal| appraisal.grade() > Grade::Best)
        {
            let first = self.game().best(self.index);
            let is_held = self.step().before.queue.first() != Some(&first.piece);
            let label_key = if is_held { "review.betterHeld" } else { "review.better" };
            sides.push(Side { label_key, first, plan: &appraisal.better });
        }
        let game = self.game().transcript().game_after(self.index);
        let drawn: Vec<Vec<Drawn>> = sides.iter().map(Side::drawn).collect();
        let rows = rows_for(game.board(), drawn.iter().flatten());
        let node = |(side, drawn): (&Side, &Vec<Drawn>)| {
            Node::new("side")
                .text("label", strings.get(side.label_key))
                .children("diagram", [diagram(game.board(), game.incoming(), drawn, rows, palette)])
                .text("outcome", coach::outcome(side.plan, game.objective().is_match, strings))
        };
        sides.iter().zip(&drawn).map(node).collect()
    }

    fn finesse(&self, strings: &Strings) -> String {
        match self.game().finesse(self.index) {
            None | Some((0, _)) => String::new(),
            Some((extra, keys)) => strings.format(
                "finesse.extra",
                &[("count", &extra), ("keys", &keys_in_words(&keys, strings))],
            ),
        }
    }
}
