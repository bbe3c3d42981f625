//! What comes from an opponent: packets in the middle of a match, codes, and a room's messages.
#![no_main]
#![allow(deprecated, reason = "the released wrappers are the public way to these readers")]

use fourfall::engine::Mode;
use fourfall::formats::matchbox::RoomEvent;
use fourfall::formats::peer::PeerMessage;
use fourfall::formats::{Config, Invite, Options};
use fourfall::play::LiveGame;
use fourfall::play::online::Session;

type Side = (Session, LiveGame);

fn host_in_play() -> Side {
    let live = LiveGame::new(Options::new(Mode::Zen, Some(0))).unwrap();
    let mut sides =
        [true, false].map(|is_host| (Session::new(is_host, "", 2, [0; 16]), live.clone()));
    sides.iter_mut().for_each(|(session, _)| session.ready());
    for turn in 0..16 {
        let [(session, own), (other, others)] =
            sides.get_disjoint_mut([turn % 2, 1 - turn % 2]).unwrap();
        session.advance(500, own);
        session.outgoing(own).iter().for_each(|text| other.hear(text, others));
    }
    sides[0].clone()
}

thread_local!(static START: Side = host_in_play());

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = (RoomEvent::parse(text), Config::parse(text), Invite::from_sdp(text, None));
    _ = Invite::parse(text).map(|invite| invite.sdp());
    let (mut session, mut own) = START.with(Side::clone);
    for line in text.lines() {
        if let Ok(message) = PeerMessage::parse(line) {
            assert_eq!(PeerMessage::parse(&message.text()), Ok(message));
        }
        session.hear(line, &mut own);
        session.advance(500, &mut own);
        session.outgoing(&mut own);
    }
    session.leave(&mut own);
    for game in session.score().unwrap().0.replay.rounds.iter().flatten() {
        game.verify(|_, _, _| {}).unwrap();
    }
});
