//! What the page and the online worker say to each other, beside the wire. None of it is ever stored.

use strum::{Display, EnumString};

use crate::formats::room::{Cue, PlayReport};
use crate::ui::{Route, Tree};

/// What is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
pub enum Scene {
    Lobby,
    /// A round in which the player has a seat.
    Round,
    Watching,
    /// The question whether to leave the match.
    Menu,
    Interval,
    Result,
}

/// How much the player has going on there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
pub enum Commitment {
    #[default]
    None,
    /// They are in a room, or waiting for a quick match.
    Present,
    /// This machine has a board in a match.
    Playing,
}

actions! {
    /// From the page.
    pub enum Order {
        /// The page's own address.
        Address(String) = "address",
        Person(u32) = "person",
        /// The settings' document.
        Settings(String) = "settings",
        /// The English Fluent file.
        English(String) = "english",
        /// A language's tag, and from the next line on, its Fluent file.
        Language(String) = "language",
        /// The last of those that come first.
        Open(Route) = "open",
        /// A button's `data-do`.
        Button(String) = "button",
        /// A form control's name, a colon, and its value.
        Edit(String) = "edit",
        Focus(String) = "focus",
        /// Whether the player is at another screen.
        Away(bool) = "away",
        Report(PlayReport) = "report",
    }
}

actions! {
    /// From the worker, but for the last.
    pub enum Errand {
        Cue(Cue) = "cue",
        /// Time has passed, whether or not the page gets frames.
        Beat = "beat",
        Scene(Scene) = "scene",
        Commitment(Commitment) = "commitment",
        /// The seat whose board is the large one.
        First(usize) = "first",
        /// A lobby, or what a match changes in the page of its table.
        Show(Tree) = "show",
        /// Whether a pasted code is wanted as the reply to an invite.
        AwaitsReply(bool) = "awaits-reply",
        Go(Route) = "go",
        /// This also calls back a player who is away.
        SetAddress(Route) = "address",
        /// Leave for the viewer, with a replay, a space, and any id that it has in the history.
        Watch(String) = "watch",
        /// The same for the review, after a player's number and a space.
        Review(String) = "review",
        Notify(String) = "notify",
        Mention(String) = "mention",
        Announce(String) = "announce",
        Copy(String) = "copy",
        /// A file's name, a space, and its text.
        Download(String) = "download",
        UseSettings(String) = "settings",
        /// A replay, a space, and its record.
        Keep(String) = "keep",
        /// The same, to keep if the player leaves the match. The worker may then have no time to.
        KeepIfLeft(String) = "if-left",
        /// The page is being closed.
        Quitting = "quitting",
    }
}
