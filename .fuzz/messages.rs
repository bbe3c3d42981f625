//! What comes from another program: the bot protocol, the worker's messages, options and routes.
#![no_main]
#![allow(deprecated, reason = "the released wrappers are the public way to these readers")]

use fourfall::app::Route;
use fourfall::engine::Game;
use fourfall::formats::tbp::HostMessage;
use fourfall::formats::{Answer, Job, Json, Options, Question, Report};

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = (HostMessage::parse(text), Route::parse(text), Answer::parse(text));
    _ = (Job::parse(text), Report::parse(text));
    if let Some(question) = Question::parse(text) {
        assert_eq!(Question::parse(&question.text()), Some(question));
    }
    if let Some(Ok(options)) = Json::parse(text).as_ref().map(Options::parse) {
        _ = Game::new(&options.setup).map(|mut game| game.advance_to(u32::MAX, &mut Vec::new()));
    }
});
