/** Addresses are relative to the site's root, which a proxy may put under any path. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shieldLastTap } from "./taps";

export const root = new URL(".", document.baseURI);
// The server sends a relative base, which would drift as the address changes.
document.querySelector("base")?.setAttribute("href", root.pathname);

/** `mazehall site` wrote these files, and no server of ours is behind them. */
export const isStatic = !!document.getElementById("site");

export const urlOf = (path: string) => new URL(path, root).href;

/** A plain web host has only the root to serve, so there the path of a page goes into the query. */
export function pageUrl(path: string) {
  const url = new URL(path, root);
  const below = url.pathname.slice(root.pathname.length);
  if (!isStatic || !below) return url.href;
  url.searchParams.delete("at");
  return `${root.href}?at=${below}${url.search.replace("?", "&")}${url.hash}`;
}

function current() {
  const inQuery = new URLSearchParams(location.search).get("at") ?? "";
  return (isStatic ? inQuery : location.pathname.slice(root.pathname.length)).split("/").filter(Boolean);
}

/** The parts of the path below the root. */
export const route = signal(current());

/** How to close each open sheet, the topmost last. */
const sheets: (() => void)[] = [];
/** While a spare entry of the history is the current one, its address. Back uses it up and stays on the page. */
let spareEntry: string | null = history.state?.spare ? location.href : null;

function addSpareEntry() {
  if (spareEntry) return;
  history.pushState({ spare: true }, "");
  spareEntry = location.href;
}

export function navigate(path: string, replace = false) {
  history[replace || spareEntry ? "replaceState" : "pushState"](null, "", pageUrl(path));
  spareEntry = null;
  route.value = current();
  scrollTo(0, 0);
  shieldLastTap();
}

/** Goes there in place of this page, even from an open sheet, so that Back does not return here. */
export async function navigateInstead(path: string) {
  if (spareEntry) {
    spareEntry = null;
    history.back();
    await new Promise((arrived) => addEventListener("popstate", arrived, { once: true }));
  }
  navigate(path, true);
}

/** Changes one part of the path in the address bar, and stays on the same page. */
export function showInAddress(place: number, part: string) {
  const path = current().with(place, part).join("/");
  history.replaceState(history.state, "", pageUrl(path + location.search));
  spareEntry &&= location.href;
}

/** While this component is mounted and `open`, the browser's Back calls `close` and stays on the page. */
export function useBackCloses(close: () => void, open = true) {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    if (!open) return;
    const sheet = () => latest.current();
    sheets.push(sheet);
    addSpareEntry();
    return () => void sheets.splice(sheets.indexOf(sheet), 1);
  }, [open]);
}

addEventListener("popstate", ({ state }) => {
  const usedUp = spareEntry === location.href && !state?.spare;
  spareEntry = state?.spare ? location.href : null;
  if (!usedUp) route.value = current();
  // The sheet was closed in another way, so this Back was meant for the page.
  else if (!sheets.length) history.back();
  else {
    if (sheets.length > 1) addSpareEntry();
    sheets.at(-1)?.();
  }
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
