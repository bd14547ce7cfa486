/** Keeping the games on this device, which the player chooses. */
import { signal } from "@preact/signals";
import { keepsGames } from "../connection/device";
import { t } from "../kit/i18n";
import { root } from "../kit/route";
import { dropCopy, keepFrame, keepWhole, releasesKept } from "./copies";

const release = document.documentElement.dataset.release ?? "";

/** From 0 to 1 while files arrive, and at 1 while the games start for the first time. */
export const progress = signal<number | null>(null);
export const trouble = signal("");

export async function download() {
  if (progress.value !== null) return;
  progress.value = 0;
  trouble.value = "";
  let failure = "offline.cut_short";
  try {
    await keepWhole(root.href, release, (share) => (progress.value = Math.floor(99 * share) / 100));
    progress.value = 1;
    failure = "offline.cannot_start";
    await (await import("../local/client")).start();
    keepsGames.value = true;
    // Or else a browser that is short of space may clear the games. It may say no.
    navigator.storage?.persist?.();
  } catch (error) {
    trouble.value = t((error as Error).name === "QuotaExceededError" ? "offline.no_room" : failure);
  }
  progress.value = null;
}

/** Saved games stay. */
export async function removeDownload() {
  keepsGames.value = false;
  if (!("caches" in window)) return;
  await Promise.all((await releasesKept(root.href)).map((kept) => dropCopy(root.href, kept)));
  await keepFrame(root.href, release).catch(() => {});
}
