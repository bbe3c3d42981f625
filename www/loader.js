// Paints the home screen, starts the WebAssembly module, and shows a plain message if that fails.

import { translate } from "./early-texts.js";

/** @typedef {"wasm" | "load" | "damaged" | "crash"} Cause */

/** @param {Cause} cause */
function showFault(cause) {
  const fault = document.getElementById("fault");
  if (!fault?.hidden) return;
  document.getElementById("screen")?.setAttribute("hidden", "");
  fault.hidden = false;
  for (const part of fault.querySelectorAll("p")) part.hidden = part.dataset.text !== `fault.${cause}`;
  const reload = fault.querySelector("button");
  reload?.addEventListener("click", () => location.reload());
  reload?.focus();
  translate(fault);
}

/** Shows a copy of the home screen, which the module removes. Its buttons only change the address. */
async function paintHome() {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("first-paint"));
  const home = /** @type {HTMLElement} */ (template.content.firstElementChild);
  await translate(home);
  if ("tetris" in window) return;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) home.querySelector("canvas")?.remove();
  // The site's policy allows a style from a script, but none in markup.
  for (const card of home.querySelectorAll("div")) card.style.cssText = card.dataset.style ?? "";
  home.toggleAttribute("data-first-paint");
  home.addEventListener("click", (event) => {
    const action = /** @type {Element} */ (event.target).closest("[data-do^='go:']")?.getAttribute("data-do");
    if (!action) return;
    home.setAttribute("aria-busy", "true");
    location.hash = action.slice("go:".length);
  });
  document.getElementById("screen")?.append(home);
  if (document.getElementById("fault")?.hidden) home.querySelector("button")?.focus();
}

async function startModule() {
  // Trunk writes the hashed file names here; see `pattern_script` in Trunk.toml.
  const { js = "", wasm = "" } = document.getElementById("module")?.dataset ?? {};
  const glue = new URL(js, document.baseURI).href;
  addEventListener("error", (event) => {
    if (event.filename === glue || event.error instanceof WebAssembly.RuntimeError) showFault("crash");
  });
  const [{ default: init }, module] = await Promise.all([importGlue(glue), fetchModule(wasm).then(WebAssembly.compile)]);
  await init({ module_or_path: module });
}

class DamagedFile extends Error {}

/**
 * A script that fails cannot be imported again, but the next visit need not find it in the cache.
 * @param {string} file
 */
function importGlue(file) {
  return import(file).catch(async (error) => {
    const { ok } = await fetch(file, { cache: "reload" });
    throw ok ? new DamagedFile(file, { cause: error }) : error;
  });
}

/**
 * The module's bytes, checked against their hash. A bad copy in the browser's cache gets replaced.
 * @param {string} file
 */
async function fetchModule(file) {
  const integrity = document.querySelector("meta[name=release]")?.getAttribute("data-module") ?? "";
  const response = await fetch(file, { integrity })
    .catch(() => fetch(file, { integrity, cache: "reload" }))
    .catch(async (error) => {
      // A wrong hash fails just as a lost connection does.
      throw (await fetch(file, { method: "HEAD" })).ok ? new DamagedFile(file) : error;
    });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response.arrayBuffer();
}

/**
 * @param {unknown} error
 * @returns {Cause}
 */
function causeOf(error) {
  if (error instanceof DamagedFile) return "damaged";
  return error instanceof WebAssembly.CompileError ? "wasm" : "load";
}

document.getElementById("unloaded")?.remove();
if (typeof WebAssembly === "object") {
  addEventListener("fourfall-fault", () => showFault("crash"));
  if (/^#?\/?$/.test(location.hash)) paintHome();
  startModule().catch((error) => {
    console.error(error);
    showFault(causeOf(error));
  });
} else {
  showFault("wasm");
}
