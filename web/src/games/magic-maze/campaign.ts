/** The scenarios that this browser has seen won, and by whom. */
import { stored } from "../../kit/stored";
import type { Heist } from "./types";

export const SCENARIOS = Array.from({ length: 20 }, (_, index) => index + 1);
const FULL_MALL = 9;

export const wins = stored<Record<number, string[]>>("magic-maze.won", {});

/** The tutorial's mall is smaller than any scenario's. */
export const isPractice = ({ view }: Heist) => view.tiles.length + view.tiles_left < FULL_MALL;

export function rememberWin(table: Heist) {
  const tookPart = table.mode === "screen" || table.held.length > 0;
  if (!tookPart || !table.result?.winners.length || isPractice(table)) return;
  const group = table.seats.flatMap((seat) => seat.name ?? []);
  wins.value = { ...wins.peek(), [table.view.scenario]: group };
}
