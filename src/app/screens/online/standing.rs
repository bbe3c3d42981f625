//! How an online match stands, in words and in the history.

use crate::app::Node;
use crate::app::context::Context;
use crate::app::screens::scoreboard::{self, Footer};
use crate::app::screens::share::Share;
use crate::formats::Occasion;
use crate::play::online::{Parting, Progress, Session};
use crate::view::Strings;

fn broken(session: &Session) -> Option<Parting> {
    session.parting().filter(|parting| parting.broke_match)
}

/// Why the players parted, naming the one on whose side it was.
pub(super) fn farewell(session: &Session, strings: &Strings) -> String {
    let Some(Parting { cause, is_ours, .. }) = session.parting() else { return String::new() };
    let name = Some(&*session.lobby().names[usize::from(!is_ours)]).filter(|name| !name.is_empty());
    let words = strings.fill(
        &format!("parting.{}", cause.name()),
        &[name.unwrap_or(strings.get("online.opponent"))],
    );
    if is_ours && cause.is_accusation() { strings.fill("online.claim", &[&words]) } else { words }
}

/// The player's own name first, and the opponent's with the round trip.
pub(super) fn captions(session: &Session, strings: &Strings) -> Option<[String; 2]> {
    let ((score, _), side) = (session.score()?, session.side());
    let rival = match (scoreboard::caption(score, 1 - side), session.round_trip_ms()) {
        (name, _) if session.parting().is_some() => name,
        (name, Some(ms)) if !session.is_hushed() => {
            format!("{name} · {}", strings.fill("online.roundTrip", &[&ms.to_string()]))
        }
        _ => strings.fill("online.waiting", &[&score.replay.names[1 - side]]),
    };
    Some([scoreboard::caption(score, side), rival])
}

pub(super) fn overlay(session: &Session, share: &Share, context: &Context) -> Option<Node> {
    let ((score, winner), strings) = (session.score()?, &context.strings);
    let rival = &session.lobby().names[1];
    match session.progress() {
        Progress::Interval(_) => Some(scoreboard::interval(
            score,
            session.side(),
            scoreboard::verdict(score, winner, strings),
        )),
        Progress::Result => Some(scoreboard::result(
            score,
            session.side(),
            title(session, strings)?,
            &footer(session, strings),
            share,
            strings,
        )),
        // A top-out is no result until the opponent's game is known to have outlasted it.
        _ => context.live.borrow().game().ending().map(|_| {
            Node::new("countdown")
                .text("mode", strings.fill("online.waiting", &[rival]))
                .text("seconds", "")
        }),
    }
}

fn title(session: &Session, strings: &Strings) -> Option<String> {
    let (score, winner) = session.score()?;
    Some(match broken(session) {
        Some(parting) if parting.cause.is_absence() => strings.get("online.lost").to_owned(),
        Some(_) => strings.get("online.stopped").to_owned(),
        None => scoreboard::verdict(score, winner, strings),
    })
}

fn footer(session: &Session, strings: &Strings) -> Footer {
    if let Some(parting) = session.parting() {
        let is_forfeit = parting.broke_match && parting.cause.is_absence();
        let note = format!(
            "{} {}",
            farewell(session, strings),
            if is_forfeit { strings.get("online.unconfirmed") } else { "" }
        );
        return Footer { note, next: ("fresh", "online.again", true) };
    }
    let (lobby, [is_ready, is_wanted]) = (session.lobby(), session.lobby().readiness());
    let key = [(is_ready, "online.waiting"), (is_wanted, "online.wantsRematch")]
        .into_iter()
        .find(|&(applies, _)| applies);
    let note = key.map(|(_, key)| strings.fill(key, &[&lobby.names[1]]) + " ").unwrap_or_default()
        + strings.get("online.parts");
    Footer { note, next: ("ready", "match.rematch", !is_ready) }
}

/// Puts the match as it stands into the history, and tells screen readers.
pub(super) fn keep(session: &Session, id: &str, context: &mut Context) {
    let Some((score, _)) = session.score() else { return };
    let mut record =
        scoreboard::record(score, session.side(), context.live.borrow().game(), id, context.date);
    match (broken(session), record.occasion) {
        (Some(parting), Occasion::Match(own, other)) if parting.cause.is_absence() => {
            (record.occasion, record.ending) =
                (Occasion::Disconnected(own, other), context.live.borrow().game().ending())
        }
        (Some(_), _) => record.ending = None,
        _ => {}
    }
    context.keep_at_once(record, score.replay.text());
    let title = title(session, &context.strings).unwrap_or_default();
    (context.announcement, context.page_changed) =
        (format!("{title} {}", scoreboard::standing(score, session.side())), true);
}
