use fourfall::app::{Command, Message, Navigation, PadState};

use super::Page;
use crate::support::{Playing, test};

const A: usize = 0;
const TRIGGER: usize = 7;
const UP: usize = 12;
const DOWN: usize = 13;
const LEFT: usize = 14;
const RIGHT: usize = 15;

impl Page {
    /// One frame with these buttons down so far, and the stick at `x`.
    fn pad(&mut self, down: &[(usize, f64)], x: f64) -> Vec<Command> {
        let mut buttons = vec![0.0; 17];
        down.iter().for_each(|&(button, value)| buttons[button] = value);
        self.now += 16.0;
        self.send(Message::Frame(vec![PadState { index: 0, buttons, axes: vec![x, 0.0] }]))
    }
}

#[test]
fn a_slow_trembling_trigger_drops_one_piece() {
    let mut page = Page::playing("zen");
    for value in [0.2, 0.5, 0.62, 0.55, 0.65, 0.45, 0.7, 1.0, 0.5, 0.62, 0.1] {
        page.pad(&[(TRIGGER, value)], 0.0);
    }
    assert_eq!(page.live().game().pieces(), 1);
}

#[test]
fn rolling_the_dpad_through_a_diagonal_drops_one_piece() {
    let mut page = Page::playing("zen");
    for held in [&[UP][..], &[UP, RIGHT], &[RIGHT], &[UP, RIGHT], &[UP], &[]] {
        page.pad(&held.iter().map(|&button| (button, 1.0)).collect::<Vec<_>>(), 0.0);
    }
    assert_eq!(page.live().game().pieces(), 1);
    page.pad(&[(UP, 1.0)], 0.0);
    assert_eq!(page.live().game().pieces(), 2);
}

#[test]
fn brushing_the_stick_does_not_let_go_of_the_dpad() {
    let mut page = Page::playing("zen");
    for x in [0.0, -1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0] {
        page.pad(&[(LEFT, 1.0)], x);
        assert_eq!(page.live().left(), 2);
    }
    page.pad(&[(LEFT, 1.0)], 0.0);
    assert_eq!(page.live().left(), 1);
}

#[test]
fn unplugging_lets_go() {
    let mut page = Page::playing("zen");
    page.pad(&[(LEFT, 1.0)], 0.0);
    page.wait(16.0);
    page.wait(500.0);
    assert_eq!(page.live().left(), 2);
}

#[test]
fn a_pad_works_the_menus_and_repeats_a_held_direction() {
    let mut page = Page::open("");
    assert_eq!(page.pad(&[(A, 1.0)], 0.0), [Command::Navigate(Navigation::Activate)]);
    let held: Vec<_> = (0..32).flat_map(|_| page.pad(&[(DOWN, 1.0)], 0.0)).collect();
    assert_eq!(held, vec![Command::Navigate(Navigation::Move(1)); 3]);
}
