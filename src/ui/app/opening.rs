//! What the player picks, drops or pastes: to the screen on show, or else to where it belongs.

use super::App;
use crate::engine::Position;
use crate::formats::fumen::{self, Page};
use crate::formats::{FieldText, InviteError};
use crate::play::Detected;
use crate::ui::go::{Go, NamedReplay};
use crate::ui::out::Out;
use crate::ui::{PlainPage, Route, Venue};

impl App {
    pub(super) fn open_given(&mut self, given: Detected, out: &mut Out) {
        let given = as_board(&given).unwrap_or(given);
        if self.navigator.screen_mut().on_paste(&given, &self.env, out) {
            return;
        }
        match given {
            Detected::Games(Ok(source)) => out.go(Go::Watch(NamedReplay::new(source.text(), None))),
            Detected::Games(Err(error)) => out.mention(error.text_key()),
            Detected::Others(text) => out.go(Go::Import(vec![format!("\n{text}")])),
            Detected::Backup(backup) => {
                if *self.navigator.route() == Route::HOME {
                    out.go(Route::Page(PlainPage::Records));
                }
                self.env.library.import(backup, out);
            }
            Detected::Invite(Ok(invite)) => out.go(Route::Online(Venue::Guest(invite.text()))),
            Detected::Invite(Err(InviteError::Newer)) => out.mention("meeting.newer"),
            Detected::Invite(Err(_)) => out.mention("meeting.damaged"),
            Detected::Fumen(found) => out.go(Route::Board { fumen: found.link_text() }),
            Detected::Link(fragment) => match fragment.parse::<Route>() {
                Ok(route) => out.go(route),
                Err(error) => out.mention(error.text_key()),
            },
            Detected::Several(things) => out.choose(things),
            Detected::Text(_) => out.mention("problem.foreign"),
        }
    }
}

/// A board that was written out in letters, as a fumen.
fn as_board(given: &Detected) -> Option<Detected> {
    let Detected::Text(text) = given else { return None };
    let board = FieldText::parse(text).ok()?.rows;
    let fits = (1..=fumen::ROWS).contains(&board.len()) && board.iter().all(|row| row.len() == 10);
    let code =
        fumen::encode(&[Page::of(&fits.then(|| Position { board, ..Position::default() })?)]);
    fumen::find_all(&code).pop().map(Detected::Fumen)
}
