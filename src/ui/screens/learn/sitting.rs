//! One try at an exercise, or its demonstration, on the table.

use crate::engine::{Action, Command, Game};
use crate::formats::ReplayFile;
use crate::play::Replayer;
use crate::rules::Placement;
use crate::ui::desk::{Dealt, ExerciseAction, TableErrand};
use crate::ui::env::Env;
use crate::ui::input::Press;
use crate::ui::out::Out;
use crate::ui::screens::countdown::Countdown;
use crate::ui::screens::table::Table;
use crate::ui::settings::TouchControls;
use crate::ui::stage::Canvas;
use crate::ui::{Device, Pointer, ScreenName};
use crate::view::{Layout, Marking, Picture, Rect, Scene, Shape};

/// A demonstration waits this long before it begins, and once it has ended.
const REST_MS: f64 = 1200.0;
/// A hidden tab must not skip it.
const LONGEST_STEP_MS: f64 = 100.0;

#[derive(Debug)]
pub struct Sitting {
    pub table: Table,
    dealt: Dealt,
    /// The replay on show, and its time.
    demonstration: Option<(Replayer, f64)>,
    /// The locks that the desk has been told of.
    told_pieces: u32,
    suggested: Vec<Placement>,
    faulty: Vec<Placement>,
    ceiling: Option<u32>,
    /// The lines cleared when the outlines were drawn. Any more, and they are out of place.
    marked_lines: u32,
}

fn replayer(dealt: &Dealt) -> Option<Replayer> {
    let mut replayer =
        Replayer::new(ReplayFile::parse(&dealt.replay).ok()?.last_game().clone()).ok()?;
    replayer.play_to(0, &mut Vec::new());
    Some(replayer)
}

impl Sitting {
    pub fn playing(dealt: Dealt) -> Option<Self> {
        Some(Self {
            table: Table::new(replayer(&dealt)?.play_on(true), Countdown::default()),
            dealt,
            demonstration: None,
            told_pieces: 0,
            suggested: Vec::new(),
            faulty: Vec::new(),
            ceiling: None,
            marked_lines: 0,
        })
    }

    pub fn watching(dealt: Dealt) -> Option<Self> {
        let demonstration = Some((replayer(&dealt)?, -REST_MS));
        Some(Self { demonstration, ..Self::playing(dealt)? })
    }

    pub fn is_watching(&self) -> bool {
        self.demonstration.is_some()
    }

    pub fn screen_name(&self) -> ScreenName {
        match self.table.status().screen_name() {
            ScreenName::Playing if self.is_watching() => ScreenName::Watching,
            name => name,
        }
    }

    fn game(&self) -> &Game {
        self.demonstration.as_ref().map_or(self.table.live.game(), |(replayer, _)| replayer.game())
    }

    fn has_pieces(&self) -> bool {
        self.game().pieces() < self.dealt.pieces && self.game().ending().is_none()
    }

    /// The puzzle's pieces that have yet to come into play. None once the game has dealt past them.
    fn queued(&self) -> Option<u32> {
        let game = self.game();
        let began_empty = self.table.live.game_setup().position.hold.is_none();
        let dealt = game.pieces() + 1 + u32::from(began_empty && game.hold().is_some());
        self.dealt.queued.checked_sub(dealt)
    }

    pub fn run(&mut self, errand: &TableErrand) {
        match errand {
            TableErrand::Suggest(marks) => {
                self.suggested.clone_from(&marks.0);
                self.marked_lines = self.game().lines();
            }
            TableErrand::Fault(marks) => self.faulty.clone_from(&marks.0),
            &TableErrand::Ceiling(rows) => self.ceiling = Some(rows),
            TableErrand::End(true) => self.table.live.apply(Command::Win),
            TableErrand::End(false) => self.table.live.apply(Command::Forfeit),
            _ => {}
        }
    }

    /// Asks for the player's own try once a demonstration is over.
    pub fn advance(&mut self, dt: f64, env: &Env, out: &mut Out) -> Option<ExerciseAction> {
        let Some((replayer, time_ms)) = &mut self.demonstration else {
            _ = self.table.live.tick(dt);
            return None;
        };
        let over_at = f64::from(replayer.replay().end_ms) + REST_MS;
        if *time_ms > over_at {
            return None;
        }
        *time_ms += dt.min(LONGEST_STEP_MS);
        let mut events = Vec::new();
        replayer.play_to(*time_ms as u32, &mut events);
        self.table.stage.perform(replayer.game(), &events, env, out);
        (*time_ms > over_at).then_some(ExerciseAction::Again)
    }

    pub fn on_press(&mut self, press: &Press, env: &Env) -> bool {
        let awaits_verdict = !self.has_pieces() && self.screen_name() == ScreenName::Playing;
        (awaits_verdict && press.control.is_some())
            || self.table.on_press(press, press.control, env)
    }

    pub fn on_pointer(&mut self, pointer: Pointer, env: &Env) {
        if self.has_pieces() && !self.is_watching() {
            self.table.on_pointer(pointer, env);
        }
    }

    /// Tells the desk of a new lock.
    pub fn after_update(&mut self, env: &Env, out: &mut Out) -> Option<ExerciseAction> {
        if self.is_watching() {
            return None;
        }
        // Past the queue's end, the last piece is the one in hold.
        if self.has_pieces() && self.queued().is_none() && self.game().can_hold() {
            self.table.live.input(Action::Hold.name());
        }
        self.table.after_update(env, out);
        if self.table.is_restarted() {
            self.table.swap_game(self.table.live.clone());
            return Some(ExerciseAction::Again);
        }
        let pieces = self.game().pieces();
        (std::mem::replace(&mut self.told_pieces, pieces) != pieces).then(|| {
            let game = Dealt { replay: self.table.live.replay(), ..self.dealt.clone() };
            let is_dragged =
                env.device == Device::Touch && env.settings.touch != TouchControls::Buttons;
            if is_dragged { ExerciseAction::Dragged(game) } else { ExerciseAction::Played(game) }
        })
    }

    pub fn picture(&self, canvas: Canvas, env: &Env) -> Picture {
        let game = self.game();
        let mut scene = Scene { ending: None, marks: self.marks(), ..Scene::diagram(game) };
        scene.next.truncate(self.queued().unwrap_or(0) as usize);
        scene.hold = scene.hold.filter(|_| self.queued().is_some());
        if !self.has_pieces() {
            (scene.active, scene.ghost, scene.next) = (None, None, Vec::new());
        }
        let mut picture = self.table.stage.picture_of(&scene, game, canvas, env);
        let layout = Layout::new(canvas.size.0, canvas.size.1, game.board());
        let line = |rows: u32| {
            let top = layout.cell_rect((0, rows as i32 - 1));
            let rect = Rect { y: top.y - 1, w: layout.field.w, h: layout.units(0.08), ..top };
            Shape::Fill { rect, radius: 0, color: env.look.theme.danger, alpha: 0.8 }
        };
        picture.layers.push(self.ceiling.map(line).into_iter().collect());
        picture
    }

    fn marks(&self) -> Vec<(Placement, Marking)> {
        let game = self.game();
        let suggested = self.suggested.iter().map(|&placement| (placement, Marking::Suggested));
        let faulty = self.faulty.iter().map(|&placement| (placement, Marking::Faulty));
        let is_in_place = |&(placement, _): &(Placement, Marking)| {
            game.lines() == self.marked_lines && game.board().fits(placement)
        };
        faulty.chain(suggested).filter(is_in_place).collect()
    }
}
