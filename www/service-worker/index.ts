// Serves one build, whole, from a cache. A newer build waits until the user asks for it or every
// tab has closed, so a page never mixes old and new files.

declare const self: ServiceWorkerGlobalScope;
/** Put in front of this script by the build: each file with its hash. */
declare const BUILD: { id: string; files: [string, string][] };

// Copies of the site in other folders of the same origin have caches of their own.
const PREFIX = `gridtrace ${self.registration.scope} `;
const CACHE = PREFIX + BUILD.id;

async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  // The hashes make this fail, and be tried again later, if the site changes halfway.
  await Promise.all(
    BUILD.files.map(async ([file, integrity]) => {
      // Some hosts redirect index.html to its folder, and a redirect cannot answer a navigation.
      const address = file === "index.html" ? "./" : file;
      await cache.put(file, await fetch(address, { integrity, cache: "no-cache" }));
    }),
  );
}

async function takeOver(): Promise<void> {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", () => void self.skipWaiting());
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

export {};
