//! Other games' replays and settings, and the form that we keep them in.
#![no_main]

use fourfall::play::Games;

#[path = "../tests/support/envelope.rs"]
mod envelope;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(games) = Games::open(bytes) {
        assert_eq!(Games::open(games.text().as_bytes()).unwrap().summary(), games.summary());
        assert!(games.summary().is_ok() || !bytes.starts_with(b"{\""));
    }
    let body =
        String::from_utf8_lossy(bytes.get(12..bytes.len().saturating_sub(8)).unwrap_or(bytes));
    _ = Games::open(envelope::seal('P', &body).as_bytes()).and_then(|games| games.summary());
});
