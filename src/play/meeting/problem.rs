//! Why browsers have not met.

use strum::{IntoStaticStr, VariantArray};

use crate::formats::room::Refusal;
use crate::formats::{IceServer, Invite, InviteError};

/// Each is explained by the text `meeting.<name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum Problem {
    Foreign,
    Damaged,
    Newer,
    NotReply,
    NotInvite,
    Stale,
    NoAddress,
    Refused,
    NoRooms,
    NoServer,
    NoRelay,
    /// No STUN server is in use.
    NoStun,
    OwnStun,
    TheirStun,
    NeedsTurn,
    /// The same, or a reply that was carried by hand came too late.
    LateOrNeedsTurn,
    Full,
    Locked,
    Removed,
}

impl Problem {
    /// Why two browsers that have each other's descriptions could not connect.
    pub(super) fn of_route(own: &Invite, theirs: &Invite, servers: &[IceServer]) -> Self {
        if servers.is_empty() {
            Self::NoStun
        } else if !own.has_public_address() {
            Self::OwnStun
        } else if !theirs.has_public_address() {
            Self::TheirStun
        } else {
            Self::NeedsTurn
        }
    }

    /// Whether the room has turned this browser away.
    pub fn is_refusal(self) -> bool {
        matches!(self, Self::Full | Self::Locked | Self::Removed)
    }
}

impl From<InviteError> for Problem {
    fn from(error: InviteError) -> Self {
        match error {
            InviteError::Foreign => Self::Foreign,
            InviteError::Damaged => Self::Damaged,
            InviteError::Newer => Self::Newer,
        }
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Full => Self::Full,
            Refusal::Locked => Self::Locked,
            Refusal::Removed => Self::Removed,
        }
    }
}
