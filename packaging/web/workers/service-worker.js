// Serves one version of Tutti from the browser's cache, with the headers that threads need.

/** packaging/web/gather fills it in, so each version's worker differs from the last. */
const version = '@VERSION@';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const cachePrefix = `tutti ${scope} `;
const shellCache = cachePrefix + version;
/** These are named by their hash, so versions share them. */
const filesCache = `${cachePrefix}files`;

/** @param {string} url */
async function fetchWhole(url, cache = /** @type {RequestCache} */ ('default')) {
  const response = await fetch(url, { cache });
  if (!response.ok) {
    throw new Error(`${url}: ${response.status}`);
  }
  // A page cannot be given a response that was redirected.
  return new Response(response.body, response);
}

/** Of all that this version has in files/. */
async function fileUrls() {
  const kept = await caches.match('contents.json', { cacheName: shellCache });
  /** @type {Contents} */
  const { program, assets } = await (kept ?? (await fetchWhole('contents.json'))).json();
  return [program, ...assets].map(({ url }) => scope + url);
}

async function keepEverything() {
  const cache = await caches.open(filesCache);
  for (const url of await fileUrls()) {
    if (!(await cache.match(url))) {
      await cache.put(url, await fetchWhole(url));
    }
  }
}

async function install() {
  const fresh = (/** @type {string} */ name) => fetchWhole(`${name}?${version}`, 'reload');
  /** @type {Contents} */
  const contents = await (await fresh('contents.json')).json();
  if (contents.version !== version) {
    throw new Error('the host is between two versions');
  }
  const cache = await caches.open(shellCache);
  await Promise.all(['contents.json', ...contents.shell].map(async (name) => cache.put(name, await fresh(name))));
  // A first visit starts at once. An update must not take the place of a version that works offline.
  if (worker.registration.active) {
    await keepEverything();
  }
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== shellCache && name !== filesCache);
  await Promise.all(others.map((name) => caches.delete(name)));
  const wanted = await fileUrls();
  const cache = await caches.open(filesCache);
  await Promise.all((await cache.keys()).filter(({ url }) => !wanted.includes(url)).map((old) => cache.delete(old)));
}

/**
 * @param {FetchEvent} event
 * @param {string} name
 */
async function respond(event, name) {
  const isFile = name.startsWith('files/');
  const cacheName = isFile ? filesCache : shellCache;
  let response = await caches.match(name, { cacheName });
  if (!response) {
    response = await fetch(event.request);
    if (isFile && response.status === 200) {
      const copy = response.clone();
      // With no room for it, it is fetched again next time.
      event.waitUntil(caches.open(cacheName).then((cache) => cache.put(name, copy)).catch(() => {}));
    }
    if (event.request.mode === 'navigate' && name !== 'index.html' || !response.ok) {
      return response;
    }
  }
  const headers = new Headers(response.headers);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  return new Response(response.body, { headers });
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOtherVersions().then(() => worker.clients.claim())));
worker.addEventListener('message', (event) => event.waitUntil(event.data === 'take over' ? worker.skipWaiting() : keepEverything()));
worker.addEventListener('fetch', (event) => {
  const [url] = event.request.url.split(/[?#]/);
  const name = url.slice(scope.length) || 'index.html';
  // A pack beside the page is none of Tutti's own files.
  if (event.request.method === 'GET' && url.startsWith(scope) && event.request.cache !== 'no-store') {
    event.respondWith(respond(event, name));
  }
});
