/** Long enough for the first page to have the network to itself. */
const HEAD_START_MS = 2000;

/** Browsers allow a service worker only over HTTPS or on loopback. Elsewhere the app needs its host. */
export function keepForOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  setTimeout(() => {
    navigator.serviceWorker.register("service-worker.js").catch((error: unknown) => {
      console.warn("gridcade will not work offline:", error);
    });
  }, HEAD_START_MS);
}
