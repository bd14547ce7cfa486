import { effect, signal } from "@preact/signals";
import { stored } from "./stored";

export const playerName = stored("name", "");
export const soundOn = stored("sound", true);
export const secondTap = stored("secondTap", false);
export const theme = stored<"auto" | "light" | "dark">("theme", "auto");

const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(darkQuery.matches);
darkQuery.addEventListener("change", () => {
  systemIsDark.value = darkQuery.matches;
});

effect(() => {
  const dark = theme.value === "auto" ? systemIsDark.value : theme.value === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
});

/** CSS animations obey this by themselves; ask before animating from a script. */
export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
