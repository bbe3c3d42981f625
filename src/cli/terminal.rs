//! The terminal while a game has it. It is given back on every way out.

use std::io::{self, BufWriter, IsTerminal, Write};

use anyhow::{Result, ensure};
use crossterm::event::{
    DisableFocusChange, EnableFocusChange, KeyboardEnhancementFlags as Flags,
    PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::style::{self, Print, ResetColor, SetForegroundColor};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};

use crate::view::{Color, Span, TextLine};

pub(super) struct Terminal {
    /// Whether keys are reported as they come up, too.
    pub reports_releases: bool,
    has_colour: bool,
    size: (u16, u16),
    shown: Vec<TextLine>,
}

impl Terminal {
    pub fn open() -> Result<Self> {
        ensure!(io::stdin().is_terminal() && io::stdout().is_terminal(), "play needs a terminal");
        let mut opened = Self {
            reports_releases: cfg!(windows),
            has_colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
            size: (0, 0),
            shown: Vec::new(),
        };
        // The message must come after the screen is given back, or it would go with it.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        opened.take()?;
        // Asked only once: later, the thread that reads the keys would take the answer.
        if terminal::supports_keyboard_enhancement().unwrap_or(false) {
            opened.reports_releases = true;
            opened.ask_for_releases()?;
        }
        Ok(opened)
    }

    /// Sets the terminal up for the game, at the start or after the shell has had it.
    pub fn take(&mut self) -> io::Result<()> {
        give_back();
        terminal::enable_raw_mode()?;
        self.resize(terminal::size()?);
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, EnableFocusChange)?;
        self.ask_for_releases()
    }

    fn ask_for_releases(&self) -> io::Result<()> {
        if !self.reports_releases || cfg!(windows) {
            return Ok(());
        }
        let flags = Flags::DISAMBIGUATE_ESCAPE_CODES
            | Flags::REPORT_EVENT_TYPES
            | Flags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
        execute!(io::stdout(), PushKeyboardEnhancementFlags(flags))
    }

    pub fn resize(&mut self, size: (u16, u16)) {
        self.size = size;
        self.shown.clear();
    }

    /// Whether lines fit. A terminal that does not know its size is taken to be large enough.
    pub fn fits(&self, lines: &[TextLine]) -> bool {
        let (columns, rows) = self.size;
        rows == 0 || (lines.len() <= rows.into() && lines.iter().all(|line| width(line) <= columns))
    }

    /// Draws lines, centred, rewriting only those that changed.
    pub fn show(&mut self, lines: Vec<TextLine>) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        if lines.len() != self.shown.len() {
            self.shown.clear();
            queue!(out, Clear(ClearType::All))?;
        }
        let top = self.size.1.saturating_sub(lines.len() as u16) / 2;
        for (row, line) in
            lines.iter().enumerate().filter(|&(row, line)| self.shown.get(row) != Some(line))
        {
            let left = self.size.0.saturating_sub(width(line)) / 2;
            queue!(out, cursor::MoveTo(left, top + row as u16), Clear(ClearType::CurrentLine))?;
            for Span { text, color } in line {
                match color.filter(|_| self.has_colour) {
                    Some(color) => {
                        queue!(out, SetForegroundColor(nearest(color)), Print(text), ResetColor)
                    }
                    None => queue!(out, Print(text)),
                }?;
            }
        }
        self.shown = lines;
        out.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

pub(super) fn give_back() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        _ = execute!(io::stdout(), PopKeyboardEnhancementFlags);
        _ = execute!(io::stdout(), DisableFocusChange, cursor::Show, LeaveAlternateScreen);
        _ = terminal::disable_raw_mode();
    }
}

pub(super) fn width(line: &TextLine) -> u16 {
    line.iter().map(|span| span.text.chars().count() as u16).sum()
}

/// The nearest of the 216 colours that every colour terminal has.
fn nearest(color: Color) -> style::Color {
    let step = |channel: u8| if channel < 48 { 0 } else { (channel.max(75) - 35) / 40 };
    style::Color::AnsiValue(
        16 + color.channels().into_iter().fold(0, |code, channel| code * 6 + step(channel)),
    )
}
