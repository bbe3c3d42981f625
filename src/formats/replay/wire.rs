//! How each kind of value is written in a tagged field.

use super::file::LONGEST_NAME;
use crate::engine::{
    BlockedSpawn, Clock, Demand, GameMode, Ghost, Goal, GoalLines, Handling, LevelRule, Levelling,
    OnEntry, Position, RuleSetName, Scoring, SpeedCurve, TopOut,
};
use crate::formats::bits::{Reader, Writer};
use crate::formats::codes::PIECES;
use crate::rules::{
    Cell, ChainRule, ComboRule, MOST_SEATS, Piece, Placement, Randomiser, RotationSystem, Seats,
    SpinRule,
};

/// No list in a setup is longer than its queue can be.
const LONGEST_LIST: usize = Position::MAX_QUEUE;

/// A value that a field can hold.
pub(super) trait Wire {
    fn write(&self, writer: &mut Writer);

    fn read(reader: &mut Reader) -> Option<Self>
    where
        Self: Sized;

    /// Reads a value in place of this one.
    fn read_over(&mut self, reader: &mut Reader) -> Option<()>;
}

/// Implements [`Wire`] from how a type is written and how it is read.
macro_rules! wire {
    ($(impl[$($generics:tt)*])? for $type:ty, $write:expr, $read:expr $(,)?) => {
        impl<$($($generics)*)?> Wire for $type {
            fn write(&self, writer: &mut Writer) {
                let write: fn(&mut Writer, &Self) = $write;
                write(writer, self);
            }

            fn read(reader: &mut Reader) -> Option<Self> {
                let read: fn(&mut Reader) -> Option<Self> = $read;
                read(reader)
            }

            fn read_over(&mut self, reader: &mut Reader) -> Option<()> {
                Self::read(reader).map(|value| *self = value)
            }
        }
    };
}

/// These go by name, so that their variants can be added in any order.
macro_rules! wire_by_name {
    ($($type:ty),+) => {$(
        wire!(for $type, |writer, value| writer.words((*value).into()), |reader| {
            reader.words(LONGEST_NAME)?.parse().ok()
        });
    )+};
}

wire_by_name!(GameMode, RuleSetName, GoalLines, TopOut, Demand, OnEntry);
wire_by_name!(Randomiser, RotationSystem, BlockedSpawn, Ghost, LevelRule, SpeedCurve, Clock);
wire_by_name!(SpinRule, Scoring, ComboRule, ChainRule);

wire!(for u32, |writer, &number| writer.number(number), |reader| reader.number());
wire!(for bool, |writer, &flag| writer.flag(flag), |reader| reader.flag());
wire!(for Piece, |writer, &piece| writer.choice(piece, &PIECES), |reader| reader.choice(&PIECES));
wire!(for Placement, |writer, &at| writer.placement(at), |reader| reader.placement());
wire!(for Handling, |writer, &handling| writer.handling(handling), |reader| reader.handling());

wire!(
    for Cell,
    |writer, &cell| match cell {
        Cell::Piece(piece) => writer.optional_piece(Some(piece)),
        Cell::Garbage => writer.optional_piece(None),
    },
    |reader| Some(reader.optional_piece()?.map_or(Cell::Garbage, Cell::Piece)),
);

wire!(
    for Seats<String>,
    |writer, names| writer.list(names.values(), |writer, name| writer.words(name)),
    |reader| {
        let names = reader.list(MOST_SEATS, |reader| reader.words(LONGEST_NAME))?;
        Some(names.into_iter().collect())
    },
);

wire!(
    impl[T: Wire] for Option<T>,
    |writer, option| {
        writer.flag(option.is_some());
        if let Some(value) = option {
            value.write(writer);
        }
    },
    |reader| if reader.flag()? { T::read(reader).map(Some) } else { Some(None) },
);

wire!(
    impl[T: Wire] for Vec<T>,
    |writer, items| writer.list(items, |writer, item| item.write(writer)),
    |reader| reader.list(LONGEST_LIST, T::read),
);

wire!(
    impl[const COUNT: usize] for [u32; COUNT],
    |writer, numbers| numbers.to_vec().write(writer),
    |reader| Vec::read(reader)?.try_into().ok(),
);

// A variant that has values is a list of numbers: its code, then those values.

wire!(
    for Goal,
    |writer, goal| match *goal {
        Goal::Lines(lines) => [0, lines].write(writer),
        Goal::TimeMs(ms) => [1, ms].write(writer),
    },
    |reader| match Vec::<u32>::read(reader)?[..] {
        [0, lines] => Some(Goal::Lines(lines)),
        [1, ms] => Some(Goal::TimeMs(ms)),
        _ => None,
    },
);

wire!(
    for Levelling,
    |writer, levelling| match *levelling {
        Levelling::Never => [0].write(writer),
        Levelling::ByLines { lines } => [1, lines].write(writer),
        Levelling::ByTime { calm_ms, step_ms } => [2, calm_ms, step_ms].write(writer),
    },
    |reader| match Vec::<u32>::read(reader)?[..] {
        [0] => Some(Levelling::Never),
        [1, lines] => Some(Levelling::ByLines { lines }),
        [2, calm_ms, step_ms] => Some(Levelling::ByTime { calm_ms, step_ms }),
        _ => None,
    },
);
