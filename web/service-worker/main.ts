// Keeps the whole site for use offline. A version is taken whole or not at all, and serves every
// page that is opened from then on. A page that is open already goes on with its own files.
export {};

declare const self: ServiceWorkerGlobalScope;
/** The folder of this version's files. */
declare const APP: string;
/** The path of each file but the page, with its hash where the host must not change it. */
declare const FILES: [string, string][];

const { scope } = self.registration;
const PREFIX = `tessera ${scope}`;
const CACHE = PREFIX + APP;
/** Server-Timing tells a page that `tessera serve` is its host. */
const KEPT_HEADERS = ['content-type', 'server-timing'];

async function fetchAfresh(path: string, integrity = ''): Promise<Response> {
  const response = await fetch(path, { cache: 'no-cache', integrity });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A copy, since a page can't be answered with a response that the host redirected.
  const headers = [...response.headers].filter(([name]) => KEPT_HEADERS.includes(name));
  return new Response(await response.blob(), { headers });
}

async function install(): Promise<void> {
  const page = await fetchAfresh('index.html');
  if (!(await page.clone().text()).includes(APP)) throw new Error('The host is between versions.');
  const files = await Promise.all(
    FILES.map(async ([path, hash]) => [path, await fetchAfresh(path, hash)] as const),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
  await cache.put('index.html', page);
  await self.skipWaiting();
}

/** An open page holds a lock on its version. The last one is kept for a page that is just opening. */
async function dropOldVersions(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  const names = (await caches.keys()).filter((name) => name.startsWith(`${PREFIX}app-`));
  for (const name of names.slice(0, names.indexOf(CACHE)).slice(0, -1))
    if (!held.some((lock) => `tessera ${lock.name}` === `${name}/`)) await caches.delete(name);
}

/** The service's routes are not, nor is the Door, which has a worker of its own. */
function isOurs(path: string): boolean {
  return path === 'index.html' || path.startsWith('app-') || FILES.some(([own]) => own === path);
}

async function answer(event: FetchEvent, path: string): Promise<Response> {
  const where = path.startsWith('app-') ? {} : { cacheName: CACHE };
  const kept = await caches.match(path, where).catch(() => undefined);
  // Another app on the same host may have deleted the cache.
  if (!kept && path === 'index.html') event.waitUntil(install().catch(() => undefined));
  return kept ?? fetch(event.request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), dropOldVersions()])),
);
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/, '') || 'index.html';
  if (isOurs(path)) event.respondWith(answer(event, path));
});
