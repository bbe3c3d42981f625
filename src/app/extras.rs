//! What a first game does not need. Only the full module links it, so the first download is small.

use super::context::Context;
use super::screens::{
    BoardScreen, DrillScreen, MatchScreen, OnlineScreen, Opened, RecordsScreen, ReviewScreen,
    VersusScreen, ViewerScreen,
};
use super::{Message, Route};
use crate::formats::{Backup, fumen};
use crate::view::Language;

/// The ways into the rest of the app.
#[derive(Debug)]
pub struct Extras {
    /// Opens a route, given the one that the player comes from.
    pub(super) open: fn(&Route, &Route, &mut Context) -> Opened,
    pub(super) hear: fn(Message, &mut Context),
    pub(super) texts: fn(Language) -> &'static str,
}

impl Extras {
    /// All of them.
    pub const ALL: Option<&Self> = Some(&Self { open, hear, texts: Language::more });
}

fn open(route: &Route, from: &Route, context: &mut Context) -> Opened {
    let back = if *from == Route::Records { Route::Records } else { Route::Home };
    Ok(match route {
        Route::Match(opponent, seed) => Box::new(MatchScreen::start(*opponent, *seed, context)?),
        Route::Replay(name) => Box::new(ViewerScreen::open(name, back, context)?),
        Route::Online(venue) => Box::new(OnlineScreen::new(venue.clone(), context)),
        Route::Review(name, focus) => {
            let back = if let Route::Replay(_) = from { from.clone() } else { back };
            Box::new(ReviewScreen::open(name, *focus, back, context)?)
        }
        Route::Board(fumen) => Box::new(BoardScreen::open(fumen, context)?),
        Route::Drill => Box::new(DrillScreen::start(context)?),
        Route::Versus => Box::<VersusScreen>::default(),
        _ => Box::new(RecordsScreen::new(context)),
    })
}

fn hear(message: Message, context: &mut Context) {
    match message {
        Message::Opened(Ok(text)) if Backup::could_be(&text) => context.import(&text),
        Message::Opened(Ok(text)) => {
            context.go(Route::Board(fumen::find(&text).unwrap_or_default()))
        }
        Message::AllReplays(replays) => context.export(replays),
        _ => {}
    }
}
