// The service worker. Each release has one cache, filled completely before it is
// used, so old and new files never mix.
// The build prepends the definition of settings to this file.
const { base, version, files, pages, extras, program, interpreter } = settings;
// The base is in the name because other sites, and other copies of this one, may share the origin.
const family = "retrograde " + base + " ";
const release = family + version;
const patience = 10_000; // how long to wait for the optional files, in milliseconds

async function fetchWhole(path, cache) {
  const response = await fetch(base + path, { cache });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

const holds = (cache, path) => cache.match(base + path, { ignoreVary: true });
const store = async (cache, path) => (await holds(cache, path)) ||
  cache.put(base + path, await fetchWhole(path, "force-cache"));

// Either the plain or the gzipped copy of a program will do, and the page has usually cached one already.
async function storeProgram(cache, { plain, download }) {
  if (await holds(cache, plain)) return;
  await store(cache, download).catch(() => store(cache, plain));
}

async function storePage(cache, path) {
  const response = await fetchWhole(path, "no-cache");
  const html = await response.text();
  if (!html.includes(version)) throw new Error(`${path} is from another release`);
  await cache.put(base + path, new Response(html, { headers: response.headers }));
}

const earlierReleases = async () => (await caches.keys()).filter((name) => name.startsWith(family) && name !== release);

async function hadInterpreter() {
  const stored = await Promise.all((await earlierReleases()).map(async (name) => (await caches.open(name)).keys()));
  return stored.flat().some(({ url }) => url.includes("/interpreter."));
}

async function install() {
  const cache = await caches.open(release);
  await Promise.all([storeProgram(cache, program), ...files.map((path) => store(cache, path)),
    ...pages.map((path) => storePage(cache, path))]);
  // The site works without these.
  const optional = Promise.allSettled([
    ...extras.map((path) => (path.endsWith(".html") ? storePage : store)(cache, path)),
    // The base path without its last slash is outside the service worker's scope. Fetching it once makes the
    // browser cache the host's redirect, so that it works offline too.
    base !== "/" && fetch(base.slice(0, -1)),
  ]);
  await Promise.race([optional, new Promise((resolve) => setTimeout(resolve, patience))]);
  if (await hadInterpreter()) await storeProgram(cache, interpreter).catch(() => {});
}

async function activate() {
  await Promise.all((await earlierReleases()).map((name) => caches.delete(name)));
  await clients.claim();
}

const stored = (path) => caches.match(base + path, { cacheName: release, ignoreVary: true }).catch(() => undefined);

async function navigate(request, path) {
  const page = path.replace(/index\.html$/, "").replace(/([^/])$/, "$1/");
  return (await stored(page)) || fetch(request).catch(async () => (await stored("404.html")) || Response.error());
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(event.data === "claim" ? clients.claim() : skipWaiting()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  // The pages' links escape apostrophes and round brackets, but base does not.
  const pathname = url.pathname.replace(/%2[789]/g, decodeURIComponent);
  if (request.method !== "GET" || url.origin !== location.origin || !pathname.startsWith(base)) return;
  const path = pathname.slice(base.length);
  if (request.mode === "navigate") {
    event.respondWith(navigate(request, path));
  } else if (path.startsWith("assets/") && request.cache !== "reload") {
    event.respondWith(stored(path).then((response) => response || fetch(request)));
  }
});
