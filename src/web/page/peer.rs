//! A WebRTC connection with one data channel.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    RtcConfiguration, RtcDataChannel, RtcDataChannelInit, RtcIceCandidateInit,
    RtcIceGatheringState, RtcPeerConnection, RtcSdpType, RtcSessionDescriptionInit,
};

use super::reporter::Reporter;
use crate::formats::wire::Happening;
use crate::web::listener::Listener;
use crate::web::{JsResult, ignore};

/// With this many bytes waiting to go, a message is dropped. The protocol repeats what matters.
const MOST_BUFFERED: u32 = 64_000;
/// Closing at once could lose the farewell.
const LINGER_MS: u32 = 500;

/// A candidate that Firefox takes as news, and that leads to no other machine.
const KNOCK: &str = "candidate:knock 1 udp 1 0.0.0.0 9 typ host";

/// Dropping it hangs up.
pub(super) struct Peer {
    connection: RtcPeerConnection,
    channel: RtcDataChannel,
    reporter: Reporter,
    has_remote: bool,
    _listeners: [Listener; 4],
    /// Work that is under way holds this weakly, and says nothing once it is gone.
    presence: Rc<()>,
}

impl Peer {
    /// `text` is that of a [`Verb::Call`](crate::formats::wire::Verb::Call).
    pub fn call(reporter: &Reporter, text: &str) -> JsResult<Self> {
        let (servers, offer) = text.split_once('\n').unwrap_or_default();
        let configuration = RtcConfiguration::new();
        configuration.set_ice_servers(&js_sys::JSON::parse(servers)?);
        let connection = RtcPeerConnection::new_with_configuration(&configuration)?;
        let channel =
            connection.create_data_channel_with_data_channel_dict("fourfall", &channel_options());
        let listeners = [
            describe_when_gathered(reporter.clone(), &connection),
            reporter.on(&channel, "open", Happening::Opened),
            reporter.on(&channel, "close", Happening::Closed),
            reporter.on(&channel, "message", Happening::Received),
        ];
        let peer = Self {
            connection: connection.clone(),
            channel,
            reporter: reporter.clone(),
            has_remote: !offer.is_empty(),
            _listeners: listeners,
            presence: Rc::new(()),
        };
        let offer = offer.to_owned();
        peer.attempt(async move {
            let own = if offer.is_empty() {
                connection.create_offer()
            } else {
                set_remote(&connection, RtcSdpType::Offer, &offer).await?;
                connection.create_answer()
            };
            let own = JsFuture::from(own).await?;
            JsFuture::from(connection.set_local_description(own.unchecked_ref())).await.map(drop)
        });
        Ok(peer)
    }

    pub fn id(&self) -> u32 {
        self.reporter.id
    }

    /// Takes the other side's description, or if it has that already, the addresses in it.
    pub fn accept(&mut self, sdp: String) {
        if std::mem::replace(&mut self.has_remote, true) {
            return self.add_candidates(&sdp);
        }
        let connection = self.connection.clone();
        self.attempt(async move { set_remote(&connection, RtcSdpType::Answer, &sdp).await });
    }

    fn attempt(&self, work: impl Future<Output = JsResult> + 'static) {
        let reporter = self.reporter.clone();
        let presence = Rc::downgrade(&self.presence);
        spawn_local(async move {
            if work.await.is_err() && presence.strong_count() > 0 {
                reporter.report(Happening::Refused, String::new());
            }
        });
    }

    pub fn knock(&self, sdp: &str) {
        self.add_candidate(KNOCK);
        self.add_candidates(sdp);
    }

    fn add_candidates(&self, sdp: &str) {
        let attributes = sdp.lines().filter_map(|line| line.strip_prefix("a="));
        attributes
            .filter(|line| line.starts_with("candidate:"))
            .for_each(|line| self.add_candidate(line));
    }

    fn add_candidate(&self, line: &str) {
        let candidate = RtcIceCandidateInit::new(line);
        candidate.set_sdp_m_line_index(Some(0));
        ignore(self.connection.add_ice_candidate_with_opt_rtc_ice_candidate_init(Some(&candidate)));
    }

    pub fn describe(&self) {
        describe(&self.reporter, &self.connection);
    }

    pub fn send(&self, text: &str) -> JsResult {
        if self.channel.buffered_amount() < MOST_BUFFERED {
            self.channel.send_with_str(text)
        } else {
            Ok(())
        }
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        let connection = self.connection.clone();
        Timeout::new(LINGER_MS, move || connection.close()).forget();
    }
}

/// Both sides make the channel themselves. The protocol repeats and orders its own items.
fn channel_options() -> RtcDataChannelInit {
    let options = RtcDataChannelInit::new();
    options.set_negotiated(true);
    options.set_id(0);
    options.set_ordered(false);
    options.set_max_retransmits(0);
    options
}

async fn set_remote(connection: &RtcPeerConnection, kind: RtcSdpType, sdp: &str) -> JsResult {
    let description = RtcSessionDescriptionInit::new(kind);
    description.set_sdp(sdp);
    JsFuture::from(connection.set_remote_description(&description)).await.map(drop)
}

fn describe(reporter: &Reporter, connection: &RtcPeerConnection) {
    let sdp = connection.local_description().map(|description| description.sdp());
    reporter.report(Happening::Described, sdp.unwrap_or_default());
}

fn describe_when_gathered(reporter: Reporter, connection: &RtcPeerConnection) -> Listener {
    let source = connection.clone();
    Listener::new(connection, "icegatheringstatechange", move |_| {
        if source.ice_gathering_state() == RtcIceGatheringState::Complete {
            describe(&reporter, &source);
        }
    })
}
