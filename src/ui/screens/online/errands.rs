//! Doing on the page what the online worker asks for.

use super::OnlineScreen;
use super::messages::{Commitment, Errand};
use crate::formats::room::Cue;
use crate::formats::{StoredGame, read_json};
use crate::ui::env::Env;
use crate::ui::go::{Go, NamedReplay};
use crate::ui::library::LibraryRequest;
use crate::ui::out::Out;
use crate::ui::screens::countdown::Countdown;
use crate::ui::settings::fields;
use crate::ui::stage::Stage;
use crate::ui::{Command, Focus};

impl OnlineScreen {
    pub(super) fn run(&mut self, errand: Errand, env: &Env, out: &mut Out) -> Option<()> {
        out.page_changed |= !self.is_away && !matches!(errand, Errand::Cue(_) | Errand::Beat);
        match errand {
            Errand::Cue(cue) => self.on_cue(&cue, out),
            Errand::Beat => {}
            Errand::Scene(scene) => self.scene = Some(scene),
            Errand::Commitment(commitment) => {
                self.commitment = commitment;
                self.if_left.take_if(|_| commitment != Commitment::Playing);
            }
            Errand::First(seat) => self.first_seat = seat,
            Errand::Show(tree) => self.tree = Some(tree),
            Errand::AwaitsReply(awaits) => self.awaits_reply = awaits,
            Errand::Go(route) => out.go(route),
            Errand::SetAddress(route) => {
                self.route = route.clone();
                if self.is_away { out.go(route) } else { out.set_address(route) }
            }
            Errand::Watch(replay) => out.go(Go::Watch(named(&replay)?)),
            Errand::Review(text) => {
                let (player, replay) = text.split_once(' ')?;
                let focus = Focus { player: player.parse().ok()?, ..Focus::default() };
                out.go(Go::Review { replay: named(replay)?, focus });
            }
            Errand::Notify(words) => out.notify(words),
            Errand::Mention(words) => out.mention(words),
            Errand::Announce(_) if self.is_away => {}
            Errand::Announce(words) => out.announce(words),
            Errand::Copy(text) => out.command(Command::Copy(text)),
            Errand::Download(file) => {
                let (name, text) = file.split_once(' ')?;
                out.command(Command::Download { name: name.to_owned(), text: text.to_owned() });
            }
            Errand::UseSettings(document) => self.use_settings(&document, env, out)?,
            Errand::Keep(game) => keep(StoredGame::read(&game)?, out),
            Errand::KeepIfLeft(game) => self.if_left = StoredGame::read(&game),
            // The bookmark must go on saying that a match was left.
            Errand::Quitting => keep(self.if_left.clone()?, out),
        }
        Some(())
    }

    fn on_cue(&mut self, cue: &Cue, out: &mut Out) {
        self.arena.on_cue(cue, &mut self.table.live);
        if let Cue::Deal { own_seat, .. } = cue {
            self.stages = self.arena.shadows.iter().map(|_| Stage::default()).collect();
            self.table.reset(Countdown::default());
            out.redraw();
            if own_seat.is_some() {
                out.clear_notices();
            }
        }
    }

    fn use_settings(&mut self, document: &str, env: &Env, out: &mut Out) -> Option<()> {
        let document = read_json(document)?;
        out.change_settings(&env.settings, |settings| {
            // A backup never has the password, so restoring one leaves it alone.
            settings.set(&fields::TURN_PASSWORD, None);
            settings.restore(&document);
            self.settings = settings.clone();
        });
        Some(())
    }

    /// Returns whether there was a match to lose.
    pub(super) fn keep_loss(&mut self, out: &mut Out) -> bool {
        self.if_left.take().map(|game| keep(game, out)).is_some()
    }
}

fn named(text: &str) -> Option<NamedReplay> {
    let (replay, id) = text.split_once(' ')?;
    Some(NamedReplay::new(replay.to_owned(), Some(id).filter(|id| !id.is_empty())))
}

/// The page may be closing, and only a save is sure to be written before it does.
fn keep(game: StoredGame, out: &mut Out) {
    if game.record.ending.is_some() {
        out.library(LibraryRequest::Save(game.clone()));
    }
    out.library(LibraryRequest::Keep(game));
}
