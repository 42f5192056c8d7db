// Keeps a copy of the app, so that it opens with no network. The build fills in these two.
declare const APP_FILES: readonly string[];
declare const APP_BUILD: string;

// The little of a service worker's types that is needed, since they clash with the DOM's.
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

interface WorkerScope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
}

const worker = self as unknown as WorkerScope;
const { scope } = worker.registration;
/** One host may hold several copies of the app, each under its own path. */
const CACHE_PREFIX = `gridcade ${scope} `;
const CACHE = CACHE_PREFIX + APP_BUILD;

worker.addEventListener("install", (event) => {
  const requests = APP_FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderBuilds().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  const file = path === "" || path === "index.html" ? "./" : path;
  if (file.startsWith("assets/")) event.respondWith(storedOrFetched(request));
  else if (APP_FILES.includes(file)) event.respondWith(fetchedOrStored(request, file));
});

async function dropOlderBuilds(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

/** For files whose names change with their contents. */
async function storedOrFetched(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  const stored = await cache.match(request, { ignoreVary: true });
  if (stored) return stored;
  const response = await fetch(request);
  // With no room for a copy, the file still serves this once.
  if (response.ok) cache.put(request, response.clone()).catch(() => {});
  return response;
}

async function fetchedOrStored(request: Request, file: string): Promise<Response> {
  try {
    return await fetch(request);
  } catch {
    return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? Response.error();
  }
}
