// Lets the page open with no network, once it has opened with one.

let isKept = false;

/** Call it when all the page's files have been loaded. A browser allows it only on https or localhost. */
export async function keepForOffline() {
  if (isKept || !navigator.serviceWorker) return;
  isKept = true;
  const folder = new URL(".", location.href).href;
  const files = performance.getEntriesByType("resource").map((entry) => entry.name);
  const own = files.filter((file) => file.startsWith(folder) && /\.(css|js|wasm)$/.test(file));
  try {
    await (await caches.open(folder)).addAll([...new Set([location.pathname, ...own])]);
    await navigator.serviceWorker.register("offline-worker.js");
  } catch (error) {
    console.warn("The page will need a network to open.", error);
  }
}
