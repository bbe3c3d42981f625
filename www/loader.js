// Starts the WebAssembly module, and shows a plain message if it cannot start or later stops.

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

async function start() {
  // Trunk writes the module's hashed file names here; see `pattern_script` in Trunk.toml.
  const files = document.getElementById("module")?.dataset;
  const glue = new URL(files?.js ?? "", document.baseURI).href;
  addEventListener("fourfall-fault", () => showFault("crash"));
  addEventListener("error", (event) => {
    if (event.filename === glue || event.error instanceof WebAssembly.RuntimeError) showFault("crash");
  });
  const { default: init } = await import(glue);
  await init({ module_or_path: files?.wasm });
}

if (typeof WebAssembly === "object") {
  start().catch((error) => {
    console.error(error);
    showFault(error instanceof WebAssembly.CompileError ? "wasm" : "load");
  });
} else {
  showFault("wasm");
}
