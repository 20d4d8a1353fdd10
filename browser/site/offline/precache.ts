/** Stores a page together with every file that it can load. */

/** A hashed file, as a page or a script names it. */
const FILE = /["'`]((?:\.\/|\/assets\/|\/_frsh\/js\/)[\w./-]+\.(?:js|css))["'`]/g;

async function download(url: string, language?: string): Promise<Response> {
  // Without the cookie, nothing stored can belong to a player.
  const response = await fetch(url, {
    credentials: "omit",
    headers: language ? { "accept-language": language } : {},
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response;
}

/**
 * Follows the names in the page and in its scripts, on-demand chunks and workers included, so that one game's page
 * brings none of the other's code. The page is stored last: if it is in the cache, so are the very files it names,
 * even if a release went out meanwhile.
 */
export async function precache(cache: Cache, path: string, language?: string): Promise<void> {
  const seen = new Set<string>();
  async function store(url: string): Promise<void> {
    const response = await download(url, language);
    const names = [...(await response.clone().text()).matchAll(FILE)].map(([, name]) =>
      new URL(name, response.url).href
    );
    await Promise.all(names.map((name) => !seen.has(name) && seen.add(name) && store(name)));
    await cache.put(url, response);
  }
  await store(path);
}
