//! The history in IndexedDB: each game's record in one store, and its replay in another, by id.

use gloo_utils::window;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode,
};

use crate::formats::StoredGame;
use crate::ui::Entry;
use crate::web::JsResult;

const NAME: &str = "fourfall";
const VERSION: u32 = 1;
const RECORDS: &str = "records";
const REPLAYS: &str = "replays";
/// Among the replays, the key of the list of those that have no record, latest first.
const OPENED: &str = "opened";
const MOST_OPENED: usize = 8;
/// So many games are read or written before the page gets its turn.
const BATCH: usize = 200;

#[wasm_bindgen]
extern "C" {
    /// Absent on a page that is not served securely.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> JsResult<Promise>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persisted() -> JsResult<Promise>;
}

async fn result(request: &IdbRequest) -> JsResult<JsValue> {
    let settled = Promise::new(&mut |done, failed| {
        request.set_onsuccess(Some(&done));
        request.set_onerror(Some(&failed));
    });
    JsFuture::from(settled).await?;
    request.result()
}

/// Each transaction has a connection of its own, so none outlives it to block a later release.
async fn begin(mode: IdbTransactionMode) -> JsResult<IdbTransaction> {
    let factory = window().indexed_db()?.ok_or("no IndexedDB")?;
    let opening = factory.open_with_u32(NAME, VERSION)?;
    let create = Closure::<dyn Fn(web_sys::Event)>::new(|event: web_sys::Event| {
        if let Some(Ok(database)) =
            event.target().map(|request| request.unchecked_into::<IdbRequest>().result())
        {
            _ = [RECORDS, REPLAYS]
                .map(|name| database.unchecked_ref::<IdbDatabase>().create_object_store(name));
        }
    });
    opening.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
    let database: IdbDatabase = result(&opening).await?.unchecked_into();
    let transaction = database.transaction_with_str_sequence_and_mode(
        &Array::of2(&RECORDS.into(), &REPLAYS.into()),
        mode,
    );
    database.close();
    transaction
}

async fn store(name: &str) -> JsResult<IdbObjectStore> {
    begin(IdbTransactionMode::Readonly).await?.object_store(name)
}

/// Every record, one to a line.
pub(super) async fn records() -> JsResult<String> {
    Ok(result(&store(RECORDS).await?.get_all()?).await?.unchecked_into::<Array>().join("\n").into())
}

pub(super) async fn replay(id: &str) -> JsResult<Option<String>> {
    Ok(result(&store(REPLAYS).await?.get(&id.into())?).await?.as_string())
}

/// Every replay, in the order of their ids.
pub(super) async fn replays() -> JsResult<Vec<Entry>> {
    let store = store(REPLAYS).await?;
    let mut entries = Vec::new();
    let mut range = JsValue::UNDEFINED;
    loop {
        let ids = store.get_all_keys_with_key_and_limit(&range, BATCH as u32)?;
        let texts: Array = result(&store.get_all_with_key_and_limit(&range, BATCH as u32)?)
            .await?
            .unchecked_into();
        let ids: Array = ids.result()?.unchecked_into();
        if ids.length() == 0 {
            return Ok(entries);
        }
        range = IdbKeyRange::lower_bound_with_open(&ids.at(-1), true)?.into();
        let entry = |(id, text): (JsValue, JsValue)| {
            Some(Entry { key: id.as_string()?, text: text.as_string()? })
        };
        entries.extend(ids.into_iter().zip(texts).filter_map(entry));
    }
}

/// Changes that are made whole, or not at all.
struct Change {
    transaction: IdbTransaction,
    settled: JsFuture,
}

impl Change {
    async fn begin() -> JsResult<Self> {
        let transaction = begin(IdbTransactionMode::Readwrite).await?;
        let settled = Promise::new(&mut |done, failed| {
            transaction.set_oncomplete(Some(&done));
            transaction.set_onabort(Some(&failed));
        });
        Ok(Self { transaction, settled: settled.into() })
    }

    async fn replay(&self, id: &str) -> JsResult<String> {
        let request = self.transaction.object_store(REPLAYS)?.get(&id.into())?;
        Ok(result(&request).await?.as_string().unwrap_or_default())
    }

    fn put(&self, store: &str, id: &str, text: &str) -> JsResult<IdbRequest> {
        self.transaction.object_store(store)?.put_with_key(&text.into(), &id.into())
    }

    fn delete(&self, store: &str, id: &str) -> JsResult {
        self.transaction.object_store(store)?.delete(&id.into()).map(drop)
    }

    async fn put_games(&self, games: &[StoredGame]) -> JsResult {
        for (count, StoredGame { record, replay }) in (1_usize..).zip(games) {
            self.put(RECORDS, &record.id, &record.line())?;
            let request = self.put(REPLAYS, &record.id, replay)?;
            if count.is_multiple_of(BATCH) {
                result(&request).await?;
            }
        }
        Ok(())
    }
}

/// Stores all of some games, or none.
pub(super) async fn keep(games: &[StoredGame]) -> JsResult {
    let change = Change::begin().await?;
    if change.put_games(games).await.is_err() {
        _ = change.transaction.abort();
    }
    change.settled.await.map(drop)
}

/// Deletes a game, and gives the replay that it had.
pub(super) async fn delete(id: &str) -> JsResult<String> {
    let change = Change::begin().await?;
    let replay = change.replay(id).await?;
    change.delete(RECORDS, id)?;
    change.delete(REPLAYS, id)?;
    change.settled.await.map(|_| replay)
}

/// Stores a replay that has no record, in place of the oldest such if there are too many.
pub(super) async fn keep_opened(Entry { key, text }: Entry) -> JsResult {
    let change = Change::begin().await?;
    let listed = change.replay(OPENED).await?;
    let mut ids: Vec<&str> = listed.split_whitespace().filter(|id| *id != key).collect();
    ids.insert(0, &key);
    for oldest in ids.drain(ids.len().min(MOST_OPENED)..) {
        change.delete(REPLAYS, oldest)?;
    }
    change.put(REPLAYS, &key, &text)?;
    change.put(REPLAYS, OPENED, &ids.join(" "))?;
    change.settled.await.map(drop)
}

/// Whether the browser will keep the history until the player clears it. To ask for that may show a prompt.
pub(super) async fn is_persistent(may_ask: bool) -> bool {
    let Ok(answer) = (if may_ask { persist() } else { persisted() }) else { return false };
    JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy())
}
