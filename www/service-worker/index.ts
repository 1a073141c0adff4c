// Serves one build, whole, from a cache. A newer build waits until the user asks for it or every
// tab has closed, so a page never mixes old and new files.

declare const self: ServiceWorkerGlobalScope;
/** Put in front of this script by the build: each file with its hash, and the page's scripts. */
declare const BUILD: { id: string; files: [string, string][]; entries: string[] };

// Copies of the site in other folders of the same origin have caches of their own.
const PREFIX = `gridtrace ${self.registration.scope} `;
const CACHE = PREFIX + BUILD.id;

/** Other projects are served at the same address of this machine on other days. */
const IS_LOCAL = /^((.+\.)?localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
const LOCAL_PATIENCE_MS = 1000;
/** Python and the editor are many times the size of all the rest, so they wait for a first Run. */
const FOR_MY_CODE = /assets\/(my-code|pyodide|python_stdlib)/;

/** Hosts add to a page, minify it and recompress icons, so only `assets/` is checked by hash. */
async function download(file: string, hash: string): Promise<Response> {
  const isPage = file === "index.html";
  const integrity = file.startsWith("assets/") ? hash : "";
  // Some hosts redirect index.html to its folder, and a redirect cannot answer a navigation.
  const cache = FOR_MY_CODE.test(file) ? "force-cache" : "no-cache";
  const response = await fetch(isPage ? "./" : file, { integrity, cache });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  if (isPage) {
    const page = await response.clone().text();
    if (!BUILD.entries.every((entry) => page.includes(entry))) throw new Error("another build");
  }
  return response;
}

/** This fails, and is tried again later, if the site changes halfway. */
async function store(withMyCode: boolean): Promise<void> {
  const cache = await caches.open(CACHE);
  const keep = async ([file, hash]: [string, string]): Promise<void> => {
    const isLarge = FOR_MY_CODE.test(file);
    if ((isLarge && !withMyCode) || (await cache.match(file))) return;
    // A hash in the name means that an earlier build's copy is the same file.
    const earlier = isLarge && (await caches.match(file));
    await cache.put(file, earlier || (await download(file, hash)));
  };
  await Promise.all(BUILD.files.map(keep));
}

/** Whoever had Python offline keeps it through an update. */
async function install(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  await store(kept.flat().some(({ url }) => FOR_MY_CODE.test(url)));
}

async function forget(kept?: string): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== kept);
  await Promise.all(names.map((name) => caches.delete(name)));
}

async function takeOver(): Promise<void> {
  await forget(CACHE);
  await self.clients.claim();
}

/** Whether a server answers here with something else. With no server, the app works offline. */
async function isReplaced(): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(LOCAL_PATIENCE_MS);
    const response = await fetch("./", { cache: "no-store", redirect: "manual", signal });
    return !(await response.text()).includes("<title>Gridtrace");
  } catch {
    return false;
  }
}

async function answer(request: Request): Promise<Response> {
  // Saved games are not in the cache, and wait for Gridtrace to be served here again.
  if (IS_LOCAL && request.mode === "navigate" && (await isReplaced()))
    await Promise.all([self.registration.unregister(), forget()]);
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("message", (event) =>
  event.waitUntil(event.data === "keep Python" ? store(true) : self.skipWaiting()),
);
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

export {};
