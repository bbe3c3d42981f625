// Starts the bot's WebAssembly module in its worker. Trunk's own loader hides a failure to load.

importScripts("worker.js");

// @ts-expect-error worker.js declares it.
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch(() => postMessage(null));
