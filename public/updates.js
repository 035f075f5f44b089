// Installs the service worker, and offers a reload when a new version is ready.
addEventListener("load", async () => {
  const container = navigator.serviceWorker;
  // Where service workers are missing or refused, the game simply needs the network.
  const registration = await container?.register("service-worker.js").catch(() => undefined);
  const offer = document.getElementById("update");
  if (!registration || !offer) return;

  container.controller?.postMessage({ build: document.querySelector("meta[name=build]")?.getAttribute("content") });

  let isControlled = Boolean(container.controller);
  let wantsReload = false;
  const offerIfWaiting = () => {
    if (registration.waiting && container.controller) offer.hidden = false;
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerIfWaiting();

  container.addEventListener("controllerchange", () => {
    if (wantsReload) location.reload();
    // Another tab took the update. This one is not reloaded under the player's hands.
    else if (isControlled) offer.hidden = false;
    isControlled = true;
  });
  offer.querySelector("button")?.addEventListener("click", () => {
    wantsReload = true;
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
    // A still newer build can displace the waiting one, which then never takes over.
    setTimeout(() => location.reload(), 3000);
  });
  // An installed app may stay open for days.
  document.addEventListener("visibilitychange", () => registration.update().catch(() => undefined));
});
