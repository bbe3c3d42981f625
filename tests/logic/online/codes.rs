use fourfall::formats::{Config, IceServer, Invite, InviteError};

use crate::support::test;

pub const SDP: &str = "v=0\r\n\
    a=candidate:1 1 udp 2113937151 0a1b2c3d-1111-4222-8333-444455556666.local 50001 typ host generation 0\r\n\
    a=candidate:2 1 TCP 2105524479 192.0.2.4 9 typ host tcptype active\r\n\
    a=candidate:3 1 UDP 1677729535 2001:db8::7 50002 typ srflx raddr :: rport 0\r\n\
    a=candidate:4 1 udp 33562623 192.0.2.9 50003 typ relay raddr 192.0.2.4 rport 1\r\n\
    a=ice-ufrag:a+/Z\r\na=ice-pwd:0123456789abcdefghij+/KL\r\n\
    a=fingerprint:sha-256 00:01:02:03:04:05:06:07:08:09:0A:0B:0C:0D:0E:0F:10:11:12:13:14:15:16:17:18:19:1A:1B:1C:1D:1E:FF\r\n";

#[test]
fn an_invite_keeps_what_a_browser_needs_in_a_short_code() {
    let invite = Invite::from_sdp(SDP, None).unwrap();
    assert_eq!(invite.text(), include_str!("../../fixtures/invite-v1.txt").trim());
    assert_eq!(Invite::from_sdp(&invite.sdp(), None).as_ref(), Some(&invite));
    for part in
        ["0a1b2c3d-1111-4222-8333-444455556666.local 50001", "2001:db8::7 50002", "ufrag:a+/Z"]
    {
        assert!(invite.sdp().contains(part), "{part}");
    }
    assert!(invite.text().len() < 170 && !invite.sdp().contains("192.0.2.4"));
}

#[test]
fn a_code_reads_the_same_however_it_was_pasted_and_damage_is_named() {
    let reply = Invite::from_sdp(SDP, Some(7)).unwrap();
    let text = reply.text();
    let (head, tail) = text.split_at(60);
    for pasted in [
        format!(" \"{head}\r\n> {tail}\".\n"),
        format!("https://example.org/#/invite/{text}"),
        format!("here you go: {text} have fun"),
    ] {
        assert_eq!(Invite::parse(&pasted).as_ref(), Ok(&reply));
    }
    assert_eq!(Invite::parse(head), Err(InviteError::Damaged));
    assert_eq!(Invite::parse("hello there, how are you"), Err(InviteError::Foreign));
}

#[test]
fn the_shipped_config_names_only_stun_servers_and_a_wrong_one_names_its_fault() {
    let shipped = Config::parse(include_str!("../../../www/config.json")).unwrap();
    assert!(shipped.signalling.is_none() && !shipped.ice_servers.is_empty());
    assert!(shipped.ice_servers.iter().all(|server| server.url.starts_with("stun:")));
    let config = r#"{ "signalling": "wss://example.org", "iceServers": [
        { "urls": "stun:example.org" }, { "urls": ["turn:example.org"], "username": "u", "credential": "c" }] }"#;
    let servers = Config::parse(&format!("\u{feff}{config}")).unwrap().ice_servers;
    assert_eq!(
        (servers.len(), &servers[1..]),
        (2, &IceServer::list(" turn:example.org,", "u", "c").unwrap()[..])
    );
    assert_eq!(Config::parse(&config.replace("wss:", "https:")), Err("signalling"));
    assert_eq!(Config::parse(&config.replace("stun:", "")), Err("iceServers"));
    assert_eq!(Config::parse("<html>"), Err("JSON"));
}
