// Starts the worker's WebAssembly module. Trunk's own loader hides a failure to load.

importScripts("worker.js");

/** The messages that come before the module listens. */
const early = /** @type {unknown[]} */ ([]);
onmessage = ({ data }) => early.push(data);

// @ts-expect-error worker.js declares it.
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).then(
  () => {
    onmessage = null;
    for (const data of early.splice(0)) dispatchEvent(new MessageEvent("message", { data }));
  },
  () => postMessage(null),
);
