//! `config.json`, in which a host names its servers.

use super::Json;

/// A real one takes a few hundred bytes.
const LONGEST: usize = 100_000;

/// The servers that a site offers its players.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Config {
    /// A matchbox server's address.
    pub signalling: Option<String>,
    /// STUN and TURN servers.
    pub ice_servers: Vec<IceServer>,
}

/// A STUN or TURN server.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct IceServer {
    /// Its address, such as `turn:example.org:3478`.
    pub url: String,
    /// For TURN, the account's name.
    pub username: String,
    /// Its password.
    pub credential: String,
}

impl Config {
    /// Reads the file, or names the part of it that is wrong.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let document = Some(text).filter(|text| text.len() <= LONGEST).and_then(Json::parse);
        let document = document.filter(|document| document.fields().is_some()).ok_or("JSON")?;
        let signalling = match document["signalling"].text().map(str::trim) {
            None if document["signalling"] == Json::Null => None,
            Some("") => None,
            Some(url) if has_scheme(url, &["ws://", "wss://"]) => Some(url.to_owned()),
            _ => return Err("signalling"),
        };
        let servers = match &document["iceServers"] {
            Json::Null => Some(Vec::new()),
            servers => servers.list().and_then(|servers| servers.iter().map(read_server).collect()),
        };
        Ok(Self { signalling, ice_servers: servers.ok_or("iceServers")?.concat() })
    }
}

fn read_server(server: &Json) -> Option<Vec<IceServer>> {
    let text = |name| server[name].text().unwrap_or_default();
    let urls = server["urls"].list().unwrap_or(std::slice::from_ref(&server["urls"]));
    urls.iter()
        .map(|url| IceServer::new(url.text()?.trim(), text("username"), text("credential")))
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

    /// It as WebRTC takes it.
    pub fn json(&self) -> Json {
        let fields =
            [("urls", &self.url), ("username", &self.username), ("credential", &self.credential)];
        Json::object(fields.map(|(name, value)| (name, value.as_str().into())).into())
    }
}

fn has_scheme(url: &str, schemes: &[&str]) -> bool {
    let url = url.to_ascii_lowercase();
    schemes.iter().any(|scheme| url.strip_prefix(scheme).is_some_and(|rest| !rest.is_empty()))
}
