use fourfall::app::{Message, Phase, Pointer};
use fourfall::view::Layout;

use super::Page;
use crate::support::{Playing, test};

const CANVAS: (i32, i32) = (720, 1000);

impl Page {
    /// A finger at a place given in cells, right of and below the board's top left corner.
    fn finger(&mut self, id: i32, phase: Phase, (x, y): (f64, f64)) {
        let layout = Layout::new(CANVAS.0, CANVAS.1, self.live().game().board());
        let at = (
            f64::from(layout.field.x + layout.cells(x)),
            f64::from(layout.field.y + layout.cells(y)),
        );
        self.send(Message::Pointer(Pointer { id, phase, at, canvas: CANVAS }));
    }

    /// A straight stroke from the middle of the board.
    fn stroke(&mut self, (dx, dy): (f64, f64), ms: f64) {
        self.finger(1, Phase::Down, (5.0, 8.0));
        for step in 1..=10 {
            self.wait(ms / 10.0);
            self.finger(
                1,
                Phase::Move,
                (5.0 + dx * f64::from(step) / 10.0, 8.0 + dy * f64::from(step) / 10.0),
            );
        }
        self.finger(1, Phase::Up, (5.0 + dx, 8.0 + dy));
    }
}

#[test]
fn a_drag_shifts_cell_by_cell_and_ignores_a_little_sag() {
    let mut page = Page::playing("zen");
    page.stroke((2.4, 1.2), 80.0);
    assert_eq!((page.live().left(), page.live().bottom()), (5, 19));
}

#[test]
fn a_slow_drag_down_lowers_and_a_flick_drops_straight() {
    let mut page = Page::playing("zen");
    page.stroke((0.0, 4.2), 600.0);
    assert_eq!((page.live().bottom(), page.live().game().pieces()), (15, 0));
    page.stroke((1.2, 5.0), 80.0);
    assert_eq!(page.live().get("board")[0], "...IIII...");
}

#[test]
fn a_flick_up_holds() {
    let mut page = Page::playing("zen");
    page.stroke((0.0, -3.0), 100.0);
    assert_eq!(page.live().get("hold"), "I");
}

#[test]
fn each_tap_turns_even_while_another_finger_drags() {
    let mut page = Page::playing("zen");
    page.finger(1, Phase::Down, (2.0, 15.0));
    for (x, facing) in [(8.0, "east"), (8.0, "south"), (1.0, "east")] {
        page.finger(2, Phase::Down, (x, 10.0));
        page.finger(2, Phase::Up, (x + 0.2, 10.0));
        assert_eq!(page.live().get("active")["facing"], facing);
    }
    page.finger(1, Phase::Move, (3.1, 15.0));
    assert_eq!(page.live().left(), 6);
}

#[test]
fn a_flick_begun_on_one_piece_does_not_drop_the_next() {
    let mut page = Page::playing("zen");
    page.finger(1, Phase::Down, (5.0, 5.0));
    page.tap("Space");
    page.finger(1, Phase::Up, (5.0, 12.0));
    assert_eq!((page.live().game().pieces(), page.live().bottom()), (1, 19));
}
