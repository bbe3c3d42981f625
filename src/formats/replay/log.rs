//! Timed commands as bits. A press or a release is its gap in time and three bits for its key.
//!
//! Every version shares this, so a code keeps its meaning. A release that adds one also writes an
//! even tag in the head, by which earlier releases know the replay as newer.

use crate::engine::{Command, MAX_TIME_MS};
use crate::formats::bits::{Reader, Writer};
use crate::formats::codes::ACTIONS;

// What follows a gap of "none", which is written as 0; real gaps are written one larger.
const END: u32 = 0;
const PRESS: u32 = 1;
const RELEASE: u32 = 2;
const ALREADY_HELD: u32 = 3;
const SET_HANDLING: u32 = 4;
const CONTINUE: u32 = 5;
const GARBAGE: u32 = 6;
const WIN: u32 = 7;
const FORFEIT: u32 = 8;

/// What the commands so far have left for the next to be written against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Log {
    time_ms: u32,
    down: [bool; ACTIONS.len()],
}

impl Log {
    /// Writes a command, or with none, the end.
    pub fn write(&mut self, writer: &mut Writer, time_ms: u32, command: Option<Command>) {
        let gap = time_ms - std::mem::replace(&mut self.time_ms, time_ms);
        match command {
            Some(command @ (Command::Press(action) | Command::Release(action)))
                if self.down[action as usize] != matches!(command, Command::Press(_)) =>
            {
                self.down[action as usize] ^= true;
                writer.number(gap + 1);
                writer.choice(action, &ACTIONS);
            }
            _ => {
                writer.number(0);
                writer.number(gap);
                write_in_full(writer, command);
            }
        }
    }

    /// Reads a time, and its command unless that is the end.
    pub fn read(&mut self, reader: &mut Reader) -> Option<(u32, Option<Command>)> {
        let (gap, command) = match reader.number()?.checked_sub(1) {
            None => (reader.number()?, read_in_full(reader)?),
            Some(gap) => {
                let action = reader.choice(&ACTIONS)?;
                self.down[action as usize] ^= true;
                let toggle =
                    if self.down[action as usize] { Command::Press } else { Command::Release };
                (gap, Some(toggle(action)))
            }
        };
        self.time_ms = self.time_ms.checked_add(gap).filter(|&time| time <= MAX_TIME_MS)?;
        Some((self.time_ms, command))
    }
}

pub(in crate::formats) fn write_in_full(writer: &mut Writer, command: Option<Command>) {
    let (code, action, number) = match command {
        None => (END, None, None),
        Some(Command::Press(action)) => (PRESS, Some(action), None),
        Some(Command::Release(action)) => (RELEASE, Some(action), None),
        Some(Command::AlreadyHeld { action, for_ms }) => (ALREADY_HELD, Some(action), Some(for_ms)),
        Some(Command::SetHandling(_)) => (SET_HANDLING, None, None),
        Some(Command::Continue) => (CONTINUE, None, None),
        Some(Command::Garbage(rows)) => (GARBAGE, None, Some(rows)),
        Some(Command::Win) => (WIN, None, None),
        Some(Command::Forfeit) => (FORFEIT, None, None),
    };
    writer.bits(code, 4);
    if let Some(action) = action {
        writer.choice(action, &ACTIONS);
    }
    if let Some(number) = number {
        writer.number(number);
    }
    if let Some(Command::SetHandling(handling)) = command {
        writer.handling(handling);
    }
}

pub(in crate::formats) fn read_in_full(reader: &mut Reader) -> Option<Option<Command>> {
    Some(Some(match reader.bits(4)? {
        END => return Some(None),
        PRESS => Command::Press(reader.choice(&ACTIONS)?),
        RELEASE => Command::Release(reader.choice(&ACTIONS)?),
        ALREADY_HELD => {
            Command::AlreadyHeld { action: reader.choice(&ACTIONS)?, for_ms: reader.number()? }
        }
        SET_HANDLING => Command::SetHandling(reader.handling()?),
        CONTINUE => Command::Continue,
        GARBAGE => Command::Garbage(reader.number()?),
        WIN => Command::Win,
        FORFEIT => Command::Forfeit,
        _ => return None,
    }))
}
