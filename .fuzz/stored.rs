//! What a browser stores or imports: backups, records, settings and saved games.
#![no_main]
#![allow(deprecated, reason = "the released wrappers are the public way to these readers")]

use fourfall::app::{App, Environment, Extras, Message, SAVE_PREFIX};
use fourfall::formats::{Backup, Record, file_text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = file_text(bytes);
    if let Some(record) = Record::parse(&text) {
        assert_eq!(Record::parse(&record.to_string()), Some(record));
    }
    if let Ok(backup) = Backup::parse(&text) {
        assert_eq!(
            Backup::parse(&backup.clone().into_text()).map(|again| again.games),
            Ok(backup.games)
        );
    }
    let saves = vec![(format!("{SAVE_PREFIX}19b5-1"), text.clone())];
    let mut app = App::new(
        0.0,
        Environment { settings: Some(text.clone()), saves, ..Environment::default() },
        Extras::ALL,
    )
    .unwrap();
    for message in [
        Message::Records(Some(text.clone())),
        Message::Routed("#/".into()),
        Message::Button("saved:19b5-1".into()),
        Message::Opened(Ok(text)),
        Message::Routed("#/records".into()),
    ] {
        app.update(0.0, message);
        app.page();
    }
});
