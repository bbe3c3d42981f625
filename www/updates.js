// Registers the service worker, and moves to a new release, but only from the home screen.

const root = document.documentElement;
// A change of address has Chromium fetch the icon again through the old worker, and a worker that
// is asked to make way while it is answering stays for minutes.
const QUIET_MS = 1000;

/** @param {ServiceWorkerContainer} workers */
async function followReleases(workers) {
  // The first worker to take control brings no new release, only the one already running.
  let isControlled = workers.controller !== null;
  let isOutdated = false;
  const registration = await workers.register("service-worker.js");

  // With no screen at all the game failed to start, and a new release may be the cure.
  const isIdle = () => (root.dataset.screen ?? "home") === "home";
  let timer = 0;
  const moveOnIfIdle = () => {
    if (isIdle() && isOutdated) location.reload();
    clearTimeout(timer);
    timer = setTimeout(() => isIdle() && registration.waiting?.postMessage("take-over"), QUIET_MS);
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", moveOnIfIdle);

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

/** Resolves once the game has started or failed, so that caching never competes with it. */
function started() {
  return new Promise((resolve) => {
    if (root.dataset.screen) resolve(undefined);
    new MutationObserver(resolve).observe(root, { attributeFilter: ["data-screen"] });
    setTimeout(resolve, 10_000);
  });
}

// Only a built site names its release; `trunk serve` does not, and so gets no worker.
if (document.querySelector("meta[name=release]")) {
  started()
    .then(() => followReleases(navigator.serviceWorker))
    .catch((error) => console.info("Offline play is not available:", error));
}
