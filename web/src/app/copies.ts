/** The copies of releases in the browser's cache. The page and the service worker both use this. */

const LANES = 6;
const ANY = { ignoreVary: true };

/** Several sites may share a host, and so its caches. */
const prefixAt = (root: string) => `mazehall ${root} `;
const listOf = (root: string, release: string) => `${root}assets/release-${release}.json`;

export const openCopy = (root: string, release: string) => caches.open(prefixAt(root) + release);

/** Oldest first. */
export async function releasesKept(root: string) {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefixAt(root)));
  return names.map((name) => name.slice(prefixAt(root).length));
}

export const dropCopy = (root: string, release: string) => caches.delete(prefixAt(root) + release);

export const kept = (url: string) => caches.match(url, ANY);

/** A copy gets its list last. */
export const isWhole = async (root: string, release: string) => !!(await kept(listOf(root, release)));

async function fetched(url: string) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  return response;
}

/** The page that starts this release. */
export async function keepFrame(root: string, release: string) {
  const frame = await fetched(root);
  if (!(await frame.clone().text()).includes(release)) throw new Error("Another release has come out");
  await (await openCopy(root, release)).put(root, frame);
}

/** Fetches what no copy holds yet. Over plain HTTP there is no cache to open, and the browser's own must do. */
export async function keepWhole(root: string, release: string, progress = (_share: number) => {}) {
  const cache = "caches" in globalThis ? await openCopy(root, release) : null;
  const list = await fetched(listOf(root, release));
  const waiting = Object.entries<number>(await list.clone().json()).sort(([, a], [, b]) => a - b);
  const total = waiting.reduce((sum, [, size]) => sum + size, 0);
  let arrived = 0;

  async function count(response: Response) {
    const reader = response.body?.getReader();
    for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
      arrived += piece.value.length;
      progress(Math.min(1, arrived / total));
    }
  }

  async function lane() {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const url = root + file[0];
      const response = (cache && file[0].startsWith("assets/") && (await kept(url))) || (await fetched(url));
      await Promise.all([cache?.put(url, response.clone()), count(response)]);
    }
  }

  // When one lane fails, the others finish their files and take no more.
  const lanes = Array.from({ length: LANES }, () => lane().finally(() => waiting.splice(0)));
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
  if (!cache) return;
  await keepFrame(root, release);
  await cache.put(listOf(root, release), list);
}
