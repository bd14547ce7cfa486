/** The scenarios that this browser has seen won, and by whom. */
import { stored } from "../../kit/stored";
import { LAST_SCENARIO } from "./generated";
import type { Heist } from "./types";

export const SCENARIOS = Array.from({ length: LAST_SCENARIO }, (_, index) => index + 1);

export const wins = stored<Record<number, string[]>>("magic-maze.won", {});

export function rememberWin(table: Heist) {
  const tookPart = table.mode === "screen" || table.held.length > 0;
  if (!tookPart || !table.result?.winners.length || table.view.practice) return;
  const group = table.seats.flatMap((seat) => seat.name ?? []);
  wins.value = { ...wins.peek(), [table.view.scenario]: group };
}
