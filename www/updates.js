// Chooses the moment to start releases.js, which a first game does not wait for.

const root = document.documentElement;
const LINGER_MS = 1500;

/** Whether the page was reloaded, and has not been used since. The player may have been told that this updates it. */
let isJustReloaded = performance.getEntriesByType("navigation").some((entry) => entry.toJSON().type === "reload");
for (const name of ["keydown", "pointerdown", "gamepadconnected"]) addEventListener(name, () => (isJustReloaded = false));

/**
 * Resolves once the player has lingered on a screen, so that fetching the whole release never
 * competes with the start of a first game.
 */
function settled() {
  return new Promise((resolve) => {
    // With no screen at all the game failed to start.
    let timer = setTimeout(resolve, 10_000);
    const look = () => {
      const { screen } = root.dataset;
      if (!screen) return;
      clearTimeout(timer);
      if (screen !== "countdown") timer = setTimeout(resolve, LINGER_MS);
    };
    new MutationObserver(look).observe(root, { attributeFilter: ["data-screen"] });
    look();
  });
}

function start() {
  import("./releases.js")
    .then(({ followReleases }) => followReleases(() => isJustReloaded))
    .catch((error) => console.info("Offline play is not available:", error));
}

// Only a built site names its release; `trunk serve` does not, and so gets no worker.
// Nor does a frame in someone else's page, whose visitors did not ask for the whole game.
const isEmbedded = location.hash.startsWith("#/embed/");
if (!isEmbedded && document.querySelector("meta[name=release]") && "serviceWorker" in navigator) {
  navigator.serviceWorker.ready.then(() => root.toggleAttribute("data-offline", true));
  if (isJustReloaded && navigator.serviceWorker.controller) start();
  else settled().then(start);
}
