//! Replays of games and of matches: as pasted, and with a true envelope around any body.
#![no_main]
#![allow(deprecated, reason = "the released wrappers are the public way to these readers")]

use fourfall::formats::{Recording, file_text};
use fourfall::play::Playback;

#[path = "../tests/support/envelope.rs"]
mod envelope;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = file_text(bytes);
    let body = text.get(12..text.len().saturating_sub(8)).unwrap_or(&text);
    for text in [envelope::seal('G', body), envelope::seal('M', body), text.clone()] {
        let Ok(recording) = Recording::parse(&text) else { continue };
        assert_eq!(Recording::parse(&recording.text()).as_ref(), Ok(&recording));
        if let Ok(mut playback) = Playback::new(recording.last_game().clone()) {
            playback.seek_piece(3);
            playback.seek(u32::MAX);
            assert_eq!(playback.play_on(false).game(), playback.outcome());
        }
    }
});
