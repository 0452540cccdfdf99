// Keeps a copy of the saved work in IndexedDB. Chromium rations how often localStorage reaches the disk, so after some
// steady typing it does so only once a minute, and a crash would lose the rest. IndexedDB writes at once.
function startBackup(base) {
  const forgotKey = `retrograde-forgot ${base}`;
  const serialKey = `retrograde-serial ${base}`; // it rises with every change, and so says which copy is newer
  const isOurs = (key) => key.startsWith(`retrograde ${base} `) || key === forgotKey || key === serialKey;
  const finished = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  let storage, database, waiting;
  const copies = (mode) => database.transaction("work", mode).objectStore("work");
  const ourKeys = () => Object.keys(storage).filter(isOurs);

  async function restore() {
    storage = localStorage;
    const opening = indexedDB.open("retrograde");
    opening.onupgradeneeded = () => opening.result.createObjectStore("work");
    database = await finished(opening);
    database.onversionchange = () => database.close();
    const copy = await finished(copies("readonly").get(base));
    if (!copy) return;
    const serial = Number(storage.getItem(serialKey));
    if (serial >= Number(copy[serialKey])) return void save();
    if (serial && copy[forgotKey] !== (storage.getItem(forgotKey) ?? undefined)) {
      ourKeys().forEach((key) => storage.removeItem(key));
    }
    // With no serial, another site has cleared the storage, and whatever is there now is newer than the copy.
    for (const [key, text] of Object.entries(copy)) {
      if (serial || storage.getItem(key) === null) storage.setItem(key, text);
    }
  }

  const save = () => copies("readwrite").put(Object.fromEntries(ourKeys().map((key) => [key, storage[key]])), base);

  // Without IndexedDB the site has localStorage alone.
  const restored = restore().catch(() => {});
  return {
    restored: Promise.race([restored, new Promise((resolve) => setTimeout(resolve, 2000))]),
    // Go calls this after each write. Several writes in a row make one copy.
    backUp() {
      waiting ??= restored.then(() => {
        waiting = null;
        storage.setItem(serialKey, Math.max(Date.now(), Number(storage.getItem(serialKey)) + 1));
        save();
      }).catch(() => {});
    },
  };
}
