//! `config.json`, in which a host names its servers.

use serde::Serialize;
use serde_json::Value;

use super::read_json;

/// A real one takes a few hundred bytes.
const LONGEST: usize = 100_000;
/// Every message goes to each relay, so more than this are not used.
const MOST_RELAYS: usize = 16;

/// The servers that a site offers its players.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Config {
    /// A matchbox server's address.
    pub signalling: Option<String>,
    /// STUN and TURN servers.
    pub ice_servers: Vec<IceServer>,
}

/// A STUN or TURN server. It serialises as WebRTC takes it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct IceServer {
    /// Its address, such as `turn:example.org:3478`.
    #[serde(rename = "urls")]
    pub url: String,
    /// For TURN, the account's name.
    pub username: String,
    /// Its password.
    pub credential: String,
}

impl Config {
    /// Reads the file, or names the part of it that is wrong.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let document = Some(text).filter(|text| text.len() <= LONGEST).and_then(read_json);
        let document = document.filter(Value::is_object).ok_or("JSON")?;
        let signalling = match document["signalling"].as_str().map(str::trim) {
            None if document["signalling"].is_null() => None,
            Some("") => None,
            Some(url) if has_scheme(url, &["ws://", "wss://"]) => Some(url.to_owned()),
            _ => return Err("signalling"),
        };
        let servers = match &document["iceServers"] {
            Value::Null => Some(Vec::new()),
            servers => {
                servers.as_array().and_then(|servers| servers.iter().map(read_server).collect())
            }
        };
        Ok(Self { signalling, ice_servers: servers.ok_or("iceServers")?.concat() })
    }
}

/// The whole of the file. [`Config`] is released, and so cannot grow.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SiteConfig {
    pub servers: Config,
    /// The addresses of Nostr relays.
    pub relays: Vec<String>,
}

impl SiteConfig {
    /// Reads the file, or names the part of it that is wrong.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let servers = Config::parse(text)?;
        let read_relay = |relay: &Value| {
            relay
                .as_str()
                .map(str::trim)
                .filter(|url| has_scheme(url, &["ws://", "wss://"]))
                .map(str::to_owned)
        };
        let relays = match &read_json(text).unwrap_or_default()["relays"] {
            Value::Null => Some(Vec::new()),
            relays => relays
                .as_array()
                .and_then(|relays| relays.iter().take(MOST_RELAYS).map(read_relay).collect()),
        };
        Ok(Self { servers, relays: relays.ok_or("relays")? })
    }
}

/// The host that a page's, a socket's or an ICE server's address names, in lower case.
pub(crate) fn host_of(address: &str) -> String {
    let after_scheme = address.split_once(':').map_or(address, |(_, rest)| rest);
    let authority = after_scheme
        .trim_start_matches('/')
        .split(['/', '\\', '?', '#'])
        .next()
        .unwrap_or_default();
    let host_and_port = authority.rsplit('@').next().unwrap_or_default();
    let end = host_and_port.find(']').map(|bracket| bracket + 1).or(host_and_port.find(':'));
    host_and_port[..end.unwrap_or(host_and_port.len())].to_ascii_lowercase()
}

fn read_server(server: &Value) -> Option<Vec<IceServer>> {
    let text = |name| server[name].as_str().unwrap_or_default();
    let urls =
        server["urls"].as_array().map_or(std::slice::from_ref(&server["urls"]), Vec::as_slice);
    urls.iter()
        .map(|url| IceServer::new(url.as_str()?.trim(), text("username"), text("credential")))
        .collect()
}

impl IceServer {
    fn new(url: &str, username: &str, credential: &str) -> Option<Self> {
        let server =
            Self { url: url.into(), username: username.into(), credential: credential.into() };
        has_scheme(url, &["stun:", "stuns:", "turn:", "turns:"]).then_some(server)
    }

    /// Addresses as a player types or pastes them, which share one account.
    pub fn list(urls: &str, username: &str, credential: &str) -> Option<Vec<Self>> {
        let urls = urls.split(|letter| super::is_blank(letter) || ",;，；\"'".contains(letter));
        urls.filter(|url| !url.is_empty()).map(|url| Self::new(url, username, credential)).collect()
    }
}

fn has_scheme(url: &str, schemes: &[&str]) -> bool {
    let url = url.to_ascii_lowercase();
    schemes.iter().any(|scheme| url.strip_prefix(scheme).is_some_and(|rest| !rest.is_empty()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_host_is_found_in_every_kind_of_address() {
        for (address, host) in [
            ("https://Example.org/play/?a=b#/room/c", "example.org"),
            ("wss://example.org:8443/relay", "example.org"),
            ("wss://example.org@other.example", "other.example"),
            ("turn:example.org:3478?transport=tcp", "example.org"),
            ("stun:[::1]:3478", "[::1]"),
        ] {
            assert_eq!(host_of(address), host);
        }
    }

    #[test]
    fn relays_are_optional_and_must_be_sockets() {
        let relays = |text| SiteConfig::parse(text).map(|config| config.relays);
        assert!(relays(include_str!("../../www/config.json")).unwrap().len() > 2);
        assert_eq!(relays(r#"{ "signalling": null }"#), Ok(Vec::new()));
        assert_eq!(
            relays("\u{feff}{ \"relays\": [\" wss://a \"] }"),
            Ok(vec!["wss://a".to_owned()])
        );
        assert_eq!(relays(r#"{ "relays": ["https://a"] }"#), Err("relays"));
        assert_eq!(relays(r#"{ "relays": "wss://a" }"#), Err("relays"));
    }
}
