// The service worker. What the network cannot give comes from the copies that offline.js made.

self.addEventListener("fetch", (event) => {
  const fetching = /** @type {Event & {request: Request, respondWith(response: Promise<Response>): void}} */ (event);
  const { request } = fetching;
  if (request.method !== "GET") return;
  fetching.respondWith(fetch(request).catch(async () => (await caches.match(request, { ignoreSearch: true })) ?? Response.error()));
});
