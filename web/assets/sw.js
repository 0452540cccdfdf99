// The service worker. Each release has one cache, filled completely before it is
// used, so old and new files never mix.
const { base, version, files, pages, programs } = settings; // the build puts these first
// The base is in the name because other sites, and other copies of this one, may share the origin.
const family = "retrograde " + base + " ";
const release = family + version;

async function fetchWhole(path, cache) {
  const response = await fetch(base + path, { cache });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

async function install() {
  const cache = await caches.open(release);
  await Promise.all([
    // The page has already stored the WebAssembly that it downloaded.
    ...files.map(async (path) => (await cache.match(base + path, { ignoreVary: true })) || cache.put(base + path, await fetchWhole(path, "force-cache"))),
    ...pages.map(async (path) => {
      const response = await fetchWhole(path, "no-cache");
      const html = await response.text();
      if (!html.includes(version)) throw new Error(`${path} is from another release`);
      await cache.put(base + path, new Response(html, { headers: response.headers }));
    }),
  ]);
  await carryPrograms();
}

// Whoever had the interpreter offline keeps it through an update, if it can be fetched now.
async function carryPrograms() {
  for (const name of (await caches.keys()).filter((name) => name.startsWith(family) && name !== release)) {
    const kept = (await (await caches.open(name)).keys()).map((request) => unhashed(request.url));
    const wanted = [...new Set(programs)].filter((path) => !files.includes(path) && kept.includes(unhashed(location.origin + base + path)));
    const cache = await caches.open(release);
    await Promise.allSettled(wanted.map(async (path) => cache.put(base + path, await fetchWhole(path, "force-cache"))));
  }
}

const unhashed = (url) => url.replace(/\.[0-9a-f]+\.wasm/, ".wasm");

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(family) && name !== release);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await clients.claim();
}

const stored = (path) => caches.match(base + path, { cacheName: release, ignoreVary: true }).catch(() => undefined);

async function navigate(request, path) {
  const page = path.replace(/index\.html$/, "").replace(/([^/])$/, "$1/");
  return (await stored(page)) || fetch(request).catch(async () => (await stored("404.html")) || Response.error());
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || url.origin !== location.origin || !url.pathname.startsWith(base)) return;
  const path = url.pathname.slice(base.length);
  if (request.mode === "navigate") {
    event.respondWith(navigate(request, path));
  } else if ([...files, ...programs].includes(path) && request.cache !== "reload") {
    event.respondWith(stored(path).then((response) => response || fetch(request)));
  }
});
