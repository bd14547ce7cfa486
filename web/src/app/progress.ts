/** What this browser has achieved. Each part is a record, so that two devices' parts merge by their keys. */
import { stored } from "../kit/stored";

export interface Outcome {
  game: string;
  level: string;
  won: boolean;
}

const DAY_MS = 86_400_000;

/** Of games alone with bots, by the table and the game's number there. */
export const outcomes = stored<Record<string, Outcome>>("outcomes", {});
/** The challenges that have been met, by `dailyKey`: true if that was on their own day. */
export const dailies = stored<Record<string, boolean>>("dailies", {});
/** The puzzles of the ladder that have been solved, each with its fewest turns so far. */
export const rungs = stored<Record<string, number>>("ladder", {});

export const dailyKey = (day: string, game: string) => `${day} ${game}`;

/** A challenge is the same the world over, so its day is that of UTC. */
export const daysAgo = (days: number) => new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);

export function noteDaily(day: string, game: string) {
  const key = dailyKey(day, game);
  dailies.value = { ...dailies.peek(), [key]: dailies.peek()[key] || day === daysAgo(0) };
}

export function noteRung(rung: number, turns: number) {
  rungs.value = { ...rungs.peek(), [rung]: Math.min(turns, rungs.peek()[rung] ?? turns) };
}

/** Days in a row with a challenge met. It lasts while today's is still to be played. */
export function streak() {
  const days = new Set(
    Object.entries(dailies.value).flatMap(([key, onTime]) => (onTime ? key.slice(0, 10) : [])),
  );
  const first = days.has(daysAgo(0)) ? 0 : 1;
  let length = 0;
  while (days.has(daysAgo(first + length))) length++;
  return length;
}
