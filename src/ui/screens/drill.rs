//! The finesse drill: one piece at a time, repeated until it is placed with the fewest keys.

use super::countdown::Countdown;
use super::table::{Status, Table, TableAction, Trimmings};
use super::walkthrough::keys_in_words;
use super::{Actions, Screen, ScreenName};
use crate::engine::{Position, RuleSet, RuleSetName, SetupError};
use crate::play::LiveGame;
use crate::play::practice::practice_game;
use crate::rules::{Board, Facing, Piece, Placement, Random, Stream};
use crate::ui::action::Nothing;
use crate::ui::env::Env;
use crate::ui::input::Press;
use crate::ui::out::Out;
use crate::ui::stage::Canvas;
use crate::ui::{Device, Node, Pointer};
use crate::view::{Marking, Picture, Scene};

/// What was wrong with a try.
#[derive(Clone, Copy, Debug)]
enum Fault {
    WrongPlace,
    ExtraKeys,
}

#[derive(Debug)]
pub struct DrillScreen {
    table: Table,
    random: Random,
    target: Placement,
    streak: u32,
    fault: Option<Fault>,
}

fn rules() -> RuleSet {
    RuleSet { hold: false, ..RuleSetName::Standard.rules() }
}

/// Any place on the floor of an empty board.
fn draw_target(random: &mut Random) -> Placement {
    let RuleSet { width, height, .. } = rules();
    loop {
        let piece = Piece::ALL[random.below(7) as usize];
        let facing = Facing::ALL[random.below(4) as usize];
        let x = random.below(width + 1) as i32 - 1;
        let target = Placement { piece, facing, x, y: -piece.shape(facing)[0].1 };
        if Board::new(width, height).fits(target) {
            return target;
        }
    }
}

fn deal(target: Placement, env: &Env) -> Result<LiveGame, SetupError> {
    let position = Position { queue: vec![target.piece], ..Position::default() };
    practice_game(position, rules(), 0, env.settings.handling())
}

impl DrillScreen {
    pub fn start(env: &Env) -> Result<Self, SetupError> {
        let mut random = Random::new(getrandom::u32().unwrap_or(0), Stream::Pieces);
        let target = draw_target(&mut random);
        let table = Table::new(deal(target, env)?, Countdown::default());
        Ok(Self { table, random, target, streak: 0, fault: None })
    }

    fn judge(&mut self, env: &Env, out: &mut Out) {
        let live = &self.table.live;
        let Some(lock) = live.game().last_lock() else { return };
        let extra = live.stats().finesse.total();
        let free = std::mem::take(&mut self.table.gestures.free_shifts);
        self.fault = if lock.placement.cells() != self.target.cells() {
            Some(Fault::WrongPlace)
        } else {
            (extra > free).then_some(Fault::ExtraKeys)
        };
        if self.fault.is_some() {
            self.streak = 0;
        } else {
            self.streak += 1;
            self.target = draw_target(&mut self.random);
        }
        if let Ok(live) = deal(self.target, env) {
            self.table.swap_game(live);
        }
        out.redraw();
    }

    fn coach(&self, Env { strings, device, .. }: &Env) -> Node {
        let task = match self.fault {
            None if *device == Device::Touch => "drill.aboutTouch",
            None => "drill.about",
            Some(Fault::WrongPlace) => "drill.missed",
            Some(Fault::ExtraKeys) => "drill.extra",
        };
        let advice = self.fault.map(|_| {
            let keys = self.table.live.stats().finesse.shortest(self.target);
            strings.format("finesse.shortest", &[("keys", &keys_in_words(&keys, strings))])
        });
        Node::new("coach")
            .text("streak", strings.format("drill.streak", &[("count", &self.streak)]))
            .text("task", strings.get(task))
            .text("advice", advice.unwrap_or_default())
    }
}

impl Screen for DrillScreen {
    fn name(&self) -> ScreenName {
        self.table.status().screen_name()
    }

    fn page(&self, env: &Env) -> Node {
        let coach = (self.table.status() != Status::Paused).then(|| self.coach(env));
        let title = env.strings.get("drill.title").to_owned();
        self.table.page(Trimmings { title, overlay: coach, ..Trimmings::default() }, env)
    }

    fn picture(&self, canvas: Canvas, env: &Env) -> Option<Picture> {
        let game = self.table.live.game();
        let marks = vec![(self.target, Marking::Suggested)];
        let scene = Scene { marks, next: Vec::new(), ..Scene::diagram(game) };
        Some(self.table.stage.picture_of(&scene, game, canvas, env))
    }

    fn game(&self) -> Option<&LiveGame> {
        Some(&self.table.live)
    }

    fn game_mut(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.table.live)
    }

    fn advance(&mut self, dt: f64, _: &Env, _: &mut Out) {
        _ = self.table.live.tick(dt);
    }

    fn on_press(&mut self, press: &Press, env: &Env, _: &mut Out) -> bool {
        self.table.on_press(press, press.control, env)
    }

    fn release_all(&mut self) {
        self.table.release_all();
    }

    fn on_pointer(&mut self, pointer: Pointer, env: &Env, _: &mut Out) {
        self.table.on_pointer(pointer, env);
    }

    fn on_blur(&mut self) {
        self.table.live.set_paused(true);
    }

    fn after_update(&mut self, env: &Env, out: &mut Out) {
        self.table.after_update(env, out);
        self.judge(env, out);
    }
}

impl Actions for DrillScreen {
    type Button = TableAction;
    type Edit = Nothing;

    fn on_button(&mut self, button: TableAction, _: &Env, out: &mut Out) {
        self.table.on_button(button, out);
    }
}
