//! The history in IndexedDB: each game's record in one store, and its replay in another, by id.

use gloo_utils::window;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode};

use crate::formats::StoredGame;
use crate::ui::Entry;
use crate::web::{JsResult, ignore};

const NAME: &str = "fourfall";
const VERSION: u32 = 1;
const RECORDS: &str = "records";
const REPLAYS: &str = "replays";

#[wasm_bindgen]
extern "C" {
    /// Absent on a page that is not served securely.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> JsResult<Promise>;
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
    let ids = store.get_all_keys()?;
    let texts: Array = result(&store.get_all()?).await?.unchecked_into();
    let pairs = ids.result()?.unchecked_into::<Array>().into_iter().zip(texts);
    Ok(pairs
        .filter_map(|(id, text)| Some(Entry { key: id.as_string()?, text: text.as_string()? }))
        .collect())
}

/// Stores all of some games, or none.
pub(super) async fn keep(games: &[StoredGame]) -> JsResult {
    let transaction = begin(IdbTransactionMode::Readwrite).await?;
    let settled = Promise::new(&mut |done, failed| {
        transaction.set_oncomplete(Some(&done));
        transaction.set_onabort(Some(&failed));
    });
    let put = |name, id: &str, text: &str| {
        transaction.object_store(name)?.put_with_key(&text.into(), &id.into())
    };
    let written = games.iter().try_for_each(|StoredGame { record, replay }| {
        put(RECORDS, &record.id, &record.line())
            .and_then(|_| put(REPLAYS, &record.id, replay))
            .map(drop)
    });
    if written.is_err() {
        _ = transaction.abort();
    }
    JsFuture::from(settled).await.map(drop)
}

/// Asks the browser never to clear the history to make room.
pub(super) fn ask_to_persist() {
    persist().into_iter().for_each(ignore);
}
