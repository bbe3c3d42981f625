// Registers the service worker, and moves to a new release: from the home screen, or when the player reloads.

const root = document.documentElement;
// A change of address has Chromium fetch the icon again through the old worker, and a worker that
// is asked to make way while it is answering stays for minutes.
const QUIET_MS = 1000;
const RETRY_MS = 30_000;

/** With no screen at all the game failed to start, and a new release may be the cure. */
const isIdle = () => ["home", "problem"].includes(root.dataset.screen ?? "home");

/** @param {() => boolean} isJustReloaded */
export async function followReleases(isJustReloaded) {
  const workers = navigator.serviceWorker;
  // The first worker to take control brings no new release, only the one already running.
  let isControlled = workers.controller !== null;
  let isOutdated = false;
  const registration = await workers.register("service-worker.js");

  let timer = 0;
  const moveOnIfIdle = () => {
    if (isOutdated && (isIdle() || isJustReloaded())) location.reload();
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (isJustReloaded()) registration.waiting?.postMessage("take-over-now");
      else if (isIdle()) registration.waiting?.postMessage("take-over");
    }, QUIET_MS);
  };
  const retry = () => followReleases(isJustReloaded).catch(console.info);
  const watchInstall = () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      // A first install that fails, as on a damaged file, leaves nothing that could be updated.
      if (worker.state === "redundant" && !registration.active) setTimeout(retry, RETRY_MS);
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
