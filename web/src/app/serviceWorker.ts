/** Answers from the cache when the network does not. It downloads a whole release only if the last was kept. */
import { dropCopy, isWhole, keepFrame, keepWhole, kept, openCopy, releasesKept } from "./copies";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: string;

const root = self.registration.scope;
/** In a tunnel a request hangs, and does not fail. */
const PATIENCE_MS = 2500;
const NOT_PAGES = /^(api\/|previews\/|healthz|livez|metrics)/;

async function install() {
  const earlier = await Promise.all((await releasesKept(root)).map((release) => isWhole(root, release)));
  await (earlier.includes(true) ? keepWhole : keepFrame)(root, RELEASE);
  await self.skipWaiting();
}

/** The release before stays, for the pages that are in the middle of a game. */
async function activate() {
  const others = (await releasesKept(root)).filter((release) => release !== RELEASE);
  await Promise.all(others.slice(0, -1).map((release) => dropCopy(root, release)));
  await self.clients.claim();
}

async function keptFrame() {
  const frame = await (await openCopy(root, RELEASE)).match(root, { ignoreVary: true });
  if (!frame) return;
  const html = (await frame.text()).replace('<base href="./"', `<base href="${new URL(root).pathname}"`);
  return new Response(html, { headers: frame.headers });
}

async function page(request: Request) {
  const fresh = fetch(request);
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const answer = await Promise.race([fresh.catch(() => null), late]);
  // A proxy answers for a server that is down.
  return answer && answer.status < 500 ? answer : ((await keptFrame()) ?? fresh);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(root.length);
  if (request.method !== "GET" || !request.url.startsWith(root) || NOT_PAGES.test(path)) return;
  if (request.mode === "navigate") event.respondWith(page(request));
  else if (/^(assets\/|icon-)/.test(path))
    event.respondWith(kept(request.url).then((found) => found ?? fetch(request)));
});

self.addEventListener("push", (event) => {
  const { title, body, table } = event.data?.json() ?? {};
  const shown = { body, tag: table, renotify: true, icon: `${root}icon-192.png` };
  event.waitUntil(self.registration.showNotification(title, shown));
});

async function showTable(start: string) {
  const pages = await self.clients.matchAll({ type: "window" });
  const atTable = pages.find(({ url }) => url.startsWith(`${root}t/${start}`));
  await (atTable?.focus() ?? self.clients.openWindow(`${root}?turn=${start}`));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification.tag));
});
