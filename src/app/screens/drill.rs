//! The finesse drill: one piece at a time, repeated until it is placed with the fewest keys.

use super::countdown::Phase;
use super::table::Table;
use super::walkthrough::keys_in_words;
use super::{Press, Screen};
use crate::app::context::Context;
use crate::app::{Input, Message, Node};
use crate::engine::{Mode, Position, Rules, SetupError};
use crate::play::practice::still_game;
use crate::rules::{Board, Facing, Piece, Placement, Random, Stream};
use crate::view::{Marking, Picture, Scene};

#[derive(Debug)]
pub struct DrillScreen {
    table: Table,
    random: Random,
    target: Placement,
    streak: u32,
    /// The key of a text that says what was wrong with the last try.
    fault: Option<&'static str>,
}

/// Any place on the floor of an empty board.
fn draw_target(random: &mut Random) -> Placement {
    loop {
        let (piece, facing) =
            (Piece::ALL[random.below(7) as usize], Facing::ALL[random.below(4) as usize]);
        let target = Placement {
            piece,
            facing,
            x: random.below(11) as i32 - 1,
            y: -piece.shape(facing)[0].1,
        };
        if Board::new(10, 20).fits(target) {
            return target;
        }
    }
}

impl DrillScreen {
    pub fn start(context: &mut Context) -> Result<Self, SetupError> {
        let mut random = Random::new(getrandom::u32().unwrap_or(0), Stream::Pieces);
        let drill = Self {
            table: Table::default(),
            target: draw_target(&mut random),
            random,
            streak: 0,
            fault: None,
        };
        drill.deal(context).map(|()| drill)
    }

    fn deal(&self, context: &mut Context) -> Result<(), SetupError> {
        let position = Position { queue: vec![self.target.piece], ..Position::default() };
        context.live.replace(still_game(
            position,
            Rules { hold: false, ..Rules::of(Mode::Sprint) },
            0,
            context.settings.handling(),
        )?);
        context.page_changed = true;
        Ok(())
    }

    fn judge(&mut self, context: &mut Context) {
        let live = context.live.borrow();
        let Some(lock) = live.game().last_lock() else { return };
        self.fault = match live.stats().finesse.extras.last() {
            _ if lock.placement.cells() != self.target.cells() => Some("drill.missed"),
            Some(Some(0)) => None,
            Some(Some(_)) => Some("drill.extra"),
            _ => Some("drill.soft"),
        };
        drop(live);
        match self.fault {
            Some(_) => self.streak = 0,
            None => (self.streak, self.target) = (self.streak + 1, draw_target(&mut self.random)),
        }
        _ = self.deal(context);
    }

    fn coach(&self, context: &Context) -> Node {
        let (strings, keys) =
            (&context.strings, context.live.borrow().stats().finesse.shortest(self.target));
        let advice =
            self.fault.map(|_| strings.fill("finesse.shortest", &[&keys_in_words(&keys, strings)]));
        Node::new("coach")
            .text("streak", strings.fill("drill.streak", &[&self.streak.to_string()]))
            .text("task", strings.get(self.fault.unwrap_or("drill.about")))
            .text("advice", advice.unwrap_or_default())
    }
}

impl Screen for DrillScreen {
    fn name(&self, context: &Context) -> &'static str {
        self.table.phase(context).name()
    }

    fn page(&self, context: &Context) -> Node {
        let coach = (self.table.phase(context) != Phase::Paused).then(|| self.coach(context));
        self.table.page(context.strings.get("drill.title").to_owned(), None, coach, context)
    }

    fn picture(&self, _: &str, size: (i32, i32), context: &Context) -> Option<Picture> {
        let live = context.live.borrow();
        let marks = vec![(self.target, Marking::Suggested)];
        let scene = Scene { marks, next: Vec::new(), ..Scene::diagram(live.game()) };
        Some(self.table.stage.picture_of(&scene, live.game(), size, context))
    }

    fn advance(&mut self, dt: f64, context: &mut Context) {
        _ = context.live.borrow_mut().tick(dt);
    }

    fn press(&mut self, press: &Press, context: &mut Context) -> bool {
        self.table.press(press, press.control, context)
    }

    fn release(&mut self, input: &Input, context: &mut Context) {
        context.live.borrow_mut().release(&input.source());
    }

    fn release_all(&mut self, context: &mut Context) {
        self.table.release_all(context);
    }

    fn button(&mut self, verb: &str, _: &str, context: &mut Context) {
        Table::button(verb, context);
    }

    fn hear(&mut self, message: &Message, context: &mut Context) {
        self.table.hear(message, context);
    }

    fn settle(&mut self, context: &mut Context) {
        self.table.settle(context);
        self.judge(context);
    }
}
