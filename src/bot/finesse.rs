//! Finesse: placing a piece with the fewest key presses.

use crate::engine::{Action, Event, RuleSet};
use crate::rules::{Board, Placement, RotationSystem, Turn};

/// One press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// A shift or a quarter turn.
    pub action: Action,
    /// Whether it is held until the piece is at the wall.
    pub to_wall: bool,
}

const KEYS: [Key; 6] = {
    const fn key(action: Action, to_wall: bool) -> Key {
        Key { action, to_wall }
    }
    use Action::*;
    [
        key(Left, false),
        key(Right, false),
        key(Left, true),
        key(Right, true),
        key(Clockwise, false),
        key(Anticlockwise, false),
    ]
};

/// Counts each piece's presses beyond the fewest that would place it from its spawn on an empty
/// board. A half turn counts as two; drops and hold are free. A piece is judged only if a
/// straight drop reaches its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finesse {
    width: u32,
    rotation: RotationSystem,
    /// Those of the piece in play.
    presses: u32,
    is_soft_dropped: bool,
    /// The fewest for each piece, facing and first column, once they have been needed.
    fewest: Vec<Option<u8>>,
    /// The extra presses of each piece that has locked.
    pub extras: Vec<Option<u32>>,
}

impl Finesse {
    /// At the start of a game by these rules.
    pub fn under(rules: &RuleSet) -> Self {
        Self {
            width: rules.width,
            rotation: rules.rotation,
            presses: 0,
            is_soft_dropped: false,
            fewest: vec![None; 7 * 4 * rules.width as usize],
            extras: Vec::new(),
        }
    }

    /// Takes one event into account. With no board to look at, it leaves a soft-dropped piece
    /// unjudged; the figures of a `LiveGame` are exact.
    pub fn count(&mut self, event: &Event) {
        self.count_knowing(event, self.is_soft_dropped);
    }

    /// The same, given whether the piece in play locks under a roof.
    pub(crate) fn count_knowing(&mut self, event: &Event, is_tucked: bool) {
        match *event {
            Event::Pressed(Action::HardDrop | Action::Hold) => {}
            Event::Pressed(Action::SoftDrop) | Event::SoftDropped => self.is_soft_dropped = true,
            Event::Pressed(Action::Flip) => self.presses += 2,
            Event::Pressed(_) => self.presses += 1,
            Event::Held => self.begin_piece(),
            Event::Locked(lock) => self.finish_piece(lock.placement, is_tucked),
            _ => {}
        }
    }

    pub(crate) fn finish_piece(&mut self, placement: Placement, is_tucked: bool) {
        let extra = self.presses.saturating_sub(self.fewest(placement));
        self.extras.push((!is_tucked).then_some(extra));
        self.begin_piece();
    }

    fn begin_piece(&mut self) {
        self.presses = 0;
        self.is_soft_dropped = false;
    }

    /// The extra presses of the whole game.
    pub fn total(&self) -> u32 {
        self.extras.iter().flatten().sum()
    }

    fn fewest(&mut self, goal: Placement) -> u32 {
        let index =
            goal.piece as usize + 7 * (goal.facing as usize + 4 * goal.cells()[0].0 as usize);
        let fewest = self.fewest[index].unwrap_or_else(|| self.shortest(goal).len() as u8);
        (*self.fewest[index].insert(fewest)).into()
    }

    /// The fewest keys after which a hard drop covers the same columns in the same way as `goal`.
    ///
    /// ```
    /// use fourfall::bot::Finesse;
    /// use fourfall::engine::RuleSetName;
    /// use fourfall::rules::{Facing, Piece, Placement};
    ///
    /// let one_from_the_wall = Placement { piece: Piece::O, facing: Facing::North, x: 1, y: 0 };
    /// let finesse = Finesse::under(&RuleSetName::Standard.rules());
    /// assert_eq!(finesse.shortest(one_from_the_wall).len(), 2);
    /// ```
    pub fn shortest(&self, goal: Placement) -> Vec<Key> {
        let board = Board::new(self.width, 20);
        let landed = |placement: Placement| placement.moved(0, -placement.bottom());
        let mut found = vec![(self.rotation.spawn_point(&board, goal.piece), Vec::new())];
        let mut index = 0;
        while let Some((from, keys)) = found.get(index).cloned() {
            if landed(from).cells() == landed(goal).cells() {
                return keys;
            }
            for key in KEYS {
                let to = self.press(&board, from, key);
                if found.iter().all(|&(known, _)| landed(known) != landed(to)) {
                    found.push((to, [&keys[..], &[key]].concat()));
                }
            }
            index += 1;
        }
        Vec::new()
    }

    fn press(&self, board: &Board, from: Placement, key: Key) -> Placement {
        let turned = |turn| self.rotation.turn(board, from, turn).map(|turned| turned.placement);
        let shifted = |dx: i32| {
            let places = (1..=if key.to_wall { board.width() } else { 1 })
                .map(|steps| from.moved(dx * steps, 0));
            places.take_while(|&place| board.fits(place)).last()
        };
        let to = match key.action {
            Action::Left => shifted(-1),
            Action::Right => shifted(1),
            Action::Clockwise => turned(Turn::Clockwise),
            _ => turned(Turn::Anticlockwise),
        };
        to.unwrap_or(from)
    }
}
