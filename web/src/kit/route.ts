/** Addresses are relative to the site's root, which a proxy may put under any path. */
import { signal } from "@preact/signals";

export const root = new URL(document.baseURI);
// The server sends a relative base, which would drift as the address changes.
document.querySelector("base")?.setAttribute("href", root.pathname);

export const urlOf = (path: string) => new URL(path, root).href;
const current = () => location.pathname.slice(root.pathname.length).split("/").filter(Boolean);

/** The parts of the path below the root. */
export const route = signal(current());

export function navigate(path: string, replace = false) {
  history[replace ? "replaceState" : "pushState"](null, "", urlOf(path));
  route.value = current();
  scrollTo(0, 0);
}

addEventListener("popstate", () => {
  route.value = current();
});

// Plain links within the site need no reload.
addEventListener("click", (event) => {
  const link = (event.target as Element).closest?.("a");
  if (!link || link.target || link.hasAttribute("download") || event.defaultPrevented) return;
  if (event.metaKey || event.ctrlKey || event.shiftKey || link.href.startsWith(urlOf("api/"))) return;
  if (link.href.startsWith(root.href)) {
    event.preventDefault();
    navigate(link.href);
  }
});
