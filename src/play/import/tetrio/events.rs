//! The events of a player's game, in either layout. Those that we do not know are passed over.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::engine::Action;
use crate::play::import::ImportError;

#[derive(Deserialize)]
pub struct RawEvent<'a> {
    frame: u32,
    #[serde(rename = "type", borrow)]
    pub kind: Cow<'a, str>,
    #[serde(borrow)]
    pub data: Option<&'a RawValue>,
}

#[derive(Debug)]
pub struct Event {
    pub frame: u32,
    pub what: Happening,
}

#[derive(Debug)]
pub enum Happening {
    Key(Key),
    /// An attack is on its way, and can be cancelled.
    Announced(Attack),
    /// It can rise, once it has travelled from this frame on.
    Confirmed(Attack),
    /// From now on, attacks go to this player.
    Target(Option<u64>),
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Key {
    /// `None` for a key that does nothing here, though it still divides its frame.
    pub action: Option<Action>,
    pub is_down: bool,
    /// How far into the frame, from 0 to 1.
    pub subframe: f64,
    /// Whether it was down before the game began, and so is charged already.
    pub is_hoisted: bool,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Attack {
    #[serde(rename = "amt")]
    pub rows: u32,
    #[serde(rename = "gameid", deserialize_with = "player_number")]
    pub sender: u64,
    /// Its number among the sender's attacks.
    #[serde(rename = "iid")]
    pub number: u32,
    /// The last of our attacks that the sender had heard of. Older files do not say.
    #[serde(rename = "ackiid")]
    pub acknowledged: Option<u32>,
    /// Only older files have it.
    pub column: Option<u32>,
}

/// Older files name players by text, and have only one opponent to tell apart.
fn player_number<'de, D: serde::Deserializer<'de>>(source: D) -> Result<u64, D::Error> {
    Ok(<&RawValue>::deserialize(source)?.get().parse().unwrap_or(0))
}

/// TETR.IO's name for each key.
pub const KEYS: [(&str, Action); 8] = [
    ("moveLeft", Action::Left),
    ("moveRight", Action::Right),
    ("softDrop", Action::SoftDrop),
    ("hardDrop", Action::HardDrop),
    ("rotateCW", Action::Clockwise),
    ("rotateCCW", Action::Anticlockwise),
    ("rotate180", Action::Flip),
    ("hold", Action::Hold),
];

#[derive(Deserialize)]
struct RawKey<'a> {
    #[serde(borrow)]
    key: Cow<'a, str>,
    #[serde(default)]
    subframe: f64,
    #[serde(default)]
    hoisted: bool,
}

/// A message from the server, or a layer of one.
#[derive(Deserialize)]
struct Message<'a> {
    #[serde(rename = "type", borrow, default)]
    kind: Cow<'a, str>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    /// In older files, the attack's number.
    cid: Option<u32>,
}

#[derive(Deserialize)]
struct Targets {
    targets: Vec<u64>,
}

pub fn read_events(raw: &[RawEvent]) -> Result<Vec<Event>, ImportError> {
    let mut events = Vec::new();
    for RawEvent { frame, kind, data } in raw {
        let data = data.map_or("{}", RawValue::get);
        let what = match &**kind {
            "keydown" | "keyup" => Some(read_key(data, kind == "keydown")?),
            "ige" => read_message(data),
            "end" => Some(Happening::End),
            _ => None,
        };
        events.extend(what.map(|what| Event { frame: *frame, what }));
    }
    Ok(events)
}

fn read_key(json: &str, is_down: bool) -> Result<Happening, ImportError> {
    let RawKey { key, subframe, hoisted } = serde_json::from_str(json)?;
    if matches!(&*key, "undo" | "redo") {
        return Err(ImportError::Unsupported(key.into_owned()));
    }
    let action = KEYS.iter().find(|(name, _)| *name == key).map(|&(_, action)| action);
    Ok(Happening::Key(Key {
        action,
        is_down,
        subframe: subframe.clamp(0.0, 1.0),
        is_hoisted: hoisted,
    }))
}

fn read_message(json: &str) -> Option<Happening> {
    let Message { kind, data, cid } = serde_json::from_str(json).ok()?;
    let data = data?.get();
    let attack = || {
        serde_json::from_str::<Message>(data).ok().filter(|inner| inner.kind == "garbage")?;
        let attack: Attack = serde_json::from_str(data).ok()?;
        Some(Attack { number: cid.unwrap_or(attack.number), ..attack })
    };
    match &*kind {
        "ige" => read_message(data),
        "interaction" => attack().map(Happening::Announced),
        "interaction_confirm" => attack().map(Happening::Confirmed),
        "target" => {
            Some(Happening::Target(serde_json::from_str::<Targets>(data).ok()?.targets.pop()))
        }
        _ => None,
    }
}
