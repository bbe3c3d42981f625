use fourfall::play::LiveGame;
use fourfall::rules::{Board, Cell};
use fourfall::view::{
    Color, Effects, Language, Layout, Look, Motion, Picture, Rect, Scene, Shape, Sprite, Strings,
    Theme, compose,
};

use crate::support::{Playing, Value, for_all, json, start, test};

/// A game on a 1024 by 768 screen, the size by which WCAG measures flashes.
struct Screen {
    live: LiveGame,
    effects: Effects,
    motion: Motion,
    look: Look,
    strings: Strings,
    now: f64,
}

impl Screen {
    fn new(options: Value, motion: Motion) -> Self {
        let (look, strings) = (Look::default(), Strings::new(Language::ENGLISH));
        Self { live: start(options), effects: Effects::default(), motion, look, strings, now: 0.0 }
    }

    fn layout(&self) -> Layout {
        Layout::new(1024, 768, self.live.game().board())
    }

    /// Taps some keys, `ms` after the last frame, and draws the next.
    fn frame(&mut self, ms: f64, keys: &str) -> Picture {
        self.now += ms;
        self.live.taps(keys);
        self.effects.advance(self.now, self.motion, Scene::is_dangerous(self.live.game()));
        for event in self.live.drain_events().collect::<Vec<_>>() {
            self.effects.observe(event, self.live.game());
        }
        compose(
            &Scene::of(self.live.game()),
            &self.effects,
            &self.look,
            &self.strings,
            self.layout(),
        )
    }
}

fn shapes(picture: &Picture) -> impl Iterator<Item = &Shape> {
    picture.layers.iter().flatten()
}

fn says(picture: &Picture, words: &str) -> bool {
    shapes(picture).any(|shape| matches!(shape, Shape::Text { text, .. } if text == words))
}

fn quads(count: usize) -> Value {
    json!({ "mode": "zen", "queue": "I".repeat(count), "board": vec!["XXXXX.XXXX"; 4 * count] })
}

fn luminance(color: Color) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    let [red, green, blue] = color.channels().map(linear);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn any_board_is_centred_with_its_columns_and_spawn_rows_on_any_canvas() {
    for_all(300, (200..4000, 200..3000, 4..=16_u32, 8..=30_u32), |(w, h, columns, rows)| {
        let Layout { field, left, right, cell, canvas, .. } =
            Layout::new(w, h, &Board::new(columns, rows));
        let spawn = Rect { y: field.y - 2 * cell, ..field };
        assert!([field, spawn, left, right].iter().all(|&part| canvas.union(part) == canvas));
        assert!((field.x - (w - field.right())).abs() <= 1);
        assert!(left.right() < field.x && field.right() < right.x);
    });
}

#[test]
fn a_standard_board_takes_most_of_the_height() {
    for (w, h) in [(1366, 768), (2560, 1440), (844, 390), (360, 520)] {
        assert!(Layout::new(w, h, &Board::new(10, 20)).field.h * 100 >= h * 85, "{w}x{h}");
    }
}

#[test]
fn nothing_is_repainted_that_has_not_changed() {
    let mut screen = Screen::new(json!({ "mode": "dig" }), Motion::Full);
    let before = screen.frame(0.0, "");
    assert_eq!(before.damage(None), [before.bounds]);
    assert_eq!(screen.frame(16.0, "").damage(Some(&before)), []);
    let damage = screen.frame(16.0, "left").damage(Some(&before));
    let pixels: i32 = damage.iter().map(|rect| rect.w * rect.h).sum();
    assert!((1..=20 * screen.layout().cell.pow(2)).contains(&pixels));
}

#[test]
fn every_shape_that_comes_or_goes_is_within_the_damage() {
    let mut screen = Screen::new(quads(3), Motion::Full);
    let mut before = screen.frame(0.0, "");
    for keys in
        ["cw", "hardDrop", "", "", "hold", "", "cw hardDrop", "", "left", "", "", "softDrop"]
            .repeat(3)
    {
        let after = screen.frame(40.0, keys);
        let damage = after.damage(Some(&before));
        for (one, other) in [(&before, &after), (&after, &before)] {
            for shape in shapes(one).filter(|&shape| shapes(other).all(|kept| kept != shape)) {
                assert!(damage.iter().any(|&area| area.union(shape.rect()) == area), "{shape:?}");
            }
        }
        before = after;
    }
}

#[test]
fn effects_end_and_leave_the_plain_picture() {
    let [full, off] = [Motion::Full, Motion::Off].map(|motion| {
        let mut screen = Screen::new(quads(2), motion);
        (screen.frame(0.0, "cw hardDrop"), screen.frame(50.0, ""), screen.frame(2000.0, ""))
    });
    assert_ne!(full.0, full.1);
    assert_eq!(off.0, off.1, "with effects off, nothing moves");
    assert_eq!(full.2, off.2);
}

#[test]
fn great_clears_are_called_out_beside_the_board() {
    let mut screen = Screen::new(quads(2), Motion::Off);
    let picture = screen.frame(0.0, "cw hardDrop cw hardDrop");
    assert!(
        ["Quad", "Back-to-back", "Combo 1", "Perfect"].iter().all(|words| says(&picture, words))
    );
    let texts = shapes(&picture).filter(|shape| matches!(shape, Shape::Text { .. }));
    assert!(texts.into_iter().all(|text| !text.rect().meets(screen.layout().field)));
}

#[test]
fn rows_settle_within_100_ms_or_at_once_when_the_piece_needs_the_room() {
    let lowest_garbage = |picture: Picture| {
        let garbage = |shape: &&Shape| {
            matches!(shape, Shape::Stamp { sprite: Sprite::Solid(Cell::Garbage), .. })
        };
        shapes(&picture).filter(garbage).map(|shape| shape.rect().bottom()).max().unwrap()
    };
    for (wait, keys, settled) in
        [(20.0, "", false), (100.0, "", true), (20.0, &"softDrop ".repeat(15), true)]
    {
        let mut screen = Screen::new(quads(2), Motion::Full);
        screen.frame(0.0, "cw hardDrop");
        assert_eq!(
            lowest_garbage(screen.frame(wait, keys)) >= screen.layout().field.bottom(),
            settled
        );
    }
}

#[test]
fn large_flashes_come_at_most_three_times_a_second() {
    // A quarter of the area that WCAG takes for ten degrees of the visual field.
    const LARGE: i32 = 341 * 256 / 4;
    let mut screen = Screen::new(quads(4), Motion::Full);
    let (mut onsets, mut was_flashing) = (Vec::new(), false);
    for frame in 0..180 {
        if screen.live.game().board().stack_height() == 0 {
            screen.live.restart();
        }
        // Ten quads a second, which no player reaches.
        let picture = screen.frame(1000.0 / 60.0, if frame % 6 == 0 { "cw hardDrop" } else { "" });
        let flashes = shapes(&picture).filter(
            |shape| matches!(shape, Shape::Fill { color, .. } if *color == Theme::DARK.text),
        );
        let is_flashing = flashes.map(|shape| shape.rect().w * shape.rect().h).sum::<i32>() > LARGE;
        if is_flashing && !std::mem::replace(&mut was_flashing, is_flashing) {
            onsets.push(screen.now);
        }
        was_flashing = is_flashing;
    }
    assert!(onsets.len() > 4);
    assert!(onsets.windows(4).all(|four| four[3] - four[0] > 1000.0), "{onsets:?}");
}

#[test]
fn a_trail_is_too_faint_to_be_a_flash_in_any_theme() {
    for theme in Theme::ALL {
        let mut screen = Screen::new(json!({}), Motion::Full);
        screen.look.theme = theme;
        let picture = screen.frame(0.0, "hardDrop");
        let alpha = shapes(&picture).find_map(|shape| match *shape {
            Shape::Stamp { sprite: Sprite::Trail(_), alpha, .. } => Some(alpha),
            _ => None,
        });
        for color in theme.palette.pieces {
            let [plain, lit] = [theme.well, theme.well.mixed(color, alpha.unwrap())].map(luminance);
            assert!((plain - lit).abs() < 0.1 || plain.min(lit) >= 0.8, "{} {color}", theme.name);
        }
    }
}

#[test]
fn the_canvas_text_of_every_theme_has_enough_contrast() {
    for theme in Theme::ALL {
        for ink in [theme.text, theme.muted, theme.accent, theme.danger] {
            for paper in [theme.ground, theme.surface] {
                let [one, other] = [ink, paper].map(|color| luminance(color) + 0.05);
                assert!(one.max(other) / one.min(other) >= 4.5, "{} {ink} on {paper}", theme.name);
            }
        }
    }
}

#[test]
fn danger_tints_the_frame() {
    let is_tinted = |rows| {
        let picture = Screen::new(json!({ "board": vec!["X........."; rows] }), Motion::Full)
            .frame(500.0, "");
        shapes(&picture).any(
            |shape| matches!(shape, Shape::Outline { color, .. } if *color == Theme::DARK.danger),
        )
    };
    assert_eq!((is_tinted(15), is_tinted(16)), (false, true));
}
