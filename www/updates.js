// Registers the service worker, and moves to a new release: from the home screen, or when the player reloads.

const root = document.documentElement;
// A change of address has Chromium fetch the icon again through the old worker, and a worker that
// is asked to make way while it is answering stays for minutes.
const QUIET_MS = 1000;
const LINGER_MS = 1500;
const RETRY_MS = 30_000;

/** Whether the page was reloaded, and has not been used since. The player may have been told that this updates it. */
let isJustReloaded = performance.getEntriesByType("navigation").some((entry) => entry.toJSON().type === "reload");
for (const name of ["keydown", "pointerdown", "gamepadconnected"]) addEventListener(name, () => (isJustReloaded = false));

/** With no screen at all the game failed to start, and a new release may be the cure. */
const isIdle = () => ["home", "problem"].includes(root.dataset.screen ?? "home");

/** @param {ServiceWorkerContainer} workers */
async function followReleases(workers) {
  // The first worker to take control brings no new release, only the one already running.
  let isControlled = workers.controller !== null;
  let isOutdated = false;
  const registration = await workers.register("service-worker.js");

  let timer = 0;
  const moveOnIfIdle = () => {
    if (isOutdated && (isIdle() || isJustReloaded)) location.reload();
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (isJustReloaded) registration.waiting?.postMessage("take-over-now");
      else if (isIdle()) registration.waiting?.postMessage("take-over");
    }, QUIET_MS);
  };
  const watchInstall = () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      // A first install that fails, as on a damaged file, leaves nothing that could be updated.
      if (worker.state === "redundant" && !registration.active) setTimeout(start, RETRY_MS);
      moveOnIfIdle();
    });
  };

  workers.addEventListener("controllerchange", () => {
    isOutdated = isControlled;
    isControlled = true;
    moveOnIfIdle();
  });
  registration.addEventListener("updatefound", watchInstall);
  new MutationObserver(moveOnIfIdle).observe(root, { attributeFilter: ["data-screen"] });
  // An installed game can stay open for weeks without a navigation to prompt a check.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().then(moveOnIfIdle, () => {});
  });
  watchInstall();
  moveOnIfIdle();
}

/**
 * Resolves once play has begun, or the player has lingered on another screen, so that fetching the
 * whole release never competes with a first game.
 */
function settled() {
  return new Promise((resolve) => {
    // With no screen at all the game failed to start.
    let timer = setTimeout(resolve, 10_000);
    const look = () => {
      const { screen } = root.dataset;
      if (!screen) return;
      clearTimeout(timer);
      if (screen === "playing") resolve(undefined);
      else if (screen !== "countdown") timer = setTimeout(resolve, LINGER_MS);
    };
    new MutationObserver(look).observe(root, { attributeFilter: ["data-screen"] });
    look();
  });
}

function start() {
  followReleases(navigator.serviceWorker).catch((error) => console.info("Offline play is not available:", error));
}

// Only a built site names its release; `trunk serve` does not, and so gets no worker.
// Nor does a frame in someone else's page, whose visitors did not ask for the whole game.
const isEmbedded = location.hash.startsWith("#/embed/");
if (!isEmbedded && document.querySelector("meta[name=release]") && "serviceWorker" in navigator) {
  navigator.serviceWorker.ready.then(() => root.toggleAttribute("data-offline", true));
  if (isJustReloaded && navigator.serviceWorker.controller) start();
  else settled().then(start);
}
