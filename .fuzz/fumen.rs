//! Any text as a fumen. Whatever opens must be written so that it opens alike.
#![no_main]

use fourfall::formats::fumen::{Page, decode, encode};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(pages) = decode(text).or_else(|_| decode(&format!("v115@{text}"))) {
        _ = Page::position(&pages);
        let again = decode(&encode(&pages)).unwrap();
        let drawn = |pages: &[Page]| {
            pages.iter().map(|page| (page.field, page.garbage, page.piece)).collect::<Vec<_>>()
        };
        assert!(drawn(&again) == drawn(&pages));
    }
});
