/** The scenarios that this browser has seen won, and by whom. */
import { stored } from "../../kit/stored";
import { LAST_SCENARIO } from "./generated";
import type { Heist } from "./types";

export const SCENARIOS = Array.from({ length: LAST_SCENARIO }, (_, index) => index + 1);

export const wins = stored<Record<number, string[]>>("magic-maze.won", {});

/** The one after the furthest that has been won. */
export const scenarioToOffer = () => SCENARIOS.findLast((number) => wins.value[number - 1]) ?? 1;

export function rememberWin(table: Heist) {
  const tookPart =
    table.mode === "screen" ||
    table.held.some(({ seat }) => !table.seats[seat].bot && !table.seats[seat].bot_moved);
  if (!tookPart || !table.result?.winners.length || table.view.practice || table.preset) return;
  const group = table.seats.flatMap((seat) => seat.name ?? []);
  wins.value = { ...wins.peek(), [table.view.scenario]: group };
}
