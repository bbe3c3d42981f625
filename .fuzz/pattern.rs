//! Any text as a pattern of queues, or as a board.
#![no_main]

use fourfall::formats::{Pattern, parse_board};

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = parse_board(text);
    if let Ok(pattern) = Pattern::parse(text) {
        let (length, queues) =
            (pattern.shortest().min(3), pattern.queues(pattern.shortest().min(3)));
        assert!(!queues.is_empty() && queues.iter().all(|queue| queue.pieces().count() == length));
    }
});
