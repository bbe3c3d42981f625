//! A gamepad's axes as named directions.
//!
//! Where a browser does not know a pad's layout, as with most arcade sticks and retro pads, its
//! D-pad comes as one axis with a value for each of eight ways, or as a pair that is never in between.

/// The left stick's directions, by its axes: the negative end first.
const STICK: [[&str; 2]; 2] = [["StickLeft", "StickRight"], ["StickUp", "StickDown"]];
const DPAD: [[&str; 2]; 2] = [["Left", "Right"], ["Up", "Down"]];
/// Clockwise from the top, as a hat's values go from -1 to 1.
const HAT: [&str; 4] = ["Up", "Right", "Down", "Left"];
/// Chromium's place for a hat.
const USUAL_HAT: usize = 9;
/// A hat at rest reports more than any other axis can.
const BEYOND_RANGE: f64 = 1.1;
const NEARLY: f64 = 0.05;

/// What an axis has been seen to do.
#[derive(Clone, Copy, Debug, Default)]
struct Habits {
    /// A trigger rests at one end, and must not count as held there from the start.
    has_centred: bool,
    is_analogue: bool,
    is_hat: bool,
}

/// The axes of one gamepad.
#[derive(Debug, Default)]
pub struct Axes(Vec<Habits>);

impl Axes {
    /// Each direction that is not at rest, and how far it is pushed.
    pub fn read(&mut self, values: &[f64], is_standard: bool) -> Vec<(String, f64)> {
        self.0.resize(values.len(), Habits::default());
        let mut pushed = Vec::new();
        for (index, (habits, &value)) in self.0.iter_mut().zip(values).enumerate() {
            habits.learn(value, !is_standard && index == USUAL_HAT && values.len() == index + 1);
            if habits.is_hat {
                pushed.extend(hat_directions(value).map(|name| (name.to_owned(), 1.0)));
            } else if value != 0.0 && (index < STICK.len() || habits.has_centred) {
                let dpad =
                    dpad_axis(index, values.len()).filter(|_| !is_standard && !habits.is_analogue);
                pushed.push((name(index, dpad, value), value.abs()));
            }
        }
        pushed
    }
}

impl Habits {
    fn learn(&mut self, value: f64, is_usual_hat: bool) {
        self.has_centred |= value.abs() < NEARLY;
        self.is_analogue |= (NEARLY..1.0 - NEARLY).contains(&value.abs());
        self.is_hat |= is_usual_hat || value.abs() > BEYOND_RANGE;
    }
}

/// Which of the D-pad's two axes this one would be. They come last, or on a pad with a hat, as 6 and 7.
fn dpad_axis(index: usize, count: usize) -> Option<usize> {
    let first = count.min(8).checked_sub(2).filter(|&first| first >= STICK.len())?;
    index.checked_sub(first).filter(|&axis| axis < DPAD.len())
}

fn name(index: usize, dpad: Option<usize>, value: f64) -> String {
    let end = usize::from(value > 0.0);
    match STICK.get(index).or(dpad.map(|axis| &DPAD[axis])) {
        Some(names) => names[end].to_owned(),
        None => format!("Axis{index}{}", ["Minus", "Plus"][end]),
    }
}

/// A hat's one direction, or two on a diagonal. Before its first move it may report 0, which is none.
fn hat_directions(value: f64) -> impl Iterator<Item = &'static str> {
    let is_pushed = value.abs() > NEARLY && value.abs() < BEYOND_RANGE;
    let eighth = ((value + 1.0) * 3.5).round() as usize;
    let is_meant = move |quarter: &usize| [eighth / 2, eighth.div_ceil(2) % 4].contains(quarter);
    (0..HAT.len()).filter(move |quarter| is_pushed && is_meant(quarter)).map(|quarter| HAT[quarter])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The directions after a pad has rested, and one of its axes has then moved.
    fn moved(rest: &[f64], axis: usize, value: f64, is_standard: bool) -> String {
        let mut axes = Axes::default();
        assert_eq!(axes.read(rest, is_standard), []);
        let mut values = rest.to_vec();
        values[axis] = value;
        let names: Vec<String> =
            axes.read(&values, is_standard).into_iter().map(|(name, _)| name).collect();
        names.join(" ")
    }

    #[test]
    fn a_hat_gives_all_eight_ways() {
        let mut rest = [0.0; 10];
        rest[9] = 9.0 / 7.0;
        let ways = (0..8).map(|eighth| moved(&rest, 9, f64::from(eighth) / 3.5 - 1.0, false));
        let expected = "Up,Up Right,Right,Right Down,Down,Down Left,Left,Up Left";
        assert_eq!(ways.collect::<Vec<_>>().join(","), expected);
    }

    #[test]
    fn the_last_pair_of_an_unknown_pad_is_its_dpad_and_a_resting_trigger_is_nothing() {
        let with_triggers = [0.0, 0.0, -1.0, 0.0, 0.0, -1.0, 0.0, 0.0];
        assert_eq!(moved(&with_triggers, 6, -1.0, false), "Left");
        assert_eq!(moved(&with_triggers, 7, 1.0, false), "Down");
        assert_eq!(moved(&[0.0; 5], 3, 1.0, false), "Right");
    }

    #[test]
    fn any_other_axis_has_a_name_to_bind() {
        assert_eq!(moved(&[0.0; 4], 2, -1.0, true), "Axis2Minus");
        assert_eq!(moved(&[0.0; 6], 5, 0.7, false), "Axis5Plus");
        assert_eq!(moved(&[0.0; 2], 0, 1.0, false), "StickRight");
    }
}
