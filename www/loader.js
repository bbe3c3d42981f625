// Starts the WebAssembly modules, and shows a plain message if one cannot start or later stops.

/** The files in www/screens/more, which only the full module needs. */
const MORE_SCREENS = ["board", "online", "records", "review", "versus", "viewer"];

/** @typedef {"wasm" | "load" | "crash"} Cause */

/**
 * The browser's own language's texts, if there is a translation. The module cannot be asked.
 * @returns {Promise<Record<string, string>>}
 */
async function texts() {
  const chosen = document.documentElement.dataset.screen && document.documentElement.lang;
  const [language] = (chosen || navigator.language).split("-");
  try {
    return await (await fetch(`lang/${language}.json`)).json();
  } catch {
    return {};
  }
}

/** @param {Cause} cause */
async function showFault(cause) {
  const fault = document.getElementById("fault");
  if (!fault?.hidden) return;
  document.getElementById("screen")?.setAttribute("hidden", "");
  fault.hidden = false;
  const parts = [...fault.querySelectorAll("[data-fault]")];
  for (const part of parts) {
    part.toggleAttribute("hidden", part.matches(`p:not([data-fault=${cause}])`));
  }
  const reload = fault.querySelector("button");
  reload?.addEventListener("click", () => location.reload());
  reload?.focus();
  const translated = await texts();
  for (const part of parts) {
    part.textContent = translated[`fault.${part.getAttribute("data-fault")}`] ?? part.textContent;
  }
}

/** @param {string} file */
async function download(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response;
}

/**
 * Fetches a module and its glue, and returns the function that starts it.
 * @param {string} js
 * @param {string} wasm
 * @returns {Promise<() => Promise<unknown>>}
 */
async function load(js, wasm) {
  const glue = new URL(js, document.baseURI).href;
  addEventListener("error", (event) => {
    if (event.filename === glue || event.error instanceof WebAssembly.RuntimeError) showFault("crash");
  });
  const compiling = download(wasm).then(async (response) => WebAssembly.compile(await response.arrayBuffer()));
  const [{ default: init }, module] = await Promise.all([import(glue), compiling]);
  return () => init({ module_or_path: module });
}

/** @param {unknown} error */
function showLoadFault(error) {
  console.error(error);
  showFault(error instanceof WebAssembly.CompileError ? "wasm" : "load");
}

/** @param {Element} sheet */
function enable(sheet) {
  return new Promise((resolve, reject) => {
    sheet.addEventListener("load", resolve);
    sheet.addEventListener("error", reject);
    sheet.removeAttribute("disabled");
  });
}

/** Trunk puts no hash in these names, so the release keeps them apart in the browser's cache. */
async function loadFull() {
  const release = document.querySelector("meta[name=release]")?.getAttribute("content") ?? "";
  const screens = MORE_SCREENS.map(async (name) => {
    document.body.insertAdjacentHTML("beforeend", await (await download(`screens/${name}.html?${release}`)).text());
  });
  const sheets = [...document.querySelectorAll("link[disabled]")].map(enable);
  const [start] = await Promise.all([load(`full.js?${release}`, `full_bg.wasm?${release}`), ...screens, ...sheets]);
  return start;
}

function loadFirst() {
  // Only a shortcut: at these addresses the first module would ask for the full one at once.
  if (/^#\/(replay|versus|records|online|invite|room|review|board|drill)/.test(location.hash)) return loadFull();
  // Trunk writes the hashed file names here; see `pattern_script` in Trunk.toml.
  const files = document.getElementById("module")?.dataset;
  return load(files?.js ?? "", files?.wasm ?? "");
}

/** @type {ReturnType<typeof load> | undefined} */
let loadingFull;
let hasHandedOver = false;

/** Puts the full module in the first one's place, unless the player has stopped waiting for it. */
async function handOver() {
  loadingFull ??= loadFull();
  const isAwaited = () => !hasHandedOver && document.documentElement.dataset.screen === "loading";
  try {
    const start = await loadingFull;
    if (!isAwaited()) return;
    hasHandedOver = true;
    dispatchEvent(new Event("fourfall-hand-over"));
    await start();
  } catch (error) {
    if (hasHandedOver || isAwaited()) showLoadFault(error);
  }
}

if (typeof WebAssembly === "object") {
  addEventListener("fourfall-fault", () => showFault("crash"));
  addEventListener("fourfall-extras", handOver);
  loadFirst()
    .then((start) => start())
    .catch(showLoadFault);
} else {
  showFault("wasm");
}
