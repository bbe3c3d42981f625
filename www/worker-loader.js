// Starts the WebAssembly module that has this worker's name. Trunk's own loader hides a failure to load.

const moduleName = self.name || "worker";
importScripts(`${moduleName}.js`);

/** The messages that come before the module listens. */
const early = /** @type {unknown[]} */ ([]);
onmessage = ({ data }) => early.push(data);

// @ts-expect-error That script declares it.
wasm_bindgen({ module_or_path: `${moduleName}_bg.wasm` }).then(
  () => {
    onmessage = null;
    for (const data of early.splice(0)) dispatchEvent(new MessageEvent("message", { data }));
  },
  () => postMessage(null),
);
