
// Starts the page, and does what Go cannot: before it runs, and after it has crashed.
(() => {
  const root = document.documentElement;
  const site = root.dataset;
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  let becameReady;
  const firstFrame = new Promise((resolve) => (becameReady = resolve));
  const running = new AbortController(); // removes Go's event listeners if Go stops
  const release = `retrograde ${site.base} ${site.version}`; // the name of the service worker's cache
  const programs = JSON.parse(site.programs);
  const modules = {}, loads = {}; // by the programs' names: each compiled program, and the promise of it
  const handoverKey = `retrograde-handover ${site.base}`;
  const { restored, backUp } = startBackup(site.base);
  let own, stopped, early; // own names the program that draws this page

  // The HTML holds a "could not start" notice, in case this script fails to load or parse. It has run, so remove that.
  root.setAttribute("data-booted", "");
  parsed.then(() => document.getElementById("broken")?.remove());

  // The pre-rendered page shows the default state. These attributes let the CSS hide whatever the link's
  // parameters will change.
  function markLink() {
    const pairs = [...(location.search + location.hash).matchAll(/[?&#;](?:amp%3[Bb])*([\w-]+)=(\w*)/g)];
    const query = new Map(pairs.map(([, name, value]) => [name, value]));
    root.toggleAttribute("data-deep", [...query.keys()].some((name) => !["hints", "keys", "embed", "teach"].includes(name)));
    root.toggleAttribute("data-embedded", query.get("embed") === "1");
    root.toggleAttribute("data-hints-off", query.get("hints") === "off");
  }

  // Until Go runs, the links are the pre-rendered ones, so hints=off and embed=1 are added to them when they are
  // clicked.
  addEventListener("click", ({ target }) => {
    const link = target.closest?.("#app a[href^='/']");
    if (!link || "ready" in site) return;
    const url = new URL(link.href);
    if ("hintsOff" in site) url.searchParams.set("hints", "off");
    if ("embedded" in site) url.searchParams.set("embed", "1");
    link.href = url.pathname + url.search + url.hash;
  });

  // The skip link moves the focus without changing the URL's fragment, where a long link keeps its parameters.
  addEventListener("click", (event) => {
    const anchor = event.target.closest?.("#app a[href^='#']");
    if (!anchor) return;
    event.preventDefault();
    document.querySelector(anchor.hash).focus();
  });

  // The second tap of a double tap lands on whatever has replaced the first one's control, so it is ignored. It
  // counts if it finds the same control with the same meaning, as when Undo is pressed several times.
  let stray = false; // the press that is under way is such a second tap
  function guardDoubleTaps() {
    const soon = 450, near = 24; // milliseconds, and pixels
    let first, byFinger;
    const meaningOf = (target) => {
      const control = target.closest?.("label, button, a, input, summary, [role=button], .plot");
      if (!control) return null;
      const state = ["aria-expanded", "aria-pressed"].map((name) => control.getAttribute(name));
      const turn = control.closest("[data-turn]")?.dataset.turn; // a move's button makes another move in another turn
      return JSON.stringify([location.pathname, nameOf(control), state, turn]);
    };
    const ignore = (event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    const listen = (type, handle) => addEventListener(type, handle, { capture: true });
    listen("pointerdown", (event) => {
      byFinger = event.pointerType !== "mouse";
      const follows = !!first?.meaning && event.timeStamp - first.time < soon &&
        Math.hypot(event.x - first.x, event.y - first.y) < near;
      const turnUnknown = "drawing" in site && !!event.target.closest?.("[data-turn]"); // it is not drawn yet
      stray = follows && (turnUnknown || meaningOf(event.target) !== first.meaning);
      if (stray && !byFinger) event.stopImmediatePropagation(); // a chart answers a mouse as soon as it goes down
    });
    // A mouse's clicks are counted by the system, at the speed that its user has chosen. A key's click counts as 0.
    const isSecond = ({ detail }) => stray && detail >= (byFinger ? 1 : 2);
    listen("mousedown", (event) => isSecond(event) && ignore(event));
    listen("click", (event) => {
      if (isSecond(event)) return ignore(event);
      if (event.detail) first = { meaning: meaningOf(event.target), time: event.timeStamp, x: event.x, y: event.y };
    });
  }
  guardDoubleTaps();

  // A slider jumps to a finger at once, though the finger may be starting a scroll. So its
  // input is held back until the finger lifts or moves sideways. This must work before Go runs too.
  function guardSliders() {
    const slop = 8;
    let touch;
    const listen = (type, handle) => addEventListener(type, handle, { capture: true, passive: true });
    const release = () => {
      const { slider, wanted } = touch;
      touch = null;
      if (wanted === undefined) return;
      slider.value = wanted;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    };
    listen("pointerdown", ({ target, pointerType, x, y }) => {
      touch = pointerType === "touch" && target.type === "range" ?
        { slider: target, before: target.value, x, y } : null;
    });
    listen("input", (event) => {
      if (event.target !== touch?.slider) return;
      event.stopImmediatePropagation();
      touch.wanted = touch.slider.value;
      touch.slider.value = touch.before;
    });
    listen("pointermove", ({ x, y }) => touch && Math.abs(x - touch.x) > Math.max(slop, Math.abs(y - touch.y)) &&
      release());
    listen("pointerup", () => touch && !stray && release()); // a scroll ends with pointercancel instead
    for (const type of ["touchend", "touchcancel"]) listen(type, () => (touch = null));
  }
  guardSliders();

  // A move made before Go runs is not lost: it is recorded, and later replayed on the control of the same name.
  const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent;
  function replay({ name, value }) {
    const control = [...document.querySelectorAll("#app :is(button, input)")].find((other) => nameOf(other) === name);
    if (value === null) return control?.click();
    control.value = value;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }
  function noteEarly({ type, target }) {
    const control = target.closest?.("[data-early]");
    if (!control || "ready" in site || stopped || (type === "input") !== (control.type === "range")) return;
    document.querySelector(".queued")?.classList.remove("queued");
    control.classList.add("queued");
    early = { name: nameOf(control), value: type === "input" ? control.value : null };
    if (!("loading" in site)) return; // loading has failed, and its notice must stay
    notify("status", `Got it: ${early.name} ${early.value ?? ""}`.trim() + ". One moment, the page is still loading.");
  }
  addEventListener("click", noteEarly);
  addEventListener("input", noteEarly);

  async function notify(role, text, actions = {}, ...extras) {
    await parsed;
    document.getElementById("notice")?.remove();
    const notice = Object.assign(document.createElement("div"), { id: "notice", className: "notice" });
    const message = Object.assign(document.createElement("p"), { textContent: text });
    message.setAttribute("role", role);
    notice.append(message, ...extras);
    for (const [label, action] of Object.entries(actions)) {
      const button = Object.assign(document.createElement("button"), { textContent: label });
      button.onclick = () => {
        notice.remove();
        action();
      };
      notice.append(button);
    }
    document.getElementById("notices").append(notice);
  }

  function crashed() {
    if (stopped) return;
    stopped = true;
    root.removeAttribute("data-ready");
    root.setAttribute("data-stopped", "");
    running.abort();
    document.onfullscreenchange = null;
    onpopstate = () => location.reload();
    notify("alert", "Something went wrong, and this page has stopped. Reloading brings back where you were.", {
      Reload: () => location.reload(),
      "Start this page afresh": () => location.assign(location.pathname + ("hintsOff" in site ? "?hints=off" : "")),
    });
  }

  // At start-up go-app reads all of localStorage, which other sites may share, and deletes what looks expired, so
  // it is given an empty stand-in. It also stops if it cannot parse the address, so any stray % is escaped.
  function protectGoApp() {
    try {
      window.retrograde.storage = localStorage;
    } catch {} // it is blocked, and the site says so when there is something to save
    Object.defineProperty(window, "localStorage", { value: { length: 0 } });
    const mend = (text) => text.replace(/%(?![0-9a-f]{2})/gi, "%25");
    const address = location.origin + mend(location.pathname) + location.search + mend(location.hash);
    if (address !== location.href) history.replaceState(null, "", address);
  }

  // Passes a download through, showing how much has come, and giving up if it stalls.
  function watched(stream) {
    const reader = stream.getReader();
    let loaded = 0, rested = performance.now();
    return new ReadableStream({
      async pull(controller) {
        // On a fast connection, yield now and then so that the page stays responsive. A hidden tab does not,
        // because its timers are throttled.
        if ("ready" in site && !document.hidden && performance.now() - rested > 15) {
          await new Promise((resolve) => setTimeout(resolve));
          rested = performance.now();
        }
        const { done, value } = await inTime(reader.read());
        if (done) return controller.close();
        loaded += value.length;
        const bar = document.getElementById("loading");
        if (bar) bar.value = loaded / programs[own].size;
        controller.enqueue(value);
      },
    });
  }

  function inTime(promise) {
    let timer;
    const stalled = new Promise((_, reject) => (timer = setTimeout(reject, 30_000, new Error("stalled"))));
    return Promise.race([promise, stalled]).finally(() => clearTimeout(timer));
  }

  // Some hosts unpack a .gz file on the way and some do not, so look at its first byte.
  async function unpacked(body) {
    const [peek, whole] = body.tee();
    const reader = peek.getReader();
    const { value } = await inTime(reader.read());
    reader.cancel().catch(() => {});
    return value?.[0] === 0x1f ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
  }

  // Compiles a program as it downloads. Returns the module, and a function keep that puts the download in the
  // offline cache, so that the service worker need not fetch it again.
  async function download({ plain, download: packed }, cache) {
    if (packed === plain) return compile(site.base + plain, cache);
    // Some hosts refuse a .gz file.
    return compile(site.base + packed, cache)
      .catch((error) => (error.message === "stalled" ? Promise.reject(error) : compile(site.base + plain, cache)));
  }

  async function compile(url, cache) {
    const response = await inTime(fetch(url, { cache }));
    if (!response.ok) throw new Error(response.statusText);
    const copy = response.clone();
    const code = new Response(watched(await unpacked(response.body)),
      { headers: { "Content-Type": "application/wasm" } });
    const keep = async () => {
      const store = await caches.open(release);
      if (!(await store.match(url, { ignoreVary: true }))) await store.put(url, copy);
    };
    return { module: await WebAssembly.compileStreaming(code), keep };
  }

  // A sandbox may forbid new tabs too, so the address is there to copy.
  function explainSandbox() {
    const link = Object.assign(document.createElement("a"),
      { href: location.href, target: "_blank", textContent: "Open in a new tab" });
    const address = Object.assign(document.createElement("code"), { textContent: location.href });
    notify("alert", "Retrograde cannot start here, because this frame’s sandbox lacks allow-same-origin.", {}, link,
      address);
  }

  // Reports whether the browser has the whole program already. At a plain http:// address there is no service worker,
  // but the browser's own cache may hold it.
  async function hasWhole() {
    if (navigator.serviceWorker) return !!navigator.serviceWorker.controller;
    const asked = fetch(site.base + programs.whole.download, { cache: "only-if-cached", mode: "same-origin" });
    return asked.then((response) => (response.body?.cancel(), response.ok), () => false);
  }

  // A first visit gets the small first program. That cannot show saved work, and it needs sessionStorage and
  // workers to pass things on to the whole program.
  async function chooseProgram() {
    try {
      const storage = window.retrograde.storage ?? localStorage;
      const hasWork = Object.keys(storage).some((key) => key.startsWith(`retrograde ${site.base} `));
      // A host may serve this page at other spellings of its path, which the first program would not know.
      const isFirst = site.first && [site.first, site.first + "/"].includes(location.pathname);
      if (isFirst && !hasWork && sessionStorage && window.Worker && !(await hasWhole())) return "first";
    } catch {} // storage is blocked
    return "whole";
  }

  function takeHandover() {
    try {
      const text = sessionStorage.getItem(handoverKey) ?? "";
      sessionStorage.removeItem(handoverKey);
      return text;
    } catch {
      return "";
    }
  }

  // Once a first visit is ready, the whole program is fetched for the next page. The service worker does that
  // if there is one, as it fills the offline copy.
  function fetchWhole() {
    if (own !== "first") return;
    fetch(site.base + programs.whole.download, { priority: "low" }).then((response) => response.blob()).catch(() => {});
  }

  async function start(cache) {
    root.setAttribute("data-loading", "");
    own = await chooseProgram();
    const go = new Go();
    let instance, keep;
    try {
      ({ module: modules.own, keep } = await download(programs[own], cache));
      instance = await WebAssembly.instantiate(modules.own, go.importObject);
    } catch {
      root.removeAttribute("data-loading");
      if (window.origin === "null") return explainSandbox();
      return notify("alert", "The games could not be downloaded. Check the connection.",
        { "Try again": () => start("reload") });
    }
    await Promise.all([parsed, restored]);
    // A stack overflow (an InternalError in Firefox) or a WebAssembly trap is thrown as an error without ending
    // go.run, so it has to be caught here.
    addEventListener("error", ({ error }) => ["RangeError", "InternalError", "RuntimeError"].includes(error?.name) &&
      crashed());
    // go-app draws over the first element of the body, whatever that is, and an extension may have put one there.
    const app = document.getElementById("app");
    if (app.previousElementSibling) document.body.prepend(app);
    protectGoApp();
    go.run(instance).then(crashed, crashed);
    await firstFrame;
    // If there can be no offline copy, the site still works online.
    (own === "whole" ? keep() : Promise.resolve()).then(keepOffline).catch(fetchWhole);
  }

  async function keepOffline() {
    const { serviceWorker } = navigator;
    const registration = await serviceWorker.register(site.base + "sw.js", { updateViaCache: "none" });
    // A page that was still loading when the service worker started is not served by it until it asks.
    serviceWorker.ready.then(({ active }) => serviceWorker.controller || active.postMessage("claim"));

    // The address holds the game, so reloading loses nothing.
    const offer = (worker) => notify("status", "A new version of Retrograde is ready. Your game will be kept.", {
      Update() {
        if (worker.state === "activated" || worker.state === "redundant") return location.reload();
        worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
        worker.postMessage("activate");
      },
      Later() {},
    });
    const follow = (worker) => {
      if (!worker || !registration.active) return; // the first install is no update
      if (worker.state === "installed") return offer(worker);
      worker.addEventListener("statechange", () => worker.state === "installed" && offer(worker));
    };
    follow(registration.installing || registration.waiting);
    registration.addEventListener("updatefound", () => follow(registration.installing));
    // If the host now serves something else at this address, as port 8000 often does, unregister the service
    // worker so that it does not hide the new site.
    const retireIfGone = async () => {
      if ((await fetch(site.base + "sw.js", { cache: "no-store" })).status !== 404) return;
      await Promise.all([registration.unregister(), caches.delete(release)]);
      notify("status", "Retrograde is no longer at this address. This was a saved copy.",
        { Reload: () => location.reload() });
    };
    const check = () => document.hidden || registration.update().catch(retireIfGone).catch(() => {});
    if (registration.active) check();
    document.addEventListener("visibilitychange", check);
    setInterval(check, 3_600_000);
  }

  window.retrograde = {
    running: running.signal,
    drawn: mendTranslation(),
    // Go calls this each time it has drawn a new page.
    ready() {
      markLink();
      root.removeAttribute("data-loading");
      root.setAttribute("data-ready", "");
      becameReady();
      if (!early) return;
      document.getElementById("notice")?.remove();
      setTimeout(replay, 0, early); // once the components have mounted
      early = null;
    },
    backUp,
    handover: takeHandover(),
    leave(address, handover) {
      try {
        sessionStorage.setItem(handoverKey, handover);
      } catch {} // it is full, but Back still leads to the game
      if (new URL(address, location.href).href === location.href) location.reload();
      else location.assign(address);
    },
    // Fetches a program other than the page's own, for a worker.
    load(name) {
      const load = async (cache) => {
        const { module, keep } = await download(programs[name], cache);
        modules[name] = module;
        keep().catch(() => {});
      };
      return (loads[name] = loads[name]?.catch(() => load("reload")) ?? load("default"));
    },
    startWorker(name) {
      const worker = new Worker(site.base + site.worker);
      worker.postMessage(modules[name]);
      return worker;
    },
  };

  function forbidden() {
    try {
      return !new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)); // the smallest valid module
    } catch {
      return true;
    }
  }

  markLink();
  if (!window.WebAssembly?.compileStreaming) {
    notify("alert", "Retrograde needs WebAssembly, which this browser lacks or has switched off. " +
      "Try a current Firefox, Chrome, Edge or Safari.");
  } else if (forbidden()) {
    notify("alert", "Retrograde needs WebAssembly, which a policy of this browser or this host forbids. " +
      "A host’s Content-Security-Policy must allow 'wasm-unsafe-eval'.");
  } else {
    start("default");
  }
})();
