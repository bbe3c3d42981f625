//! A WebRTC connection with one data channel.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Event, MessageEvent, RtcConfiguration, RtcDataChannel, RtcDataChannelInit, RtcIceCandidateInit,
    RtcIceConnectionState, RtcIceGatheringState, RtcPeerConnection, RtcSdpType,
    RtcSessionDescriptionInit,
};

use super::inbox::Inbox;
use crate::formats::IceServer;
use crate::ui::NetEvent;
use crate::web::listener::Listener;
use crate::web::values::to_js;
use crate::web::{JsResult, ignore};

/// Closing at once could lose the farewell.
const LINGER_MS: u32 = 500;

/// A candidate that Firefox takes as news, and that leads to no other machine.
const KNOCK: &str = "candidate:knock 1 udp 1 0.0.0.0 9 typ host";

/// Dropping it hangs up.
pub(super) struct Peer {
    connection: RtcPeerConnection,
    channel: RtcDataChannel,
    _listeners: [Listener; 5],
    /// Work that is under way holds this weakly, and says nothing once it is gone.
    presence: Rc<()>,
}

impl Peer {
    pub fn call(inbox: &Inbox, servers: &[IceServer], offer: Option<String>) -> JsResult<Self> {
        let configuration = RtcConfiguration::new();
        configuration.set_ice_servers(&to_js(&servers));
        let connection = RtcPeerConnection::new_with_configuration(&configuration)?;
        let channel =
            connection.create_data_channel_with_data_channel_dict("fourfall", &channel_options());
        let received = |inbox: &Inbox, event: &MessageEvent| {
            inbox.post_net(NetEvent::Received(event.data().as_string().unwrap_or_default()));
        };
        let listeners = [
            inbox.on(&connection, "icegatheringstatechange", gathered),
            inbox.on(&connection, "iceconnectionstatechange", state_changed),
            inbox.on(&channel, "open", |inbox, _: &Event| inbox.post_net(NetEvent::Opened)),
            inbox.on(&channel, "close", |inbox, _: &Event| inbox.post_net(NetEvent::Closed)),
            inbox.on(&channel, "message", received),
        ];
        let peer = Self {
            connection: connection.clone(),
            channel,
            _listeners: listeners,
            presence: Rc::new(()),
        };
        peer.attempt(inbox, async move {
            let own = match offer {
                Some(offer) => {
                    set_remote(&connection, RtcSdpType::Offer, &offer).await?;
                    connection.create_answer()
                }
                None => connection.create_offer(),
            };
            let own = JsFuture::from(own).await?;
            JsFuture::from(connection.set_local_description(own.unchecked_ref())).await.map(drop)
        });
        Ok(peer)
    }

    pub fn accept(&self, inbox: &Inbox, answer: String) {
        let connection = self.connection.clone();
        self.attempt(
            inbox,
            async move { set_remote(&connection, RtcSdpType::Answer, &answer).await },
        );
    }

    fn attempt(&self, inbox: &Inbox, work: impl Future<Output = JsResult> + 'static) {
        let inbox = inbox.clone();
        let presence = Rc::downgrade(&self.presence);
        spawn_local(async move {
            if work.await.is_err() && presence.strong_count() > 0 {
                inbox.post_net(NetEvent::Refused);
            }
        });
    }

    pub fn knock(&self) {
        let candidate = RtcIceCandidateInit::new(KNOCK);
        candidate.set_sdp_m_line_index(Some(0));
        let adding =
            self.connection.add_ice_candidate_with_opt_rtc_ice_candidate_init(Some(&candidate));
        ignore(adding);
    }

    pub fn describe(&self, inbox: &Inbox) {
        describe(inbox, &self.connection);
    }

    pub fn send(&self, text: &str) -> JsResult {
        self.channel.send_with_str(text)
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

fn describe(inbox: &Inbox, connection: &RtcPeerConnection) {
    let sdp = connection.local_description().map(|description| description.sdp());
    inbox.post_net(NetEvent::Described(sdp.unwrap_or_default()));
}

fn source(event: &Event) -> Option<RtcPeerConnection> {
    event.target().map(JsCast::unchecked_into)
}

fn gathered(inbox: &Inbox, event: &Event) {
    if let Some(connection) =
        source(event).filter(|own| own.ice_gathering_state() == RtcIceGatheringState::Complete)
    {
        describe(inbox, &connection);
    }
}

fn state_changed(inbox: &Inbox, event: &Event) {
    if source(event)
        .is_some_and(|own| own.ice_connection_state() == RtcIceConnectionState::Connected)
    {
        inbox.post_net(NetEvent::Revived);
    }
}
