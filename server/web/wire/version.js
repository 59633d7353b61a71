// Reloading a page that has stayed open while its server was upgraded.

/** @type {string | null} */
let loaded = null;

/** Call this on each connection. All of the page's files share one ETag. */
export async function reloadIfStale() {
  const response = await fetch("/", { method: "HEAD", cache: "no-store" }).catch(() => null);
  const current = response?.ok ? response.headers.get("etag") : null;
  if (loaded && current && current !== loaded) location.reload();
  loaded ??= current;
}
